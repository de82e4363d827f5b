format: 2
op: full
summary: A new tensor of a given shape with every element set to a value.
traits: []

calls:
  numpy: numpy.full(shape, value, dtype=dtype)
  torch: torch.full(shape, value, dtype=dtype)
  paddle: paddle.full(shape, value, dtype=dtype)
  mindspore: mindspore.ops.full(shape, value, dtype=dtype)
also:
  mindspore: ["mindspore.mint.full(shape, value, dtype=dtype)"]

args:
  shape: {tuple: [2]}
  value: 7
  dtype: {dtype: float32}

claims:
  fills-the-shape:
    says: The result has the given shape and dtype, and every element is value.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      matrix:
        with: {shape: [2, 1]}
        expect: {equals: {float32: [[7], [7]]}}
      0-d:
        with: {shape: {tuple: []}}
        expect: {equals: {float32: 7}}
      zero-size:
        with: {shape: [0, 3]}
        expect: {equals: {float32: {shape: [0, 3]}}}
      float64-tenth:
        with: {value: 0.1, dtype: {dtype: float64}}
        expect: {equals: {float64: [0.1, 0.1]}}
      int64-beyond-float64:
        with: {value: 9007199254740993, dtype: {dtype: int64}}
        expect: {equals: {int64: [9007199254740993, 9007199254740993]}}
      nan:
        with: {value: .nan}
        expect: {equals: {float32: [.nan, .nan]}}
  holds-value-without-dtype:
    says: With no dtype, the elements are still the value that was given.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: [summary, args.dtype]}
    cases:
      fraction:
        with: {value: 1.5}
        without: [dtype]
        expect: {equals: {any: [1.5, 1.5]}}
      minus-infinity:
        with: {value: -.inf}
        without: [dtype]
        expect: {equals: {any: [-.inf, -.inf]}}
  dtypes:
    says: dtype may be any of five.
    cite: {paddle: args.dtype}
    expect: {dtype: dtype, equals: {any: [7, 7]}}
    cases:
      listed: {cast: {dtype: [float16, float32, float64, int32, int64]}}
  infers-dtype:
    says: With no dtype, an int gives int64 and a bool gives bool.
    cite: {numpy: args.dtype, torch: summary}
    cases:
      int: {without: [dtype], expect: {dtype: int64}}
      bool: {with: {value: true}, without: [dtype], expect: {dtype: bool}}
  defaults-to-float32:
    # torch promises this and the claim above, in one docstring.
    says: With no dtype, the result is float32 whatever the value.
    cite: {torch: args.dtype, paddle: args.dtype}
    expect: {dtype: float32}
    cases:
      float: {with: {value: 1.5}, without: [dtype]}
      int: {without: [dtype]}
      bool: {with: {value: true}, without: [dtype]}
  size-alias:
    says: shape may be passed as size.
    cite: {paddle: notes}
    calls:
      paddle: paddle.full(size=shape, fill_value=value, dtype=dtype)
    cases:
      keyword:
        expect: {equals: {float32: [7, 7]}}
  follows-the-formula:
    says: For any shape and dtype, every element is value.
    cite:
      numpy: [summary, args.dtype]
      torch: [summary, args.dtype]
      paddle: [summary, args.dtype]
      mindspore: [summary, args.dtype]
    formula: filling.constant(shape, value)
    inputs: {shape: any_shape, value: number(), dtype: each_dtype}
    dtypes: [numbers, complex, bool]
    cases:
      row: {with: {shape: [1, 2], value: -0.5}, expect: {equals: {float32: [[-0.5, -0.5]]}}}

probes:
  negative-length: {with: {shape: [-1]}}
  overflows-int8: {with: {value: 300, dtype: {dtype: int8}}}
