format: 2
op: atanh
summary: The inverse hyperbolic tangent of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.arctanh(x)
  torch: torch.atanh(x)
  paddle: paddle.atanh(x)
  mindspore: mindspore.ops.atanh(x)
also:
  torch: [x.atanh(), x.atanh_(), torch.arctanh(x), x.arctanh()]
  paddle: [x.atanh(), x.atanh_()]
  mindspore:
    - mindspore.mint.atanh(x)
    - x.atanh()
    - mindspore.ops.arctanh(x)
    - mindspore.mint.arctanh(x)
    - x.arctanh()

args:
  x: {float32: [0, 0.5, -0.875]}

shares: [takes-floats, takes-complex, integers-give-float32]

claims:
  inverse-hyperbolic-tangent:
    says: Each element is the number whose hyperbolic tangent is x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: arctanh(x)
    inputs:
      x: functions.off_the_axes(numbers) if "complex" in DTYPE else numbers(-1, 1)
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: {any: [0, 0.5493061443340549, -1.354025100551105]}}}
      float64:
        with: {x: {float64: [0.1, 1e-10]}}
        expect: {close: {any: [0.10033534773107558, 1e-10]}}
  integers-give-float32:
    cases:
      listed: {with: {x: {int32: [0]}}}
  outside-the-domain:
    says: 1 and -1 give the infinities, and a real element beyond them gives NaN.
    cite: {numpy: notes, torch: notes}
    cases:
      float32:
        with: {x: {float32: [-2, -1, 1, 1.5]}}
        expect: {equals: {any: [nan, -inf, inf, nan]}}
  branch-cuts:
    says: The cut below -1 takes its values from above, and the cut beyond 1 from below.
    cite: {numpy: notes}
    cases:
      below-minus-one:
        with: {x: {complex128: [-2+0j]}}
        expect: {close: {any: [-0.5493061443340549+1.5707963267948966j]}}
      beyond-one:
        with: {x: {complex128: [2+0j]}}
        expect: {close: {any: [0.5493061443340549-1.5707963267948966j]}}
