format: 2
op: atleast_3d
summary: Add axes of length 1 until x has at least three axes.
traits: [differentiable]

calls:
  numpy: numpy.atleast_3d(x)
  torch: torch.atleast_3d(x)
  paddle: paddle.atleast_3d(x)
  mindspore: mindspore.ops.atleast_3d(x)

args:
  x: {float32: [1, 2]}

shares: [is-a-view, input-dtypes]
claims:
  adds-axes:
    says: A 0-d x or a vector becomes one row, that or a matrix gains a last axis, and any other stays.
    cite:
      numpy: [summary, returns, args.arys1, examples]
      torch: [summary, args.input, examples]
      paddle: [summary, args.inputs, examples]
      mindspore: [summary, examples]
    formula: stacking.raised(x, 3)
    inputs: {x: numbers}
    dtypes: [float32, float64, int64, bool]
    cases:
      0-d: {with: {x: {float32: 7}}, expect: {equals: {any: [[[7]]]}}}
      vector: {expect: {equals: {any: [[[1], [2]]]}}}
  several-inputs:
    says: Several tensors give one output each.
    cite: {numpy: returns, torch: [summary, returns], paddle: returns, mindspore: [args.inputs, returns]}
    calls:
      numpy: numpy.atleast_3d(x, y)
      torch: torch.atleast_3d(x, y)
      paddle: paddle.atleast_3d(x, y)
      mindspore: mindspore.ops.atleast_3d([x, y])
    cases:
      two: {with: {y: {float32: 7}}, expect: {equals: [{any: [[[1], [2]]]}, {any: [[[7]]]}]}}
  is-a-view: {cite: {numpy: returns, torch: summary, paddle: summary}}
