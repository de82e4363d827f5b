format: 2
op: signbit
summary: Whether each element has its sign bit set.
traits: [elementwise]

calls:
  numpy: numpy.signbit(x)
  torch: torch.signbit(x)
  paddle: paddle.signbit(x)
  mindspore: mindspore.ops.signbit(x)
also:
  torch: [x.signbit()]
  paddle: [x.signbit()]
  mindspore: [x.signbit()]

args:
  x: {float32: [-2, 0, 3]}

claims:
  true-for-negatives:
    says: The result is true for negative elements, and false for positive ones and plain zero.
    cite: {numpy: [summary, returns], torch: [summary, examples], paddle: returns, mindspore: summary}
    formula: x < 0
    # Adding zero removes negative zero, on which the docs disagree.
    inputs: {x: numbers + 0}
    # Torch sets the sign bit of a NaN as it makes the bfloat16 input.
    excludes: {torch: DTYPE == "bfloat16" and any(isnan(x))}
    cases:
      float64-extremes:
        with: {x: {float64: [-.inf, -1e-300, 0, 1e-300, .inf]}}
        expect: {equals: {bool: [true, true, false, false, false]}}
      0-d: {with: {x: {float32: -1}}, expect: {equals: {bool: true}}}
  negative-zero-is-true:
    # numpy's summary names both the sign bit and a value below zero, so it settles neither claim.
    says: The result is the sign bit, which negative zero has set too.
    cite: {torch: [summary, notes], paddle: summary}
    formula: copysign(1, x) < 0
    inputs: {x: "where(bools(0.3), -0.0, floats)"}
    # Torch sets the sign bit of a NaN as it makes the bfloat16 input.
    excludes: {torch: DTYPE == "bfloat16" and any(isnan(x))}
    cases:
      zeros: {with: &zeros {x: {float32: [-0.0, 0.0]}}, expect: {equals: {bool: [true, false]}}}
  negative-zero-is-false:
    says: Only a value below zero gives true, which negative zero is not.
    cite: {mindspore: summary}
    cases:
      zeros: {with: *zeros, expect: {equals: {bool: [false, false]}}}
  dtypes:
    says: x may have any of nine dtypes.
    cite: {paddle: args.x}
    cases:
      signed:
        cast: {x: [float16, float32, float64, bfloat16, int8, int16, int32, int64]}
        expect: {equals: {bool: [true, false, false]}}
      uint8-top-bit: {with: {x: {uint8: [0, 255]}}, expect: {equals: {bool: [false, false]}}}
  sign-of-nan:
    says: A NaN has a sign bit too.
    cite: {torch: summary}
    calls:
      numpy: null
      torch: torch.signbit(torch.copysign(x, signs))
      paddle: null
      mindspore: null
    cases:
      each-sign: {with: {x: {float32: [nan, nan]}, signs: {float32: [-1, 1]}}, expect: {equals: {any: [true, false]}}}

probes:
  nan: {with: {x: {float32: [.nan]}}}
