format: 2
op: less
summary: Test whether each element is below its counterpart.
traits: [elementwise]

calls:
  numpy: numpy.less(x, y)
  torch: torch.lt(x, y)
  paddle: paddle.less_than(x, y)
  mindspore: mindspore.ops.less(x, y)
also:
  numpy: [x < y]
  torch: ["torch.less(x, y)", x.lt(y), x.lt_(y), x < y]
  paddle: [x.less_than(y), x.less_than_(y), x < y]
  mindspore: ["mindspore.ops.lt(x, y)", x.lt(y), "mindspore.mint.lt(x, y)", x < y]

args:
  x: {float32: [1, 2, 3]}
  y: {float32: [2, 2, 2]}

shares: [operator-promotes, integers-are-compared-exactly, keyword-aliases]

claims:
  strictly-below:
    says: An element of the result is true only where x is strictly below y.
    cite: {numpy: summary, torch: returns, paddle: summary, mindspore: summary}
    formula: x < y
    inputs:
      x: numbers
      y: predicates.alike(numbers, x, DTYPE)
    # Paddle lists complex dtypes too, but no docs say how those are ordered.
    dtypes: [numbers, bool]
    cases:
      ties-and-infinities:
        with: {x: {float32: [2, -0.0, -.inf, .inf]}, y: {float32: [2, 0, -3e38, .inf]}}
        expect: {equals: {bool: [false, false, true, false]}}
      float64-one-ulp-apart:
        with: {x: {float64: [0.1]}, y: {float64: [0.10000000000000002]}}
        expect: {equals: {bool: [true]}}
      int64-extremes:
        with:
          x: {int64: [9007199254740992, -9223372036854775808]}
          y: {int64: [9007199254740993, 9223372036854775807]}
        expect: {equals: {bool: [true, true]}}
  broadcasts:
    says: x and y are broadcast to one shape.
    cite: {numpy: args.x1, torch: summary}
    cases:
      column-and-row:
        with: {y: {float32: [[2], [3]]}}
        expect: {equals: {bool: [[true, false, false], [true, true, false]]}}
      incompatible:
        with: {y: {float32: [1, 2]}}
        expect: {forbidden: true}
  number-operand:
    says: y may be a Python number.
    cite: {numpy: args.x2, torch: args.other, mindspore: args.other}
    cases:
      float64-tenth:
        with: {x: {float64: [0.1, 0.09999999999999999]}, y: 0.1}
        expect: {equals: {bool: [false, true]}}
      fraction-against-integers:
        with: {x: {int32: [1, 2]}, y: 1.5}
        expect: {equals: {bool: [true, false]}}
  dtypes:
    says: The inputs may be bool, small integers, half-precision floats or complex.
    cite: {paddle: [args.x, args.y, returns]}
    expect: {equals: {bool: [true, false]}}
    cases:
      listed:
        with: {x: {int32: [0, 1]}, y: {int32: [1, 1]}}
        cast: {x: &listed [bool, uint8, int8, bfloat16, float16, complex64], y: *listed}
  converts-dtypes:
    says: Inputs of different dtypes are converted to a common one.
    cite: {mindspore: notes}
    cases:
      int32-and-float32:
        with: {x: {int32: [1, 2]}, y: {float32: [1.5, 1.5]}}
        expect: {equals: {bool: [true, false]}}
  in-place:
    says: The in-place form writes the truth values into x.
    cite: {torch: summary, paddle: summary}
    calls:
      numpy: numpy.less(x, y, out=x)
      torch: x.lt_(y)
      paddle: paddle.less_than_(x, y)
      mindspore: null
    cases:
      vector: {expect: {after: {x: {any: [1, 0, 0]}}}}
  operator-promotes:
    calls: {numpy: x < y, torch: x < y, paddle: x < y, mindspore: x < y}
    cases:
      number-second:
        with: {x: {float64: [0.09999999999999999, 0.1, 0.10000000000000002]}, y: 0.1}
        expect: {equals: {bool: [true, false, false]}}
      number-first:
        with: {x: 2, y: {int32: [1, 2, 3]}}
        expect: {equals: {bool: [false, false, true]}}
      fraction-against-integers:
        with: {x: {int32: [1, 2]}, y: 1.5}
        expect: {equals: {bool: [true, false]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992, 9007199254740993, 9007199254740994]}, y: 9007199254740993}
        expect: {equals: {bool: [true, false, false]}}
      two-widths:
        with: {x: {float32: [1, 1, 1]}, y: {float64: [0.9999999999, 1, 1.0000000001]}}
        expect: {equals: {bool: [false, false, true]}}
  keyword-aliases: {calls: {paddle: "paddle.less_than(input=x, other=y)"}}

probes:
  nan: {with: {x: {float32: [.nan, 1, .nan]}, y: {float32: [1, .nan, .nan]}}}

recipes:
  torch to paddle:
    number-operand:
      says: The other operand must be a tensor; only the operator takes a Python number.
      from: [torch.lt, torch.less, torch.Tensor.lt]
      when: is_number(y) and dtype(y) is None
      write: x < y
      cases: {one: {with: {y: 1}}}
    in-place-becomes-bool:
      says: In place, x becomes a bool tensor and does not keep its dtype.
      from: torch.Tensor.lt_
      plain: x.less_than_(y)
      write: x[...] = (x < y).astype(x.dtype)
      covers: in-place
