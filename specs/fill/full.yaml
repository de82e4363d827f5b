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
  mint-raises-type-error:
    says: In the mint function, a shape that is no tuple or list raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "mindspore.mint.full(shape, value, dtype=dtype)"}
    expect: {raises: TypeError}
    cases:
      float: {with: {shape: 2.5}}
  mint-raises-value-error:
    says: In the mint function, a negative length raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.mint.full(shape, value, dtype=dtype)"}
    expect: {raises: ValueError}
    cases:
      minus-one: {with: {shape: [-1]}}
  new-full:
    says: The method new_full fills the shape with value, by default in the dtype of its own tensor.
    cite: {torch: [summary, args.dtype], paddle: [summary, args.var, args.size, args.dtype], mindspore: [summary, args.size, args.dtype]}
    calls:
      numpy: null
      torch: x.new_full(shape, value, dtype=dtype)
      paddle: x.new_full(shape, value, dtype=dtype)
      mindspore: x.new_full(shape, value, dtype=dtype)
    formula: filling.constant(shape, value)
    inputs: {x: "numbers[1]", shape: any_shape, value: number(), dtype: each_dtype}
    dtypes: [float32, float64, int64]
    cases:
      own-dtype: {with: {x: {float64: [0]}, value: 0.1}, without: [dtype], expect: {equals: {float64: [0.1, 0.1]}}}
      given-dtype: {with: {x: {int32: [0]}}, expect: {equals: {float32: [7, 7]}}}
  new-full-raises-type-error:
    says: In new_full, a shape that holds no ints raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: &of-ones
      mindspore: {call: "mindspore.ops.ones(1).new_full(shape, value)", api: mindspore.Tensor.new_full}
    cases:
      float: {with: {shape: [2.5]}, expect: {raises: TypeError}}
  new-full-raises-value-error:
    says: In new_full, a negative length raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: *of-ones
    cases:
      minus-one: {with: {shape: [-1]}, expect: {raises: ValueError}}
  stays-on-the-cpu:
    says: Naming the CPU, the dense layout and unpinned memory gives the same result.
    cite: {numpy: args.device, torch: [args.device, args.layout], paddle: [args.device, args.pin_memory]}
    calls:
      numpy: numpy.full(shape, value, dtype=dtype, device="cpu")
      torch: torch.full(shape, value, dtype=dtype, device="cpu", layout=torch.strided)
      paddle: paddle.full(shape, value, dtype=dtype, device="cpu", pin_memory=False)
    cases:
      vector: {expect: {equals: {float32: [7, 7]}}}
  new-full-stays-on-the-cpu:
    says: The same holds for new_full.
    cite: {torch: [args.device, args.layout, args.pin_memory], paddle: [args.device, args.pin_memory]}
    calls:
      numpy: null
      torch: x.new_full(shape, value, device="cpu", layout=torch.strided, pin_memory=False)
      paddle: x.new_full(shape, value, device="cpu", pin_memory=False)
      mindspore: null
    cases:
      vector: {with: {x: {float32: [0]}}, expect: {equals: {float32: [7, 7]}}}
  requires-grad:
    says: The result records gradients only if requires_grad is set.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    calls:
      numpy: null
      torch: torch.full(shape, value, dtype=dtype, requires_grad=records).requires_grad
      paddle: paddle.full(shape, value, dtype=dtype, requires_grad=records).requires_grad
      mindspore: null
    cases:
      default: {expect: {equals: false}}
      set: {with: {records: true}, expect: {equals: true}}
  new-full-requires-grad:
    says: The result of new_full records gradients only if requires_grad is set.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    calls:
      numpy: null
      torch: {call: "x.new_full(shape, value, requires_grad=records).requires_grad", api: torch.Tensor.new_full}
      paddle: {call: "x.new_full(shape, value, requires_grad=records).requires_grad", api: paddle.Tensor.new_full}
      mindspore: null
    cases:
      default: {with: {x: {float32: [0]}}, expect: {equals: false}}
      set: {with: {x: {float32: [0]}, records: true}, expect: {equals: true}}
  order:
    says: The result lies in memory in row-major order, or with order F in column-major order.
    cite: {numpy: args.order}
    calls: {numpy: "numpy.full(shape, value, dtype=dtype, order=order).strides", torch: null, paddle: null, mindspore: null}
    cases:
      default: {with: {shape: [2, 3]}, expect: {equals: [12, 4]}}
      columns: {with: {shape: [2, 3], order: F}, expect: {equals: [4, 8]}}
  sparse-layout:
    says: Asked for a sparse layout, it gives that.
    cite: {torch: args.layout}
    calls:
      numpy: null
      torch: y = torch.full((2, 3), 2.0, layout=torch.sparse_csr); y.layout == torch.sparse_csr
      paddle: null
      mindspore: null
    cases:
      csr: {expect: {equals: true}}
  sparse-is-filled:
    says: A result in a sparse layout is filled as a dense one is.
    cite: {torch: [summary, args.layout]}
    calls:
      numpy: null
      torch: y = torch.full((2, 3), 2.0, layout=torch.sparse_csr); y.to_dense()
      paddle: null
      mindspore: null
    cases:
      csr: {expect: {equals: {any: [[2, 2, 2], [2, 2, 2]]}}}

probes:
  negative-length: {with: {shape: [-1]}}
  overflows-int8: {with: {value: 300, dtype: {dtype: int8}}}

recipes:
  torch to paddle:
    int-gives-floats:
      says: With no dtype, an int gives float32, not int64.
      from: torch.full
      when: not passed(dtype) and kinds(value) == ('int',)
      write: paddle.full(shape, value, dtype="int64")
  torch to mindspore:
    float-is-truncated:
      says: With no dtype the result is int64, so a float loses its fraction.
      from: torch.full
      when: not passed(dtype) and kinds(value) == ('float',)
      write: mindspore.ops.full(shape, value, dtype=mindspore.float32)
    bool-gives-ints:
      says: With no dtype, a bool gives int64.
      from: torch.full
      when: not passed(dtype) and kinds(value) == ('bool',)
      write: mindspore.ops.full(shape, value, dtype=mindspore.bool_)
