format: 2
op: solve_triangular
summary: Solve a system of linear equations whose matrix is triangular.
traits: [differentiable]

calls:
  torch: torch.linalg.solve_triangular(a, b, upper=upper, left=left, unitriangular=unit)
  paddle: paddle.linalg.triangular_solve(a, b, upper=upper, transpose=transpose, unitriangular=unit)
  mindspore: mindspore.scipy.linalg.solve_triangular(a, b, lower=lower, trans=trans, unit_diagonal=unit)

args:
  a: {float32: [[2, 1], [0, 4]]}
  b: {float32: [[4], [8]]}
  upper: true

claims:
  solves:
    says: The triangular matrix times the result is b. With unit, its diagonal counts as ones.
    cite: {torch: summary, paddle: summary}
    formula: matrices.solution(triangles.half(a, upper, unit), b)
    inputs:
      n: &n size(0, 33)
      upper: [true, false]
      unit: [true, false]
      a: triangles.half(triangles.firm(floats(-4, 4, finite=True)[..., n, n]), upper)
      b: &b floats(finite=True)[..., n, k]
    defaults: {unit: false}
    dtypes: [float32, float64, complex64]
    cases:
      upper: {expect: {close: {any: [[1], [2]]}}}
      lower: {with: {a: &lower {float32: [[2, 0], [1, 4]]}, upper: false}, expect: {close: {any: [[2], [1.5]]}}}
      unit: {with: {unit: true}, expect: {close: {any: [[-4], [8]]}}}
  ignores-the-other-half:
    says: The other triangle is never read.
    cite: {torch: summary}
    cases:
      nan: {with: {a: {float32: [[2, 1], [.nan, 4]]}}, expect: {close: {any: [[1], [2]]}}}
  from-the-right:
    says: With left false, the result times the matrix is b.
    cite: {torch: [summary, args.left]}
    cases:
      row: {with: {b: {float32: [[4, 10]]}, left: false}, expect: {close: {any: [[2, 2]]}}}
  transposed:
    says: With transpose, the system of the transposed matrix is solved. The matrix is upper by default.
    cite: {torch: [summary, args.transpose], paddle: [summary, args.transpose]}
    calls:
      torch: torch.triangular_solve(b, a, upper=upper, transpose=transpose, unitriangular=unit)[0]
      mindspore: null
    formula: matrices.solution(triangles.half(a, upper, unit).swapaxes(-1, -2) if transpose else triangles.half(a, upper, unit), b)
    inputs:
      n: size(1, 9)
      upper: [false]
      transpose: [true]
      unit: [true]
      a: triangles.half(triangles.firm(floats(-4, 4, finite=True)[n, n]), upper)
      b: floats(finite=True)[n, k]
    defaults: {upper: true, transpose: false, unit: false}
    dtypes: [float32]
    cases:
      upper: {with: {transpose: true}, expect: {close: {any: [[2], [1.5]]}}}
  lower-and-trans:
    says: lower picks the triangle, by default the upper, and trans whether it is transposed.
    cite: {mindspore: [summary, args.lower, args.trans]}
    calls: {torch: null, paddle: null}
    formula: matrices.solution(triangles.half(a, not lower, unit).swapaxes(-1, -2) if trans else triangles.half(a, not lower, unit), b)
    inputs:
      n: *n
      lower: [true]
      trans: [1, T, C]
      unit: [true]
      a: triangles.firm(floats(-4, 4, finite=True)[..., n, n])
      b: *b
    defaults: {lower: false, trans: 0, unit: false}
    dtypes: [float32, float64]
    cases:
      lower: {with: {a: *lower, lower: true}, expect: {close: {any: [[2], [1.5]]}}}
      transposed: {with: {trans: T}, expect: {close: {any: [[2], [1.5]]}}}
  keeps-dtype:
    takes: [float32, float64, complex64, complex128]
    cite: {paddle: [args.x, args.y, returns]}
    expect: {like: b}
  shapes-match:
    says: A matrix that is not square, or a b with other rows, raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      wide: {with: {a: {float32: [[2, 1, 1], [0, 4, 1]]}}}
      three-rows: {with: {b: {float32: [[4], [8], [1]]}}}
  dtypes-match:
    says: Two dtypes raise TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      float64-b: {cast: {b: float64}, expect: {raises: TypeError}}
  unknown-trans:
    says: A trans that names no system raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      three: {with: {trans: 3}, control: {with: {trans: 1}}, expect: {raises: ValueError}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {b: {float32: [[4, 1], [8, .nan]]}}, expect: {close: {any: [[1, .nan], [2, .nan]]}}}
  square-from-the-right:
    says: With left off, a square b is solved from the right too.
    cite: {torch: [summary, args.left]}
    cases:
      two-rows:
        with: {b: {float32: [[4, 10], [2, 13]]}, left: false}
        expect: {close: {any: [[2, 2], [1, 3]]}}

probes:
  zero-on-the-diagonal: {with: {a: {float32: [[2, 1], [0, 0]]}}}

recipes:
  torch to paddle:
    constant-right-side:
      says: If b needs no gradient, the gradient of the matrix is wrong.
      from:
        - torch.linalg.solve_triangular(a, b.detach(), upper=upper, unitriangular=unit)
        - torch.triangular_solve(b.detach(), a, upper=upper, transpose=transpose, unitriangular=unit)[0]
      plain: paddle.linalg.triangular_solve(a, b.detach(), upper=upper, transpose=transpose, unitriangular=unit)
      when: as_shown()
      write: paddle.linalg.triangular_solve(a, b.detach() + 0 * a[..., :1], upper=upper, transpose=transpose, unitriangular=unit)
      holds: not unit
      cases:
        upper:
      covers: ["solves:gradient", "transposed:gradient"]
