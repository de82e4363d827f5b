format: 2
op: tensorsolve
summary: Solve a system of linear equations whose unknowns and right side are tensors.
traits: [differentiable]

calls:
  numpy: numpy.linalg.tensorsolve(a, b, axes=axes)
  torch: torch.linalg.tensorsolve(a, b, dims=axes)

args:
  a: {float32: [[[0, 2]], [[4, 2]]]}
  b: {float32: [4, 8]}

claims:
  solves:
    says: The last axes of a, summed against the result, give b.
    cite: {numpy: [summary, returns], torch: summary}
    formula: matrices.solution(a.reshape(b.size, b.size), b.reshape(-1, 1)).reshape(a.shape[b.ndim:])
    inputs:
      m: size(1, 5)
      n: size(1, 7)
      b: one_of(floats(finite=True)[m, n], floats(finite=True)[m * n])
      a: matrices.conditioned(floats(-4, 4, finite=True)[m * n, m * n]).reshape(b.shape + (n, m))
    dtypes: [float32, float64, complex64]
    cases:
      vector: {expect: {close: {any: [[1, 2]]}}}
  moves-axes:
    says: The named axes of a go to the end first.
    cite: {numpy: args.axes, torch: args.dims}
    cases:
      first: {with: {a: {float32: [[0, 2], [4, 2]]}, axes: {tuple: [0]}}, expect: {close: {any: [3, 1]}}}
  needs-an-inverse:
    says: An a that is singular, or has more unknowns than equations, is refused.
    cite: {numpy: raises.LinAlgError, torch: raises.RuntimeError}
    expect: {forbidden: true}
    cases:
      singular: {with: {a: {float32: [[[1, 2]], [[2, 4]]]}}}
      uneven: {with: {a: {float32: [[[0, 2, 1]], [[4, 2, 1]]]}}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {a: {float32: [[2]]}, b: {float32: [.nan]}}, expect: {close: {any: [.nan]}}}
  result-shapes:
    says: The result has the axes of a that follow those of b.
    cite: {torch: summary}
    cases:
      empty: {with: {a: {float32: {shape: [0, 0]}}, b: {float32: {shape: [0]}}}, expect: {shape: [0]}}
