format: 2
op: less_equal
summary: Test whether each element is at or below its counterpart.
traits: [elementwise]

calls:
  numpy: numpy.less_equal(x, y)
  torch: torch.le(x, y)
  paddle: paddle.less_equal(x, y)
  mindspore: mindspore.ops.le(x, y)
also:
  numpy: [x <= y]
  torch: ["torch.less_equal(x, y)", x.le(y), x.le_(y), x <= y]
  paddle: [x.less_equal(y), x.less_equal_(y), x <= y]
  mindspore: ["mindspore.ops.less_equal(x, y)", x.le(y), "mindspore.mint.le(x, y)", x <= y]

args:
  x: {float32: [0, 1, 1]}
  y: {float32: [1, 1, 0]}

shares: [broadcasts, number-operand, number-first, dtypes, converts-dtypes, operator-promotes,
         integers-are-compared-exactly, keyword-aliases]

claims:
  at-or-below:
    says: An element of the result is true only where x is at or below y.
    cite: {numpy: summary, torch: returns, paddle: summary, mindspore: summary}
    formula: x <= y
    inputs:
      x: numbers
      y: predicates.alike(numbers, x, DTYPE)
    dtypes: [numbers, bool]
    cases:
      ties-and-infinities:
        with: {x: {float32: [3, -0.0, -.inf, .inf]}, y: {float32: [2, 0, -3e38, .inf]}}
        expect: {equals: {bool: [false, true, true, true]}}
      float64-one-ulp-apart:
        with: {x: {float64: [0.1, 0.1]}, y: {float64: [0.10000000000000002, 0.09999999999999999]}}
        expect: {equals: {bool: [true, false]}}
      int64-beyond-float64:
        with:
          x: {int64: [9007199254740992, 9007199254740993]}
          y: {int64: [9007199254740993, 9007199254740992]}
        expect: {equals: {bool: [true, false]}}
  dtypes: {expect: {equals: {bool: [true, true, false]}}}
  broadcasts: {cite: {numpy: args.x1, torch: summary}}
  operator-promotes:
    calls: {numpy: x <= y, torch: x <= y, paddle: x <= y, mindspore: x <= y}
    cases:
      number-second:
        with: {x: {float64: [0.09999999999999999, 0.1, 0.10000000000000002]}, y: 0.1}
        expect: {equals: {bool: [true, true, false]}}
      number-first:
        with: {x: 2, y: {int32: [1, 2, 3]}}
        expect: {equals: {bool: [false, true, true]}}
      fraction-against-integers:
        with: {x: {int32: [1, 2]}, y: 1.5}
        expect: {equals: {bool: [true, false]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992, 9007199254740993, 9007199254740994]}, y: 9007199254740993}
        expect: {equals: {bool: [true, true, false]}}
      two-widths:
        with: {x: {float32: [1, 1, 1]}, y: {float64: [0.9999999999, 1, 1.0000000001]}}
        expect: {equals: {bool: [false, true, true]}}
  keyword-aliases: {calls: {paddle: "paddle.less_equal(input=x, other=y)"}}

probes:
  nan: {with: {x: {float32: [.nan, 1, .nan]}, y: {float32: [1, .nan, .nan]}}}
  float32-against-a-tenth: {with: {x: {float32: [0.1]}, y: 0.1}}

recipes:
  torch to paddle:
    number-operand:
      says: The other operand must be a tensor; only the operator takes a Python number.
      from: [torch.le, torch.less_equal, torch.Tensor.le]
      when: is_number(y) and dtype(y) is None
      write: x <= y
      cases: {one: {with: {y: 1}}}
