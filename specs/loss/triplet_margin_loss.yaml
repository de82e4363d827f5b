format: 2
op: triplet_margin_loss
summary: How far an anchor is from being nearer to a positive than to a negative by a margin.
traits: [reduction, differentiable]

calls:
  torch:
    call: torch.nn.functional.triplet_margin_loss(x, positive, negative, margin=margin, p=p, eps=eps, swap=swap, size_average=size_average, reduce=reduce, reduction=reduction)
    docs: torch.nn.TripletMarginLoss
  paddle: paddle.nn.functional.triplet_margin_loss(x, positive, negative, margin=margin, p=p, epsilon=eps, swap=swap, reduction=reduction)
  mindspore: mindspore.ops.triplet_margin_loss(x, positive, negative, margin=margin, p=p, eps=eps, swap=swap, reduction=reduction)

also:
  torch:
    - torch.nn.TripletMarginLoss(margin=margin, p=p, eps=eps, swap=swap, size_average=size_average, reduce=reduce, reduction=reduction)(x, positive, negative)
  paddle:
    - paddle.nn.TripletMarginLoss(margin=margin, p=p, epsilon=eps, swap=swap, reduction=reduction)(x, positive, negative)

args:
  x: {float32: [[0, 0], [0, 0]]}
  positive: {float32: [[30, 40], [0, 30]]}
  negative: {float32: [[0, 10], [0, 40]]}

shares: [known-reduction]

claims:
  hinge-on-the-distances:
    says: >-
      The loss is margin plus the p-norm distance to the positive less that to the negative, or zero. With
      swap, the negative's distance to the positive counts if it is less. The defaults are a margin of 1, a p
      of 2, no swap and the mean.
    cite:
      torch: summary
      paddle: summary
      mindspore: [args.margin, args.p, args.swap, {api: mindspore.nn.TripletMarginLoss, part: summary}]
    formula: losses.reduced(distances.triplet(x, positive, negative, margin, swap, p), reduction)
    inputs:
      d: size(1)
      x: floats[n, d]
      positive: floats[n, d]
      negative: floats[n, d]
      eps: [0.0]  # the docs do not say where it is added
      margin: [2.5]
      p: [1, 3]
      swap: [true, false]
      reduction: [sum, none, mean]
    defaults: {margin: 1.0, p: 2, swap: false, reduction: mean}
    cases:
      default: {expect: &mean {close: {any: 20.5}}}
      sum: {with: {reduction: sum}, expect: &sum {close: {any: 41}}}
      none: {with: {reduction: none}, expect: &unreduced {close: {any: [41, 0]}}}
      swapped: {with: {swap: true, p: 1, margin: 2.5, reduction: none}, expect: {close: {any: [62.5, 22.5]}}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite: {torch: [args.size_average, args.reduce]}
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  margin-is-positive:
    says: margin must be greater than zero.
    cite: {torch: summary, paddle: [summary, {api: paddle.nn.TripletMarginLoss, part: summary}]}
    cases:
      zero: {with: {margin: 0.0}, expect: {forbidden: true}}
  same-shape:
    says: The three inputs must have one shape.
    cite: {paddle: [args.positive, args.negative]}
    cases:
      one-row: {with: {negative: {float32: [[0, 10]]}}, expect: {forbidden: true}}
  error-classes:
    says: An int margin or eps, a float p or an int swap raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      margin: {with: {margin: 1}}
      eps: {with: {eps: 1}}
      p: {with: {p: 2.0}}
      swap: {with: {swap: 1}}
  more-axes:
    says: The inputs may have more than two axes.
    cite: {paddle: args.input}
    cases:
      four:
        with: {x: {float32: [[[[0]]], [[[0]]]]}, positive: {float32: [[[[50]]], [[[30]]]]}, negative: {float32: [[[[10]]], [[[40]]]]}}
        expect: {close: {any: 20.5}}

probes:
  large-eps: {with: {eps: 1.0, reduction: none}}
