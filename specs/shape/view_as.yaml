format: 2
op: view_as
summary: Give the elements of x the shape of another tensor, without copying them.
traits: [differentiable, layout-dependent]

calls:
  torch: x.view_as(other)
  paddle: paddle.view_as(x, other)
  mindspore: x.view_as(other)
also: {paddle: [x.view_as(other)]}

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  other: {float32: {shape: [3, 2]}}

shares: [is-a-view, other-is-a-tensor]
claims:
  takes-the-shape:
    says: The result has the shape of other, and the elements of x in row-major order.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:  # only a contiguous tensor has a view of every shape
      torch: x.contiguous().view_as(other)
      paddle: paddle.view_as(x.contiguous(), other)
      mindspore: x.contiguous().view_as(other)
    formula: rearranging.reshape(x, other.shape)
    inputs: {x: numbers, other: "numbers[one_of(x.shape[::-1], (x.size,), (1, x.size))]"}
    dtypes: [float32, float64, int64, bool]
    gradient: [x]
    cases:
      matrix: {expect: {equals: {any: [[1, 2], [3, 4], [5, 6]]}}}
  x-dtypes: {takes: [float32, float64, int32, int64], cite: {paddle: args.x}}
  is-a-view: {cite: {torch: summary, paddle: summary}}
  view-with-gaps:
    says: A tensor with even gaps can be viewed too.
    cite: {torch: summary}
    cases:
      stepped-slice: {with: {x: {view: {float32: [1, 2, 3, 4, 5, 6, 7, 8]}, index: ["::2"]}, other: {float32: {shape: [2, 2]}}}, expect: {equals: {any: [[1, 3], [5, 7]]}}}

probes:
  too-few-elements: {with: {other: {float32: {shape: [2, 2]}}}}
