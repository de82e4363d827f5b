format: 2
op: multiply
summary: The product of two tensors, element by element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.multiply(x, y)
  torch: torch.mul(x, y)
  paddle: paddle.multiply(x, y)
  mindspore: mindspore.ops.mul(x, y)
also:
  numpy: [x * y, x *= y]
  torch: ["torch.multiply(x, y)", x.mul(y), x.mul_(y), x * y, x *= y]
  paddle: ["paddle.mul(x, y)", x.multiply(y), x.multiply_(y), x * y, x *= y]
  mindspore: [x.mul(y), x.mul_(y), "mindspore.mint.mul(x, y)", x * y, x *= y]

args:
  x: {float32: [2, -3]}
  y: {float32: [4, 5]}

shares: [wider-float-wins, half-floats-meet-in-float32, float-beats-integer, integer-widens-the-float,
         integer-and-float-do-not-mix, zero-d-does-not-widen, zero-d-widens, number-keeps-a-float-dtype,
         float-number-gives-float32, float-number-gives-float64, wider-integer-wins,
         int-keeps-an-integer-dtype, complex-keeps-the-precision, assignment-is-in-place,
         assignment-keeps-the-dtype, assignment-keeps-the-kind, mint-refuses-text, method-refuses-text,
         in-place-cannot-grow]

claims:
  multiplies:
    says: Each element is x times y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x * y
    inputs: {x: numbers, y: numbers}
    dtypes: [numbers, complex, bool]
    excludes: {mindspore: DTYPE == "bool"}
    cases:
      float64-tenth:
        with: {x: {float64: [0.1, -2]}, y: {float64: [3, -0.25]}}
        expect: {close: {any: [0.3, 0.5]}}
      int64-beyond-float64:
        with: {x: {int64: [3002399751580331]}, y: {int64: [3]}}
        expect: {equals: {any: [9007199254740993]}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary, paddle: returns, mindspore: notes}
    cases:
      column-and-row:
        with: {x: {float32: [[2], [-3]]}}
        expect: {equals: {any: [[8, 10], [-12, -15]]}}
  promotes:
    says: An integer tensor times a float tensor is worked out in floating point.
    cite: {torch: summary, mindspore: notes}
    cases:
      int32-and-float32:
        with: {x: {int32: [3, -5]}, y: {float32: [0.5, 0.25]}}
        expect: {equals: {any: [1.5, -1.25]}}
  dtypes:
    says: x and y may have any of eight numeric dtypes.
    cite: {paddle: [args.x, args.y]}
    expect: {equals: {any: [8, -15]}}
    cases:
      listed:
        cast:
          x: &listed [bfloat16, float16, float32, float64, int32, int64, complex64, complex128]
          y: *listed
  both-bool:
    says: Two bool tensors can be multiplied, which is true only where both are.
    cite: {paddle: [args.x, args.y]}
    cases:
      both:
        with: &bools {x: {bool: [true, true, false]}, y: {bool: [true, false, false]}}
        expect: {equals: {any: [1, 0, 0]}}
  not-both-bool:
    says: At most one of x and y may be bool.
    cite: {mindspore: notes}
    cases:
      both: {with: *bools, expect: {forbidden: true}}
  number-on-the-right:
    says: The operator takes a Python number as y, at the precision of the tensor.
    cite: &guides
      numpy: {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}
      torch: {url: "https://docs.pytorch.org/docs/stable/tensor_attributes.html#type-promotion-doc"}
      paddle: {url: "https://www.paddlepaddle.org.cn/documentation/docs/en/guides/advanced/auto_type_promotion_en.html"}
      mindspore:
        - {api: mindspore.ops.mul, part: args.other}
        - {api: mindspore.ops.mul, part: args.input}
        - {url: "https://mindspore.cn/docs/en/r2.0/note/operator_list_implicit.html"}
    calls: &operator {numpy: x * y, torch: x * y, paddle: x * y, mindspore: x * y}
    formula: x * y
    inputs: {x: numbers, y: number()}
    dtypes: [float32, float64, int64]
    cases:
      float64-tenth: {with: {x: {float64: [1, -3]}, y: 0.1}, expect: {close: {any: [0.1, -0.3]}}}
      beyond-float32: {with: {x: {float64: [1]}, y: 1e300}, expect: {close: {any: [1e300]}}}
      int64-beyond-float64:
        with: {x: {int64: [1]}, y: 9007199254740993}
        expect: {equals: {any: [9007199254740993]}}
  number-on-the-left:
    says: The operator takes a Python number as x, at the precision of the tensor.
    cite: *guides
    calls: *operator
    formula: x * y
    inputs: {x: number(), y: numbers}
    dtypes: [float32, float64, int64]
    cases:
      float64-tenth: {with: {x: 0.1, y: {float64: [1, -3]}}, expect: {close: {any: [0.1, -0.3]}}}
      int64-beyond-float64:
        with: {x: 3, y: {int64: [3002399751580331]}}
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
      numpy: &aliased alias = x; alias *= y
      torch: *aliased
      paddle: *aliased
      mindspore: *aliased
    cases:
      alias:
        with: {x: {float32: [5, 3]}, y: {float32: [2, 2]}}
        expect: {after: {x: {float32: [10, 6]}}}
      view:
        with: {x: {view: {float32: [5, 3, 1]}, index: [":2"]}, y: 2}
        expect: {after: {x.base: {float32: [10, 6, 1]}}}
  assignment-keeps-the-dtype: {calls: *assignment}
  assignment-keeps-the-kind: {calls: *assignment}
  mint-refuses-text: {calls: {mindspore: "mindspore.mint.mul(x, y)"}}
  method-refuses-text: {calls: {mindspore: "x.mul_(y)"}}
  in-place-cannot-grow: {calls: {mindspore: "x.mul_(y)"}}
  python-number:
    says: y may be a Python number.
    cite: {numpy: args.x2, torch: args.other, mindspore: args.other}
    cases:
      float: {with: {y: 0.5}, expect: {equals: {any: [1, -1.5]}}}
  mask-times-floats:
    says: A float tensor times a bool one keeps its dtype, and is zero where the mask is false.
    cite:
      numpy: {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}
      torch: {url: "https://docs.pytorch.org/docs/stable/tensor_attributes.html#type-promotion-doc"}
      mindspore: {url: "https://mindspore.cn/docs/en/r2.0/note/operator_list_implicit.html"}
    calls: *operator
    cases:
      float32: {with: {y: {bool: [true, false]}}, expect: {equals: {float32: [2, 0]}}}

