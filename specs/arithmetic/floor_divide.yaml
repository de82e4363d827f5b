format: 2
op: floor_divide
summary: The quotient of two tensors, rounded toward minus infinity.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.floor_divide(x, y)
  torch: torch.floor_divide(x, y)
  paddle: paddle.floor_divide(x, y)
  mindspore: mindspore.ops.floor_divide(x, y)

args:
  x: {int32: [7, 9]}
  y: {int32: [2, 3]}

claims:
  rounds-down:
    says: A quotient with a fraction goes to the whole number below it, also when negative.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: floor(x / y)
    inputs: {x: numbers, y: numbers(nonzero=True)}
    excludes:
      # Infinities are a matter of convention: Python's operator makes inf // 2 NaN, and -1 // inf -1.
      numpy: &infinite any(isinf(x) | isinf(y))
      torch: *infinite
      paddle: *infinite
      mindspore: *infinite
    cases:
      signs:
        with: {x: {int32: [7, -7, 7, -7, -6]}, y: {int32: [2, 2, -2, -2, 2]}}
        cast: {x: [int32, float32], y: [int32, float32]}
        expect: {equals: {any: [3, -4, -4, 3, -3]}}
      int64-beyond-float64:
        with: {x: {int64: [18014398509481987]}, y: {int64: [2]}}
        expect: {equals: {any: [9007199254740993]}}
      float64-beyond-int64:
        with: {x: {float64: [1e30]}, y: {float64: [2]}}
        expect: {equals: {any: [5e29]}}
  broadcasts:
    says: A y with fewer axes is repeated to match x.
    cite: {numpy: args.x2, torch: summary, paddle: notes, mindspore: summary}
    cases:
      row:
        with: {x: {int32: [[7, 9], [-1, 2]]}}
        expect: {equals: {any: [[3, 3], [-1, 0]]}}
  python-number:
    says: y may be a Python number.
    cite: {numpy: args.x2, torch: args.other, paddle: args.y, mindspore: args.other}
    cases:
      int: {with: {y: -2}, expect: {equals: {any: [-4, -5]}}}
      float-with-int-tensor: {with: {y: 2.5}, expect: {equals: {any: [2, 3]}}}
  dtypes:
    says: x and y may have any of eight dtypes.
    cite: {paddle: [args.x, args.y]}
    expect: {equals: {any: [3, 3]}}
    cases:
      listed:
        cast:
          x: &listed [uint8, int8, int32, int64, float32, float64, float16, bfloat16]
          y: *listed
  agrees-with-python:
    # The stored 0.1 is a little over a tenth, yet 1 / 0.1 rounds to exactly 10.
    says: The result is that of Python's operator, which floors the quotient before any rounding.
    cite: {numpy: summary}
    cases:
      one-by-a-tenth:
        with: {x: {float64: [1]}, y: {float64: [0.1]}}
        expect: {equals: {any: [9]}}

probes:
  infinities: {with: {x: {float32: [.inf, -1]}, y: {float32: [2, .inf]}}}
  integer-by-zero: {with: {y: {int32: [0, 0]}}}
  smallest-int-by-minus-one: {with: {x: {int64: [-9223372036854775808]}, y: {int64: [-1]}}}
