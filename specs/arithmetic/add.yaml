format: 2
op: add
summary: The sum of two tensors, element by element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.add(x, y)
  torch: torch.add(x, y, alpha=alpha)
  paddle: paddle.add(x, y, alpha=alpha)
  mindspore: mindspore.ops.add(x, y)
also:
  numpy: [x + y, x += y]
  torch: ["x.add(y, alpha=alpha)", "x.add_(y, alpha=alpha)", x + y, x += y]
  paddle: ["x.add(y, alpha=alpha)", "x.add_(y, alpha=alpha)", x + y, x += y]
  mindspore: [x.add(y), "mindspore.mint.add(x, y)", x + y, x += y]

args:
  x: {float32: [1, 2]}
  y: {float32: [10, 20]}

shares: [wider-float-wins, half-floats-meet-in-float32, float-beats-integer, integer-widens-the-float,
         integer-and-float-do-not-mix, zero-d-does-not-widen, zero-d-widens, number-keeps-a-float-dtype,
         float-number-gives-float32, float-number-gives-float64, wider-integer-wins,
         int-keeps-an-integer-dtype, complex-keeps-the-precision, assignment-is-in-place,
         assignment-keeps-the-dtype, assignment-keeps-the-kind, mint-refuses-text, method-refuses-text,
         keyword-aliases]

