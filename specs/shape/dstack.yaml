format: 2
op: dstack
summary: Join tensors along a third axis.
traits: [differentiable]

calls:
  numpy: numpy.dstack(tensors)
  torch: torch.dstack(tensors)
  paddle: paddle.dstack(tensors)
  mindspore: mindspore.ops.dstack(tensors)
also: {mindspore: [mindspore.mint.dstack(tensors)]}

args:
  tensors: [{float32: [1, 2]}, {float32: [3, 4]}]

shares: [one-dtype]
claims:
  joins:
    says: Vectors become rows, matrices gain a last axis, and the tensors are joined along the third.
    cite: {numpy: summary, torch: summary, paddle: [summary, examples], mindspore: [summary, notes]}
    formula: rearranging.concat(stacking.each_raised(tensors, 3), 2)
    inputs:
      tensors: "[numbers[..., n], numbers[..., n], numbers[..., n]][:one_of(3, 2, 1)]"
    dtypes: [float32, float64, int64, bool]
    cases:
      vectors: {expect: {equals: {any: [[[1, 3], [2, 4]]]}}}
  shapes-may-differ:
    says: On the axis that they are joined along, the lengths of the tensors may differ.
    cite: {numpy: [summary, args.tup], torch: summary, mindspore: [summary, notes]}
    cases:
      two: {with: {tensors: [{float32: [[[1]]]}, {float32: [[[2, 3]]]}]}, expect: {equals: {any: [[[1, 2, 3]]]}}}
  other-lengths-agree:
    says: On the other axes, the tensors must have the same lengths.
    cite: {numpy: args.tup, paddle: args.x, mindspore: notes}
    cases:
      two: {with: {tensors: [{float32: [1, 2]}, {float32: [3]}]}, expect: {forbidden: true}}
  x-dtypes: {takes: [bfloat16, float16, float32, float64, int8, int32, int64], cite: {paddle: args.x}}
