format: 2
op: bitwise_right_shift
summary: Move the bits of each integer to the right.
traits: [elementwise]

calls:
  numpy: numpy.right_shift(x, y)
  torch: torch.bitwise_right_shift(x, y)
  paddle: paddle.bitwise_right_shift(x, y)
  mindspore: mindspore.ops.bitwise_right_shift(x, y)
also:
  numpy: [x >> y, x >>= y]
  torch: [x.bitwise_right_shift(y), x >> y, x >>= y]
  paddle: [x.bitwise_right_shift(y), x.bitwise_right_shift_(y), x >> y, x >>= y]
  mindspore: [x.bitwise_right_shift(y)]

args:
  x: {int32: [41, 5]}
  y: {int32: [3, 0]}

shares: [keeps-dtype, no-floats, broadcasts-integers, operator-takes-an-int, assignment-is-in-place]

claims:
  halves-y-times:
    says: The result is x divided by 2 to the power y and rounded down, so it keeps the sign.
    cite: {numpy: summary, torch: summary, paddle: [summary, args.is_arithmetic], mindspore: [summary, args.other]}
    formula: floor(x / 2**y)
    inputs:
      x: integers
      y: integers(0, predicates.width(DTYPE) - 1)
    dtypes: [integers, uint16, uint32, uint64]
    cases:
      negative-x:
        with: {x: {int32: [-13, -1, -2147483648]}, y: {int32: [2, 5, 31]}}
        expect: {equals: {any: [-4, -1, -1]}}
      int64-past-32-bits:
        with: {x: {int64: [4611686018427387904, 18014398509481987]}, y: {int64: [62, 1]}}
        expect: {equals: {any: [1, 9007199254740993]}}
  logical-shift:
    says: A logical shift fills with zeros, also for a negative x.
    cite: {paddle: args.is_arithmetic}
    calls:
      paddle: paddle.bitwise_right_shift(x, y, is_arithmetic=False)
    cases:
      int8: {with: {x: {int8: [-16, 16]}, y: {int8: [2, 2]}}, expect: {equals: {int8: [60, 4]}}}
      int64: {with: {x: {int64: [-1]}, y: {int64: [60]}}, expect: {equals: {int64: [15]}}}
  broadcasts-integers: {cite: {numpy: args.x2, torch: summary, paddle: notes}}
  python-int-operand:
    says: Either operand may be a Python int.
    cite: {numpy: [args.x1, args.x2], torch: [args.input, args.other], mindspore: [args.input, args.other]}
    cases:
      first: {with: {x: 25}, expect: {equals: {any: [3, 25]}}}
      second: {with: {y: 2}, expect: {equals: {any: [10, 1]}}}
  promotes:
    says: Inputs of two integer dtypes are promoted to the wider one.
    cite: {torch: summary}
    cases:
      int8-by-int32: {cast: {x: int8}, expect: {equals: {int32: [5, 5]}}}
  operator-takes-an-int:
    cite:
      numpy: {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}
    calls: {numpy: x >> y, torch: x >> y, paddle: x >> y, mindspore: null}
    cases:
      second: {with: {x: {int16: [12, 7]}, y: 2}, expect: {equals: {int16: [3, 1]}}}
      first: {with: {x: 100, y: {int16: [3, 1]}}, expect: {equals: {int16: [12, 50]}}}
  assignment-is-in-place:
    calls:
      numpy: &aliased alias = x; alias >>= y
      torch: *aliased
      paddle: *aliased
      mindspore: null
    cases:
      alias:
        with: {x: {int32: [12, 7]}, y: {int32: [3, 1]}}
        expect: {after: {x: {int32: [1, 3]}}}

probes:
  shift-by-the-width: {with: {x: {int32: [41, -5]}, y: {int32: [32, 33]}}}
  negative-shift: {with: {y: {int32: [-1, 0]}}}

recipes:
  torch to paddle:
    assignment-rebinds:
      says: ">>= makes a new tensor, so aliases, views and the caller keep the old values."
      from: x >>= y
      plain: x >>= y
      when: shared(x)
      write: x[...] = x >> y
      covers: assignment-is-in-place
    number-operand:
      says: Both operands must be tensors; only the operator takes a Python int.
      from: [torch.bitwise_right_shift, torch.Tensor.bitwise_right_shift]
      when: dtype(x) is None or dtype(y) is None
      write: x >> y
  torch to mindspore:
    count-wraps:
      says: The count is taken modulo the width, so a shift by 32 leaves an int32 as it is.
      from: [torch.bitwise_right_shift, torch.Tensor.bitwise_right_shift]
      when: dtype(x) == 'int32' and max(y) >= 32
      write: mindspore.ops.bitwise_right_shift(x, y.clamp(max=31))
      holds: is_tensor(y) and min(y) >= 0
