format: 2
op: glu
summary: Multiply the first half along an axis by the sigmoid of the second.
traits: [differentiable]

calls:
  torch: torch.nn.functional.glu(x, dim=axis)
  paddle: paddle.nn.functional.glu(x, axis=axis)
  mindspore: mindspore.ops.glu(x, axis=axis)

also:
  torch:
    - torch.nn.GLU(dim=axis)(x)
  paddle:
    - paddle.nn.GLU(axis=axis)(x)
  mindspore:
    - mindspore.nn.GLU(axis=axis)(x)
    - mindspore.mint.nn.functional.glu(x, dim=axis)
    - mindspore.mint.nn.GLU(dim=axis)(x)

args:
  x: {float32: [[1, 2], [3, -1]]}

shares: [tensor-only]

claims:
  gates-the-first-half:
    says: >-
      x is halved along axis, the last by default, and the first half is multiplied by the sigmoid of the
      second.
    cite: {torch: [summary, args.dim], paddle: [summary, args.axis], mindspore: [summary, args.axis]}
    formula: activations.half(x, axis, 0) * activations.logistic(activations.half(x, axis, 1))
    inputs:
      x: floats[..., 2 * m, 2 * n]
      axis: one_of(-2, x.ndim - 1, x.ndim - 2)
    defaults: {axis: -1}
    cases:
      default: {expect: {close: {any: [[0.8807970779778823], [0.8068242641099853]]}}}
      first-axis: {with: {axis: 0}, expect: {close: {any: [[0.9525741268224334, 0.5378828427399902]]}}}
      halves-not-pairs: {with: {x: {float32: [1, 2, 0, 1000]}}, expect: {close: {any: [0.5, 2]}}}
  keeps-dtype:
    cite: {paddle: [args.x, returns]}
    takes: [float32, float64]
    expect: {dtype: x}
  even-length:
    says: The axis must have an even length.
    cite:
      torch: [summary, {api: torch.nn.GLU, part: summary}]
      paddle: [summary, {api: paddle.nn.GLU, part: summary}]
      mindspore:
        - {api: mindspore.mint.nn.functional.glu, part: args.input}
        - {api: mindspore.mint.nn.GLU, part: args.input}
    cases:
      three: {with: {x: {float32: [[1, 2, 3]]}}, expect: {forbidden: true}}
  axis-in-range:
    says: axis must name an axis of x.
    cite: {paddle: [args.axis, {api: paddle.nn.GLU, part: args.axis}]}
    expect: {forbidden: true}
    cases:
      past-the-end: {with: {axis: 2}}
      before-the-start: {with: {axis: -3}}
  tensor-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.glu, part: raises.TypeError}]}
  mint-errors:
    says: An axis out of range raises IndexError, and an odd length or an integer x raises RuntimeError.
    cite: {mindspore: [raises.IndexError, raises.RuntimeError]}
    calls:
      mindspore: mindspore.mint.nn.functional.glu(x, dim=axis)
    cases: &errors
      past-the-end: {with: {axis: 2}, expect: {raises: IndexError}}
      odd: {with: {x: {float32: [[1, 2, 3]]}}, expect: {raises: RuntimeError}}
      int32: {cast: {x: int32}, expect: {raises: RuntimeError}}
  mint-layer-errors:
    says: The layer raises the same errors.
    cite: {mindspore: [raises.IndexError, raises.RuntimeError]}
    calls:
      mindspore: mindspore.mint.nn.GLU(dim=axis)(x)
    cases: *errors
