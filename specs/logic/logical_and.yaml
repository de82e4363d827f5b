format: 2
op: logical_and
summary: True where both elements are true.
traits: [elementwise]

calls:
  numpy: numpy.logical_and(x, y)
  torch: torch.logical_and(x, y)
  paddle: paddle.logical_and(x, y)
  mindspore: mindspore.ops.logical_and(x, y)
also:
  torch: [x.logical_and(y), x.logical_and_(y)]
  paddle: [x.logical_and(y), x.logical_and_(y)]
  mindspore: [x.logical_and(y), "mindspore.mint.logical_and(x, y)"]

args:
  x: {bool: [true, true, false, false]}
  y: {bool: [true, false, true, false]}

shares: [keyword-aliases]

claims:
  truth-table:
    says: An element of the result is true only if both inputs are.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: where(x, y, False)
    inputs: {x: bools, y: bools}
    cases:
      all-pairs: {expect: {equals: {bool: [true, false, false, false]}}}
  nonzero-is-true:
    says: Numbers are accepted, and every one but zero counts as true.
    cite: {numpy: summary, torch: summary, paddle: [summary, args.x]}
    formula: where(x == 0, False, y != 0)
    inputs:
      x: predicates.with_zeros(numbers, bools(0.3))
      y: predicates.with_zeros(numbers, bools(0.3))
    dtypes: [numbers, complex]
    expect: {equals: {bool: [true, false, true]}}
    cases:
      no-common-bit:
        with: {x: {int32: [1, 0, -4]}, y: {int32: [2, 5, 3]}}
        cast: {x: &listed [int8, int64, float16, complex64], y: *listed}
      tiny-and-infinite:
        with: {x: {float64: [1e-300, -0.0, .inf]}, y: {float64: [1e-300, 1, 0.5]}}
  broadcasts:
    says: x and y are broadcast to one shape.
    cite: {numpy: args.x1, paddle: notes, mindspore: notes}
    cases:
      column-and-row:
        with: {x: {bool: [[true], [false]]}, y: {bool: [true, false]}}
        expect: {equals: {bool: [[true, false], [false, false]]}}
      incompatible:
        with: {y: {bool: [true, false]}}
        expect: {forbidden: true}
  python-bool-operand:
    says: Either operand may be a Python bool.
    cite: {numpy: args.x1, mindspore: [args.input, args.other]}
    calls: {torch: "torch.logical_and(x, y)"}  # its methods take only tensors
    cases:
      first: {with: {x: true}, expect: {equals: {bool: [true, false, true, false]}}}
      second: {with: {y: true}, expect: {equals: {bool: [true, true, false, false]}}}
  in-place:
    says: The in-place form writes the result into x.
    cite: {numpy: args.out, torch: summary, paddle: summary}
    calls:
      numpy: numpy.logical_and(x, y, out=x)
      torch: x.logical_and_(y)
      paddle: paddle.logical_and_(x, y)
      mindspore: null
    cases:
      all-pairs: {expect: {after: {x: {bool: [true, false, false, false]}}}}
  keyword-aliases: {calls: {paddle: "paddle.logical_and(input=x, other=y)"}}

probes:
  mixed-dtypes: {with: {y: {float32: [0.5, 0, .nan, 2]}}}
