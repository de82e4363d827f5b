format: 2
op: cummin
summary: The running minimum along an axis, and where it was reached.
traits: [differentiable]

calls:
  torch: torch.cummin(x, dim=axis)
  paddle: paddle.cummin(x, axis=axis, dtype=dtype)
  mindspore: mindspore.ops.cummin(x, axis=axis)
also:
  torch: ["x.cummin(dim=axis)"]
  paddle: ["x.cummin(axis=axis, dtype=dtype)"]
  mindspore: ["x.cummin(axis=axis)"]

args:
  x: {float32: [[5, 1, 3], [4, 6, 2]]}
  axis: 1

claims:
  running-minimum:
    says: The outputs hold the smallest element up to and including each position, and where it lies.
    cite: {torch: summary, paddle: [summary, returns], mindspore: [summary, returns]}
    formula: reductions.open_at_ties(along(reductions.running_min_and_position, x, axis))
    inputs: {x: numbers, axis: any_axis(x)}
    dtypes: [floats, int32, int64]
    cases:
      rows: {expect: {equals: [{any: [[5, 1, 1], [4, 4, 2]]}, {any: [[0, 1, 1], [0, 0, 2]]}]}}
      from-infinity: {with: {x: {float32: [[.inf, 3, 4]]}}, expect: {equals: [{any: [[.inf, 3, 3]]}, {any: [[0, 1, 1]]}]}}
  indices-are-int64:
    says: By default the positions are int64.
    cite: {torch: signature, paddle: args.dtype}
    cases:
      rows: {expect: {outputs: [{}, {dtype: int64}]}}
  int32-on-request:
    says: dtype makes the positions int32.
    cite: {paddle: args.dtype}
    cases:
      rows: {with: {dtype: {dtype: int32}}, expect: {outputs: [{}, {equals: {int32: [[0, 1, 1], [0, 0, 2]]}}]}}
  flattens-by-default:
    says: With no axis, the minimum runs through the flattened tensor.
    cite: {paddle: args.axis}
    cases:
      matrix: {without: [axis], expect: {outputs: [{equals: {any: [5, 1, 1, 1, 1, 1]}}, {}]}}

probes:
  ties: {with: {x: {float32: [[2, 2, 2]]}}}
  nan: {with: {x: {float32: [[1, .nan, 0]]}}}

recipes:
  torch to mindspore:
    int32-indices:
      says: The indices are int32, not int64.
      from: [torch.cummin, torch.Tensor.cummin]
      write: values, indices = mindspore.ops.cummin(x, axis); values, indices.astype(mindspore.int64)
      gradient: false
