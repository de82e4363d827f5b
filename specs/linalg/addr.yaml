format: 2
op: addr
summary: The outer product of two vectors plus a third tensor, each with a factor.
traits: [differentiable]

calls:
  torch: torch.addr(bias, x, y, beta=beta, alpha=alpha)
  mindspore: mindspore.ops.addr(bias, x, y, beta=beta, alpha=alpha)
also:
  torch: ["bias.addr(x, y, beta=beta, alpha=alpha)", "bias.addr_(x, y, beta=beta, alpha=alpha)"]
  mindspore: ["bias.addr(x, y, beta=beta, alpha=alpha)"]

args:
  bias: {float32: [[1, 2], [3, 4]]}
  x: {float32: [1, 2]}
  y: {float32: [5, 6]}

claims:
  adds-the-product:
    says: The result is beta times bias, which is broadcast, plus alpha times the outer product. Both factors default to 1.
    cite: {torch: [summary, signature], mindspore: [summary, notes]}
    formula: beta * bias + alpha * x[:, None] * y
    inputs:
      m: size(0, 260)
      n: size(0, 260)
      x: numbers[m]
      y: numbers[n]
      bias: one_of(numbers[m, n], numbers[n], numbers[m, 1])
      beta: &factor number(-4, 4, nonzero=True)
      alpha: *factor
    defaults: {beta: 1, alpha: 1}
    dtypes: [float32, float64, int64]
    cases:
      square: {expect: {equals: {any: [[6, 8], [13, 16]]}}}
      scaled: {with: {beta: 2.0, alpha: -0.5}, expect: {equals: {any: [[-0.5, 1], [1, 2]]}}}
  zero-beta-ignores-bias:
    says: If beta is zero, bias plays no part, even where it is NaN or infinite.
    cite: {torch: summary, mindspore: notes}
    cases:
      nan-and-infinity:
        with: {bias: {float32: [[.nan, .inf], [3, 4]]}, beta: 0.0}
        expect: {equals: {any: [[5, 6], [10, 12]]}}
  bias-fits:
    says: bias must broadcast to the shape of the product.
    cite: {torch: summary, mindspore: notes}
    cases:
      three: {with: {bias: {float32: [1, 2, 3]}}, expect: {forbidden: true}}
