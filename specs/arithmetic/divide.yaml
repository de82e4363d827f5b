format: 2
op: divide
summary: The quotient of two tensors, exact or rounded to a whole number.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.divide(x, y)
  torch: torch.div(x, y, rounding_mode=mode)
  paddle: paddle.divide(x, y, rounding_mode=mode)
  mindspore: mindspore.ops.div(x, y, rounding_mode=mode)
also:
  numpy: [x / y, x /= y]
  torch:
    - torch.divide(x, y, rounding_mode=mode)
    - torch.true_divide(x, y)
    - x.div(y, rounding_mode=mode)
    - x.div_(y, rounding_mode=mode)
    - x / y
    - x /= y
  paddle:
    - paddle.true_divide(x, y)
    - x.divide(y, rounding_mode=mode)
    - x.divide_(y, rounding_mode=mode)
    - x / y
    - x /= y
  mindspore:
    - mindspore.ops.true_divide(x, y)
    - x.div(y, rounding_mode=mode)
    - mindspore.mint.div(x, y, rounding_mode=mode)
    - x / y
    - x /= y

args:
  x: {float32: [7, -7, 7, -7]}
  y: {float32: [2, 2, -2, -2]}

shares: [wider-float-wins, half-floats-meet-in-float32, float-beats-integer, integer-widens-the-float,
         integer-and-float-do-not-mix, zero-d-does-not-widen, zero-d-widens, number-keeps-a-float-dtype,
         float-number-gives-float32, float-number-gives-float64, complex-keeps-the-precision,
         assignment-is-in-place, assignment-keeps-the-dtype, assignment-keeps-the-kind,
         mint-refuses-text, keyword-aliases]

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
  number-on-the-right:
    says: The operator takes a Python number as y, at the precision of the tensor.
    cite: &guides
      numpy: {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}
      torch: {url: "https://docs.pytorch.org/docs/stable/tensor_attributes.html#type-promotion-doc"}
      paddle: {url: "https://www.paddlepaddle.org.cn/documentation/docs/en/guides/advanced/auto_type_promotion_en.html"}
      mindspore:
        - {api: mindspore.ops.div, part: args.other}
        - {api: mindspore.ops.div, part: args.input}
        - {url: "https://mindspore.cn/docs/en/r2.0/note/operator_list_implicit.html"}
    calls: &operator {numpy: x / y, torch: x / y, paddle: x / y, mindspore: x / y}
    formula: x / y
    inputs: {x: numbers, y: number(nonzero=True)}
    dtypes: [float32, float64, int64]
    cases:
      float64-tenth: {with: {x: {float64: [1, -3]}, y: 0.1}, expect: {close: {any: [10, -30]}}}
      beyond-float32: {with: {x: {float64: [1e300]}, y: 1e299}, expect: {close: {any: [10]}}}
      integers: {with: {x: {int32: [7, -7]}, y: 2}, expect: {close: {any: [3.5, -3.5]}}}
  number-on-the-left:
    says: The operator takes a Python number as x, at the precision of the tensor.
    cite: *guides
    calls: *operator
    formula: x / y
    inputs: {x: number(), y: numbers(nonzero=True)}
    dtypes: [float32, float64, int64]
    cases:
      float64-tenth: {with: {x: 0.1, y: {float64: [1, -4]}}, expect: {close: {any: [0.1, -0.025]}}}
      integers: {with: {x: 7, y: {int32: [2, -2]}}, expect: {close: {any: [3.5, -3.5]}}}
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
  complex-keeps-the-precision: {calls: *operator}
  assignment-is-in-place:
    calls: &assignment
      numpy: &aliased alias = x; alias /= y
      torch: *aliased
      paddle: *aliased
      mindspore: *aliased
    cases:
      alias:
        with: {x: {float32: [5, 3]}, y: {float32: [2, 2]}}
        expect: {after: {x: {float32: [2.5, 1.5]}}}
      view:
        with: {x: {view: {float32: [5, 3, 1]}, index: [":2"]}, y: 2}
        expect: {after: {x.base: {float32: [2.5, 1.5, 1]}}}
  assignment-keeps-the-dtype: {calls: *assignment}
  assignment-keeps-the-kind: {calls: *assignment}
  mint-refuses-text: {calls: {mindspore: "mindspore.mint.div(x, y)"}}
  mint-only-two-modes:
    says: A rounding mode other than floor and trunc raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls:
      mindspore: mindspore.mint.div(x, y, rounding_mode=mode)
    cases:
      ceil: {with: {mode: ceil}, control: {with: {mode: floor}}, expect: {raises: ValueError}}
  keyword-aliases:
    cite: {paddle: [notes, args.x, args.y]}
    calls: {paddle: "paddle.divide(input=x, other=y)"}

