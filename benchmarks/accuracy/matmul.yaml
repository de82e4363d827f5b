format: 2
op: matmul
calls:
  numpy: numpy.matmul(x, y)
  torch: torch.matmul(x, y)
  paddle: paddle.matmul(x, y)
  mindspore: mindspore.ops.matmul(x, y)
args: {x: {float32: [[1, 2]]}, y: {float32: [[3], [4]]}}
claims:
  product:
    says: The matrix product, over 256 terms or more.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x @ y
    inputs:
      m: size(1, 12)
      n: size(1, 12)
      k: size(256, 4099)
      x: floats(finite=True)[m, k]
      y: floats(finite=True)[k, n]
    dtypes: [float16, float32, float64]
    cases:
      one: {expect: {equals: {any: [[11]]}}}
