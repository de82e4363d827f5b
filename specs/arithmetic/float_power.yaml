format: 2
op: float_power
summary: One tensor raised to the power of another, in float64.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.float_power(x, y)
  torch: torch.float_power(x, y)
  mindspore: mindspore.ops.float_power(x, y)
also:
  torch: [x.float_power(y)]
  mindspore: [x.float_power(y), "mindspore.mint.float_power(x, y)"]

args:
  x: {float32: [2, 3]}
  y: {float32: [3, -1]}

shares: [mint-refuses-text, mint-shapes-must-fit]

claims:
  raises-to-the-power:
    says: Each element is x to the power y, also for integers with a negative y.
    cite: {numpy: summary, torch: [summary, notes], mindspore: summary}
    formula: x ** y
    inputs: {x: "numbers(0, nonzero=True)", y: "numbers(-6, 6)"}
    dtypes: [float32, float64, float16, int32, int64]
    cases:
      integers: {with: {x: {int32: [2, -2]}, y: {int32: [-2, 3]}}, expect: {close: {any: [0.25, -8]}}}
  in-double-precision:
    says: The result is float64, with that dtype's precision and range, whatever the real inputs are.
    cite: {numpy: summary, torch: summary, mindspore: [summary, returns]}
    cases:
      narrow-floats:
        with: {x: {float32: [2, 10]}, y: {float32: [0.5, 100]}}
        cast: {x: [float16, float32], y: [float16, float32]}
        expect: {close: {float64: [1.4142135623730951, 1e100]}}
      int32: {with: {x: {int32: [3]}, y: {int32: [30]}}, expect: {close: {float64: [205891132094649]}}}
  python-number:
    says: Either operand may be a Python float, which keeps its double precision.
    cite: {numpy: [args.x1, args.x2], torch: [summary, args.input, args.exponent], mindspore: [summary, args.input, args.exponent]}
    cases:
      first: {with: {x: 0.1}, expect: {close: {float64: [0.001, 10]}}}
      second: {with: {x: {float32: [1024]}, y: 0.1}, expect: {close: {float64: [2]}}}
  complex-gives-complex128:
    says: With a complex input the result is complex128.
    cite: {torch: summary}
    cases:
      complex64: {with: &complex {x: {complex64: [1+1j]}, y: {float32: [3]}}, expect: {close: {complex128: [-2+2j]}}}
  no-complex:
    says: Complex inputs are ruled out.
    cite: {mindspore: notes}
    cases:
      complex64: {with: *complex, control: {with: {x: {float32: [1]}}}, expect: {forbidden: true}}
  negative-base-gives-nan:
    says: A negative x with a fractional y gives NaN.
    cite: {numpy: summary}
    cases:
      root: {with: {x: {float32: [-4]}, y: {float32: [0.5]}}, expect: {equals: {any: [.nan]}}}
  mint-refuses-text: {calls: &mint {mindspore: "mindspore.mint.float_power(x, y)"}}
  mint-shapes-must-fit: {calls: *mint}
