format: 2
op: vsplit
summary: Cut x into pieces along its first axis.
traits: [differentiable]

calls:
  numpy: numpy.vsplit(x, parts)
  torch: torch.vsplit(x, parts)
  paddle: paddle.vsplit(x, parts)
  mindspore: mindspore.ops.vsplit(x, parts)
also: {torch: [x.vsplit(parts)], paddle: [x.vsplit(parts)], mindspore: [x.vsplit(parts)]}

args:
  x: {float32: [[1], [2], [3], [4]]}
  parts: 2

shares: [is-a-view, split-dtypes]
claims:
  int-is-a-count:
    says: An int that divides the first axis is the number of equal pieces.
    cite: &summaries {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: rearranging.cut_evenly(x, parts, 0)
    inputs: {parts: [2, 3], n: size(1), x: "numbers[n * parts, m, ...]"}
    dtypes: [float32, float64, int64, bool]
    cases:
      two: {expect: {equals: [{any: [[1], [2]]}, {any: [[3], [4]]}]}}
  list-holds-positions:
    says: A list gives the positions of the cuts.
    cite: *summaries
    cases:
      two: {with: {parts: [1, 3]}, expect: {equals: [{any: [[1]]}, {any: [[2], [3]]}, {any: [[4]]}]}}
  count-must-divide:
    says: The number of pieces must divide the length of the axis.
    cite: {numpy: [summary, {api: numpy.split, part: raises.ValueError}], torch: summary}
    cases:
      three: {with: {parts: 3}, expect: {forbidden: true}}
  remainder-is-spread:
    says: As in tensor_split, the first pieces share any remainder.
    cite: {paddle: summary, mindspore: summary}
    cases:
      three: {with: {parts: 3}, expect: {equals: [{any: [[1], [2]]}, {any: [[3]]}, {any: [[4]]}]}}
  enough-axes:
    says: x must have at least two axes.
    cite: {torch: summary, paddle: args.x}
    cases:
      one-too-few: {with: {x: {float32: [1, 2, 3, 4]}}, expect: {forbidden: true}}
  is-a-view: {cite: {torch: summary}}

recipes:
  torch to paddle:
    copies:
      says: The pieces are copies, so a write to one does not reach x.
      from: [torch.vsplit, torch.Tensor.vsplit]
      when: written() and shared(x)
      holds: is_int(parts)
      write: x.unflatten(0, [parts, -1]).unbind(0)
