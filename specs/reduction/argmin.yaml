format: 2
op: argmin
summary: The position of the smallest element.
traits: [reduction]

calls:
  numpy: numpy.argmin(x, axis=axis, keepdims=keepdim)
  torch: torch.argmin(x, dim=axis, keepdim=keepdim)
  paddle: paddle.argmin(x, axis=axis, keepdim=keepdim, dtype=dtype)
  mindspore: mindspore.ops.argmin(x, axis=axis, keepdims=keepdim)
also:
  numpy: ["x.argmin(axis=axis, keepdims=keepdim)"]
  torch: ["x.argmin(dim=axis, keepdim=keepdim)"]
  paddle: ["x.argmin(axis=axis, keepdim=keepdim, dtype=dtype)"]
  mindspore: ["x.argmin(axis=axis, keepdims=keepdim)"]  # with dim it is for Ascend alone

args:
  x: {float32: [[5, 7, 3], [6, 2, 4]]}

claims:
  locates-the-minimum:
    says: Each slice, or by default all of x, gives the position of its minimum, and the axis goes unless keepdim is set.
    cite:
      numpy: [summary, returns, args.axis]
      torch: [summary, args.keepdim, args.dim]
      paddle: [summary, args.keepdim, args.axis, args.dtype]
      mindspore: [summary, args.keepdims, args.axis]
    formula: along(reductions.first_largest, -x, axis, keepdim)
    inputs:
      x: numbers(distinct=True)
      axis: any_axis(x)
      keepdim: [true, false]
      dtype: [{dtype: int32}]
    defaults: {axis: null, keepdim: false, dtype: {dtype: int64}}
    cases:
      columns: {with: {axis: 0}, expect: {equals: {any: [0, 1, 0]}}}
      keepdim: {with: {axis: 1, keepdim: true}, expect: {equals: {any: [[2], [1]]}}}
      int32-beyond-float32:
        with: {x: {int32: [16777217, 16777216, 16777218]}, axis: 0}
        expect: {equals: {any: 1}}
      bottom-of-int64:
        with: {x: {int64: [-9223372036854775807, -9223372036854775808, 0]}, axis: 0}
        expect: {equals: {any: 1}}
  flattens-by-default:
    says: With no axis, the position counts through all the elements.
    cite: {numpy: args.axis, torch: args.dim, paddle: args.axis, mindspore: args.axis}
    cases:
      matrix: {expect: {equals: {any: 4}}}
  first-of-ties:
    says: Of several equal minima, the first is chosen.
    cite: {numpy: [notes, args.axis], torch: [notes, args.dim]}
    formula: along(reductions.first_largest, -x, axis)
    inputs: {x: numbers, axis: any_axis(x)}
    defaults: {axis: null}
    cases:
      twice: {with: {x: {float32: [5, 1, 1, 2]}}, expect: {equals: {any: 1}}}
      zeros-of-both-signs: {with: {x: {float32: [1, 0.0, -0.0]}}, expect: {equals: {any: 1}}}
      columns: {with: {x: {float32: [[1, 2], [1, 2]]}, axis: 0}, expect: {equals: {any: [0, 0]}}}
  indices-are-int64:
    says: Positions are int64, whatever the dtype of x.
    cite: {torch: signature, paddle: [args.x, returns]}
    expect: {equals: {int64: [2, 1]}}
    cases:
      listed: {with: {axis: 1}, cast: {x: [float16, float64, int16, uint8]}}
  index-dtypes:
    says: The positions can be asked for as int32, but not as a narrower integer.
    cite: {paddle: args.dtype}
    cases:
      int32: {with: {dtype: {dtype: int32}}, expect: {equals: {int32: 4}}}
      int16: {with: {dtype: {dtype: int16}}, expect: {forbidden: true}}
  keeps-double-digits:
    says: Elements that differ only in float64 are no tie.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      near-tie: {with: {x: {float64: [1.000000001, 1, 1.000000002]}}, expect: {equals: {any: 1}}}

probes:
  nan: {with: {x: {float32: [2, .nan, 1]}}}
  keepdim-without-axis: {with: {keepdim: true}}

recipes:
  torch to mindspore:
    int32-indices:
      says: The indices are int32, not int64.
      from: &calls [torch.argmin, torch.Tensor.argmin]
      when: passed(axis) or not keepdim
      write: mindspore.ops.argmin(x, axis=axis, keepdims=keepdim).astype(mindspore.int64)
    keepdim-ignored:
      says: With no axis, keepdims is ignored and the index is a 0-d int32.
      from: *calls
      when: keepdim and not passed(axis)
      write: mindspore.ops.argmin(x).astype(mindspore.int64).reshape(x.amin(keepdims=True).shape)
