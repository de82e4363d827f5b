format: 2
op: i1
summary: The modified Bessel function of the first kind and order 1.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.i1(x)
  paddle: paddle.i1(x)
  mindspore: mindspore.ops.bessel_i1(x)
also:
  torch: [torch.special.modified_bessel_i1(x)]
  paddle: [x.i1()]

args:
  x: {float32: [0, 1, 9]}

shares: [takes-floats, integers-give-float32]

claims:
  bessel-function:
    says: Each element is I1(x).
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: functions.unscaled("i1", x)
    inputs: {x: numbers}
    cases:
      float32: {expect: {close: {any: [0, 0.565159103992485, 1030.9147225169565]}}}
      float64:
        with: {x: {float64: [0.1, -20]}}
        expect: {close: {any: [0.050062526047092694, -42454973.38512777]}}
  takes-floats: {takes: [float32, float64]}
