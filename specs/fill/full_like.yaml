format: 2
op: full_like
summary: A new tensor with the shape of x and every element set to a value.
traits: []

calls:
  numpy: numpy.full_like(x, value, dtype=dtype)
  torch: torch.full_like(x, value, dtype=dtype)
  paddle: paddle.full_like(x, value, dtype=dtype)
  mindspore: mindspore.ops.full_like(x, value, dtype=dtype)

args:
  x: {float32: [1, 2]}
  value: 1

claims:
  fills-the-shape:
    says: The result has the shape of x, and every element is value.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      fraction:
        with: {value: -1.5}
        expect: {equals: {any: [-1.5, -1.5]}, unchanged: [x]}
      zero-size:
        with: {x: {float32: {shape: [2, 0]}}}
        expect: {shape: [2, 0]}
      infinity:
        with: {value: .inf}
        expect: {equals: {any: [.inf, .inf]}}
      float64-tenth:
        with: {x: {float64: [1]}, value: 0.1}
        expect: {equals: {float64: [0.1]}}
      int64-beyond-float64:
        with: {x: {int64: [1]}, value: 9007199254740993}
        expect: {equals: {int64: [9007199254740993]}}
      int64-max:
        with: {x: {int64: [1]}, value: 9223372036854775807}
        expect: {equals: {int64: [9223372036854775807]}}
  keeps-dtype:
    says: With no dtype, the result has the dtype of x.
    cite: {numpy: returns, torch: args.dtype, paddle: [args.x, args.dtype]}
    expect: {like: x}
    cases:
      listed:
        with: {x: {int32: [0, 1]}}
        cast: {x: [bool, float16, float32, float64, int32, int64]}
  dtype-overrides:
    says: dtype sets the dtype of the result.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      int-to-float64:
        with: {x: {int32: [1, 2]}, value: 0.1, dtype: {dtype: float64}}
        expect: {equals: {float64: [0.1, 0.1]}}
  value-in-range:
    says: value must lie in the range of the result's dtype.
    cite: {paddle: args.fill_value}
    expect: {forbidden: true}
    cases:
      int32: {with: {x: {int32: [1]}, value: 2147483648}}
      float16: {with: {x: {float16: [1]}, value: 1e6}}
  value-is-not-complex:
    says: value must not be complex.
    cite: {mindspore: notes}
    cases:
      into-float32:
        with: {value: 1+2j}
        expect: {forbidden: true}
  follows-the-formula:
    says: The result has the shape of x and holds value, even one that only dtype can hold.
    cite:
      numpy: [summary, args.dtype]
      torch: [summary, args.dtype]
      paddle: [summary, args.dtype]
      mindspore: [summary, args.dtype]
    formula: filling.constant(x.shape, value)
    inputs:
      x: numbers
      dtype: [{dtype: float64}]
      value: number() if dtype is None else number() / 7
    defaults: {dtype: null}
    dtypes: [numbers, complex, bool]
    cases:
      column: {with: {x: {float32: [[1], [2]]}, value: 3}, expect: {equals: {any: [[3], [3]]}}}
      fraction-beside-ints:
        with: {x: {int32: [1, 2]}, value: 0.5, dtype: {dtype: float64}}
        expect: {equals: {float64: [0.5, 0.5]}}

probes:
  fraction-into-int32: {with: {x: {int32: [1]}, value: -1.5}}
