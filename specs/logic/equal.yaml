format: 2
op: equal
summary: Compare two tensors for equality, element by element.
traits: [elementwise]

calls:
  numpy: numpy.equal(x, y)
  torch: torch.eq(x, y)
  paddle: paddle.equal(x, y)
  mindspore: mindspore.ops.equal(x, y)
also:
  numpy: [x == y]
  torch: [x.eq(y), x.eq_(y), x == y]
  paddle: [x.equal(y), x.equal_(y), x == y]
  mindspore: ["mindspore.ops.eq(x, y)", x.eq(y), "mindspore.mint.eq(x, y)", x == y]

args:
  x: {float32: [1, 0, 3]}
  y: {float32: [1, 2, 3]}

shares: [operator-promotes, integers-are-compared-exactly]

claims:
  compares-elements:
    says: The result is a bool tensor that is true where the two elements are the same number.
    cite: {numpy: [summary, returns], torch: returns, paddle: [summary, returns], mindspore: [summary, returns]}
    formula: x == y
    inputs:
      x: numbers
      y: predicates.alike(numbers, x, DTYPE)
    dtypes: [numbers, complex, bool]
    cases:
      float64-one-ulp-apart:
        with: {x: {float64: [0.1, 0.1]}, y: {float64: [0.1, 0.10000000000000002]}}
        expect: {equals: {bool: [true, false]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993]}, y: {int64: [9007199254740992]}}
        expect: {equals: {bool: [false]}}
      tiny-and-infinite:
        with: {x: {float32: [1e-10, .inf, .inf, -0.0]}, y: {float32: [0, .inf, -.inf, 0]}}
        expect: {equals: {bool: [false, true, false, true]}}
  broadcasts:
    says: x and y are broadcast to one shape.
    cite: {numpy: args.x1, torch: summary, mindspore: [notes, returns]}
    cases:
      column-and-row:
        with: {x: {float32: [[1], [3]]}}
        expect: {equals: {bool: [[true, false, false], [false, false, true]]}}
      incompatible:
        with: {x: {float32: [1, 2]}}
        expect: {forbidden: true}
  number-operand:
    says: y may be a Python number.
    cite: {numpy: args.x2, torch: args.other, mindspore: args.other}
    cases:
      float64-tenth:
        with: {x: {float64: [0.1, 0.2]}, y: 0.1}
        expect: {equals: {bool: [true, false]}}
      fraction-against-integers:
        with: {x: {int32: [1, 2]}, y: 1.5}
        expect: {equals: {bool: [false, false]}}
  dtypes:
    says: The inputs may be bool, integer, float16 or complex.
    cite: {paddle: [args.x, args.y]}
    expect: {equals: {bool: [true, false]}}
    cases:
      listed:
        with: {x: {int32: [1, 0]}, y: {int32: [1, 1]}}
        cast: {x: &listed [bool, uint8, int8, int16, float16, complex64], y: *listed}
  converts-dtypes:
    says: Inputs of different dtypes are converted to a common one.
    cite: {mindspore: notes}
    cases:
      int32-and-float32:
        with: {x: {int32: [1, 2]}, y: {float32: [1, 2.5]}}
        expect: {equals: {bool: [true, false]}}
  whole-tensor-form:
    # The same name is elementwise in numpy and Paddle.
    says: The function named equal gives one bool, true if shapes and elements all match.
    cite: {torch: [summary, notes]}
    calls:
      torch: torch.equal(x, y)
    cases:
      same: {with: {x: {float32: [1, 2, 3]}}, expect: {equals: true}}
      other-shape: {with: {x: {float32: [[1, 2, 3]]}}, expect: {equals: false}}
      nan: {with: {x: {float32: [.nan]}, y: {float32: [.nan]}}, expect: {equals: false}}
  keyword-aliases:
    says: The operands may be passed as input and other.
    cite: {paddle: [args.x, args.y], torch: signature, mindspore: [args.input, args.other]}
    calls:
      torch: torch.eq(input=x, other=y)
      paddle: paddle.equal(input=x, other=y)
      mindspore: mindspore.ops.equal(input=x, other=y)
    cases:
      keywords: {expect: {equals: {bool: [true, false, true]}}}
  operator-promotes:
    calls: {numpy: x == y, torch: x == y, paddle: x == y, mindspore: x == y}
    cases:
      number-second:
        with: {x: {float64: [0.09999999999999999, 0.1, 0.10000000000000002]}, y: 0.1}
        expect: {equals: {bool: [false, true, false]}}
      number-first:
        with: {x: 2, y: {int32: [1, 2, 3]}}
        expect: {equals: {bool: [false, true, false]}}
      fraction-against-integers:
        with: {x: {int32: [1, 2]}, y: 1.5}
        expect: {equals: {bool: [false, false]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992, 9007199254740993, 9007199254740994]}, y: 9007199254740993}
        expect: {equals: {bool: [false, true, false]}}
      two-widths:
        with: {x: {float32: [1, 1, 1]}, y: {float64: [0.9999999999, 1, 1.0000000001]}}
        expect: {equals: {bool: [false, true, false]}}

probes:
  nan: {with: {x: {float32: [.nan, .nan]}, y: {float32: [.nan, 1]}}}

recipes:
  torch to paddle:
    fraction-is-cut:
      says: A Python float is cut to an integer before it is compared with an integer tensor.
      from: [torch.eq, torch.Tensor.eq]
      plain: ["paddle.eq(x, y)", x.eq(y)]
      when: has_integers(x) and is_float(y) and y % 1 != 0
      write: x == y
      cases: {half: {with: {x: {int64: [0, 1]}, y: 0.5}}}
    equal-broadcasts:
      says: equal broadcasts tensors of different shapes, and does not answer False.
      from: torch.equal(x, y)
      plain: paddle.equal(x, y)
      when: shape(x) != shape(y)
      write: bool(paddle.equal_all(x, y))
      covers: whole-tensor-form
  torch to mindspore:
    equal-broadcasts:
      says: equal broadcasts tensors of different shapes, and does not answer False.
      from: torch.equal(x, y)
      plain: mindspore.ops.equal(x, y)
      when: shape(x) != shape(y)
      write: bool(mindspore.numpy.array_equal(x, y))
      covers: whole-tensor-form
