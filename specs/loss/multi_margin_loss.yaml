format: 2
op: multi_margin_loss
summary: The mean hinge loss of each other class against the sample's own.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.multi_margin_loss(x, target, p=p, margin=margin, weight=weight, size_average=size_average, reduce=reduce, reduction=reduction)
  paddle: paddle.nn.functional.multi_margin_loss(x, target, p=p, margin=margin, weight=weight, reduction=reduction)
  mindspore: mindspore.ops.multi_margin_loss(x, target, p=p, margin=margin, weight=weight, reduction=reduction)

also:
  torch:
    - torch.nn.MultiMarginLoss(p=p, margin=margin, weight=weight, size_average=size_average, reduce=reduce, reduction=reduction)(x, target)
  paddle:
    - paddle.nn.MultiMarginLoss(p=p, margin=margin, weight=weight, reduction=reduction)(x, target)
  mindspore:
    - mindspore.nn.MultiMarginLoss(p=p, margin=margin, reduction=reduction, weight=weight)(x, target)

args:
  x: {float32: [[1, 2, 3, 0], [4, 0, 3.5, 1]]}
  target: {int64: [1, 0]}

shares: [known-reduction, reduction-is-text]

claims:
  hinge-on-other-classes:
    says: >-
      Each other class costs the p-th power of how far it comes within margin of the sample's own, times that
      one's weight. The sum is divided by the number of classes. p and margin are 1 by default.
    cite: {torch: {api: torch.nn.MultiMarginLoss, part: summary}, paddle: summary, mindspore: summary}
    formula: losses.multi_margin
    inputs:
      c: size(1)
      x: floats[n, c]
      target: positions(c)[n]
      p: [2, 1]
      margin: [2.0, 0.25]
      weight: floats(0, finite=True)[c]
      reduction: [sum, none, mean]
    defaults: {p: 1, margin: 1, weight: null, reduction: mean}
    gradient: [x]  # weight is a setting of the loss
    excludes:
      # Paddle and MindSpore document the weight inside the power. MindSpore's function takes an int margin, and its layer a float.
      paddle: p == 2 and not omitted("weight")
      mindspore: p == 2 and not omitted("weight") or not omitted("margin")
    cases:
      default: {expect: &mean {equals: {any: 0.3125}}}
      sum: {with: {reduction: sum}, expect: &sum {equals: {any: 0.625}}}
      none: {with: {reduction: none}, expect: &unreduced {equals: {any: [0.5, 0.125]}}}
      squared: {with: {p: 2, reduction: none}, expect: {equals: {any: [1, 0.0625]}}}
      weighted:
        with: {weight: &weight {float32: [4, 2, 1, 1]}, reduction: none}
        expect: {equals: {any: [1, 0.5]}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - args.size_average
        - args.reduce
        - {api: torch.nn.MultiMarginLoss, part: args.size_average}
        - {api: torch.nn.MultiMarginLoss, part: args.reduce}
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  int-margin:
    says: margin may be an int, and a float raises TypeError.
    cite: {mindspore: [args.margin, raises.TypeError]}
    cases:
      two: {with: {margin: 2, reduction: none}, expect: &two {equals: {any: [1, 0.375]}}}
      float: {with: {margin: 2.0}, expect: {raises: TypeError}}
  float-margin:
    says: The layer's margin is a float, and an int raises TypeError.
    cite: {mindspore: [args.margin, raises.TypeError]}
    calls:
      mindspore: mindspore.nn.MultiMarginLoss(p=p, margin=margin, reduction=reduction, weight=weight)(x, target)
    cases:
      two: {with: {margin: 2.0, reduction: none}, expect: *two}
      int: {with: {margin: 2}, expect: {raises: TypeError}}
  weight-outside-the-power:
    says: With p of two, the weight is not squared.
    cite: {torch: {api: torch.nn.MultiMarginLoss, part: summary}}
    cases:
      squared: {with: {p: 2, weight: *weight, reduction: none}, expect: {equals: {any: [2, 0.25]}}}
  weight-inside-the-power:
    says: With p of two, the weight is squared too.
    cite: {paddle: [summary, {api: paddle.nn.MultiMarginLoss, part: summary}], mindspore: summary}
    calls:
      mindspore: mindspore.nn.MultiMarginLoss(p=p, margin=margin, reduction=reduction, weight=weight)(x, target)
    cases:
      squared: {with: {p: 2, weight: *weight, reduction: none}, expect: {equals: {any: [4, 1]}}}
  p-is-one-or-two:
    says: p must be 1 or 2.
    cite:
      torch: [args.p, {api: torch.nn.MultiMarginLoss, part: args.p}]
      mindspore: [args.p, {api: mindspore.nn.MultiMarginLoss, part: args.p}]
    cases:
      three: {with: {p: 3}, expect: {forbidden: true}}
  target-in-range:
    says: A class index must lie between zero and the last class.
    cite:
      torch: {api: torch.nn.MultiMarginLoss, part: summary}
      paddle: {api: paddle.nn.MultiMarginLoss, part: summary}
      mindspore: [args.target, {api: mindspore.nn.MultiMarginLoss, part: args.target}]
    expect: {forbidden: true}
    cases:
      one-past-the-end: {with: {target: {int64: [4, 0]}}}
      minus-one: {with: {target: {int64: [-1, 0]}}}
  error-classes:
    says: >-
      A p that is no int or a weight of another dtype raises TypeError. A p of 3, or shapes that do not fit,
      raise ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.MultiMarginLoss, part: raises.TypeError}
        - {api: mindspore.nn.MultiMarginLoss, part: raises.ValueError}
    cases:
      float-p: {with: {p: 1.0}, expect: {raises: TypeError}}
      weight-dtype: {with: {weight: {float64: [4, 2, 1, 1]}}, expect: {raises: TypeError}}
      three: {with: {p: 3}, expect: {raises: ValueError}}
      short-target: {with: {target: {int64: [1]}}, expect: {raises: ValueError}}
      short-weight: {with: {weight: {float32: [4, 2]}}, expect: {raises: ValueError}}
  known-reduction:
    cite: {mindspore: [raises.ValueError, {api: mindspore.nn.MultiMarginLoss, part: raises.ValueError}]}
  reduction-is-text:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.MultiMarginLoss, part: raises.TypeError}]}
  nan-weight:
    says: A sample's loss is a multiple of its class's weight, so NaN if that is.
    cite: {torch: {api: torch.nn.MultiMarginLoss, part: summary}}
    cases:
      first-sample:
        with: {weight: {float32: [1, nan, 1, 1]}, reduction: none}
        expect: {close: {any: [nan, 0.125]}}
