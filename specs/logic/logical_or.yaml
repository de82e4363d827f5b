format: 2
op: logical_or
summary: True where either element is true.
traits: [elementwise]

calls:
  numpy: numpy.logical_or(x, y)
  torch: torch.logical_or(x, y)
  paddle: paddle.logical_or(x, y)
  mindspore: mindspore.ops.logical_or(x, y)
also:
  torch: [x.logical_or(y), x.logical_or_(y)]
  paddle: [x.logical_or(y), x.logical_or_(y)]
  mindspore: [x.logical_or(y), "mindspore.mint.logical_or(x, y)"]

args:
  x: {bool: [true, true, false, false]}
  y: {bool: [true, false, true, false]}

shares: [broadcasts-bools, python-bool-operand, keyword-aliases]

claims:
  truth-table:
    says: An element of the result is false only if both inputs are.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: where(x, True, y)
    inputs: {x: bools, y: bools}
    cases:
      all-pairs: {expect: {equals: {bool: [true, true, true, false]}}}
  nonzero-is-true:
    says: Numbers are accepted, and every one but zero counts as true.
    cite: {numpy: summary, torch: summary, paddle: [summary, args.x]}
    formula: where(x == 0, y != 0, True)
    inputs:
      x: predicates.with_zeros(numbers, bools(0.5))
      y: predicates.with_zeros(numbers, bools(0.5))
    dtypes: [numbers, complex]
    expect: {equals: {bool: [true, true, false, true]}}
    cases:
      cancelling:
        with: {x: {int32: [1, 0, 0, -4]}, y: {int32: [2, 5, 0, 4]}}
        cast: {x: &listed [int8, int64, float16, complex64], y: *listed}
      tiny-and-infinite:
        with: {x: {float64: [1e-300, 0, -0.0, .inf]}, y: {float64: [0.5, 1e-300, 0, -.inf]}}
  python-bool-operand: {calls: {torch: "torch.logical_or(x, y)"}}  # its methods take only tensors
  keyword-aliases: {calls: {paddle: "paddle.logical_or(input=x, other=y)"}}

probes:
  mixed-dtypes: {with: {y: {float32: [0.5, 0, .nan, 0]}}}
