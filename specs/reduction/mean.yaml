format: 2
op: mean
summary: The arithmetic mean along some axes.
traits: [reduction, differentiable]

calls:
  numpy: numpy.mean(x, axis=axis, keepdims=keepdim, dtype=dtype, where=where)
  torch: torch.mean(x, dim=axis, keepdim=keepdim, dtype=dtype)
  paddle: paddle.mean(x, axis=axis, keepdim=keepdim, dtype=dtype)
  mindspore: mindspore.ops.mean(x, axis=axis, keep_dims=keepdim)
also:
  numpy: ["x.mean(axis=axis, keepdims=keepdim, dtype=dtype)"]
  torch: ["x.mean(dim=axis, keepdim=keepdim, dtype=dtype)"]
  paddle: ["x.mean(axis=axis, keepdim=keepdim, dtype=dtype)"]
  mindspore:
    - x.mean(dim=axis, keepdim=keepdim, dtype=dtype)
    - mindspore.mint.mean(x, dim=axis, keepdim=keepdim, dtype=dtype)

args:
  x: {float32: [[1, 2, 6], [3, 4, 8]]}

shares: [axis-in-range, keepdim-is-a-bool]
claims:
  averages-along-axes:
    says: The named axes, or all by default, are averaged and dropped unless keepdim is set.
    cite:
      numpy: [summary, args.axis, args.keepdims]
      torch: summary
      paddle: [summary, args.axis, args.keepdim]
      mindspore: [summary, args.axis, args.keep_dims]
    formula: mean(x, axis, keepdim)
    inputs: {x: numbers, axis: any_axes(x), keepdim: [true, false]}
    defaults: {axis: null, keepdim: false}
    dtypes: [numbers, complex, bool]
    excludes:
      torch: omitted("axis") and not omitted("keepdim")
      # Its result keeps the dtype of x, and the docs do not say how a fraction is rounded.
      paddle: ("int" in DTYPE or DTYPE == "bool") and any(mean(x, axis) % 1 != 0)
      # Its examples average integers to an integer, and no rule for the fraction is given.
      mindspore: ("int" in DTYPE) and any(mean(x, axis) % 1 != 0)
    cases:
      everything: {expect: {close: {any: 4}}}
      keepdim: {with: {axis: 1, keepdim: true}, expect: {close: {any: [[3], [5]]}}}
      two-axes:
        with: {x: {float32: {shape: [2, 2, 2], start: 1}}, axis: {tuple: [0, 2]}}
        expect: {close: {any: [3.5, 5.5]}}
      float64-tenths: {with: {x: {float64: [0.1, 0.2, 0.6]}}, expect: {close: {any: 0.3}}}
  keeps-dtype:
    says: The mean has the dtype of x, even an integer one.
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x, close: {any: 4}}
    cases:
      listed: {cast: {x: [bfloat16, float16, int32, int64, complex64]}}
      int32-beyond-float32:
        with: {x: {int32: [16777217, 16777217]}}
        expect: {close: {any: 16777217}}
  integers-give-float64:
    says: Integers are averaged in float64.
    cite: {numpy: [summary, args.dtype]}
    cases:
      top-of-int32:
        with: {x: {int32: [2147483647, 2147483646]}}
        expect: {equals: {float64: 2147483646.5}}
  refuses-integers:
    says: x must be real floating point or complex.
    cite: {torch: args.input}
    cases:
      int64: {with: {x: {int64: [1, 2]}}, expect: {forbidden: true}}
  result-dtype:
    says: dtype sets the dtype of the mean.
    cite: {numpy: [args.dtype, returns], torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    calls:
      mindspore: mindspore.mint.mean(x, dtype=dtype)
    formula: mean(x)
    inputs: {x: floats, dtype: [{dtype: float64}]}
    dtypes: [float32]
    cases:
      float64: {with: {dtype: {dtype: float64}}, expect: {close: {float64: 4}}}
  float16-sums-in-float32:
    says: A float16 mean is right even when the sum would overflow float16.
    cite: {numpy: notes}
    cases:
      large: {with: {x: {float16: [60000, 60000]}}, expect: {equals: {float16: 60000}}}
  empty-is-nan:
    says: The mean of no elements is NaN.
    cite: {torch: notes}
    cases:
      zero-size: {with: {x: {float32: {shape: [0]}}}, expect: {equals: {any: .nan}}}
  axis-in-range:
    calls: &method {mindspore: "x.mean(dim=axis, keepdim=keepdim)"}
  keepdim-is-a-bool:
    calls: *method
  mask:
    says: Only the elements under the mask count.
    cite: {numpy: args.where}
    cases:
      some: {with: {where: {bool: [true, false, true]}}, expect: {close: {any: 4.5}}}
  long-columns:
    says: The mean of ones is one, however many rows there are.
    # numpy's notes warn that float32 may be inaccurate, so it is not cited.
    cite: {torch: summary}
    calls:
      numpy: numpy.mean(numpy.tile(x, (rows, 1)), axis=0)
      torch: torch.mean(x.expand(rows, 2), dim=0)
      paddle: null
      mindspore: null
    cases:
      beyond-2-to-the-24: {with: {x: {float32: {shape: [1, 2], fill: 1}}, rows: 33554432}, expect: {close: {any: [1, 1]}}}
  method-dtype:
    says: The method's dtype sets the dtype of the result.
    cite: {mindspore: args.dtype}
    calls: {mindspore: "x.mean(dim=axis, dtype=dtype)"}
    cases:
      float64: {with: {x: {float32: [1, 2]}, axis: 0, dtype: {dtype: float64}}, expect: {equals: {float64: 1.5}}}

probes:
  bool: {with: {x: {bool: [true, false, false, false]}}}
  empty-rows: {with: {x: {float32: {shape: [2, 0]}}, axis: 1}}
  a-million-rows: {with: {x: {float32: {shape: [1048576, 2], fill: 0.1}}, axis: 0}}

recipes:
  torch to paddle:
    long-axis:
      says: Along a very long leading axis, float32 rounding adds up, to 1% over a million rows.
      from: [torch.mean, torch.Tensor.mean]
      when: shape(x)[axis] > 100000 and not passed(dtype)
      write: x.astype('float64').mean(axis, keepdim=keepdim).astype(x.dtype)
