format: 2
op: sum
calls:
  numpy: numpy.sum(x, axis=axis)
  torch: torch.sum(x, dim=axis)
  paddle: paddle.sum(x, axis=axis)
  mindspore: mindspore.ops.sum(x, dim=axis)
args: {x: {float32: [[1, 2], [3, 4]]}, axis: 0}
claims:
  long:
    says: The sum of 4,096 terms or more, of one sign or both, along rows or columns.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: sum(x, axis)
    inputs:
      n: size(4096, 10000)
      low: [0, -1]
      axis: [0, 1]
      x: floats(low, 1, finite=True)[(2, n) if axis else (n, 2)]
    dtypes: [float16, float32, float64]
    cases:
      columns: {expect: {equals: {any: [4, 6]}}}
