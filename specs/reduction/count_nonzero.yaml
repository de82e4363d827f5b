format: 2
op: count_nonzero
summary: How many elements along some axes are not zero.
traits: [reduction]

calls:
  numpy: numpy.count_nonzero(x, axis=axis, keepdims=keepdim)
  torch: torch.count_nonzero(x, dim=axis)
  paddle: paddle.count_nonzero(x, axis=axis, keepdim=keepdim)
  mindspore: mindspore.ops.count_nonzero(x, axis=axis, keep_dims=keepdim, dtype=dtype)
also:
  torch: ["x.count_nonzero(dim=axis)"]
  paddle: ["x.count_nonzero(axis=axis, keepdim=keepdim)"]
  mindspore: ["x.count_nonzero(axis=axis, keep_dims=keepdim)"]  # with dim it is for Ascend alone

args:
  x: {float32: [[0, 2, -2], [0, 0, 0.5]]}

shares: [axis-in-range]
claims:
  counts-along-axes:
    says: The named axes, or all by default, reduce to their count of elements other than zero, and go unless keepdim is set.
    cite:
      numpy: [summary, args.axis, args.keepdims]
      torch: [summary, args.dim]
      paddle: [summary, args.axis, args.keepdim]
      mindspore: [summary, args.axis, args.keep_dims, args.dtype]
    formula: sum(x != 0, axis, keepdim)
    inputs:
      x: where(bools(0.7), numbers, 0)
      axis: any_axes(x)
      keepdim: [true, false]
      dtype: [{dtype: int64}]
    defaults: {axis: null, keepdim: false, dtype: {dtype: int32}}
    dtypes: [numbers, complex, bool]
    cases:
      everything: {expect: {equals: {any: 3}}}
      columns: {with: {axis: 0}, expect: {equals: {any: [0, 1, 2]}}}
      odd-floats: {with: {x: {float64: [-0.0, 1e-300, .inf]}}, expect: {equals: {any: 2}}}
      more-than-float16-counts:
        with: {x: {float32: {shape: [2049], fill: 1}}}
        expect: {equals: {any: 2049}}
  keepdim:
    says: With keepdim, a counted axis stays with length one.
    cite: {numpy: args.keepdims, paddle: args.keepdim, mindspore: args.keep_dims}
    cases:
      rows: {with: {axis: 1, keepdim: true}, expect: {equals: {any: [[2], [1]]}}}
  counts-are-int64:
    says: The count is int64 for any listed dtype of x.
    cite: {paddle: [args.x, returns]}
    expect: {equals: {int64: 2}}
    cases:
      listed: {with: {x: {int64: [1, 0, 1]}}, cast: {x: [bool, float16, int32]}}
  counts-are-int32:
    says: The count is int32 unless dtype asks for another.
    cite: {mindspore: args.dtype}
    cases:
      default: {expect: {equals: {int32: 3}}}
      int64: {with: {dtype: {dtype: int64}}, expect: {equals: {int64: 3}}}
  axis-range:
    says: An axis lies between minus the rank and the last axis; negative ones count from the end.
    cite: {paddle: args.axis}
    cases:
      last: {with: {axis: -1}, expect: {equals: {any: [2, 1]}}}
      too-high: {with: {axis: 2}, expect: {forbidden: true}}
  axis-in-range:
    calls: &method {mindspore: "x.count_nonzero(axis=axis, keep_dims=keepdim, dtype=dtype)"}
  axis-is-whole:
    says: An axis that is a float raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: *method
    cases:
      float: {with: {axis: 1.0}, control: {with: {axis: 1}}, expect: {raises: TypeError}}
  method-with-axis:
    says: The method also takes axis, keep_dims and dtype.
    cite: {mindspore: [args.axis, args.keep_dims, args.dtype]}
    calls: *method
    cases:
      rows: {with: {axis: 1, keepdim: true, dtype: {dtype: int32}}, expect: {equals: {int32: [[2], [1]]}}}

probes:
  nan: {with: {x: {float32: [.nan, 0]}}}

recipes:
  torch to mindspore:
    int32-counts:
      says: The counts are int32, not int64.
      from: [torch.count_nonzero, torch.Tensor.count_nonzero]
      write: (x != 0).sum(axis)
