format: 2
op: flipud
summary: Reverse the order of the rows.
traits: [differentiable]

calls:
  numpy: numpy.flipud(x)
  torch: torch.flipud(x)
  mindspore: mindspore.ops.flipud(x)
also: {torch: [x.flipud()], mindspore: [x.flipud()]}

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}

shares: [is-a-view, copies]
claims:
  reverses:
    says: Axis 0 runs backwards.
    cite: {numpy: summary, torch: summary, mindspore: [summary, examples]}
    formula: rearranging.flip(x, 0)
    inputs: {x: "numbers[m, n, ...]"}
    dtypes: [float32, float64, int64, bool]
    cases:
      matrix: {expect: {equals: {any: [[4, 5, 6], [1, 2, 3]]}}}
  one-axis-is-enough:
    says: x must have at least one axis, and needs no more.
    cite: {numpy: notes, torch: args.input}
    cases:
      vector: {with: {x: {float32: [1, 2]}}, expect: {equals: {any: [2, 1]}}}
      0-d: {with: {x: {float32: 1}}, expect: {forbidden: true}}
  at-least-2-d:
    says: x must have at least two axes.
    cite: {mindspore: args.input}
    cases:
      vector: {with: {x: {float32: [1, 2]}}, expect: {forbidden: true}}
  is-a-view: {cite: {numpy: returns}}
  copies: {cite: {torch: notes}}
