format: 2
op: multi_dot
summary: The product of a chain of matrices.
traits: [differentiable]

calls:
  numpy: numpy.linalg.multi_dot(matrices)
  torch: torch.linalg.multi_dot(matrices)
  paddle: paddle.linalg.multi_dot(matrices)
  mindspore: mindspore.numpy.multi_dot(matrices)

args:
  matrices: [&a {float32: [[1, 2], [3, 4]]}, &b {float32: [[0, 1], [1, 1]]}, {float32: [[1], [2]]}]

claims:
  chain:
    says: The result is the product of all, in order. A vector is a row at the start and a column at the end.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: contractions.chained(matrices)
    inputs:
      j: size(0, 70)
      k: size(0, 70)
      m: size(0, 70)
      n: size(0, 70)
      matrices: >-
        one_of([floats[m, j], floats[j, k], floats[k, n]], [floats[m, k], floats[k, n]],
        [floats[j], floats[j, k], floats[k, m], floats[m, n]], [floats[m, j], floats[j, k], floats[k]])
    dtypes: [float32, float64]
    cases:
      three: {expect: {equals: {any: [[8], [18]]}}}
  two-vectors-give-a-vector:
    says: With a vector at each end, the result is a vector too.
    cite: {torch: summary, paddle: summary}
    cases:
      around-a-matrix: {with: {matrices: [&v {float32: [1, 2]}, *a, *v]}, expect: {equals: {any: [27]}}}
  inner-ones-are-matrices:
    says: All but the first and the last must have two axes.
    cite: {numpy: args.arrays, torch: args.tensors, paddle: summary, mindspore: raises.ValueError}
    cases:
      batch: {with: {matrices: [*a, {float32: [[[0, 1], [1, 1]]]}, *b]}, expect: {forbidden: true}}
