format: 2
op: binary_cross_entropy_with_logits
summary: The binary cross entropy of the sigmoid of x, computed in one step.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.binary_cross_entropy_with_logits(x, target, weight=weight, size_average=size_average, reduce=reduce, reduction=reduction, pos_weight=pos_weight)
  paddle: paddle.nn.functional.binary_cross_entropy_with_logits(x, target, weight=weight, reduction=reduction, pos_weight=pos_weight)
  mindspore: mindspore.ops.binary_cross_entropy_with_logits(x, target, weight=weight, pos_weight=pos_weight, reduction=reduction)

also:
  torch:
    - torch.nn.BCEWithLogitsLoss(weight=weight, size_average=size_average, reduce=reduce, reduction=reduction, pos_weight=pos_weight)(x, target)
  paddle:
    - paddle.nn.BCEWithLogitsLoss(weight=weight, reduction=reduction, pos_weight=pos_weight)(x, target)
  mindspore:
    - mindspore.nn.BCEWithLogitsLoss(reduction=reduction, weight=weight, pos_weight=pos_weight)(x, target)
    - mindspore.mint.nn.functional.binary_cross_entropy_with_logits(x, target, weight=weight, reduction=reduction, pos_weight=pos_weight)
    - mindspore.mint.nn.BCEWithLogitsLoss(weight=weight, reduction=reduction, pos_weight=pos_weight)(x, target)

args:
  x: {float32: [[0, 2], [-1, 3]]}
  target: {float32: [[1, 0], [0.5, 1]]}

shares: [single-and-double, half-and-single, tensors-only, refuses-float64, known-reduction, reduction-is-text]

claims:
  cross-entropy-of-the-sigmoid:
    says: >-
      Each loss is minus the log-sigmoids of x and of minus x, mixed in the proportion target. The mean is the
      default.
    cite: {torch: [summary, {api: torch.nn.BCEWithLogitsLoss, part: summary}], paddle: summary, mindspore: summary}
    formula: losses.reduced(losses.logistic_loss(x, target), reduction)
    inputs: {x: floats, target: "floats(0, 1, finite=True)", reduction: [sum, none, mean]}
    defaults: {reduction: mean}
    excludes: {paddle: x.ndim == 0}
    cases:
      default: {expect: &mean {close: {any: 0.9204810576737208}}}
      sum: {with: {reduction: sum}, expect: &sum {close: {any: 3.681924230694883}}}
      none:
        with: {x: {float32: [[0, 2], [-1000, 1000]]}, target: {float32: [[1, 0], [1, 0]]}, reduction: none}
        expect: {close: {any: [[0.6931471805599453, 2.1269280110429727], [1000, 1000]]}}
  weights:
    says: >-
      weight scales each loss, and pos_weight the term of the positive label in each class. The mean divides
      by the number of elements.
    cite: {torch: {api: torch.nn.BCEWithLogitsLoss, part: summary}, paddle: summary, mindspore: summary}
    formula: losses.reduced(weight * losses.logistic_loss(x, target, pos_weight), reduction)
    inputs:
      x: floats[n, c]
      target: floats(0, 1, finite=True)[n, c]
      weight: floats(0, finite=True)[n, c]
      pos_weight: floats(0, finite=True)[c]
      reduction: [sum, none, mean]
    defaults: {weight: 1, pos_weight: 1, reduction: mean}
    dtypes: [float32]
    gradient: [x]  # the weights are settings of the loss
    excludes: {paddle: not omitted("weight")}  # its weight has one axis
    cases:
      positive: {with: {pos_weight: {float32: [2, 4]}}, expect: {close: {any: 1.2943660774337915}}}
  weight-of-each-sample:
    says: With one logit for each sample, weight scales each sample's loss.
    cite:
      torch: {api: torch.nn.BCEWithLogitsLoss, part: args.weight}
      paddle: [args.weight, {api: paddle.nn.BCEWithLogitsLoss, part: args.weight}]
      mindspore: [args.weight, {api: mindspore.nn.BCEWithLogitsLoss, part: args.weight}]
    cases:
      vector:
        with: {x: {float32: [0, 2]}, target: {float32: [1, 0]}, weight: {float32: [3, 0.5]}}
        expect: {close: {any: 1.5714527736006612}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - args.size_average
        - args.reduce
        - {api: torch.nn.BCEWithLogitsLoss, part: args.size_average}
        - {api: torch.nn.BCEWithLogitsLoss, part: args.reduce}
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, reduction: mean}, expect: {shape: x}}
  same-shape:
    says: target must have the shape of x.
    cite:
      torch: [args.target, {api: torch.nn.BCEWithLogitsLoss, part: summary}]
      paddle: args.label
      mindspore: [args.target, {api: mindspore.nn.BCEWithLogitsLoss, part: args.target}]
    cases:
      one-row: {with: {target: {float32: [[1, 0]]}}, expect: {forbidden: true}}
  weights-must-broadcast:
    says: A weight or pos_weight that does not broadcast to x raises ValueError.
    cite:
      mindspore:
        - raises.ValueError
        - {api: mindspore.nn.BCEWithLogitsLoss, part: raises.ValueError}
        - {api: mindspore.mint.nn.functional.binary_cross_entropy_with_logits, part: raises.ValueError}
        - {api: mindspore.mint.nn.BCEWithLogitsLoss, part: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      weight: {with: {weight: {float32: [1, 2, 3]}}, control: {with: {weight: {float32: [1, 2]}}}}
      pos-weight: {with: {pos_weight: {float32: [1, 2, 3]}}}
  single-and-double:
    cite: {paddle: [args.logit, args.label]}
  half-and-single:
    cite:
      mindspore:
        - args.input
        - args.target
        - {api: mindspore.nn.BCEWithLogitsLoss, part: args.input}
        - {api: mindspore.nn.BCEWithLogitsLoss, part: args.target}
  tensors-only:
    cite:
      mindspore:
        - raises.TypeError
        - {api: mindspore.nn.BCEWithLogitsLoss, part: raises.TypeError}
        - {api: mindspore.mint.nn.functional.binary_cross_entropy_with_logits, part: raises.TypeError}
  refuses-float64:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.BCEWithLogitsLoss, part: raises.TypeError}]}
  known-reduction:
    cite:
      mindspore:
        - raises.ValueError
        - {api: mindspore.nn.BCEWithLogitsLoss, part: raises.ValueError}
        - {api: mindspore.mint.nn.functional.binary_cross_entropy_with_logits, part: raises.ValueError}
        - {api: mindspore.mint.nn.BCEWithLogitsLoss, part: raises.ValueError}
  reduction-is-text:
    cite:
      mindspore:
        - raises.TypeError
        - {api: mindspore.nn.BCEWithLogitsLoss, part: raises.TypeError}
        - {api: mindspore.mint.nn.functional.binary_cross_entropy_with_logits, part: raises.TypeError}

