format: 2
op: bmm
summary: The products of two batches of matrices.
traits: [differentiable]

calls:
  torch: torch.bmm(x, y)
  paddle: paddle.bmm(x, y)
  mindspore: mindspore.ops.bmm(x, y)
also:
  torch: ["x.bmm(y)"]
  paddle: ["x.bmm(y)"]
  mindspore: ["x.bmm(y)", "mindspore.mint.bmm(x, y)"]

args:
  x: {float32: [[[1, 2]], [[3, 4]]]}
  y: {float32: [[[5], [6]], [[7], [8]]]}

shares: [same-batch]
claims:
  one-product-each:
    says: Each matrix of x is multiplied by the one at the same place in y.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: sum(x[..., None] * y[:, None], 2)
    inputs:
      x: numbers[b, m, k]
      y: numbers[b, k, n]
    dtypes: [floats, int64, complex64]
    cases:
      two: {expect: {equals: {any: [[[17]], [[53]]]}}}
  same-batch:
    cite: {torch: [summary, notes], paddle: summary}
  further-batch-axes:
    says: x may have more than one batch axis, and y with it.
    cite: {mindspore: summary}
    cases:
      4-d:
        with: {x: {float32: [[[[1, 2]], [[3, 4]]]]}, y: {float32: [[[[5], [6]], [[7], [8]]]]}}
        expect: {equals: {any: [[[[17]], [[53]]]]}}
  x-is-a-batch:
    says: x must not be a single matrix.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      2-d: {with: {x: {float32: [[1, 2]]}}, expect: {forbidden: true}}

probes:
  zero-inner-length: {with: {x: {float32: {shape: [2, 1, 0]}}, y: {float32: {shape: [2, 0, 1]}}}}
