format: 2
op: fliplr
summary: Reverse the order of the columns.
traits: [differentiable]

calls:
  numpy: numpy.fliplr(x)
  torch: torch.fliplr(x)
  mindspore: mindspore.ops.fliplr(x)
also: {torch: [x.fliplr()], mindspore: [x.fliplr()]}

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}

shares: [is-a-view, copies]
claims:
  reverses:
    says: Axis 1 runs backwards.
    cite: {numpy: summary, torch: summary, mindspore: [summary, examples]}
    formula: rearranging.flip(x, 1)
    inputs: {x: "numbers[m, n, ...]"}
    dtypes: [float32, float64, int64, bool]
    cases:
      matrix: {expect: {equals: {any: [[3, 2, 1], [6, 5, 4]]}}}
  at-least-2-d:
    says: x must have at least two axes.
    cite: {numpy: args.m, torch: args.input, mindspore: args.input}
    cases:
      vector: {with: {x: {float32: [1, 2]}}, expect: {forbidden: true}}
  is-a-view: {cite: {numpy: returns}}
  copies: {cite: {torch: notes}}
