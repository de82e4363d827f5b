format: 2
op: matrix_power
summary: A square matrix multiplied by itself a whole number of times.
traits: [differentiable]

calls:
  numpy: numpy.linalg.matrix_power(x, n)
  torch: torch.linalg.matrix_power(x, n)
  paddle: paddle.linalg.matrix_power(x, n)
  mindspore: mindspore.ops.matrix_power(x, n)
also:
  torch: ["x.matrix_power(n)", "torch.matrix_power(x, n)"]
  paddle: ["x.matrix_power(n)"]

args:
  # A batch of one, because MindSpore takes only three axes.
  x: {float32: [[[1, 1], [0, 2]]]}
  n: 5

claims:
  repeated-product:
    says: The result is the product of n copies of each matrix, or of its inverse if n is negative.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: matrices.power
    inputs:
      m: size(0, 40)
      n: [3, -2, 0, 1, 2, 4, 7, -1, -3]
      batch: one_of((1,), any_shape)
      x: matrices.invertible(numbers[*batch, m, m], DTYPE) if n < 0 else numbers[*batch, m, m]
    dtypes: [floats, complex, int32, int64]
    excludes: {torch: '"int" in DTYPE', mindspore: x.ndim != 3}
    cases:
      fifth: {expect: {equals: {any: [[[1, 31], [0, 32]]]}}}
      first: {with: {n: 1}, expect: {equals: {any: [[[1, 1], [0, 2]]]}}}
      zeroth: {with: {n: 0}, expect: {equals: {any: [[[1, 0], [0, 1]]]}}}
      minus-first: {with: {n: -1}, expect: {close: {any: [[[1, -0.5], [0, 0.5]]]}}}
  zero-gives-identity:
    says: n of zero gives identity matrices in the shape of x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      singular:
        with: {x: &singular {float32: [[[1, 2], [2, 4]]]}, n: 0}
        expect: {equals: {any: [[[1, 0], [0, 1]]]}}
  negative-inverts:
    says: A negative n gives that power of the inverse.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      minus-two: {with: {n: -2}, expect: {close: {any: [[[1, -0.75], [0, 0.25]]]}}}
  single-matrix:
    says: x may be one float64 matrix with no batch axis.
    cite: {numpy: args.a, torch: [summary, args.A], paddle: args.x}
    cases:
      tenth:
        with: {x: {float64: [[1, 0.1], [0, 1]]}, n: 2}
        expect: {equals: {any: [[1, 0.2], [0, 1]]}}
  integers-stay-integers:
    says: An integer matrix keeps its dtype under a positive power.
    cite: {numpy: returns}
    cases:
      beyond-float64:
        with: {x: {int64: [[[3]]]}, n: 35}
        expect: {equals: {int64: [[[50031545098999707]]]}}
  singular-has-no-negative-power:
    says: A singular matrix with a negative n is refused.
    cite: {numpy: raises.LinAlgError, torch: raises.RuntimeError, mindspore: raises.ValueError}
    cases:
      dependent-rows: {with: {x: *singular, n: -1}, expect: {forbidden: true}}
  square-only:
    says: The last two axes must have one length.
    cite: {numpy: raises.LinAlgError, torch: args.A, paddle: args.x, mindspore: raises.ValueError}
    cases:
      wide: {with: {x: {float32: [[[1, 2, 3], [4, 5, 6]]]}, n: 1}, expect: {forbidden: true}}
  error-classes:
    says: A rank other than three raises ValueError, and float64 or a float n raises TypeError.
    cite: {mindspore: [raises.ValueError, raises.TypeError]}
    cases:
      2-d: {with: {x: {float32: [[1, 1], [0, 2]]}}, expect: {raises: ValueError}}
      float64: {cast: {x: float64}, expect: {raises: TypeError}}
      float-n: {with: {n: 2.0}, expect: {raises: TypeError}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one:
        with: {x: {float32: [[[1, 2], [3, .nan]]]}, n: 2}
        expect: {close: {any: [[[7, .nan], [.nan, .nan]]]}}

probes:
  integers-with-negative-n: {with: {n: -1}, cast: {x: int64}}
