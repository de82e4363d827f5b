format: 2
op: corrcoef
summary: The correlation matrix of variables held in rows.
traits: [differentiable]

calls:
  numpy: numpy.corrcoef(x, y=y, rowvar=rowvar, dtype=dtype)
  torch: torch.corrcoef(x)
  paddle: paddle.linalg.corrcoef(x, rowvar=rowvar)
  mindspore: mindspore.numpy.corrcoef(x, y=y, rowvar=rowvar, dtype=dtype)
also:
  torch: ["x.corrcoef()"]
  paddle: ["x.corrcoef(rowvar=rowvar)"]

args:
  x: {float32: [[1, 2, 3], [2, 6, 4]]}

claims:
  pearson:
    says: Each covariance is divided by the two standard deviations. Rows are variables unless rowvar is off.
    cite: {numpy: summary, torch: [summary, notes], paddle: summary, mindspore: summary}
    formula: reductions.correlation(x if rowvar else x.T)
    inputs:
      m: size(2, 33)
      n: size(3)
      rowvar: [false]
      x: floats(finite=True)[m, n] if rowvar else floats(finite=True)[n, m]
    defaults: {rowvar: true}
    dtypes: [float32, float64]
    cases:
      two-variables: {expect: &half {close: {any: [[1, 0.5], [0.5, 1]]}}}
  more-variables:
    says: y adds variables to those of x.
    cite: {numpy: args.y, mindspore: args.y}
    cases:
      vectors: {with: {x: {float32: [1, 2, 3]}, y: {float32: [2, 6, 4]}}, expect: *half}
  result-dtype:
    says: dtype sets the dtype of the result.
    cite: {numpy: args.dtype, mindspore: args.dtype}
    cases:
      float16: {with: {dtype: {dtype: float16}}, expect: {close: {float16: [[1, 0.5], [0.5, 1]]}}}
  at-most-2-d:
    says: x may not have more than two axes.
    cite: {numpy: args.x, torch: args.input, paddle: args.x, mindspore: raises.ValueError}
    cases:
      3-d: {with: {x: {float32: {shape: [2, 2, 2], start: 1}}}, expect: {forbidden: true}}
  refuses-text:
    says: Text in place of x raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      word: {with: {x: rows}, expect: {raises: TypeError}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one:
        with: {x: {float32: [[1, 2, 3], [2, .nan, 4]]}}
        expect: {close: {any: [[1, .nan], [.nan, .nan]]}}
  result-shapes:
    says: The result has a row and a column for each variable.
    cite: {torch: summary}
    cases:
      no-variables: {with: {x: {float32: {shape: [0, 3]}}}, expect: {shape: [0, 0]}}

probes:
  constant-variable: {with: {x: {float32: [[1, 1, 1], [2, 6, 4]]}}}
