format: 2
op: bessel_j0
summary: The Bessel function of the first kind and order 0.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.bessel_j0(x)
  mindspore: mindspore.ops.bessel_j0(x)

args:
  x: {float32: [0.5, 1.5, 3]}

claims:
  bessel-function:
    says: Each element is J0(x).
    cite: {torch: summary, mindspore: summary}
    formula: functions.bessel("j0", x)
    inputs: {x: numbers}
    cases:
      float32:
        expect: {close: {any: [0.9384698072408129, 0.5118276717359181, -0.26005195490193345]}}
      float64:
        with: {x: {float64: [0.1, -10]}}
        expect: {close: {any: [0.99750156206604, -0.24593576445134835]}}

probes:
  infinities: {with: {x: {float32: [inf, -inf]}}}
