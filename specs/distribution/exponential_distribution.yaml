format: 2
op: exponential_distribution
summary: The exponential distribution as an object, with its log density, moments and draws.
traits: []

calls:
  torch: torch.distributions.Exponential(rate).log_prob(x)
  paddle: paddle.distribution.Exponential(rate).log_prob(x)
  mindspore: mindspore.nn.probability.distribution.Exponential(rate, dtype=dtype, name=name).log_prob(x)

args:
  x: {float32: [0, 0.5]}
  rate: {float32: [4]}

shares: [dtype-is-a-float, takes-a-name]

claims:
  log-density:
    says: log_prob is the log of the exponential density with that rate, the inverse of the mean.
    cite:
      torch: [summary, args.rate]
      paddle: [summary, args.rate]
      mindspore: [summary, args.rate]
    formula: log(rate) - rate * x
    inputs:
      n: size(1, 9)
      x: floats(0, 9, finite=True)[2, n]
      rate: floats(0.1, 9, finite=True)[n]
    dtypes: [float32]
    cases:
      two-points: {expect: {close: {float32: [1.38629436, -0.613705639]}}}
  draws:
    says: sample draws from that distribution.
    cite:
      torch: [summary, args.rate]
      paddle: [summary, args.rate]
      mindspore: [summary, args.rate, args.seed]
    calls:
      torch: torch.distributions.Exponential(rate).sample(shape)
      paddle: paddle.distribution.Exponential(rate).sample(shape)
      mindspore: mindspore.nn.probability.distribution.Exponential(rate, seed=7).sample(shape)
    cases:
      many: {with: {shape: {tuple: [70000]}}, expect: {distribution: "exponential(rate)"}}
  moments:
    says: The mean, the variance and the entropy are those of that distribution.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      torch: d = torch.distributions.Exponential(rate); d.mean, d.variance, d.entropy()
      paddle: d = paddle.distribution.Exponential(rate); d.mean, d.variance, d.entropy()
      mindspore: d = mindspore.nn.probability.distribution.Exponential(rate); d.mean(), d.var(), d.entropy()
    cases:
      one: {expect: {close: [{float32: [0.25]}, {float32: [0.0625]}, {float32: [-0.386294361]}]}}
  parameters-are-checked:
    says: A rate that is not positive raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases: &invalid
      negative: {with: {rate: {float32: [-1]}}}
  parameters-are-in-range:
    says: rate must be positive.
    cite: {paddle: args.rate}
    expect: {forbidden: true}
    cases: *invalid
  takes-a-name:
    cite: {mindspore: args.name}
