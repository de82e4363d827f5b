format: 2
op: rad2deg
summary: Turn each angle from radians into degrees.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.rad2deg(x)
  torch: torch.rad2deg(x)
  paddle: paddle.rad2deg(x)
  mindspore: mindspore.ops.rad2deg(x)
also:
  numpy: [numpy.degrees(x)]
  torch: [x.rad2deg(), x.rad2deg_()]
  paddle: [x.rad2deg()]
  mindspore: [x.rad2deg()]

args:
  x: {float32: [0, 1, -7]}

shares: [keeps-floats, integers-give-float32]

claims:
  degrees:
    says: Each element is x times 180 over pi.
    cite: {numpy: [summary, notes], torch: summary, paddle: summary, mindspore: summary}
    formula: x * (180 / pi)
    inputs: {x: numbers}
    cases:
      float32: {expect: {close: {any: [0, 57.29577951308232, -401.07045659157626]}}}
      float64:
        with: {x: {float64: [0.1, 3.141592653589793]}}
        expect: {close: {any: [5.729577951308232, 180]}}
  keeps-floats: {takes: [float32, float64]}
  integers-give-float32: {takes: [int32, int64]}
