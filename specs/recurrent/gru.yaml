format: 2
op: gru
summary: Run a gated recurrent unit over a sequence.
traits: [differentiable]

# Paddle is told to put time first here. The claims on the default layout leave that out.
calls:
  torch:
    layer: torch.nn.GRU(x.shape[-1], w_hh.shape[1], bias=has_bias, batch_first=batch_first, dropout=dropout, dtype=x.dtype)
    state: &state {weight_ih_l0: w_ih, weight_hh_l0: w_hh, bias_ih_l0: b_ih, bias_hh_l0: b_hh}
    call: layer(x, start[0])
  paddle:
    layer: paddle.nn.GRU(x.shape[-1], w_hh.shape[1], time_major=True, dropout=dropout)
    state: *state
    call: layer(x, start[0])
  mindspore:
    layer: mindspore.nn.GRU(x.shape[-1], w_hh.shape[1], has_bias=has_bias, batch_first=batch_first, dropout=dropout, dtype=x.dtype)
    state: *state
    call: layer.set_train()(x, start[0])

args:
  x: {float32: [[[2]], [[-1]]]}
  # start's first axis holds the parts of the state, of which there is one.
  start: {float32: [[[[0.5]]]]}
  w_ih: {float32: [[0.5], [-1], [0.75]]}
  w_hh: {float32: [[-0.25], [0.5], [1]]}
  b_ih: {float32: [0.125, 0.5, -0.25]}
  b_hh: {float32: [0.25, -0.75, 0.5]}

