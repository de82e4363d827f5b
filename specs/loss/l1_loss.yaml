format: 2
op: l1_loss
summary: The absolute differences between a prediction and its target.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.l1_loss(x, target, size_average=size_average, reduce=reduce, reduction=reduction, weight=weight)
  paddle: paddle.nn.functional.l1_loss(x, target, reduction=reduction)
  mindspore: mindspore.ops.l1_loss(x, target, reduction=reduction)

also:
  torch:
    - torch.nn.L1Loss(size_average=size_average, reduce=reduce, reduction=reduction)(x, target)
  paddle:
    - paddle.nn.L1Loss(reduction=reduction)(x, target)
  mindspore:
    - mindspore.nn.L1Loss(reduction=reduction)(x, target)

args:
  x: {float32: [[1, 2], [3, 4]]}
  target: {float32: [[0, 4], [3, 1]]}

shares: [tensors-only, known-reduction]

claims:
  absolute-differences:
    says: The absolute differences are averaged by default, added up with sum, and kept with none.
    cite: {torch: [summary, {api: torch.nn.L1Loss, part: summary}], paddle: summary, mindspore: summary}
    formula: losses.reduced(abs(x - target), reduction)
    inputs: {x: floats, target: floats, reduction: [sum, none, mean]}
    defaults: {reduction: mean}
    cases:
      default: {expect: &mean {equals: {any: 1.5}}}
      sum: {with: {reduction: sum}, expect: &sum {equals: {any: 6}}}
      none: {with: {reduction: none}, expect: &unreduced {equals: {any: [[1, 2], [0, 3]]}}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - args.size_average
        - args.reduce
        - {api: torch.nn.L1Loss, part: args.size_average}
        - {api: torch.nn.L1Loss, part: args.reduce}
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  weights:
    # The docs do not say what a weighted mean divides by.
    says: weight scales each sample's absolute difference.
    cite: {torch: [summary, args.weight]}
    formula: losses.reduced(weight * abs(x - target), reduction)
    inputs: {x: floats, target: floats, weight: floats(0), reduction: [sum, none]}
    dtypes: [float32]
    cases:
      sum: {with: {weight: {float32: [[2, 0.25], [1, 1]]}, reduction: sum}, expect: {equals: {any: 5.5}}}
  complex:
    says: The inputs may be complex.
    cite: {torch: {api: torch.nn.L1Loss, part: summary}}
    cases:
      complex64: {with: {x: {complex64: [3+5j]}, target: {complex64: [1j]}}, expect: {close: {any: 5}}}
  integers:
    says: The inputs may be int32 or int64.
    cite: {paddle: [args.input, args.label, {api: paddle.nn.L1Loss, part: summary}]}
    cases:
      listed: {with: {reduction: none}, cast: {x: [int32, int64], target: [int32, int64]}, expect: *unreduced}
  broadcasts:
    says: x and target are broadcast to one shape.
    cite: {mindspore: [args.target, {api: mindspore.nn.L1Loss, part: args.labels}]}
    cases:
      row: {with: {target: {float32: [1, 4]}, reduction: none}, expect: {equals: {any: [[0, 2], [2, 0]]}}}
  shapes-must-broadcast:
    says: Shapes that do not broadcast raise ValueError.
    cite: {mindspore: raises.ValueError}
    calls:
      mindspore: mindspore.nn.L1Loss(reduction=reduction)(x, target)
    cases:
      three: {with: {target: {float32: [1, 2, 3]}}, expect: {raises: ValueError}}
  known-reduction:
    cite: {mindspore: [raises.ValueError, {api: mindspore.nn.L1Loss, part: raises.ValueError}]}

probes:
  weighted-mean: {with: {weight: {float32: [[2, 0.25], [1, 1]]}}}
