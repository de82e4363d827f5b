format: 2
op: addbmm
summary: The sum of a batch of matrix products plus a third tensor, each with a factor.
traits: [differentiable]

calls:
  torch: torch.addbmm(bias, x, y, beta=beta, alpha=alpha)
  mindspore: mindspore.ops.addbmm(bias, x, y, beta=beta, alpha=alpha)
also:
  torch: ["bias.addbmm(x, y, beta=beta, alpha=alpha)", "bias.addbmm_(x, y, beta=beta, alpha=alpha)"]
  mindspore: ["bias.addbmm(x, y, beta=beta, alpha=alpha)"]

args:
  bias: {float32: [[1]]}
  x: {float32: [[[1, 2]], [[3, 4]]]}
  y: {float32: [[[5], [6]], [[7], [8]]]}

shares: [whole-factors, same-batch]
claims:
  adds-all-products:
    says: The result is beta times bias, which is broadcast, plus alpha times the sum of the products. Both factors default to 1.
    cite: {torch: [summary, signature], mindspore: [summary, notes]}
    formula: beta * bias + alpha * sum(x[..., None] * y[:, None], (0, 2))
    inputs:
      b: size(0, 70)
      x: numbers[b, m, k]
      y: numbers[b, k, n]
      bias: one_of(numbers[m, n], numbers[n], numbers[m, 1])
      beta: &factor number(-4, 4, nonzero=True)
      alpha: *factor
    defaults: {beta: 1, alpha: 1}
    dtypes: [float32, float64, int64]
    cases:
      two: {expect: {equals: {any: [[71]]}}}
      scaled: {with: {beta: 2.0, alpha: -0.5}, expect: {equals: {any: [[-33]]}}}
  zero-beta-ignores-bias:
    says: If beta is zero, bias plays no part, even where it is NaN.
    cite: {torch: summary, mindspore: notes}
    cases:
      nan: {with: {bias: {float32: [[.nan]]}, beta: 0.0}, expect: {equals: {any: [[70]]}}}
