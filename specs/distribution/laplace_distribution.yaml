format: 2
op: laplace_distribution
summary: The Laplace distribution as an object, with its log density, moments and draws.
traits: []

calls:
  torch: torch.distributions.Laplace(loc, scale).log_prob(x)
  paddle: paddle.distribution.Laplace(loc, scale).log_prob(x)
  mindspore: mindspore.nn.probability.distribution.Laplace(loc, scale, dtype=dtype, name=name).log_prob(x)

args:
  x: {float32: [1, -4]}
  loc: {float32: [1]}
  scale: {float32: [2]}

shares: [dtype-is-a-float, takes-a-name]

claims:
  log-density:
    says: log_prob is the log of the Laplace density, which falls by a factor of e with each step of scale from loc.
    cite:
      torch: [summary, args.loc, args.scale]
      paddle: [summary, args.loc, args.scale]
      mindspore: [summary, args.mean, args.sd]
    formula: -abs(x - loc) / scale - log(2 * scale)
    inputs:
      n: size(1, 9)
      x: floats(-9, 9, finite=True)[2, n]
      loc: floats(-9, 9, finite=True)[n]
      scale: floats(0.1, 9, finite=True)[n]
    dtypes: [float32]
    cases:
      two-points: {expect: {close: {float32: [-1.38629436, -3.88629436]}}}
  draws:
    says: sample draws from that distribution.
    cite:
      torch: [summary, args.loc, args.scale]
      paddle: [summary, args.loc, args.scale]
    calls:
      torch: torch.distributions.Laplace(loc, scale).sample(shape)
      paddle: paddle.distribution.Laplace(loc, scale).sample(shape)
      mindspore: mindspore.nn.probability.distribution.Laplace(loc, scale, seed=7).sample(shape)
    cases:
      many: {with: {shape: {tuple: [70000]}}, expect: {distribution: "laplace(loc, scale)"}}
  moments:
    says: The mean, the variance and the entropy are those of that distribution.
    cite: {torch: summary, paddle: summary}
    calls:
      torch: d = torch.distributions.Laplace(loc, scale); d.mean, d.variance, d.entropy()
      paddle: d = paddle.distribution.Laplace(loc, scale); d.mean, d.variance, d.entropy()
      mindspore: d = mindspore.nn.probability.distribution.Laplace(loc, scale); d.mean(), d.var(), d.entropy()
    cases:
      one: {expect: {close: [{float32: [1]}, {float32: [8]}, {float32: [2.38629436]}]}}
  parameters-are-checked:
    says: A scale that is not positive raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      negative: {with: {scale: {float32: [-1]}}}
  takes-a-name:
    cite: {mindspore: args.name}
