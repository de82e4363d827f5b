format: 2
op: baddbmm
summary: A batch of matrix products plus a third tensor, each with a factor.
traits: [differentiable]

calls:
  torch: torch.baddbmm(bias, x, y, beta=beta, alpha=alpha)
  paddle: paddle.baddbmm(bias, x, y, beta=beta, alpha=alpha)
  mindspore: mindspore.ops.baddbmm(bias, x, y, beta=beta, alpha=alpha)
also:
  torch: ["bias.baddbmm(x, y, beta=beta, alpha=alpha)", "bias.baddbmm_(x, y, beta=beta, alpha=alpha)"]
  paddle: ["bias.baddbmm(x, y, beta=beta, alpha=alpha)"]
  mindspore: ["bias.baddbmm(x, y, beta=beta, alpha=alpha)"]

args:
  bias: {float32: [[[1]], [[2]]]}
  x: {float32: [[[1, 2]], [[3, 4]]]}
  y: {float32: [[[5], [6]], [[7], [8]]]}

shares: [whole-factors, same-batch]
claims:
  adds-the-products:
    says: The result is beta times bias plus alpha times each product of x and y. Both factors default to 1.
    cite: {torch: [summary, signature], paddle: summary, mindspore: [summary, notes]}
    formula: beta * bias + alpha * sum(x[..., None] * y[:, None], 2)
    inputs:
      x: numbers[b, m, k]
      y: numbers[b, k, n]
      bias: numbers[b, m, n]
      beta: &factor one_of(number(-4, 4, nonzero=True), number(-4, 4, nonzero=True))
      alpha: *factor
    defaults: {beta: 1, alpha: 1}
    dtypes: [floats, int64]
    cases:
      two: {expect: {equals: {any: [[[18]], [[55]]]}}}
      scaled: {with: {beta: 2.0, alpha: -0.5}, expect: {equals: {any: [[[-6.5]], [[-22.5]]]}}}
  bias-broadcasts:
    says: bias is broadcast to the shape of the products.
    cite: {torch: summary, mindspore: notes}
    formula: bias + sum(x[..., None] * y[:, None], 2)
    inputs:
      x: floats[b, m, k]
      y: floats[b, k, n]
      bias: one_of(floats[m, n], floats[b, 1, n], floats[n], floats[()])
    dtypes: [float32]
    cases:
      one-matrix: {with: {bias: {float32: [[1]]}}, expect: {equals: {any: [[[18]], [[54]]]}}}
  zero-beta-ignores-bias:
    says: If beta is zero, bias plays no part, even where it is NaN or infinite.
    cite: {torch: summary, mindspore: notes}
    cases:
      nan-and-infinity:
        with: {bias: {float32: [[[.nan]], [[.inf]]]}, beta: 0.0}
        expect: {equals: {any: [[[17]], [[53]]]}}

recipes:
  torch to paddle:
    bias-of-lower-rank:
      says: A bias with fewer than three axes does not broadcast, and raises.
      from: &calls [torch.baddbmm, torch.Tensor.baddbmm]
      when: ndim(bias) < 3
      defaults: &ones {alpha: 1, beta: 1}
      write: beta * bias + alpha * (x @ y)
    integers:
      says: Integer matrices raise.
      from: *calls
      when: has_integers(x)
      defaults: *ones
      write: beta * bias + alpha * (x @ y)
