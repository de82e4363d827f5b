format: 2
op: multilabel_soft_margin_loss
summary: The logistic loss of each class, averaged over the classes.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.multilabel_soft_margin_loss(x, target, weight=weight, size_average=size_average, reduce=reduce, reduction=reduction)
  paddle: paddle.nn.functional.multi_label_soft_margin_loss(x, target, weight=weight, reduction=reduction)
  mindspore: mindspore.ops.multilabel_soft_margin_loss(x, target, weight=weight, reduction=reduction)

also:
  torch:
    - torch.nn.MultiLabelSoftMarginLoss(weight=weight, size_average=size_average, reduce=reduce, reduction=reduction)(x, target)
  paddle:
    - paddle.nn.MultiLabelSoftMarginLoss(weight=weight, reduction=reduction)(x, target)
  mindspore:
    - mindspore.nn.MultiLabelSoftMarginLoss(weight=weight, reduction=reduction)(x, target)

args:
  x: {float32: [[0, 2], [-1, 1]]}
  target: {float32: [[1, 0], [1, 1]]}

claims:
  mean-over-the-classes:
    says: >-
      Each sample's loss is the mean over its classes of the logistic loss, times the class's weight if any.
      The mean over the samples is the default.
    cite: {torch: {api: torch.nn.MultiLabelSoftMarginLoss, part: summary}, paddle: summary, mindspore: summary}
    formula: losses.reduced(mean(weight * losses.logistic_loss(x, target), 1), reduction)
    inputs:
      c: size(1)
      x: floats[n, c]
      target: maximum(losses.signs(floats(finite=True)[n, c]), 0)
      weight: floats(0, finite=True)[c]
      reduction: [sum, none, mean]
    defaults: {weight: 1, reduction: mean}
    gradient: [x]
    cases:
      default: {expect: &mean {close: {any: 1.111649641659841}}}
      sum: {with: {reduction: sum}, expect: &sum {close: {any: 2.223299283319682}}}
      none: {with: {reduction: none}, expect: &unreduced {close: {any: [1.410037595801459, 0.8132616875182228]}}}
      weighted:
        with: {weight: {float32: [2, 4]}, reduction: none}
        expect: {close: {any: [4.947003202645891, 1.9397850625546686]}}
      confidently-wrong:
        with: {x: {float32: [[-120, 120]]}, target: {float32: [[1, 0]]}}
        expect: {close: {any: 120}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - args.size_average
        - args.reduce
        - {api: torch.nn.MultiLabelSoftMarginLoss, part: args.size_average}
        - {api: torch.nn.MultiLabelSoftMarginLoss, part: args.reduce}
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  unreduced-keeps-the-classes:
    # Paddle promises this and the formula above, in one docstring.
    says: Unreduced, the result has the shape of x.
    cite: {paddle: [summary, {api: paddle.nn.MultiLabelSoftMarginLoss, part: summary}]}
    cases:
      matrix: {with: {reduction: none}, expect: {shape: x}}
  number-weight:
    says: weight may be a number.
    cite: {mindspore: [args.weight, {api: mindspore.nn.MultiLabelSoftMarginLoss, part: args.weight}]}
    cases:
      two: {with: {weight: 2.0}, expect: *sum}
  layer-takes-two-axes:
    says: The layer raises ValueError unless the inputs have two axes.
    cite: {mindspore: raises.ValueError}
    calls:
      mindspore: mindspore.nn.MultiLabelSoftMarginLoss(weight=weight, reduction=reduction)(x, target)
    cases:
      3-d: {with: {x: {float32: [[[0, 2]]]}, target: {float32: [[[1, 0]]]}}, expect: {raises: ValueError}}
  more-axes:
    says: The inputs may have more than two axes.
    cite: {paddle: args.input}
    cases:
      four:
        with: {x: {float32: [[[[0]]], [[[0]]]]}, target: {float32: [[[[1]]], [[[0]]]]}}
        expect: {close: {any: 0.6931471805599453}}

recipes:
  torch to mindspore:
    large-logits:
      says: A logit beyond about 88 in size gives an infinite loss or NaN.
      from:
        - torch.nn.functional.multilabel_soft_margin_loss(x, target, weight=weight, reduction=reduction)
        - torch.nn.MultiLabelSoftMarginLoss(weight=weight, reduction=reduction)(x, target)
      when: max(abs(x)) > 88
      write: |
        losses = (weight * (target * mindspore.ops.softplus(-x) + (1 - target) * mindspore.ops.softplus(x))).mean(-1)
        mindspore.ops.l1_loss(losses, mindspore.ops.zeros_like(losses), reduction=reduction)  # only reduces
      defaults: {weight: 1.0}
