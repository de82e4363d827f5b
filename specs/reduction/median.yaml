format: 1
op: median
summary: The middle value along an axis.

calls:
  numpy: numpy.median(x, axis=axis, keepdims=keepdim)
  torch: torch.median(x, dim=axis, keepdim=keepdim).values
  paddle: paddle.median(x, axis=axis, keepdim=keepdim)
  mindspore: mindspore.ops.median(x, axis=axis, keepdims=keepdim)[0]

args:
  x: {float32: [[9, 1, 4], [2, 8, 7], [3, 6, 5]]}
  axis: 1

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
    says: With an even count, the two middle values are averaged.
    cite: {numpy: notes, paddle: args.mode}
    cases:
      four: {with: {x: &four {float32: [[8, 1, 2, 5]]}}, expect: {equals: {any: [3.5]}}}
  even-count-takes-the-lower:
    says: With an even count, the lower of the two middle values is returned.
    cite: {torch: notes}
    cases:
      four: {with: {x: *four}, expect: {equals: {any: [2]}}}
  values-and-indices:
    says: The call can return the medians together with their positions.
    cite: {torch: summary, paddle: [args.mode, returns], mindspore: [summary, returns]}
    calls:
      torch: torch.median(x, dim=axis)
      paddle: paddle.median(x, axis=axis, mode="min")
      mindspore: mindspore.ops.median(x, axis=axis)
    cases:
      columns: {with: {axis: 0}, expect: {equals: [{any: [3, 6, 5]}, {any: [2, 2, 2]}]}}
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

probes:
  empty-rows: {with: {x: {float32: {shape: [2, 0]}}}}
