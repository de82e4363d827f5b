format: 2
op: gru_cell
summary: One step of a gated recurrent unit.
traits: [differentiable]

calls:
  torch:
    layer: torch.nn.GRUCell(x.shape[-1], w_hh.shape[1], bias=has_bias, dtype=x.dtype)
    state: &state {weight_ih: w_ih, weight_hh: w_hh, bias_ih: b_ih, bias_hh: b_hh}
    call: layer(x, start[0])
  paddle:
    layer: paddle.nn.GRUCell(x.shape[-1], w_hh.shape[1])
    state: *state
    call: layer(x, start[0])[1]
  mindspore:
    layer: mindspore.nn.GRUCell(x.shape[-1], w_hh.shape[1], has_bias=has_bias, dtype=x.dtype)
    state: *state
    call: layer(x, start[0])

args:
  x: {float32: [[2]]}
  # start's first axis holds the parts of the state, of which there is one.
  start: {float32: [[[0.5]]]}
  w_ih: {float32: [[0.5], [-1], [0.75]]}
  w_hh: {float32: [[-0.25], [0.5], [1]]}
  b_ih: {float32: [0.125, 0.5, -0.25]}
  b_hh: {float32: [0.25, -0.75, 0.5]}

shares: [cell-types, starts-uniform]
claims:
  follows-the-formula:
    says: The update gate mixes the old state with a candidate, in which the reset gate scales the affine map of the old state. The weights are stacked as reset, update, candidate.
    cite:
      torch: [summary, args.input_size, args.hidden_size]
      paddle: [summary, args.input_size, args.hidden_size, args.inputs, args.states]
      mindspore: [summary, args.input_size, args.hidden_size, args.hx, args.dtype]
    formula: recurrence.step("gru", x, start, w_ih, w_hh, b_ih, b_hh)[0]
    inputs:
      n: size(1, 3)
      k: size(1, 33)
      m: size(1, 17)
      x: floats[n, k]
      start: floats(-2, 2)[1, n, m]
      w_ih: floats(-1, 1)[3 * m, k]
      w_hh: floats(-1, 1)[3 * m, m]
      b_ih: floats(-1, 1)[3 * m]
      b_hh: floats(-1, 1)[3 * m]
    defaults: {start: null}
    excludes: {mindspore: 'omitted("start")'}
    dtypes: [float32, float64]
    gradient: [x, start]
    cases:
      one-feature: {expect: &stepped {close: {any: [[0.91036902]]}}}
  starts-from-zero:
    says: Without a state, the cell starts from zeros.
    cite: {torch: summary, paddle: args.states}
    cases:
      left-out: {without: start, expect: {close: {any: [[0.8401789]]}}}
  unbatched:
    says: The batch axis may be left out.
    cite: {torch: summary}
    cases:
      vectors: {with: {x: {float32: [2]}, start: {float32: [[0.5]]}}, expect: {close: {any: [0.91036902]}}}
  no-bias:
    says: The biases can be switched off.
    cite: {torch: args.bias}
    cases:
      switched-off: {with: {has_bias: false}, without: [b_ih, b_hh], expect: {close: {any: [[0.88509768]]}}}
  attributes:
    says: Each weight and bias comes from its attribute, and the first result is the new hidden state.
    cite: {paddle: [args.weight_ih_attr, args.weight_hh_attr, args.bias_ih_attr, args.bias_hh_attr, args.name, returns]}
    calls:
      torch: null
      paddle: paddle.nn.GRUCell(1, 1, weight_ih_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(w_ih)), weight_hh_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(w_hh)), bias_ih_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(b_ih)), bias_hh_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(b_hh)), name="cell")(x, start[0])[0]
      mindspore: null
    cases:
      assigned: {expect: {close: {any: [[0.91036902]]}}}
  cell-types:
    calls:
      torch: torch.nn.GRUCell(input_size=width, hidden_size=hidden, bias=has_bias)(x, start[0])
      paddle: null
      mindspore: mindspore.nn.GRUCell(input_size=width, hidden_size=hidden, has_bias=has_bias)(x, start[0])
  starts-uniform:
    cite: {torch: notes, paddle: notes}
    calls:
      torch: {layer: "torch.nn.GRUCell(1, 100)", call: "top = float(layer.weight_hh.abs().max()); (top > 0.099, top < 0.100001)"}
      paddle: {layer: "paddle.nn.GRUCell(1, 100)", call: "top = float(layer.weight_hh.abs().max()); (top > 0.099, top < 0.100001)"}
      mindspore: {layer: "mindspore.nn.GRUCell(1, 100)", call: "top = float(layer.weight_hh.abs().max()); (top > 0.099, top < 0.100001)"}

recipes:
  torch to paddle:
    returns-output-and-state:
      says: The cell returns the pair (h, h), not h.
      from:
        layer: torch.nn.GRUCell(width, hidden)
        state: *state
        call: layer(x, start[0])
      plain:
        layer: paddle.nn.GRUCell(width, hidden)
        state: *state
        call: layer(x, start[0])
      write:
        layer: paddle.nn.GRUCell(width, hidden)
        state: *state
        call: layer(x, start[0])[1]
      holds: ndim(x) == 2
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
    no-batch-axis:
      says: An input without a batch axis is refused.
      from:
        layer: torch.nn.GRUCell(width, hidden)
        state: *state
        call: layer(x, start[0])
      plain:
        layer: paddle.nn.GRUCell(width, hidden)
        state: *state
        call: layer(x, start[0])[1]
      when: ndim(x) == 1
      write:
        layer: paddle.nn.GRUCell(width, hidden)
        state: *state
        call: layer(x[None], start[0][None])[1][0]
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
  torch to mindspore:
    no-batch-axis:
      says: An input without a batch axis is refused.
      from:
        layer: torch.nn.GRUCell(width, hidden)
        state: *state
        call: layer(x, start[0])
      plain:
        layer: mindspore.nn.GRUCell(width, hidden)
        state: *state
        call: layer(x, start[0])
      when: ndim(x) == 1
      write:
        layer: mindspore.nn.GRUCell(width, hidden)
        state: *state
        call: layer(x[None], start[0][None])[0]
      derive: {width: "shape(x)[-1]", hidden: "shape(w_hh)[1]"}
