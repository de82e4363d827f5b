format: 2
op: median
summary: The middle value along an axis.
traits: [reduction, differentiable]

calls:
  numpy: numpy.median(x, axis=axis, keepdims=keepdim, overwrite_input=overwrite)
  torch: torch.median(x, dim=axis, keepdim=keepdim).values
  paddle: paddle.median(x, axis=axis, keepdim=keepdim)
  mindspore: mindspore.ops.median(x, axis=axis, keepdims=keepdim)[0]
also:
  torch: ["x.median(dim=axis, keepdim=keepdim).values"]
  paddle: ["x.median(axis=axis, keepdim=keepdim)"]
  mindspore: ["x.median(axis=axis, keepdims=keepdim)[0]"]

args:
  x: {float32: [[9, 1, 4], [2, 8, 7], [3, 6, 5]]}
  axis: 1

shares: [axis-in-range, keepdim-is-a-bool, overwriting-keeps-the-result]
claims:
  middle-of-an-odd-count:
    says: Each slice gives its middle value, and the axis goes unless keepdim is set.
    cite:
      numpy: [notes, args.keepdims]
      torch: summary
      paddle: [summary, args.keepdim]
      mindspore: [summary, args.keepdims]
    cases:
      keepdim: {with: {axis: 0, keepdim: true}, expect: {equals: {any: [[3, 6, 5]]}}}
      between-infinities:
        with: {x: {float64: [[.inf, 0.1, -.inf]]}}
        expect: {equals: {any: [0.1]}}
  even-count-averages:
    says: Each slice, or by default all of x, gives its middle value, and with an even count the two middle ones are averaged.
    cite:
      numpy: [notes, args.axis, args.keepdims]
      paddle: [args.mode, summary, args.axis, args.keepdim]
    formula: along(reductions.median, x, axis, keepdim)
    inputs:
      x: numbers
      axis: any_axes(x)
      keepdim: [true, false]
    defaults: {axis: null, keepdim: false}
    # Neither torch nor MindSpore documents an average.
    excludes: {torch: "True", mindspore: "True", paddle: is_sequence(axis)}
    cases:
      four: {with: {x: &four {float32: [[8, 1, 2, 5]]}}, expect: {equals: {any: [3.5]}}}
      kept: {with: {x: *four, keepdim: true}, expect: {equals: {any: [[3.5]]}}}
  even-count-takes-the-lower:
    says: With an even count, the lower of the two middle values is returned.
    cite: {torch: notes}
    cases:
      four: {with: {x: *four}, expect: {equals: {any: [2]}}}
  values-and-indices:
    says: The call can return the medians with their positions in x. Where the docs cover an even count, it is the lower middle value.
    cite:
      torch: [summary, args.keepdim, notes]
      paddle: [args.mode, returns, args.keepdim]
      mindspore: [summary, returns, args.keepdims]
    calls:
      torch: torch.median(x, dim=axis, keepdim=keepdim)
      paddle: paddle.median(x, axis=axis, keepdim=keepdim, mode="min")
      mindspore: mindspore.ops.median(x, axis=axis, keepdims=keepdim)
    formula: reductions.open_at_ties(along(reductions.lower_median_and_position, x, axis, keepdim))
    inputs:
      x: numbers
      axis: any_axis(x)
      keepdim: [true, false]
    defaults: {keepdim: false}
    excludes:
      # It returns no positions.
      numpy: "True"
      # Its docs do not say what an even count gives.
      mindspore: count(x, axis) % 2 == 0
    cases:
      columns: {with: {axis: 0}, expect: {equals: [{any: [3, 6, 5]}, {any: [2, 2, 2]}]}}
      rows-kept:
        with: {keepdim: true}
        expect: {equals: [{any: [[4], [7], [5]]}, {any: [[2], [2], [2]]}]}
  dim-alias-takes-the-lower:
    says: Spelling the axis as dim switches the default to the lower middle value, with its position.
    cite: {paddle: [notes, args.mode, returns]}
    calls:
      torch: torch.median(input=x, dim=axis)
      paddle: paddle.median(input=x, dim=axis)
      mindspore: mindspore.ops.median(x, axis=axis)
    cases:
      four: {with: {x: *four}, expect: {equals: [{float32: [2]}, {int64: [2]}]}}
  none-means-all:
    says: Passing None as the axis gives the median of all the elements.
    cite: {numpy: args.axis, torch: args.dim, paddle: args.axis}
    calls:
      torch: torch.median(x, dim=axis)
    cases:
      explicit: {with: {axis: null}, expect: {equals: {any: 5}}}
  last-axis-by-default:
    says: With no axis, each row gives its own median.
    cite: {mindspore: args.axis}
    calls:
      torch: torch.median(x)
    cases:
      matrix: {without: [axis], expect: {equals: {any: [4, 7, 5]}}}
  narrow-dtypes-give-float64:
    says: Integers, and floats narrower than float64, give a float64 median.
    cite: {numpy: returns}
    expect: {equals: {float64: [4, 7, 5]}}
    cases:
      narrow: {cast: {x: [int32, float32]}}
  narrow-dtypes-give-float32:
    says: Any listed dtype but float64 gives a float32 median.
    cite: {paddle: [args.x, returns]}
    expect: {equals: {float32: [4, 7, 5]}}
    cases:
      listed: {cast: {x: [float16, int32, int64]}}
  propagates-nan:
    says: A slice that holds a NaN has NaN as its median.
    cite: {torch: {api: torch.nanmedian, part: summary}}
    cases:
      one-of-three: {with: {x: {float32: [[1, .nan, 2]]}}, expect: {equals: {any: [.nan]}}}
  lower-of-all:
    says: With no axis, the call can return the lower middle value of all the elements.
    cite:
      torch: [{api: torch.median, part: summary}, {api: torch.median, part: notes}]
      paddle: [args.axis, args.mode]
    calls:
      numpy: null
      torch: x.median()  # the function's out is only for the form with an axis
      paddle: paddle.median(x, mode="min")
      mindspore: null
    formula: reductions.lower_median(x.ravel())
    inputs:
      x: numbers
    dtypes: [float32, float64, int64]
    cases:
      four: {with: {x: *four}, expect: {equals: {any: 2}}}
  axis-in-range:
    calls: &method {mindspore: "x.median(axis=axis, keepdims=keepdim)"}
  keepdim-is-a-bool:
    calls: *method
  method-defaults:
    says: The method gives the medians and their positions, by default along the last axis, which goes unless keepdim is set.
    cite: {mindspore: [args.axis, args.keepdims, returns]}
    calls: {numpy: null, torch: null, paddle: null, mindspore: "x.median(axis=axis, keepdims=keepdim)"}
    cases:
      last-axis: {without: [axis], expect: {equals: [{float32: [4, 7, 5]}, {int64: [2, 2, 2]}]}}
      columns-kept: {with: {axis: 0, keepdim: true}, expect: {equals: [{float32: [[3, 6, 5]]}, {int64: [[2, 2, 2]]}]}}
  writes-to-out:
    says: The two tensors of out get the values and their positions.
    cite: {torch: args.out}
    calls:
      torch: torch.median(x, dim=axis, out=out); out
      numpy: null
      paddle: null
      mindspore: null
    cases:
      filled:
        with: {out: {tuple: [{float32: {shape: [3], fill: -99}}, {int64: {shape: [3], fill: -99}}]}}
        expect: {equals: [{any: [4, 7, 5]}, {any: [2, 2, 2]}]}

