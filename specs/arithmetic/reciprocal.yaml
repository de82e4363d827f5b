format: 2
op: reciprocal
summary: One divided by each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.reciprocal(x)
  torch: torch.reciprocal(x)
  paddle: paddle.reciprocal(x)
  mindspore: mindspore.ops.reciprocal(x)
also:
  torch: [x.reciprocal(), x.reciprocal_()]
  paddle: [x.reciprocal(), x.reciprocal_()]
  mindspore: [x.reciprocal(), mindspore.mint.reciprocal(x)]

args:
  x: {float32: [2, 4]}

claims:
  inverts:
    says: Each element is 1 over x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: 1 / x
    inputs:
      # Only among real floats has a division by zero a value.
      x: numbers(nonzero="float" not in DTYPE)
    dtypes: [numbers, complex]
    excludes: {numpy: '"int" in DTYPE'}
    cases:
      float32: {with: {x: {float32: [-8, 3]}}, expect: {close: {any: [-0.125, 0.3333333333333333]}}}
      float64: {with: {x: {float64: [10, 1e-300]}}, expect: {close: {any: [0.1, 1e300]}}}
  integers-give-float32:
    says: Integer elements are inverted as float32.
    cite: {torch: notes, paddle: [args.x, returns]}
    expect: {close: {float32: [0.5, 0.25]}}
    cases:
      listed: {cast: {x: [uint8, int8, int16, int32, int64]}}
  integers-give-zero:
    says: An integer larger in size than 1 gives 0.
    cite: {numpy: notes}
    cases:
      int32: {with: {x: {int32: [2, -3]}}, expect: {equals: {any: [0, 0]}}}
  half-precision:
    says: x may be float16 or bfloat16.
    cite: {paddle: args.x}
    expect: {close: {any: [0.5, 0.25]}}
    cases:
      listed: {cast: {x: [float16, bfloat16]}}

probes:
  zeros-and-infinity: {with: {x: {float32: [0.0, -0.0, .inf]}}}
