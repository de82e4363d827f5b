format: 2
op: bitwise_and
summary: Keep the bits that two integers share.
traits: [elementwise]

calls:
  numpy: numpy.bitwise_and(x, y)
  torch: torch.bitwise_and(x, y)
  paddle: paddle.bitwise_and(x, y)
  mindspore: mindspore.ops.bitwise_and(x, y)
also:
  numpy: [x & y, x &= y]
  torch: [x.bitwise_and(y), x.bitwise_and_(y), x & y, x &= y]
  paddle: [x.bitwise_and(y), x.bitwise_and_(y), x & y, x &= y]
  mindspore: [x.bitwise_and(y), "mindspore.mint.bitwise_and(x, y)", x & y, x &= y]

args:
  x: {int32: [12, 7]}
  y: {int32: [10, 8]}

shares: [operator-takes-an-int, assignment-is-in-place]

claims:
  common-bits:
    says: A bit of the result is set if it is set in both inputs.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: predicates.common_bits
    inputs: {x: numbers, y: numbers}
    dtypes: [integers, uint16, uint32, uint64, bool]
    cases:
      negative:
        with: {x: {int32: [-1, -8, -2147483648]}, y: {int32: [5, -3, 2147483647]}}
        expect: {equals: {any: [5, -8, 0]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740995]}, y: {int64: [9007199254740997]}}
        expect: {equals: {any: [9007199254740993]}}
  bool-input:
    says: For bool inputs the result is their logical AND.
    cite: {numpy: args.x1, torch: summary, paddle: [summary, args.x, returns]}
    cases:
      pairs:
        with: {x: {bool: [true, true, false]}, y: {bool: [true, false, false]}}
        expect: {equals: {bool: [true, false, false]}}
  keeps-dtype:
    says: The result has the integer dtype of the inputs.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, equals: {any: [8, 0]}}
    cases:
      listed: {cast: {x: &listed [uint8, int8, int16, int32, int64], y: *listed}}
  no-floats:
    says: Floating-point inputs are ruled out.
    cite: {numpy: args.x1, torch: summary, paddle: args.x}
    cases:
      float32: {cast: {x: float32, y: float32}, expect: {forbidden: true}}
  broadcasts:
    says: x and y are broadcast to one shape.
    cite: {numpy: args.x1, paddle: notes}
    cases:
      row-and-column:
        with: {y: {int32: [[4], [9]]}}
        expect: {equals: {any: [[4, 4], [8, 1]]}}
  promotes:
    says: Inputs of two integer dtypes are promoted to the wider one.
    cite: {mindspore: summary}
    cases:
      int8-and-int32:
        with: {x: {int8: [-1, 7]}, y: {int32: [1000, 9]}}
        expect: {equals: {int32: [1000, 1]}}
  operator-takes-an-int:
    calls: {numpy: x & y, torch: x & y, paddle: x & y, mindspore: x & y}
    cases:
      second: {with: {x: {int16: [12, 7]}, y: 6}, expect: {equals: {int16: [4, 6]}}}
      first: {with: {x: 6, y: {int16: [10, 8]}}, expect: {equals: {int16: [2, 0]}}}
  assignment-is-in-place:
    calls:
      numpy: &aliased alias = x; alias &= y
      torch: *aliased
      paddle: *aliased
      mindspore: *aliased
    cases:
      alias:
        with: {x: {int32: [12, 7]}, y: {int32: [10, 8]}}
        expect: {after: {x: {int32: [8, 0]}}}

probes:
  python-int: {with: {y: 6}}

recipes:
  torch to paddle:
    assignment-rebinds:
      says: "&= makes a new tensor, so aliases, views and the caller keep the old values."
      from: x &= y
      plain: x &= y
      when: shared(x)
      write: x[...] = x & y
      holds: is_tensor(y)
      covers: assignment-is-in-place
    number-operand:
      says: The other operand must be a tensor, not a Python number.
      from: [torch.bitwise_and, torch.Tensor.bitwise_and, x & y, x &= y, torch.Tensor.bitwise_and_]
      when: is_number(y) and dtype(y) is None
      write:
        - x & paddle.full_like(x, y)
        - x & paddle.full_like(x, y)
        - x & paddle.full_like(x, y)
        - x[...] = x & paddle.full_like(x, y)
        - x[...] = x & paddle.full_like(x, y)
  torch to mindspore:
    assignment-rebinds:
      says: "&= makes a new tensor, so aliases, views and the caller keep the old values."
      from: x &= y
      plain: x &= y
      when: shared(x)
      write: x[...] = x & y
      cases:
        whole: {with: {x: {int64: [12, 7]}, y: {int64: [10, 8]}}}
        slice: {with: {x: {view: {int64: [12, 7, 1]}, index: [":2"]}, y: 2}}
        masks: {with: {x: {bool: [true, true, false]}, y: {bool: [true, false, true]}}}
      covers: [assignment-is-in-place, bool-input, keeps-dtype, probes/python-int]
