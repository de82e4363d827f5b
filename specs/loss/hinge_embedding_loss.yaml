format: 2
op: hinge_embedding_loss
summary: A distance itself for similar pairs, and its shortfall from a margin for the others.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.hinge_embedding_loss(x, target, margin=margin, size_average=size_average, reduce=reduce, reduction=reduction)
  paddle: paddle.nn.functional.hinge_embedding_loss(x, target, margin=margin, reduction=reduction)
  mindspore: mindspore.ops.hinge_embedding_loss(x, target, margin=margin, reduction=reduction)

also:
  torch:
    - torch.nn.HingeEmbeddingLoss(margin=margin, size_average=size_average, reduce=reduce, reduction=reduction)(x, target)
  paddle:
    - paddle.nn.HingeEmbeddingLoss(margin=margin, reduction=reduction)(x, target)
  mindspore:
    - mindspore.nn.HingeEmbeddingLoss(margin=margin, reduction=reduction)(x, target)

args:
  x: {float32: [0.25, 0.25, 3, -2]}
  target: {float32: [1, -1, -1, 1]}

shares: [tensors-only, known-reduction]

claims:
  distance-or-shortfall:
    says: >-
      The loss is x where target is 1, and where it is -1, how far x is below margin. The defaults are a
      margin of 1 and the mean.
    cite: {torch: {api: torch.nn.HingeEmbeddingLoss, part: summary}, paddle: summary, mindspore: summary}
    formula: losses.reduced(where(target == 1, x, maximum(0, margin - x)), reduction)
    inputs:
      x: floats
      target: losses.signs(floats(finite=True))
      margin: [2.5, 0.0]
      reduction: [sum, none, mean]
    defaults: {margin: 1.0, reduction: mean}
    gradient: [x]
    excludes: {paddle: x.ndim == 0}
    cases:
      default: {expect: &mean {equals: {any: -0.25}}}
      sum: {with: {reduction: sum}, expect: &sum {equals: {any: -1}}}
      none: {with: {reduction: none}, expect: &unreduced {equals: {any: [0.25, 0.75, 0, -2]}}}
      margin: {with: {margin: 3.5, reduction: none}, expect: {equals: {any: [0.25, 3.25, 0.5, -2]}}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - args.size_average
        - args.reduce
        - {api: torch.nn.HingeEmbeddingLoss, part: args.size_average}
        - {api: torch.nn.HingeEmbeddingLoss, part: args.reduce}
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  error-classes:
    says: A margin that is no number raises TypeError, and shapes that do not broadcast raise ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.HingeEmbeddingLoss, part: raises.TypeError}
        - {api: mindspore.nn.HingeEmbeddingLoss, part: raises.ValueError}
    cases:
      text: {with: {margin: none}, expect: {raises: TypeError}}
      shapes: {with: {target: {float32: [1, -1, 1]}}, expect: {raises: ValueError}}
  tensors-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.HingeEmbeddingLoss, part: raises.TypeError}]}
  known-reduction:
    cite: {mindspore: [raises.ValueError, {api: mindspore.nn.HingeEmbeddingLoss, part: raises.ValueError}]}

probes:
  zero-target: {with: {target: {float32: [0, 0, 0, 0]}, reduction: none}}

recipes:
  torch to paddle:
    other-labels:
      says: A label other than 1 or -1 costs nothing, where torch adds up both terms.
      from: &other-labels-from
        - torch.nn.functional.hinge_embedding_loss(x, target, margin=margin, reduction=reduction)
        - torch.nn.HingeEmbeddingLoss(margin=margin, reduction=reduction)(x, target)
      when: min(abs(target)) != 1 or max(abs(target)) != 1
      write: |
        losses = x.masked_fill(target == -1, 0.0) + (margin - x).clip(min=0).masked_fill(target == 1, 0.0)
        paddle.nn.functional.hinge_embedding_loss(losses, paddle.ones(x.shape, x.dtype), reduction=reduction)  # only reduces
      defaults: {margin: 1.0}
  torch to mindspore:
    other-labels:
      says: A label other than 1 or -1 costs nothing, where torch adds up both terms.
      from: *other-labels-from
      when: min(abs(target)) != 1 or max(abs(target)) != 1
      write: |
        losses = x.masked_fill(target == -1, 0.0) + (margin - x).clamp(min=0).masked_fill(target == 1, 0.0)
        mindspore.ops.hinge_embedding_loss(losses, mindspore.ops.ones(x.shape, x.dtype), reduction=reduction)  # only reduces
      defaults: {margin: 1.0}
