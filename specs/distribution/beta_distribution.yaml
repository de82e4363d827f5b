format: 2
op: beta_distribution
summary: The beta distribution as an object, with its log density, moments and draws.
traits: []

calls:
  torch: torch.distributions.Beta(alpha, beta).log_prob(x)
  paddle: paddle.distribution.Beta(alpha, beta).log_prob(x)
  mindspore: mindspore.nn.probability.distribution.Beta(alpha, beta, dtype=dtype, name=name).log_prob(x)

args:
  x: {float32: [0.5, 0.25]}
  alpha: {float32: [2]}
  beta: {float32: [3]}

shares: [dtype-is-a-float, takes-a-name]

claims:
  log-density:
    says: log_prob is the log of the beta density, which is in proportion to x^(alpha - 1) (1 - x)^(beta - 1).
    cite:
      torch: [summary, args.concentration1, args.concentration0]
      paddle: [summary, args.alpha, args.beta]
    formula: (alpha - 1) * log(x) + (beta - 1) * log1p(-x) + lgamma(alpha + beta) - lgamma(alpha) - lgamma(beta)
    inputs:
      n: size(1, 9)
      x: floats(0.01, 0.99, finite=True)[2, n]
      alpha: floats(0.1, 9, finite=True)[n]
      beta: floats(0.1, 9, finite=True)[n]
    dtypes: [float32]
    cases:
      two-points: {expect: {close: {float32: [0.405465108, 0.523248144]}}}
  draws:
    says: sample draws from that distribution.
    cite:
      torch: [summary, args.concentration1, args.concentration0]
      paddle: [summary, args.alpha, args.beta]
      mindspore: [summary, args.concentration1, args.concentration0, args.seed]
    calls:
      torch: torch.distributions.Beta(alpha, beta).sample(shape)
      paddle: paddle.distribution.Beta(alpha, beta).sample(shape)
      mindspore: mindspore.nn.probability.distribution.Beta(alpha, beta, seed=7).sample(shape)
    cases:
      many: {with: {shape: {tuple: [70000]}}, expect: {distribution: "beta(alpha, beta)"}}
  moments:
    says: The mean, the variance and the entropy are those of that distribution.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      torch: d = torch.distributions.Beta(alpha, beta); d.mean, d.variance, d.entropy()
      paddle: d = paddle.distribution.Beta(alpha, beta); d.mean, d.variance, d.entropy()
      mindspore: d = mindspore.nn.probability.distribution.Beta(alpha, beta); d.mean(), d.var(), d.entropy()
    cases:
      one: {expect: {close: [{float32: [0.4]}, {float32: [0.04]}, {float32: [-0.23490665]}]}}
  parameters-are-checked:
    says: An alpha that is not positive raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases: &invalid
      negative: {with: {alpha: {float32: [-1]}}}
  parameters-are-in-range:
    says: alpha must be positive.
    cite: {paddle: args.alpha}
    expect: {forbidden: true}
    cases: *invalid
  takes-a-name:
    cite: {mindspore: args.name}

recipes:
  torch to paddle:
    lost-axis:
      says: Parameters of shape [1] give draws without that axis.
      from: torch.distributions.Beta(alpha, beta).sample(shape)
      plain: paddle.distribution.Beta(alpha, beta).sample(shape)
      when: uses('sample') and shape(alpha) == (1,)
      write: paddle.distribution.Beta(alpha, beta).sample(shape).unsqueeze(-1)
      random: true
      cases:
        many: {with: {shape: {tuple: [70000]}}}
      covers: draws
