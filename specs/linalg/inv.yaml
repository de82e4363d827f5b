format: 2
op: inv
summary: The inverse of each square matrix.
traits: [differentiable]

calls:
  numpy: numpy.linalg.inv(x)
  torch: torch.linalg.inv(x)
  paddle: paddle.linalg.inv(x)
  mindspore: mindspore.ops.inverse(x)
also:
  torch: ["torch.inverse(x)", "x.inverse()"]
  paddle: ["x.inverse()"]
  mindspore: ["x.inverse()"]

args:
  x: {float32: [[0, 2], [4, 2]]}

claims:
  inverse:
    says: The result times x is the identity, for each matrix in the last two axes.
    cite: {numpy: [summary, args.a], torch: summary, paddle: summary, mindspore: [summary, notes]}
    formula: matrices.inverse
    inputs:
      n: size(0, 70)
      x: matrices.invertible(numbers[..., n, n], DTYPE)
    dtypes: [float32, float64, complex, int64]
    excludes: {mindspore: '"complex" in DTYPE'}
    cases:
      needs-a-row-swap: {expect: {close: {any: [[-0.25, 0.25], [0.5, 0]]}}}
      float64:
        with: {x: {float64: [[3, 1], [2, 4]]}}
        expect: {close: {any: [[0.4, -0.1], [-0.2, 0.3]]}}
      small-but-regular:
        with: {x: {float32: [[1e-25, 0], [0, 1e-25]]}}
        expect: {close: {any: [[1e25, 0], [0, 1e25]]}}
  batches:
    says: Leading axes are batch axes.
    cite: {numpy: [args.a, returns], torch: summary, paddle: args.x, mindspore: notes}
    cases:
      two:
        with: {x: {float32: [[[2, 0], [0, 4]], [[1, 1], [0, 1]]]}}
        expect: {close: {any: [[[0.5, 0], [0, 0.25]], [[1, -1], [0, 1]]]}}
  complex:
    says: Complex matrices are supported.
    cite: {torch: summary, paddle: args.x}
    expect: {close: {any: [[0-1j, 0+0.5j], [0, 0.5]]}}
    cases:
      listed: {with: {x: {complex64: [[0+1j, 1], [0, 2]]}}, cast: {x: [complex64, complex128]}}
  must-be-invertible:
    says: A singular matrix is refused, also within a batch.
    cite: {numpy: notes, torch: raises.RuntimeError, mindspore: notes}
    expect: {forbidden: true}
    cases:
      second-of-two: {with: {x: {float32: [[[1, 0], [0, 1]], [[0, 0], [0, 0]]]}}}
  singular-raises-runtime-error:
    says: A singular matrix raises RuntimeError.
    cite: {torch: raises.RuntimeError}
    cases:
      dependent-rows: {with: {x: &singular {float32: [[1, 2], [2, 4]]}}, expect: {raises: RuntimeError}}
  raises-linalg-error:
    says: A matrix that is singular or not square raises numpy's LinAlgError.
    cite: {numpy: raises.LinAlgError}
    expect: {raises: LinAlgError}
    cases:
      dependent-rows: {with: {x: *singular}}
      wide: {with: {x: &wide {float32: [[1, 2, 3], [4, 5, 6]]}}}
  square-only:
    says: The last two axes must have one length.
    cite: {numpy: args.a, torch: args.A, paddle: args.x, mindspore: notes}
    cases:
      wide: {with: {x: *wide}, expect: {forbidden: true}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[.nan]]}}, expect: {close: {any: [[.nan]]}}}

probes:
  integer-input: {cast: {x: int64}}

recipes:
  torch to mindspore:
    elementwise:
      says: The op named inv takes the reciprocal of each element.
      # Its own argument keeps out generated matrices, whose rounding a near-singular one magnifies.
      from: torch.linalg.inv(matrix)
      plain: mindspore.ops.inv(matrix)
      write: mindspore.ops.inverse(matrix)
      holds: shape(matrix)[-1] > 1
      cases:
        square: {with: {matrix: {float32: [[1, 2], [4, 4]]}}}
        batch: {with: {matrix: {float32: [[[0, 2], [4, 2]], [[3, 1], [-1, 5]]]}}}