claims:
  adds:
    says: Each element is x plus y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x + y
    inputs: {x: numbers, y: numbers}
    dtypes: [numbers, complex, bool]
    excludes:
      paddle: y.ndim > x.ndim
      mindspore: DTYPE == "bool" or x.ndim == 0 or y.ndim == 0
    cases:
      float64-tenths:
        with: {x: {float64: [0.1, -1]}, y: {float64: [0.2, 0.25]}}
        expect: {close: {any: [0.3, -0.75]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992]}, y: {int64: [1]}}
        expect: {equals: {any: [9007199254740993]}}
  broadcasts:
    says: A y with fewer axes is repeated to match x.
    cite: {numpy: args.x2, torch: summary, paddle: summary, mindspore: notes}
    cases:
      row:
        with: {x: {float32: [[1, 2], [3, 4]]}}
        expect: {equals: {any: [[11, 22], [13, 24]]}}
  alpha:
    says: y is multiplied by alpha, which is 1 by default, before it is added.
    cite: {torch: [signature, summary, args.alpha], paddle: [summary, args.alpha], mindspore: [summary, args.alpha]}
    calls:
      mindspore: mindspore.mint.add(x, y, alpha=alpha)
    formula: x + alpha * y
    inputs: {x: numbers, y: numbers, alpha: number(nonzero=True)}
    defaults: {alpha: 1}
    dtypes: [numbers, complex]
    excludes: {paddle: y.ndim > x.ndim}
    cases:
      negative-half: {with: {alpha: -0.5}, expect: {equals: {any: [-4, -8]}}}
      float64-tenth:
        with: {alpha: 0.1}
        cast: {x: float64, y: float64}
        expect: {close: {any: [2, 4]}}
      int64-beyond-float64:
        with: {x: {int64: [0]}, y: {int64: [3002399751580331]}, alpha: 3}
        expect: {equals: {any: [9007199254740993]}}
  float-alpha-needs-floats:
    says: A float alpha with integer tensors raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.add(x, y, alpha=alpha)
    cases:
      int32: {with: {alpha: 0.5}, cast: {x: int32, y: int32}, expect: {raises: TypeError}}
  dtypes:
    says: x and y may have any of eleven numeric dtypes.
    cite: {paddle: [args.x, args.y]}
    expect: {equals: {any: [11, 22]}}
    cases:
      listed:
        cast:
          x: &listed [bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8,
                      complex64, complex128]
          y: *listed
  not-both-bool:
    says: At most one of x and y may be bool.
    cite: {mindspore: notes}
    cases:
      both:
        with: {x: {bool: [true, false]}, y: {bool: [true, true]}}
        expect: {forbidden: true}
  in-place:
    says: The in-place form leaves the sum in x.
    cite: {numpy: args.out, torch: summary, paddle: summary, mindspore: summary}
    calls:
      numpy: numpy.add(x, y, out=x)
      torch: x.add_(y)
      paddle: x.add_(y)
      mindspore: x.add_(y)
    cases:
      vector: {expect: {after: {x: {float32: [11, 22]}}}}
  number-on-the-right:
    says: The operator takes a Python number as y, at the precision of the tensor.
    cite: &guides
      numpy: {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}
      torch: {url: "https://docs.pytorch.org/docs/stable/tensor_attributes.html#type-promotion-doc"}
      paddle: {url: "https://www.paddlepaddle.org.cn/documentation/docs/en/guides/advanced/auto_type_promotion_en.html"}
      mindspore:
        - {api: mindspore.ops.add, part: args.other}
        - {api: mindspore.ops.add, part: args.input}
        - {url: "https://mindspore.cn/docs/en/r2.0/note/operator_list_implicit.html"}
    calls: &operator {numpy: x + y, torch: x + y, paddle: x + y, mindspore: x + y}
    formula: x + y
    inputs: {x: numbers, y: number()}
    dtypes: [float32, float64, int64]
    cases:
      float64-tenth: {with: {x: {float64: [0, 1]}, y: 0.1}, expect: {close: {any: [0.1, 1.1]}}}
      beyond-float32: {with: {x: {float64: [1]}, y: 1e300}, expect: {close: {any: [1e300]}}}
      int64-beyond-float64:
        with: {x: {int64: [2]}, y: 9007199254740993}
        expect: {equals: {any: [9007199254740995]}}
  number-on-the-left:
    says: The operator takes a Python number as x, at the precision of the tensor.
    cite: *guides
    calls: *operator
    formula: x + y
    inputs: {x: number(), y: numbers}
    dtypes: [float32, float64, int64]
    cases:
      float64-tenth: {with: {x: 0.1, y: {float64: [0, 1]}}, expect: {close: {any: [0.1, 1.1]}}}
      int64-beyond-float64:
        with: {x: 9007199254740993, y: {int64: [2]}}
        expect: {equals: {any: [9007199254740995]}}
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
      numpy: &aliased alias = x; alias += y
      torch: *aliased
      paddle: *aliased
      mindspore: *aliased
    cases:
      alias:
        with: {x: {float32: [5, 3]}, y: {float32: [2, 2]}}
        expect: {after: {x: {float32: [7, 5]}}}
      view:
        with: {x: {view: {float32: [5, 3, 1]}, index: [":2"]}, y: 2}
        expect: {after: {x.base: {float32: [7, 5, 1]}}}
  assignment-keeps-the-dtype: {calls: *assignment}
  assignment-keeps-the-kind: {calls: *assignment}
  mint-refuses-text: {calls: {mindspore: "mindspore.mint.add(x, y)"}}
  method-refuses-text: {calls: {mindspore: "x.add(y)"}}
  bool-alpha-needs-bools:
    says: A bool alpha with float tensors raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.add(x, y, alpha=alpha)
    cases:
      float32: {with: {alpha: true}, control: {with: {alpha: 2}}, expect: {raises: TypeError}}
  keyword-aliases:
    cite: {paddle: [notes, args.x, args.y]}
    calls: {paddle: "paddle.add(input=x, other=y)"}
  number-must-fit:
    says: A Python int that the tensor's dtype cannot hold raises OverflowError.
    cite: {numpy: {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}}
    calls: *operator
    cases:
      int8: {with: {x: {int8: [1]}, y: 1000}, control: {with: {y: 100}}, expect: {raises: OverflowError}}
  assignment-drops-the-imaginary-part:
    says: Adding a complex number to a float tensor in place casts the sum back to that dtype.
    cite:
      numpy: {url: "https://numpy.org/doc/stable/reference/arrays.ndarray.html#arithmetic-matrix-multiplication-and-comparison-operations"}
    calls: *assignment
    cases:
      float64: {with: {x: {float64: [1, 1]}, y: 0+3j}, expect: {equals: {float64: [1, 1]}}}
  bool-and-int-give-int64:
    says: A bool tensor plus a Python int gives int64.
    cite:
      numpy: {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}
      torch: {url: "https://docs.pytorch.org/docs/stable/tensor_attributes.html#type-promotion-doc"}
      paddle: {url: "https://www.paddlepaddle.org.cn/documentation/docs/en/guides/advanced/auto_type_promotion_en.html"}
    calls: *operator
    cases:
      mask: {with: {x: {bool: [true, false]}, y: 2}, expect: {equals: {int64: [3, 2]}}}
  python-number:
    says: y may be a Python number.
    cite: {numpy: args.x2, torch: args.other, mindspore: args.other}
    cases:
      float: {with: {y: 0.5}, expect: {equals: {any: [1.5, 2.5]}}}
  method-alpha:
    says: The method multiplies y by alpha. With integer tensors, a float alpha raises TypeError.
    cite: {mindspore: [args.alpha, raises.TypeError]}
    calls:
      mindspore: x.add(y, alpha=alpha)
    cases:
      negative-half: {with: {alpha: -0.5}, expect: {equals: {any: [-4, -8]}}}
      int32:
        with: {alpha: 0.5}
        cast: {x: int32, y: int32}
        control: {with: {alpha: 2}}
        expect: {raises: TypeError}

