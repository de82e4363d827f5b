format: 2
op: kl_div
summary: The Kullback-Leibler divergence of target probabilities from predicted log-probabilities.
traits: [reduction, differentiable]

calls:
  torch:
    call: torch.nn.functional.kl_div(x, target, size_average=size_average, reduce=reduce, reduction=reduction, log_target=log_target)
    docs: torch.nn.KLDivLoss
  paddle: paddle.nn.functional.kl_div(x, target, reduction=reduction, log_target=log_target)
  mindspore: mindspore.ops.kl_div(x, target, reduction=reduction)

also:
  torch:
    - torch.nn.KLDivLoss(size_average=size_average, reduce=reduce, reduction=reduction, log_target=log_target)(x, target)
  paddle:
    - paddle.nn.KLDivLoss(reduction=reduction, log_target=log_target)(x, target)

args:
  x: {float32: [[-1, -2], [-3, -0.5]]}
  target: {float32: [[0.5, 0.5], [0.25, 0.75]]}

shares: [reduction-is-text]

claims:
  pointwise:
    says: Unreduced, each element is target times the amount by which its log exceeds x.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    expect:
      close: {any: [[0.15342640972002736, 0.6534264097200273], [0.40342640972002736, 0.1592384456611643]]}
    cases:
      floats: {with: {reduction: none}, cast: {x: &floats [float32, float64], target: *floats}}
  reductions:
    says: The pointwise divergences are averaged by default, added up with sum, and divided by the batch size with batchmean.
    cite:
      torch:
        - summary
        - {api: torch.nn.functional.kl_div, part: args.input}
        - {api: torch.nn.functional.kl_div, part: args.target}
        - {api: torch.nn.functional.kl_div, part: args.reduction}
      paddle: [summary, args.reduction]
      mindspore: [summary, args.reduction]
    formula: losses.divergence
    inputs:
      x: floats(high=0)
      target: floats(0, 1)
      reduction: [sum, none, mean, batchmean]
    defaults: {reduction: mean, log_target: false}
    excludes: {paddle: x.ndim == 0}
    cases:
      default: {expect: &mean {close: {any: 0.3423794187053116}}}
      sum: {with: {reduction: sum}, expect: &sum {close: {any: 1.3695176748212463}}}
      batchmean: {with: {reduction: batchmean}, expect: {close: {any: 0.6847588374106232}}}
  batchmean:
    says: batchmean divides the sum by the length of the first axis.
    cite: {torch: summary, paddle: args.reduction, mindspore: summary}
    cases:
      two-rows: {with: {reduction: batchmean}, expect: {close: {any: 0.6847588374106232}}}
  batchmean-keeps-the-batch-axis:
    # Paddle promises this and the claim above, in one docstring.
    says: The result of batchmean has one element for each row.
    cite: {paddle: summary}
    cases:
      two-rows: {with: {reduction: batchmean}, expect: {shape: [2]}}
  log-target:
    says: With log_target, target holds log-probabilities too.
    cite:
      torch: [summary, {api: torch.nn.functional.kl_div, part: args.log_target}]
      paddle: [summary, args.reduction]
    formula: losses.divergence
    inputs:
      x: floats(high=0)
      target: floats(high=0)
      log_target: [true]
      reduction: [sum, none, mean, batchmean]
    defaults: {reduction: mean}
    excludes: {paddle: x.ndim == 0}
    cases:
      unreduced:
        with: {target: {float32: [[-0.5, -1], [-1, 0]]}, log_target: true, reduction: none}
        expect: {close: {any: [[0.3032653298563167, 0.36787944117144233], [0.7357588823428847, 0.5]]}}
  same-shape:
    says: target must have the shape of x.
    cite: {torch: {api: torch.nn.functional.kl_div, part: args.target}, paddle: args.label, mindspore: args.labels}
    cases:
      one-row: {with: {target: {float32: [[0.5, 0.5]]}}, expect: {forbidden: true}}
  integers-raise:
    says: Integer inputs raise TypeError.
    cite: {mindspore: [args.logits, raises.TypeError]}
    cases:
      int32:
        with: {x: {int32: [[0, -1]]}, target: {int32: [[1, 1]]}}
        expect: {raises: TypeError}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - {api: torch.nn.functional.kl_div, part: args.size_average}
        - {api: torch.nn.functional.kl_div, part: args.reduce}
        - args.size_average
        - args.reduce
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, reduction: mean}, expect: {shape: x}}
  layer-takes-probabilities:
    says: MindSpore's layer takes the log of x too, and the mean is its default.
    cite: {mindspore: [summary, args.reduction, args.logits, args.labels]}
    calls:
      mindspore: mindspore.nn.KLDivLoss(reduction=reduction)(x, target)
    cases:
      default:
        with: {x: {float32: [[0.25, 0.75]]}, target: {float32: [[0.5, 0.5]]}}
        expect: {close: {any: 0.07192051811294521}}
  layer-errors:
    says: >-
      The layer raises TypeError for a reduction that is no string, ValueError for different shapes, and
      RuntimeError for batchmean of 0-d inputs.
    cite: {mindspore: [raises.TypeError, raises.ValueError, raises.RuntimeError]}
    calls:
      mindspore: mindspore.nn.KLDivLoss(reduction=reduction)(x, target)
    cases:
      number: {with: {reduction: 1}, expect: {raises: TypeError}}
      shapes: {with: {target: {float32: [[0.5, 0.5]]}}, expect: {raises: ValueError}}
      0-d: {with: {x: {float32: -1}, target: {float32: 0.5}, reduction: batchmean}, expect: {raises: RuntimeError}}

