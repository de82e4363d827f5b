format: 2
op: index_copy
summary: Replace the slices of x that index names along one axis with those of src.
traits: [differentiable]

calls:
  torch: {call: "torch.index_copy(x, axis, index, src)", docs: torch.Tensor.index_copy_}
  mindspore: x.copy().index_copy_(axis, index, src)  # its docs list only Ascend
also:
  torch: ["x.index_copy(axis, index, src)", "x.index_copy_(axis, index, src)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  index: {int64: [2, 0]}
  src: {float32: [[10, 20], [30, 40]]}
  axis: 1

claims:
  copies-the-slices:
    says: Slice i of src replaces the slice of x that index names at i.
    cite: {torch: summary, mindspore: summary}
    formula: subscripts.written(x, src, *subscripts.on_axis(x, axis, index))
    inputs:
      x: numbers
      axis: any_axis(x)
      index: positions(x.shape[axis], distinct=True)[(x.shape[axis] + 1) // 2]
      src: numbers[picking.resized(x.shape, axis, len(index))]
    dtypes: [numbers, complex, bool]
    cases:
      columns: {expect: {equals: {any: [[20, 2, 10], [40, 5, 30]]}}}
  shapes-must-fit:
    says: index must be a vector as long as src is on the axis, and off the axis src must match x.
    cite: {torch: summary}
    expect: {forbidden: true}
    cases:
      short-index: {with: {index: {int64: [2]}}}
      matrix-index: {with: {index: {int64: [[2, 0]]}}}
      one-row: {with: {src: {float32: [[10, 20]]}}}

recipes:
  torch to mindspore:
    no-kernel:
      says: There is only an in-place method, which has no CPU kernel.
      from: [torch.index_copy, torch.Tensor.index_copy_]
      plain: x.index_copy_(axis, index, src)
      write:
        - y = x.swapaxes(0, axis).copy(); y[index] = src.swapaxes(0, axis); y.swapaxes(0, axis)
        - y = x.swapaxes(0, axis).copy(); y[index] = src.swapaxes(0, axis); x[:] = y.swapaxes(0, axis)
