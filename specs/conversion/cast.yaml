format: 2
op: cast
summary: Convert the elements of x to another dtype.
traits: [elementwise]

calls:
  numpy: x.astype(dtype, casting=casting, copy=copy)
  torch: x.to(dtype, copy=copy)
  paddle: paddle.cast(x, dtype)
  mindspore: x.to(dtype, copy=copy)
also:
  numpy: ["numpy.astype(x, dtype, copy=copy)"]
  torch: [x.type(dtype)]
  paddle: [x.to(dtype), x.astype(dtype), x.cast(dtype)]
  mindspore: ["x.astype(dtype, copy=copy)", x.type(dtype), "mindspore.ops.cast(x, dtype)"]

args:
  x: {float32: [1.5, -2.75]}
  dtype: {dtype: float64}

claims:
  to-floats:
    says: Each element becomes the nearest number of the float dtype.
    cite: &summaries {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: converting.converted
    inputs: {x: numbers, dtype: [{dtype: float64}, {dtype: float32}, {dtype: float16}]}
    dtypes: [numbers, bool]
    cases:
      wider: {expect: {equals: {float64: [1.5, -2.75]}}}
      ties-to-even: {with: {x: {float32: [2049, 2051]}, dtype: {dtype: float16}}, expect: {equals: {float16: [2048, 2052]}}}
      int64-beyond-float32: {with: {x: {int64: [16777217]}}, expect: {equals: {float64: [16777217]}}}
  has-a-gradient:
    says: A conversion between floats passes the gradient on, in the dtype of x.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: x
    inputs: {x: floats, dtype: [{dtype: float64}]}
    dtypes: [float32]
    gradient: [x]
    cases:
      wider: {expect: {equals: {float64: [1.5, -2.75]}}}
  to-integers:
    says: A number that fits the integer dtype loses its fraction.
    cite: {torch: notes}
    formula: converting.converted
    inputs: {x: "numbers(-100, 100)", dtype: [{dtype: int64}, {dtype: int32}, {dtype: int8}]}
    dtypes: [float32, float64, float16, int64]
    cases:
      towards-zero: {with: {dtype: {dtype: int32}}, expect: {equals: {int32: [1, -2]}}}
  keeps-whole-numbers:
    says: A whole number that both dtypes hold stays the same.
    cite: *summaries
    cases:
      float64-to-int64: {with: {x: {float64: [9007199254740991]}, dtype: {dtype: int64}}, expect: {equals: {int64: [9007199254740991]}}}
      int64-to-int32: {with: {x: {int64: [2147483647]}, dtype: {dtype: int32}}, expect: {equals: {int32: [2147483647]}}}
      uint8-to-int64: {with: {x: {uint8: [255]}, dtype: {dtype: int64}}, expect: {equals: {int64: [255]}}}
  complex-to-bool:
    says: Only the real part decides whether a complex number becomes true.
    cite: {mindspore: notes}
    cases:
      imaginary: {with: {x: {complex64: [0+1j, 2]}, dtype: {dtype: bool}}, expect: {equals: {bool: [false, true]}}}
  same-dtype-returns-x:
    says: By default, x is not copied if it has the dtype already.
    cite: {torch: notes, paddle: summary}
    calls: {torch: x.to(dtype), paddle: x.astype(dtype)}
    cases:
      float32: {with: &same {dtype: {dtype: float32}}, expect: {view_of: x}}
  same-dtype-copies:
    says: By default, x is copied even if it has the dtype already.
    cite: {numpy: args.copy, mindspore: args.copy}
    calls: {mindspore: x.astype(dtype)}
    cases:
      float32: {with: *same, expect: {copy_of: x}}
  copy-decides:
    says: If x has the dtype already, copy says whether it is copied.
    cite: {numpy: args.copy, torch: notes, mindspore: args.copy}
    cases:
      copied: {with: {<<: *same, copy: true}, expect: {copy_of: x}}
      not-copied: {with: {<<: *same, copy: false}, expect: {view_of: x}}
  casting:
    says: casting limits the conversions, and with same_value a changed value raises ValueError.
    cite: {numpy: [args.casting, raises.ValueError]}
    cases:
      safe: {with: {casting: safe}, expect: {dtype: float64}}
      not-safe: {with: {casting: safe, dtype: {dtype: float16}}, expect: {forbidden: true}}
      fraction: {with: {casting: same_value, dtype: {dtype: int32}}, expect: {raises: ValueError}}
  unknown-dtype-raises-type-error:
    says: A name that is no dtype raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: x.astype(dtype)}
    cases:
      text: {with: {dtype: float7}, expect: {raises: TypeError}}
  non-blocking:
    says: On the CPU, non_blocking does not change the result.
    cite: {torch: [args.non_blocking], mindspore: args.non_blocking}
    calls: {numpy: null, torch: "x.type(dtype, non_blocking=True)", paddle: null, mindspore: "x.to(dtype, non_blocking=True)"}
    cases:
      wider: {expect: {equals: {float64: [1.5, -2.75]}}}
  float-method:
    says: The method float converts to float32.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls: {numpy: null, torch: x.float(), paddle: x.float(), mindspore: x.float()}
    formula: converting.converted(x, "float32")
    inputs:
      x: numbers
    dtypes: [float32, float64, int64]
    cases:
      values: {with: {x: {float64: [0.25, 16777217]}}, expect: {equals: {float32: [0.25, 16777216]}}}
  double-method:
    says: The method double converts to float64.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls: {numpy: null, torch: x.double(), paddle: x.double(), mindspore: x.double()}
    cases:
      values: {with: {x: {int64: [16777217, -1]}}, expect: {equals: {float64: [16777217, -1]}}}
  half-method:
    says: The method half converts to float16.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls: {numpy: null, torch: x.half(), paddle: x.half(), mindspore: x.half()}
    cases:
      values: {with: {x: {float32: [2049, 0.5]}}, expect: {equals: {float16: [2048, 0.5]}}}
  long-method:
    says: The method long converts to int64.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls: {numpy: null, torch: x.long(), paddle: x.long(), mindspore: x.long()}
    formula: converting.converted(x, "int64")
    inputs:
      x: numbers(-30000, 30000)
    dtypes: [float32, float64, int64]
    cases:
      values: {with: {x: {float64: [-2.7, 4294967297.5]}}, expect: {equals: {int64: [-2, 4294967297]}}}
  int-method:
    says: The method int converts to int32.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls: {numpy: null, torch: x.int(), paddle: x.int(), mindspore: x.int()}
    cases:
      values: {with: {x: {float64: [-2.7, 16777217.5]}}, expect: {equals: {int32: [-2, 16777217]}}}
  bool-method:
    says: The method bool converts to bool.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls: {numpy: null, torch: x.bool(), paddle: x.bool(), mindspore: x.bool()}
    formula: converting.converted(x, "bool")
    inputs:
      x: where(bools(0.7), numbers, 0)
    dtypes: [float32, float64, int64]
    cases:
      values: {with: {x: {float32: [0, -0.0, 0.25, -1e-30, .nan]}}, expect: {equals: {bool: [false, false, true, true, true]}}}
  float-memory-format:
    says: The method float keeps the strides of a dense x, unless memory_format asks for a contiguous result.
    cite: {torch: args.memory_format}
    calls:
      <<: &only-torch {numpy: null, paddle: null, mindspore: null}
      torch: {call: "(x.float().stride(), x.float(memory_format=torch.contiguous_format).stride())", api: torch.Tensor.float}
    cases: &strides
      transposed: {with: {x: {view: {int8: {shape: [2, 3]}}, axes: [1, 0]}}, expect: {equals: [[1, 3], [2, 1]]}}
  double-memory-format:
    says: The method double keeps the strides of a dense x, unless memory_format asks for a contiguous result.
    cite: {torch: args.memory_format}
    calls:
      <<: *only-torch
      torch: {call: "(x.double().stride(), x.double(memory_format=torch.contiguous_format).stride())", api: torch.Tensor.double}
    cases: *strides
  half-memory-format:
    says: The method half keeps the strides of a dense x, unless memory_format asks for a contiguous result.
    cite: {torch: args.memory_format}
    calls:
      <<: *only-torch
      torch: {call: "(x.half().stride(), x.half(memory_format=torch.contiguous_format).stride())", api: torch.Tensor.half}
    cases: *strides
  long-memory-format:
    says: The method long keeps the strides of a dense x, unless memory_format asks for a contiguous result.
    cite: {torch: args.memory_format}
    calls:
      <<: *only-torch
      torch: {call: "(x.long().stride(), x.long(memory_format=torch.contiguous_format).stride())", api: torch.Tensor.long}
    cases: *strides
  int-memory-format:
    says: The method int keeps the strides of a dense x, unless memory_format asks for a contiguous result.
    cite: {torch: args.memory_format}
    calls:
      <<: *only-torch
      torch: {call: "(x.int().stride(), x.int(memory_format=torch.contiguous_format).stride())", api: torch.Tensor.int}
    cases: *strides
  bool-memory-format:
    says: The method bool keeps the strides of a dense x, unless memory_format asks for a contiguous result.
    cite: {torch: args.memory_format}
    calls:
      <<: *only-torch
      torch: {call: "(x.bool().stride(), x.bool(memory_format=torch.contiguous_format).stride())", api: torch.Tensor.bool}
    cases: *strides
  order:
    says: By default the result lies in memory as x does, and with order C in row-major order.
    cite: {numpy: args.order}
    calls: {numpy: {call: "x.astype(dtype, order=order).strides", api: numpy.ndarray.astype}, torch: null, paddle: null, mindspore: null}
    cases:
      default: {with: {x: &columns {view: {float32: {shape: [2, 3]}}, axes: [1, 0]}}, expect: {equals: [8, 24]}}
      rows: {with: {x: *columns, order: C}, expect: {equals: [16, 8]}}
  function-takes-copy-and-device:
    says: On the CPU, the function copies an x of the right dtype unless copy is off.
    cite: {numpy: [args.copy, args.device]}
    calls: {numpy: "numpy.astype(x, dtype, copy=copy, device='cpu')", torch: null, paddle: null, mindspore: null}
    cases:
      default: {with: *same, expect: {copy_of: x}}
      not-copied: {with: {<<: *same, copy: false}, expect: {view_of: x}}

probes:
  nan-to-int: {with: {x: {float32: [.nan, .inf]}, dtype: {dtype: int32}}}
  negative-to-uint8: {with: {x: {float32: [-1, 300]}, dtype: {dtype: uint8}}}
  int-overflow: {with: {x: {int32: [300, -129]}, dtype: {dtype: int8}}}
  complex-to-float: {with: {x: {complex64: [1+2j]}}}

recipes:
  torch to paddle:
    cast-copies:
      says: paddle.cast copies x even if it has that dtype already, unlike the method to.
      from: torch.Tensor.to
      when: dtype(x) == dtype and not copy and written() and as_shown()
      write: x.to(dtype)
    type-is-no-method:
      says: type is an attribute, and cannot be called.
      from: torch.Tensor.type
      plain: x.type(dtype)
      when: passed(dtype)
      write: x.astype(dtype)
