format: 2
op: take_along_dim
summary: Read elements along one axis by an index that broadcasts against x, or from the flattened x.
traits: [differentiable]

calls:
  numpy: numpy.take_along_axis(x, index, axis=axis)
  torch: torch.take_along_dim(x, index, dim=axis)
  paddle: paddle.take_along_dim(x, index, axis=axis, broadcast=broadcast)
also:
  torch: ["x.take_along_dim(index, dim=axis)"]
  paddle: ["x.take_along_dim(index, axis=axis, broadcast=broadcast)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  index: {int64: [[2, 0], [1, 1]]}
  axis: 1

claims:
  picks-along-the-axis:
    says: index replaces the coordinate on axis, and off the axis a length of 1 in it is broadcast.
    cite: {numpy: [summary, args.indices], torch: [summary, notes], paddle: [summary, args.indices]}
    formula: picking.gathered_broadcast
    inputs:
      x: numbers
      axis: any_axis(x)
      index: positions(x.shape[axis])[picking.resized(one_of(x.shape, (1,) * x.ndim), axis, x.shape[axis] + 1)]
    dtypes: [float32, float64, int64]
    cases:
      columns: {expect: {equals: {any: [[3, 1], [5, 5]]}}}
  flattens-without-an-axis:
    says: With None as the axis, x is read as one vector.
    cite: {numpy: args.axis, torch: [summary, args.dim]}
    cases:
      vector: {with: {index: {int64: [4, 0]}, axis: null}, expect: {equals: {any: [5, 1]}}}
  broadcast-can-be-off:
    says: With broadcast off, the result has the shape of index.
    cite: {paddle: args.broadcast}
    cases:
      one-row: {with: {index: {int64: [[2, 0]]}, broadcast: false}, expect: {equals: {any: [[3, 1]]}}}
  index-is-int64:
    says: index must be int64.
    cite: {torch: args.indices}
    cases:
      int32: {cast: {index: int32}, expect: {forbidden: true}}

probes:
  out-of-range: {with: {index: {int64: [[4], [0]]}}}

recipes:
  torch to paddle:
    needs-an-axis:
      says: The axis has no default, so x is never flattened.
      from: &both [torch.take_along_dim, torch.Tensor.take_along_dim]
      when: not passed(axis)
      write: paddle.take_along_dim(x.flatten(), index.flatten(), 0)
    out-of-range:
      says: An index past the end is refused, and does not wrap around.
      from: *both
      when: max(index) >= shape(x)[axis]
      write: paddle.take_along_dim(x, index % x.shape[axis], axis)
