format: 2
op: eigh
summary: The eigenvalues and eigenvectors of a symmetric or Hermitian matrix.
traits: [differentiable]

calls:
  numpy: numpy.linalg.eigh(x, UPLO=uplo)
  torch: torch.linalg.eigh(x, UPLO=uplo)
  paddle: paddle.linalg.eigh(x, UPLO=uplo)

args:
  x: {float32: [[1, 2], [2, 1]]}

shares: [square-only, reads-one-triangle]
claims:
  ascending:
    says: The first output holds the eigenvalues of the matrix that one triangle stands for, smallest first.
    cite: {numpy: returns, torch: summary, paddle: [summary, examples]}
    formula: (matrices.eigenvalues(triangles.hermitian(x, uplo)), None)
    inputs:
      n: size(0, 33)
      x: floats(-8, 8, finite=True)[..., n, n]
      uplo: [U, L]
    defaults: {uplo: L}
    dtypes: [float32, float64, complex64]
    gradient: false  # a step in one element leaves the symmetric matrices; see vectors-fit
    cases:
      indefinite: {expect: {outputs: [{close: {any: [-1, 3]}}, {shape: [2, 2]}]}}
  vectors-fit:
    # The vectors are not unique. This product is, and it needs them orthonormal and matched with the values.
    # Adding 32 gives every element the tolerance of the norm.
    says: The columns are orthonormal eigenvectors, so that with the eigenvalues they multiply out to the matrix.
    cite: {numpy: [returns, notes], torch: [summary, returns], paddle: [summary, returns]}
    calls:
      numpy: r = numpy.linalg.eigh(x + x.mT); (r[1] * r[0][..., None, :]) @ r[1].mT + 32
      torch: r = torch.linalg.eigh(x + x.mT); (r[1] * r[0][..., None, :]) @ r[1].mT + 32
      paddle: r = paddle.linalg.eigh(x + x.mT); (r[1] * r[0][..., None, :]) @ r[1].mT + 32
    formula: x + x.swapaxes(-1, -2) + 32
    inputs:
      n: size(1, 17)
      x: floats(-4, 4, finite=True, distinct=True)[..., n, n]
    dtypes: [float32, float64]
    cases:
      uneven: {with: {x: {float32: [[1, 3], [1, 2]]}}, expect: {close: {any: [[34, 36], [36, 36]]}}}
  real-values:
    says: A complex matrix has real eigenvalues, and eigenvectors of its own dtype.
    cite: {torch: returns, paddle: returns}
    cases:
      complex64: {cast: {x: complex64}, expect: {outputs: [{dtype: float32}, {dtype: complex64}]}}
  square-only:
    cite: {numpy: args.a, torch: args.A, paddle: args.x}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[.nan]]}}, expect: {outputs: [{close: {any: [.nan]}}, {}]}}
  writes-to-out:
    says: The two tensors of out get the eigenvalues and the eigenvectors.
    cite: {torch: args.out}
    calls:
      torch: torch.linalg.eigh(x, out=out); (out[0], abs(out[1]))
      numpy: null
      paddle: null
    cases:
      filled:
        with: {out: {tuple: [{float32: {shape: [2], fill: -99}}, {float32: {shape: [2, 2], fill: -99}}]}}
        expect: {close: [{any: [-1, 3]}, {any: [[0.70710678, 0.70710678], [0.70710678, 0.70710678]]}]}

recipes:
  torch to paddle:
    batch-gradient:
      says: In a batch, the gradient is wrong for every matrix but the first.
      from: torch.linalg.eigh(x, UPLO=uplo)[0]
      plain: paddle.linalg.eigh(x, UPLO=uplo)[0]
      when: ndim(x) > 2
      write: |
        values = []; matrices = x.flatten(0, -3)
        for matrix in matrices: values += [paddle.linalg.eigh(matrix, UPLO=uplo)[0]]
        paddle.stack(values).reshape(x.shape[:-1])
      cases:
        two: {with: {x: {float32: [[[1, 2], [2, 1]], [[3, 1], [1, 5]]]}}}
      covers: "vectors-fit:gradient"
