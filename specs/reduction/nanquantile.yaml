format: 2
op: nanquantile
summary: A quantile of the elements that are not NaN.
traits: [reduction, differentiable]

calls:
  numpy: numpy.nanquantile(x, q, axis=axis, keepdims=keepdim, method=method, weights=weights, overwrite_input=overwrite)
  torch: torch.nanquantile(x, q, dim=axis, keepdim=keepdim, interpolation=method)
  paddle: paddle.nanquantile(x, q, axis=axis, keepdim=keepdim, interpolation=method)
  mindspore: mindspore.ops.nanquantile(x, q, axis=axis, keepdims=keepdim)
also:
  torch: ["x.nanquantile(q, dim=axis, keepdim=keepdim, interpolation=method)"]
  paddle: ["x.nanquantile(q, axis=axis, keepdim=keepdim, interpolation=method)"]

args:
  x: {float32: [[40, .nan, 10], [30, 20, .nan]]}
  q: 0.25  # three quarters of the way from 10 to 20

shares: [overwriting-keeps-the-result, axis-in-range]
claims:
  skips-nan:
    says: NaN is left out, and the quantile lies on the line between its two neighbours in sorted order.
    cite: {numpy: [summary, notes], torch: summary, paddle: summary, mindspore: summary}
    formula: along(reductions.nan_quantile, x, axis, keepdim, q)
    inputs:
      x: reductions.with_nans(floats, bools, DTYPE)
      q: [0.3, 0.5, 1.0]
      axis: any_axis(x)
      keepdim: [true]
    defaults: {axis: null, keepdim: false}
    dtypes: [float32, float64]
    cases:
      everything: {expect: {close: {any: 17.5}}}
      rows-kept: {with: {axis: 1, keepdim: true}, expect: {close: {any: [[17.5], [22.5]]}}}
  other-methods:
    says: The quantile can instead be the lower, higher or nearer neighbour, or halfway between them.
    cite: {numpy: args.method, torch: args.interpolation, paddle: args.interpolation}
    cases:
      lower: {with: {method: lower}, expect: {equals: {any: 10}}}
      higher: {with: {method: higher}, expect: {equals: {any: 20}}}
      nearest: {with: {method: nearest}, expect: {equals: {any: 20}}}
      midpoint: {with: {method: midpoint}, expect: {equals: {any: 15}}}
  only-nan:
    says: A slice of nothing but NaN gives NaN.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      one-row: {with: {x: {float32: [[.nan, .nan], [0, 4]]}, axis: 1}, expect: {close: {any: [.nan, 1]}}}
  weights:
    says: Each element counts by its weight.
    cite: {numpy: args.weights}
    cases:
      heavy-largest: {with: {weights: {float32: [[30, 1, 1], [1, 1, 1]]}, method: inverted_cdf}, expect: {equals: {any: 40}}}
  q-is-a-share:
    says: q must lie between 0 and 1.
    cite: {numpy: args.q, torch: args.q, paddle: args.q, mindspore: raises.ValueError}
    cases:
      percent: {with: {q: 25.0}, expect: {forbidden: true}}
  q-is-a-float:
    says: A list of shares raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      list: {with: {q: [0.25]}, expect: {raises: TypeError}}
  result-shapes:
    says: The first axis of the result is as long as q.
    cite: {torch: [summary, {api: torch.quantile, part: summary}]}
    cases:
      no-quantiles: {with: {q: {float32: {shape: [0]}}}, expect: {shape: [0]}}
