format: 2
op: soft_margin_loss
summary: The logistic loss of scores for targets of 1 and -1.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.soft_margin_loss(x, target, size_average=size_average, reduce=reduce, reduction=reduction)
  paddle: paddle.nn.functional.soft_margin_loss(x, target, reduction=reduction)
  mindspore: mindspore.ops.soft_margin_loss(x, target, reduction=reduction)

also:
  torch:
    - torch.nn.SoftMarginLoss(size_average=size_average, reduce=reduce, reduction=reduction)(x, target)
  paddle:
    - paddle.nn.SoftMarginLoss(reduction=reduction)(x, target)

args:
  x: {float32: [0, 1, 2]}
  target: {float32: [1, 1, -1]}

shares: [tensors-only, known-reduction]

claims:
  softplus-of-the-miss:
    says: Each loss is the log of one plus the exponential of minus target times x. The mean is the default.
    cite: {torch: {api: torch.nn.SoftMarginLoss, part: summary}, paddle: summary, mindspore: summary}
    formula: losses.reduced(losses.softplus(-target * x), reduction)
    inputs: {x: floats, target: losses.signs(floats(finite=True)), reduction: [sum, none, mean]}
    defaults: {reduction: mean}
    gradient: [x]
    excludes:
      paddle: x.ndim == 0
      # torch's notes on accuracy let an intermediate result overflow, here the exponential.
      torch: any(isfinite(x) & (-target * x > (11 if DTYPE == "float16" else 709 if DTYPE == "float64" else 88)))
    cases:
      default: {expect: &mean {close: {any: 1.0444456263737136}}}
      sum: {with: {reduction: sum}, expect: &sum {close: {any: 3.133336879121141}}}
      none:
        with: {reduction: none}
        expect: &unreduced {close: {any: [0.6931471805599453, 0.31326168751822286, 2.1269280110429727]}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - args.size_average
        - args.reduce
        - {api: torch.nn.SoftMarginLoss, part: args.size_average}
        - {api: torch.nn.SoftMarginLoss, part: args.reduce}
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  any-score:
    says: x may be any real number.
    cite: {paddle: [summary, args.input]}
    cases:
      confidently-wrong: {with: {x: {float32: [100]}, target: {float32: [-1]}}, expect: {close: {any: 100}}}
  integer-targets:
    says: target may be int32 or int64.
    cite: {paddle: args.label}
    cases:
      listed: {cast: {target: [int32, int64]}, expect: *mean}
  same-shape:
    says: target must have the shape of x.
    cite:
      torch: {api: torch.nn.SoftMarginLoss, part: summary}
      paddle: args.label
      mindspore: [args.target, raises.ValueError]
    cases:
      one: {with: {target: {float32: [1]}}, expect: {forbidden: true}}
