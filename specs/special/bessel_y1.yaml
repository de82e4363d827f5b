format: 2
op: bessel_y1
summary: The Bessel function of the second kind and order 1.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.bessel_y1(x)
  mindspore: mindspore.ops.bessel_y1(x)

args:
  x: {float32: [0.5, 1.5, 3]}

claims:
  bessel-function:
    says: Each element is Y1(x).
    cite: {torch: summary, mindspore: summary}
    formula: functions.bessel("y1", x)
    inputs:
      x: numbers(0, open=True)
    cases:
      float32: {expect: {close: {any: [-1.471472392670243, -0.4123086269739113, 0.3246744247918]}}}
      float64:
        with: {x: {float64: [0.1, 7]}}
        expect: {close: {any: [-6.4589510947020266, -0.30266723702418485]}}

probes:
  zero-and-below: {with: {x: {float32: [0, -1]}}}
