format: 2
op: i0
summary: The modified Bessel function of the first kind and order 0.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.i0(x)
  torch: torch.special.i0(x)
  paddle: paddle.i0(x)
  mindspore: mindspore.ops.bessel_i0(x)
also:
  torch: [torch.i0(x), x.i0(), x.i0_(), torch.special.modified_bessel_i0(x)]
  paddle: [x.i0(), x.i0_()]
  mindspore: [mindspore.ops.i0(x), x.i0()]

args:
  x: {float32: [0, 1, 9]}

shares: [takes-floats, integers-give-float32]

claims:
  bessel-function:
    says: Each element is I0(x).
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: functions.unscaled("i0", x)
    inputs: {x: numbers}
    cases:
      float32: {expect: {close: {any: [1, 1.2660658777520084, 1093.5883545113747]}}}
      float64:
        with: {x: {float64: [0.1, -20]}}
        expect: {close: {any: [1.0025015629340956, 43558282.559553534]}}
  takes-floats: {takes: [float32, float64]}
