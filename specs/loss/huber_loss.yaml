format: 2
op: huber_loss
summary: Half the squared difference up to a bound, and its tangent beyond.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.huber_loss(x, target, reduction=reduction, delta=delta, weight=weight)
  paddle: paddle.nn.HuberLoss(reduction=reduction, delta=delta, is_huber=is_huber)(x, target)
  mindspore: mindspore.ops.huber_loss(x, target, reduction=reduction, delta=delta)

also:
  torch:
    - torch.nn.HuberLoss(reduction=reduction, delta=delta)(x, target)
  mindspore:
    - mindspore.nn.HuberLoss(reduction=reduction, delta=delta)(x, target)

args:
  x: {float32: [[1.5, 0], [4, 1]]}
  target: {float32: [[1, 1], [1, 1]]}

shares: [tensors-only, known-reduction]

claims:
  quadratic-then-linear:
    says: >-
      A distance below delta, 1 by default, gives half its square, and beyond that the loss has slope delta.
      The mean is the default.
    cite: {torch: [summary, {api: torch.nn.HuberLoss, part: summary}], paddle: summary, mindspore: summary}
    formula: losses.reduced(losses.huber(x - target, delta), reduction)
    inputs: {x: floats, target: floats, delta: [2.0, 0.3], reduction: [sum, none, mean]}
    defaults: {delta: 1.0, reduction: mean}
    excludes: {paddle: x.ndim < 2}
    cases:
      default: {expect: {equals: {any: 0.78125}}}
      sum: {with: {delta: 2.0, reduction: sum}, expect: {equals: {any: 4.625}}}
      none: {with: {delta: 2.0, reduction: none}, expect: &two {equals: {any: [[0.125, 0.5], [4, 0]]}}}
  weights:
    says: weight scales each sample's loss.
    cite: {torch: [summary, args.weight]}
    cases:
      sum: {with: {weight: {float32: [[8, 2], [2, 1]]}, reduction: sum}, expect: {equals: {any: 7}}}
  can-divide-by-delta:
    says: With is_huber false, the loss is divided by delta.
    cite: {paddle: args.is_huber}
    cases:
      two: {with: {delta: 2.0, is_huber: false, reduction: none}, expect: {equals: {any: [[0.0625, 0.25], [2, 0]]}}}
  delta-is-positive:
    says: delta must be positive.
    cite:
      torch: {api: torch.nn.HuberLoss, part: args.delta}
      mindspore: [args.delta, {api: mindspore.nn.HuberLoss, part: args.delta}]
    cases:
      zero: {with: {delta: 0.0}, expect: {forbidden: true}}
  broadcasts:
    says: x and target are broadcast to one shape, and delta may be an int.
    cite:
      mindspore:
        - args.target
        - args.delta
        - {api: mindspore.nn.HuberLoss, part: args.labels}
        - {api: mindspore.nn.HuberLoss, part: args.delta}
    cases:
      row: {with: {target: {float32: [1, 1]}, delta: 2, reduction: none}, expect: *two}
  error-classes:
    says: >-
      A delta that is no number raises TypeError. One that is negative, or shapes that do not broadcast, raise
      ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.HuberLoss, part: raises.TypeError}
        - {api: mindspore.nn.HuberLoss, part: raises.ValueError}
    cases:
      text: {with: {delta: none}, expect: {raises: TypeError}}
      negative: {with: {delta: -1.0}, expect: {raises: ValueError}}
      shapes: {with: {target: {float32: [1, 2, 3]}}, expect: {raises: ValueError}}
  known-reduction:
    cite: {mindspore: [raises.ValueError, {api: mindspore.nn.HuberLoss, part: raises.ValueError}]}

probes:
  weighted-mean: {with: {weight: {float32: [[8, 2], [2, 1]]}}}
