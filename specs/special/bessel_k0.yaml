format: 2
op: bessel_k0
summary: The modified Bessel function of the second kind and order 0.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.modified_bessel_k0(x)
  mindspore: mindspore.ops.bessel_k0(x)

args:
  x: {float32: [0.5, 1.5, 3]}

claims:
  bessel-function:
    says: Each element is K0(x).
    cite: {torch: summary, mindspore: summary}
    formula: functions.bessel("k0", x)
    inputs:
      x: numbers(0, open=True)
    cases:
      float32:
        expect: {close: {any: [0.9244190712276659, 0.21380556264752573, 0.03473950438627925]}}
      float64:
        with: {x: {float64: [0.1, 10]}}
        expect: {close: {any: [2.4270690247020164, 1.778006231616765e-05]}}

probes:
  zero-and-below: {with: {x: {float32: [0, -1]}}}
