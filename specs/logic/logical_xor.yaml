format: 2
op: logical_xor
summary: True where exactly one of two elements is true.
traits: [elementwise]

calls:
  numpy: numpy.logical_xor(x, y)
  torch: torch.logical_xor(x, y)
  paddle: paddle.logical_xor(x, y)
  mindspore: mindspore.ops.logical_xor(x, y)
also:
  torch: [x.logical_xor(y), x.logical_xor_(y)]
  paddle: [x.logical_xor(y), x.logical_xor_(y)]
  mindspore: [x.logical_xor(y), "mindspore.mint.logical_xor(x, y)"]

args:
  x: {bool: [true, true, false, false]}
  y: {bool: [true, false, true, false]}

shares: [broadcasts-bools, python-bool-operand, keyword-aliases]

claims:
  truth-table:
    says: An element of the result is true where the inputs differ.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: where(x, where(y, False, True), y)
    inputs: {x: bools, y: bools}
    cases:
      all-pairs: {expect: {equals: {bool: [false, true, true, false]}}}
  nonzero-is-true:
    says: Numbers are accepted, and every one but zero counts as true.
    cite: {numpy: summary, torch: summary, paddle: [summary, args.x]}
    formula: (x == 0) != (y == 0)
    inputs:
      x: predicates.with_zeros(numbers, bools(0.5))
      y: predicates.with_zeros(numbers, bools(0.5))
    dtypes: [numbers, complex]
    expect: {equals: {bool: [false, true, false, false]}}
    cases:
      cancelling:
        with: {x: {int32: [1, 0, 0, -4]}, y: {int32: [2, 5, 0, 4]}}
        cast: {x: &listed [int8, int64, float16, complex64], y: *listed}
      tiny-and-infinite:
        with: {x: {float64: [1e-300, 0, -0.0, .inf]}, y: {float64: [0.5, 1e-300, 0, -.inf]}}
  python-bool-operand:
    cite: {numpy: args.x2, mindspore: args.other}
    calls: {torch: "torch.logical_xor(x, y)", mindspore: x.logical_xor(y)}
    expect: {equals: {bool: [false, false, true, true]}}
    computed: false
  keyword-aliases: {calls: {paddle: "paddle.logical_xor(input=x, other=y)"}}

probes:
  mixed-dtypes: {with: {y: {float32: [0.5, 0, .nan, 0]}}}
