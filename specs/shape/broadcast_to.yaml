format: 2
op: broadcast_to
summary: Stretch x to a given shape by repeating its axes of length 1.
traits: [differentiable]

calls:
  numpy: numpy.broadcast_to(x, shape)
  torch:
    call: torch.broadcast_to(x, shape)
    docs: torch.Tensor.expand  # the function's docstring defers to it
  paddle: paddle.broadcast_to(x, shape)
  mindspore: mindspore.ops.broadcast_to(x, shape)
also:
  torch: [x.expand(shape), x.broadcast_to(shape)]
  paddle: [x.expand(shape), "paddle.expand(x, shape)", x.broadcast_to(shape)]
  mindspore: [x.broadcast_to(shape), x.expand(shape), "mindspore.mint.broadcast_to(x, shape)"]

args:
  x: {float32: [[1], [2]]}
  shape: {tuple: [2, 3]}

claims:
  stretches:
    says: Axes of length 1 are repeated to fit shape, and new axes go in front.
    cite:
      numpy: summary
      torch: [summary, {api: torch.broadcast_to, part: args.input}, {api: torch.broadcast_to, part: args.shape}]
      paddle: summary
      mindspore: summary
    formula: rearranging.broadcast(x, shape)
    inputs:
      x: numbers[one_of((..., 1), (1, ...), (...,), (1, ..., 1))]
      shape: one_of(rearranging.replaced(x.shape, 3), (2, *rearranging.replaced(x.shape, 2)), x.shape)
    dtypes: [numbers, complex, bool, uint16]
    cases:
      columns: {expect: &stretched {equals: {any: [[1, 1, 1], [2, 2, 2]]}}}
      new-axis: {with: {x: {float32: [1, 2, 3]}}, expect: {equals: {any: [[1, 2, 3], [1, 2, 3]]}}}
  minus-one-keeps-a-length:
    says: A length of -1 keeps the length of x on that axis.
    cite: {torch: summary, paddle: args.shape, mindspore: summary}
    formula: rearranging.broadcast(x, shape)
    inputs:
      x: numbers[one_of((..., 1), (1, ...))]
      shape: one_of(rearranging.replaced(x.shape, 3, -1), (2, *rearranging.replaced(x.shape, -1, -1)))
    dtypes: [float32]
    cases:
      rows: {with: {shape: {tuple: [-1, 3]}}, expect: *stretched}
  no-minus-one-on-a-new-axis:
    says: A new axis cannot have length -1.
    cite: {torch: summary, mindspore: summary}
    cases:
      front: {with: {shape: {tuple: [-1, 2, 3]}}, expect: {forbidden: true}}
  shape-must-fit:
    says: An axis longer than 1 cannot change its length, and no axis can be dropped.
    cite: {numpy: raises.ValueError, mindspore: summary}
    expect: {forbidden: true}
    cases:
      a-multiple: {with: {shape: {tuple: [4, 3]}}}
      down-to-one: {with: {shape: {tuple: [1, 3]}}}
      fewer-axes: {with: {shape: {tuple: [2]}}}
  is-a-view:
    says: The result is a view of x.
    cite: {numpy: returns, torch: summary}
    cases:
      columns: {expect: {view_of: x}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {paddle: [args.x, returns]}
    expect: {<<: *stretched, dtype: x}
    cases:
      listed: {cast: {x: [float16, float64, int32, int64, uint8]}}

probes:
  down-to-zero: {with: {shape: {tuple: [2, 0]}}}

recipes:
  torch to paddle:
    copies:
      says: The result is a copy, so a write to it does not reach x.
      from: [torch.broadcast_to, torch.Tensor.expand, torch.Tensor.broadcast_to]
      when: written() and shared(x)
      none: No broadcast tensor passes a write on to its source, so write to x and broadcast afterwards.
