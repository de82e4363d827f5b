format: 2
op: sum
summary: Add up the elements along some axes.
traits: [reduction, differentiable]

calls:
  numpy: numpy.sum(x, axis=axis, keepdims=keepdim, dtype=dtype, initial=initial, where=where)
  torch: torch.sum(x, dim=axis, keepdim=keepdim, dtype=dtype)
  paddle: paddle.sum(x, axis=axis, keepdim=keepdim, dtype=dtype)
  mindspore: mindspore.ops.sum(x, dim=axis, keepdim=keepdim, dtype=dtype)
also:
  numpy: ["x.sum(axis=axis, keepdims=keepdim, dtype=dtype, initial=initial, where=where)"]
  torch: ["x.sum(dim=axis, keepdim=keepdim, dtype=dtype)"]
  paddle: ["x.sum(axis=axis, keepdim=keepdim, dtype=dtype)"]
  mindspore:
    - x.sum(dim=axis, keepdim=keepdim, dtype=dtype)
    - mindspore.mint.sum(x, dim=axis, keepdim=keepdim, dtype=dtype)

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}

shares: [axis-in-range, keepdim-is-a-bool]
claims:
  adds-along-axes:
    says: The named axes, or all by default, are summed over and dropped unless keepdim is set.
    cite:
      numpy: [summary, args.axis, args.keepdims]
      torch: summary
      paddle: [summary, args.axis, args.keepdim]
      mindspore: [summary, args.dim, args.keepdim, notes]
    formula: sum(x, axis, keepdim)
    inputs: {x: numbers, axis: any_axes(x), keepdim: [true, false]}
    defaults: {axis: null, keepdim: false}
    dtypes: [numbers, complex, bool]
    excludes: {torch: omitted("axis") and not omitted("keepdim")}
    cases:
      everything: {expect: {equals: {any: 21}}}
      keepdim: {with: {axis: 1, keepdim: true}, expect: {equals: {any: [[6], [15]]}}}
      two-axes:
        with: {x: {float32: {shape: [2, 2, 2], start: 1}}, axis: {tuple: [0, 2]}}
        expect: {equals: {any: [14, 22]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992, 1]}}
        expect: {equals: {any: 9007199254740993}}
  negative-axis:
    says: A negative axis counts from the end.
    cite: {numpy: args.axis, paddle: args.axis}
    cases:
      first: {with: {axis: -2}, expect: {equals: {any: [5, 7, 9]}}}
  result-dtype:
    says: dtype sets the dtype of the result.
    cite:
      numpy: args.dtype
      torch: args.dtype
      paddle: args.dtype
      mindspore: [args.dtype, {api: mindspore.Tensor.sum, part: args.dtype}, {api: mindspore.mint.sum, part: args.dtype}]
    cases:
      float64: {with: {dtype: {dtype: float64}}, expect: {equals: {float64: 21}}}
  widens-bool-and-int32:
    says: The sum of bool or int32 elements is int64.
    cite: {paddle: returns}
    cases:
      bool: {with: {x: {bool: [true, false, true]}}, expect: {equals: {int64: 2}}}
      int32: {with: {x: {int32: [2147483647, 1]}}, expect: {equals: {int64: 2147483648}}}
  keeps-other-dtypes:
    says: Any listed dtype but bool and int32 is also the dtype of the sum.
    cite: {paddle: [args.x, args.dtype, returns]}
    expect: {dtype: x, equals: {any: 21}}
    cases:
      listed: {cast: {x: [uint8, int8, int16, bfloat16, float16, float64, complex64]}}
  widens-small-integers:
    says: Narrow integers are summed in the platform's integer of the same signedness.
    cite: {numpy: args.dtype}
    cases:
      int8: {with: {x: {int8: [127, 127]}}, expect: {equals: {int64: 254}}}
      uint8: {with: {x: {uint8: [255, 255]}}, expect: {equals: {uint64: 510}}}
  empty-is-zero:
    says: No elements add up to zero.
    cite: {numpy: notes}
    cases:
      zero-size: {with: {x: {float32: {shape: [0]}}}, expect: {equals: {any: 0}}}
  initial-and-where:
    says: The sum starts from initial and takes only the elements that where selects.
    cite: {numpy: [args.initial, args.where, args.axis, args.keepdims]}
    formula: initial + sum(reductions.selected(x, where, 0), axis, keepdim)
    inputs:
      x: numbers
      axis: any_axes(x)
      keepdim: [true, false]
      initial: number(1, 9)
      where: one_of(bools[x.shape], bools[x.shape[-1:]])
    defaults: {axis: null, keepdim: false, where: true}
    dtypes: [float32, int64]
    cases:
      both:
        with: {initial: 100, where: {bool: [true, false, true]}}
        expect: {equals: {any: 114}}
      rows-kept: {with: {initial: 100, axis: 1, keepdim: true}, expect: {equals: {any: [[106], [115]]}}}
  adds-in-dtype:
    says: The additions themselves are done in dtype.
    cite: {numpy: [summary, args.dtype], torch: [summary, args.dtype]}
    formula: sum(x, axis)
    inputs:
      x: numbers
      axis: any_axes(x)
      dtype: [{dtype: float64}]
    dtypes: [float32, int32]
    defaults: {axis: null}
    cases:
      beyond-float32:
        with: {x: {float32: [[16777216, 1]]}, axis: 1, dtype: {dtype: float64}}
        expect: {equals: {float64: [16777217]}}
  axis-in-range:
    calls: &method {mindspore: "x.sum(dim=axis, keepdim=keepdim)"}
  keepdim-is-a-bool:
    calls: *method
  method-with-axis:
    says: The method also takes numpy's keywords.
    cite: {mindspore: [args.axis, args.keepdims, args.initial]}
    calls: {mindspore: "x.sum(axis=axis, keepdims=keepdim, initial=initial)"}
    cases:
      from-a-hundred: {with: {axis: 1, initial: 100.0}, expect: {equals: {any: [106, 115]}}}
      rows: {with: {axis: 1, keepdim: true}, expect: {equals: {any: [[6], [15]]}}}

probes:
  no-axes: {with: {axis: {tuple: []}}}
  repeated-axis: {with: {axis: {tuple: [0, 0]}}}