shares: [layer-types, dropout-range, starts-uniform]
claims:
  follows-the-formula:
    says: The update gate mixes the old state with a candidate, in which the reset gate scales the affine map of the old state. The weights are stacked as reset, update, candidate. The results are each step's hidden state and the last state, and the first state is zero by default.
    cite:
      torch: [summary, args.input_size, args.hidden_size]
      paddle: [summary, args.input_size, args.hidden_size, args.time_major, args.inputs, args.initial_states, returns]
      mindspore: [summary, args.input_size, args.hidden_size, args.hx, args.dtype, returns]
    formula: recurrence.unrolled("gru", x, start, w_ih, w_hh, b_ih, b_hh)
    inputs:
      t: size(1, 7)
      n: size(1, 3)
      k: size(1, 17)
      m: size(1, 9)
      x: floats[t, n, k]
      start: floats(-2, 2)[1, 1, n, m]
      w_ih: floats(-1, 1)[3 * m, k]
      w_hh: floats(-1, 1)[3 * m, m]
      b_ih: floats(-1, 1)[3 * m]
      b_hh: floats(-1, 1)[3 * m]
    defaults: {start: null}
    excludes: {mindspore: 'omitted("start")'}
    dtypes: [float32]
    gradient: [x, start]
    cases:
      two-steps: {expect: &two-steps {close: [{any: [[[0.91036902]], [[0.60938074]]]}, {any: [[[0.60938074]]]}]}}
  stacks-both-ways:
    says: Each layer runs forward and backward, and the next reads both results side by side. States are ordered by layer and then by direction.
    cite:
      torch: [summary, args.num_layers, args.bidirectional]
      paddle: [summary, args.num_layers, args.direction, returns]
      mindspore: [summary, args.num_layers, args.bidirectional]
    calls: &stacked
      torch:
        layer: torch.nn.GRU(x.shape[-1], w_hh.shape[1], num_layers=2, bidirectional=True, dropout=dropout)
        state: &four-cells
          {weight_ih_l0: w_ih, weight_hh_l0: w_hh, bias_ih_l0: b_ih, bias_hh_l0: b_hh,
           weight_ih_l0_reverse: w_back, weight_hh_l0_reverse: w_hh, bias_ih_l0_reverse: b_ih, bias_hh_l0_reverse: b_hh,
           weight_ih_l1: w_up, weight_hh_l1: w_hh, bias_ih_l1: b_ih, bias_hh_l1: b_hh,
           weight_ih_l1_reverse: w_up_back, weight_hh_l1_reverse: w_hh, bias_ih_l1_reverse: b_ih, bias_hh_l1_reverse: b_hh}
        call: layer.train(training)(x, start[0])
      paddle:
        layer: paddle.nn.GRU(x.shape[-1], w_hh.shape[1], num_layers=2, direction="bidirect", time_major=True, dropout=dropout)
        state: *four-cells
        call: layer.train(training)(x, start[0])
      mindspore:
        layer: mindspore.nn.GRU(x.shape[-1], w_hh.shape[1], num_layers=2, bidirectional=True, dropout=dropout)
        state: *four-cells
        call: layer.set_train(training)(x, start[0])
    formula: recurrence.both_ways("gru", x, start, (w_ih, w_back, w_up, w_up_back), w_hh, b_ih, b_hh)
    inputs:
      t: size(1, 3)
      x: floats(-4, 4)[t, 2, 3]
      start: floats(-2, 2)[1, 4, 2, 2]
      w_ih: floats(-1, 1)[6, 3]
      w_back: floats(-1, 1)[6, 3]
      w_up: floats(-1, 1)[6, 4]
      w_up_back: floats(-1, 1)[6, 4]
      w_hh: floats(-1, 1)[6, 2]
      b_ih: floats(-1, 1)[6]
      b_hh: floats(-1, 1)[6]
    dtypes: [float32]
    gradient: false
    cases:
      two-layers:
        with: &two-layers
          start: {float32: [[[[0.5]], [[0.25]], [[-0.5]], [[1]]]]}
          w_back: {float32: [[0.25], [-0.5], [-1]]}
          w_up: {float32: [[-0.25, 0.5], [0.5, -1], [1, 0.75]]}
          w_up_back: {float32: [[0.125, 0.25], [0.5, -0.75], [-0.25, 0.5]]}
        expect: &stacked-result {close: [{any: [[[-0.21859344, 0.59546685]], [[0.36932904, 0.82334492]]]}, {any: [[[0.60938074]], [[-0.54584428]], [[0.36932904]], [[0.59546685]]]}]}
  drops-between-layers:
    says: In training, a dropout probability of one gives the second layer only zeros. In evaluation nothing is dropped.
    cite: {torch: args.dropout, paddle: args.dropout}
    calls: *stacked
    cases:
      training:
        with: {<<: *two-layers, dropout: 1.0, training: true}
        expect: {close: [{any: [[[-0.34122224, 0.61268869]], [[-0.2266886, 0.78026891]]]}, {any: [[[0.60938074]], [[-0.54584428]], [[-0.2266886]], [[0.61268869]]]}]}
      evaluation: {with: {<<: *two-layers, dropout: 0.9, training: false}, expect: *stacked-result}
  last-layer-drops-nothing:
    says: Dropout leaves the only layer alone.
    cite: {torch: args.dropout, paddle: args.dropout, mindspore: args.dropout}
    cases:
      training: {with: {dropout: 0.9}, expect: *two-steps}
  time-first-by-default:
    says: By default the first axis is time.
    cite: {torch: args.batch_first, mindspore: args.batch_first}
    calls: &default-layout
      paddle:
        layer: paddle.nn.GRU(1, 1)
        state: *state
        call: layer(x, start[0])
    cases:
      from-zero: {without: start, expect: {close: [{any: [[[0.8401789]], [[0.54300371]]]}, {any: [[[0.54300371]]]}]}}
  batch-first-by-default:
    says: By default the first axis is the batch.
    cite: {paddle: args.time_major}
    calls: *default-layout
    cases:
      one-sample: {with: {x: &one-sample {float32: [[[2], [-1]]]}}, expect: &batch-first {close: [{any: [[[0.91036902], [0.60938074]]]}, {any: [[[0.60938074]]]}]}}
  batch-first:
    says: batch_first puts the batch first in the input and the output, but not in the states.
    cite: {torch: args.batch_first, mindspore: args.batch_first}
    cases:
      one-sample: {with: {x: *one-sample, batch_first: true}, expect: *batch-first}
  unbatched:
    says: The batch axis may be left out, and batch_first then has no effect.
    cite: {torch: notes}
    expect: {close: [{any: [[0.91036902], [0.60938074]]}, {any: [[0.60938074]]}]}
    cases:
      matrix: {with: &unbatched {x: {float32: [[2], [-1]]}, start: {float32: [[[0.5]]]}}}
      batch-first: {with: {<<: *unbatched, batch_first: true}}
  no-bias:
    says: The biases can be switched off.
    cite: {torch: args.bias}
    cases:
      switched-off: {with: {has_bias: false}, without: [b_ih, b_hh], expect: {close: [{any: [[[0.88509768]], [[0.63362564]]]}, {any: [[[0.63362564]]]}]}}
  stops-at-each-length:
    says: Steps past a sample's length are padding, and leave its last state alone.
    cite: {torch: summary, paddle: args.sequence_length, mindspore: args.seq_length}
    calls:
      torch:
        layer: torch.nn.GRU(1, 1)
        state: *state
        call: y, last = layer(torch.nn.utils.rnn.pack_padded_sequence(x, lengths), start[0]); (y.data, last)
      paddle:
        layer: paddle.nn.GRU(1, 1, time_major=True)
        state: *state
        call: layer(x, start[0], lengths)
      mindspore:
        layer: mindspore.nn.GRU(1, 1)
        state: *state
        call: layer(x, start[0], lengths)
    cases:
      two-and-one:
        with: {x: {float32: [[[2], [1]], [[-1], [9]]]}, start: {float32: [[[[0.5], [0.5]]]]}, lengths: {int32: [2, 1]}}
        expect: {outputs: [{}, {close: {any: [[[0.60938074], [0.73919685]]]}}]}
  attributes:
    says: Each weight and bias comes from its attribute.
    cite: {paddle: [args.weight_ih_attr, args.weight_hh_attr, args.bias_ih_attr, args.bias_hh_attr, args.name]}
    calls:
      torch: null
      paddle:
        layer: paddle.nn.GRU(1, 1, time_major=True, weight_ih_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(w_ih)), weight_hh_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(w_hh)), bias_ih_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(b_ih)), bias_hh_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(b_hh)), name="layer")
        call: layer(x, start[0])
      mindspore: null
    cases:
      assigned: {expect: *two-steps}
  layer-types:
    calls:
      torch: null
      paddle: null
      mindspore: mindspore.nn.GRU(input_size=width, hidden_size=hidden, num_layers=layers, has_bias=has_bias, batch_first=batch_first, dropout=dropout, bidirectional=two_way)(x, start[0])
  starts-uniform:
    cite: {torch: notes}
    calls:
      torch: {layer: "torch.nn.GRU(1, 100)", call: "top = float(layer.weight_hh_l0.abs().max()); (top > 0.099, top < 0.100001)"}
      paddle: {layer: "paddle.nn.GRU(1, 100)", call: "top = float(layer.weight_hh_l0.abs().max()); (top > 0.099, top < 0.100001)"}
      mindspore: {layer: "mindspore.nn.GRU(1, 100)", call: "top = float(layer.weight_hh_l0.abs().max()); (top > 0.099, top < 0.100001)"}

