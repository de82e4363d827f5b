format: 2
op: scatter_nd_add
summary: Add elements or slices to x at the coordinates that the rows of index give.
traits: [differentiable]

calls:
  paddle: paddle.scatter_nd_add(x, index, src)
  mindspore: mindspore.ops.tensor_scatter_add(x, index, src)
also:
  paddle: ["x.scatter_nd_add(index, src)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  index: {int64: [[1, 2], [0, 1], [1, 2]]}
  src: {float32: [10, 20, 5]}

claims:
  adds-at-the-coordinates:
    says: Each update is added to the element or slice at its coordinates, however often they repeat.
    cite: {paddle: summary, mindspore: [summary, examples]}
    formula: picking.added(x, tuple(index.swapaxes(0, -1)), src)
    inputs:
      x: numbers[..., n]
      leading: x.shape[:one_of(x.ndim, 1)]
      flat: positions(prod(leading))[prod(leading) + 1]
      index: picking.coordinate_rows(flat, leading)
      src: numbers[len(flat), *x.shape[len(leading):]]
    cases:
      repeated: {expect: {equals: {any: [[1, 22, 3], [4, 5, 21]]}}}
  keeps-dtype: {takes: [int32, int64, float32, float64], cite: {paddle: [args.x, returns]}, expect: {like: x}}
  index-dtypes: {takes: {index: [int32, int64]}, cite: {paddle: args.index, mindspore: args.indices}}
  src-must-fit:
    says: src must have the dtype of x, and one entry for each row of index.
    cite: {paddle: args.updates, mindspore: args.updates}
    expect: {forbidden: true}
    cases:
      float64: {cast: {src: float64}}
      too-few: {with: {src: {float32: [10, 20]}}}
  index-in-range:
    says: On the CPU, coordinates outside x are an error.
    cite: {mindspore: notes}
    cases:
      one-past: {with: {index: {int64: [[2, 0], [0, 1], [1, 2]]}}, expect: {forbidden: true}}
