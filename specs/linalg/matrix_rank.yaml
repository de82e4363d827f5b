format: 2
op: matrix_rank
summary: How many singular values of a matrix exceed a tolerance.
traits: []

calls:
  numpy: numpy.linalg.matrix_rank(x, tol=tol, rtol=rtol, hermitian=hermitian)
  torch: torch.linalg.matrix_rank(x, tol=tol, atol=atol, rtol=rtol, hermitian=hermitian)
  paddle: paddle.linalg.matrix_rank(x, tol=tol, atol=atol, rtol=rtol, hermitian=hermitian)

args:
  x: {float32: [[8, 0], [0, -2]]}

claims:
  counts-singular-values:
    says: A singular value counts if it exceeds rtol times the largest. By default rtol is the dtype's epsilon times the longer side.
    cite: {numpy: [summary, args.tol], torch: summary, paddle: [args.tol, notes]}
    formula: matrices.rank(x, None, rtol, DTYPE)
    inputs:
      m: size(3, 33)
      n: size(3, 33)
      k: size(1, 9)
      x: rint(floats(-3, 3, finite=True)[..., m, k]) @ rint(floats(-3, 3, finite=True)[..., k, n])
      rtol: [0.3183]
    defaults: {rtol: null}
    dtypes: [float32, float64]
    cases:
      full: {expect: {equals: {any: 2}}}
      half: {with: {rtol: 0.5}, expect: {equals: {any: 1}}}
      lost-in-float32: {with: {x: {float32: [[1, 0], [0, 1e-8]]}}, expect: {equals: {any: 1}}}
      kept-in-float64: {with: {x: {float64: [[1, 0], [0, 1e-8]]}}, expect: {equals: {any: 2}}}
  tol:
    says: Only singular values above tol count.
    cite: {numpy: [summary, args.tol], torch: [summary, args.tol], paddle: [notes, args.tol]}
    cases:
      equal: {with: {tol: 2.0}, expect: {equals: {any: 1}}}
      below: {with: {tol: 0.5}, expect: {equals: {any: 2}}}
  atol:
    says: The greater tolerance decides, and atol alone turns the relative one off.
    cite: {torch: [summary, args.atol], paddle: [notes, args.atol]}
    cases:
      greater: {with: {atol: 3.0, rtol: 0.125}, expect: {equals: {any: 1}}}
      alone: {with: {x: {float32: [[1, 0], [0, 1e-8]]}, atol: 1e-10}, expect: {equals: {any: 2}}}
  hermitian:
    says: With hermitian, eigenvalues count by their magnitude.
    cite: {numpy: args.hermitian, torch: [summary, args.hermitian], paddle: [notes, args.hermitian]}
    cases:
      negative: {with: {hermitian: true}, expect: {equals: {any: 2}}}
  hermitian-reads-the-lower-half:
    says: With hermitian, only the lower triangle is read.
    cite: {torch: summary, paddle: args.hermitian}
    cases:
      asymmetric: {with: {x: {float32: [[1, 9], [0, 0]]}, hermitian: true}, expect: {equals: {any: 1}}}
      zero-below: {with: {x: {float32: [[0, 9], [0, 0]]}, hermitian: true}, expect: {equals: {any: 0}}}
  keeps-double-digits:
    says: In float64 the default tolerance tells apart rows that float32 would not.
    cite: {numpy: [summary, args.tol], torch: summary}
    cases:
      nearly-singular: {with: {x: {float64: [[1, 1], [1, 1.000000001]]}}, expect: {equals: {any: 2}}}
