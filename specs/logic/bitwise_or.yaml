format: 2
op: bitwise_or
summary: Set the bits that either of two integers has.
traits: [elementwise]

calls:
  numpy: numpy.bitwise_or(x, y)
  torch: torch.bitwise_or(x, y)
  paddle: paddle.bitwise_or(x, y)
  mindspore: mindspore.ops.bitwise_or(x, y)
also:
  numpy: [x | y, x |= y]
  torch: [x.bitwise_or(y), x.bitwise_or_(y), x | y, x |= y]
  paddle: [x.bitwise_or(y), x.bitwise_or_(y), x | y, x |= y]
  mindspore: [x.bitwise_or(y), "mindspore.mint.bitwise_or(x, y)", x | y, x |= y]

args:
  x: {int32: [12, 7]}
  y: {int32: [10, 8]}

shares: [keeps-dtype, no-floats, broadcasts-integers, promotes, operator-takes-an-int,
         assignment-is-in-place, keyword-aliases]

claims:
  either-bit:
    says: A bit of the result is set if it is set in either input.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: predicates.either_bit(x, y)
    inputs: {x: numbers, y: numbers}
    dtypes: [integers, uint16, uint32, uint64, bool]
    cases:
      negative:
        with: {x: {int32: [-1, -8, -2147483648]}, y: {int32: [5, -3, 2147483647]}}
        expect: {equals: {any: [-1, -3, -1]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740995]}, y: {int64: [6]}}
        expect: {equals: {any: [9007199254740999]}}
  bool-input:
    says: For bool inputs the result is their logical OR.
    cite: {numpy: args.x1, torch: summary, paddle: [summary, args.x, returns]}
    cases:
      pairs:
        with: {x: {bool: [true, true, false]}, y: {bool: [true, false, false]}}
        expect: {equals: {bool: [true, true, false]}}
  operator-takes-an-int:
    calls: {numpy: x | y, torch: x | y, paddle: x | y, mindspore: x | y}
    cases:
      second: {with: {x: {int16: [12, 7]}, y: 6}, expect: {equals: {int16: [14, 7]}}}
      first: {with: {x: 6, y: {int16: [10, 8]}}, expect: {equals: {int16: [14, 14]}}}
  assignment-is-in-place:
    calls:
      numpy: &aliased alias = x; alias |= y
      torch: *aliased
      paddle: *aliased
      mindspore: *aliased
    cases:
      alias:
        with: {x: {int32: [12, 7]}, y: {int32: [10, 8]}}
        expect: {after: {x: {int32: [14, 15]}}}
  keyword-aliases: {cite: {paddle: notes}, calls: {paddle: "paddle.bitwise_or(input=x, other=y)"}}

probes:
  python-int: {with: {y: 6}}

recipes:
  torch to paddle:
    assignment-rebinds:
      says: "|= makes a new tensor, so aliases, views and the caller keep the old values."
      from: x |= y
      plain: x |= y
      when: shared(x)
      write: x[...] = x | y
      holds: is_tensor(y)
      covers: assignment-is-in-place
    number-operand:
      says: The other operand must be a tensor, not a Python number.
      from: [torch.bitwise_or, torch.Tensor.bitwise_or, x | y, x |= y, torch.Tensor.bitwise_or_]
      when: is_number(y) and dtype(y) is None
      write:
        - x | paddle.full_like(x, y)
        - x | paddle.full_like(x, y)
        - x | paddle.full_like(x, y)
        - x[...] = x | paddle.full_like(x, y)
        - x[...] = x | paddle.full_like(x, y)
  torch to mindspore:
    assignment-rebinds:
      says: "|= makes a new tensor, so aliases, views and the caller keep the old values."
      from: x |= y
      plain: x |= y
      when: shared(x)
      write: x[...] = x | y
      cases:
        whole: {with: {x: {int64: [12, 7]}, y: {int64: [10, 8]}}}
        slice: {with: {x: {view: {int64: [12, 7, 1]}, index: [":2"]}, y: 2}}
        masks: {with: {x: {bool: [true, true, false]}, y: {bool: [true, false, true]}}}
      covers: [assignment-is-in-place, keeps-dtype, keyword-aliases, probes/python-int]
