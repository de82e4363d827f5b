format: 2
op: unsqueeze
summary: Insert an axis of length 1.
traits: [differentiable]

calls:
  numpy: numpy.expand_dims(x, axis)
  torch: torch.unsqueeze(x, axis)
  paddle: paddle.unsqueeze(x, axis)
  mindspore: mindspore.ops.unsqueeze(x, axis)
also:
  torch: [x.unsqueeze(axis)]
  paddle: [x.unsqueeze(axis)]
  mindspore: [x.unsqueeze(axis), "mindspore.ops.expand_dims(x, axis)", "mindspore.mint.unsqueeze(x, axis)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  axis: 1

claims:
  inserts-an-axis:
    says: The result has a new axis of length 1 at position axis.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: rearranging.unsqueeze(x, axis)
    inputs: {x: numbers, axis: any_axis(x.ndim + 1)}
    dtypes: [numbers, complex, bool]
    cases:
      middle: {expect: &middle {equals: {any: [[[1, 2, 3]], [[4, 5, 6]]]}}}
      0-d: {with: {x: {float32: 7}, axis: 0}, expect: {equals: {any: [7]}}}
  negative-axis:
    says: A negative axis counts from the end of the result.
    cite: {torch: summary, paddle: args.axis}
    cases:
      last: {with: {axis: -1}, expect: {shape: [2, 3, 1]}}
      first: {with: {axis: -3}, expect: {shape: [1, 2, 3]}}
  several-axes:
    says: Several axes may be given, each a position in the result.
    cite: {numpy: args.axis, paddle: [summary, args.axis]}
    formula: rearranging.unsqueeze(x, axis)
    inputs:
      x: numbers
      axis: one_of((0, x.ndim + 1), (x.ndim, 0), shuffled(x.ndim + 3)[:3])
    dtypes: [float32]
    cases:
      ascending: {with: {axis: {tuple: [0, 2]}}, expect: {shape: [1, 2, 1, 3]}}
      descending: {with: {axis: {tuple: [2, 0]}}, expect: {shape: [1, 2, 1, 3]}}
      neighbours: {with: {axis: {tuple: [1, 2]}}, expect: {equals: {any: [[[[1, 2, 3]]], [[[4, 5, 6]]]]}}}
  axis-in-range:
    says: axis must be a position that the result has.
    cite: {torch: summary}
    cases:
      past-the-last: {with: {axis: 3}, expect: {forbidden: true}}
  large-axis-means-last:
    says: An axis above the rank of x is deprecated, and means the last position.
    cite: {numpy: args.axis}
    cases:
      past-the-last: {with: {axis: 3}, expect: {shape: [2, 3, 1]}}
  is-a-view:
    says: The result shares its data with x.
    cite: {numpy: returns, torch: summary, paddle: summary}
    cases:
      middle: {expect: {view_of: x}}
  aliases:
    says: x and axis may be passed as input and dim.
    cite: {paddle: notes}
    calls:
      paddle: paddle.unsqueeze(input=x, dim=axis)
    cases:
      keywords: {expect: *middle}
