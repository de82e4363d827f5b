format: 2
op: argmax
summary: The position of the largest element.
traits: [reduction]

calls:
  numpy: numpy.argmax(x, axis=axis, keepdims=keepdim)
  torch: torch.argmax(x, dim=axis, keepdim=keepdim)
  paddle: paddle.argmax(x, axis=axis, keepdim=keepdim, dtype=dtype)
  mindspore: mindspore.ops.argmax(x, dim=axis, keepdim=keepdim)
also:
  numpy: ["x.argmax(axis=axis, keepdims=keepdim)"]
  torch: ["x.argmax(dim=axis, keepdim=keepdim)"]
  paddle: ["x.argmax(axis=axis, keepdim=keepdim, dtype=dtype)"]
  mindspore: ["x.argmax(axis=axis, keepdims=keepdim)"]  # with dim it is for Ascend alone

args:
  x: {float32: [[1, 5, 3], [6, 2, 7]]}

claims:
  locates-the-maximum:
    says: Each slice, or by default all of x, gives the position of its maximum, and the axis goes unless keepdim is set.
    cite:
      numpy: [summary, returns, args.axis]
      torch: [summary, args.keepdim, args.dim]
      paddle: [summary, args.keepdim, args.axis, args.dtype]
      mindspore: [summary, args.keepdim, args.dim]
    formula: along(reductions.first_largest, x, axis, keepdim)
    inputs:
      x: numbers(distinct=True)
      axis: any_axis(x)
      keepdim: [true, false]
      dtype: [{dtype: int32}]
    defaults: {axis: null, keepdim: false, dtype: {dtype: int64}}
    excludes:
      # These two describe keepdim only for a given axis.
      torch: omitted("axis") and not omitted("keepdim")
      mindspore: omitted("axis") and keepdim
      # Its text for the default axis speaks of the minimum.
      paddle: omitted("axis")
    cases:
      columns: {with: {axis: 0}, expect: {equals: {any: [1, 0, 1]}}}
      keepdim: {with: {axis: 1, keepdim: true}, expect: {equals: {any: [[1], [2]]}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992, 9007199254740993, 0]}, axis: 0}
        expect: {equals: {any: 1}}
      float64-neighbours:
        with: {x: {float64: [0.1, 0.10000000000000002, 0]}, axis: 0}
        expect: {equals: {any: 1}}
  flattens-by-default:
    # Paddle's text for this default speaks of the minimum.
    says: With no axis, the position counts through all the elements.
    cite: {numpy: args.axis, torch: args.dim, mindspore: args.dim}
    cases:
      matrix: {expect: {equals: {any: 5}}}
  first-of-ties:
    says: Of several equal maxima, the first is chosen.
    cite: {numpy: [notes, args.axis], torch: [notes, args.dim]}
    formula: along(reductions.first_largest, x, axis)
    inputs: {x: numbers, axis: any_axis(x)}
    defaults: {axis: null}
    cases:
      twice: {with: {x: {float32: [1, 5, 5, 2]}}, expect: {equals: {any: 1}}}
      all-minus-infinity: {with: {x: {float32: [-.inf, -.inf]}}, expect: {equals: {any: 0}}}
      columns: {with: {x: {float32: [[1, 2], [1, 2]]}, axis: 0}, expect: {equals: {any: [0, 0]}}}
  indices-are-int64:
    says: Positions are int64, whatever the dtype of x.
    cite: {torch: signature, paddle: [args.x, returns]}
    expect: {equals: {int64: [1, 2]}}
    cases:
      listed: {with: {axis: 1}, cast: {x: [float16, float32, int16, uint8]}}
  int32-on-request:
    says: dtype can make the positions int32.
    cite: {paddle: [args.dtype, returns]}
    cases:
      rows: {with: {axis: 1, dtype: {dtype: int32}}, expect: {equals: {int32: [1, 2]}}}

probes:
  nan: {with: {x: {float32: [1, .nan, 2]}}}
  bool: {with: {x: {bool: [false, true, true]}}}
  zero-size: {with: {x: {float32: {shape: [0]}}}}
