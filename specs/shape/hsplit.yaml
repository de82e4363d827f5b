format: 2
op: hsplit
summary: Cut x into pieces along its second axis.
traits: [differentiable]

calls:
  numpy: numpy.hsplit(x, parts)
  torch: torch.hsplit(x, parts)
  paddle: paddle.hsplit(x, parts)
  mindspore: mindspore.ops.hsplit(x, parts)
also: {torch: [x.hsplit(parts)], paddle: [x.hsplit(parts)], mindspore: [x.hsplit(parts)]}

args:
  x: {float32: [[1, 2, 3, 4]]}
  parts: 2

shares: [is-a-view, split-dtypes]
claims:
  int-is-a-count:
    says: An int that divides the second axis is the number of equal pieces.
    cite: &summaries {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: rearranging.cut_evenly(x, parts, 1)
    inputs: {parts: [2, 3], n: size(1), x: "numbers[m, n * parts, ...]"}
    dtypes: [float32, float64, int64, bool]
    cases:
      two: {expect: {equals: [{any: [[1, 2]]}, {any: [[3, 4]]}]}}
  list-holds-positions:
    says: A list gives the positions of the cuts.
    cite: *summaries
    cases:
      two: {with: {parts: [1, 3]}, expect: {equals: [{any: [[1]]}, {any: [[2, 3]]}, {any: [[4]]}]}}
  count-must-divide:
    says: The number of pieces must divide the length of the axis.
    cite: {numpy: [summary, {api: numpy.split, part: raises.ValueError}], torch: summary}
    cases:
      three: {with: {parts: 3}, expect: {forbidden: true}}
  remainder-is-spread:
    says: As in tensor_split, the first pieces share any remainder.
    cite: {paddle: summary, mindspore: summary}
    cases:
      three: {with: {parts: 3}, expect: {equals: [{any: [[1, 2]]}, {any: [[3]]}, {any: [[4]]}]}}
  vector:
    says: A vector is cut along its only axis.
    cite: {numpy: summary, torch: summary, paddle: summary}
    cases:
      two: {with: {x: {float32: [1, 2, 3, 4]}}, expect: {equals: [{any: [1, 2]}, {any: [3, 4]}]}}
  enough-axes:
    says: x must have at least one axis.
    cite: {torch: summary, paddle: args.x}
    cases:
      one-too-few: {with: {x: {float32: 7}}, expect: {forbidden: true}}
  is-a-view: {cite: {torch: summary}}

recipes:
  torch to paddle:
    copies:
      says: The pieces are copies, so a write to one does not reach x.
      from: [torch.hsplit, torch.Tensor.hsplit]
      when: written() and shared(x)
      holds: is_int(parts) and ndim(x) > 1
      write: x.unflatten(1, [parts, -1]).unbind(1)
