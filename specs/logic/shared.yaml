format: 2
shared:
  # Comparisons.
  broadcasts:
    says: x and y are broadcast to one shape.
    cite: {numpy: args.x1, torch: summary, mindspore: notes}
    computed: true
    cases:
      column-and-row: {with: {x: {float32: [[1], [3]]}, y: {float32: [1, 2, 3]}}}
      incompatible: {with: {x: {float32: [1, 2]}, y: {float32: [1, 2, 3]}}, expect: {forbidden: true}}
  number-operand:
    says: y may be a Python number, which keeps the precision that x needs.
    cite: {numpy: args.x2, torch: args.other, mindspore: args.other}
    computed: true
    cases:
      float64-tenth: {with: {x: {float64: [0.09999999999999999, 0.1, 0.10000000000000002]}, y: 0.1}}
      fraction-against-integers: {with: {x: {int32: [1, 2]}, y: 1.5}}
  number-first:
    says: x may be a Python number.
    cite: {numpy: args.x1, mindspore: args.input}
    computed: true
    cases:
      float: {with: {x: 2.0, y: {float32: [1, 2, 3]}}}
  dtypes:
    takes: [bool, bfloat16, float16, float32, float64, uint8, int8, int16, int32, int64, complex64, complex128]
    cite: {paddle: [args.x, args.y, returns]}
    expect: {dtype: bool}
    computed: false
  converts-dtypes:
    says: Inputs of different dtypes are converted to a common one.
    cite: {mindspore: notes}
    computed: true
    cases:
      int32-and-float32: {with: {x: {int32: [1, 2, 3]}, y: {float32: [1.5, 2, 2.5]}}}
  not-both-bool:
    says: At most one of x and y may be bool.
    cite: {mindspore: notes}
    cases:
      both: {with: {x: {bool: [true, false]}, y: {bool: [false, false]}}, expect: {forbidden: true}}
  operator-promotes:
    says: The operator takes a Python number on either side, or a float tensor of another width.
    cite:
      numpy: &numpy {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}
      paddle: &paddle {url: "https://www.paddlepaddle.org.cn/documentation/docs/en/guides/advanced/auto_type_promotion_en.html"}
  integers-are-compared-exactly:
    says: Integers of any dtypes, or a Python int beyond the tensor's, are compared by their true values.
    cite: {numpy: *numpy}
    computed: true
    cases:
      below-uint8: {with: {x: {uint8: [0, 255]}, y: -1}}
      int8-and-uint8: {with: {x: {int8: [-56, 1, 2]}, y: {uint8: [200, 1, 1]}}}
  keyword-aliases:
    says: The operands may be passed as input and other.
    cite: {paddle: [args.x, args.y]}
    computed: true
    cases:
      keywords:

  # Logical ops.
  broadcasts-bools:
    says: x and y are broadcast to one shape.
    cite: {numpy: args.x1, paddle: notes, mindspore: notes}
    computed: true
    cases:
      column-and-row: {with: {x: {bool: [[true], [false]]}, y: {bool: [true, false]}}}
      incompatible: {with: {y: {bool: [true, false]}}, expect: {forbidden: true}}
  python-bool-operand:
    says: y may be a Python bool.
    cite: {numpy: args.x2, mindspore: args.other}
    computed: true
    cases:
      second: {with: {y: true}}

  # Bitwise ops.
  keeps-dtype:
    takes: [uint8, int8, int16, int32, int64]
    cite: {paddle: [args.x, args.y, returns]}
    expect: {like: x}
  no-floats:
    says: Floating-point inputs are ruled out.
    cite: {numpy: args.x1, torch: summary, paddle: args.x}
    cases:
      float32: {cast: {x: float32, y: float32}, expect: {forbidden: true}}
  broadcasts-integers:
    says: x and y are broadcast to one shape.
    cite: {numpy: args.x2, paddle: notes}
    computed: true
    cases:
      row-and-column: {with: {y: {int32: [[1], [2]]}}}
  promotes:
    says: Inputs of two integer dtypes are promoted to the wider one.
    cite: {mindspore: summary}
    computed: true
    cases:
      int8-and-int32: {with: {x: {int8: [-1, 7]}, y: {int32: [1000, 9]}}, expect: {dtype: int32}}
  operator-takes-an-int:
    says: The operator takes a Python int on either side, and keeps the tensor's dtype.
    cite: {numpy: *numpy, paddle: *paddle}
  assignment-is-in-place:
    says: An augmented assignment writes into the tensor, so its aliases see the result.
    cite:
      numpy: {url: "https://numpy.org/doc/stable/reference/arrays.ndarray.html#arithmetic-matrix-multiplication-and-comparison-operations"}
  input-keyword:
    says: The tensor may be passed as input.
    cite: {paddle: notes}
    computed: true
    cases:
      keyword:
