format: 2
op: hstack
summary: Join tensors along their second axis, or vectors end to end.
traits: [differentiable]

calls:
  numpy: numpy.hstack(tensors, dtype=dtype, casting=casting)
  torch: torch.hstack(tensors)
  paddle: paddle.hstack(tensors)
  mindspore: mindspore.ops.hstack(tensors)
also: {mindspore: [mindspore.mint.hstack(tensors)]}

args:
  tensors: [{float32: [1, 2]}, {float32: [3, 4]}]

shares: [one-dtype, casts-to-dtype]
claims:
  joins:
    says: Vectors are joined end to end, and other tensors along their second axis.
    cite: {numpy: summary, torch: summary, paddle: [summary, examples], mindspore: [summary, notes]}
    formula: rearranging.concat(tensors, int(tensors[0].ndim > 1))
    inputs:
      tensors: "[numbers[..., n], numbers[..., n], numbers[..., n]][:one_of(3, 2, 1)]"
    dtypes: [float32, float64, int64, bool]
    cases:
      vectors: {expect: {equals: {any: [1, 2, 3, 4]}}}
  shapes-may-differ:
    says: On the axis that they are joined along, the lengths of the tensors may differ.
    cite: {numpy: [summary, args.tup], torch: summary, mindspore: [summary, notes]}
    cases:
      two: {with: {tensors: [{float32: [[1], [2]]}, {float32: [[3, 4], [5, 6]]}]}, expect: {equals: {any: [[1, 3, 4], [2, 5, 6]]}}}
  other-lengths-agree:
    says: On the other axes, the tensors must have the same lengths.
    cite: {numpy: args.tup, mindspore: notes}
    cases:
      two: {with: {tensors: [{float32: [[1], [2]]}, {float32: [[3]]}]}, expect: {forbidden: true}}
  x-dtypes: {takes: [bfloat16, float16, float32, float64, int8, int32, int64], cite: {paddle: args.x}}
