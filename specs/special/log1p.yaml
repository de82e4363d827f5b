format: 2
op: log1p
summary: The natural logarithm of one more than each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.log1p(x)
  torch: torch.log1p(x)
  paddle: paddle.log1p(x)
  mindspore: mindspore.ops.log1p(x)
also:
  torch: [torch.special.log1p(x), x.log1p(), x.log1p_()]
  paddle: [x.log1p()]
  mindspore: [mindspore.mint.log1p(x), x.log1p(), mindspore.mint.special.log1p(x)]

args:
  x: {float32: [0, 1, 9]}

claims:
  logarithm-of-one-more:
    says: Each element is the natural logarithm of 1 + x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: log1p(x)
    inputs:
      x: numbers if "complex" in DTYPE else numbers(-1)
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: &values {any: [0, 0.6931471805599453, 2.302585092994046]}}}
      float64:
        with: {x: {float64: [0.1, -0.5]}}
        expect: {close: {any: [0.09531017980432487, -0.6931471805599453]}}
  accurate-near-zero:
    says: A tiny x keeps the digits that adding 1 to it would lose.
    cite: {numpy: notes, torch: notes}
    expect: {close: {any: [9.9999999995e-11, -1e-20]}}
    cases:
      tiny: {with: {x: {float64: [1e-10, -1e-20]}}, cast: {x: [float32, float64]}}
  below-minus-one:
    says: A real element below -1 gives NaN.
    cite: {numpy: notes}
    cases:
      float32: {with: {x: {float32: [-2]}}, expect: {equals: {any: [.nan]}}}
  dtypes:
    says: x may have any of eight dtypes.
    cite: {paddle: args.x}
    expect: {close: *values}
    cases:
      listed: {cast: {x: [int32, int64, float16, bfloat16, float32, float64, complex64, complex128]}}
  paddle-in-place:
    says: The in-place form leaves the result in a float x.
    cite: {paddle: summary}
    calls:
      numpy: null
      torch: null
      mindspore: null
      paddle: x.log1p_()
    cases:
      listed:
        with: {x: {float32: [0, 1]}}
        cast: {x: [float32, float64]}
        expect: {after_close: {x: {any: [0, 0.6931471805599453]}}}

probes:
  minus-one-and-infinity: {with: {x: {float32: [-1, .inf]}}}
