format: 2
op: not_equal
summary: Test whether each element is different from its counterpart.
traits: [elementwise]

calls:
  numpy: numpy.not_equal(x, y)
  torch: torch.ne(x, y)
  paddle: paddle.not_equal(x, y)
  mindspore: mindspore.ops.ne(x, y)
also:
  numpy: [x != y]
  torch: ["torch.not_equal(x, y)", x.ne(y), x.ne_(y), x != y]
  paddle: [x.not_equal(y), x.not_equal_(y), x != y]
  mindspore: ["mindspore.ops.not_equal(x, y)", x.ne(y), "mindspore.mint.ne(x, y)", x != y]

args:
  x: {float32: [0, 1, 1]}
  y: {float32: [1, 1, 0]}

shares: [broadcasts, number-operand, number-first, dtypes, converts-dtypes, operator-promotes,
         integers-are-compared-exactly, keyword-aliases]

claims:
  marks-differences:
    says: An element of the result is true only where x is different from y.
    cite: {numpy: summary, torch: returns, paddle: summary, mindspore: summary}
    formula: x != y
    inputs:
      x: numbers
      y: predicates.alike(numbers, x, DTYPE)
    dtypes: [numbers, complex, bool]
    cases:
      ties-and-infinities:
        with: {x: {float32: [3, -0.0, -.inf, .inf]}, y: {float32: [2, 0, -3e38, .inf]}}
        expect: {equals: {bool: [true, false, true, false]}}
      float64-one-ulp-apart:
        with: {x: {float64: [0.1, 0.1]}, y: {float64: [0.10000000000000002, 0.09999999999999999]}}
        expect: {equals: {bool: [true, true]}}
      int64-beyond-float64:
        with:
          x: {int64: [9007199254740992, 9007199254740993]}
          y: {int64: [9007199254740993, 9007199254740992]}
        expect: {equals: {bool: [true, true]}}
  dtypes: {expect: {equals: {bool: [true, false, true]}}}
  operator-promotes:
    calls: {numpy: x != y, torch: x != y, paddle: x != y, mindspore: x != y}
    cases:
      number-second:
        with: {x: {float64: [0.09999999999999999, 0.1, 0.10000000000000002]}, y: 0.1}
        expect: {equals: {bool: [true, false, true]}}
      number-first:
        with: {x: 2, y: {int32: [1, 2, 3]}}
        expect: {equals: {bool: [true, false, true]}}
      fraction-against-integers:
        with: {x: {int32: [1, 2]}, y: 1.5}
        expect: {equals: {bool: [true, true]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992, 9007199254740993, 9007199254740994]}, y: 9007199254740993}
        expect: {equals: {bool: [true, false, true]}}
      two-widths:
        with: {x: {float32: [1, 1, 1]}, y: {float64: [0.9999999999, 1, 1.0000000001]}}
        expect: {equals: {bool: [true, false, true]}}
  keyword-aliases: {calls: {paddle: "paddle.not_equal(input=x, other=y)"}}

probes:
  nan: {with: {x: {float32: [.nan, 1, .nan]}, y: {float32: [1, .nan, .nan]}}}
  float32-against-a-tenth: {with: {x: {float32: [0.1]}, y: 0.1}}

recipes:
  torch to paddle:
    number-operand:
      says: The other operand must be a tensor; only the operator takes a Python number.
      from: [torch.ne, torch.not_equal, torch.Tensor.ne]
      when: is_number(y)
      write: x != y
      cases: {one: {with: {y: 1}}}
