format: 2
op: nanmedian
summary: The middle value along an axis, leaving NaNs out.
traits: [reduction, differentiable]

calls:
  numpy: numpy.nanmedian(x, axis=axis, keepdims=keepdim, overwrite_input=overwrite)
  torch: torch.nanmedian(x, dim=axis, keepdim=keepdim).values
  paddle: paddle.nanmedian(x, axis=axis, keepdim=keepdim)
  mindspore: mindspore.ops.nanmedian(x, axis=axis, keepdims=keepdim)[0]
also:
  torch: ["x.nanmedian(dim=axis, keepdim=keepdim).values"]
  paddle: ["x.nanmedian(axis=axis, keepdim=keepdim)"]
  mindspore: ["x.nanmedian(axis=axis, keepdims=keepdim)[0]"]

args:
  x: {float32: [[9, .nan, 1, 4], [.nan, .nan, 7, .nan]]}
  axis: 1

shares: [overwriting-keeps-the-result]
claims:
  skips-nans:
    says: Each slice gives the median of its numbers, and the axis goes unless keepdim is set.
    cite:
      numpy: [summary, args.keepdims]
      torch: [summary, args.keepdim]
      paddle: [summary, args.keepdim]
      mindspore: [summary, args.keepdims]
    cases:
      rows: {expect: {equals: {any: [4, 7]}}}
      keepdim: {with: {keepdim: true}, expect: {equals: {any: [[4], [7]]}}}
      infinity-counts:
        with: {x: {float64: [[.inf, .nan, 0.1, 0]]}}
        expect: {equals: {any: [0.1]}}
  even-count-averages:
    says: Each slice, or by default all of x, gives the middle of its numbers, and with an even count the two middle ones are averaged.
    cite:
      numpy: [notes, summary, args.axis, args.keepdims]
      paddle: [summary, args.axis, args.keepdim]
    formula: along(reductions.median, x, axis, keepdim, True)
    inputs:
      share: [0.5, 0]
      x: reductions.with_nans(numbers(nan=True), bools(share), DTYPE)
      axis: any_axes(x)
      keepdim: [true, false]
    defaults: {axis: null, keepdim: false}
    # Neither torch nor MindSpore documents an average.
    excludes: {torch: "True", mindspore: "True"}
    cases:
      four: {with: {x: &four {float32: [[8, .nan, 1, 2, 5]]}}, expect: {equals: {any: [3.5]}}}
      kept: {with: {x: *four, keepdim: true}, expect: {equals: {any: [[3.5]]}}}
  even-count-takes-the-lower:
    says: With an even count of numbers, the lower middle one is returned.
    cite: {torch: [summary, {api: torch.median, part: notes}]}
    cases:
      four: {with: {x: *four}, expect: {equals: {any: [2]}}}
  values-and-indices:
    says: The call can return the medians with their positions in x. Where the docs cover an even count, it is the lower middle value.
    cite:
      torch: [summary, args.keepdim]
      paddle: [args.mode, returns, args.keepdim]
      mindspore: [summary, returns, args.keepdims]
    calls:
      torch: torch.nanmedian(x, dim=axis, keepdim=keepdim)
      paddle: paddle.nanmedian(x, axis=axis, keepdim=keepdim, mode="min")
      mindspore: mindspore.ops.nanmedian(x, axis=axis, keepdims=keepdim)
    formula: reductions.open_at_ties(along(reductions.lower_median_and_position, x, axis, keepdim, True))
    inputs:
      share: [0.5, 0]
      x: reductions.with_nans(numbers(nan=True), bools(share), DTYPE)
      axis: any_axis(x)
      keepdim: [true, false]
    defaults: {keepdim: false}
    excludes:
      # It returns no positions.
      numpy: "True"
      # Its docs do not say what an even count gives.
      mindspore: any(sum(~isnan(x), axis) % 2 == 0)
    cases:
      rows: {expect: {equals: [{any: [4, 7]}, {any: [3, 2]}]}}
      rows-kept:
        with: {keepdim: true}
        expect: {equals: [{any: [[4], [7]]}, {any: [[3], [2]]}]}
  only-nans-give-nan:
    says: A slice of nothing but NaN has NaN as its median.
    cite: {torch: summary}
    cases:
      one-row: {with: {x: {float32: [[.nan, .nan], [3, .nan]]}}, expect: {equals: {any: [.nan, 3]}}}
  none-means-all:
    says: Passing None as the axis gives the median of all the numbers.
    cite: {numpy: args.axis, torch: args.dim, paddle: args.axis}
    calls:
      torch: torch.nanmedian(x, dim=axis)
    cases:
      explicit:
        with: {x: {float32: [[9, .nan], [1, 4]]}, axis: null}
        expect: {equals: {any: 4}}
  narrow-dtypes-give-float64:
    says: Integers, and floats narrower than float64, give a float64 median.
    cite: {numpy: returns}
    expect: {equals: {float64: [4, 7]}}
    cases:
      float32:
      int32: {with: {x: {int32: [[9, 1, 4], [7, 7, 7]]}}}
  lower-of-all:
    says: With no axis, the call can return the lower middle value of all the numbers.
    cite:
      torch: [{api: torch.nanmedian, part: summary}, {api: torch.median, part: notes}]
      paddle: [args.axis, args.mode]
    calls:
      numpy: null
      torch: x.nanmedian()  # the function's out is only for the form with an axis
      paddle: paddle.nanmedian(x, mode="min")
      mindspore: null
    formula: reductions.lower_median(x.ravel(), True)
    inputs:
      share: [0.5, 0]
      x: reductions.with_nans(numbers(nan=True), bools(share), DTYPE)
    dtypes: [float32, float64, int64]
    cases:
      four: {with: {x: *four}, expect: {equals: {any: 2}}}
  writes-to-out:
    says: The two tensors of out get the values and their positions.
    cite: {torch: args.out}
    calls:
      torch: torch.nanmedian(x, dim=axis, out=out); out
      numpy: null
      paddle: null
      mindspore: null
    cases:
      filled:
        with: {out: {tuple: [{float32: {shape: [2], fill: -99}}, {int64: {shape: [2], fill: -99}}]}}
        expect: {equals: [{any: [4, 7]}, {any: [3, 2]}]}

probes:
  integers-even-count: {with: {x: {int64: [[1, 2]]}}}

recipes:
  torch to paddle:
    even-count:
      says: Of an even count, it averages the two middle values and does not take the lower.
      from: &calls ["torch.nanmedian(x, dim=axis, keepdim=keepdim)", "x.nanmedian(dim=axis, keepdim=keepdim)"]
      plain: &plain [paddle.nanmedian, paddle.Tensor.nanmedian]
      when: not passed(axis)
      write: paddle.compat.nanmedian(x)
      cases: &whole
        four: {with: {x: {float32: [[8, 1], [2, 5]]}}, without: [axis]}
    values-only:
      says: Given an axis, it returns only the values, and averages the middle two of an even count.
      from: *calls
      plain: *plain
      when: passed(axis)
      write: paddle.compat.nanmedian(x, dim=axis, keepdim=keepdim)
      holds: not has_ties(x)  # of equal values, another one's index may be returned
      cases:
        four: {with: {x: {float32: [[8, 1, 2, 5]]}}}
  torch to mindspore:
    last-axis:
      says: With no axis, it reduces only the last and returns a pair with the indices.
      from: *calls
      plain: ["mindspore.ops.nanmedian(x)", "x.nanmedian()"]
      when: not passed(axis)
      write: mindspore.ops.nanmedian(x.flatten())[0]
      cases: *whole
