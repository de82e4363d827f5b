format: 2
op: kl_divergence
summary: The Kullback-Leibler divergence of one distribution object from another.
traits: []

calls:
  torch: torch.distributions.kl_divergence(torch.distributions.Normal(a, b), torch.distributions.Normal(c, d))
  paddle: paddle.distribution.kl_divergence(paddle.distribution.Normal(a, b), paddle.distribution.Normal(c, d))

args:
  a: {float32: [1]}
  b: {float32: [2]}
  c: {float32: [3]}
  d: {float32: [4]}

claims:
  of-two-normals:
    says: It is the mean, under the first distribution, of the log of its density over the second's.
    cite: &defined {torch: [summary, args.p, args.q], paddle: [summary, args.p, args.q]}
    formula: log(d / b) + (b ** 2 + (a - c) ** 2) / (2 * d ** 2) - 0.5
    inputs: {n: "size(1, 9)", a: "floats(-9, 9, finite=True)[n]", b: "floats(0.1, 9, finite=True)[n]", c: "floats(-9, 9, finite=True)[n]", d: "floats(0.1, 9, finite=True)[n]"}
    dtypes: [float32, float64]
    cases:
      wider: {expect: {close: {float32: [0.443147181]}}}
  of-two-laplaces:
    says: The same holds for Laplace distributions.
    cite: *defined
    calls:
      torch: torch.distributions.kl_divergence(torch.distributions.Laplace(a, b), torch.distributions.Laplace(c, d))
      paddle: paddle.distribution.kl_divergence(paddle.distribution.Laplace(a, b), paddle.distribution.Laplace(c, d))
    cases:
      # log(d / b) + (b exp(-|a - c| / b) + |a - c|) / d - 1
      wider: {expect: {close: {float32: [0.377086901]}}}
  of-two-uniforms:
    says: Between uniform distributions it is the log of the ratio of their widths, or infinite if the second lacks a part of the first.
    cite: {torch: [summary, args.p, args.q]}
    calls:
      torch: torch.distributions.kl_divergence(torch.distributions.Uniform(a, b), torch.distributions.Uniform(c, d))
      paddle: paddle.distribution.kl_divergence(paddle.distribution.Uniform(a, b), paddle.distribution.Uniform(c, d))
    cases:
      inside: {with: {c: {float32: [0]}}, expect: {close: {float32: [1.38629436]}}}
      apart: {expect: {equals: {float32: [inf]}}}
  needs-a-known-pair:
    says: A pair of distributions for which no rule is registered raises NotImplementedError.
    cite: {torch: raises.NotImplementedError}
    calls:
      torch: torch.distributions.kl_divergence(torch.distributions.Cauchy(a, b), torch.distributions.Normal(c, d))
      paddle: paddle.distribution.kl_divergence(paddle.distribution.Cauchy(a, b), paddle.distribution.Normal(c, d))
    cases:
      cauchy-and-normal: {expect: {raises: NotImplementedError}}
