format: 2
op: tan
summary: The tangent of each element, taken as an angle in radians.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.tan(x)
  torch: torch.tan(x)
  paddle: paddle.tan(x)
  mindspore: mindspore.ops.tan(x)
also:
  torch: [x.tan(), x.tan_()]
  paddle: [x.tan(), x.tan_()]
  mindspore: [mindspore.mint.tan(x), x.tan()]

args:
  x: {float32: [0, 1, 4]}

shares: [takes-floats, takes-complex, integers-give-float32]

claims:
  tangent:
    says: Each element is the sine of x radians over their cosine.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: tan(x)
    inputs:
      # Integers become floats first, and rounding a larger one would move it by many periods.
      x: numbers(-2 ** 24, 2 ** 24) if "int" in DTYPE else numbers
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: {any: [0, 1.5574077246549023, 1.1578212823495775]}}}
      float64:
        with: {x: {float64: [0.1, -1.5]}}
        expect: {close: {any: [0.10033467208545055, -14.101419947171719]}}

probes:
  nearest-to-a-pole: {with: {x: {float64: [1.5707963267948966]}}}
  infinities: {with: {x: {float32: [inf, -inf]}}}
