format: 2
op: matrix_exp
summary: The exponential of a square matrix.
traits: [differentiable]

calls:
  torch: torch.linalg.matrix_exp(x)
  paddle: paddle.linalg.matrix_exp(x)
also:
  torch: ["torch.matrix_exp(x)", "x.matrix_exp()"]

args:
  x: {float32: [[1, 2], [0, 1]]}

shares: [square-only]
claims:
  power-series:
    says: The result is the sum of each power of x over the factorial of its exponent.
    cite: {torch: summary, paddle: summary}
    formula: matrices.exponential
    inputs:
      n: size(1, 17)
      scale: [1.0, 0.01, 4.0]
      x: floats(-1, 1, finite=True)[..., n, n] * scale
    dtypes: [float32, float64]
    cases:
      shear: {expect: {close: {any: [[2.718281828459045, 5.43656365691809], [0, 2.718281828459045]]}}}
  keeps-dtype: {takes: [float32, float64], cite: {paddle: [args.x, returns]}, expect: {like: x}}
  complex-dtypes: {takes: [complex64, complex128], cite: {torch: summary}}
  square-only:
    cite: {torch: args.A, paddle: args.x}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[.nan]]}}, expect: {close: {any: [[.nan]]}}}
