format: 2
op: unflatten
summary: Spread one axis over several.
traits: [differentiable]

calls:
  torch: torch.unflatten(x, axis, sizes)
  paddle: paddle.unflatten(x, axis, sizes)
  mindspore: mindspore.nn.Unflatten(axis, sizes)(x)
also:
  torch: ["x.unflatten(axis, sizes)", "torch.nn.Unflatten(axis, sizes)(x)"]
  paddle: ["x.unflatten(axis, sizes)", "paddle.nn.Unflatten(axis, sizes)(x)"]

args:
  x: {float32: [[1, 2, 3, 4, 5, 6]]}
  axis: 1
  sizes: {tuple: [2, 3]}

shares: [is-a-view]
claims:
  spreads-an-axis:
    says: Axes of the given sizes take the place of one, and the elements keep their row-major order.
    cite: {torch: [summary, args.sizes], paddle: summary, mindspore: [summary, args.unflattened_size]}
    formula: rearranging.unflatten
    inputs:
      axis: any_axis(len(any_shape))
      x: numbers[rearranging.scaled(any_shape, axis, 2)]
      sizes: one_of((2, x.shape[axis] // 2), (x.shape[axis] // 2, 1, 2))
    dtypes: [float32, float64, int64, bool]
    cases:
      rows: {expect: &rows {equals: {any: [[[1, 2, 3], [4, 5, 6]]]}}}
  infers-one-length:
    says: One size may be -1, and is then worked out.
    cite: {torch: args.sizes, paddle: args.shape}
    cases:
      first: {with: {sizes: {tuple: [-1, 3]}}, expect: *rows}
      both: {with: {sizes: {tuple: [-1, -1]}}, expect: {forbidden: true}}
  sizes-must-fit:
    says: The product of the sizes must be the length of the axis.
    cite: {torch: args.sizes, paddle: args.shape}
    cases:
      too-few: {with: &too-few {sizes: {tuple: [2, 2]}}, expect: {forbidden: true}}
  raises-type-error:
    says: An axis that is no int, or sizes that are no ints or do not make up the axis, raise TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      float-axis: {with: {axis: 1.0}}
      float-sizes: {with: {sizes: {tuple: [2.0, 3.0]}}}
      too-few: {with: *too-few}
  x-dtypes: {takes: [float16, float64, int16, int32, int64], cite: {paddle: args.x}}
  is-a-view: {cite: {torch: returns}}

recipes:
  torch to mindspore:
    no-method:
      says: There is only a layer for this, and no function or method.
      from: [torch.unflatten, torch.Tensor.unflatten]
      plain: x.unflatten(axis, sizes)
      write: x.reshape(*x.shape[:axis], *sizes, *x.shape[axis:][1:])
