format: 2
op: rnn_cell
summary: One step of an Elman network.
traits: [differentiable]

calls:
  torch:
    layer: torch.nn.RNNCell(x.shape[-1], w_hh.shape[1], bias=has_bias, nonlinearity=activation, dtype=x.dtype)
    state: &state {weight_ih: w_ih, weight_hh: w_hh, bias_ih: b_ih, bias_hh: b_hh}
    call: layer(x, start[0])
  paddle:
    layer: paddle.nn.SimpleRNNCell(x.shape[-1], w_hh.shape[1], activation=activation)
    state: *state
    call: layer(x, start[0])[1]
  mindspore:
    layer: mindspore.nn.RNNCell(x.shape[-1], w_hh.shape[1], has_bias=has_bias, nonlinearity=activation, dtype=x.dtype)
    state: *state
    call: layer(x, start[0])

args:
  x: {float32: [[2]]}
  # start's first axis holds the parts of the state, of which there is one.
  start: {float32: [[[0.5]]]}
  w_ih: {float32: [[0.5]]}
  w_hh: {float32: [[-0.25]]}
  b_ih: {float32: [0.125]}
  b_hh: {float32: [0.25]}

shares: [cell-types, starts-uniform]
claims:
  follows-the-formula:
    says: The new state is the tanh, or else the ReLU, of the sum of two affine maps, one of the input and one of the old state.
    cite:
      torch: [summary, args.input_size, args.hidden_size]
      paddle: [summary, args.input_size, args.hidden_size, args.inputs, args.states]
      mindspore: [summary, args.input_size, args.hidden_size, args.hx, args.dtype]
    formula: recurrence.step(activation, x, start, w_ih, w_hh, b_ih, b_hh)[0]
    inputs:
      n: size(1, 3)
      k: size(1, 33)
      m: size(1, 17)
      x: floats[n, k]
      start: floats(-2, 2)[1, n, m]
      w_ih: floats(-1, 1)[m, k]
      w_hh: floats(-1, 1)[m, m]
      b_ih: floats(-1, 1)[m]
      b_hh: floats(-1, 1)[m]
      activation: [tanh, relu]
    defaults: {start: null, activation: tanh}
    excludes: {mindspore: 'omitted("start")'}
    dtypes: [float32, float64]
    gradient: [x, start]
    cases:
      one-feature: {expect: &stepped {close: {any: [[0.84828364]]}}}
      relu: {with: {activation: relu}, expect: {close: {any: [[1.25]]}}}
  starts-from-zero:
    says: Without a state, the cell starts from zeros.
    cite: {torch: summary, paddle: args.states}
    cases:
      left-out: {without: start, expect: {close: {any: [[0.8798267]]}}}
  unbatched:
    says: The batch axis may be left out.
    cite: {torch: summary}
    cases:
      vectors: {with: {x: {float32: [2]}, start: {float32: [[0.5]]}}, expect: {close: {any: [0.84828364]}}}
  no-bias:
    says: The biases can be switched off.
    cite: {torch: args.bias, mindspore: args.has_bias}
    cases:
      switched-off: {with: {has_bias: false}, without: [b_ih, b_hh], expect: {close: {any: [[0.7039056]]}}}
  attributes:
    says: Each weight and bias comes from its attribute, and the first result is the new hidden state.
    cite: {paddle: [args.weight_ih_attr, args.weight_hh_attr, args.bias_ih_attr, args.bias_hh_attr, args.name, returns]}
    calls:
      torch: null
      paddle: paddle.nn.SimpleRNNCell(1, 1, weight_ih_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(w_ih)), weight_hh_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(w_hh)), bias_ih_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(b_ih)), bias_hh_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(b_hh)), name="cell")(x, start[0])[0]
      mindspore: null
    cases:
      assigned: {expect: {close: {any: [[0.84828364]]}}}
  two-activations:
    says: The activation must be tanh or relu.
    cite: {torch: args.nonlinearity, paddle: args.activation}
    cases:
      sigmoid: {with: {activation: sigmoid}, expect: {forbidden: true}}
  activation-error:
    says: Another activation raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      sigmoid: {with: {activation: sigmoid}, expect: {raises: ValueError}}
  cell-types:
    calls:
      torch: torch.nn.RNNCell(input_size=width, hidden_size=hidden, bias=has_bias)(x, start[0])
      paddle: null
      mindspore: mindspore.nn.RNNCell(input_size=width, hidden_size=hidden, has_bias=has_bias)(x, start[0])
  starts-uniform:
    cite: {torch: notes, paddle: notes}
    calls:
      torch: {layer: "torch.nn.RNNCell(1, 100)", call: "top = float(layer.weight_hh.abs().max()); (top > 0.099, top < 0.100001)"}
      paddle: {layer: "paddle.nn.SimpleRNNCell(1, 100)", call: "top = float(layer.weight_hh.abs().max()); (top > 0.099, top < 0.100001)"}
      mindspore: {layer: "mindspore.nn.RNNCell(1, 100)", call: "top = float(layer.weight_hh.abs().max()); (top > 0.099, top < 0.100001)"}

recipes:
  torch to paddle:
    returns-output-and-state:
      says: The cell returns the pair (h, h), not h.
      from:
        layer: torch.nn.RNNCell(width, hidden, nonlinearity=activation)
        state: *state
        call: layer(x, start[0])
      plain:
        layer: paddle.nn.SimpleRNNCell(width, hidden, activation=activation)
        state: *state
        call: layer(x, start[0])
      write:
        layer: paddle.nn.SimpleRNNCell(width, hidden, activation=activation)
        state: *state
        call: layer(x, start[0])[1]
      holds: ndim(x) == 2
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
  torch to mindspore:
    no-batch-axis:
      says: An input without a batch axis is refused.
      from:
        layer: torch.nn.RNNCell(width, hidden, nonlinearity=activation)
        state: *state
        call: layer(x, start[0])
      plain:
        layer: mindspore.nn.RNNCell(width, hidden, nonlinearity=activation)
        state: *state
        call: layer(x, start[0])
      when: ndim(x) == 1
      write:
        layer: mindspore.nn.RNNCell(width, hidden, nonlinearity=activation)
        state: *state
        call: layer(x[None], start[0][None])[0]
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
