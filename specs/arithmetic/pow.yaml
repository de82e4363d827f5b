format: 2
op: pow
summary: One tensor raised to the power of another, element by element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.power(x, y)
  torch: torch.pow(x, y)
  paddle: paddle.pow(x, y)
  mindspore: mindspore.ops.pow(x, y)
also:
  numpy: [x ** y, x **= y]
  torch: [x.pow(y), x.pow_(y), x ** y, x **= y]
  paddle: [x.pow(y), x.pow_(y), x ** y, x **= y]
  mindspore: [x.pow(y), "mindspore.mint.pow(x, y)", x ** y, x **= y]

args:
  x: {float32: [2, 3]}
  y: {float32: [3, 2]}

shares: [wider-float-wins, half-floats-meet-in-float32, float-beats-integer, integer-widens-the-float,
         integer-and-float-do-not-mix, zero-d-does-not-widen, zero-d-widens, number-keeps-a-float-dtype,
         float-number-gives-float32, float-number-gives-float64, wider-integer-wins,
         int-keeps-an-integer-dtype, assignment-is-in-place, assignment-keeps-the-dtype,
         assignment-keeps-the-kind]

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
    cite: {paddle: [notes, args.input, args.exponent]}
    calls:
      paddle: paddle.pow(input=x, exponent=y)
    cases:
      keywords: {expect: {close: {any: [8, 9]}}}
  number-on-the-left:
    says: The operator takes a Python number as x, at the precision of the tensor.
    cite:
      numpy: {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}
      torch: {url: "https://docs.pytorch.org/docs/stable/tensor_attributes.html#type-promotion-doc"}
      paddle: {url: "https://www.paddlepaddle.org.cn/documentation/docs/en/guides/advanced/auto_type_promotion_en.html"}
      mindspore:
        - {api: mindspore.ops.pow, part: args.input}
        - {url: "https://mindspore.cn/docs/en/r2.0/note/operator_list_implicit.html"}
    calls: &operator {numpy: x ** y, torch: x ** y, paddle: x ** y, mindspore: x ** y}
    formula: x ** y
    inputs: {x: [2.0, 0.1, 10000.0, 1.0], y: floats}
    dtypes: [float32, float64]
    cases:
      float64-tenth: {with: {x: 0.1, y: {float64: [1, 2, -1]}}, expect: {close: {any: [0.1, 0.01, 10]}}}
      integers: {with: {x: 3, y: {int64: [0, 39]}}, expect: {equals: {any: [1, 4052555153018976267]}}}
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
      numpy: &aliased alias = x; alias **= y
      torch: *aliased
      paddle: *aliased
      mindspore: *aliased
    cases:
      alias:
        with: {x: {float32: [5, 3]}, y: {float32: [2, 2]}}
        expect: {after: {x: {float32: [25, 9]}}}
      view:
        with: {x: {view: {float32: [5, 3, 1]}, index: [":2"]}, y: 2}
        expect: {after: {x.base: {float32: [25, 9, 1]}}}
  assignment-keeps-the-dtype: {calls: *assignment}
  assignment-keeps-the-kind: {calls: *assignment}
  mint-refusals:
    says: Two bools raise TypeError, and so does an integer tensor with a negative Python int as y.
    cite: {mindspore: raises.TypeError}
    calls:
      # Paddle takes over ten seconds for one integer to the power -1, which every run would pay.
      paddle: null
      mindspore: mindspore.mint.pow(x, y)
    expect: {raises: TypeError}
    cases:
      bools: {with: {x: true, y: true}}
      negative-int: {with: {x: {int32: [2]}, y: -1}, control: {with: {y: 1}}}

probes:
  integer-base-float-exponent: {with: {x: {int32: [4, 2]}, y: 0.5}}
  zero-and-nan-to-the-zero: {with: {x: {float32: [0, .nan]}, y: {float32: [0, 0]}}}

recipes:
  torch to paddle:
    assignment-rebinds:
      says: "**= makes a new tensor, so aliases, views and the caller keep the old values."
      from: x **= y
      plain: x **= y
      when: shared(x)
      write: x[...] = x ** y
      holds: has_floats(x) or max(y) <= 15
      covers: assignment-is-in-place
    number-base:
      says: The base must be a tensor; only the operator takes a Python number.
      from: torch.pow
      when: is_number(x) and dtype(x) is None
      write: x ** y
      holds: has_floats(y)
      cases: {two: {with: {x: 2}}}
    fractional-exponent:
      says: For an integer tensor, a float exponent is cut to an integer and so is the result.
      from: [torch.pow, torch.Tensor.pow]
      when: has_integers(x) and is_float(y)
      write: x ** y
      cases: {root: {with: {x: {int64: [4, 9]}, y: 0.5}}}
    tensor-exponent-in-place:
      says: The in-place method takes only a Python number as the exponent.
      from: torch.Tensor.pow_
      when: dtype(y) is not None
      write: x[...] = x ** y
      holds: has_floats(x) or max(y) <= 15
      covers: raises-to-the-power/int64-beyond-float64
    large-integer-powers:
      says: Integer powers go through float64, so those above 2 ** 53 lose their last digits.
      from: [torch.pow, torch.Tensor.pow, x ** y, x **= y]
      when: has_integers(x) and has_integers(y) and min(y) >= 0 and max(y) > 15
      write:
        - x ** (y // 2) * x ** (y - y // 2)
        - x ** (y // 2) * x ** (y - y // 2)
        - x ** (y // 2) * x ** (y - y // 2)
        - x[...] = x ** (y // 2) * x ** (y - y // 2)
    large-powers-of-a-number:
      says: Integer powers go through float64, so those above 2 ** 53 lose their last digits.
      from: base ** y
      plain: base ** y
      when: has_integers(y) and min(y) >= 0 and max(y) > 15
      write: base ** (y // 2) * base ** (y - y // 2)
      cases: {three: {with: {base: 3, y: {int64: [39]}}}}
      covers: number-on-the-left/integers
  torch to mindspore:
    assignment-rebinds:
      says: "**= makes a new tensor, so aliases, views and the caller keep the old values."
      from: x **= y
      plain: x **= y
      when: shared(x)
      write: x[...] = x ** y
      holds: has_floats(x) or max(y) <= 15
      cases:
        whole: {with: {x: {float32: [5, -3]}, y: {float32: [2, 2]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}, y: 2}}
        integers: {with: {x: {int64: [[7, -7], [1, 0]]}, y: {int64: [2, 3]}}}
      covers:
        - assignment-is-in-place
        - keeps-dtype
        - keyword-aliases
        - raises-to-the-power/negative-base-or-exponent
        - whole-powers
    large-integer-powers:
      says: Integer powers go through float64, so those above 2 ** 53 lose their last digits.
      from: [torch.pow, torch.Tensor.pow, x ** y, x **= y]
      when: has_integers(x) and has_integers(y) and min(y) >= 0 and max(y) > 15
      write:
        - x ** (y // 2) * x ** (y - y // 2)
        - x ** (y // 2) * x ** (y - y // 2)
        - x ** (y // 2) * x ** (y - y // 2)
        - x[...] = x ** (y // 2) * x ** (y - y // 2)
    large-powers-of-a-number:
      says: Integer powers go through float64, so those above 2 ** 53 lose their last digits.
      from: base ** y
      plain: base ** y
      when: has_integers(y) and min(y) >= 0 and max(y) > 15
      write: base ** (y // 2) * base ** (y - y // 2)
      cases: {three: {with: {base: 3, y: {int64: [39]}}}}
      covers: number-on-the-left/integers
