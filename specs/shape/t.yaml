format: 2
op: t
summary: Transpose a matrix, and leave a tensor of fewer axes as it is.
traits: [differentiable]

calls:
  torch: torch.t(x)
  paddle: paddle.t(x)
  mindspore: mindspore.ops.t(x)
also: {torch: [x.t()], paddle: [x.t()], mindspore: [x.t()]}

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}

claims:
  transposes:
    says: The rows of a matrix become its columns, and a vector or a 0-d x stays.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: rearranging.swap_axes(x, 0, 1) if x.ndim == 2 else x
    inputs: {x: "numbers[one_of((m, n), (n,), ())]"}
    dtypes: [numbers, complex, bool]
    cases:
      matrix: {expect: {equals: {any: [[1, 4], [2, 5], [3, 6]]}}}
      vector: {with: {x: {float32: [1, 2]}}, expect: {equals: {any: [1, 2]}}}
  at-most-2-d:
    says: x must not have more than two axes.
    cite: {torch: summary, paddle: args.input}
    cases:
      rank-3: {with: {x: {float32: {shape: [1, 2, 3]}}}, expect: {forbidden: true}}
  x-dtypes: {takes: [float32, float64, int32, int64], cite: {paddle: args.input}}
