format: 2
op: binary_cross_entropy
summary: The cross entropy between predicted probabilities and targets from zero to one.
traits: [reduction, differentiable]

calls:
  torch:
    call: torch.nn.functional.binary_cross_entropy(x, target, weight=weight, size_average=size_average, reduce=reduce, reduction=reduction)
    docs: torch.nn.BCELoss
  paddle: paddle.nn.functional.binary_cross_entropy(x, target, weight=weight, reduction=reduction)
  mindspore: mindspore.ops.binary_cross_entropy(x, target, weight=weight, reduction=reduction)

also:
  torch:
    - torch.nn.BCELoss(weight=weight, size_average=size_average, reduce=reduce, reduction=reduction)(x, target)
  paddle:
    - paddle.nn.BCELoss(weight=weight, reduction=reduction)(x, target)
  mindspore:
    - mindspore.nn.BCELoss(weight=weight, reduction=reduction)(x, target)
    - mindspore.mint.nn.functional.binary_cross_entropy(x, target, weight=weight, reduction=reduction)

args:
  x: {float32: [0.5, 0.25, 0.75, 0.125]}
  target: {float32: [1, 0, 0.5, 1]}

shares: [tensors-only, refuses-float64, known-reduction]

claims:
  # On MindSpore 2.10.0 this call raises in a fresh process, but aborts one that has made five valid
  # calls. A verdict is for a case alone; placed later, it only adds an unattributed death.
  x-is-a-probability:
    says: x must lie between zero and one.
    cite: {torch: {api: torch.nn.functional.binary_cross_entropy, part: args.input}, paddle: args.input, mindspore: notes}
    cases:
      above-one: {with: {x: {float32: [0.5, 0.25, 0.75, 1.5]}}, expect: {forbidden: true}}
  loss-of-each-element:
    says: Unreduced, the loss is minus the logs of x and of one less x, mixed in the proportion target.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      hard-and-soft:
        with: {reduction: none}
        expect: &unreduced
          close: {any: [0.6931471805599453, 0.2876820724517809, 0.8369882167858358, 2.0794415416798357]}
      tiny-probability:
        # 2^-60
        with: {x: {float32: [8.673617379884035e-19]}, target: {float32: [1]}, reduction: none}
        expect: {close: {any: [41.58883083359672]}}
  reductions:
    says: The losses are averaged by default, and added up with sum.
    cite: {torch: summary, paddle: [summary, args.reduction], mindspore: [summary, args.reduction]}
    cases:
      default: {expect: &mean {close: {any: 0.9743147528693494}}}
      sum: {with: {reduction: sum}, expect: &sum {close: {any: 3.8972590114773977}}}
  weights:
    says: Each cross entropy is scaled by its weight, if any. The mean, the default, still divides by the number of elements.
    cite:
      torch:
        - summary
        - {api: torch.nn.functional.binary_cross_entropy, part: args.weight}
        - {api: torch.nn.functional.binary_cross_entropy, part: args.reduction}
      paddle: [summary, args.reduction]
      mindspore: [summary, args.reduction]
    formula: losses.binary_cross_entropy(x, target, weight, reduction)
    inputs:
      x: floats(0, 1, open=True, finite=True)
      target: floats(0, 1, finite=True)
      weight: floats(0)
      reduction: [sum, none, mean]
    defaults: {weight: null, reduction: mean}
    gradient: [x, target]  # weight is a setting of the loss
    # Paddle and MindSpore's layer ask for a batch axis. MindSpore's functions do not: see no-axes.
    excludes: {paddle: x.ndim == 0, mindspore: x.ndim == 0}
    cases:
      mean: {with: {weight: {float32: [1, 2, 3, 4]}}, expect: {close: {any: 3.0243105356350894}}}
      sum: {with: {weight: {float32: [1, 2, 3, 4]}, reduction: sum}, expect: {close: {any: 12.097242142540358}}}
      unweighted: {with: {reduction: none}, expect: *unreduced}
      one-element: {with: {x: {float32: [0.5]}, target: {float32: [0.5]}}, expect: &log-two {close: {any: 0.6931471805599453}}}
  no-axes:
    says: The mean or the sum for 0-d inputs is the loss of their one element.
    cite:
      torch: summary
      mindspore:
        - summary
        - {api: mindspore.mint.nn.functional.binary_cross_entropy, part: summary}
    expect: *log-two
    cases:
      mean: {with: {x: {float32: 0.5}, target: {float32: 0.5}}}
      sum: {with: {x: {float16: 0.5}, target: {float16: 0.5}, reduction: sum}}
  log-is-clamped:
    says: A log is never taken below -100, so a certain prediction has a finite loss.
    cite: {torch: summary}
    formula: losses.binary_cross_entropy(x, target, None, reduction, least_log=-100)
    inputs:
      x: where(bools(0.5), bools, floats(0, 1, finite=True))
      target: floats(0, 1, finite=True)
      reduction: [none, sum]
    gradient: [target]  # x is mostly at an end of its range
    cases:
      zero-and-one:
        with: {x: {float32: [0, 1, 0, 1]}, target: {float32: [1, 0, 0, 1]}, reduction: none}
        expect: {equals: {any: [100, 100, 0, 0]}}
  dtypes:
    says: The inputs may be float16 or float64.
    cite: {paddle: [args.input, args.label]}
    expect: *unreduced
    cases:
      listed: {with: {reduction: none}, cast: {x: &listed [float16, float64], target: *listed}}
  target-is-a-probability:
    says: target must lie between zero and one.
    cite: {torch: summary, paddle: args.label}
    cases:
      minus-one: {with: {target: {float32: [1, -1, 0.5, 1]}}, expect: {forbidden: true}}
  same-shape:
    says: target must have the shape of x.
    cite: {torch: {api: torch.nn.functional.binary_cross_entropy, part: args.target}, paddle: args.label, mindspore: args.labels}
    cases:
      column: {with: {target: {float32: [[1], [0], [0.5], [1]]}}, expect: {forbidden: true}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - {api: torch.nn.functional.binary_cross_entropy, part: args.size_average}
        - {api: torch.nn.functional.binary_cross_entropy, part: args.reduce}
        - args.size_average
        - args.reduce
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  tensors-only:
    cite:
      mindspore:
        - raises.TypeError
        - {api: mindspore.mint.nn.functional.binary_cross_entropy, part: raises.TypeError}
  refuses-float64:
    cite:
      mindspore:
        - raises.TypeError
        - {api: mindspore.nn.BCELoss, part: raises.TypeError}
        - {api: mindspore.mint.nn.functional.binary_cross_entropy, part: raises.TypeError}
  known-reduction:
    cite:
      mindspore:
        - raises.ValueError
        - {api: mindspore.nn.BCELoss, part: raises.ValueError}
        - {api: mindspore.mint.nn.functional.binary_cross_entropy, part: raises.ValueError}

probes:
  nan: {with: {x: {float32: [.nan, 0.25, 0.75, 0.125]}}}

recipes:
  torch to paddle:
    target-gradient:
      says: No gradient reaches the target, which matters only if that is learned too.
      from: &target-gradient-from
        - torch.nn.functional.binary_cross_entropy(x, target, weight=weight, reduction=reduction)
        - torch.nn.BCELoss(weight=weight, reduction=reduction)(x, target)
      when: as_shown()
      write: |
        losses = -weight * (target * x.log() + (1 - target) * (-x).log1p())
        paddle.nn.functional.l1_loss(losses, paddle.zeros_like(losses), reduction=reduction)  # only reduces
      holds: min(x) > 0 and max(x) < 1
      defaults: {weight: 1.0}
  torch to mindspore:
    log-floor:
      says: A probability of exactly 0 or 1 costs at most 27.6, not 100.
      from: *target-gradient-from
      when: min(x) == 0 or max(x) == 1
      write: |
        certain = target * (x == 0) + (1 - target) * (x == 1)
        losses = weight * mindspore.ops.where(
            (x == 0) | (x == 1), 100 * certain, mindspore.ops.binary_cross_entropy(x, target, reduction='none'))
        mindspore.ops.l1_loss(losses, mindspore.ops.zeros_like(losses), reduction=reduction)  # only reduces
      defaults: {weight: 1.0}
      covers: [log-is-clamped]
      gradient: false
    one-element:
      says: The mean or sum of a single loss is twice too large.
      from: *target-gradient-from
      when: max(shape(x)[:]) == 1 and reduction != 'none'
      write: "(weight * mindspore.ops.binary_cross_entropy(x, target, reduction='none')).sum()"
      holds: min(x) > 0 and max(x) < 1
      defaults: {weight: 1.0}
    weight-not-broadcast:
      says: A weight of another shape is not broadcast, and gives arbitrary losses.
      from: *target-gradient-from
      when: passed(weight) and shape(weight) != shape(x)
      write: |
        losses = weight * mindspore.ops.binary_cross_entropy(x, target, reduction='none')
        mindspore.ops.l1_loss(losses, mindspore.ops.zeros_like(losses), reduction=reduction)  # only reduces
      holds: min(x) > 0 and max(x) < 1
      cases:
        one-weight: {with: {weight: {float32: [2]}, reduction: none}}
