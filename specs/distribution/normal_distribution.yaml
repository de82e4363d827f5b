format: 2
op: normal_distribution
summary: The normal distribution as an object, with its log density, moments and draws.
traits: []

calls:
  torch: torch.distributions.Normal(loc, scale).log_prob(x)
  paddle: paddle.distribution.Normal(loc, scale, name=name).log_prob(x)
  mindspore: mindspore.nn.probability.distribution.Normal(loc, scale, dtype=dtype, name=name).log_prob(x)

args:
  x: {float32: [1, 5]}
  loc: {float32: [1]}
  scale: {float32: [2]}

shares: [dtype-is-a-float, takes-a-name]

claims:
  log-density:
    says: log_prob is the log of the normal density with the mean loc and the standard deviation scale.
    cite:
      torch: [summary, args.loc, args.scale]
      paddle: [summary, args.loc, args.scale]
      mindspore: [summary, args.mean, args.sd]
    formula: -((x - loc) / scale) ** 2 / 2 - log(scale) - log(2 * pi) / 2
    inputs:
      n: size(1, 9)
      x: floats(-9, 9, finite=True)[2, n]
      loc: floats(-9, 9, finite=True)[n]
      scale: floats(0.1, 9, finite=True)[n]
    dtypes: [float32]
    cases:
      two-points: {expect: {close: {float32: [-1.61208571, -3.61208571]}}}
  draws:
    says: sample draws from that distribution.
    cite:
      torch: [summary, args.loc, args.scale]
      paddle: [summary, args.loc, args.scale]
      mindspore: [summary, args.mean, args.sd, args.seed]
    calls:
      torch: torch.distributions.Normal(loc, scale).sample(shape)
      paddle: paddle.distribution.Normal(loc, scale).sample(shape)
      mindspore: mindspore.nn.probability.distribution.Normal(loc, scale, seed=7).sample(shape)
    cases:
      many: {with: {shape: {tuple: [70000]}}, expect: {distribution: "normal(loc, scale)"}}
  moments:
    says: The mean, the variance and the entropy are those of that distribution.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      torch: d = torch.distributions.Normal(loc, scale); d.mean, d.variance, d.entropy()
      paddle: d = paddle.distribution.Normal(loc, scale); d.mean, d.variance, d.entropy()
      mindspore: d = mindspore.nn.probability.distribution.Normal(loc, scale); d.mean(), d.var(), d.entropy()
    cases:
      one: {expect: {close: [{float32: [1]}, {float32: [4]}, {float32: [2.11208571]}]}}
  parameters-are-checked:
    says: A scale that is not positive raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      negative: {with: {scale: {float32: [-1]}}}
