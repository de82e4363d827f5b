format: 2
op: logaddexp
summary: Add two numbers that are stored as logarithms.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.logaddexp(x, y)
  torch: torch.logaddexp(x, y)
  paddle: paddle.logaddexp(x, y)
  mindspore: mindspore.ops.logaddexp(x, y)
also:
  torch: [x.logaddexp(y)]
  paddle: [x.logaddexp(y)]
  mindspore: [x.logaddexp(y)]

args:
  x: {float32: [1, 3]}
  y: {float32: [2, -1]}

claims:
  log-of-the-sum:
    says: Each element is the logarithm of exp(x) plus exp(y).
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: log(exp(x) + exp(y))
    inputs: {x: numbers, y: numbers}
    cases:
      float32: {expect: {close: &values {any: [2.313261687518223, 3.01814992791781]}}}
      float64-tenths:
        with: {x: {float64: [0.1, 0]}, y: {float64: [0.2, 0]}}
        expect: {close: {any: [0.844396660073571, 0.6931471805599453]}}
  survives-underflow:
    says: The result is right even where both exponentials are too small for the dtype.
    cite: {numpy: summary, torch: summary, mindspore: summary}
    cases:
      minus-a-thousand:
        with: {x: {float32: [-1000, -2000]}, y: {float32: [-1000, -1000]}}
        expect: {close: {any: [-999.3068528194401, -1000]}}
  broadcasts:
    says: A y with fewer axes is repeated to match x.
    cite: {numpy: args.x2, paddle: summary}
    cases:
      0-d:
        with: {y: {float32: 1}}
        expect: {close: {any: [1.6931471805599454, 3.1269280110429727]}}
  dtypes:
    says: x and y may have any of six dtypes.
    cite: {paddle: [args.x, args.y]}
    expect: {close: *values}
    cases:
      listed:
        cast: {x: &listed [int32, int64, bfloat16, float16, float32, float64], y: *listed}
  mint-floats-only:
    says: Integer tensors raise TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.logaddexp(x, y)
    cases:
      int32: {cast: {x: int32, y: int32}, expect: {raises: TypeError}}
  mint-tensors-only:
    says: An input that is no tensor raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.logaddexp(x, y)
    cases:
      list: {with: {y: [2.0, 1.0]}, expect: {raises: TypeError}}

probes:
  infinities: {with: {x: {float32: [-.inf, .inf, -.inf]}, y: {float32: [-.inf, .inf, 2]}}}
