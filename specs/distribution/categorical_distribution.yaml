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

recipes:
  torch to paddle:
    samples-by-logits:
      says: sample takes the first argument for logits, not probabilities.
      from: &draws torch.distributions.Categorical(p).sample(shape)
      plain: paddle.distribution.Categorical(p).sample(shape)
      when: passed(p) and uses('sample')
      write: paddle.distribution.Categorical(p.log()).sample(shape)
      random: true
      cases: &many
        many: {with: {shape: {tuple: [70000]}}}
      covers: draws-by-probability
    scores-by-weights:
      says: log_prob takes the logits for weights, and divides them by their sum.
      from: torch.distributions.Categorical(logits=logits).log_prob(index)
      plain: paddle.distribution.Categorical(logits=logits).log_prob(index)
      when: passed(logits) and uses('log_prob')
      write: paddle.nn.functional.log_softmax(logits).expand([*index.shape, logits.shape[-1]]).take_along_axis(index[..., None], -1)[..., 0]
      cases:
        vector: {with: {logits: {float32: [1, 2, 3]}}}
        batch: {with: {logits: {float32: [[1, 2, 3], [0, -1, 2]]}}}
    every-row-and-index:
      says: In a batch, log_prob scores every index under every row, not each under its own.
      from: torch.distributions.Categorical
      when: passed(p) and uses('log_prob') and ndim(p) > 1
      write: (p / p.sum(-1, keepdim=True)).take_along_axis(index[..., None], -1)[..., 0].log()
      cases:
        batch: {with: {p: {float32: [[0.25, 0.25, 0.5], [0.125, 0.625, 0.25]]}}}
  torch to mindspore:
    int32-draws:
      says: The draws are int32, not int64.
      from: *draws
      plain: mindspore.nn.probability.distribution.Categorical(p).sample(shape)
      when: uses('sample')
      write: mindspore.nn.probability.distribution.Categorical(p).sample(shape).astype(mindspore.int64)
      random: true
      cases: *many
      covers: draws-by-probability
    not-normalised:
      says: Weights that do not add up to 1 raise, and are not normalised.
      from: torch.distributions.Categorical
      when: passed(p) and as_shown()
      write: mindspore.nn.probability.distribution.Categorical(p / p.sum(-1, keepdim=True)).log_prob(index)
