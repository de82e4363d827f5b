format: 2
op: remainder
summary: What is left after floor division. It has the sign of the divisor.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.remainder(x, y)
  torch: torch.remainder(x, y)
  paddle: paddle.remainder(x, y)
  mindspore: mindspore.ops.remainder(x, y)
also:
  numpy: [x % y, x %= y]
  torch: [x.remainder(y), x.remainder_(y), x % y, x %= y]
  paddle: [x.remainder(y), x.remainder_(y), "paddle.mod(x, y)", x % y, x %= y]
  mindspore: [x.remainder(y), x.remainder_(y), "mindspore.mint.remainder(x, y)", x % y, x %= y]

args:
  x: {int32: [7, 9]}
  y: {int32: [4, 3]}

shares: [wider-float-wins, half-floats-meet-in-float32, float-beats-integer, integer-widens-the-float,
         integer-and-float-do-not-mix, zero-d-does-not-widen, zero-d-widens, number-keeps-a-float-dtype,
         float-number-gives-float32, float-number-gives-float64, wider-integer-wins,
         int-keeps-an-integer-dtype, assignment-is-in-place, assignment-keeps-the-dtype,
         assignment-keeps-the-kind, mint-refuses-text, method-refuses-text, mint-shapes-must-fit,
         method-shapes-must-fit, in-place-cannot-grow, keyword-aliases]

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
  number-on-the-right:
    says: The operator takes a Python number as y, at the precision of the tensor.
    cite: &guides
      numpy: {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}
      torch:
        - {api: torch.remainder, part: summary}
        - {url: "https://docs.pytorch.org/docs/stable/tensor_attributes.html#type-promotion-doc"}
      paddle: {url: "https://www.paddlepaddle.org.cn/documentation/docs/en/guides/advanced/auto_type_promotion_en.html"}
      mindspore:
        - {api: mindspore.ops.remainder, part: args.other}
        - {api: mindspore.ops.remainder, part: args.input}
        - {url: "https://mindspore.cn/docs/en/r2.0/note/operator_list_implicit.html"}
    calls: &operator {numpy: x % y, torch: x % y, paddle: x % y, mindspore: x % y}
    formula: elementary.floored_remainder(x, y)
    inputs: {x: "numbers(0, 2048)", y: "number(0, 2048, nonzero=True)"}
    dtypes: [float32, float64, int64]
    cases:
      float64-tenth: {with: {x: {float64: [0.25]}, y: 0.1}, expect: {close: {any: [0.05]}}}
      integers: {with: {x: {int32: [7, 9]}, y: 4}, expect: {equals: {any: [3, 1]}}}
  number-on-the-left:
    says: The operator takes a Python number as x, at the precision of the tensor.
    cite: *guides
    calls: *operator
    formula: elementary.floored_remainder(x, y)
    inputs: {x: "number(0, 2048)", y: "numbers(0, 2048, nonzero=True)"}
    dtypes: [float32, float64, int64]
    excludes: {mindspore: any(x / y > 1e308)}  # its docs define the result by that quotient
    cases:
      float64-tenth: {with: {x: 1.1, y: {float64: [1, 2]}}, expect: {close: {any: [0.1, 1.1]}}}
      integers: {with: {x: 7, y: {int32: [4, 9]}}, expect: {equals: {any: [3, 7]}}}
  wider-float-wins: {calls: *operator}
  half-floats-meet-in-float32: {calls: *operator}
  float-beats-integer: {calls: *operator}
  integer-widens-the-float: {calls: *operator}
  integer-and-float-do-not-mix: {calls: *operator}
  zero-d-does-not-widen: {calls: *operator}
  zero-d-widens: {calls: *operator}
  number-keeps-a-float-dtype: {calls: *operator}
  float-number-gives-float32: {calls: *operator}
  float-number-gives-float64: {calls: *operator}
  wider-integer-wins: {calls: *operator}
  int-keeps-an-integer-dtype: {calls: *operator}
  assignment-is-in-place:
    calls: &assignment
      numpy: &aliased alias = x; alias %= y
      torch: *aliased
      paddle: *aliased
      mindspore: *aliased
    cases:
      alias:
        with: {x: {float32: [5, 3]}, y: {float32: [2, 2]}}
        expect: {after: {x: {float32: [1, 1]}}}
      view:
        with: {x: {view: {float32: [5, 3, 1]}, index: [":2"]}, y: 2}
        expect: {after: {x.base: {float32: [1, 1, 1]}}}
  assignment-keeps-the-dtype: {calls: *assignment}
  assignment-keeps-the-kind: {calls: *assignment}
  mint-refuses-text: {calls: {mindspore: "mindspore.mint.remainder(x, y)"}}
  method-refuses-text: {calls: {mindspore: "x.remainder(y)"}}
  mint-shapes-must-fit: {calls: {mindspore: "mindspore.mint.remainder(x, y)"}}
  method-shapes-must-fit: {calls: {mindspore: "x.remainder(y)"}}
  in-place-cannot-grow: {calls: {mindspore: "x.remainder_(y)"}}
  sign-of-a-python-divisor:
    says: Either operand may be a Python number, and the result still has the sign of y.
    cite:
      numpy: [summary, args.x1, args.x2]
      torch: [summary, args.input, args.other]
      mindspore: [summary, args.input, args.other]
    cases:
      second: {with: {x: {int32: [7, -7]}, y: -3}, expect: {equals: {any: [-2, -1]}}}
      first: {with: {x: -7, y: {int32: [3, -3]}}, expect: {equals: {any: [2, -1]}}}
  keyword-aliases:
    cite: {paddle: notes}
    calls: {paddle: "paddle.remainder(input=x, other=y)"}

probes:
  infinite-divisor: {with: {x: {float32: [3, -3]}, y: {float32: [.inf, .inf]}}}
  smallest-int-by-minus-one: {with: {x: {int64: [-9223372036854775808]}, y: {int64: [-1]}}}

recipes:
  torch to paddle:
    assignment-rebinds:
      says: "%= makes a new tensor, so aliases, views and the caller keep the old values."
      from: x %= y
      plain: x %= y
      when: shared(x)
      write: x[...] = x % y
      covers: assignment-is-in-place
  torch to mindspore:
    assignment-rebinds:
      says: "%= makes a new tensor, so aliases, views and the caller keep the old values."
      from: x %= y
      plain: x %= y
      when: shared(x)
      write: x[...] = x % y
      cases:
        whole: {with: {x: {float32: [5, -3]}, y: {float32: [2, 2]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}, y: 2}}
        integers: {with: {x: {int64: [[7, -7], [1, 0]]}, y: {int64: [2, 3]}}}
      covers: [assignment-is-in-place, dtypes, sign-of-the-divisor]
    not-in-place:
      says: On a CPU the method returns a new tensor and leaves its own unchanged.
      from: x.remainder_(y)
      plain: x.remainder_(y)
      when: shared(x) or not kept()
      write: x[...] = x % y
      cases:
        whole: {with: {x: {float32: [5, -3]}, y: {float32: [2, 2]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}, y: 2}}
        integers: {with: {x: {int64: [[7, -7], [1, 0]]}, y: {int64: [2, 3]}}}
      covers: [dtypes, sign-of-the-divisor]
