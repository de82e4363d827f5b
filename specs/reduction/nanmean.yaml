format: 2
op: nanmean
summary: The arithmetic mean along some axes, leaving NaNs out.
traits: [reduction, differentiable]

calls:
  numpy: numpy.nanmean(x, axis=axis, keepdims=keepdim, dtype=dtype, where=where)
  torch: torch.nanmean(x, dim=axis, keepdim=keepdim, dtype=dtype)
  paddle: paddle.nanmean(x, axis=axis, keepdim=keepdim)
  mindspore: mindspore.ops.nanmean(x, axis=axis, keepdims=keepdim, dtype=dtype)
also:
  torch: ["x.nanmean(dim=axis, keepdim=keepdim, dtype=dtype)"]
  paddle: ["x.nanmean(axis=axis, keepdim=keepdim)"]
  mindspore: ["x.nanmean(axis=axis, keepdims=keepdim, dtype=dtype)"]

args:
  x: {float32: [[1, .nan, 3], [8, .nan, .nan]]}

claims:
  skips-nans:
    says: Over the named axes, or all by default, a NaN counts toward neither the sum nor the divisor.
    cite:
      numpy: [summary, notes, args.keepdims, args.axis]
      torch: [summary, args.dim]
      paddle: [summary, args.axis, args.keepdim]
      mindspore: [summary, args.keepdims, args.axis]
    formula: along(reductions.nan_mean, x, axis, keepdim)
    inputs:
      share: [0.5, 0]
      x: reductions.with_nans(numbers(nan=True), bools(share), DTYPE)
      axis: any_axes(x)
      keepdim: [true, false]
    defaults: {axis: null, keepdim: false}
    dtypes: [numbers, complex, uint16]
    excludes: {mindspore: is_sequence(axis)}
    cases:
      everything: {expect: {close: {any: 4}}}
      keepdim: {with: {axis: 1, keepdim: true}, expect: {close: {any: [[2], [8]]}}}
      infinity-stays: {with: {x: {float32: [.nan, .inf, 1]}}, expect: {equals: {any: .inf}}}
      float64-tenths: {with: {x: {float64: [0.1, .nan, 0.2]}}, expect: {close: {any: 0.15}}}
  several-axes:
    says: axis may be a tuple.
    cite: {numpy: args.axis, torch: args.dim, paddle: args.axis}
    cases:
      outer-two:
        with: {x: {float32: [[[1, .nan], [3, 4]], [[5, 6], [.nan, 8]]]}, axis: {tuple: [0, 2]}}
        expect: {close: {any: [4, 5]}}
  only-nans-give-nan:
    says: A slice of nothing but NaN has NaN as its mean.
    cite: {numpy: returns, torch: examples}
    cases:
      middle-column: {with: {axis: 0}, expect: {close: {any: [4.5, .nan, 3]}}}
  keeps-float-dtype:
    says: A floating-point x gives a result of its own dtype.
    cite: {numpy: [args.dtype, returns], paddle: [args.x, returns]}
    expect: {dtype: x, close: {any: 4}}
    cases:
      listed: {cast: {x: [float16, float32, float64]}}
  result-dtype:
    says: dtype sets the dtype of the mean.
    cite: {numpy: [summary, args.dtype, returns], torch: [summary, args.dtype], mindspore: [summary, args.dtype]}
    formula: reductions.nan_mean(x.ravel())
    inputs:
      x: reductions.with_nans(numbers(nan=True), bools, DTYPE)
      dtype: [{dtype: float64}]
    dtypes: [float32]
    cases:
      float64: {with: {dtype: {dtype: float64}}, expect: {close: {float64: 4}}}
  refuses-integers:
    # Paddle's docs name the dtypes that work, and forbid no other.
    says: x may not hold signed integers.
    cite: {torch: args.input}
    cases:
      int64: {with: {x: {int64: [1, 2]}}, expect: {forbidden: true}}
  mask:
    says: Only the elements under the mask count.
    cite: {numpy: args.where}
    cases:
      some: {with: {where: {bool: [false, true, true]}}, expect: {close: {any: 3}}}

probes:
  zero-size: {with: {x: {float32: {shape: [0]}}}}
