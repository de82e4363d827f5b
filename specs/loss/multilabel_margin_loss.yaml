format: 2
op: multilabel_margin_loss
summary: The hinge loss of each class that a sample lacks against each that it has.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.multilabel_margin_loss(x, target, size_average=size_average, reduce=reduce, reduction=reduction)
  paddle: paddle.nn.functional.multi_label_margin_loss(x, target, reduction=reduction)
  mindspore:
    call: mindspore.ops.multilabel_margin_loss(x, target, reduction=reduction)
    cast: {target: int32}

also:
  torch:
    - torch.nn.MultiLabelMarginLoss(size_average=size_average, reduce=reduce, reduction=reduction)(x, target)
  paddle:
    - paddle.nn.MultiLabelMarginLoss(reduction=reduction)(x, target)

args:
  x: {float32: [[1, 2, 3, 0], [4, 0, 3.5, 1]]}
  target: {int64: [[1, 3, -1, 2], [0, -1, -1, -1]]}

shares: [tensors-only, known-reduction]

claims:
  hinge-on-pairs-of-classes:
    says: >-
      The labels end at the first -1. Each other class costs how far it comes within one of each label's
      score, and the sum is divided by the number of classes.
    cite: {torch: {api: torch.nn.MultiLabelMarginLoss, part: summary}, paddle: summary, mindspore: summary}
    formula: losses.multilabel_margin
    inputs:
      c: size(1, 40)
      n: size(0, 300)
      x: floats[n, c]
      target: where(bools(0.2)[n, c], -1, positions(c, distinct=True)[n, c])
      reduction: [sum, none, mean]
    defaults: {reduction: mean}
    cases:
      default: {expect: &mean {equals: {any: 1.0625}}}
      sum: {with: {reduction: sum}, expect: &sum {equals: {any: 2.125}}}
      none: {with: {reduction: none}, expect: &unreduced {equals: {any: [2, 0.125]}}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - args.size_average
        - args.reduce
        - {api: torch.nn.MultiLabelMarginLoss, part: args.size_average}
        - {api: torch.nn.MultiLabelMarginLoss, part: args.reduce}
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  one-sample:
    says: Without a batch axis, x is one sample.
    cite: {torch: {api: torch.nn.MultiLabelMarginLoss, part: summary}, mindspore: args.input}
    cases:
      vector: {with: {x: {float32: [1, 2, 3, 0]}, target: {int64: [1, 3, -1, 2]}}, expect: {equals: {any: 2}}}
  int32-labels:
    says: target may be int32.
    cite: {paddle: args.label, mindspore: args.target}
    cases:
      int32: {cast: {target: int32}, expect: *mean}
  same-shape:
    says: target must have the shape of x.
    cite:
      torch: {api: torch.nn.MultiLabelMarginLoss, part: summary}
      paddle: args.label
      mindspore: [args.target, raises.ValueError]
    cases:
      short: {with: {target: {int64: [[1, 3], [0, -1]]}}, expect: {forbidden: true}}
  target-in-range:
    says: A label must be less than the number of classes.
    cite: {torch: {api: torch.nn.MultiLabelMarginLoss, part: summary}, mindspore: summary}
    cases:
      one-past-the-end: {with: {target: {int64: [[4, -1, -1, -1], [0, -1, -1, -1]]}}, expect: {forbidden: true}}
  reads-a-view:
    says: The loss depends on the scores, however they lie in memory.
    cite: {torch: {api: torch.nn.MultiLabelMarginLoss, part: summary}}
    cases:
      transposed:
        with: {x: {view: {float32: [[1, 4], [2, 0], [3, 3.5], [0, 1]]}, axes: [1, 0]}, reduction: none}
        expect: *unreduced

probes:
  repeated-label: {with: {target: {int64: [[1, 1, -1, -1], [0, -1, -1, -1]]}, reduction: none}}
