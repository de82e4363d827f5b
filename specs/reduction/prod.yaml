format: 2
op: prod
summary: Multiply the elements along some axes.
traits: [reduction, differentiable]

calls:
  numpy: numpy.prod(x, axis=axis, keepdims=keepdim, dtype=dtype, initial=initial, where=where)
  torch: torch.prod(x, dim=axis, keepdim=keepdim, dtype=dtype)
  paddle: paddle.prod(x, axis=axis, keepdim=keepdim, dtype=dtype)
  mindspore: mindspore.ops.prod(x, axis=axis, keep_dims=keepdim, dtype=dtype)
also:
  numpy: ["x.prod(axis=axis, keepdims=keepdim, dtype=dtype)"]
  torch: ["x.prod(dim=axis, keepdim=keepdim, dtype=dtype)"]
  paddle: ["x.prod(axis=axis, keepdim=keepdim, dtype=dtype)"]
  mindspore:
    - x.prod(dim=axis, keepdim=keepdim, dtype=dtype)
    - mindspore.mint.prod(x, dim=axis, keepdim=keepdim, dtype=dtype)

args:
  x: {float32: [[1, 2, 3], [4, -1, 2]]}

shares: [axis-in-range, keepdim-is-a-bool]
claims:
  multiplies-along-an-axis:
    says: The named axes, or all by default, are multiplied out and dropped unless keepdim is set.
    cite:
      numpy: [summary, args.axis, args.keepdims]
      torch: summary
      paddle: [summary, args.axis, args.keepdim]
      mindspore: [summary, args.axis, args.keep_dims]
    formula: prod(x, axis, keepdim)
    inputs:
      x: reductions.factors(numbers, DTYPE)
      axis: any_axes(x)
      keepdim: [true, false]
    defaults: {axis: null, keepdim: false}
    dtypes: [numbers, complex, bool]
    excludes: {torch: is_sequence(axis) or (omitted("axis") and not omitted("keepdim"))}
    cases:
      everything: {expect: {equals: {any: -48}}}
      keepdim: {with: {axis: 0, keepdim: true}, expect: {equals: {any: [[4, -2, 6]]}}}
      int64-beyond-float64:
        with: {x: {int64: [3, 3002399751580331]}}
        expect: {equals: {any: 9007199254740993}}
  none-means-all:
    says: Passing None as the axis multiplies every element.
    cite: {numpy: args.axis, torch: args.dim, paddle: args.axis, mindspore: args.axis}
    cases:
      explicit: {with: {axis: null}, expect: {equals: {any: -48}}}
  several-axes:
    says: axis may be a tuple.
    cite: {numpy: args.axis, paddle: args.axis, mindspore: args.axis}
    cases:
      outer-two:
        with: {x: {float32: {shape: [2, 2, 2], start: 1}}, axis: {tuple: [0, 2]}}
        expect: {equals: {any: [60, 672]}}
  multiplies-in-dtype:
    says: With dtype given, the product is formed in it, so it need not fit the dtype of x.
    cite: {numpy: [summary, args.dtype], torch: [summary, args.dtype], paddle: [summary, args.dtype]}
    formula: prod(x, axis)
    inputs:
      x: reductions.factors(numbers, DTYPE)
      axis: any_axis(x)
      dtype: [{dtype: float64}]
    dtypes: [float32, int32]
    defaults: {axis: null}
    cases:
      past-int32:
        with: {x: {int32: [65536, 65536]}, dtype: {dtype: int64}}
        expect: {equals: {int64: 4294967296}}
      rows: {with: {axis: 1, dtype: {dtype: float64}}, expect: {equals: {float64: [6, -8]}}}
  keeps-dtype:
    says: With no dtype, the product has the dtype of x.
    cite: {paddle: [args.x, args.dtype]}
    expect: {dtype: x, equals: {any: -48}}
    cases:
      listed: {cast: {x: [bfloat16, float16, float64, int32, complex64]}}
  integers-wrap:
    says: An integer product that overflows wraps around without an error.
    cite: {numpy: notes}
    cases:
      int64: {with: {x: {int64: [4294967296, 4294967297]}}, expect: {equals: {int64: 4294967296}}}
  empty-is-one:
    says: The product of no elements is one.
    cite: {numpy: notes}
    cases:
      zero-size: {with: {x: {float32: {shape: [0]}}}, expect: {equals: {any: 1}}}
  axis-in-range:
    calls: &method {mindspore: "x.prod(dim=axis, keepdim=keepdim)"}
  keepdim-is-a-bool:
    calls: *method
  mask:
    says: Only the elements under the mask count, and initial counts as one more.
    cite: {numpy: [args.where, args.initial]}
    cases:
      some: {with: {where: {bool: [true, false, true]}, initial: 10.0}, expect: {close: {any: 240}}}
  result-dtype:
    says: dtype sets the dtype of the result.
    cite: {mindspore: [args.dtype, {api: mindspore.Tensor.prod, part: args.dtype}, {api: mindspore.mint.prod, part: args.dtype}]}
    cases:
      float64: {with: {axis: 1, dtype: {dtype: float64}}, expect: {equals: {float64: [6, -8]}}}
  mint-axis-in-range:
    says: An axis out of range raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.mint.prod(x, dim=axis)"}
    cases:
      past-the-end: {with: {axis: 2}, control: {with: {axis: -1}}, expect: {raises: ValueError}}

probes:
  bool: {with: {x: {bool: [true, true]}}}
  zero-times-infinity: {with: {x: {float32: [0, .inf]}}}

recipes:
  torch to paddle:
    gradient-at-zero:
      says: The gradient of an element that is 0 is NaN, not the product of the others.
      from: &calls [torch.prod, torch.Tensor.prod]
      when: has_floats(x) and min(abs(x)) == 0
      write: x.moveaxis(axis, -1).cumprod(-1)[..., -1]
      holds: is_int(axis) and not keepdim and not passed(dtype)
      cases:
        zero: {with: {x: {float32: [0, 2, 3]}, axis: 0}}
    bool-input:
      says: A bool tensor raises.
      from: *calls
      when: has_bools(x) and not passed(dtype)
      write: x.astype('int64').prod(axis=axis, keepdim=keepdim)
