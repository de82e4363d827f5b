format: 2
op: transpose
summary: Put the axes of x in a new order.
traits: [differentiable]

calls:
  numpy: numpy.transpose(x, axes)
  torch: torch.permute(x, axes)
  paddle: paddle.transpose(x, axes)
  mindspore: mindspore.ops.transpose(x, axes)
also:
  numpy: [x.transpose(axes)]
  torch: [x.permute(axes)]
  paddle: [x.transpose(axes), x.permute(axes)]
  mindspore: [x.permute(axes), "mindspore.ops.permute(x, axes)", "mindspore.mint.permute(x, axes)"]

args:
  x: {float32: [[[1, 2, 3], [4, 5, 6]]]}
  axes: {tuple: [2, 0, 1]}

claims:
  permutes:
    says: Axis i of the result is the axis of x that axes names at i.
    cite: {numpy: args.axes, torch: [summary, args.dims], paddle: summary, mindspore: [summary, args.dims]}
    formula: rearranging.permute(x, axes)
    inputs:
      x: numbers[one_of((..., m, n), (...,))]
      rank: x.ndim
      axes: one_of(rearranging.cycled(rank, 1), rearranging.cycled(rank, -1), shuffled(rank), rearranging.from_end(shuffled(rank), rank))
    dtypes: [numbers, complex, bool, uint16]
    cases:
      cycle: {expect: &cycled {equals: {any: [[[1, 4]], [[2, 5]], [[3, 6]]]}}}
      zero-size: {with: {x: {float32: {shape: [0, 2, 3]}}}, expect: {shape: [3, 0, 2]}}
  negative-axes:
    says: A negative axis counts from the end.
    cite: {numpy: args.axes, mindspore: notes}
    cases:
      cycle: {with: {axes: {tuple: [-1, 0, -2]}}, expect: *cycled}
  must-be-a-permutation:
    says: axes must name every axis once.
    cite: {numpy: args.axes}
    expect: {forbidden: true}
    cases:
      repeated: {with: {axes: {tuple: [0, 1, 1]}}}
      too-few: {with: {axes: {tuple: [1, 0]}}}
  reverses-by-default:
    says: With no axes, their order is reversed.
    cite: {numpy: args.axes}
    cases:
      rank-3: {without: [axes], expect: {equals: {any: [[[1], [4]], [[2], [5]], [[3], [6]]]}}}
  is-a-view:
    says: The result is a view of x.
    cite: {numpy: returns, torch: summary}
    cases:
      cycle: {expect: {view_of: x}}
  x-dtypes:
    says: x may be a half-precision float, a narrow integer or complex.
    cite: {paddle: args.x}
    expect: *cycled
    cases:
      listed: {cast: {x: [float16, bfloat16, int8, uint8, complex64]}}
  mint-raises-value-error:
    says: In the mint function, None or too few axes raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.mint.permute(x, axes)"}
    expect: {raises: ValueError}
    cases:
      none: {with: {axes: null}}
      too-few: {with: {axes: {tuple: [1, 0]}}}
