format: 2
op: cumprod
summary: The running product along an axis.
traits: [differentiable]

calls:
  numpy: numpy.cumprod(x, axis=axis, dtype=dtype)
  torch: torch.cumprod(x, dim=axis, dtype=dtype)
  paddle: paddle.cumprod(x, dim=axis, dtype=dtype)
  mindspore: mindspore.ops.cumprod(x, dim=axis, dtype=dtype)
also:
  numpy: ["x.cumprod(axis=axis, dtype=dtype)"]
  torch: ["x.cumprod(dim=axis, dtype=dtype)", "x.cumprod_(dim=axis)"]
  paddle: ["x.cumprod(dim=axis, dtype=dtype)"]
  mindspore: ["x.cumprod(dim=axis, dtype=dtype)", "mindspore.mint.cumprod(x, dim=axis, dtype=dtype)"]

args:
  x: {float32: [[1, 2, 3], [4, -1, 2]]}
  axis: 1

claims:
  running-product:
    says: Each element of the result is the product of x up to and including that position.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: cumprod(x, axis)
    inputs:
      x: reductions.factors(numbers, DTYPE)
      axis: any_axis(x)
    dtypes: [numbers, complex, bool]
    cases:
      columns: {with: {axis: 0}, expect: {equals: {any: [[1, 2, 3], [4, -2, 6]]}}}
      through-zero: {with: {x: {float32: [[2, 0, 5]]}}, expect: {equals: {any: [[2, 0, 0]]}}}
      float64-tenths: {with: {x: {float64: [[0.1, 0.1]]}}, expect: {close: {any: [[0.1, 0.01]]}}}
      int64-beyond-float64:
        with: {x: {int64: [[3, 3002399751580331]]}}
        expect: {equals: {any: [[3, 9007199254740993]]}}
  flattens-by-default:
    says: With no axis, the product runs through the flattened tensor.
    cite: {numpy: args.axis, paddle: args.dim}
    formula: cumprod(x)
    inputs: {x: "reductions.factors(floats, DTYPE)"}
    defaults: {axis: null}
    dtypes: [float32]
    excludes: {torch: omitted("axis"), mindspore: omitted("axis")}
    cases:
      matrix: {without: [axis], expect: {equals: {any: [1, 2, 6, 24, -24, -48]}}}
  result-dtype:
    says: dtype sets the dtype of the result.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      float64:
        with: {dtype: {dtype: float64}}
        expect: {equals: {float64: [[1, 2, 6], [4, -4, -8]]}}
  widens-signed-integers:
    says: With no dtype, narrow signed integers are multiplied as the platform's integer.
    cite: {numpy: args.dtype}
    cases:
      past-int32:
        with: {x: {int32: [[65536, 65536]]}}
        expect: {equals: {int64: [[65536, 4294967296]]}}
  axis-range:
    says: The axis lies between minus the rank and the last axis, which is -1.
    cite: {paddle: args.dim}
    cases:
      last: {with: {axis: -1}, expect: {equals: {any: [[1, 2, 6], [4, -4, -8]]}}}
      too-high: {with: {axis: 2}, expect: {forbidden: true}}
  in-place:
    says: The in-place form leaves the running product in x.
    cite: {numpy: args.out, torch: summary, paddle: summary}
    calls:
      numpy: numpy.cumprod(x, axis=axis, out=x)
      torch: x.cumprod_(axis)
      paddle: x.cumprod_(axis)
      mindspore: null
    cases:
      rows: {expect: {after: {x: {float32: [[1, 2, 6], [4, -4, -8]]}}}}
  multiplies-in-dtype:
    says: The multiplications themselves are done in dtype.
    cite: {numpy: [summary, args.dtype], torch: [summary, args.dtype], paddle: [summary, args.dtype]}
    formula: cumprod(x, axis)
    inputs:
      x: reductions.factors(numbers, DTYPE)
      axis: any_axis(x)
      dtype: [{dtype: float64}]
    dtypes: [float32, int32]
    cases:
      past-int32:
        with: {x: {int32: [[65536, 65536]]}, dtype: {dtype: float64}}
        expect: {equals: {float64: [[65536, 4294967296]]}}

probes:
  0-d: {with: {x: {float32: 3}, axis: 0}}
