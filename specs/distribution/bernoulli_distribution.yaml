format: 2
op: bernoulli_distribution
summary: The Bernoulli distribution as an object, with its log density, moments and draws.
traits: []

calls:
  torch: torch.distributions.Bernoulli(p).log_prob(x)
  paddle: paddle.distribution.Bernoulli(p, name=name).log_prob(x)
  mindspore: mindspore.nn.probability.distribution.Bernoulli(p, dtype=dtype, name=name).log_prob(x)

args:
  x: {float32: [1, 0]}
  p: {float32: [0.25]}

shares: [takes-a-name]

claims:
  log-density:
    says: log_prob is the log of p for a one, and of 1 - p for a zero.
    cite:
      torch: [summary, args.probs]
      paddle: [summary, args.probs]
      mindspore: [summary, args.probs]
    formula: x * log(p) + (1 - x) * log1p(-p)
    inputs:
      p: floats(0.01, 0.99, finite=True)[2]
    dtypes: [float32]
    cases:
      two-points: {expect: {close: {float32: [-1.38629436, -0.287682072]}}}
  draws:
    says: sample draws from that distribution.
    cite:
      torch: [summary, args.probs]
      paddle: [summary, args.probs]
      mindspore: [summary, args.probs, args.seed]
    calls:
      torch: torch.distributions.Bernoulli(p).sample(shape)
      paddle: paddle.distribution.Bernoulli(p).sample(shape)
      mindspore: mindspore.nn.probability.distribution.Bernoulli(p, seed=7).sample(shape)
    cases:
      many: {with: {shape: {tuple: [70000]}}, expect: {distribution: "bernoulli(p)"}}
  moments:
    says: The mean, the variance and the entropy are those of that distribution.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      torch: d = torch.distributions.Bernoulli(p); d.mean, d.variance, d.entropy()
      paddle: d = paddle.distribution.Bernoulli(p); d.mean, d.variance, d.entropy()
      mindspore: d = mindspore.nn.probability.distribution.Bernoulli(p); d.mean(), d.var(), d.entropy()
    cases:
      one: {expect: {close: [{float32: [0.25]}, {float32: [0.1875]}, {float32: [0.562335145]}]}}
  parameters-are-checked:
    says: A p outside (0, 1) raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases: &invalid
      above-one: {with: {p: {float32: [1.5]}}}
  parameters-are-in-range:
    says: p must lie in [0, 1].
    cite: {paddle: args.probs}
    expect: {forbidden: true}
    cases: *invalid
  takes-logits:
    says: The parameter may be given as log-odds.
    cite: {torch: args.logits}
    calls:
      torch: torch.distributions.Bernoulli(logits=logits).log_prob(x)
    cases:
      one-to-three: {with: {logits: {float32: [-1.09861229]}}, expect: {close: {float32: [-1.38629436, -0.287682072]}}}
  dtype-is-the-draws:
    says: The draws come in the dtype that is given.
    cite: {mindspore: args.dtype}
    calls:
      mindspore: mindspore.nn.probability.distribution.Bernoulli(p, dtype=dtype).sample((2,))
    cases:
      float32: {with: {dtype: {dtype: float32}}, expect: {dtype: float32}}
  skips-validation:
    says: With validate_args off, a value that is neither 0 nor 1 is not refused.
    cite: {torch: args.validate_args}
    calls:
      torch: torch.distributions.Bernoulli(p, validate_args=validate).log_prob(x)
    cases:
      half: {with: {x: {float32: [0.5]}, validate: false}, expect: {like: x}}

recipes:
  torch to mindspore:
    int32-draws:
      says: The draws are int32, not float32.
      from: torch.distributions.Bernoulli(p).sample(shape)
      plain: mindspore.nn.probability.distribution.Bernoulli(p).sample(shape)
      when: uses('sample')
      write: mindspore.nn.probability.distribution.Bernoulli(p, dtype=mindspore.float32).sample(shape)
      random: true
      cases:
        many: {with: {shape: {tuple: [70000]}}}
      covers: draws
