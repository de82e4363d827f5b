format: 2
op: column_stack
summary: Join tensors side by side, with each vector as a column.
traits: [differentiable]

calls:
  numpy: numpy.column_stack(tensors)
  torch: torch.column_stack(tensors)
  paddle: paddle.column_stack(tensors)
  mindspore: mindspore.ops.column_stack(tensors)

args:
  tensors: [{float32: [1, 2]}, {float32: [3, 4]}]

shares: [one-dtype]
claims:
  joins:
    says: Vectors become columns, and the tensors are joined along their second axis.
    cite: {numpy: summary, torch: summary, paddle: [summary, examples], mindspore: [summary, examples]}
    formula: rearranging.concat(stacking.as_columns(tensors), 1)
    inputs:
      tensors: "[numbers[..., n], numbers[..., n], numbers[..., n]][:one_of(3, 2, 1)]"
    dtypes: [float32, float64, int64, bool]
    excludes: {numpy: "tensors[0].ndim > 2"}
    cases:
      vectors: {expect: {equals: {any: [[1, 3], [2, 4]]}}}
  shapes-may-differ:
    says: On the axis that they are joined along, the lengths of the tensors may differ.
    cite: {numpy: [summary, args.tup], torch: summary, mindspore: [summary, examples]}
    cases:
      two: {with: {tensors: [{float32: [1, 2]}, {float32: [[3, 4], [5, 6]]}]}, expect: {equals: {any: [[1, 3, 4], [2, 5, 6]]}}}
  other-lengths-agree:
    says: On the other axes, the tensors must have the same lengths.
    cite: {numpy: args.tup, paddle: args.x}
    cases:
      two: {with: {tensors: [{float32: [1, 2]}, {float32: [3]}]}, expect: {forbidden: true}}
  x-dtypes: {takes: [bfloat16, float16, float32, float64, int32, int64], cite: {paddle: args.x}}
