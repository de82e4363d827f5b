format: 2
op: eigvalsh
summary: The eigenvalues of a symmetric or Hermitian matrix.
traits: [differentiable]

calls:
  numpy: numpy.linalg.eigvalsh(x, UPLO=uplo)
  torch: torch.linalg.eigvalsh(x, UPLO=uplo)
  paddle: paddle.linalg.eigvalsh(x, UPLO=uplo)
also:
  paddle: ["x.eigvalsh(UPLO=uplo)"]

args:
  x: {float32: [[1, 2], [2, 1]]}

shares: [square-only, reads-one-triangle]
claims:
  ascending:
    says: The result holds the eigenvalues of the matrix that one triangle stands for, smallest first.
    cite: {numpy: [summary, returns], torch: summary, paddle: [summary, returns]}
    formula: matrices.eigenvalues(triangles.hermitian(x, uplo))
    inputs:
      n: size(0, 33)
      x: floats(-8, 8, finite=True)[..., n, n]
      uplo: [U, L]
    defaults: {uplo: L}
    dtypes: [float32, float64, complex64]
    gradient: false  # a step in one element leaves the symmetric matrices; see symmetric-part
    cases:
      indefinite: {expect: {close: {any: [-1, 3]}}}
      hermitian: {with: {x: {complex128: [[3, 0-1j], [0+1j, 3]]}}, expect: {close: {any: [2, 4]}}}
  symmetric-part:
    says: x plus its transpose has eigenvalues like any symmetric matrix, which gives each element one derivative.
    cite: {torch: summary, paddle: [summary, returns]}
    calls:
      numpy: null
      torch: torch.linalg.eigvalsh(x + x.mT)
      paddle: paddle.linalg.eigvalsh(x + x.mT)
    formula: matrices.eigenvalues(x + x.swapaxes(-1, -2))
    inputs:
      n: size(1, 9)
      x: floats(-8, 8, finite=True)[..., n, n]
    dtypes: [float32]
    cases:
      uneven: {with: {x: {float32: [[1, 3], [1, 1]]}}, expect: {close: {any: [-2, 6]}}}
  square-only:
    cite: {numpy: args.a, torch: args.A, paddle: args.x}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[.nan]]}}, expect: {close: {any: [.nan]}}}

recipes:
  torch to paddle:
    batch-gradient:
      says: In a batch, the gradient is wrong for every matrix but the first.
      from: torch.linalg.eigvalsh
      when: ndim(x) > 2
      write: |
        values = []; matrices = x.flatten(0, -3)
        for matrix in matrices: values += [paddle.linalg.eigvalsh(matrix, UPLO=uplo)]
        paddle.stack(values).reshape(x.shape[:-1])
      cases:
        two: {with: {x: {float32: [[[1, 2], [2, 1]], [[3, 1], [1, 5]]]}}}
      covers: "symmetric-part:gradient"
