format: 2
op: promote_types
summary: The dtype in which two dtypes meet.
traits: []

calls:
  numpy: numpy.promote_types(a, b)
  torch: torch.promote_types(a, b)
  mindspore: mindspore.numpy.promote_types(a, b)

args:
  a: {dtype: float16}
  b: {dtype: float32}

claims:
  wider-of-one-kind:
    says: Two dtypes of one kind give the narrowest that holds both.
    cite: {numpy: [summary, args.type1, args.type2], torch: summary, mindspore: [summary, args.type1, args.type2]}
    cases:
      float16-and-float32: {with: {a: {dtype: float16}, b: {dtype: float32}}, expect: {equals: {dtype: float32}}}
      int32-and-int8: {with: {a: {dtype: int32}, b: {dtype: int8}}, expect: {equals: {dtype: int32}}}
      uint8-and-int8: {with: {a: {dtype: uint8}, b: {dtype: int8}}, expect: {equals: {dtype: int16}}}
  keeps-every-value:
    # A formula gives numbers, so the next two claims ask for the size of the result.
    says: The result is as large as it must be for both dtypes to be cast to it safely.
    cite: {numpy: summary}
    calls: &sizes
      numpy: numpy.promote_types(a, b).itemsize
      torch: torch.promote_types(a, b).itemsize
      mindspore: mindspore.numpy.promote_types(a, b).itemsize
    formula: promotion.common_size(a, b, True)
    inputs: &pairs
      a: &dtypes
        [{dtype: bool}, {dtype: uint8}, {dtype: int8}, {dtype: int32}, {dtype: int64},
         {dtype: float16}, {dtype: float32}, {dtype: float64}, {dtype: complex64}]
      b: *dtypes
    cases:
      int32-and-float32: {with: {a: {dtype: int32}}, expect: {equals: {any: 8}}}
  higher-kind-decides:
    says: Beside a float or complex dtype, an integer one has no say in the size of the result.
    cite:
      torch: {url: "https://docs.pytorch.org/docs/stable/tensor_attributes.html#type-promotion-doc"}
    calls: *sizes
    formula: promotion.common_size(a, b, False)
    inputs: *pairs
    cases:
      int64-and-float32: {with: {a: {dtype: int64}}, expect: {equals: {any: 4}}}
  refuses-a-number:
    says: A number in place of a dtype raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      float: {with: {b: 1.5}, expect: {raises: TypeError}}
