format: 2
op: log2
summary: The logarithm of each element to the base 2.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.log2(x)
  torch: torch.log2(x)
  paddle: paddle.log2(x)
  mindspore: mindspore.ops.log2(x)
also:
  torch: [x.log2(), x.log2_()]
  paddle: [x.log2()]
  mindspore: [mindspore.mint.log2(x), x.log2()]

args:
  x: {float32: [2, 10, 64]}

shares: [takes-floats, takes-complex]

claims:
  base-2-logarithm:
    says: Each element is the power of 2 that gives x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: log2(x)
    inputs:
      x: numbers if "complex" in DTYPE else numbers(0)
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: {any: [1, 3.321928094887362, 6]}}}
      float64:
        with: {x: {float64: [0.1, 1e300]}}
        expect: {close: {any: [-3.321928094887362, 996.5784284662087]}}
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
      minus-four: {with: {x: {complex128: [-4+0j]}}, expect: {close: {any: [2+4.532360141827194j]}}}
  mint-refuses-a-list:
    says: x must be a tensor.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.log2(x)
    cases:
      list: {with: {x: [1.0, 1.0]}, expect: {raises: TypeError}}
  mint-result-dtype:
    says: Integers give float32, and a float dtype is kept.
    cite: {mindspore: returns}
    calls:
      mindspore: mindspore.mint.log2(x)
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
      paddle: x.log2_()
    cases:
      listed:
        with: {x: {float32: [1, 8]}}
        cast: {x: [float32, float64]}
        expect: {after_close: {x: {any: [0, 3]}}}

probes:
  zero-and-subnormal: {with: {x: {float32: [0, 1e-42]}}}

recipes:
  torch to mindspore:
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.log2, torch.Tensor.log2]
      plain: mindspore.ops.log2(x)
      when: has_integers(x) or has_bools(x)
      write: mindspore.ops.log2(x.float())
      covers: mint-result-dtype/integers
    not-in-mint:
      says: The function in mindspore.mint has no CPU kernel; that in mindspore.ops has.
      from: [torch.log2, torch.Tensor.log2]
      plain: mindspore.mint.log2(x)
      when: as_shown() and not (has_integers(x) or has_bools(x))
      write: mindspore.ops.log2(x)
      covers: mint-result-dtype/floats
