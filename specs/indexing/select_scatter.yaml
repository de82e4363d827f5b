format: 2
op: select_scatter
summary: Replace the slice of x at one position of an axis.
traits: [differentiable]

calls:
  torch: torch.select_scatter(x, src, axis, index)
  paddle: paddle.select_scatter(x, src, axis, index)
  mindspore: mindspore.ops.select_scatter(x, src, axis, index)
also:
  torch: &method ["x.select_scatter(src, axis, index)"]
  paddle: *method
  mindspore: *method

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  src: {float32: [10, 20]}
  axis: 1
  index: 1

shares: [copies]
claims:
  embeds-a-slice:
    says: The result is x with src at position index of the axis.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: subscripts.written(x, src, *subscripts.on_axis(x, axis, index))
    inputs:
      x: numbers[..., m, n]
      axis: between(0, x.ndim - 1)
      index: one_of(x.shape[axis] // 2, 0)
      src: numbers[*x.shape[:axis], *x.shape[axis + 1:]]
    dtypes: [numbers, complex, bool]
    cases:
      column: {expect: {equals: {any: [[1, 10, 3], [4, 20, 6]]}}}
  keeps-dtype:
    takes: [bfloat16, float16, float64, uint8, int8, int16, int32, int64, complex64, complex128]
    cite: {paddle: [args.x, args.values, returns]}
    expect: {like: x}
  src-must-fit:
    says: src must have the shape of the slice.
    cite: {torch: notes}
    cases:
      one-element: {with: {src: {float32: [10]}}, expect: {forbidden: true}}
  copies: {cite: {torch: summary}}

probes:
  negative-index: {with: {index: -1}}
  negative-axis: {with: {axis: -1}}
