format: 2
op: det
summary: The determinant of each square matrix.
traits: [differentiable]

calls:
  numpy: numpy.linalg.det(x)
  torch: torch.linalg.det(x)
  paddle: paddle.linalg.det(x)
  mindspore: mindspore.ops.det(x)
also:
  torch: ["x.det()", "torch.det(x)"]
  mindspore: ["x.det()"]

args:
  x: {float32: [[1, 4], [2, 2]]}

claims:
  determinant:
    says: Each square matrix in the last two axes gives its determinant.
    cite: {numpy: returns, torch: summary, paddle: summary, mindspore: [summary, returns]}
    formula: matrices.determinant
    inputs:
      n: size(0, 33)  # a larger determinant overflows float32
      x: numbers[..., n, n]
    dtypes: [float32, float64, complex, int64]
    cases:
      needs-a-row-swap: {expect: {close: {any: -6}}}
      float64-tenth: {with: {x: {float64: [[0.1, 0], [5, 1]]}}, expect: {close: {any: 0.1}}}
      singular: {with: {x: {float32: [[1, 2], [2, 4]]}}, expect: {close: {any: 0}}}
  batches:
    says: Leading axes are batch axes, and are the shape of the result.
    cite: {numpy: [args.a, returns], torch: summary, paddle: args.x, mindspore: returns}
    cases:
      two-by-one:
        with: {x: {float32: [[[[2, 0], [0, 3]]], [[[0, 1], [1, 0]]]]}}
        expect: {close: {any: [[6], [-1]]}}
  complex:
    says: Complex matrices are supported.
    cite: {torch: summary, mindspore: args.input}
    expect: {close: {any: -1+2j}}
    cases:
      listed: {with: {x: {complex64: [[0+1j, 1], [0, 2+1j]]}}, cast: {x: [complex64, complex128]}}
  square-only:
    says: The last two axes must exist and have one length.
    cite: {numpy: args.a, torch: args.A, paddle: args.x, mindspore: args.input}
    expect: {forbidden: true}
    cases:
      wide: {with: {x: &wide {float32: [[1, 2, 3], [4, 5, 6]]}}}
      1-d: {with: {x: {float32: [1, 2]}}}
  error-classes:
    says: A matrix that is not square raises ValueError, and an integer one TypeError.
    cite: {mindspore: [raises.ValueError, raises.TypeError]}
    cases:
      wide: {with: {x: *wide}, expect: {raises: ValueError}}
      int32: {cast: {x: int32}, expect: {raises: TypeError}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[1, 2], [3, .nan]]}}, expect: {close: {any: .nan}}}

probes:
  zero-by-zero: {with: {x: {float32: {shape: [0, 0]}}}}
