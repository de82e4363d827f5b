format: 2
op: i1e
summary: The modified Bessel function of the first kind and order 1, scaled.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.i1e(x)
  paddle: paddle.i1e(x)
  mindspore: mindspore.ops.bessel_i1e(x)
also:
  paddle: [x.i1e()]

args:
  x: {float32: [0, 1, 9]}

shares: [takes-floats, integers-give-float32]

claims:
  scaled-bessel-function:
    says: Each element is I1(x) times exp(-|x|).
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: functions.bessel("i1e", x)
    inputs: {x: numbers}
    cases:
      float32: {expect: {close: {any: [0, 0.20791041534970844, 0.1272249839358912]}}}
      float64:
        with: {x: {float64: [0.1, -20]}}
        expect: {close: {any: [0.045298446808809324, -0.08750622218328867]}}
  takes-floats: {takes: [float32, float64]}
