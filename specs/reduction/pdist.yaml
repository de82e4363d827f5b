format: 2
op: pdist
summary: The distance between each two rows of a matrix.
traits: [differentiable]

calls:
  torch: torch.nn.functional.pdist(x, p=p)
  paddle: paddle.pdist(x, p=p)
  mindspore: mindspore.ops.pdist(x, p=p)

args:
  x: {float32: [[0, 0], [3, 0], [3, 4]]}

claims:
  every-pair:
    says: Each row and each later one give the p-norm of their difference, by default the Euclidean one.
    cite: {torch: [summary, signature], paddle: [summary, returns], mindspore: summary}
    formula: distances.within
    inputs:
      m: size(2, 33)
      k: size(1, 70)
      x: floats(finite=True)[m, k]
      p: [1.0, 3.0, .inf, 0.0, 0.5]
    defaults: {p: 2.0}
    dtypes: [float32, float64]
    excludes: {mindspore: p == 0 or p == inf}
    cases:
      euclidean: {expect: {close: {any: [3, 5, 4]}}}
      one: {with: {p: 1.0}, expect: {close: {any: [3, 7, 4]}}}
  keeps-dtype: {takes: [float16, float32, float64], cite: {mindspore: [args.input, returns]}, expect: {dtype: x}}
  bad-values:
    says: A negative p, or a vector, raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      negative-p: {with: {p: -1.0}}
      vector: {with: {x: {float32: [3, 4]}}}
  bad-types:
    says: An integer p, or an integer tensor, raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      int-p: {with: {p: 2}}
      int32: {cast: {x: int32}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[.nan, 0], [3, 0], [3, 4]]}}, expect: {close: {any: [.nan, .nan, 4]}}}
  result-shapes:
    says: There is one distance for each pair of rows.
    cite: {torch: summary}
    cases:
      no-rows: {with: {x: {float32: {shape: [0, 2]}}}, expect: {shape: [0]}}
