format: 2
op: atan2
summary: The angle of the point (x, y) from the positive x axis. y comes first.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.arctan2(y, x)
  torch: torch.atan2(y, x)
  paddle: paddle.atan2(y, x)
  mindspore: mindspore.ops.atan2(y, x)
also:
  torch: [y.atan2(x), y.atan2_(x), "torch.arctan2(y, x)", y.arctan2(x)]
  paddle: [y.atan2(x)]
  mindspore:
    - mindspore.mint.atan2(y, x)
    - y.atan2(x)
    - mindspore.ops.arctan2(y, x)
    - mindspore.mint.arctan2(y, x)
    - y.arctan2(x)

args:
  y: {float32: [1, 1]}
  x: {float32: [2, -1]}

claims:
  picks-the-quadrant:
    says: The angle lies between -pi and pi, in the quadrant that the two signs give.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: arctan2(y, x)
    inputs: {y: numbers, x: numbers}
    cases:
      four-quadrants:
        with: {y: {float64: [0.1, 1, -1, -2]}, x: {float64: [1, -1, -1, 1]}}
        expect:
          close: {any: [0.09966865249116204, 2.356194490192345, -2.356194490192345, -1.1071487177940904]}
      on-the-axes:
        with: {y: {float32: [0, 3, -3]}, x: {float32: [3, 0, 0]}}
        expect: {close: {any: [0, 1.5707963267948966, -1.5707963267948966]}}
  special-values:
    says: Signed zeros and infinities give the angles that C gives.
    cite: {numpy: notes}
    cases:
      zeros:
        with: {y: {float32: [0.0, -0.0, 0.0, -0.0]}, x: {float32: [0.0, 0.0, -0.0, -0.0]}}
        expect: {close: {any: [0.0, -0.0, 3.141592653589793, -3.141592653589793]}, signed_zeros: true}
      infinities:
        with: {y: {float32: [.inf, -.inf, 1]}, x: {float32: [.inf, -.inf, -.inf]}}
        expect: {close: {any: [0.7853981633974483, -2.356194490192345, 3.141592653589793]}}
  broadcasts:
    says: y and x are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary}
    cases:
      column-and-row:
        with: {y: {float32: [[1], [-1]]}}
        expect:
          close: {any: [[0.4636476090008061, 2.356194490192345], [-0.4636476090008061, -2.356194490192345]]}
  floats-keep-dtype:
    says: The inputs may have any of three float dtypes, which the result keeps.
    cite: {paddle: [args.x, returns]}
    expect: {like: y, close: &angles {any: [0.4636476090008061, 2.356194490192345]}}
    cases:
      listed: {cast: {y: [float16, float32, float64], x: [float16, float32, float64]}}
  integers-give-float64:
    says: int32 and int64 inputs give their angles in float64.
    cite: {paddle: [summary, returns]}
    expect: {dtype: float64, close: *angles}
    cases:
      listed: {cast: {y: [int32, int64], x: [int32, int64]}}
  mint-integers-give-float32:
    says: Integer inputs give float32.
    cite: {mindspore: returns}
    calls:
      mindspore: mindspore.mint.atan2(y, x)
    cases:
      int64: {cast: {y: int64, x: int64}, expect: {dtype: float32, close: *angles}}
  same-dtype:
    says: y and x must have one dtype.
    cite: {paddle: args.y}
    cases:
      mixed: {cast: {x: float64}, expect: {forbidden: true}}
  mint-refuses-a-list:
    says: An input that is neither a tensor nor a number raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.atan2(y, x)
    cases:
      list: {with: {x: [2.0, -1.0]}, expect: {raises: TypeError}}
  takes-a-number:
    says: x may be a Python number.
    cite: {mindspore: args.other}
    cases:
      two: {with: {x: 2.0}, expect: {close: {any: [0.4636476090008061, 0.4636476090008061]}}}

probes:
  negative-zero-on-the-cut: {with: {y: {float32: [0.0, -0.0]}, x: {float32: [-1, -1]}}}

recipes:
  torch to paddle:
    integers-give-float64:
      says: Integer tensors give float64, not float32.
      from: [torch.atan2, torch.arctan2, torch.Tensor.atan2, torch.Tensor.arctan2]
      plain: paddle.atan2(y, x)
      when: has_integers(y) and has_integers(x)
      write: paddle.atan2(y, x).astype('float32')
      covers: mint-integers-give-float32
    nan-gradient-at-origin:
      says: Where both inputs are 0 the gradient is NaN, not 0.
      from: [torch.atan2, torch.Tensor.atan2]
      when: has_floats(x) and min(abs(x) + abs(y)) == 0
      write: origin = (x == 0) & (y == 0); paddle.atan2(paddle.where(origin, 0.0, y), paddle.where(origin, 1.0, x))
      cases: {origin: {with: {y: {float32: [0, 1]}, x: {float32: [0, 2]}}}}
  torch to mindspore:
    nan-gradient-at-origin:
      says: Where both inputs are 0 the gradient is NaN, not 0.
      from: [torch.atan2, torch.Tensor.atan2]
      when: has_floats(x) and min(abs(x) + abs(y)) == 0
      write: origin = (x == 0) & (y == 0); mindspore.ops.atan2(mindspore.ops.where(origin, 0.0, y), mindspore.ops.where(origin, 1.0, x))
      cases: {origin: {with: {y: {float32: [0, 1]}, x: {float32: [0, 2]}}}}
    not-in-mint:
      says: The function in mindspore.mint has no CPU kernel; that in mindspore.ops has.
      from: torch.arctan2
      plain: mindspore.mint.arctan2(y, x)
      when: as_shown() and has_floats(x)
      write: mindspore.ops.atan2(y, x)
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.atan2, torch.arctan2, torch.Tensor.atan2]
      plain: mindspore.ops.atan2(y, x)
      when: has_integers(y) and has_integers(x)
      write: mindspore.ops.atan2(y.float(), x.float())
      covers: mint-integers-give-float32
