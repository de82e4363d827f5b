format: 2
op: result_type
summary: The dtype that arithmetic on two operands gives.
traits: []

calls:
  numpy: numpy.result_type(x, y)
  torch: torch.result_type(x, y)
  mindspore: mindspore.numpy.result_type(x, y)

args:
  x: {float16: [1]}
  y: {float32: [1]}

claims:
  wider-of-one-kind:
    says: Two tensors of one kind give the narrowest dtype that holds both.
    cite:
      numpy: [summary, args.arrays_and_dtypes]
      torch: [summary, args.tensor1, args.tensor2]
      mindspore: [summary, args.arrays_and_dtypes]
    cases:
      floats: {with: {x: {float16: [1]}, y: {float32: [1]}}, expect: {equals: {dtype: float32}}}
      integers: {with: {x: {uint8: [1]}, y: {int8: [1]}}, expect: {equals: {dtype: int16}}}
  keeps-every-value:
    # A formula gives numbers, so the next two claims ask for the size of the result.
    says: Beside a float32 tensor, x gives a dtype large enough for the values of both.
    cite:
      numpy: &numpy {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}
    calls: &sizes
      numpy: numpy.result_type(x, y).itemsize
      torch: torch.result_type(x, y).itemsize
      mindspore: mindspore.numpy.result_type(x, y).itemsize
    formula: promotion.common_size(DTYPE, "float32", True)
    inputs: {x: "numbers[1]"}
    dtypes: &dtypes [float32, float64, float16, uint8, int16, int32, int64, complex64, bool]
    cases:
      int32: {with: {x: {int32: [1]}}, expect: {equals: {any: 8}}}
  higher-kind-decides:
    says: Beside a float32 tensor, an integer x has no say in the size of the result.
    cite:
      torch: &torch {url: "https://docs.pytorch.org/docs/stable/tensor_attributes.html#type-promotion-doc"}
    calls: *sizes
    formula: promotion.common_size(DTYPE, "float32", False)
    inputs: {x: "numbers[1]"}
    dtypes: *dtypes
    cases:
      int64: {with: {x: {int64: [1]}}, expect: {equals: {any: 4}}}
  numbers-do-not-widen:
    says: A Python number of the tensor's kind, or of a lower one, leaves its dtype as it is.
    cite: {numpy: *numpy, torch: *torch}
    cases:
      int: {with: {x: {int8: [1]}, y: 1000}, expect: {equals: {dtype: int8}}}
      float: {with: {x: 0.1, y: {float16: [1]}}, expect: {equals: {dtype: float16}}}
  float-number-gives-float32:
    says: A Python float with an integer tensor gives float32.
    cite: {torch: *torch}
    cases:
      int64: {with: {x: {int64: [1]}, y: 0.5}, expect: {equals: {dtype: float32}}}
  float-number-gives-float64:
    says: A Python float with an integer tensor gives float64.
    cite: {numpy: *numpy}
    cases:
      int8: {with: {x: {int8: [1]}, y: 0.5}, expect: {equals: {dtype: float64}}}
  zero-d-counts-only-for-its-kind:
    says: A 0-d tensor decides the dtype only if it is of a higher kind than the tensor with axes.
    cite: {torch: *torch}
    cases:
      same-kind: {with: {x: {int32: [1]}, y: {int64: 1}}, expect: {equals: {dtype: int32}}}
      higher-kind: {with: {x: {int32: [1]}, y: {float64: 1}}, expect: {equals: {dtype: float64}}}
  refuses-other-text:
    says: Text that names no dtype raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      text: {with: {y: nothing}, expect: {raises: TypeError}}
  empty-tensor:
    says: An empty tensor counts as any other of its dtype.
    cite: {torch: *torch}
    calls: *sizes
    cases:
      float64: {with: {x: {float64: {shape: [0]}}}, expect: {equals: {any: 8}}}

recipes:
  torch to mindspore:
    number-widens:
      says: A Python int counts as int32, whatever the dtype of the tensor.
      from: torch.result_type
      when: is_int(y)
      write: (x + y).dtype
      cases: {bool: {with: {x: {bool: [true]}, y: 1}}}
