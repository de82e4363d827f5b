format: 2
op: tensorinv
summary: The inverse of a tensor whose first axes act as rows, and the rest as columns.
traits: [differentiable]

calls:
  numpy: numpy.linalg.tensorinv(x, ind=rows)
  torch: torch.linalg.tensorinv(x, ind=rows)

args:
  x: {float32: [[[0, 2], [4, 2]]]}

claims:
  inverts:
    says: The first axes, by default two, are the rows of a matrix, and in its inverse they come last.
    cite: {numpy: [summary, returns], torch: summary}
    formula: matrices.inverse(x.reshape(-1, int(sqrt(x.size)))).reshape(x.shape[rows:] + x.shape[:rows])
    inputs:
      m: size(1, 5)
      n: size(1, 7)
      rows: [1, 2]
      x: matrices.conditioned(floats(-4, 4, finite=True)[m * n, m * n]).reshape((m, n, m * n) if rows == 2 else (m * n, n, m))
    defaults: {rows: 2}
    dtypes: [float32, float64, complex64]
    cases:
      two-rows: {expect: {close: {any: [[[-0.25, 0.25]], [[0.5, 0]]]}}}
  needs-an-inverse:
    says: A tensor that is singular, or has more columns than rows, is refused.
    cite: {numpy: raises.LinAlgError, torch: raises.RuntimeError}
    expect: {forbidden: true}
    cases:
      singular: {with: {x: {float32: [[[1, 2], [2, 4]]]}}}
      uneven: {with: {rows: 1}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[[.nan]]]}}, expect: {close: {any: [[[.nan]]]}}}
  result-shapes:
    says: The axes from ind on come first in the result, and the others follow.
    cite: {torch: summary}
    cases:
      one-row-axis:
        with: {x: {float32: [[[0, 2]], [[4, 2]]]}, rows: 1}
        expect: {close: {any: [[[-0.25, 0.25], [0.5, 0]]]}}
      rank-4:
        with: {x: {float32: [[[[0], [2]], [[4], [2]]]]}}
        expect: {close: {any: [[[[-0.25, 0.25]]], [[[0.5, 0]]]]}}
      empty: {with: {x: {float32: {shape: [0, 0]}}, rows: 1}, expect: {shape: [0, 0]}}
