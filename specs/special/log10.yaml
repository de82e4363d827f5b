format: 2
op: log10
summary: The logarithm of each element to the base 10.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.log10(x)
  torch: torch.log10(x)
  paddle: paddle.log10(x)
  mindspore: mindspore.ops.log10(x)
also:
  torch: [x.log10(), x.log10_()]
  paddle: [x.log10()]
  mindspore: [mindspore.mint.log10(x), x.log10()]

args:
  x: {float32: [2, 10, 64]}

shares: [takes-floats, takes-complex]

claims:
  base-10-logarithm:
    says: Each element is the power of 10 that gives x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: log10(x)
    inputs:
      x: numbers if "complex" in DTYPE else numbers(0)
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: {any: [0.3010299956639812, 1, 1.806179973983887]}}}
      float64: {with: {x: {float64: [0.1, 1e300]}}, expect: {close: {any: [-1, 300]}}}
  takes-integers: {takes: [int32, int64], cite: {paddle: args.x}}
  outside-the-domain:
    says: A negative real element gives NaN.
    cite: {numpy: notes}
    cases:
      float32: {with: {x: {float32: [-1]}}, expect: {equals: {any: [nan]}}}
  branch-cuts:
    says: The cut along the negative axis takes its values from above.
    cite: {numpy: notes}
    cases:
      minus-four:
        with: {x: {complex128: [-4+0j]}}
        expect: {close: {any: [0.6020599913279624+1.3643763538418414j]}}
  mint-refuses-a-list:
    says: x must be a tensor.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.log10(x)
    cases:
      list: {with: {x: [1.0, 1.0]}, expect: {raises: TypeError}}
  mint-result-dtype:
    says: Integers give float32, and a float dtype is kept.
    cite: {mindspore: returns}
    calls:
      mindspore: mindspore.mint.log10(x)
    cases:
      integers:
        with: {x: {int32: [1]}}
        cast: {x: [bool, uint8, int8, int16, int32, int64]}
        expect: {close: {float32: [0]}}
      floats: {cast: {x: [float16, float32, float64]}, expect: {like: x}}
  paddle-in-place:
    says: The in-place form leaves the result in a float x.
    cite: {paddle: summary}
    calls:
      numpy: null
      torch: null
      mindspore: null
      paddle: x.log10_()
    cases:
      listed:
        with: {x: {float32: [1, 100]}}
        cast: {x: [float32, float64]}
        expect: {after_close: {x: {any: [0, 2]}}}

probes:
  zero-and-subnormal: {with: {x: {float32: [0, 1e-42]}}}

recipes:
  torch to mindspore:
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.log10, torch.Tensor.log10]
      plain: mindspore.ops.log10(x)
      when: has_integers(x) or has_bools(x)
      write: mindspore.ops.log10(x.float())
      covers: mint-result-dtype/integers
    not-in-mint:
      says: The function in mindspore.mint has no CPU kernel; that in mindspore.ops has.
      from: [torch.log10, torch.Tensor.log10]
      plain: mindspore.mint.log10(x)
      when: as_shown() and not (has_integers(x) or has_bools(x))
      write: mindspore.ops.log10(x)
      covers: mint-result-dtype/floats
