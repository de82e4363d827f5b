format: 2
op: floor_divide
summary: The quotient of two tensors, rounded toward minus infinity.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.floor_divide(x, y)
  torch: torch.floor_divide(x, y)
  paddle: paddle.floor_divide(x, y)
  mindspore: mindspore.ops.floor_divide(x, y)
also:
  numpy: [x // y, x //= y]
  torch: [x.floor_divide(y), x.floor_divide_(y), x // y, x //= y]
  paddle: [x.floor_divide(y), x.floor_divide_(y), x // y, x //= y]
  mindspore: [x.floor_divide(y), x.floor_divide_(y), "mindspore.mint.floor_divide(x, y)", x // y, x //= y]

args:
  x: {int32: [7, 9]}
  y: {int32: [2, 3]}

shares: [wider-float-wins, half-floats-meet-in-float32, float-beats-integer, integer-widens-the-float,
         integer-and-float-do-not-mix, zero-d-does-not-widen, zero-d-widens, number-keeps-a-float-dtype,
         float-number-gives-float32, float-number-gives-float64, wider-integer-wins,
         int-keeps-an-integer-dtype, assignment-is-in-place, assignment-keeps-the-dtype,
         assignment-keeps-the-kind, mint-refuses-text, method-refuses-text, in-place-cannot-grow,
         keyword-aliases]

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
  number-on-the-right:
    says: The operator takes a Python number as y, at the precision of the tensor.
    cite: &guides
      numpy: {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}
      torch: {url: "https://docs.pytorch.org/docs/stable/tensor_attributes.html#type-promotion-doc"}
      paddle:
        - {api: paddle.floor_divide, part: summary}
        - {api: paddle.floor_divide, part: returns}
        - {url: "https://www.paddlepaddle.org.cn/documentation/docs/en/guides/advanced/auto_type_promotion_en.html"}
      mindspore:
        - {api: mindspore.ops.floor_divide, part: args.other}
        - {api: mindspore.ops.floor_divide, part: args.input}
        - {url: "https://mindspore.cn/docs/en/r2.0/note/operator_list_implicit.html"}
    calls: &operator {numpy: x // y, torch: x // y, paddle: x // y, mindspore: x // y}
    formula: floor(x / y)
    inputs: {x: numbers(finite=True), y: number(nonzero=True)}
    dtypes: [float32, float64, int64]
    cases:
      negative: {with: {x: {int32: [7, -7]}, y: -2}, expect: {equals: {any: [-4, 3]}}}
      float64-tenth: {with: {x: {float64: [100000000.05]}, y: 0.1}, expect: {equals: {any: [1000000000]}}}
      int64-beyond-float64:
        with: {x: {int64: [18014398509481987]}, y: 2}
        expect: {equals: {any: [9007199254740993]}}
  number-on-the-left:
    says: The operator takes a Python number as x, at the precision of the tensor.
    cite: *guides
    calls: *operator
    formula: floor(x / y)
    inputs: {x: number(), y: "numbers(nonzero=True, finite=True)"}
    dtypes: [float32, float64, int64]
    cases:
      negative: {with: {x: -7, y: {int32: [2, -2]}}, expect: {equals: {any: [-4, 3]}}}
      beyond-float32: {with: {x: 16777217.5, y: {float64: [1]}}, expect: {equals: {any: [16777217]}}}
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
      numpy: &aliased alias = x; alias //= y
      torch: *aliased
      paddle: *aliased
      mindspore: *aliased
    cases:
      alias:
        with: {x: {float32: [5, 3]}, y: {float32: [2, 2]}}
        expect: {after: {x: {float32: [2, 1]}}}
      view:
        with: {x: {view: {float32: [5, 3, 1]}, index: [":2"]}, y: 2}
        expect: {after: {x.base: {float32: [2, 1, 1]}}}
  assignment-keeps-the-dtype: {calls: *assignment}
  assignment-keeps-the-kind: {calls: *assignment}
  mint-refuses-text: {calls: {mindspore: "mindspore.mint.floor_divide(x, y)"}}
  method-refuses-text: {calls: {mindspore: "x.floor_divide(y)"}}
  in-place-cannot-grow: {calls: {mindspore: "x.floor_divide_(y)"}}
  keyword-aliases:
    cite: {paddle: [args.x, args.y]}
    calls: {paddle: "paddle.floor_divide(input=x, other=y)"}

probes:
  infinities: {with: {x: {float32: [.inf, -1]}, y: {float32: [2, .inf]}}}
  integer-by-zero: {with: {y: {int32: [0, 0]}}}
  smallest-int-by-minus-one: {with: {x: {int64: [-9223372036854775808]}, y: {int64: [-1]}}}

recipes:
  torch to paddle:
    assignment-rebinds:
      says: //= makes a new tensor, so aliases, views and the caller keep the old values.
      from: x //= y
      plain: x //= y
      when: shared(x)
      write: x[...] = x // y
      covers: assignment-is-in-place
    mixed-dtypes:
      says: A float tensor does not combine with an integer or bool tensor.
      from: x // y
      when: has_integers(x) and has_floats(y)
      write: x.astype(y.dtype) // y
      cases: {mixed: {with: {y: {float32: [1.5, 2]}}}}
      covers: [float-beats-integer, integer-and-float-do-not-mix, integer-widens-the-float]
    mixed-integers:
      says: Integer tensors of different widths do not combine.
      from: x // y
      when: dtype(x) == 'int32' and dtype(y) == 'int64'
      write: x.astype(y.dtype) // y
      holds: ndim(y) > 0
      cases: {mixed: {with: {y: {int64: [2, 3]}}}}
      covers: wider-integer-wins
    number-widens:
      says: An int32 tensor divided by a Python int gives int64.
      from: [torch.floor_divide, torch.Tensor.floor_divide]
      when: dtype(x) == 'int32' and is_int(y)
      write: x // y
    number-by-0-d:
      says: A Python number divided by a 0-d tensor has shape [1].
      from: x // y
      when: is_number(x) and ndim(y) == 0
      write: (x // y).reshape([])
      cases: {seven: {with: {x: 7.0, y: {float32: 2}}}}
      covers: number-on-the-left
  torch to mindspore:
    assignment-rebinds:
      says: //= makes a new tensor, so aliases, views and the caller keep the old values.
      from: x //= y
      plain: x //= y
      when: shared(x)
      write: x[...] = x // y
      cases:
        whole: {with: {x: {float32: [5, -3]}, y: {float32: [2, 2]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}, y: 2}}
        integers: {with: {x: {int64: [[7, -7], [1, 0]]}, y: {int64: [2, 3]}}}
      covers: [assignment-is-in-place, broadcasts, dtypes, keyword-aliases, python-number, rounds-down]
    not-in-place:
      says: On a CPU the method returns a new tensor and leaves its own unchanged.
      from: x.floor_divide_(y)
      plain: x.floor_divide_(y)
      when: shared(x) or not kept()
      write: x[...] = x // y
      cases:
        whole: {with: {x: {float32: [5, -3]}, y: {float32: [2, 2]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}, y: 2}}
        integers: {with: {x: {int64: [[7, -7], [1, 0]]}, y: {int64: [2, 3]}}}
      covers: [broadcasts, dtypes, keyword-aliases, python-number, rounds-down]
    method-with-number:
      says: With a Python number the method does not run on a CPU.
      from: torch.Tensor.floor_divide
      when: is_number(y)
      write: x // y
