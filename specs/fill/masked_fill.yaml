format: 2
op: masked_fill
summary: Set the elements under a boolean mask to a value.
traits: [elementwise, differentiable]

calls:
  numpy:
    reimplemented: masked_fill
  torch:
    call: x.masked_fill(mask, value)
    docs: torch.Tensor.masked_fill_
  paddle: paddle.masked_fill(x, mask, value)
  mindspore: mindspore.ops.masked_fill(x, mask, value)
also:
  torch:
    - x.masked_fill_(mask, value)
    - "torch.masked_fill(x, mask, value)"
  paddle: ["x.masked_fill(mask, value)", "x.masked_fill_(mask, value)"]
  mindspore: ["x.masked_fill(mask, value)", "x.masked_fill_(mask, value)"]

args:
  x: {float32: [[1, 2], [3, 4]]}
  mask: {bool: [[true, false], [false, true]]}
  value: 9.0

claims:
  fills-under-the-mask:
    says: The result holds value where mask is true, and x elsewhere.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      diagonal:
        expect: {equals: {float32: [[9, 2], [3, 9]]}}
      minus-infinity:
        with: {value: -.inf}
        expect: {equals: {float32: [[-.inf, 2], [3, -.inf]]}}
      over-nan:
        with: {x: {float32: [[.nan, .nan], [.inf, .inf]]}}
        expect: {equals: {float32: [[9, .nan], [.inf, 9]]}}
      float64-tenth:
        with: {value: 0.1}
        cast: {x: float64}
        expect: {equals: {float64: [[0.1, 2], [3, 0.1]]}}
      int64-beyond-float64:
        with: {value: 9007199254740993}
        cast: {x: int64}
        expect: {equals: {int64: [[9007199254740993, 2], [3, 9007199254740993]]}}
  mask-broadcasts:
    says: mask is broadcast to the shape of x.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      row:
        with: {mask: {bool: [false, true]}}
        expect: {equals: {float32: [[1, 9], [3, 9]]}}
      incompatible:
        with: {mask: {bool: [false, true, true]}}
        expect: {forbidden: true}
  mask-is-bool:
    says: mask must have dtype bool.
    cite: {torch: args.mask, paddle: args.mask, mindspore: args.mask}
    expect: {forbidden: true}
    cases:
      other: {cast: {mask: [int32, float32]}}
  keeps-dtype:
    says: x may have any of six dtypes, and the result has its dtype and shape.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, equals: {any: [[9, 2], [3, 9]]}}
    cases:
      listed: {cast: {x: [bfloat16, float16, float32, float64, int32, int64]}}
  int-value:
    says: value may be an int, whatever the dtype of x.
    cite: {paddle: args.value, mindspore: args.value}
    cases:
      into-float32:
        with: {value: 9}
        expect: {equals: {float32: [[9, 2], [3, 9]]}}
  tensor-value:
    says: value may be a 0-d tensor.
    cite: {paddle: args.value, mindspore: args.value}
    cases:
      0-d:
        with: {value: {float32: 0.5}}
        expect: {equals: {float32: [[0.5, 2], [3, 0.5]]}}
  leaves-x-alone:
    says: The call returns a new tensor and does not alter x.
    cite: {torch: {api: torch.Tensor.masked_fill, part: summary}}
    cases:
      valid:
        expect: {unchanged: [x], like: x}
  follows-the-formula:
    says: The result holds value where mask, broadcast to x, is true, and x elsewhere.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: filling.masked(x, mask, value)
    inputs: {x: numbers, mask: bools, value: number()}
    dtypes: [numbers, complex, bool]
    cases:
      first-column:
        with: {mask: {bool: [true, false]}, value: -0.5}
        expect: {equals: {float32: [[-0.5, 2], [-0.5, 4]]}}
  fills-with-a-tensor:
    says: A 0-d tensor as value fills every element under the mask.
    cite: {paddle: [summary, args.value], mindspore: [summary, args.value]}
    formula: filling.masked(x, mask, value)
    inputs: {x: numbers, mask: bools, value: "numbers[()]"}
    dtypes: [float32, float64, int64]
    cases:
      first-column:
        with: {mask: {bool: [true, false]}, value: {float32: -0.5}}
        expect: {equals: {float32: [[-0.5, 2], [-0.5, 4]]}}

probes:
  mask-larger-than-x: {with: {x: {float32: [1, 2]}}}
  overflows-float16: {with: {value: -1e9}, cast: {x: float16}}

recipes:
  torch to paddle:
    value-gradient:
      says: No gradient reaches a value that is a tensor.
      from: [torch.Tensor.masked_fill, torch.masked_fill]
      when: is_tensor(value) and as_shown()
      write: paddle.where(mask, value, x)
      covers: "fills-with-a-tensor:gradient"
      cases: {half: {with: {value: {float32: 0.5}}}}
  torch to mindspore:
    value-is-not-cast:
      says: ops.masked_fill refuses an int for floats and a float for ints; the method takes both.
      from: torch.masked_fill
      when: (is_int(value) and has_floats(x)) or (is_float(value) and has_integers(x))
      write: x.masked_fill(mask, value)
    function-for-the-method:
      says: The method is like torch's, but ops.masked_fill does not cast the value to x's dtype.
      from: torch.Tensor.masked_fill
      plain: mindspore.ops.masked_fill(x, mask, value)
      when: ((is_int(value) and has_floats(x)) or (is_float(value) and has_integers(x))) and as_shown()
      write: x.masked_fill(mask, value)
    no-kernel:
      says: The in-place method has no CPU kernel.
      from: torch.Tensor.masked_fill_
      write: x[:] = x.masked_fill(mask, value)
      holds: ndim(x) > 0