probes:
  infinity-times-zero: {with: {x: {float32: [.inf]}, y: {float32: [0]}}}
  float16-by-0-d-float32: {with: {y: {float32: 0.5}}, cast: {x: float16}}

recipes:
  torch to paddle:
    assignment-rebinds:
      says: "*= makes a new tensor, so aliases, views and the caller keep the old values."
      from: x *= y
      plain: x *= y
      when: shared(x)
      write: x[...] = x * y
      covers: assignment-is-in-place
    number-operand:
      says: The other operand must be a tensor; only the operator takes a Python number.
      from: [torch.mul, torch.multiply, torch.Tensor.mul, torch.Tensor.mul_]
      when: is_number(y) and dtype(y) is None
      write: [x * y, x * y, x * y, "x[...] = x * y"]
    mixed-dtypes:
      says: A float tensor does not combine with an integer or bool tensor.
      from: [x * y, y * x]
      plain: [x * y, y * x]
      when: has_floats(x) and (has_integers(y) or has_bools(y))
      write: [x * y.astype(x.dtype), y.astype(x.dtype) * x]
      cases: {mixed: {with: {x: {float32: [2, -3]}, y: {bool: [true, false]}}}}
  torch to mindspore:
    assignment-rebinds:
      says: "*= makes a new tensor, so aliases, views and the caller keep the old values."
      from: x *= y
      plain: x *= y
      when: shared(x)
      write: x[...] = x * y
      cases:
        whole: {with: {x: {float32: [5, -3]}, y: {float32: [2, 2]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}, y: 2}}
        integers: {with: {x: {int64: [[7, -7], [1, 0]]}, y: {int64: [2, 3]}}}
      covers: [assignment-is-in-place, both-bool, dtypes, not-both-bool, python-number]
    not-in-place:
      says: On a CPU the method returns a new tensor and leaves its own unchanged.
      from: x.mul_(y)
      plain: x.mul_(y)
      when: shared(x) or not kept()
      write: x[...] = x * y
      cases:
        whole: {with: {x: {float32: [5, -3]}, y: {float32: [2, 2]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}, y: 2}}
        integers: {with: {x: {int64: [[7, -7], [1, 0]]}, y: {int64: [2, 3]}}}
      covers: [both-bool, dtypes, not-both-bool, python-number]
