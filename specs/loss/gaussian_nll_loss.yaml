format: 2
op: gaussian_nll_loss
summary: The negative log likelihood of targets under normal distributions.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.gaussian_nll_loss(x, target, variance, full=full, eps=eps, reduction=reduction)
  paddle: paddle.nn.functional.gaussian_nll_loss(x, target, variance, full=full, epsilon=eps, reduction=reduction)
  mindspore: mindspore.ops.gaussian_nll_loss(x, target, variance, full=full, eps=eps, reduction=reduction)

also:
  torch:
    - torch.nn.GaussianNLLLoss(full=full, eps=eps, reduction=reduction)(x, target, variance)
  paddle:
    - paddle.nn.GaussianNLLLoss(full=full, epsilon=eps, reduction=reduction)(x, target, variance)
  mindspore:
    - mindspore.nn.GaussianNLLLoss(full=full, eps=eps, reduction=reduction)(x, target, variance)

args:
  x: {float32: [[1, 2], [3, 4]]}
  target: {float32: [[0, 4], [3, 1]]}
  variance: {float32: [[1, 2], [4, 1]]}

shares: [tensors-only, known-reduction]

claims:
  log-variance-plus-scaled-square:
    says: >-
      Each loss is half of the log of the variance plus the squared difference over it. full adds half the log
      of two pi, and the mean is the default.
    cite: {torch: {api: torch.nn.GaussianNLLLoss, part: summary}, paddle: summary, mindspore: summary}
    formula: losses.reduced((log(variance) + (x - target) ** 2 / variance + (log(2 * pi) if full else 0)) / 2, reduction)
    inputs:
      x: floats
      target: floats
      variance: floats(0.001)  # above eps
      full: [true, false]
      reduction: [sum, none, mean]
    defaults: {full: false, reduction: mean}
    cases:
      default: {expect: {close: {any: 1.7599301927099795}}}
      full-sum: {with: {full: true, reduction: sum}, expect: {close: {any: 10.71547490365861}}}
  variance-is-clamped:
    says: A variance below eps, 1e-6 by default, counts as eps.
    cite:
      torch: [{api: torch.nn.GaussianNLLLoss, part: summary}, {api: torch.nn.GaussianNLLLoss, part: args.eps}]
      paddle:
        - summary
        - args.epsilon
        - {api: paddle.nn.GaussianNLLLoss, part: summary}
        - {api: paddle.nn.GaussianNLLLoss, part: args.epsilon}
      mindspore:
        - summary
        - args.eps
        - {api: mindspore.nn.GaussianNLLLoss, part: summary}
        - {api: mindspore.nn.GaussianNLLLoss, part: args.eps}
    cases:
      two:
        with: {eps: 2.0, reduction: none}
        expect: {close: {any: [[0.5965735902799727, 1.3465735902799727], [0.6931471805599453, 2.5965735902799727]]}}
      default:
        with: {x: {float32: [0]}, target: {float32: [0]}, variance: {float32: [1e-9]}}
        expect: {close: {any: -6.907755278982137}}
  eps-is-added:
    # The docs of torch's function say this, and those of its layer say the above.
    says: eps is added to the variance.
    cite: {torch: args.eps}
    cases:
      two:
        with: {x: {float32: [0]}, target: {float32: [0]}, variance: {float32: [1]}, eps: 2.0}
        expect: {close: {any: 0.5493061443340549}}
  shared-variance:
    says: The variance may have a last axis of length one, or lack that axis, and then serves a whole row.
    cite:
      torch: {api: torch.nn.GaussianNLLLoss, part: summary}
      paddle: [{api: paddle.nn.GaussianNLLLoss, part: summary}, summary, args.variance]
      mindspore: [args.var, {api: mindspore.nn.GaussianNLLLoss, part: args.var}]
    expect: {close: {any: [[0.5, 2], [0.6931471805599453, 1.8181471805599454]]}}
    cases:
      column: {with: {variance: {float32: [[1], [4]]}, reduction: none}}
      vector: {with: {variance: {float32: [1, 4]}, reduction: none}}
  any-axis-of-length-one:
    # torch and Paddle allow this too, but also say that it must be the last axis.
    says: Any one axis of the variance may have length one.
    cite:
      mindspore: [args.var, {api: mindspore.nn.GaussianNLLLoss, part: args.var}]
    cases:
      row:
        with: {variance: {float32: [[1, 4]]}, reduction: none}
        expect: {close: {any: [[0.5, 1.1931471805599454], [0, 1.8181471805599454]]}}
  number-variance:
    says: The variance may be a number.
    cite: {torch: args.var}
    cases:
      one: {with: {variance: 1.0}, expect: {close: {any: 1.75}}}
  variance-is-positive:
    says: The variance must be positive.
    cite: {torch: args.var, paddle: args.variance}
    cases:
      negative: {with: {variance: {float32: [[1, 2], [-4, 1]]}}, expect: {forbidden: true}}
  error-classes:
    says: A full that is no bool raises TypeError, an eps of zero ValueError, and an int eps either.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.GaussianNLLLoss, part: raises.TypeError}
        - {api: mindspore.nn.GaussianNLLLoss, part: raises.ValueError}
    cases:
      int-full: {with: {full: 1}, expect: {raises: TypeError}}
      int-eps: {with: {eps: 1}, expect: {raises: [TypeError, ValueError]}}
      zero-eps: {with: {eps: 0.0}, expect: {raises: ValueError}}
  tensors-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.GaussianNLLLoss, part: raises.TypeError}]}
  known-reduction:
    cite: {mindspore: [raises.ValueError, {api: mindspore.nn.GaussianNLLLoss, part: raises.ValueError}]}
