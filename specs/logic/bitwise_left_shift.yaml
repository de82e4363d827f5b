format: 2
op: bitwise_left_shift
summary: Move the bits of each integer to the left.
traits: [elementwise]

calls:
  numpy: numpy.left_shift(x, y)
  torch: torch.bitwise_left_shift(x, y)
  paddle: paddle.bitwise_left_shift(x, y)
  mindspore: mindspore.ops.bitwise_left_shift(x, y)
also:
  numpy: [x << y, x <<= y]
  torch: [x.bitwise_left_shift(y), x << y, x <<= y]
  paddle: [x.bitwise_left_shift(y), x.bitwise_left_shift_(y), x << y, x <<= y]
  mindspore: [x.bitwise_left_shift(y)]

args:
  x: {int32: [1, 5]}
  y: {int32: [3, 0]}

shares: [operator-takes-an-int, assignment-is-in-place]

claims:
  doubles-y-times:
    says: Where the result fits, it is x times 2 to the power y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x * 2**y
    inputs:
      x: integers
      y: integers(0, predicates.width(DTYPE) - 1)
    dtypes: [integers, uint16, uint32, uint64]
    cases:
      negative-x:
        with: {x: {int32: [-3, -1]}, y: {int32: [2, 31]}}
        expect: {equals: {any: [-12, -2147483648]}}
      int64-past-32-bits:
        with: {x: {int64: [1, 9007199254740993]}, y: {int64: [62, 1]}}
        expect: {equals: {any: [4611686018427387904, 18014398509481986]}}
  keeps-dtype:
    says: The result has the integer dtype of the inputs.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, equals: {any: [8, 5]}}
    cases:
      listed: {cast: {x: &listed [uint8, int8, int16, int32], y: *listed}}
  broadcasts:
    says: x and y are broadcast to one shape.
    cite: {numpy: args.x2, torch: summary, paddle: notes}
    cases:
      row-and-column:
        with: {y: {int32: [[1], [2]]}}
        expect: {equals: {any: [[2, 10], [4, 20]]}}
      one-against-a-matrix:
        with: {x: {int32: [3]}, y: {int32: [[0, 1], [2, 3]]}}
        expect: {equals: {any: [[3, 6], [12, 24]]}}
  python-int-operand:
    says: Either operand may be a Python int.
    cite: {numpy: [args.x1, args.x2], torch: [args.input, args.other], mindspore: [args.input, args.other]}
    cases:
      first: {with: {x: 3}, expect: {equals: {any: [24, 3]}}}
      second: {with: {y: 2}, expect: {equals: {any: [4, 20]}}}
  integers-only:
    says: x must have an integer dtype.
    cite: {numpy: args.x1, torch: summary, paddle: args.x}
    cases:
      float32: {cast: {x: float32, y: float32}, expect: {forbidden: true}}
  shift-is-not-negative:
    says: y must not be negative.
    cite: {numpy: args.x2}
    cases:
      minus-one: {with: {y: {int32: [-1, 0]}}, expect: {forbidden: true}}
  promotes:
    says: Inputs of two integer dtypes are promoted to the wider one.
    cite: {torch: summary}
    cases:
      int8-by-int32:
        with: {x: {int8: [1, 5]}, y: {int32: [10, 0]}}
        expect: {equals: {int32: [1024, 5]}}
  logical-shift:
    says: A logical shift to the left fills with zeros, as an arithmetic one does.
    cite: {paddle: args.is_arithmetic}
    calls:
      paddle: paddle.bitwise_left_shift(x, y, is_arithmetic=False)
    cases:
      negative-x: {with: {x: {int32: [-3, 5]}}, expect: {equals: {int32: [-24, 5]}}}
  operator-takes-an-int:
    cite:
      numpy: {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}
    calls: {numpy: x << y, torch: x << y, paddle: x << y, mindspore: null}
    cases:
      second: {with: {x: {int16: [12, 7]}, y: 2}, expect: {equals: {int16: [48, 28]}}}
      first: {with: {x: 5, y: {int16: [3, 1]}}, expect: {equals: {int16: [40, 10]}}}
  assignment-is-in-place:
    calls:
      numpy: &aliased alias = x; alias <<= y
      torch: *aliased
      paddle: *aliased
      mindspore: null
    cases:
      alias:
        with: {x: {int32: [12, 7]}, y: {int32: [3, 1]}}
        expect: {after: {x: {int32: [96, 14]}}}

probes:
  shift-by-the-width: {with: {y: {int32: [32, 33]}}}

recipes:
  torch to paddle:
    assignment-rebinds:
      says: <<= makes a new tensor, so aliases, views and the caller keep the old values.
      from: x <<= y
      plain: x <<= y
      when: shared(x)
      write: x[...] = x << y
      covers: assignment-is-in-place
    number-operand:
      says: Both operands must be tensors; only the operator takes a Python int.
      from: [torch.bitwise_left_shift, torch.Tensor.bitwise_left_shift]
      when: dtype(x) is None or dtype(y) is None
      write: x << y
  torch to mindspore:
    count-wraps:
      says: The count is taken modulo the width, so a shift by 32 leaves an int32 as it is.
      from: [torch.bitwise_left_shift, torch.Tensor.bitwise_left_shift]
      when: dtype(x) == 'int32' and (max(y) >= 32 or min(y) < 0)
      write: mindspore.ops.bitwise_left_shift(x, y) * ((y >= 0) & (y < 32))
