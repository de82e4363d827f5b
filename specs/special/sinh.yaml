format: 2
op: sinh
summary: The hyperbolic sine of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.sinh(x)
  torch: torch.sinh(x)
  paddle: paddle.sinh(x)
  mindspore: mindspore.ops.sinh(x)
also:
  torch: [x.sinh(), x.sinh_()]
  paddle: [x.sinh(), x.sinh_()]
  mindspore: [mindspore.mint.sinh(x), x.sinh()]

args:
  x: {float32: [0, 1, 4]}

shares: [takes-floats, takes-complex, integers-give-float32]

claims:
  hyperbolic-sine:
    says: Each element is half of exp(x) less exp(-x).
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: sinh(x)
    inputs: {x: numbers}
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: {any: [0, 1.1752011936438014, 27.289917197127753]}}}
      float64:
        with: {x: {float64: [0.1, -3, 1e-10]}}
        expect: {close: {any: [0.10016675001984403, -10.017874927409903, 1e-10]}}

probes:
  infinities: {with: {x: {float32: [inf, -inf]}}}
