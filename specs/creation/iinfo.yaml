format: 2
op: iinfo
summary: The limits of an integer dtype.
traits: []

calls:
  numpy: i = numpy.iinfo(dtype); [i.bits, i.min, i.max]
  torch: i = torch.iinfo(dtype); [i.bits, i.min, i.max]
  paddle: i = paddle.iinfo(dtype); [i.bits, i.min, i.max]

args:
  dtype: {dtype: int32}

claims:
  limits:
    says: It gives the width, and the least and greatest numbers.
    cite:
      numpy: [summary, args.int_type]
      torch: {url: "https://github.com/pytorch/pytorch/blob/1f54397e0eacaf279b110cf1ced694dd36ee3740/docs/source/type_info.md"}
      paddle: [args.dtype, returns]
    formula: limits.of_integers(dtype)
    inputs: {dtype: each_dtype}
    dtypes: [uint8, int8, int16, int32, int64]
    cases:
      int32: {expect: {equals: [32, -2147483648, 2147483647]}}
      uint8: {with: {dtype: {dtype: uint8}}, expect: {equals: [8, 0, 255]}}
      int64:
        with: {dtype: {dtype: int64}}
        expect: {equals: [64, -9223372036854775808, 9223372036854775807]}

probes:
  bool: {with: {dtype: {dtype: bool}}}
  float32: {with: {dtype: {dtype: float32}}}