probes:
  zero-target: {with: {target: {float32: [[0, 1], [0.25, 0.75]]}, reduction: none}}
  negative-target: {with: {target: {float32: [[-0.5, 1], [0.25, 0.75]]}, reduction: none}}

recipes:
  torch to paddle:
    target-gradient:
      says: No gradient reaches the target, which matters only if that is learned too.
      from: &target-gradient-from
        - torch.nn.functional.kl_div(x, target, reduction=reduction, log_target=log_target)
        - torch.nn.KLDivLoss(reduction=reduction, log_target=log_target)(x, target)
      when: not log_target and as_shown()
      write: &target-gradient-write |
        losses = target * (target.log() - x)
        paddle.nn.functional.kl_div(-losses, paddle.ones_like(losses), reduction=reduction)  # only reduces
      holds: min(target) > 0 and shape(x) == shape(target)
    log-target-gradient:
      says: No gradient reaches the target, which matters only if that is learned too.
      from: *target-gradient-from
      when: log_target and as_shown()
      write: |
        losses = target.exp() * (target - x)
        paddle.nn.functional.kl_div(-losses, paddle.ones_like(losses), reduction=reduction)  # only reduces
      holds: shape(x) == shape(target)
    no-broadcast:
      says: The target is not broadcast, and must have the shape of the input.
      from: *target-gradient-from
      when: shape(x) != shape(target)
      write: *target-gradient-write
      holds: not log_target and min(target) > 0
  torch to mindspore:
    no-log-target:
      says: There is no log_target option.
      from: *target-gradient-from
      plain:
        - mindspore.ops.kl_div(x, target, reduction=reduction, log_target=log_target)
        - mindspore.nn.KLDivLoss(reduction=reduction, log_target=log_target)(x, target)
      when: log_target
      write: |
        losses = target.exp() * (target - x)
        mindspore.ops.kl_div(-losses, mindspore.ops.ones_like(losses), reduction=reduction)  # only reduces
    no-broadcast:
      says: The target is not broadcast, and must have the shape of the input.
      from: *target-gradient-from
      plain: mindspore.ops.kl_div
      when: shape(x) != shape(target)
      write: &no-broadcast-write |
        losses = target * (target.log() - x)
        mindspore.ops.kl_div(-losses, mindspore.ops.ones_like(losses), reduction=reduction)  # only reduces
      holds: not log_target and min(target) > 0
    target-gradient:
      says: No gradient reaches the target, which matters only if that is learned too.
      from: *target-gradient-from
      plain: mindspore.ops.kl_div
      when: not log_target and as_shown()
      write: *no-broadcast-write
      holds: min(target) > 0 and shape(x) == shape(target)
