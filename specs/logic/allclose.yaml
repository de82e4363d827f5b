format: 1
op: allclose
summary: Test whether every pair of elements is within a tolerance.

calls:
  numpy: numpy.allclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  torch: torch.allclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  paddle: paddle.allclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  mindspore: x.allclose(y, rtol=rtol, atol=atol, equal_nan=equal_nan)

args:
  x: {float32: [1, 2]}
  y: {float32: [1, 2]}

claims:
  all-within-tolerance:
    says: The answer is true if no distance exceeds atol plus rtol times the size of y.
    cite: {numpy: notes, torch: summary, paddle: summary, mindspore: [summary, returns]}
    cases:
      on-the-bound:
        with: {y: {float32: [1, 4]}, rtol: 0.25, atol: 1.0}
        expect: {equals: {any: true}}
      y-is-the-reference:
        with: {y: {float32: [1, 1]}, rtol: 0.5, atol: 0.0}
        expect: {equals: {any: false}}
  default-tolerances:
    says: rtol defaults to 1e-5 and atol to 1e-8.
    cite: {torch: [args.rtol, args.atol], paddle: [args.rtol, args.atol], mindspore: [args.rtol, args.atol]}
    cases:
      inside:
        with: {x: {float32: [1.000009, 9e-9]}, y: {float32: [1, 0]}}
        expect: {equals: {any: true}}
      outside-rtol:
        with: {x: {float32: [1.000011, 2]}}
        expect: {equals: {any: false}}
      outside-atol:
        with: {x: {float32: [1.1e-8]}, y: {float32: [0]}}
        expect: {equals: {any: false}}
  equal-nan:
    # Paddle's text for this parameter is an unfilled template.
    says: NaNs in the same place match only if equal_nan is set.
    cite: {numpy: args.equal_nan, torch: args.equal_nan, mindspore: args.equal_nan}
    cases:
      set:
        with: {x: &nan {float32: [1, .nan]}, y: *nan, equal_nan: true}
        expect: {equals: {any: true}}
      unset:
        with: {x: *nan, y: *nan, equal_nan: false}
        expect: {equals: {any: false}}
  infinities:
    says: Infinities match if they have the same place and sign.
    cite: {numpy: summary}
    cases:
      same:
        with: {x: {float32: [.inf, -.inf]}, y: {float32: [.inf, -.inf]}}
        expect: {equals: {any: true}}
      opposite:
        with: {x: {float32: [.inf]}, y: {float32: [-.inf]}}
        expect: {equals: {any: false}}
  python-bool:
    says: The answer is a Python bool, not a tensor.
    cite: {numpy: returns, torch: signature}
    cases:
      same: {expect: {equals: true}}
  bool-tensor:
    says: The answer is a tensor of dtype bool.
    cite: {paddle: returns}
    cases:
      same: {expect: {dtype: bool}}
  broadcasts:
    says: x and y are broadcast before they are compared.
    cite: {numpy: notes}
    cases:
      matrix-and-row:
        with: {x: {float32: [[1, 2], [1, 2]]}}
        expect: {equals: {any: true}}
  mismatched-operands:
    says: Different dtypes raise TypeError, and shapes that do not broadcast raise ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      dtypes: {cast: {y: float16}, expect: {raises: TypeError}}
      shapes: {with: {y: {float32: [1, 2, 3]}}, expect: {raises: ValueError}}

probes:
  zero-size: {with: {x: {float32: {shape: [0]}}, y: {float32: {shape: [0]}}}}
