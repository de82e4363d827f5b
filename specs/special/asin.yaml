format: 2
op: asin
summary: The inverse sine of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.arcsin(x)
  torch: torch.asin(x)
  paddle: paddle.asin(x)
  mindspore: mindspore.ops.asin(x)
also:
  torch: [x.asin(), x.asin_(), torch.arcsin(x), x.arcsin()]
  paddle: [x.asin(), x.asin_()]
  mindspore:
    - mindspore.mint.asin(x)
    - x.asin()
    - mindspore.ops.arcsin(x)
    - mindspore.mint.arcsin(x)
    - x.arcsin()

args:
  x: {float32: [0, 1]}

shares: [keeps-floats, takes-complex, integers-give-float32]

claims:
  inverse-sine:
    says: Each element is the angle from -pi/2 to pi/2 whose sine is x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: arcsin(x)
    inputs:
      x: functions.off_the_axes(numbers) if "complex" in DTYPE else numbers(-1, 1)
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: {any: [0, 1.5707963267948966]}}}
      float64:
        with: {x: {float64: [0.1, -0.75]}}
        expect: {close: {any: [0.1001674211615598, -0.848062078981481]}}
  outside-the-domain:
    says: A real element outside the domain gives NaN.
    cite: {numpy: notes}
    cases:
      float32: {with: {x: {float32: [-2, 1.5]}}, expect: {equals: {any: [nan, nan]}}}
  branch-cuts:
    says: The cut below -1 takes its values from above, and the cut beyond 1 from below.
    cite: {numpy: notes}
    cases:
      below-minus-one:
        with: {x: {complex128: [-2+0j]}}
        expect: {close: {any: [-1.5707963267948966+1.3169578969248168j]}}
      beyond-one:
        with: {x: {complex128: [2+0j]}}
        expect: {close: {any: [1.5707963267948966-1.3169578969248168j]}}
  mint-refuses-a-list:
    says: x must be a tensor.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.asin(x)
    cases:
      list: {with: {x: [1.0, 1.0]}, expect: {raises: TypeError}}
  mint-result-dtype:
    says: Integers give float32, and a float dtype is kept.
    cite: {mindspore: returns}
    calls:
      mindspore: mindspore.mint.asin(x)
    cases:
      integers:
        with: {x: {int32: [1]}}
        cast: {x: [bool, uint8, int8, int16, int32, int64]}
        expect: {close: {float32: [1.5707963267948966]}}
      floats: {cast: {x: [float16, float32, float64]}, expect: {like: x}}

recipes:
  torch to mindspore:
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.asin, torch.Tensor.asin, torch.arcsin, torch.Tensor.arcsin]
      plain: mindspore.ops.asin(x)
      when: has_integers(x) or has_bools(x)
      write: mindspore.ops.asin(x.float())
      covers: mint-result-dtype/integers
    not-in-mint:
      says: The function in mindspore.mint has no CPU kernel; that in mindspore.ops has.
      from: [torch.asin, torch.Tensor.asin, torch.arcsin, torch.Tensor.arcsin]
      plain: mindspore.mint.asin(x)
      when: as_shown() and not (has_integers(x) or has_bools(x))
      write: mindspore.ops.asin(x)
      covers: mint-result-dtype/floats
