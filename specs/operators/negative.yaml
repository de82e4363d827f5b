format: 2
op: negative
summary: Each element with the opposite sign.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.negative(x)
  torch: torch.neg(x)
  paddle: paddle.neg(x)
  mindspore: mindspore.ops.neg(x)
also:
  numpy: [-x]
  torch: [x.neg(), x.neg_(), torch.negative(x), -x]
  paddle: [x.neg(), x.neg_(), paddle.negative(x), -x]
  mindspore: [x.neg(), mindspore.mint.neg(x), -x]

args:
  x: {float32: [-2, 0, 3]}

claims:
  negates:
    says: Each element is minus x.
    cite: {numpy: returns, torch: summary, paddle: summary, mindspore: summary}
    formula: -x
    inputs: {x: numbers}
    dtypes: [numbers, complex]
    cases:
      float64: {with: {x: {float64: [0.1, -1e300, .inf]}}, expect: {equals: {any: [-0.1, 1e300, -.inf]}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993, -9223372036854775807]}}
        expect: {equals: {any: [-9007199254740993, 9223372036854775807]}}
  keeps-dtype:
    takes: [bfloat16, float16, float32, float64, int8, int16, int32, int64, complex64, complex128]
    cite: {paddle: [args.x, returns]}
    expect: {like: x}
  new-tensor:
    says: The result is a new tensor, and x stays as it was.
    cite: {torch: summary}
    cases:
      vector: {expect: {copy_of: x, unchanged: [x]}}
  no-bools:
    says: A bool tensor is ruled out.
    cite: {paddle: [args.x, {api: paddle.negative, part: args.x}]}
    cases:
      pair: {with: {x: {bool: [true, false]}}, expect: {forbidden: true}}

probes:
  zeros: {with: {x: {float32: [0.0, -0.0]}}}
  uint8: {with: {x: {uint8: [0, 1, 255]}}}
