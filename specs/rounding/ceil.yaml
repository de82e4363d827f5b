format: 2
op: ceil
summary: Round each element toward plus infinity.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.ceil(x)
  torch: torch.ceil(x)
  paddle: paddle.ceil(x)
  mindspore: mindspore.ops.ceil(x)
also:
  torch: [x.ceil(), x.ceil_()]
  paddle: [x.ceil(), x.ceil_()]
  mindspore: [x.ceil(), mindspore.mint.ceil(x)]

args:
  x: {float32: [1.25, -2.5, 3]}

claims:
  rounds-up:
    says: Each element goes to the nearest whole number that is not below it.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: ceil(x)
    inputs: {x: numbers}
    cases:
      signs: {expect: {equals: {any: [2, -2, 3]}}}
      float64-extremes:
        with: {x: {float64: [1.0000000000000002, 1e-300, 16777216.5, -1e300]}}
        expect: {equals: {any: [2, 1, 16777217, -1e300]}}
  integers-are-copied:
    says: An integer tensor comes back as an exact copy.
    cite: {torch: summary}
    cases:
      int32-beyond-float32:
        with: {x: {int32: [16777217]}}
        expect: {equals: {int32: [16777217]}, copy_of: x}
  integers-give-float32:
    says: x may have any of five integer dtypes, and the result is float32.
    cite: {paddle: [args.x, returns]}
    expect: {equals: {float32: [0, 7]}}
    cases:
      listed: {with: {x: {int32: [0, 7]}}, cast: {x: [uint8, int8, int16, int32, int64]}}
  half-precision:
    says: x may be float16 or bfloat16.
    cite: {paddle: args.x}
    expect: {equals: {any: [2, -2, 3]}}
    cases:
      listed: {cast: {x: [float16, bfloat16]}}

probes:
  up-to-zero: {with: {x: {float32: [-0.5]}}}
