format: 2
op: nansum
summary: Add up the elements along some axes, leaving NaNs out.
traits: [reduction, differentiable]

calls:
  numpy: numpy.nansum(x, axis=axis, keepdims=keepdim, dtype=dtype, initial=initial, where=mask)
  torch: torch.nansum(x, dim=axis, keepdim=keepdim, dtype=dtype)
  paddle: paddle.nansum(x, axis=axis, keepdim=keepdim, dtype=dtype)
  mindspore: mindspore.ops.nansum(x, axis=axis, keepdims=keepdim, dtype=dtype)
also:
  torch: ["x.nansum(dim=axis, keepdim=keepdim, dtype=dtype)"]
  paddle: ["x.nansum(axis=axis, keepdim=keepdim, dtype=dtype)"]
  mindspore: ["x.nansum(axis=axis, keepdims=keepdim, dtype=dtype)"]  # with dim it is for Ascend alone

args:
  x: {float32: [[1, .nan, 3], [4, .nan, .nan]]}

shares: [axis-in-range, keepdim-is-a-bool]
claims:
  skips-nans:
    says: A NaN adds nothing to the sum over the named axes, or over all by default.
    cite:
      numpy: [summary, args.axis, args.keepdims]
      torch: summary
      paddle: [summary, args.axis, args.keepdim]
      mindspore: [summary, args.axis, args.keepdims]
    formula: sum(where(isnan(x), 0, x), axis, keepdim)
    inputs:
      share: [0.5, 0]
      x: reductions.with_nans(numbers(nan=True), bools(share), DTYPE)
      axis: any_axes(x)
      keepdim: [true, false]
    defaults: {axis: null, keepdim: false}
    dtypes: [numbers, complex, bool]
    excludes: {torch: omitted("axis") and not omitted("keepdim")}
    cases:
      everything: {expect: {equals: {any: 8}}}
      keepdim: {with: {axis: 1, keepdim: true}, expect: {equals: {any: [[4], [4]]}}}
      infinity-stays: {with: {x: {float32: [.nan, .inf, 1]}}, expect: {equals: {any: .inf}}}
  only-nans-give-zero:
    says: NaN counts as zero, so a slice of nothing else sums to zero.
    cite: {numpy: summary, torch: summary, paddle: summary}
    cases:
      middle-column: {with: {axis: 0}, expect: {equals: {any: [5, 0, 3]}}}
  opposite-infinities:
    says: Infinities of both signs still add up to NaN.
    cite: {numpy: notes}
    cases:
      both: {with: {x: {float32: [.inf, .nan, -.inf]}}, expect: {equals: {any: .nan}}}
  result-dtype:
    says: dtype sets the dtype of the sum.
    cite: {numpy: [summary, args.dtype], torch: [summary, args.dtype], paddle: [summary, args.dtype], mindspore: [summary, args.dtype]}
    formula: sum(where(isnan(x), 0, x))
    inputs:
      x: reductions.with_nans(numbers(nan=True), bools, DTYPE)
      dtype: [{dtype: float64}]
    dtypes: [float32]
    cases:
      float64: {with: {dtype: {dtype: float64}}, expect: {equals: {float64: 8}}}
  keeps-dtype:
    says: With no dtype, the sum has the dtype of x.
    cite: {paddle: [args.x, args.dtype]}
    expect: {dtype: x, equals: {any: 8}}
    cases:
      floats: {cast: {x: [float16, float64]}}
      integers: {with: {x: {int64: [3, 5]}}, cast: {x: [int32, int64]}}
  axis-range:
    says: An axis lies between minus the rank and the last axis.
    cite: {paddle: args.axis, mindspore: args.axis}
    cases:
      last: {with: {axis: -1}, expect: {equals: {any: [4, 4]}}}
      too-high: {with: {axis: 2}, expect: {forbidden: true}}
  keeps-shape:
    # numpy's text for the result describes a running sum, against its own summary.
    says: Given an axis, the result has the shape of x.
    cite: {numpy: returns}
    cases:
      rows: {with: {axis: 1}, expect: {shape: x}}
  axis-in-range:
    calls: &method {mindspore: "x.nansum(axis=axis, keepdims=keepdim)"}
  keepdim-is-a-bool:
    calls: *method
  mask:
    says: Only the elements under the mask count, and initial counts as one more.
    cite: {numpy: [args.where, args.initial]}
    cases:
      some: {with: {mask: {bool: [false, true, true]}, initial: 10.0}, expect: {close: {any: 13}}}

probes:
  complex: {with: {x: {complex64: [1+2j, .nan]}}}
