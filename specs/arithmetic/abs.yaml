format: 2
op: abs
summary: The absolute value of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.abs(x)
  torch: torch.abs(x)
  paddle: paddle.abs(x)
  mindspore: mindspore.ops.abs(x)
also:
  numpy: [abs(x)]
  torch: [x.abs(), x.abs_(), abs(x)]
  paddle: [x.abs(), x.abs_(), abs(x)]
  mindspore: [x.abs(), mindspore.mint.abs(x), abs(x)]

args:
  x: {float32: [-2, 0, 3]}

claims:
  drops-the-sign:
    says: Each element becomes its distance from zero, so a negative one is negated.
    cite: {numpy: [summary, returns], torch: summary, paddle: summary, mindspore: summary}
    formula: elementary.magnitude(x)
    inputs: {x: numbers}
    dtypes: [numbers, complex]
    cases:
      float64:
        with: {x: {float64: [-0.1, 0.1, -.inf]}}
        expect: {equals: {any: [0.1, 0.1, .inf]}}
      int64-near-the-end:
        with: {x: {int64: [-9223372036854775807, 9007199254740993]}}
        expect: {equals: {any: [9223372036854775807, 9007199254740993]}}
      complex128: {with: {x: {complex128: [-3+4j]}}, expect: {close: {any: [5]}}}
  complex-modulus:
    says: A complex element gives its distance from zero.
    cite: {numpy: returns, paddle: [summary, args.x]}
    cases:
      complex64: {with: {x: {complex64: [3+4j, -5+12j]}}, expect: {close: {any: [5, 13]}}}
  keeps-dtype:
    says: x may have any of seven dtypes, and the result has its dtype and shape.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, equals: {any: [2, 0, 3]}}
    cases:
      listed: {cast: {x: [int32, int64, float16, float32, float64, complex64, complex128]}}
  absolute-alias:
    says: The op is also named absolute.
    cite: {numpy: summary, torch: summary, mindspore: summary}
    calls:
      numpy: numpy.absolute(x)
      torch: torch.absolute(x)
      mindspore: mindspore.ops.absolute(x)
    cases:
      vector: {expect: {equals: {any: [2, 0, 3]}}}

probes:
  smallest-int: {with: {x: {int32: [-2147483648]}}}
  bool: {with: {x: {bool: [true, false]}}}