probes:
  target-above-one: {with: {target: {float32: [[2, 0], [0.5, 1]]}}}

recipes:
  torch to paddle:
    gradient-at-zero:
      says: The gradient at a logit of exactly 0, as from a zeroed head, is wrong.
      from: &gradient-at-zero-from
        - torch.nn.functional.binary_cross_entropy_with_logits(x, target, weight=weight, reduction=reduction, pos_weight=pos_weight)
        - torch.nn.BCEWithLogitsLoss(weight=weight, reduction=reduction, pos_weight=pos_weight)(x, target)
      when: min(abs(x)) == 0
      write: &gradient-at-zero-write |
        positive = pos_weight * target * paddle.nn.functional.log_sigmoid(x)
        losses = -weight * (positive + (1 - target) * paddle.nn.functional.log_sigmoid(-x))
        paddle.nn.functional.l1_loss(losses, paddle.zeros_like(losses), reduction=reduction)  # only reduces
      holds: min(target) >= 0 and max(target) <= 1
      defaults: {weight: 1.0, pos_weight: 1.0}
      cases:
        zeros: {with: {x: {float32: [0, 0]}, target: {float32: [1, 0]}}}
      covers: ["cross-entropy-of-the-sigmoid:gradient"]
    target-gradient:
      says: No gradient reaches the target, which matters only if that is learned too.
      from: *gradient-at-zero-from
      when: min(abs(x)) > 0 and as_shown()
      write: *gradient-at-zero-write
      holds: min(target) >= 0 and max(target) <= 1
      defaults: {weight: 1.0, pos_weight: 1.0}
  torch to mindspore:
    weight-by-position:
      says: The first argument of the layer is the reduction, not the weight.
      from: torch.nn.BCEWithLogitsLoss(weight, reduction=reduction, pos_weight=pos_weight)(x, target)
      plain: mindspore.nn.BCEWithLogitsLoss(weight, pos_weight=pos_weight)(x, target)
      when: by_position(weight)
      write: mindspore.nn.BCEWithLogitsLoss(reduction=reduction, weight=weight, pos_weight=pos_weight)(x, target)
