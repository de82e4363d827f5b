format: 2
op: subtract
summary: The difference of two tensors, element by element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.subtract(x, y)
  torch: torch.sub(x, y, alpha=alpha)
  paddle: paddle.subtract(x, y, alpha=alpha)
  mindspore: mindspore.ops.subtract(x, y, alpha=alpha)
also:
  numpy: [x - y, x -= y]
  torch:
    - torch.subtract(x, y, alpha=alpha)
    - x.sub(y, alpha=alpha)
    - x.sub_(y, alpha=alpha)
    - x - y
    - x -= y
  paddle: ["x.subtract(y, alpha=alpha)", "x.subtract_(y, alpha=alpha)", x - y, x -= y]
  mindspore:
    - mindspore.ops.sub(x, y)
    - x.sub(y, alpha=alpha)
    - mindspore.mint.sub(x, y, alpha=alpha)
    - x - y
    - x -= y

args:
  x: {float32: [10, 20]}
  y: {float32: [1, 25]}

shares: [wider-float-wins, half-floats-meet-in-float32, float-beats-integer, integer-widens-the-float,
         integer-and-float-do-not-mix, zero-d-does-not-widen, zero-d-widens, number-keeps-a-float-dtype,
         float-number-gives-float32, float-number-gives-float64, wider-integer-wins,
         int-keeps-an-integer-dtype, complex-keeps-the-precision, assignment-is-in-place,
         assignment-keeps-the-dtype, assignment-keeps-the-kind, mint-refuses-text, method-refuses-text]

claims:
  subtracts:
    says: Each element is x minus y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x - y
    inputs: {x: numbers, y: numbers}
    dtypes: [numbers, complex]
    cases:
      float64-tenth:
        with: {x: {float64: [1, -1]}, y: {float64: [0.1, -0.25]}}
        expect: {close: {any: [0.9, -0.75]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993]}, y: {int64: [9007199254740992]}}
        expect: {equals: {any: [1]}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary, paddle: returns, mindspore: notes}
    calls:
      mindspore: mindspore.ops.sub(x, y)
    cases:
      column-and-row:
        with: {x: {float32: [[10], [20]]}}
        expect: {equals: {any: [[9, -15], [19, -5]]}}
  alpha:
    says: y is multiplied by alpha, which is 1 by default, before it is taken from x.
    cite: {torch: [signature, summary, args.alpha], paddle: [summary, args.alpha], mindspore: [summary, args.alpha]}
    formula: x - alpha * y
    inputs: {x: numbers, y: numbers, alpha: number(nonzero=True)}
    defaults: {alpha: 1}
    dtypes: [numbers, complex]
    cases:
      two: {with: {alpha: 2}, expect: {equals: {any: [8, -30]}}}
      float64-tenth:
        with: {alpha: 0.1}
        cast: {x: float64, y: float64}
        expect: {close: {any: [9.9, 17.5]}}
  python-number:
    says: y may be a Python number.
    cite: {numpy: args.x2, torch: args.other, mindspore: args.other}
    cases:
      float: {with: {y: 0.5}, expect: {equals: {any: [9.5, 19.5]}}}
  dtypes:
    says: x and y may have any of nine dtypes.
    cite: {paddle: [args.x, args.y]}
    expect: {equals: {any: [9, -5]}}
    cases:
      listed:
        cast:
          x: &listed [bfloat16, float16, float32, float64, int16, int32, int64, complex64, complex128]
          y: *listed
  not-both-bool:
    says: At most one of x and y may be bool.
    cite: {paddle: [args.x, args.y], mindspore: notes}
    calls:
      mindspore: mindspore.ops.sub(x, y)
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
        - {api: mindspore.ops.sub, part: args.other}
        - {api: mindspore.ops.sub, part: args.input}
        - {url: "https://mindspore.cn/docs/en/r2.0/note/operator_list_implicit.html"}
    calls: &operator {numpy: x - y, torch: x - y, paddle: x - y, mindspore: x - y}
    formula: x - y
    inputs: {x: numbers, y: number()}
    dtypes: [float32, float64, int64]
    cases:
      float64-tenth: {with: {x: {float64: [0, 1]}, y: 0.1}, expect: {close: {any: [-0.1, 0.9]}}}
      int64-beyond-float64:
        with: {x: {int64: [2]}, y: 9007199254740993}
        expect: {equals: {any: [-9007199254740991]}}
  number-on-the-left:
    says: The operator takes a Python number as x, at the precision of the tensor.
    cite: *guides
    calls: *operator
    formula: x - y
    inputs: {x: number(), y: numbers}
    dtypes: [float32, float64, int64]
    cases:
      float64-tenth: {with: {x: 0.1, y: {float64: [0, 1]}}, expect: {close: {any: [0.1, -0.9]}}}
      int64-beyond-float64:
        with: {x: 9007199254740995, y: {int64: [2]}}
        expect: {equals: {any: [9007199254740993]}}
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
  complex-keeps-the-precision: {calls: *operator}
  assignment-is-in-place:
    calls: &assignment
      numpy: &aliased alias = x; alias -= y
      torch: *aliased
      paddle: *aliased
      mindspore: *aliased
    cases:
      alias:
        with: {x: {float32: [5, 3]}, y: {float32: [2, 2]}}
        expect: {after: {x: {float32: [3, 1]}}}
      view:
        with: {x: {view: {float32: [5, 3, 1]}, index: [":2"]}, y: 2}
        expect: {after: {x.base: {float32: [3, 1, 1]}}}
  assignment-keeps-the-dtype: {calls: *assignment}
  assignment-keeps-the-kind: {calls: *assignment}
  mint-refuses-text: {calls: {mindspore: "mindspore.mint.sub(x, y)"}}
  method-refuses-text: {calls: {mindspore: "x.sub(y)"}}
  bool-alpha-needs-bools:
    says: A bool alpha with float tensors raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.sub(x, y, alpha=alpha)
    cases:
      float32: {with: {alpha: true}, control: {with: {alpha: 2}}, expect: {raises: TypeError}}

