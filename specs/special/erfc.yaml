format: 2
op: erfc
summary: One less the error function of each element.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.erfc(x)
    docs: torch.special.erfc
  mindspore: mindspore.ops.erfc(x)
also:
  torch: [torch.special.erfc(x), x.erfc(), x.erfc_()]
  mindspore: [mindspore.mint.erfc(x), x.erfc(), mindspore.mint.special.erfc(x)]

args:
  x: {float32: [0, 1, -2]}

claims:
  complementary-error-function:
    says: Each element is 1 - erf(x).
    cite: {torch: summary, mindspore: summary}
    formula: erfc(x)
    inputs: {x: numbers}
    cases:
      float32: {expect: {close: {any: [1, 0.15729920705028513, 1.9953222650189528]}}}
      float64:
        with: {x: {float64: [0.1, 5]}}
        expect: {close: {any: [0.887537083981715, 1.537459794428035e-12]}}

probes:
  infinities: {with: {x: {float32: [inf, -inf]}}}
