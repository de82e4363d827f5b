format: 2
op: solve
summary: Solve a square system of linear equations.
traits: [differentiable]

calls:
  numpy: numpy.linalg.solve(a, b)
  torch: torch.linalg.solve(a, b, left=left)
  paddle: paddle.linalg.solve(a, b, left=left)
  mindspore: mindspore.ops.matrix_solve(a, b, adjoint=adjoint)
also:
  paddle: ["a.solve(b, left=left)"]

args:
  a: {float32: [[0, 2], [4, 2]]}
  b: {float32: [[4, 8], [8, 20]]}

claims:
  solves:
    says: a times the result is b, for each system of a batch.
    cite: {numpy: [summary, returns], torch: summary, paddle: summary, mindspore: summary}
    formula: matrices.solution(a, b)
    inputs:
      n: size(0, 70)
      a: matrices.invertible(numbers[..., n, n], DTYPE)
      b: numbers[..., n, k]
    dtypes: [float32, float64, complex, int64]
    broadcast: true
    excludes:
      torch: (a.shape[:-2] != b.shape[:-2] and b.ndim > 2) or b.shape == a.shape[:-1]
      paddle: &other-batches a.shape[:-2] != b.shape[:-2]
      mindspore: *other-batches
    cases:
      needs-a-row-swap: {expect: {close: {any: [[1, 3], [2, 4]]}}}
      float64:
        with: {a: {float64: [[3, 1], [2, 4]]}, b: {float64: [[1], [0]]}}
        expect: {close: {any: [[0.4], [-0.2]]}}
  vector-b:
    says: A vector b gives a vector.
    cite: {numpy: returns, torch: summary, paddle: summary}
    formula: matrices.solution(a, b[:, None])[..., 0]
    inputs:
      n: size(0, 40)
      batch: one_of((), any_shape)
      a: matrices.invertible(floats[*batch, n, n], DTYPE)
      b: floats[n]
    dtypes: [float32, float64]
    excludes: {paddle: a.ndim > 2, mindspore: b.ndim < 2}
    cases:
      1-d: {with: {b: {float32: [4, 8]}}, expect: {close: {any: [1, 2]}}}
  batches:
    says: Leading axes of a and b are batch axes.
    cite: {numpy: returns, torch: summary, paddle: [args.x, args.y], mindspore: summary}
    cases:
      two:
        with: {a: &batch {float32: [[[2, 0], [0, 4]], [[1, 1], [0, 1]]]}, b: {float32: [[[4], [8]], [[3], [1]]]}}
        expect: {close: {any: [[[2], [2]], [[2], [1]]]}}
  b-of-one-rank-less-is-a-matrix:
    says: A 2-d b is one matrix, shared by a batch of systems.
    cite: {numpy: notes}
    cases:
      ambiguous:
        with: {a: *batch}
        expect: {close: {any: [[[2, 4], [2, 5]], [[-4, -12], [8, 20]]]}}
  b-of-one-rank-less-is-vectors:
    says: A b with the shape of a, less its last axis, is a batch of vectors.
    cite: {torch: summary}
    cases:
      ambiguous:
        with: {a: *batch}
        expect: {close: {any: [[2, 2], [-12, 20]]}}
  from-the-right:
    says: With left false, the result times a is b. With left true, a times the result is.
    cite: {torch: args.left, paddle: args.left}
    # Not b times the inverse: that gives an infinite b a result, which depends on the order of the steps.
    formula: >-
      matrices.solution(a, b) if left
      else matrices.solution(a.swapaxes(-1, -2), b.swapaxes(-1, -2)).swapaxes(-1, -2)
    inputs:
      n: size(0, 40)
      left: [false, true]
      a: matrices.invertible(floats[..., n, n], DTYPE)
      b: floats[..., n, k] if left else floats[..., k, n]
    dtypes: [float32, float64, complex]
    cases:
      square: {with: {left: false}, expect: {close: {any: [[3, 1], [8, 2]]}}}
      left: {with: {left: true}, expect: {close: {any: [[1, 3], [2, 4]]}}}
  adjoint:
    says: With adjoint, the system of the conjugate transpose of a is solved.
    cite: {mindspore: args.adjoint}
    formula: matrices.solution(matrices.adjoint(a) if adjoint else a, b)
    inputs:
      n: size(0, 40)
      a: matrices.invertible(floats[..., n, n], DTYPE)
      b: floats[..., n, k]
      adjoint: [true, false]
    dtypes: [float32, float64, complex]
    cases:
      real: {with: {adjoint: true}, expect: {close: {any: [[3, 8], [1, 2]]}}}
      off: {with: {adjoint: false}, expect: {close: {any: [[1, 3], [2, 4]]}}}
  must-be-invertible:
    says: An a that is singular or not square is refused.
    cite: {numpy: raises.LinAlgError, torch: [args.A, raises.RuntimeError]}
    expect: {forbidden: true}
    cases:
      dependent-rows: {with: {a: {float32: [[1, 2], [2, 4]]}}}
      wide: {with: {a: {float32: [[1, 2, 3], [4, 5, 6]]}}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one:
        with: {a: {float32: [[1, 2], [4, 2]]}, b: {float32: [[5, .nan], [8, 1]]}}
        expect: {close: {any: [[1, .nan], [2, .nan]]}}

probes:
  mixed-dtypes: {cast: {b: float64}}
