format: 2
op: pow
summary: One tensor raised to the power of another, element by element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.power(x, y)
  torch: torch.pow(x, y)
  paddle: paddle.pow(x, y)
  mindspore: mindspore.ops.pow(x, y)

args:
  x: {float32: [2, 3]}
  y: {float32: [3, 2]}

claims:
  raises-to-the-power:
    says: Each element is x to the power y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x ** y
    inputs:
      # A negative float has a real power only where y is whole: see the next claim.
      x: numbers(0 if "float" in DTYPE else -inf)
      # An integer dtype cannot hold a negative power.
      y: numbers(0 if "int" in DTYPE else -inf)
    dtypes: [numbers, complex]
    cases:
      negative-base-or-exponent:
        with: {x: {float32: [-2, 2, 9, 5]}, y: {float32: [3, -2, 0.5, 0]}}
        expect: {close: {any: [-8, 0.25, 3, 1]}}
      int64-beyond-float64:
        with: {x: {int64: [3]}, y: {int64: [39]}}
        expect: {equals: {any: [4052555153018976267]}}
  whole-powers:
    says: With a whole y, each element is x to the power y also where x is negative.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x ** y
    inputs: {x: floats, y: rint(floats(finite=True))}
    gradient: [x]  # next to a whole y, a negative x has no real power
    cases:
      odd-and-even:
        with: {x: {float32: [-2, -2, -4]}, y: {float32: [3, 2, -1]}}
        expect: {close: {any: [-8, 4, -0.25]}}
  python-exponent:
    says: y may be a Python float, to whose power each element is raised.
    cite:
      numpy: [summary, args.x2]
      torch: [summary, args.exponent]
      paddle: [summary, args.y]
      mindspore: [summary, args.exponent]
    formula: x ** y
    # Kernels have shortcuts for most of these exponents.
    inputs: {x: floats, y: [3.0, 0.1, 2.0, 0.5, -0.5, -1.0, -2.0, 0.0, 1.0]}
    cases:
      float64-tenth:
        with: {x: {float64: [2]}, y: 0.1}
        expect: {close: {any: [1.0717734625362931]}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary, paddle: notes, mindspore: notes}
    cases:
      column-and-row:
        with: {x: {float32: [[2], [3]]}}
        expect: {close: {any: [[8, 4], [27, 9]]}}
  keeps-dtype:
    says: x may have any of eight dtypes, and the result has its dtype and shape.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, close: {any: [8, 9]}}
    cases:
      listed:
        cast:
          x: &listed [bfloat16, float16, float32, float64, int32, int64, complex64, complex128]
          y: *listed
  negative-base-gives-nan:
    says: A negative x with a fractional y gives NaN.
    cite: {numpy: summary}
    cases:
      cube-root:
        with: {x: {float32: [-8]}, y: {float32: [0.3333333]}}
        expect: {equals: {any: [.nan]}}
  negative-integer-power-raises:
    says: An integer x with a negative integer y raises ValueError.
    cite: {numpy: summary}
    cases:
      int32: {with: {x: {int32: [2]}, y: {int32: [-1]}}, expect: {raises: ValueError}}
  keyword-aliases:
    says: x and y may be passed as input and exponent.
    cite: {paddle: notes}
    calls:
      paddle: paddle.pow(input=x, exponent=y)
    cases:
      keywords: {expect: {close: {any: [8, 9]}}}

probes:
  integer-base-float-exponent: {with: {x: {int32: [4, 2]}, y: 0.5}}
  zero-and-nan-to-the-zero: {with: {x: {float32: [0, .nan]}, y: {float32: [0, 0]}}}
