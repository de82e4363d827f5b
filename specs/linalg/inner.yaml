format: 2
op: inner
summary: Sums of products over the last axis of each of two tensors.
traits: [differentiable]

calls:
  numpy: numpy.inner(x, y)
  torch: torch.inner(x, y)
  paddle: paddle.inner(x, y)
  mindspore: mindspore.ops.inner(x, y)
also:
  torch: ["x.inner(y)"]
  paddle: ["x.inner(y)"]
  mindspore: ["x.inner(y)"]

args:
  x: {float32: [[1, 2], [3, 4]]}
  y: {float32: [[5, 6], [7, 8]]}

claims:
  every-pair-of-rows:
    says: Each row of x meets each row of y, and the result has the other axes of x and then those of y.
    cite: {numpy: [summary, returns], torch: [summary, notes], paddle: [summary, returns], mindspore: summary}
    formula: contractions.inner
    inputs:
      x: numbers[..., k]
      y: one_of(numbers[n, k], numbers[k], numbers[2, n, k])
    dtypes: [floats, int64, complex64]
    cases:
      matrices: {expect: {equals: {any: [[17, 23], [39, 53]]}}}
      one-element-vector: {with: {x: {float32: [[1], [2]]}, y: {float32: [3]}}, expect: {equals: {any: [3, 6]}}}
  scalar-multiplies:
    says: If either is a scalar, the two are multiplied.
    cite: {numpy: notes, torch: notes, mindspore: notes}
    cases:
      0-d: {with: {y: {float32: 2}}, expect: {equals: {any: [[2, 4], [6, 8]]}}}
  last-axes-match:
    says: The last axes must be equally long.
    cite: {numpy: raises.ValueError, torch: notes, paddle: [args.x, args.y]}
    expect: {forbidden: true}
    cases:
      three: {with: {y: {float32: [5, 6, 7]}}}
      one: {with: {y: {float32: [[5], [6]]}}}

recipes:
  torch to paddle:
    one-element:
      says: An input with one element counts as a number, so the last axis stays.
      from: [torch.inner, torch.Tensor.inner]
      when: ndim(x) > 0 and ndim(y) > 0 and (max(shape(x)) == 1 or max(shape(y)) == 1)
      write: paddle.inner(x, y).reshape(x.shape[:-1] + y.shape[:-1])
      covers: every-pair-of-rows
