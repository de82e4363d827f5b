format: 2
op: cosh
summary: The hyperbolic cosine of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.cosh(x)
  torch: torch.cosh(x)
  paddle: paddle.cosh(x)
  mindspore: mindspore.ops.cosh(x)
also:
  torch: [x.cosh(), x.cosh_()]
  paddle: [x.cosh(), x.cosh_()]
  mindspore: [mindspore.mint.cosh(x), x.cosh()]

args:
  x: {float32: [0, 1, 4]}

shares: [takes-floats, takes-complex, integers-give-float32]

claims:
  hyperbolic-cosine:
    says: Each element is the mean of exp(x) and exp(-x).
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: cosh(x)
    inputs: {x: numbers}
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: {any: [1, 1.5430806348152437, 27.308232836016487]}}}
      float64:
        with: {x: {float64: [0.1, -3]}}
        expect: {close: {any: [1.0050041680558035, 10.067661995777765]}}

probes:
  infinities: {with: {x: {float32: [inf, -inf]}}}
