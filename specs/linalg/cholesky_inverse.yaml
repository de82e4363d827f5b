format: 2
op: cholesky_inverse
summary: The inverse of a positive-definite matrix, given its Cholesky factor.
traits: [differentiable]

calls:
  torch: torch.cholesky_inverse(x, upper=upper)
  paddle: paddle.linalg.cholesky_inverse(x, upper=upper)
  mindspore: mindspore.ops.cholesky_inverse(x, upper=upper)
also:
  torch: ["x.cholesky_inverse(upper=upper)"]
  paddle: ["x.cholesky_inverse(upper=upper)"]

args:
  x: {float32: [[2, 0], [1, 1]]}  # of [[4, 2], [2, 2]]

claims:
  inverts:
    says: The result is the inverse of the factored matrix. The factor is the lower one unless upper is set.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: matrices.inverse(matrices.adjoint(x) @ x if upper else x @ matrices.adjoint(x))
    inputs:
      n: size(0, 33)
      upper: [true, false]
      x: triangles.half(triangles.firm(floats(-4, 4, finite=True)[n, n]), upper)
    defaults: {upper: false}
    dtypes: [float32, float64, complex64]
    gradient: false  # a step in the other triangle leaves the documented inputs
    cases:
      lower: {expect: {close: {any: [[0.5, -0.5], [-0.5, 1]]}}}
      upper: {with: {x: {float32: [[2, 1], [0, 1]]}, upper: true}, expect: {close: {any: [[0.5, -0.5], [-0.5, 1]]}}}
  batches:
    says: Leading axes are batch axes.
    cite: {torch: args.L}
    cases:
      two: {with: {x: &batch {float32: [[[2]], [[4]]]}}, expect: {close: {any: [[[0.25]], [[0.0625]]]}}}
  one-matrix-only:
    says: A batch raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      two: {with: {x: *batch}, expect: {raises: ValueError}}
  keeps-dtype: {takes: [float32, float64], cite: {mindspore: [args.input_x, returns]}, expect: {like: x}}
  refuses-integers:
    says: An integer x raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      int32: {cast: {x: int32}, expect: {raises: TypeError}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[.nan]]}}, expect: {close: {any: [[.nan]]}}}
  batch-shapes:
    says: There may be several batch axes.
    cite: {torch: args.L}
    cases:
      rank-4: {with: {x: {float32: [[[[2]], [[4]]]]}}, expect: {close: {any: [[[[0.25]], [[0.0625]]]]}}}
  lower-part:
    says: The lower triangle of any matrix can be the factor, which gives each element one derivative.
    cite: {torch: summary, paddle: summary}
    calls:
      torch: torch.cholesky_inverse(torch.tril(x))
      paddle: paddle.linalg.cholesky_inverse(paddle.tril(x))
      mindspore: null
    formula: matrices.inverse(triangles.half(x, False) @ matrices.adjoint(triangles.half(x, False)))
    inputs:
      n: size(1, 9)
      x: triangles.firm(floats(-4, 4, finite=True)[n, n])
    dtypes: [float32]
    cases:
      filled: {with: {x: {float32: [[2, 9], [1, 1]]}}, expect: {close: {any: [[0.5, -0.5], [-0.5, 1]]}}}

recipes:
  torch to mindspore:
    batches:
      says: A batch of factors gives wrong values.
      from: [torch.cholesky_inverse, torch.Tensor.cholesky_inverse]
      plain: mindspore.ops.cholesky_inverse
      when: ndim(x) > 2
      write: |
        inverses = []; factors = x.reshape((-1,) + x.shape[-2:])
        for factor in factors: inverses += [mindspore.ops.cholesky_inverse(factor, upper=upper)]
        mindspore.ops.stack(inverses).reshape(x.shape)
