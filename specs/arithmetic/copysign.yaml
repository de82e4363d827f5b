format: 2
op: copysign
summary: The size of one tensor's elements with the sign of another's.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.copysign(x, y)
  torch: torch.copysign(x, y)
  paddle: paddle.copysign(x, y)
  mindspore: mindspore.ops.copysign(x, y)
also:
  torch: [x.copysign(y), x.copysign_(y)]
  paddle: [x.copysign(y), x.copysign_(y)]
  mindspore: [x.copysign(y)]

args:
  x: {float32: [1, -2]}
  y: {float32: [-3, 4]}

claims:
  takes-the-sign:
    says: Each element is as large as x and has the sign of y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: where(signbit(y), -abs(x), abs(x))
    inputs: {x: numbers, y: numbers}
    dtypes: [numbers, bool]
    excludes:
      # Torch sets the sign bit of a NaN as it makes the bfloat16 input.
      torch: DTYPE == "bfloat16" and any(isnan(y))
      # MindSpore's docs give negative zero no sign.
      mindspore: any((y == 0) & signbit(y))
    cases:
      float64:
        with: {x: {float64: [0.1, -0.1, -2, .inf]}, y: {float64: [-1, 1, -.inf, -1e-300]}}
        expect: {equals: {any: [-0.1, 0.1, -2, -.inf]}}
  negative-zero:
    says: A y of negative zero counts as negative.
    cite: {torch: notes, paddle: [summary, args.y]}
    cases:
      zeros: {with: {y: {float32: [-0.0, 0.0]}}, expect: {equals: {any: [-1, 2]}}}
  python-number:
    says: y may be a Python float, whose sign every element gets.
    cite: {numpy: summary, torch: args.other, paddle: args.y, mindspore: args.other}
    cases:
      negative: {with: {y: -0.5}, expect: {equals: {any: [-1, -2]}}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary, mindspore: summary}
    cases:
      column-and-row:
        with: {x: {float32: [[1], [-2]]}}
        expect: {equals: {any: [[-1, 1], [-2, 2]]}}
      row-and-matrix:
        with: {x: {float32: [1, -2, 3]}, y: {float32: [[-1, -1, 1], [1, 1, -1]]}}
        expect: {equals: {any: [[-1, -2, 3], [1, 2, -3]]}}
  integers-give-floats:
    # Paddle promises this and the claim below, in one docstring.
    says: The result is a float tensor even if x and y hold integers.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      int32:
        cast: {x: int32, y: int32}
        expect:
          equals: {any: [-1, 2]}
          one_of: [{dtype: float16}, {dtype: float32}, {dtype: float64}]
  keeps-dtype:
    says: x may have any of eight signed dtypes, and the result has its dtype.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, equals: {any: [-1, 2]}}
    cases:
      listed:
        cast:
          x: &listed [int8, int16, int32, int64, bfloat16, float16, float32, float64]
          y: *listed

probes:
  zero-magnitude: {with: {x: {float32: [0.0, -0.0]}}}

recipes:
  torch to paddle:
    integers-stay:
      says: Integer tensors give integers, not float32.
      from: [torch.copysign, torch.Tensor.copysign]
      when: has_integers(x) and has_integers(y)
      write: paddle.copysign(x, y).astype('float32')
