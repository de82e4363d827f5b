format: 2
op: atan
summary: The inverse tangent of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.arctan(x)
  torch: torch.atan(x)
  paddle: paddle.atan(x)
  mindspore: mindspore.ops.atan(x)
also:
  torch: [x.atan(), x.atan_(), torch.arctan(x), x.arctan()]
  paddle: [x.atan(), x.atan_()]
  mindspore:
    - mindspore.mint.atan(x)
    - x.atan()
    - mindspore.ops.arctan(x)
    - mindspore.mint.arctan(x)
    - x.arctan()

args:
  x: {float32: [0, 1, 7]}

shares: [keeps-floats, takes-complex, integers-give-float32]

claims:
  inverse-tangent:
    says: Each element is the angle from -pi/2 to pi/2 whose tangent is x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: arctan(x)
    inputs:
      x: functions.off_the_axes(numbers) if "complex" in DTYPE else numbers
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: {any: [0, 0.7853981633974483, 1.4288992721907328]}}}
      float64:
        with: {x: {float64: [0.1, -30]}}
        expect: {close: {any: [0.09966865249116204, -1.5374753309166493]}}
  limits:
    says: The infinities give pi/2 and -pi/2.
    cite: {numpy: returns}
    cases:
      both:
        with: {x: {float32: [inf, -inf]}}
        expect: {close: {any: [1.5707963267948966, -1.5707963267948966]}}
  branch-cuts:
    says: The upper cut takes its values from the left, and the lower one from the right.
    cite: {numpy: notes}
    cases:
      upper:
        with: {x: {complex128: [0+2j]}}
        expect: {close: {any: [-1.5707963267948966+0.5493061443340549j]}}
      lower:
        with: {x: {complex128: [0-2j]}}
        expect: {close: {any: [1.5707963267948966-0.5493061443340549j]}}
  mint-refuses-a-list:
    says: x must be a tensor.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.atan(x)
    cases:
      list: {with: {x: [1.0, 1.0]}, expect: {raises: TypeError}}
  mint-result-dtype:
    says: Integers give float32, and a float dtype is kept.
    cite: {mindspore: returns}
    calls:
      mindspore: mindspore.mint.atan(x)
    cases:
      integers:
        with: {x: {int32: [1]}}
        cast: {x: [bool, uint8, int8, int16, int32, int64]}
        expect: {close: {float32: [0.7853981633974483]}}
      floats: {cast: {x: [float16, float32, float64]}, expect: {like: x}}

recipes:
  torch to mindspore:
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.atan, torch.Tensor.atan, torch.arctan, torch.Tensor.arctan]
      plain: mindspore.ops.atan(x)
      when: has_integers(x) or has_bools(x)
      write: mindspore.ops.atan(x.float())
      covers: mint-result-dtype/integers
    not-in-mint:
      says: The function in mindspore.mint has no CPU kernel; that in mindspore.ops has.
      from: [torch.atan, torch.Tensor.atan, torch.arctan, torch.Tensor.arctan]
      plain: mindspore.mint.atan(x)
      when: as_shown() and not (has_integers(x) or has_bools(x))
      write: mindspore.ops.atan(x)
      covers: mint-result-dtype/floats
