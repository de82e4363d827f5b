format: 2
op: svdvals
summary: The singular values of a matrix.
traits: [differentiable]

calls:
  numpy: numpy.linalg.svdvals(x)
  torch: torch.linalg.svdvals(x, driver=driver)
  paddle: paddle.linalg.svdvals(x)

args:
  # The columns are orthogonal, with lengths 5 and 10.
  x: {float32: [[3, -8], [4, 6], [0, 0]]}

claims:
  descending:
    says: There is one singular value for each row or column, whichever are fewer, and the largest comes first.
    cite: {numpy: [summary, returns], torch: summary, paddle: [summary, returns, examples]}
    formula: matrices.singular_values
    inputs:
      m: size(0, 33)
      n: size(0, 33)
      x: floats[..., m, n]
    dtypes: [float32, float64, complex64]
    cases:
      tall: {expect: {close: {any: [10, 5]}}}
  complex-gives-real:
    says: A complex matrix has singular values of a real dtype.
    cite: {torch: returns}
    cases:
      complex64: {with: {x: {complex64: [[3+4j]]}}, expect: {close: {float32: [5]}}}
  driver-needs-cuda:
    says: A driver cannot be chosen on the CPU.
    cite: {torch: args.driver}
    cases:
      gesvd: {with: {driver: gesvd}, expect: {forbidden: true}}
  at-least-2-d:
    says: x must have at least two axes.
    cite: {numpy: args.x, torch: args.A, paddle: args.x}
    cases:
      1-d: {with: {x: {float32: [3, 4]}}, expect: {forbidden: true}}

recipes:
  torch to paddle:
    merged-batch-axes:
      says: Several batch axes are merged into one.
      from: torch.linalg.svdvals
      when: ndim(x) > 3
      write: paddle.linalg.svd(x)[1]
      cases:
        rank-4: {with: {x: {float32: [[[[3, 4]], [[0, 2]]]]}}}
