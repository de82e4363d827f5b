format: 2
op: frexp
summary: Split each float into a mantissa and an exponent of two.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.frexp(x)
  torch: torch.frexp(x)
  paddle: paddle.frexp(x)
also:
  torch: [x.frexp()]
  paddle: [x.frexp()]

args:
  x: {float32: [8, -3, 0]}

claims:
  splits:
    # Only the examples show which of the possible splits is meant.
    says: x is the mantissa times 2 to the exponent, and the mantissa is zero or from 0.5 to below 1 in size.
    cite: {numpy: [summary, examples], torch: [summary, examples], paddle: [summary, examples]}
    formula: float_parts.split(x)
    inputs: {x: floats(finite=True)}
    cases:
      float32: {expect: {outputs: [{equals: {any: [0.5, -0.75, 0]}}, {equals: {any: [4, 2, 0]}}]}}
      float64-tenth:
        with: {x: {float64: [0.1]}}
        expect: {outputs: [{equals: {any: [0.8]}}, {equals: {any: [-3]}}]}
  integer-exponent:
    says: The exponent has an integer dtype.
    cite: {numpy: returns}
    cases:
      float32: {expect: {outputs: [{}, {one_of: [{dtype: int32}, {dtype: int64}]}]}}
  keeps-dtype:
    takes: [float32, float64]
    says: x may be float32 or float64, and both outputs have its dtype and shape.
    cite: {paddle: [args.x, returns]}
    expect:
      outputs: [{like: x, equals: {any: [0.5, -0.75, 0]}}, {like: x, equals: {any: [4, 2, 0]}}]
  two-outs:
    says: The mantissa and the exponent are written into two given arrays.
    cite: {numpy: [args.out1, args.out2]}
    calls:
      numpy: numpy.frexp(x, mantissa, exponent)
    cases:
      float32:
        with: {mantissa: {float32: [9, 9, 9]}, exponent: {int32: [9, 9, 9]}}
        expect: {after: {mantissa: {float32: [0.5, -0.75, 0]}, exponent: {int32: [4, 2, 0]}}}
  no-complex:
    says: A complex x raises TypeError.
    cite: {numpy: notes}
    cases:
      complex64: {cast: {x: complex64}, expect: {raises: TypeError}}
  nan-stays:
    says: Only a NaN mantissa multiplies back to a NaN.
    cite: {numpy: summary, torch: summary}
    cases:
      mantissa: {with: {x: {float32: [nan, 8]}}, expect: {outputs: [{equals: {any: [nan, 0.5]}}, {}]}}

probes:
  not-finite: {with: {x: {float32: [.inf, .nan]}}}

recipes:
  torch to paddle:
    float-exponent:
      says: The exponent has the dtype of x, not int32.
      from: [torch.frexp, torch.Tensor.frexp]
      write: parts = paddle.frexp(x); (parts[0], parts[1].astype('int32'))
