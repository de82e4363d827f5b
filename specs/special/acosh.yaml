format: 2
op: acosh
summary: The inverse hyperbolic cosine of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.arccosh(x)
  torch: torch.acosh(x)
  paddle: paddle.acosh(x)
  mindspore: mindspore.ops.acosh(x)
also:
  torch: [x.acosh(), x.acosh_(), torch.arccosh(x), x.arccosh()]
  paddle: [x.acosh(), x.acosh_()]
  mindspore:
    - mindspore.mint.acosh(x)
    - x.acosh()
    - mindspore.ops.arccosh(x)
    - mindspore.mint.arccosh(x)
    - x.arccosh()

args:
  x: {float32: [1, 2, 7]}

shares: [takes-floats, takes-complex, integers-give-float32]

claims:
  inverse-hyperbolic-cosine:
    says: Each element is the number, not below 0, whose hyperbolic cosine is x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: arccosh(x)
    inputs:
      x: functions.off_the_axes(numbers) if "complex" in DTYPE else numbers(1)
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: {any: [0, 1.3169578969248168, 2.6339157938496336]}}}
      float64:
        with: {x: {float64: [1.1, 1e200]}}
        expect: {close: {any: [0.4435682543851154, 461.2101657793691]}}
  outside-the-domain:
    says: A real element below 1 gives NaN, and infinity gives itself.
    cite: {numpy: notes, torch: notes}
    cases:
      float32: {with: {x: {float32: [-2, 0.5, inf]}}, expect: {equals: {any: [nan, nan, inf]}}}
  branch-cuts:
    says: The cut below 1 takes its values from above.
    cite: {numpy: notes}
    cases:
      minus-two:
        with: {x: {complex128: [-2+0j]}}
        expect: {close: {any: [1.3169578969248168+3.141592653589793j]}}
  mint-refuses-a-list:
    says: x must be a tensor.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.acosh(x)
    cases:
      list: {with: {x: [1.0, 1.0]}, expect: {raises: TypeError}}
  mint-result-dtype:
    says: Integers give float32, and a float dtype is kept.
    cite: {mindspore: returns}
    calls:
      mindspore: mindspore.mint.acosh(x)
    cases:
      integers:
        with: {x: {int32: [1]}}
        cast: {x: [bool, uint8, int8, int16, int32, int64]}
        expect: {close: {float32: [0]}}
      floats: {cast: {x: [float16, float32, float64]}, expect: {like: x}}
  nan-stays:
    says: A NaN in an input gives NaN at its position.
    cite: {torch: summary}
    calls:
      numpy: null
      torch: y = torch.acosh(x); y.isnan()
      paddle: null
      mindspore: null
    cases:
      complex: {with: {x: {complex64: [nan+0j, 2]}}, expect: {equals: {any: [true, false]}}}

recipes:
  torch to mindspore:
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.acosh, torch.Tensor.acosh, torch.arccosh, torch.Tensor.arccosh]
      plain: mindspore.ops.acosh(x)
      when: has_integers(x) or has_bools(x)
      write: mindspore.ops.acosh(x.float())
      covers: mint-result-dtype/integers
    not-in-mint:
      says: The function in mindspore.mint has no CPU kernel; that in mindspore.ops has.
      from: [torch.acosh, torch.Tensor.acosh, torch.arccosh, torch.Tensor.arccosh]
      plain: mindspore.mint.acosh(x)
      when: as_shown() and not (has_integers(x) or has_bools(x))
      write: mindspore.ops.acosh(x)
      covers: mint-result-dtype/floats
