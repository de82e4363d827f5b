format: 2
op: categorical_distribution
summary: A distribution over positions as an object, with its log probabilities and draws.
traits: []

calls:
  torch: torch.distributions.Categorical(p).log_prob(index)
  paddle: paddle.distribution.Categorical(p, name=name).log_prob(index)
  mindspore: mindspore.nn.probability.distribution.Categorical(p, name=name).log_prob(index)

args:
  p: {float32: [0.125, 0.625, 0.25]}
  index: {int64: [2, 0]}

claims:
  takes-probabilities:
    says: The first argument holds the probabilities, and log_prob is the log of the one at index.
    cite: {torch: [summary, args.probs], mindspore: [args.probs, notes]}
    cases:
      two: {expect: {close: &logs {float32: [-1.38629436, -2.07944154]}}}
  takes-logits:
    says: Logits stand for the probabilities that their softmax gives.
    cite: {torch: [notes, args.logits], paddle: args.logits}
    calls:
      torch: torch.distributions.Categorical(logits=logits).log_prob(index)
      paddle: paddle.distribution.Categorical(logits=logits).log_prob(index)
    cases:
      two: {with: {logits: {float32: [0, 1.60943791, 0.693147181]}}, expect: {close: *logs}}
  draws-by-probability:
    says: Each position, from 0 up, is drawn with its probability.
    cite: {torch: [summary, args.probs]}
    calls:
      torch: torch.distributions.Categorical(p).sample((70000,))
      paddle: paddle.distribution.Categorical(p).sample((70000,))
      mindspore: mindspore.nn.probability.distribution.Categorical(p).sample((70000,))
    cases:
      many: {expect: {distribution: "categorical(p)"}}
  draws-by-logits:
    says: Each position is drawn with the softmax of its logit.
    cite: {torch: [notes, args.logits], paddle: args.logits}
    calls:
      torch: torch.distributions.Categorical(logits=logits).sample((70000,))
      paddle: paddle.distribution.Categorical(logits=logits).sample((70000,))
    cases:
      many: {with: {logits: {float32: [1, -0.5, 0.25]}}, expect: {distribution: "categorical(exp(logits))"}}
  counts-from-one:
    says: The positions are numbered from 1.
    cite: {mindspore: [summary, args.seed, args.dtype]}
    calls:
      mindspore: mindspore.nn.probability.distribution.Categorical(p, seed=seed, dtype=mindspore.int32).sample((70000,))
    cases:
      many: {with: {seed: 7}, expect: {distribution: "choice([1, 2, 3], p)", dtype: int32}}
  sums-to-one:
    says: Probabilities that do not add up to 1 raise ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      too-little: {with: {p: {float32: [0.125, 0.125, 0.25]}}, expect: {raises: ValueError}}
  takes-a-name:
    says: A name may be given.
    cite: {paddle: args.name, mindspore: args.name}
    cases:
      named: {with: {name: given}, expect: {shape: [2]}}
