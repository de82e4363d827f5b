format: 2
op: margin_ranking_loss
summary: How far each pair is from being in the target's order by a margin.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.margin_ranking_loss(x, y, target, margin=margin, size_average=size_average, reduce=reduce, reduction=reduction)
  paddle: paddle.nn.functional.margin_ranking_loss(x, y, target, margin=margin, reduction=reduction)
  mindspore: mindspore.ops.margin_ranking_loss(x, y, target, margin=margin, reduction=reduction)

also:
  torch:
    - torch.nn.MarginRankingLoss(margin=margin, size_average=size_average, reduce=reduce, reduction=reduction)(x, y, target)
  paddle:
    - paddle.nn.MarginRankingLoss(margin=margin, reduction=reduction)(x, y, target)
  mindspore:
    - mindspore.nn.MarginRankingLoss(margin=margin, reduction=reduction)(x, y, target)

args:
  x: {float32: [1, 1, 3, 3]}
  y: {float32: [2, 2, 1, 1]}
  target: {float32: [1, -1, 1, -1]}

shares: [single-and-double, tensors-only, known-reduction]

claims:
  hinge-on-the-difference:
    says: >-
      The loss is margin less target times x minus y, or zero if that is negative. The defaults are a margin
      of 0 and the mean.
    cite: {torch: {api: torch.nn.MarginRankingLoss, part: summary}, paddle: summary, mindspore: summary}
    formula: losses.reduced(maximum(0, margin - target * (x - y)), reduction)
    inputs:
      x: floats[n]
      y: floats[n]
      target: losses.signs(floats(finite=True)[n])
      margin: [1.5, -0.5]
      reduction: [sum, none, mean]
    defaults: {margin: 0.0, reduction: mean}
    gradient: [x, y]
    cases:
      default: {expect: &mean {equals: {any: 0.75}}}
      sum: {with: {reduction: sum}, expect: &sum {equals: {any: 3}}}
      none: {with: {reduction: none}, expect: &unreduced {equals: {any: [1, 0, 0, 2]}}}
      margin: {with: {margin: 1.5, reduction: none}, expect: {equals: {any: [2.5, 0.5, 0, 3.5]}}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - args.size_average
        - args.reduce
        - {api: torch.nn.MarginRankingLoss, part: args.size_average}
        - {api: torch.nn.MarginRankingLoss, part: args.reduce}
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  more-axes:
    says: The inputs may have more axes.
    cite:
      paddle: {api: paddle.nn.MarginRankingLoss, part: summary}
      mindspore: [args.input1, {api: mindspore.nn.MarginRankingLoss, part: args.input1}]
    cases:
      matrix:
        with: {x: {float32: [[1, 3]]}, y: {float32: [[2, 1]]}, target: {float32: [[1, -1]]}, reduction: none}
        expect: {equals: {any: [[1, 2]]}}
      four-axes:
        with: {x: {float32: [[[[1]]], [[[3]]]]}, y: {float32: [[[[2]]], [[[1]]]]}, target: {float32: [[[[1]]], [[[-1]]]]}}
        expect: {close: {any: 1.5}}
  error-classes:
    says: An int margin or inputs of different dtypes raise TypeError, and different shapes raise ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.MarginRankingLoss, part: raises.TypeError}
        - {api: mindspore.nn.MarginRankingLoss, part: raises.ValueError}
    cases:
      int-margin: {with: {margin: 1}, expect: {raises: TypeError}}
      y-dtype: {cast: {y: float16}, expect: {raises: TypeError}}
      target-dtype: {cast: {target: float16}, expect: {raises: TypeError}}
      y-shape: {with: {y: {float32: [2]}}, expect: {raises: ValueError}}
      target-shape: {with: {target: {float32: [1]}}, expect: {raises: ValueError}}
  single-and-double:
    cite: {paddle: [args.input, args.other, args.label]}
  tensors-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.MarginRankingLoss, part: raises.TypeError}]}
  known-reduction:
    cite: {mindspore: [raises.ValueError, {api: mindspore.nn.MarginRankingLoss, part: raises.ValueError}]}
