format: 2
op: divide
summary: The quotient of two tensors, exact or rounded to a whole number.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.divide(x, y)
  torch: torch.div(x, y, rounding_mode=mode)
  paddle: paddle.divide(x, y, rounding_mode=mode)
  mindspore: mindspore.ops.div(x, y, rounding_mode=mode)

args:
  x: {float32: [7, -7, 7, -7]}
  y: {float32: [2, 2, -2, -2]}

claims:
  true-division:
    says: With no rounding mode the quotient keeps its fraction, even for integers.
    cite:
      numpy: [returns, notes]
      torch: [summary, args.rounding_mode]
      paddle: summary
      mindspore: [summary, args.rounding_mode]
    formula: x / y
    inputs:
      x: numbers
      # Only among real floats has a division by zero a value.
      y: numbers(nonzero="float" not in DTYPE)
    dtypes: [numbers, complex, bool]
    excludes: {mindspore: DTYPE == "bool"}
    cases:
      float64-tenth:
        with: {x: {float64: [1, -1]}, y: {float64: [10, 3]}}
        expect: {close: {any: [0.1, -0.3333333333333333]}}
      integers:
        cast: {x: [int32, int64], y: [int32, int64]}
        expect: {equals: {any: [3.5, -3.5, -3.5, 3.5]}}
  integers-give-float32:
    says: True division of integers gives the default float dtype.
    cite: {torch: summary}
    cases:
      int64: {cast: {x: int64, y: int64}, expect: {dtype: float32}}
  floor-mode:
    says: The mode floor rounds the quotient toward minus infinity.
    cite: {torch: args.rounding_mode, paddle: args.rounding_mode, mindspore: [summary, args.rounding_mode]}
    formula: floor(x / y)
    inputs: {x: numbers, y: numbers(nonzero=True), mode: [floor]}
    excludes:
      # Infinities are a matter of convention: Python's operator makes inf // 2 NaN, and -1 // inf -1.
      torch: &infinite any(isinf(x) | isinf(y))
      paddle: *infinite
      mindspore: *infinite
    cases:
      signs:
        with: {mode: floor}
        cast: {x: [float32, int32], y: [float32, int32]}
        expect: {equals: {any: [3, -4, -4, 3]}}
      int64-beyond-float64:
        with: {x: {int64: [18014398509481987]}, y: {int64: [2]}, mode: floor}
        expect: {equals: {any: [9007199254740993]}}
  trunc-mode:
    says: The mode trunc rounds the quotient toward zero.
    cite: {torch: args.rounding_mode, paddle: args.rounding_mode, mindspore: [summary, args.rounding_mode]}
    formula: trunc(x / y)
    inputs: {x: numbers, y: numbers(nonzero=True), mode: [trunc]}
    cases:
      signs:
        with: {mode: trunc}
        cast: {x: [float32, int32], y: [float32, int32]}
        expect: {equals: {any: [3, -3, -3, 3]}}
      int64-beyond-float64:
        with: {x: {int64: [-18014398509481987]}, y: {int64: [2]}, mode: trunc}
        expect: {equals: {any: [-9007199254740993]}}
  only-two-modes:
    says: A rounding mode other than floor and trunc is ruled out.
    cite: {torch: args.rounding_mode, paddle: args.rounding_mode, mindspore: args.rounding_mode}
    cases:
      ceil: {with: {mode: ceil}, expect: {forbidden: true}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary, paddle: returns, mindspore: notes}
    cases:
      column-and-row:
        with: {x: {float32: [[1], [6]]}, y: {float32: [2, 4]}}
        expect: {close: {any: [[0.5, 0.25], [3, 1.5]]}}
  not-both-bool:
    says: At most one of x and y may be bool.
    cite: {mindspore: notes}
    cases:
      both:
        with: {x: {bool: [true, false]}, y: {bool: [true, true]}}
        expect: {forbidden: true}

probes:
  by-zero: {with: {x: {float32: [1, -1, 0]}, y: {float32: [0, 0, 0]}}}
  smallest-int-by-minus-one-trunc:
    with: {x: {int64: [-9223372036854775808]}, y: {int64: [-1]}, mode: trunc}
  smallest-int-by-minus-one-floor:
    with: {x: {int32: [-2147483648]}, y: {int32: [-1]}, mode: floor}