probes:
  by-zero: {with: {x: {float32: [1, -1, 0]}, y: {float32: [0, 0, 0]}}}
  smallest-int-by-minus-one-trunc:
    with: {x: {int64: [-9223372036854775808]}, y: {int64: [-1]}, mode: trunc}
  smallest-int-by-minus-one-floor:
    with: {x: {int32: [-2147483648]}, y: {int32: [-1]}, mode: floor}

recipes:
  torch to paddle:
    assignment-rebinds:
      says: /= makes a new tensor, so aliases, views and the caller keep the old values.
      from: x /= y
      plain: x /= y
      when: shared(x)
      write: x[...] = x / y
      covers: assignment-is-in-place
    number-operand:
      says: The other operand must be a tensor; only the operator takes a Python number.
      from: [torch.div, torch.divide, torch.Tensor.div, torch.Tensor.div_]
      when: is_number(y) and not passed(mode)
      write: [x / y, x / y, x / y, "x[...] = x / y"]
      cases: {two: {with: {y: 2}}}
    number-with-rounding:
      says: The divisor must be a tensor, not a Python number.
      from: [torch.div, torch.Tensor.div]
      when: is_number(y) and passed(mode)
      write: paddle.divide(x, paddle.full_like(x, y), rounding_mode=mode)
      holds: is_int(y) or has_floats(x)
      cases: {floor: {with: {x: {int64: [7, -7]}, y: 2, mode: floor}}, trunc: {with: {y: 2, mode: trunc}}}
    mixed-dtypes:
      says: A float tensor does not combine with an integer or bool tensor.
      from: [x / y, y / x]
      plain: [x / y, y / x]
      when: has_floats(x) and (has_integers(y) or has_bools(y))
      write: [x / y.astype(x.dtype), y.astype(x.dtype) / x]
      cases: {mixed: {with: {x: {float32: [2, -3]}, y: {int64: [1, 2]}}}}
    bools-stay-bool:
      says: The quotient of two bool tensors is bool, not float32.
      from: [torch.div, torch.divide, torch.true_divide, torch.Tensor.div, x / y]
      when: has_bools(x) and has_bools(y)
      write: x.astype('float32') / y.astype('float32')
  torch to mindspore:
    assignment-rebinds:
      says: /= makes a new tensor, so aliases, views and the caller keep the old values.
      from: x /= y
      plain: x /= y
      when: shared(x)
      write: x[...] = x / y
      cases:
        whole: {with: {x: {float32: [5, -3]}, y: {float32: [2, 2]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}, y: 2}}
      covers: [assignment-is-in-place, keyword-aliases]
    not-in-place:
      says: On a CPU the method returns a new tensor and leaves its own unchanged.
      from: x.div_(y, rounding_mode=mode)
      plain: x.div_(y, rounding_mode=mode)
      when: shared(x) or not kept()
      write: x[...] = x.div(y, rounding_mode=mode)
      cases:
        whole: {with: {x: {float32: [5, -3]}, y: {float32: [2, 2]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}, y: 2}}
        floored: {with: {x: {float32: [7, -7, 1, 0]}, mode: floor}}