recipes:
  torch to paddle:
    batch-first-by-default:
      says: The first axis is the batch by default, not time.
      from:
        layer: torch.nn.GRU(width, hidden, num_layers=layers, batch_first=batch_first, dropout=dropout)
        state: *state
        call: layer(x, start[0])
      plain:
        layer: paddle.nn.GRU(width, hidden, num_layers=layers, dropout=dropout)
        state: *state
        call: layer(x, start[0])
      when: not batch_first
      write:
        layer: paddle.nn.GRU(width, hidden, num_layers=layers, time_major=True, dropout=dropout)
        state: *state
        call: layer(x, start[0])
      holds: ndim(x) == 3
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
      cases:
        from-zero: {without: start}
      gradient: false
    no-batch-first-option:
      says: There is no batch_first; its counterpart, time_major, means the opposite.
      from:
        layer: torch.nn.GRU(width, hidden, num_layers=layers, batch_first=batch_first, dropout=dropout)
        state: *state
        call: layer(x, start[0])
      plain:
        layer: paddle.nn.GRU(width, hidden, num_layers=layers, batch_first=batch_first, dropout=dropout)
        state: *state
        call: layer(x, start[0])
      when: passed(batch_first)
      write:
        layer: paddle.nn.GRU(width, hidden, num_layers=layers, time_major=(batch_first == False), dropout=dropout)
        state: *state
        call: layer(x, start[0])
      holds: ndim(x) == 3
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
      gradient: false
    direction-option:
      says: There is no bidirectional; the option is direction.
      from:
        layer: torch.nn.GRU(width, hidden, num_layers=layers, bidirectional=two_way, batch_first=batch_first, dropout=dropout)
        state: {<<: *state, weight_ih_l0_reverse: w_ih, weight_hh_l0_reverse: w_hh, bias_ih_l0_reverse: b_ih, bias_hh_l0_reverse: b_hh}
        call: layer(x, start[0])
      plain:
        layer: paddle.nn.GRU(width, hidden, num_layers=layers, bidirectional=two_way, dropout=dropout)
        state: {<<: *state, weight_ih_l0_reverse: w_ih, weight_hh_l0_reverse: w_hh, bias_ih_l0_reverse: b_ih, bias_hh_l0_reverse: b_hh}
        call: layer(x, start[0])
      when: two_way
      write:
        layer: paddle.nn.GRU(width, hidden, num_layers=layers, direction="bidirect", time_major=(batch_first == False), dropout=dropout)
        state: {<<: *state, weight_ih_l0_reverse: w_ih, weight_hh_l0_reverse: w_hh, bias_ih_l0_reverse: b_ih, bias_hh_l0_reverse: b_hh}
        call: layer(x, start[0])
      defaults: {batch_first: false}
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
      cases:
        from-zero: {with: {two_way: true}, without: [start]}
      gradient: false
    no-bias-option:
      says: There is no bias option, and False for the attributes of the biases crashes the process.
      from:
        layer: torch.nn.GRU(width, hidden, num_layers=layers, bias=has_bias, batch_first=batch_first, dropout=dropout)
        state: {weight_ih_l0: w_ih, weight_hh_l0: w_hh}
        call: layer(x, start[0])
      plain:
        layer: paddle.nn.GRU(width, hidden, num_layers=layers, bias=has_bias, dropout=dropout)
        state: {weight_ih_l0: w_ih, weight_hh_l0: w_hh}
        call: layer(x, start[0])
      when: has_bias == False
      write:
        layer: paddle.nn.GRU(width, hidden, num_layers=layers, time_major=(batch_first == False), bias_ih_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(0), trainable=False), bias_hh_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(0), trainable=False), dropout=dropout)
        state: {weight_ih_l0: w_ih, weight_hh_l0: w_hh}
        call: layer(x, start[0])
      defaults: {batch_first: false}
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
      gradient: false
    no-batch-axis:
      says: An input without a batch axis is refused.
      from:
        layer: torch.nn.GRU(width, hidden, num_layers=layers, batch_first=batch_first, dropout=dropout)
        state: *state
        call: layer(x, start[0])
      plain:
        layer: paddle.nn.GRU(width, hidden, num_layers=layers, time_major=True, dropout=dropout)
        state: *state
        call: layer(x, start[0])
      when: ndim(x) == 2
      write:
        layer: paddle.nn.GRU(width, hidden, num_layers=layers, time_major=True, dropout=dropout)
        state: *state
        call: y, last = layer(x[:, None], start[0][:, None]); (y[:, 0], last[:, 0])
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
      gradient: false
  torch to mindspore:
    has-bias:
      says: The option bias is named has_bias.
      from:
        layer: torch.nn.GRU(width, hidden, num_layers=layers, bias=has_bias, batch_first=batch_first, dropout=dropout)
        state: {weight_ih_l0: w_ih, weight_hh_l0: w_hh}
        call: layer(x, start[0])
      plain:
        layer: mindspore.nn.GRU(width, hidden, num_layers=layers, bias=has_bias, batch_first=batch_first, dropout=dropout)
        state: {weight_ih_l0: w_ih, weight_hh_l0: w_hh}
        call: layer(x, start[0])
      when: has_bias == False
      write:
        layer: mindspore.nn.GRU(width, hidden, num_layers=layers, has_bias=False, batch_first=batch_first, dropout=dropout)
        state: {weight_ih_l0: w_ih, weight_hh_l0: w_hh}
        call: layer(x, start[0])
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
    no-batch-axis:
      says: An input without a batch axis is refused.
      from:
        layer: torch.nn.GRU(width, hidden, num_layers=layers, batch_first=batch_first, dropout=dropout)
        state: *state
        call: layer(x, start[0])
      plain:
        layer: mindspore.nn.GRU(width, hidden, num_layers=layers, batch_first=batch_first, dropout=dropout)
        state: *state
        call: layer(x, start[0])
      when: ndim(x) == 2
      write:
        layer: mindspore.nn.GRU(width, hidden, num_layers=layers, dropout=dropout)
        state: *state
        call: y, last = layer(x[:, None], start[0][:, None]); (y[:, 0], last[:, 0])
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
