format: 2
op: lstm_cell
summary: One step of a long short-term memory.
traits: [differentiable]

calls:
  torch:
    layer: torch.nn.LSTMCell(x.shape[-1], w_hh.shape[1], bias=has_bias, dtype=x.dtype)
    state: &state {weight_ih: w_ih, weight_hh: w_hh, bias_ih: b_ih, bias_hh: b_hh}
    call: layer(x, (start[0], start[1]))
  paddle:
    layer: paddle.nn.LSTMCell(x.shape[-1], w_hh.shape[1])
    state: *state
    call: layer(x, (start[0], start[1]))[1]
  mindspore:
    layer: mindspore.nn.LSTMCell(x.shape[-1], w_hh.shape[1], has_bias=has_bias, dtype=x.dtype)
    state: *state
    call: layer(x, (start[0], start[1]))

args:
  x: {float32: [[2]]}
  # start stacks the hidden state and the cell state.
  start: {float32: [[[0.5]], [[-1]]]}
  w_ih: {float32: [[0.5], [-1], [0.75], [0.25]]}
  w_hh: {float32: [[-0.25], [0.5], [1], [-0.75]]}
  b_ih: {float32: [0.125, 0.5, -0.25, 1]}
  b_hh: {float32: [0.25, -0.75, 0.5, -0.5]}

shares: [cell-types, starts-uniform]
claims:
  follows-the-formula:
    says: The cell keeps what the forget gate lets stay and gains the gated candidate, and the output gate scales its tanh. The weights are stacked as input, forget, candidate, output.
    cite:
      torch: [summary, args.input_size, args.hidden_size]
      paddle: [summary, args.input_size, args.hidden_size, args.inputs, args.states]
      mindspore: [summary, args.input_size, args.hidden_size, args.hx, args.dtype]
    formula: recurrence.step("lstm", x, start, w_ih, w_hh, b_ih, b_hh)
    inputs:
      n: size(1, 3)
      k: size(1, 33)
      m: size(1, 17)
      x: floats[n, k]
      start: floats(-2, 2)[2, n, m]
      w_ih: floats(-1, 1)[4 * m, k]
      w_hh: floats(-1, 1)[4 * m, m]
      b_ih: floats(-1, 1)[4 * m]
      b_hh: floats(-1, 1)[4 * m]
    defaults: {start: null}
    excludes: {mindspore: 'omitted("start")'}
    dtypes: [float32, float64]
    gradient: [x, start]
    cases:
      one-feature: {expect: &stepped {close: [{any: [[0.36840069]]}, {any: [[0.64101664]]}]}}
  starts-from-zero:
    says: Without a state, the cell starts from zeros.
    cite: {torch: summary, paddle: args.states}
    cases:
      left-out: {without: start, expect: {close: [{any: [[0.46493832]]}, {any: [[0.75139351]]}]}}
  unbatched:
    says: The batch axis may be left out.
    cite: {torch: summary}
    cases:
      vectors: {with: {x: {float32: [2]}, start: {float32: [[0.5], [-1]]}}, expect: {close: [{any: [0.36840069]}, {any: [0.64101664]}]}}
  no-bias:
    says: The biases can be switched off.
    cite: {torch: args.bias, mindspore: args.has_bias}
    cases:
      switched-off: {with: {has_bias: false}, without: [b_ih, b_hh], expect: {close: [{any: [[0.25879174]]}, {any: [[0.53234903]]}]}}
  attributes:
    says: Each weight and bias comes from its attribute, and the first result is the new hidden state.
    cite: {paddle: [args.weight_ih_attr, args.weight_hh_attr, args.bias_ih_attr, args.bias_hh_attr, args.name, returns]}
    calls:
      torch: null
      paddle: paddle.nn.LSTMCell(1, 1, weight_ih_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(w_ih)), weight_hh_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(w_hh)), bias_ih_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(b_ih)), bias_hh_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(b_hh)), name="cell")(x, (start[0], start[1]))[0]
      mindspore: null
    cases:
      assigned: {expect: {close: {any: [[0.36840069]]}}}
  projects:
    says: With proj_size, the hidden state is multiplied by a matrix, and the cell state keeps its size.
    cite: {paddle: [summary, args.proj_size]}
    calls:
      torch: null
      paddle:
        layer: paddle.nn.LSTMCell(1, 2, proj_size=narrow, weight_ih_attr=paddle.nn.initializer.Constant(1.0), bias_ih_attr=paddle.nn.initializer.Constant(0.0), bias_hh_attr=paddle.nn.initializer.Constant(0.0))
        state: {weight_ho: w_ho}
        call: layer(x, (paddle.zeros([1, narrow]), paddle.zeros([1, 2])))[1]
      mindspore: null
    cases:
      two-to-one: {with: {narrow: 1, w_ho: {float32: [[1], [2]]}}, expect: {close: [{any: [[1.8248503]]}, {any: [[0.84911268, 0.84911268]]}]}}
      not-smaller: {with: {narrow: 2}, control: {with: {narrow: 1}}, expect: {forbidden: true}}
  cell-types:
    calls:
      torch: torch.nn.LSTMCell(input_size=width, hidden_size=hidden, bias=has_bias)(x, (start[0], start[1]))
      paddle: null
      mindspore: mindspore.nn.LSTMCell(input_size=width, hidden_size=hidden, has_bias=has_bias)(x, (start[0], start[1]))
  starts-uniform:
    cite: {torch: notes, paddle: notes}
    calls:
      torch: {layer: "torch.nn.LSTMCell(1, 100)", call: "top = float(layer.weight_hh.abs().max()); (top > 0.099, top < 0.100001)"}
      paddle: {layer: "paddle.nn.LSTMCell(1, 100)", call: "top = float(layer.weight_hh.abs().max()); (top > 0.099, top < 0.100001)"}
      mindspore: {layer: "mindspore.nn.LSTMCell(1, 100)", call: "top = float(layer.weight_hh.abs().max()); (top > 0.099, top < 0.100001)"}

recipes:
  torch to paddle:
    returns-output-and-state:
      says: The cell returns (h, (h, c)), not (h, c).
      from:
        layer: torch.nn.LSTMCell(width, hidden)
        state: *state
        call: layer(x, (start[0], start[1]))
      plain:
        layer: paddle.nn.LSTMCell(width, hidden)
        state: *state
        call: layer(x, (start[0], start[1]))
      write:
        layer: paddle.nn.LSTMCell(width, hidden)
        state: *state
        call: layer(x, (start[0], start[1]))[1]
      holds: ndim(x) == 2
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
  torch to mindspore:
    no-batch-axis:
      says: An input without a batch axis is refused.
      from:
        layer: torch.nn.LSTMCell(width, hidden)
        state: *state
        call: layer(x, (start[0], start[1]))
      plain:
        layer: mindspore.nn.LSTMCell(width, hidden)
        state: *state
        call: layer(x, (start[0], start[1]))
      when: ndim(x) == 1
      write:
        layer: mindspore.nn.LSTMCell(width, hidden)
        state: *state
        call: h, c = layer(x[None], (start[0][None], start[1][None])); (h[0], c[0])
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
