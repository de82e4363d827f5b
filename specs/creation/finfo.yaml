format: 2
op: finfo
summary: The limits of a float dtype.
traits: []

calls:
  numpy: i = numpy.finfo(dtype); [i.bits, float(i.eps), float(i.max), float(i.min), float(i.tiny)]
  torch: i = torch.finfo(dtype); [i.bits, float(i.eps), float(i.max), float(i.min), float(i.tiny)]
  paddle: i = paddle.finfo(dtype); [i.bits, float(i.eps), float(i.max), float(i.min), float(i.tiny)]

args:
  dtype: {dtype: float32}

claims:
  limits:
    says: It gives the width, the gap above 1, the greatest and least numbers, and the least normal one.
    cite:
      numpy: [summary, args.dtype]
      torch: &page {url: "https://github.com/pytorch/pytorch/blob/1f54397e0eacaf279b110cf1ced694dd36ee3740/docs/source/type_info.md"}
      paddle: [args.dtype, returns]
    formula: limits.of_floats(dtype)
    inputs: {dtype: each_dtype}
    dtypes: [float16, float32, float64]
    cases:
      float32:
        expect: &single {equals: [32, 1.1920928955078125e-7, 3.4028234663852886e38, -3.4028234663852886e38, 1.1754943508222875e-38]}
      float16:
        with: {dtype: {dtype: float16}}
        expect: {equals: [16, 0.0009765625, 65504.0, -65504.0, 0.00006103515625]}
      bfloat16:
        with: {dtype: {dtype: bfloat16}}
        expect: {equals: [16, 0.0078125, 3.3895313892515355e38, -3.3895313892515355e38, 1.1754943508222875e-38]}
      float64:
        with: {dtype: {dtype: float64}}
        expect: {equals: [64, 2.220446049250313e-16, 1.7976931348623157e308, -1.7976931348623157e308, 2.2250738585072014e-308]}
  smallest-normal:
    says: smallest_normal is the same as tiny.
    cite: {numpy: summary, torch: *page, paddle: returns}
    calls:
      numpy: i = numpy.finfo(dtype); bool(i.smallest_normal == i.tiny)
      torch: i = torch.finfo(dtype); bool(i.smallest_normal == i.tiny)
      paddle: i = paddle.finfo(dtype); bool(i.smallest_normal == i.tiny)
    cases:
      listed: {cast: {dtype: [float16, float32, float64]}, expect: {equals: true}}
  complex:
    says: A complex dtype has the limits of its parts.
    cite: {numpy: notes}
    cases:
      complex64: {with: {dtype: {dtype: complex64}}, expect: *single}
  type-alias:
    says: dtype may be passed as type.
    cite: {paddle: args.type}
    calls:
      paddle: paddle.finfo(type=dtype).bits
      numpy: null
      torch: null
    cases:
      keyword: {expect: {equals: 32}}

probes:
  int32: {with: {dtype: {dtype: int32}}}
