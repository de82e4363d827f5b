format: 2
op: matrix_transpose
summary: Exchange the last two axes.
traits: [differentiable]

calls:
  numpy: numpy.matrix_transpose(x)
  torch: x.mT
  paddle: paddle.matrix_transpose(x)
  mindspore: x.mT
also: {numpy: [x.mT], paddle: [x.mT]}

args:
  x: {float32: [[[1, 2, 3], [4, 5, 6]]]}

shares: [is-a-view]
claims:
  transposes-each-matrix:
    says: Each matrix of a batch is transposed, and not conjugated.
    cite: {numpy: [summary, returns], torch: summary, paddle: summary, mindspore: summary}
    formula: rearranging.swap_axes(x, -2, -1)
    inputs: {x: "numbers[..., m, n]"}
    dtypes: [float32, int64, complex64]
    cases:
      one-matrix: {expect: {equals: {any: [[[1, 4], [2, 5], [3, 6]]]}}}
  at-least-2-d:
    says: x must have at least two axes.
    cite: {numpy: [args.x, {api: numpy.ndarray.mT, part: raises.ValueError}], paddle: [args.x, {api: paddle.Tensor.mT, part: args.var}]}
    cases:
      vector: {with: {x: {float32: [1, 2]}}, expect: {forbidden: true}}
  is-a-view: {cite: {torch: summary}}
