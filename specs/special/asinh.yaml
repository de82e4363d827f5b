format: 2
op: asinh
summary: The inverse hyperbolic sine of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.arcsinh(x)
  torch: torch.asinh(x)
  paddle: paddle.asinh(x)
  mindspore: mindspore.ops.asinh(x)
also:
  torch: [x.asinh(), x.asinh_(), torch.arcsinh(x), x.arcsinh()]
  paddle: [x.asinh(), x.asinh_()]
  mindspore:
    - mindspore.mint.asinh(x)
    - x.asinh()
    - mindspore.ops.arcsinh(x)
    - mindspore.mint.arcsinh(x)
    - x.arcsinh()

args:
  x: {float32: [0, 1, 7]}

shares: [takes-floats, takes-complex, integers-give-float32]

claims:
  inverse-hyperbolic-sine:
    says: Each element is the number whose hyperbolic sine is x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: arcsinh(x)
    inputs:
      x: functions.off_the_axes(numbers) if "complex" in DTYPE else numbers
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: {any: [0, 0.881373587019543, 2.644120761058629]}}}
      float64:
        with: {x: {float64: [0.1, -30, 1e-10]}}
        expect: {close: {any: [0.09983407889920756, -4.09462222433053, 1e-10]}}
  branch-cuts:
    says: The upper cut takes its values from the right, and the lower one from the left.
    cite: {numpy: notes}
    cases:
      upper:
        with: {x: {complex128: [0+2j]}}
        expect: {close: {any: [1.3169578969248168+1.5707963267948966j]}}
      lower:
        with: {x: {complex128: [0-2j]}}
        expect: {close: {any: [-1.3169578969248168-1.5707963267948966j]}}
  mint-refuses-a-list:
    says: x must be a tensor.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.asinh(x)
    cases:
      list: {with: {x: [1.0, 1.0]}, expect: {raises: TypeError}}
  mint-result-dtype:
    says: Integers give float32, and a float dtype is kept.
    cite: {mindspore: returns}
    calls:
      mindspore: mindspore.mint.asinh(x)
    cases:
      integers:
        with: {x: {int32: [1]}}
        cast: {x: [bool, uint8, int8, int16, int32, int64]}
        expect: {close: {float32: [0.881373587019543]}}
      floats: {cast: {x: [float16, float32, float64]}, expect: {like: x}}

recipes:
  torch to mindspore:
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.asinh, torch.Tensor.asinh, torch.arcsinh, torch.Tensor.arcsinh]
      plain: mindspore.ops.asinh(x)
      when: has_integers(x) or has_bools(x)
      write: mindspore.ops.asinh(x.float())
      covers: mint-result-dtype/integers
    not-in-mint:
      says: The function in mindspore.mint has no CPU kernel; that in mindspore.ops has.
      from: [torch.asinh, torch.Tensor.asinh, torch.arcsinh, torch.Tensor.arcsinh]
      plain: mindspore.mint.asinh(x)
      when: as_shown() and not (has_integers(x) or has_bools(x))
      write: mindspore.ops.asinh(x)
      covers: mint-result-dtype/floats
