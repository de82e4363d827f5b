format: 2
op: bessel_y0
summary: The Bessel function of the second kind and order 0.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.bessel_y0(x)
  mindspore: mindspore.ops.bessel_y0(x)

args:
  x: {float32: [0.25, 2, 2.5]}

claims:
  bessel-function:
    says: Each element is Y0(x).
    cite: {torch: summary, mindspore: summary}
    formula: functions.bessel("y0", x)
    inputs:
      x: numbers(0, open=True)
    cases:
      float32:
        expect: {close: {any: [-0.9315730249300587, 0.5103756726497451, 0.4980703596152319]}}
      float64:
        with: {x: {float64: [0.1, 9]}}
        expect: {close: {any: [-1.5342386513503667, 0.24993669828502468]}}

probes:
  zero-and-below: {with: {x: {float32: [0, -1]}}}
