format: 2
op: addmv
summary: The product of a matrix and a vector plus a third tensor, each with a factor.
traits: [differentiable]

calls:
  torch: torch.addmv(bias, x, y, beta=beta, alpha=alpha)
  mindspore: mindspore.ops.addmv(bias, x, y, beta=beta, alpha=alpha)
also:
  torch: ["bias.addmv(x, y, beta=beta, alpha=alpha)", "bias.addmv_(x, y, beta=beta, alpha=alpha)"]

args:
  bias: {float32: [1, 2]}
  x: {float32: [[1, 2], [3, 4]]}
  y: {float32: [5, 6]}

shares: [whole-factors]
claims:
  adds-the-product:
    says: The result is beta times bias, which is broadcast, plus alpha times the product. Both factors default to 1.
    cite: {torch: [summary, signature], mindspore: [summary, notes]}
    formula: beta * bias + alpha * sum(x * y, 1)
    inputs:
      x: numbers[m, k]
      y: numbers[k]
      bias: one_of(numbers[m], numbers[1], numbers[()])
      beta: &factor number(-4, 4, nonzero=True)
      alpha: *factor
    defaults: {beta: 1, alpha: 1}
    dtypes: [float32, float64, int64]
    cases:
      square: {expect: {equals: {any: [18, 41]}}}
      scaled: {with: {beta: 2.0, alpha: -0.5}, expect: {equals: {any: [-6.5, -15.5]}}}
  zero-beta-ignores-bias:
    says: If beta is zero, bias plays no part, even where it is NaN or infinite.
    cite: {torch: summary, mindspore: notes}
    cases:
      nan-and-infinity: {with: {bias: {float32: [.nan, .inf]}, beta: 0.0}, expect: {equals: {any: [17, 39]}}}
  bias-fits:
    says: bias must broadcast to the length of the product.
    cite: {torch: summary, mindspore: notes}
    cases:
      three: {with: {bias: {float32: [1, 2, 3]}}, expect: {forbidden: true}}