probes:
  empty-rows: {with: {x: {float32: {shape: [2, 0]}}}}

recipes:
  torch to paddle:
    even-count:
      says: Of an even count, it averages the two middle values and does not take the lower.
      from: &calls ["torch.median(x, dim=axis, keepdim=keepdim)", "x.median(dim=axis, keepdim=keepdim)"]
      plain: [paddle.median, paddle.Tensor.median]
      when: not passed(axis)
      write: paddle.compat.median(x)
      cases:
        four: {with: {x: {float32: [8, 1, 2, 5]}}, without: [axis]}
    values-only:
      says: Unless the axis is named dim, it returns only values, and averages the middle two.
      from: *calls
      plain: ["paddle.median(x, axis, keepdim=keepdim)", "x.median(axis, keepdim=keepdim)"]
      when: by_position(axis)
      write: paddle.compat.median(x, dim=axis, keepdim=keepdim)
      holds: not has_ties(x)  # of equal values, another one's index may be returned
      cases:
        four: {with: {x: {float32: [[8, 1, 2, 5]]}}}
  torch to mindspore:
    last-axis:
      says: With no axis, it reduces only the last and returns a pair with the indices.
      from: *calls
      plain: ["mindspore.ops.median(x)", "x.median()"]
      when: not passed(axis)
      write: mindspore.ops.median(x.flatten())[0]
    plain-tuple:
      says: The pair is a plain tuple, with [0] for .values and [1] for .indices.
      from: [torch.median, torch.Tensor.median]
      plain: x.median(axis, keepdims=keepdim).values
      when: passed(axis) and uses('values', 'indices')
      write: mindspore.ops.median(x, axis=axis, keepdims=keepdim)[0]
