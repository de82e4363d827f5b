format: 2
op: lstsq
summary: The least-squares solution of a system of linear equations.
traits: [differentiable]

calls:
  numpy: numpy.linalg.lstsq(a, b, rcond=rcond)[0]
  torch: torch.linalg.lstsq(a, b, rcond=rcond, driver=driver)[0]
  paddle: paddle.linalg.lstsq(a, b, rcond=rcond, driver=driver)[0]
  mindspore: mindspore.ops.lstsq(a, b)
also:
  paddle: ["a.lstsq(b, rcond=rcond, driver=driver)[0]"]

args:
  a: {float32: [[1, 0], [0, 1], [1, 1]]}
  b: {float32: [[1], [2], [6]]}  # the solution misses each by 1

claims:
  least-squares:
    says: The solution leaves the smallest squared error and, of several that do, is the shortest.
    cite: {numpy: summary, torch: [summary, notes], paddle: summary, mindspore: summary}
    formula: matrices.pseudo_inverse(a) @ b
    inputs:
      m: size(1, 33)
      n: size(1, 33)
      k: size(1, 33)
      a: matrices.conditioned(floats(-4, 4, finite=True)[m, n])
      b: floats(-4, 4, finite=True)[m, k]
      driver: [gels, gelsd, gelss]
    defaults: {driver: gelsy}
    dtypes: [float32, float64, complex64]
    excludes: {paddle: "a.shape[0] < a.shape[1]"}  # its docs do not choose among exact solutions
    cases:
      tall: {expect: {close: {any: [[2], [3]]}}}
      wide: {with: {a: {float64: [[3, 4]]}, b: {float64: [[5]]}}, expect: {close: {any: [[0.6], [0.8]]}}}
  batches:
    says: Leading axes are batch axes.
    cite: {torch: [args.A, args.B], paddle: [args.x, args.y]}
    computed: true
    cases:
      two: {with: {a: {float32: [[[1], [1]], [[3], [4]]]}, b: {float32: [[[1], [3]], [[5], [5]]]}}}
  rcond-drops-directions:
    says: A singular value below rcond times the largest counts as zero.
    cite: {numpy: args.rcond, torch: [summary, args.rcond], paddle: args.rcond}
    cases:
      eighth: {with: {a: {float32: [[8, 0], [0, 1]]}, b: {float32: [[8], [8]]}, rcond: 0.25}, expect: {close: {any: [[1], [0]]}}}
      default: {with: {a: {float32: [[8, 0], [0, 1]]}, b: {float32: [[8], [8]]}}, expect: {close: {any: [[1], [8]]}}}
  residuals:
    says: For a tall matrix of full rank, the second output holds the squared errors and the third the rank.
    cite: {numpy: returns, torch: summary, paddle: returns}
    calls: &all
      numpy: numpy.linalg.lstsq(a, b)
      torch: torch.linalg.lstsq(a, b, driver=driver)
      paddle: paddle.linalg.lstsq(a, b, driver=driver)
      mindspore: null
    expect: {outputs: [{}, {close: {any: [3.0]}}, {equals: {any: 2}}, {}]}
    cases:
      default-driver:
  singular-values:
    says: A driver that finds the singular values returns them last, beside the squared errors.
    cite: {torch: summary, paddle: returns}
    calls: *all
    cases:
      gelss: {with: {driver: gelss}, expect: {outputs: [{}, {close: {any: [3.0]}}, {}, {close: {any: [1.7320508075688772, 1]}}]}}
  rows-match:
    says: A b with another number of rows raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      two: {with: {b: {float32: [[1], [2]]}}, expect: {raises: ValueError}}
  dtypes-match:
    says: Two dtypes raise TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      float64-b: {cast: {b: float64}, expect: {raises: TypeError}}
  keeps-dtype: {takes: [float16, float32, float64], cite: {mindspore: [args.input, args.A, returns]}, expect: {dtype: a}}
  floats-only:
    says: Integer tensors, or a list, raise TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      int32: {cast: {a: int32, b: int32}}
      list: {with: {b: [[1.0], [2.0], [6.0]]}}
  one-system-only:
    says: An a or a b with three axes raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      a: {with: {a: {float32: {shape: [3, 2, 1], start: 1}}}}
      b: {with: {b: {float32: {shape: [3, 1, 1], start: 1}}}}
  batch-shapes:
    says: Leading axes are batch axes, however many there are and even if one is empty.
    cite: {torch: [summary, args.A]}
    cases:
      rank-4:
        with: {a: {float32: [[[[1], [1]]]]}, b: {float32: [[[[2], [6]]]]}}
        expect: {close: {any: [[[[4]]]]}}
      empty:
        with: {a: {float32: {shape: [0, 3, 2]}}, b: {float32: {shape: [0, 3, 1]}}}
        expect: {shape: [0, 2, 1]}

recipes:
  torch to paddle:
    no-gradient:
      says: No gradient flows through the solution.
      from: torch.linalg.lstsq
      write: paddle.linalg.pinv(a, rcond=rcond) @ b
    int32-rank:
      says: The rank is int32, not int64.
      from: torch.linalg.lstsq(a, b, driver=driver)[2]
      plain: paddle.linalg.lstsq(a, b, driver=driver)[2]
      when: as_shown()
      write: paddle.linalg.lstsq(a, b, driver=driver)[2].astype('int64')
      covers: singular-values
  torch to mindspore:
    solution-only:
      says: It returns only the solution, so [0] picks its first row.
      from: torch.linalg.lstsq
      plain: mindspore.ops.lstsq(a, b)[0]
      write: mindspore.ops.lstsq(a, b)
      holds: ndim(a) == 2 and not passed(rcond)
      gradient: false
