format: 2
op: acos
summary: The inverse cosine of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.arccos(x)
  torch: torch.acos(x)
  paddle: paddle.acos(x)
  mindspore: mindspore.ops.acos(x)
also:
  torch: [x.acos(), x.acos_(), torch.arccos(x), x.arccos()]
  paddle: [x.acos(), x.acos_()]
  mindspore:
    - mindspore.mint.acos(x)
    - x.acos()
    - mindspore.ops.arccos(x)
    - mindspore.mint.arccos(x)
    - x.arccos()

args:
  x: {float32: [0, 1]}

shares: [takes-floats, takes-complex, integers-give-float32]

claims:
  inverse-cosine:
    says: Each element is the angle from 0 to pi whose cosine is x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: arccos(x)
    inputs:
      x: functions.off_the_axes(numbers) if "complex" in DTYPE else numbers(-1, 1)
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: {any: [1.5707963267948966, 0]}}}
      float64:
        with: {x: {float64: [0.1, -0.75]}}
        expect: {close: {any: [1.4706289056333368, 2.4188584057763776]}}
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
        expect: {close: {any: [3.141592653589793-1.3169578969248168j]}}
      beyond-one: {with: {x: {complex128: [2+0j]}}, expect: {close: {any: [0+1.3169578969248168j]}}}
  mint-refuses-a-list:
    says: x must be a tensor.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.acos(x)
    cases:
      list: {with: {x: [1.0, 1.0]}, expect: {raises: TypeError}}
  mint-result-dtype:
    says: Integers give float32, and a float dtype is kept.
    cite: {mindspore: returns}
    calls:
      mindspore: mindspore.mint.acos(x)
    cases:
      integers:
        with: {x: {int32: [1]}}
        cast: {x: [bool, uint8, int8, int16, int32, int64]}
        expect: {close: {float32: [0]}}
      floats: {cast: {x: [float16, float32, float64]}, expect: {like: x}}

recipes:
  torch to mindspore:
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.acos, torch.Tensor.acos, torch.arccos, torch.Tensor.arccos]
      plain: mindspore.ops.acos(x)
      when: has_integers(x) or has_bools(x)
      write: mindspore.ops.acos(x.float())
      covers: mint-result-dtype/integers
    not-in-mint:
      says: The function in mindspore.mint has no CPU kernel; that in mindspore.ops has.
      from: [torch.acos, torch.Tensor.acos, torch.arccos, torch.Tensor.arccos]
      plain: mindspore.mint.acos(x)
      when: as_shown() and not (has_integers(x) or has_bools(x))
      write: mindspore.ops.acos(x)
      covers: mint-result-dtype/floats
