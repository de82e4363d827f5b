format: 2
op: remainder
summary: What is left after floor division. It has the sign of the divisor.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.remainder(x, y)
  torch: torch.remainder(x, y)
  paddle: paddle.remainder(x, y)
  mindspore: mindspore.ops.remainder(x, y)

args:
  x: {int32: [7, 9]}
  y: {int32: [4, 3]}

claims:
  sign-of-the-divisor:
    # Paddle writes the op as %, and does not say whose.
    says: Each element is what is left after floor division. It has the sign of y, as in Python.
    cite: {numpy: summary, torch: summary, mindspore: summary}
    formula: elementary.floored_remainder(x, y)
    inputs: {x: numbers, y: numbers(nonzero=True)}
    # MindSpore's docs warn of lost accuracy above 2048, and have no value for an infinite y.
    excludes: {mindspore: any((abs(x) > 2048) | isinf(y))}
    cases:
      signs:
        with: {x: {int32: [7, -7, 7, -7]}, y: {int32: [3, 3, -3, -3]}}
        cast: {x: [int32, float32], y: [int32, float32]}
        expect: {equals: {any: [1, 2, -2, -1]}}
  exact-for-large-values:
    # MindSpore warns of lost accuracy above 2048.
    says: The remainder is the true one, however large the dividend.
    cite: {numpy: summary, torch: summary, paddle: summary}
    formula: elementary.floored_remainder(x, y)
    # Without negative numbers, every convention for the sign gives the same.
    inputs: {x: numbers(0), y: "numbers(0, nonzero=True)"}
    cases:
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993]}, y: {int64: [10]}}
        expect: {equals: {any: [3]}}
      float64-power-of-two:
        with: {x: {float64: [1152921504606846976]}, y: {float64: [7]}}
        expect: {equals: {any: [1]}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary, paddle: returns}
    cases:
      column-and-row:
        with: {x: {int32: [[7], [9]]}}
        expect: {equals: {any: [[3, 1], [1, 0]]}}
  dtypes:
    says: x and y may have any of six dtypes.
    cite: {paddle: [args.x, args.y]}
    expect: {equals: {any: [3, 0]}}
    cases:
      listed:
        cast: {x: &listed [bfloat16, float16, float32, float64, int32, int64], y: *listed}
  integer-by-zero-is-zero:
    says: An integer divisor of zero gives zero.
    cite: {numpy: notes}
    cases:
      int32: {with: {y: {int32: [0, 0]}}, expect: {equals: {any: [0, 0]}}}
  integer-by-zero-raises:
    says: On the CPU, an integer divisor of zero raises RuntimeError.
    cite: {torch: [notes, {api: torch.fmod, part: notes}]}
    cases:
      int32: {with: {y: {int32: [0, 0]}}, expect: {raises: RuntimeError}}
  no-complex:
    says: Complex tensors are ruled out.
    cite: {torch: notes, paddle: args.x}
    cases:
      complex64: {cast: {x: complex64, y: complex64}, expect: {forbidden: true}}

probes:
  infinite-divisor: {with: {x: {float32: [3, -3]}, y: {float32: [.inf, .inf]}}}
  smallest-int-by-minus-one: {with: {x: {int64: [-9223372036854775808]}, y: {int64: [-1]}}}