probes:
  int32-plus-float32: {cast: {x: int32}}
  uint8-wraps: {with: {x: {uint8: [200]}, y: {uint8: [100]}}}

recipes:
  torch to paddle:
    assignment-rebinds:
      says: += makes a new tensor, so aliases, views and the caller keep the old values.
      from: x += y
      plain: x += y
      when: shared(x)
      write: x[...] = x + y
      covers: assignment-is-in-place
    number-operand:
      says: The other operand must be a tensor; only the operator takes a Python number.
      from: [torch.add, torch.Tensor.add, torch.Tensor.add_]
      when: is_number(y) and dtype(y) is None
      write: [x + alpha * y, x + alpha * y, "x[...] = x + alpha * y"]
      defaults: {alpha: 1}
    mixed-dtypes:
      says: A float tensor does not combine with an integer or bool tensor.
      from: [x + y, y + x]
      plain: [x + y, y + x]
      when: has_floats(x) and (has_integers(y) or has_bools(y))
      write: [x + y.astype(x.dtype), y.astype(x.dtype) + x]
      cases: {mixed: {with: {x: {float32: [2, -3]}, y: {int64: [1, 2]}}}}
  torch to mindspore:
    assignment-rebinds:
      says: += makes a new tensor, so aliases, views and the caller keep the old values.
      from: x += y
      plain: x += y
      when: shared(x)
      write: x[...] = x + y
      cases:
        whole: {with: {x: {float32: [5, -3]}, y: {float32: [2, 2]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}, y: 2}}
        integers: {with: {x: {int64: [[7, -7], [1, 0]]}, y: {int64: [2, 3]}}}
      covers: [assignment-is-in-place, broadcasts, dtypes, keyword-aliases, not-both-bool, python-number]
    not-in-place:
      says: On a CPU the method returns a new tensor and leaves its own unchanged.
      from: x.add_(y, alpha=alpha)
      plain: x.add_(y, alpha=alpha)
      when: shared(x) or not kept()
      write: x[...] = x.add(y, alpha=alpha)
      cases:
        whole: {with: {x: {float32: [5, -3]}, y: {float32: [2, 2]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}, y: 2}}
        integers: {with: {x: {int64: [[7, -7], [1, 0]]}, y: {int64: [2, 3]}}}
        scaled: {with: {x: {float32: [5, -3]}, alpha: -0.5}}
      covers: in-place
    no-alpha:
      says: The function has no alpha; the method has.
      from: torch.add
      plain: mindspore.ops.add(x, y, alpha=alpha)
      when: passed(alpha)
      write: x.add(y, alpha=alpha)
