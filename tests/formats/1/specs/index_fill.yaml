format: 1
op: index_fill
summary: Set whole slices along one axis to a value.

calls:
  torch: torch.index_fill(x, axis, index, value)
  paddle: paddle.index_fill(x, index, axis, value)
  mindspore:
    call: mindspore.ops.index_fill(x, axis, index, value)
    cast: {index: int32}
  numpy:
    reimplemented: index_fill

args:
  x: {float32: [[1, 2], [3, 4], [5, 6]]}
  index: {int64: [0, 2]}
  axis: 0
  value: -1

claims:
  keeps-dtype:
    says: x may have any of five dtypes, and the result has its dtype and shape.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, equals: {any: [[-1, -1], [3, 4], [-1, -1]]}}
    cases:
      listed: {cast: {x: [int32, int64, float16, float32, float64]}}
  index-is-1d:
    says: index must have rank 1.
    cite: {paddle: args.index}
    expect: {forbidden: true}
    cases:
      rank-2: {with: {index: {int64: [[0], [2]]}}}

probes:
  negative-index: {with: {index: {int64: [-1]}}}
