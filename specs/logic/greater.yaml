format: 2
op: greater
summary: Test whether each element is strictly above its counterpart.
traits: [elementwise]

calls:
  numpy: numpy.greater(x, y)
  torch: torch.gt(x, y)
  paddle: paddle.greater_than(x, y)
  mindspore: mindspore.ops.gt(x, y)
also:
  numpy: [x > y]
  torch: ["torch.greater(x, y)", x.gt(y), x.gt_(y), x > y]
  paddle: [x.greater_than(y), x.greater_than_(y), x > y]
  mindspore: ["mindspore.ops.greater(x, y)", x.gt(y), "mindspore.mint.gt(x, y)", x > y]

args:
  x: {float32: [0, 1, 1]}
  y: {float32: [1, 1, 0]}

shares: [broadcasts, number-operand, number-first, dtypes, converts-dtypes, operator-promotes,
         integers-are-compared-exactly, keyword-aliases, not-both-bool]

claims:
  strictly-above:
    says: An element of the result is true only where x is strictly above y.
    cite: {numpy: summary, torch: returns, paddle: summary, mindspore: summary}
    formula: x > y
    inputs:
      x: numbers
      y: predicates.alike(numbers, x, DTYPE)
    dtypes: [numbers, bool]
    excludes: {mindspore: DTYPE == "bool"}
    cases:
      ties-and-infinities:
        with: {x: {float32: [3, -0.0, -.inf, .inf]}, y: {float32: [2, 0, -3e38, .inf]}}
        expect: {equals: {bool: [true, false, false, false]}}
      float64-one-ulp-apart:
        with: {x: {float64: [0.1, 0.1]}, y: {float64: [0.10000000000000002, 0.09999999999999999]}}
        expect: {equals: {bool: [false, true]}}
      int64-beyond-float64:
        with:
          x: {int64: [9007199254740992, 9007199254740993]}
          y: {int64: [9007199254740993, 9007199254740992]}
        expect: {equals: {bool: [false, true]}}
  # The method refers to ops.greater, whose docs do not have this rule.
  not-both-bool: {calls: {mindspore: "mindspore.ops.gt(x, y)"}}
  mint-not-both-bool:
    says: In mint too, at most one of x and y may be bool.
    cite: {mindspore: notes}
    calls: {mindspore: "mindspore.mint.gt(x, y)"}
    cases:
      both: {with: {x: {bool: [true, false]}, y: {bool: [false, false]}}, expect: {forbidden: true}}
  dtypes: {expect: {equals: {bool: [false, false, true]}}}
  operator-promotes:
    calls: {numpy: x > y, torch: x > y, paddle: x > y, mindspore: x > y}
    cases:
      number-second:
        with: {x: {float64: [0.09999999999999999, 0.1, 0.10000000000000002]}, y: 0.1}
        expect: {equals: {bool: [false, false, true]}}
      number-first:
        with: {x: 2, y: {int32: [1, 2, 3]}}
        expect: {equals: {bool: [true, false, false]}}
      fraction-against-integers:
        with: {x: {int32: [1, 2]}, y: 1.5}
        expect: {equals: {bool: [false, true]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992, 9007199254740993, 9007199254740994]}, y: 9007199254740993}
        expect: {equals: {bool: [false, false, true]}}
      two-widths:
        with: {x: {float32: [1, 1, 1]}, y: {float64: [0.9999999999, 1, 1.0000000001]}}
        expect: {equals: {bool: [true, false, false]}}
  keyword-aliases: {calls: {paddle: "paddle.greater_than(input=x, other=y)"}}

probes:
  nan: {with: {x: {float32: [.nan, 1, .nan]}, y: {float32: [1, .nan, .nan]}}}
  float32-against-a-tenth: {with: {x: {float32: [0.1]}, y: 0.1}}

recipes:
  torch to paddle:
    number-operand:
      says: The other operand must be a tensor; only the operator takes a Python number.
      from: [torch.gt, torch.greater, torch.Tensor.gt]
      when: is_number(y) and dtype(y) is None
      write: x > y
      cases: {one: {with: {y: 1}}}
