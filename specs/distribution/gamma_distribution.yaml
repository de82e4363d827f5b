format: 2
op: gamma_distribution
summary: The gamma distribution as an object, with its log density, moments and draws.
traits: []

calls:
  torch: torch.distributions.Gamma(alpha, rate).log_prob(x)
  paddle: paddle.distribution.Gamma(alpha, rate).log_prob(x)
  mindspore: mindspore.nn.probability.distribution.Gamma(alpha, rate, dtype=dtype, name=name).log_prob(x)

args:
  x: {float32: [1, 0.5]}
  alpha: {float32: [3]}
  rate: {float32: [2]}

shares: [dtype-is-a-float, takes-a-name]

claims:
  log-density:
    says: log_prob is the log of the gamma density with the shape alpha and that rate, the inverse of a scale.
    cite:
      torch: [summary, args.concentration, args.rate]
      paddle: [summary, args.concentration, args.rate]
      mindspore: [summary, args.concentration, args.rate]
    formula: alpha * log(rate) - lgamma(alpha) + (alpha - 1) * log(x) - rate * x
    inputs:
      n: size(1, 9)
      x: floats(0.1, 9, finite=True)[2, n]
      alpha: floats(0.1, 9, finite=True)[n]
      rate: floats(0.1, 9, finite=True)[n]
    dtypes: [float32]
    cases:
      two-points: {expect: {close: {float32: [-0.613705639, -1]}}}
  draws:
    says: sample draws from that distribution.
    cite:
      torch: [summary, args.concentration, args.rate]
      paddle: [summary, args.concentration, args.rate]
      mindspore: [summary, args.concentration, args.rate, args.seed]
    calls:
      torch: torch.distributions.Gamma(alpha, rate).sample(shape)
      paddle: paddle.distribution.Gamma(alpha, rate).sample(shape)
      mindspore: mindspore.nn.probability.distribution.Gamma(alpha, rate, seed=7).sample(shape)
    cases:
      many: {with: {shape: {tuple: [70000]}}, expect: {distribution: "gamma(alpha, rate)"}}
  moments:
    says: The mean, the variance and the entropy are those of that distribution.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      torch: d = torch.distributions.Gamma(alpha, rate); d.mean, d.variance, d.entropy()
      paddle: d = paddle.distribution.Gamma(alpha, rate); d.mean, d.variance, d.entropy()
      mindspore: d = mindspore.nn.probability.distribution.Gamma(alpha, rate); d.mean(), d.var(), d.entropy()
    cases:
      one: {expect: {close: [{float32: [1.5]}, {float32: [0.75]}, {float32: [1.15443133]}]}}
  parameters-are-checked:
    says: A parameter that is not positive raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases: &invalid
      negative: {with: {alpha: {float32: [-1]}}}
  parameters-are-in-range:
    says: alpha must be positive.
    cite: {paddle: args.concentration}
    expect: {forbidden: true}
    cases: *invalid
  takes-a-name:
    cite: {mindspore: args.name}
