format: 2
op: vstack
summary: Join tensors along their first axis, with each vector as a row.
traits: [differentiable]

calls:
  numpy: numpy.vstack(tensors, dtype=dtype, casting=casting)
  torch: torch.vstack(tensors)
  paddle: paddle.vstack(tensors)
  mindspore: mindspore.ops.vstack(tensors)
also:
  torch: [torch.row_stack(tensors)]
  paddle: [paddle.row_stack(tensors)]
  mindspore: [mindspore.ops.row_stack(tensors)]

args:
  tensors: [{float32: [1, 2]}, {float32: [3, 4]}]

shares: [one-dtype, casts-to-dtype]
claims:
  joins:
    says: Vectors become rows, and the tensors are joined along their first axis.
    cite: {numpy: summary, torch: summary, paddle: [summary, examples], mindspore: summary}
    formula: rearranging.concat(stacking.each_raised(tensors, 2), 0)
    inputs:
      tensors: "[numbers[..., n], numbers[..., n], numbers[..., n]][:one_of(3, 2, 1)]"
    dtypes: [float32, float64, int64, bool]
    excludes: {mindspore: "tensors[0].ndim > 2"}
    cases:
      vectors: {expect: {equals: {any: [[1, 2], [3, 4]]}}}
  shapes-may-differ:
    says: On the axis that they are joined along, the lengths of the tensors may differ.
    cite: {numpy: [summary, args.tup], torch: summary, mindspore: summary}
    cases:
      two: {with: {tensors: [{float32: [[1], [2]]}, {float32: [[3]]}]}, expect: {equals: {any: [[1], [2], [3]]}}}
  other-lengths-agree:
    says: On the other axes, the tensors must have the same lengths.
    cite: {numpy: args.tup, paddle: args.x}
    cases:
      two: {with: {tensors: [{float32: [1, 2]}, {float32: [3]}]}, expect: {forbidden: true}}
  x-dtypes: {takes: [bfloat16, float16, float32, float64, int8, int32, int64], cite: {paddle: args.x}}
