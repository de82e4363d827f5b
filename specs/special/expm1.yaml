format: 2
op: expm1
summary: e to the power of each element, less one.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.expm1(x)
  torch:
    call: torch.expm1(x)
    docs: torch.special.expm1
  paddle: paddle.expm1(x)
  mindspore: mindspore.ops.expm1(x)
also:
  torch: [torch.special.expm1(x), x.expm1(), x.expm1_()]
  paddle: [x.expm1()]
  mindspore: [mindspore.mint.expm1(x), x.expm1(), mindspore.mint.special.expm1(x)]

args:
  x: {float32: [-1, 0, 2]}

claims:
  exponential-less-one:
    says: Each element is e to the power x, minus 1.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: expm1(x)
    inputs: {x: numbers}
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: &values {any: [-0.6321205588285577, 0, 6.38905609893065]}}}
      float64:
        with: {x: {float64: [0.1, -800]}}
        expect: {close: {any: [0.10517091807564763, -1]}}
  accurate-near-zero:
    says: A tiny x keeps the digits that subtracting 1 from its exponential would lose.
    cite: {numpy: notes, torch: notes}
    expect: {close: {any: [1.00000000005e-10, -9.9999999995e-11]}}
    cases:
      tiny: {with: {x: {float64: [1e-10, -1e-10]}}, cast: {x: [float32, float64]}}
  dtypes:
    says: x may have any of eight dtypes.
    cite: {paddle: args.x}
    cases:
      real: {cast: {x: [int32, int64, bfloat16, float16, float32, float64]}, expect: {close: *values}}
      complex:
        with: {x: {complex128: [1+2j]}}
        cast: {x: [complex64, complex128]}
        expect: {close: {any: [-2.1312043837568138+2.4717266720048188j]}}
  input-alias:
    says: x may be passed as input.
    cite: {paddle: notes}
    calls:
      paddle: paddle.expm1(input=x)
    cases:
      keyword: {expect: {close: *values}}

probes:
  infinities-and-negative-zero: {with: {x: {float32: [.inf, -.inf, -0.0]}}}
