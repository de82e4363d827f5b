format: 2
op: bessel_k1
summary: The modified Bessel function of the second kind and order 1.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.modified_bessel_k1(x)
  mindspore: mindspore.ops.bessel_k1(x)

args:
  x: {float32: [0.5, 1.5, 3]}

claims:
  bessel-function:
    says: Each element is K1(x).
    cite: {torch: summary, mindspore: summary}
    formula: functions.bessel("k1", x)
    inputs:
      x: numbers(0, open=True)
    cases:
      float32:
        expect: {close: {any: [1.656441120003301, 0.2773878004568438, 0.040156431128194184]}}
      float64:
        with: {x: {float64: [0.1, 10]}}
        expect: {close: {any: [9.853844780870606, 1.8648773453825585e-05]}}

probes:
  zero-and-below: {with: {x: {float32: [0, -1]}}}
