format: 2
op: select
summary: Take the slice at one position of an axis, without that axis.
traits: [differentiable]

calls:
  torch: torch.select(x, axis, index)
  mindspore: mindspore.mint.select(x, axis, index)
also:
  torch: ["x.select(axis, index)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  axis: 1
  index: 2

shares: [is-a-view, list-raises-type-error]
claims:
  takes-a-slice:
    says: The result is what index selects as a subscript on that axis.
    cite: {torch: [summary, notes], mindspore: summary}
    formula: subscripts.read(x, *subscripts.on_axis(x, axis, index))
    inputs: {x: numbers, axis: any_axis(x), index: "one_of(x.shape[axis] // 2, 0, -1)"}
    dtypes: [numbers, complex, bool]
    cases:
      column: {expect: {equals: {any: [3, 6]}}}
  is-a-view: {cite: {torch: summary}}

probes:
  out-of-range: {with: {index: 3}}