probes:
  uint8-below-zero: {cast: {x: uint8, y: uint8}}
  one-minus-a-mask: {with: {x: 1, y: {bool: [true, false]}}}

recipes:
  torch to paddle:
    assignment-rebinds:
      says: "-= makes a new tensor, so aliases, views and the caller keep the old values."
      from: x -= y
      plain: x -= y
      when: shared(x)
      write: x[...] = x - y
      covers: assignment-is-in-place
    number-operand:
      says: The other operand must be a tensor; only the operator takes a Python number.
      from: [torch.sub, torch.subtract, torch.Tensor.sub, torch.Tensor.sub_]
      when: is_number(y) and dtype(y) is None
      write: [x - alpha * y, x - alpha * y, x - alpha * y, "x[...] = x - alpha * y"]
      defaults: {alpha: 1}
    mixed-dtypes:
      says: A float tensor does not combine with an integer or bool tensor.
      from: [x - y, y - x]
      plain: [x - y, y - x]
      when: has_floats(x) and (has_integers(y) or has_bools(y))
      write: [x - y.astype(x.dtype), y.astype(x.dtype) - x]
      cases: {mixed: {with: {x: {float32: [2, -3]}, y: {int64: [1, 2]}}}}
  torch to mindspore:
    assignment-rebinds:
      says: "-= makes a new tensor, so aliases, views and the caller keep the old values."
      from: x -= y
      plain: x -= y
      when: shared(x)
      write: x[...] = x - y
      cases:
        whole: {with: {x: {float32: [5, -3]}, y: {float32: [2, 2]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}, y: 2}}
        integers: {with: {x: {int64: [[7, -7], [1, 0]]}, y: {int64: [2, 3]}}}
      covers: [assignment-is-in-place, dtypes, python-number]
    not-in-place:
      says: On a CPU the method returns a new tensor and leaves its own unchanged.
      from: x.sub_(y, alpha=alpha)
      plain: x.sub_(y, alpha=alpha)
      when: shared(x) or not kept()
      write: x[...] = x.sub(y, alpha=alpha)
      cases:
        whole: {with: {x: {float32: [5, -3]}, y: {float32: [2, 2]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}, y: 2}}
        integers: {with: {x: {int64: [[7, -7], [1, 0]]}, y: {int64: [2, 3]}}}
        scaled: {with: {x: {float32: [5, -3]}, alpha: -0.5}}
    no-alpha:
      says: ops.sub has no alpha; the method has.
      from: torch.sub
      plain: mindspore.ops.sub(x, y, alpha=alpha)
      when: passed(alpha)
      write: x.sub(y, alpha=alpha)
