format: 2
op: can_cast
summary: Test whether one dtype may be cast to another.
traits: []

calls:
  numpy: numpy.can_cast(a, b, casting=casting)
  torch: torch.can_cast(a, b)

args:
  a: {dtype: float32}
  b: {dtype: float64}

claims:
  follows-the-rule:
    says: >-
      By default only a cast that keeps every value is allowed. Other rules allow none, those that
      do not lower the kind, or all.
    cite: {numpy: [signature, summary, args.casting]}
    formula: promotion.is_castable(a, b, casting)
    inputs:
      a: &dtypes
        [{dtype: bool}, {dtype: uint8}, {dtype: int8}, {dtype: int32}, {dtype: int64},
         {dtype: float16}, {dtype: float32}, {dtype: float64}, {dtype: complex64}]
      b: *dtypes
      casting: [safe, same_kind, unsafe, "no", equiv]
    defaults: {casting: safe}
    cases:
      float64-to-float32: {with: {a: {dtype: float64}, b: {dtype: float32}}, expect: {equals: {any: false}}}
      int16-to-float32: {with: {a: {dtype: int16}, b: {dtype: float32}}, expect: {equals: {any: true}}}
      int32-to-float32: {with: {a: {dtype: int32}, b: {dtype: float32}}, expect: {equals: {any: false}}}
      float64-to-float32-same-kind:
        with: {a: {dtype: float64}, b: {dtype: float32}, casting: same_kind}
        expect: {equals: {any: true}}
      float32-to-float64-equiv:
        with: {a: {dtype: float32}, b: {dtype: float64}, casting: equiv}
        expect: {equals: {any: false}}
  only-the-kind-matters:
    says: A cast is allowed unless it goes down the order of bool, integer, float and complex.
    cite:
      torch:
        - summary
        - {url: "https://docs.pytorch.org/docs/stable/tensor_attributes.html#type-promotion-doc"}
    formula: promotion.keeps_the_kind(a, b)
    inputs: {a: *dtypes, b: *dtypes}
    cases:
      float64-to-float16: {with: {a: {dtype: float64}, b: {dtype: float16}}, expect: {equals: {any: true}}}
      int64-to-uint8: {with: {a: {dtype: int64}, b: {dtype: uint8}}, expect: {equals: {any: true}}}
      float16-to-int64: {with: {a: {dtype: float16}, b: {dtype: int64}}, expect: {equals: {any: false}}}
      uint8-to-bool: {with: {a: {dtype: uint8}, b: {dtype: bool}}, expect: {equals: {any: false}}}
