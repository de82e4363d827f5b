format: 2
op: cosine_embedding_loss
summary: One less the cosine for similar pairs, and its excess over a margin for the others.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.cosine_embedding_loss(x, y, target, margin=margin, size_average=size_average, reduce=reduce, reduction=reduction)
  paddle: paddle.nn.functional.cosine_embedding_loss(x, y, target, margin=margin, reduction=reduction)
  mindspore: mindspore.ops.cosine_embedding_loss(x, y, target, margin=margin, reduction=reduction)

also:
  torch:
    - torch.nn.CosineEmbeddingLoss(margin=margin, size_average=size_average, reduce=reduce, reduction=reduction)(x, y, target)
  paddle:
    - paddle.nn.CosineEmbeddingLoss(margin=margin, reduction=reduction)(x, y, target)
  mindspore:
    - mindspore.nn.CosineEmbeddingLoss(margin=margin, reduction=reduction)(x, y, target)

args:
  x: {float32: [[3, 4], [3, 4], [3, 4]]}
  y: {float32: [[2, 0], [0, 2], [-2, 0]]}
  target: {float32: [1, -1, -1]}

shares: [known-reduction]

claims:
  by-the-cosine:
    says: >-
      The loss is one less the cosine where target is 1, and where it is -1, how far the cosine is above
      margin. The defaults are a margin of 0 and the mean.
    cite: {torch: {api: torch.nn.CosineEmbeddingLoss, part: summary}, paddle: summary, mindspore: summary}
    formula: losses.reduced(where(target == 1, 1 - distances.cosine(x, y, 1), maximum(0, distances.cosine(x, y, 1) - margin)), reduction)
    inputs:
      d: size(1)
      x: floats[n, d]
      y: floats[n, d]
      target: losses.signs(floats(finite=True)[n])
      margin: [0.25, -0.5]
      reduction: [sum, none, mean]
    defaults: {margin: 0.0, reduction: mean}
    gradient: [x, y]
    excludes: {paddle: margin != 0}  # it documents another formula, below
    cases:
      default: {expect: &mean {close: {any: 0.4}}}
      sum: {with: {reduction: sum}, expect: &sum {close: {any: 1.2}}}
      none: {with: {reduction: none}, expect: &unreduced {close: {any: [0.4, 0.8, 0]}}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - args.size_average
        - args.reduce
        - {api: torch.nn.CosineEmbeddingLoss, part: args.size_average}
        - {api: torch.nn.CosineEmbeddingLoss, part: args.reduce}
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  margin-inside-the-maximum:
    says: A cosine below margin costs nothing where target is -1.
    cite:
      torch: {api: torch.nn.CosineEmbeddingLoss, part: summary}
      mindspore: [summary, {api: mindspore.nn.CosineEmbeddingLoss, part: summary}]
    cases:
      quarter: {with: {margin: 0.25, reduction: none}, expect: {close: {any: [0.4, 0.55, 0]}}}
  margin-outside-the-maximum:
    says: Where target is -1, margin is subtracted after a negative cosine has become zero.
    cite: {paddle: [summary, {api: paddle.nn.CosineEmbeddingLoss, part: summary}]}
    cases:
      quarter: {with: {margin: 0.25, reduction: none}, expect: {close: {any: [0.4, 0.55, -0.25]}}}
  margin-moves-a-positive-cosine:
    says: margin is subtracted from a greater cosine where target is -1.
    cite:
      paddle:
        - summary
        - args.margin
        - {api: paddle.nn.CosineEmbeddingLoss, part: summary}
        - {api: paddle.nn.CosineEmbeddingLoss, part: args.margin}
    cases:
      quarter:
        with: {x: {float32: [[3, 4]]}, y: {float32: [[0, 2]]}, target: {float32: [-1]}, margin: 0.25}
        expect: {close: {any: 0.55}}
  margin-in-range:
    says: margin must lie between -1 and 1.
    cite:
      torch: {api: torch.nn.CosineEmbeddingLoss, part: args.margin}
      paddle: [args.margin, {api: paddle.nn.CosineEmbeddingLoss, part: args.margin}]
      mindspore: [args.margin, {api: mindspore.nn.CosineEmbeddingLoss, part: args.margin}]
    cases:
      two: {with: {margin: 2.0}, expect: {forbidden: true}}
  integer-targets:
    says: target may be int32 or int64.
    cite: {paddle: args.label}
    cases:
      listed: {cast: {target: [int32, int64]}, expect: *mean}
  one-pair:
    says: Without a batch axis, x and y are one pair.
    cite: {torch: {api: torch.nn.CosineEmbeddingLoss, part: summary}}
    cases:
      vectors:
        with: {x: {float32: [3, 4]}, y: {float32: [2, 0]}, target: {float32: 1}}
        expect: {close: {any: 0.4}}
  error-classes:
    says: An int margin raises TypeError, and one beyond -1 or 1 raises ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.CosineEmbeddingLoss, part: raises.TypeError}
        - {api: mindspore.nn.CosineEmbeddingLoss, part: raises.ValueError}
    cases:
      int: {with: {margin: 1}, expect: {raises: TypeError}}
      minus-two: {with: {margin: -2.0}, expect: {raises: ValueError}}
  known-reduction:
    cite: {mindspore: [raises.ValueError, {api: mindspore.nn.CosineEmbeddingLoss, part: raises.ValueError}]}

probes:
  zero-vector: {with: {x: {float32: [[0, 0], [0, 0], [3, 4]]}, reduction: none}}

recipes:
  torch to mindspore:
    zero-vector:
      says: A vector of zeros gives NaN.
      from:
        - torch.nn.functional.cosine_embedding_loss(x, y, target, margin=margin, reduction=reduction)
        - torch.nn.CosineEmbeddingLoss(margin=margin, reduction=reduction)(x, y, target)
      when: min(abs(x)) == 0 or min(abs(y)) == 0
      write: |
        cosine = (x * y).sum(-1) / (((x * x).sum(-1) + 1e-12) * ((y * y).sum(-1) + 1e-12)).sqrt()
        losses = (target == 1) * (1 - cosine) + (target == -1) * (cosine - margin).clamp(min=0)
        mindspore.ops.l1_loss(losses, mindspore.ops.zeros_like(losses), reduction=reduction)  # only reduces
      defaults: {margin: 0.0}
