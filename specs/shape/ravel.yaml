format: 2
op: ravel
summary: All the elements of x as one vector.
traits: [differentiable]

calls:
  numpy: numpy.ravel(x, order=order)
  torch: torch.ravel(x)
  paddle: paddle.ravel(x)
  mindspore: mindspore.ops.ravel(x)
also: {numpy: [x.ravel(order=order)], torch: [x.ravel()], paddle: [x.ravel()], mindspore: [x.ravel(), mindspore.mint.ravel(x)]}

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}

shares: [is-a-view, list-raises-type-error]
claims:
  flattens:
    says: The result holds the elements of x, by default in row-major order however they lie in memory.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: [summary, returns]}
    formula: rearranging.reshape(x, [x.size], order)
    inputs: {x: numbers, order: [F, C]}
    defaults: {order: C}
    dtypes: [float32, float64, int64, bool]
    cases:
      matrix: {expect: &counted {equals: {any: [1, 2, 3, 4, 5, 6]}}}
  memory-order:
    says: With order K, the elements are read as they lie in memory.
    cite: {numpy: args.order}
    cases:
      transposed: {with: {x: {view: {float32: [[1, 2, 3], [4, 5, 6]]}, axes: [1, 0]}, order: K}, expect: *counted}
  keeps-dtype: {takes: [float16, float64, int8, uint8, int32, int64], cite: {paddle: [args.x, returns]}, expect: {dtype: x}}
  is-a-view: {cite: {numpy: summary, torch: summary, paddle: notes}}
