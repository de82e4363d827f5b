format: 2
op: quantile
summary: The value below which a given share of the elements lies.
traits: [reduction, differentiable]

calls:
  numpy: numpy.quantile(x, q, axis=axis, keepdims=keepdim, method=method, overwrite_input=overwrite, weights=weights)
  torch: torch.quantile(x, q, dim=axis, keepdim=keepdim, interpolation=method)
  paddle: paddle.quantile(x, q, axis=axis, keepdim=keepdim, interpolation=method)
  mindspore: mindspore.ops.quantile(x, q, axis=axis, keepdims=keepdim)
also:
  torch: ["x.quantile(q, dim=axis, keepdim=keepdim, interpolation=method)"]
  paddle: ["x.quantile(q, axis=axis, keepdim=keepdim, interpolation=method)"]

args:
  x: {float32: [[40, 10], [30, 20]]}
  q: 0.25  # three quarters of the way from 10 to 20

shares: [overwriting-keeps-the-result, axis-in-range]
claims:
  interpolates-linearly:
    says: By default the quantile lies on the line between its two neighbours in sorted order.
    cite:
      numpy: [notes, args.axis, args.keepdims]
      torch: [summary, notes, args.keepdim]
      paddle: [args.interpolation, args.axis, args.keepdim]
      mindspore: [summary, args.axis, returns]
    formula: along(reductions.quantile, x, axis, keepdim, q)
    inputs:
      x: numbers
      q: [0.3, 0.5, 0.0, 1.0]
      axis: one_of(-1, 0, x.ndim // 2, (0, -1)[:x.ndim], [0, -1][:x.ndim]) if x.ndim else any_axis(x)
      keepdim: [true, false]
    defaults: {axis: null, keepdim: false}
    excludes:
      # Several axes are a tuple to numpy and a list to Paddle.
      numpy: is_sequence(axis) and axis == list(axis)
      paddle: is_sequence(axis) and axis == tuple(axis)
      torch: is_sequence(axis)
      mindspore: is_sequence(axis)
    cases:
      everything: {expect: {close: {any: 17.5}}}
      keepdim: {with: {axis: 1, keepdim: true}, expect: {close: {any: [[17.5], [22.5]]}}}
      float64-tenth: {with: {x: {float64: [0, 1]}, q: 0.1}, expect: {close: {any: 0.1}}}
  several-quantiles:
    says: A vector of shares adds a leading axis with one entry for each.
    cite:
      numpy: [returns, notes, args.axis, args.keepdims]
      torch: [summary, notes, args.keepdim]
      paddle: [args.q, args.axis, args.keepdim, args.interpolation]
      mindspore: [returns, summary, args.axis]
    formula: reductions.quantiles
    inputs:
      x: floats
      q: floats(0, 1, finite=True)[3]
      axis: any_axis(x)
      keepdim: [true, false]
    defaults: {axis: null, keepdim: false}
    dtypes: [float32, float64]
    cases:
      ends-and-middle:
        with: {q: {float32: [0, 0.5, 1]}, axis: 1}
        expect: {close: {any: [[10, 20], [25, 25], [40, 30]]}}
      kept:
        with: {q: {float32: [0, 0.5]}, axis: 0, keepdim: true}
        expect: {close: {any: [[[30, 10]], [[35, 15]]]}}
  other-methods:
    says: The quantile can instead be the lower, higher or nearer neighbour, or halfway between them.
    cite:
      numpy: [notes, args.axis]
      torch: [summary, notes]
      paddle: [args.interpolation, args.axis]
    formula: along(reductions.quantile, x, axis, False, q, method)
    inputs:
      x: numbers
      q: [0.328125, 0.75]
      axis: any_axis(x)
      method: [nearest, lower, higher, midpoint]
    defaults: {axis: null}
    dtypes: [float32, float64, int64]
    excludes:
      # Its docs move on toward the next element even where the quantile falls on one.
      numpy: (method == "higher" or method == "midpoint") and q * (count(x, axis) - 1) % 1 == 0
    cases:
      lower: {with: {method: lower}, expect: {equals: {any: 10}}}
      higher: {with: {method: higher}, expect: {equals: {any: 20}}}
      nearest: {with: {method: nearest}, expect: {equals: {any: 20}}}
      midpoint: {with: {method: midpoint}, expect: {equals: {any: 15}}}
      higher-in-rows: {with: {method: higher, axis: 1}, expect: {equals: {any: [40, 30]}}}
  nearest-ties-to-even:
    says: Halfway between two elements, nearest takes the one at the even position.
    cite: {torch: summary}
    cases:
      between-1-and-2: {with: {q: 0.5, method: nearest}, expect: {equals: {any: 30}}}
  nearest-ties-down:
    says: Halfway between two elements, nearest takes the lower one.
    cite: {numpy: notes}
    cases:
      between-1-and-2: {with: {q: 0.5, method: nearest}, expect: {equals: {any: 20}}}
  q-is-a-share:
    says: q must lie between 0 and 1.
    cite: {numpy: args.q, torch: args.q, paddle: args.q, mindspore: args.q}
    expect: {forbidden: true}
    cases:
      percent: {with: {q: 25.0}}
      negative: {with: {q: -0.25}}
  narrow-dtypes-give-float64:
    says: Integers, and floats narrower than float64, give a float64 result.
    cite: {numpy: returns}
    expect: {close: {float64: 17.5}}
    cases:
      narrow: {cast: {x: [int32, float32]}}
  propagates-nan:
    says: A slice that holds a NaN has NaN as every quantile.
    cite: {paddle: summary}
    cases:
      one-row:
        with: {x: {float32: [[1, 2, .nan], [0, 4, 8]]}, axis: 1}
        expect: {close: {any: [.nan, 2]}}
  weights:
    says: Each element counts by its weight.
    cite: {numpy: args.weights}
    cases:
      heavy-largest: {with: {weights: {float32: [[30, 1], [1, 1]]}, method: inverted_cdf}, expect: {equals: {any: 40}}}
  q-is-a-float:
    says: A list of shares raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      list: {with: {q: [0.25]}, expect: {raises: TypeError}}
  result-shapes:
    says: The first axis of the result is as long as q.
    cite: {torch: summary}
    cases:
      no-quantiles: {with: {q: {float32: {shape: [0]}}}, expect: {shape: [0]}}

probes:
  next-to-infinity: {with: {x: {float32: [1, 2, .inf]}, q: 0.5}}

recipes:
  torch to paddle:
    no-gradient-for-q:
      says: No gradient reaches a tensor of quantiles.
      from: [torch.quantile, torch.Tensor.quantile]
      when: is_tensor(q) and as_shown()
      write: |
        ranked = paddle.sort(x.flatten()); at = q * (x.size - 1)
        below = ranked[at.floor().astype('int64')]; above = ranked[at.ceil().astype('int64')]
        below + (above - below) * (at - at.floor())
      holds: not passed(axis) and not keepdim and method in (None, 'linear')
      cases:
        two: {with: {q: {float32: [0.25, 0.5]}}}
