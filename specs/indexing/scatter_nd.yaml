format: 2
op: scatter_nd
summary: Add elements or slices into zeros at the coordinates that the rows of index give.
traits: [differentiable]

calls:
  paddle: paddle.scatter_nd(index, src, shape)
  mindspore: mindspore.ops.scatter_nd(index, src, shape)

args:
  src: {float32: [10, 20, 5]}
  index: {int64: [[1, 2], [0, 1], [1, 2]]}
  shape: {tuple: [2, 3]}

claims:
  adds-into-zeros:
    says: Each update lands at its coordinates, those that meet are summed, and the rest is zero.
    cite: {paddle: summary, mindspore: summary}
    formula: picking.added(placing.zeros(shape, src), tuple(index.swapaxes(0, -1)), src)
    inputs:
      shape: one_of((3, 4), (5,), (2, 3, 2))
      leading: shape[:one_of(len(shape), 1)]
      flat: positions(prod(leading))[n]
      index: picking.coordinate_rows(flat, leading)
      src: numbers[n, *shape[len(leading):]]
    cases:
      repeated: {expect: {equals: {any: [[0, 20, 0], [0, 0, 15]]}}}
  keeps-dtype: {takes: [float32, float64], cite: {paddle: [args.updates, returns]}, expect: {dtype: src}}
  index-dtypes: {takes: {index: [int32, int64]}, cite: {paddle: args.index}}
  shapes-must-fit:
    says: index must not have more coordinates than shape has axes, and src needs one entry a row.
    cite: {paddle: [args.index, args.updates], mindspore: [args.indices, args.updates]}
    expect: {forbidden: true}
    cases:
      too-few-axes: {with: {shape: {tuple: [6]}}}
      too-few-updates: {with: {src: {float32: [10, 20]}}}
