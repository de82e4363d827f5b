format: 2
op: fmod
summary: What is left after division toward zero. It has the sign of the dividend.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.fmod(x, y)
  torch: torch.fmod(x, y)
  mindspore: mindspore.ops.fmod(x, y)
also:
  torch: [x.fmod(y), x.fmod_(y)]
  mindspore: [x.fmod(y), "mindspore.mint.fmod(x, y)"]

args:
  x: {float32: [7, -7, 7, -7]}
  y: {float32: [3, 3, -3, -3]}

shares: [mint-needs-a-tensor]

claims:
  sign-of-the-dividend:
    says: Each element is what is left after division toward zero. It has the sign of x, as in C.
    cite: {numpy: summary, torch: summary, mindspore: summary}
    formula: copysign(abs(x) % abs(y), x)
    inputs: {x: numbers, y: numbers(nonzero=True)}
    # MindSpore's docs take a multiple of y from x, and zero times infinity has no value.
    excludes: {mindspore: any(isinf(y))}
    cases:
      signs:
        cast: {x: [float32, int32], y: [float32, int32]}
        expect: {equals: {any: [1, -1, 1, -1]}}
      fractions:
        with: {x: {float64: [5.25, -0.1]}, y: {float64: [1.5, 1]}}
        expect: {close: {any: [0.75, -0.1]}}
  exact-for-large-values:
    says: The remainder of a large dividend is still the true one, smaller in size than y.
    cite: {numpy: summary, torch: summary, mindspore: summary}
    formula: elementary.floored_remainder(x, y)
    # No float32 holds their quotient.
    inputs: {x: "floats(1e37, 3e38)", y: "floats(0.001, 0.01)"}
    dtypes: float32
    gradient: false
    cases:
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993]}, y: {int64: [10]}}
        expect: {equals: {any: [3]}}
      int32-beyond-float32:
        with: {x: {int32: [16777217]}, y: {int32: [10]}}
        expect: {equals: {any: [7]}}
      quotient-beyond-float32:
        # 2^127 by 3/32 leaves 1/32, since 2^132 is one more than a multiple of 3.
        with: {x: {float32: [1.7014118346046923e38]}, y: {float32: [0.09375]}}
        expect: {equals: {float32: [0.03125]}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary, mindspore: summary}
    cases:
      column-and-row:
        with: {x: {float32: [[7], [-9]]}, y: {float32: [4, 5]}}
        expect: {equals: {any: [[3, 2], [-1, -4]]}}
  python-number:
    says: y may be a Python number.
    cite: {numpy: args.x2, torch: args.other, mindspore: args.other}
    cases:
      float: {with: {y: 2.5}, expect: {equals: {any: [2, -2, 2, -2]}}}
  float-by-zero-is-nan:
    says: A float divisor of zero gives NaN.
    cite: {torch: notes}
    cases:
      float32:
        with: {x: {float32: [7, 0]}, y: {float32: [0, 0]}}
        expect: {equals: {any: [.nan, .nan]}}
  integer-by-zero-raises:
    says: On the CPU, an integer divisor of zero raises RuntimeError.
    cite: {torch: notes}
    cases:
      int32: {with: {x: {int32: [7]}, y: {int32: [0]}}, expect: {raises: RuntimeError}}
  mint-needs-a-tensor: {calls: {mindspore: "mindspore.mint.fmod(x, y)"}}

probes:
  infinite-divisor: {with: {x: {float32: [3, -3]}, y: {float32: [.inf, .inf]}}}
  quotient-beyond-float64: {with: {x: {float64: [1152921504606846976]}, y: {float64: [7]}}}
