format: 2
op: reshape_as
summary: Give the elements of x the shape of another tensor.
traits: [differentiable]

calls:
  torch: x.reshape_as(other)
  mindspore: x.reshape_as(other)

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  other: {int64: {shape: [3, 2]}}

shares: [is-a-view]
claims:
  takes-the-shape:
    says: The result has the shape of other, and the elements of x in row-major order.
    cite: {torch: summary, mindspore: summary}
    formula: rearranging.reshape(x, other.shape)
    inputs: {x: numbers, other: "numbers[one_of(x.shape[::-1], (x.size,), (1, x.size))]"}
    dtypes: [float32, float64, int64, bool]
    gradient: [x]
    cases:
      matrix: {expect: {equals: {float32: [[1, 2], [3, 4], [5, 6]]}}}
  is-a-view: {cite: {torch: summary}}
