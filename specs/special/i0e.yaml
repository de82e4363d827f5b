format: 2
op: i0e
summary: The modified Bessel function of the first kind and order 0, scaled.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.i0e(x)
  paddle: paddle.i0e(x)
  mindspore: mindspore.ops.bessel_i0e(x)
also:
  paddle: [x.i0e()]

args:
  x: {float32: [0, 1, 9]}

shares: [takes-floats, integers-give-float32]

claims:
  scaled-bessel-function:
    says: Each element is I0(x) times exp(-|x|).
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: functions.bessel("i0e", x)
    inputs: {x: numbers}
    cases:
      float32: {expect: {close: {any: [1, 0.46575960759364043, 0.134959524581723]}}}
      float64:
        with: {x: {float64: [0.1, -20]}}
        expect: {close: {any: [0.9071009257823011, 0.08978031188482602]}}
  takes-floats: {takes: [float32, float64]}
