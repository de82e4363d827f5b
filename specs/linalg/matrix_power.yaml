format: 1
op: matrix_power
summary: A square matrix multiplied by itself a whole number of times.

calls:
  numpy: numpy.linalg.matrix_power(x, n)
  torch: torch.linalg.matrix_power(x, n)
  paddle: paddle.linalg.matrix_power(x, n)
  mindspore: mindspore.ops.matrix_power(x, n)

args:
  # A batch of one, because MindSpore takes only three axes.
  x: {float32: [[[1, 1], [0, 2]]]}
  n: 5

claims:
  repeated-product:
    says: A positive n gives the product of n copies of each matrix.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      fifth: {expect: {equals: {any: [[[1, 31], [0, 32]]]}}}
      first: {with: {n: 1}, expect: {equals: {any: [[[1, 1], [0, 2]]]}}}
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

probes:
  integers-with-negative-n: {with: {n: -1}, cast: {x: int64}}
