format: 2
op: bessel_j1
summary: The Bessel function of the first kind and order 1.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.bessel_j1(x)
  mindspore: mindspore.ops.bessel_j1(x)

args:
  x: {float32: [0.5, 1.5, 3]}

claims:
  bessel-function:
    says: Each element is J1(x).
    cite: {torch: summary, mindspore: summary}
    formula: functions.bessel("j1", x)
    inputs: {x: numbers}
    cases:
      float32:
        expect: {close: {any: [0.2422684576748739, 0.5579365079100996, 0.3390589585259365]}}
      float64:
        with: {x: {float64: [0.1, -10]}}
        expect: {close: {any: [0.049937526036242, -0.04347274616886144]}}

probes:
  infinities: {with: {x: {float32: [inf, -inf]}}}
