format: 2
op: cholesky_solve
summary: Solve a positive-definite system, given the Cholesky factor of its matrix.
traits: [differentiable]

calls:
  torch: torch.cholesky_solve(b, factor, upper=upper)
  paddle: paddle.linalg.cholesky_solve(b, factor, upper=upper)
  mindspore: mindspore.ops.cholesky_solve(b, factor, upper=upper)
also:
  torch: ["b.cholesky_solve(factor, upper=upper)"]
  paddle: ["b.cholesky_solve(factor, upper=upper)"]
  mindspore: ["b.cholesky_solve(factor, upper=upper)"]

args:
  b: {float32: [[8], [22]]}
  factor: {float32: [[2, 0], [1, 3]]}  # of [[4, 2], [2, 10]]

claims:
  solves:
    says: The factored matrix times the result is b. The factor is the lower one unless upper is set.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: matrices.solution(matrices.adjoint(factor) @ factor if upper else factor @ matrices.adjoint(factor), b)
    inputs:
      n: size(0, 33)
      upper: [true, false]
      factor: triangles.half(triangles.firm(floats(-4, 4, finite=True)[..., n, n]), upper)
      b: floats(finite=True)[..., n, k]
    defaults: {upper: false}
    dtypes: [float32, float64, complex64]
    gradient: [b]  # a step in the factor's other triangle leaves the documented inputs
    excludes: {mindspore: '"complex" in DTYPE'}  # its docs have a plain transpose
    cases:
      lower: {expect: {close: {any: [[1], [2]]}}}
      upper: {with: {factor: {float32: [[2, 1], [0, 3]]}, upper: true}, expect: {close: {any: [[1], [2]]}}}
  keeps-dtype: {takes: [float32, float64], cite: {paddle: [args.x, args.y, returns]}, expect: {like: b}}
  lower-part:
    says: The lower triangle of any matrix serves as a factor, which gives each element one derivative.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      torch: torch.cholesky_solve(b, torch.tril(factor))
      paddle: paddle.linalg.cholesky_solve(b, paddle.tril(factor))
      mindspore: mindspore.ops.cholesky_solve(b, mindspore.ops.tril(factor))
    formula: matrices.solution(triangles.half(factor, False) @ matrices.adjoint(triangles.half(factor, False)), b)
    inputs:
      n: size(1, 9)
      k: size(1, 9)
      factor: triangles.firm(floats(-4, 4, finite=True)[..., n, n])
      b: floats(-4, 4, finite=True)[..., n, k]
    dtypes: [float32]
    cases:
      filled: {with: {factor: {float32: [[2, 9], [1, 3]]}}, expect: {close: {any: [[1], [2]]}}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {b: {float32: [[8, .nan], [22, 1]]}}, expect: {close: {any: [[1, .nan], [2, .nan]]}}}

probes:
  other-triangle-filled: {with: {factor: {float32: [[2, 9], [1, 3]]}}}
