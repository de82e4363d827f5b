format: 2
op: atleast_1d
summary: Add axes of length 1 until x has at least one axis.
traits: [differentiable]

calls:
  numpy: numpy.atleast_1d(x)
  torch: torch.atleast_1d(x)
  paddle: paddle.atleast_1d(x)
  mindspore: mindspore.ops.atleast_1d(x)

args:
  x: {float32: [1, 2]}

shares: [is-a-view, input-dtypes]
claims:
  adds-axes:
    says: A 0-d x becomes a vector of one element, and any other stays.
    cite:
      numpy: [summary, returns, args.arys1, examples]
      torch: [summary, args.input, examples]
      paddle: [summary, args.inputs, examples]
      mindspore: [summary, examples]
    formula: stacking.raised(x, 1)
    inputs: {x: numbers}
    dtypes: [float32, float64, int64, bool]
    cases:
      0-d: {with: {x: {float32: 7}}, expect: {equals: {any: [7]}}}
      vector: {expect: {equals: {any: [1, 2]}}}
  several-inputs:
    says: Several tensors give one output each.
    cite: {numpy: returns, torch: [summary, returns], paddle: returns, mindspore: [args.inputs, returns]}
    calls:
      numpy: numpy.atleast_1d(x, y)
      torch: torch.atleast_1d(x, y)
      paddle: paddle.atleast_1d(x, y)
      mindspore: mindspore.ops.atleast_1d([x, y])
    cases:
      two: {with: {y: {float32: 7}}, expect: {equals: [{any: [1, 2]}, {any: [7]}]}}
  is-a-view: {cite: {numpy: returns, torch: summary, paddle: summary}}
