format: 2
op: argwhere
summary: One row of coordinates for each element that is not zero.
traits: []

calls:
  numpy: numpy.argwhere(x)
  torch: torch.argwhere(x)
  paddle: paddle.argwhere(x)
  mindspore: mindspore.ops.argwhere(x)
also: {torch: [x.argwhere()], paddle: [x.argwhere()], mindspore: [x.argwhere()]}

args:
  x: {float32: [[0, 3, 0], [-1, 0, 2]]}

claims:
  one-row-an-element:
    says: The rows hold the coordinates of the elements that are not zero, in row-major order.
    cite: {numpy: [summary, returns], torch: summary, paddle: [summary, examples], mindspore: [summary, examples]}
    formula: picking.coordinate_rows(picking.nonzero_positions(x), x.shape)
    inputs:
      x: where(bools(0.7)[..., n], numbers[..., n], 0)
    dtypes: [float32, int64, bool]
    cases:
      matrix: {expect: {equals: {any: [[0, 1], [1, 0], [1, 2]]}}}
      all-zero: {with: {x: {float32: {shape: [2, 3]}}}, expect: {shape: [0, 2]}}
      float64-tiny: {with: {x: {float64: [0, 1e-60, 2]}}, expect: {equals: {any: [[1], [2]]}}}
  gives-int64:
    says: The coordinates are int64.
    cite: {paddle: returns}
    cases:
      matrix: {expect: {dtype: int64}}
  0-d-has-no-coordinates:
    says: A 0-d x that is not zero gives one row with no columns.
    cite: {numpy: [returns, notes], torch: summary}
    cases:
      five: {with: {x: {float32: 5}}, expect: {shape: [1, 0]}}
