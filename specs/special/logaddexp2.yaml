format: 2
op: logaddexp2
summary: Add two numbers that are stored as logarithms to the base 2.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.logaddexp2(x, y)
  torch: torch.logaddexp2(x, y)
  mindspore: mindspore.ops.logaddexp2(x, y)
also:
  torch: [x.logaddexp2(y)]
  mindspore: ["mindspore.mint.logaddexp2(x, y)", x.logaddexp2(y)]

args:
  x: {float32: [1, 3]}
  y: {float32: [2, -1]}

claims:
  log-of-the-sum:
    says: Each element is the base-2 logarithm of 2^x plus 2^y.
    cite: {numpy: summary, torch: summary, mindspore: summary}
    formula: log2(exp2(x) + exp2(y))
    inputs: {x: numbers, y: numbers}
    cases:
      float32: {expect: {close: {any: [2.584962500721156, 3.0874628412503395]}}}
      float64:
        with: {x: {float64: [0.1, 0]}, y: {float64: [0.2, 0]}}
        expect: {close: {any: [1.1508662605808966, 1]}}
  survives-underflow:
    says: The result is right even where both powers are too small for the dtype.
    cite: {numpy: summary, torch: [summary, {api: torch.logaddexp, part: summary}]}
    cases:
      minus-a-thousand:
        with: {x: {float32: [-1000, -2000]}, y: {float32: [-1000, -1000]}}
        expect: {close: {any: [-999, -1000]}}
  mint-floats-only:
    says: Anything but float tensors raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.logaddexp2(x, y)
    cases:
      int32: {cast: {x: int32, y: int32}, expect: {raises: TypeError}}
      list: {with: {y: [2.0, 1.0]}, expect: {raises: TypeError}}

probes:
  infinities: {with: {x: {float32: [-inf, inf, -inf]}, y: {float32: [-inf, inf, 2]}}}
