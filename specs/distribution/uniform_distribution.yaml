format: 2
op: uniform_distribution
summary: The uniform distribution as an object, with its log density, moments and draws.
traits: []

calls:
  torch: torch.distributions.Uniform(low, high).log_prob(x)
  paddle: paddle.distribution.Uniform(low, high, name=name).log_prob(x)
  mindspore: mindspore.nn.probability.distribution.Uniform(low, high, dtype=dtype, name=name).log_prob(x)

args:
  x: {float32: [0, 2.5]}
  low: {float32: [-1]}
  high: {float32: [3]}

shares: [dtype-is-a-float, takes-a-name]

claims:
  log-density:
    says: Between low and high, log_prob is minus the log of the width.
    cite:
      torch: [summary, args.low, args.high]
      paddle: [summary, args.low, args.high]
      mindspore: [summary, args.low, args.high]
    formula: 0 * x - log(high - low)
    inputs:
      n: size(1, 9)
      x: floats(0, 1, finite=True)[2, n]
      low: floats(-9, -1, finite=True)[n]
      high: floats(2, 9, finite=True)[n]
    dtypes: [float32]
    cases:
      two-points: {expect: {close: {float32: [-1.38629436, -1.38629436]}}}
  draws:
    says: sample draws from that distribution.
    cite:
      torch: [summary, args.low, args.high]
      paddle: [summary, args.low, args.high]
      mindspore: [summary, args.low, args.high, args.seed]
    calls:
      torch: torch.distributions.Uniform(low, high).sample(shape)
      paddle: paddle.distribution.Uniform(low, high).sample(shape)
      mindspore: mindspore.nn.probability.distribution.Uniform(low, high, seed=7).sample(shape)
    cases:
      many: {with: {shape: {tuple: [70000]}}, expect: {distribution: "uniform(low, high)"}}
  entropy:
    says: The entropy is the log of the width.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      torch: d = torch.distributions.Uniform(low, high); d.entropy()
      paddle: d = paddle.distribution.Uniform(low, high); d.entropy()
      mindspore: d = mindspore.nn.probability.distribution.Uniform(low, high); d.entropy()
    cases:
      one: {expect: {close: {float32: [1.38629436]}}}
  parameters-are-checked:
    says: A high that is not above low raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      reversed: {with: {high: {float32: [-2]}}}
  includes-low:
    says: low itself has the density of the inside.
    cite: {torch: args.low, paddle: summary}
    cases:
      at-low: {with: {x: {float32: [-1]}}, expect: {close: {float32: [-1.38629436]}}}

probes:
  at-high: {with: {x: {float32: [3]}}}
  outside: {with: {x: {float32: [7]}}}

recipes:
  torch to paddle:
    excludes-low:
      says: At the lower bound itself, log_prob is minus infinity.
      from: torch.distributions.Uniform
      when: uses('log_prob') and as_shown()
      write: ((x >= low) & (x < high)).astype(x.dtype).log() - (high - low).log()
