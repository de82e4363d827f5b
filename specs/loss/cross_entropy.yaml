format: 2
op: cross_entropy
summary: The negative log of the softmax probability of each sample's class.
traits: [reduction, differentiable]

calls:
  torch:
    call: torch.nn.functional.cross_entropy(x, target, weight=weight, size_average=size_average, reduce=reduce, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)
    docs: torch.nn.CrossEntropyLoss
  paddle: paddle.nn.functional.cross_entropy(x, target, weight=weight, ignore_index=ignore, reduction=reduction, soft_label=soft, axis=axis, use_softmax=use_softmax, label_smoothing=smoothing)
  mindspore:
    call: mindspore.ops.cross_entropy(x, target, weight=weight, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)
    cast: {target: int32}

also:
  torch:
    - torch.nn.CrossEntropyLoss(weight=weight, size_average=size_average, reduce=reduce, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)(x, target)
  paddle:
    - paddle.nn.CrossEntropyLoss(weight=weight, ignore_index=ignore, reduction=reduction, soft_label=soft, axis=axis, use_softmax=use_softmax, label_smoothing=smoothing)(x, target)
  mindspore:
    - mindspore.nn.CrossEntropyLoss(weight=weight, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)(x, target)

args:
  x: {float32: [[1, 2, 3], [0, 0, 2]]}
  target: {int64: [2, 0]}

claims:
  loss-of-each-sample:
    says: Unreduced, each sample's loss is the log of the sum of its exponentials, less its class's logit.
    cite: {torch: summary, paddle: [summary, returns], mindspore: summary}
    cases:
      two-samples:
        with: {reduction: none}
        expect: &unreduced {close: {any: [0.4076059644443803, 2.2395447662218846]}}
      confidently-wrong:
        with: {x: {float32: [[80, 0]]}, target: {int64: [1]}, reduction: none}
        expect: {close: {any: [80]}}
  reductions:
    says: The losses are averaged by default, and added up with sum.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      default: {expect: &mean {close: {any: 1.3235753653331324}}}
      sum: {with: {reduction: sum}, expect: &sum {close: {any: 2.6471507306662647}}}
  class-weights:
    says: Each loss is minus the log-softmax at its class, times that class's weight, or zero if it is ignored. The mean, the default, divides by the sum of the weights used.
    cite:
      torch:
        - summary
        - {api: torch.nn.functional.cross_entropy, part: args.input}
        - {api: torch.nn.functional.cross_entropy, part: args.target}
        - {api: torch.nn.functional.cross_entropy, part: args.weight}
        - {api: torch.nn.functional.cross_entropy, part: args.reduction}
      paddle: [summary, args.ignore_index]
      mindspore: summary
    formula: losses.negative_log_likelihood(losses.log_softmax(x), target, weight, ignore, reduction)
    inputs:
      c: size(1)
      # Most inputs have two axes, since all docs cover those.
      x: floats[n, c, *any_shape[2:]]
      ignore: one_of(c - 1, 0)
      target: positions(c)[n, *x.shape[2:]]
      weight: floats(0)[c]
      reduction: [sum, none, mean]
    defaults: {weight: null, ignore: -100, reduction: mean}
    gradient: [x]  # weight is a setting of the loss
    excludes:
      # Paddle has its classes last, and its docs do not say whether a mean counts ignored samples.
      paddle: x.ndim > 2 or (reduction == "mean" and any(target == ignore))
    cases:
      mean:
        with: {weight: {float32: [1, 2, 4]}}
        expect: {close: {any: 0.7739937247998812}}
      ignored-sum:
        with: {weight: {float32: [1, 2, 4]}, ignore: 0, reduction: sum}
        expect: {close: {any: 1.6304238577775212}}
  ignored-samples:
    says: A sample whose class is ignore_index, -100 by default, is left out of the mean altogether.
    cite:
      torch: [summary, {api: torch.nn.functional.cross_entropy, part: args.ignore_index}]
      mindspore:
        - summary
        - args.ignore_index
        - {api: mindspore.nn.CrossEntropyLoss, part: summary}
        - {api: mindspore.nn.CrossEntropyLoss, part: args.ignore_index}
    expect: {close: {any: 0.4076059644443803}}
    cases:
      default: {with: {target: {int64: [2, -100]}}}
      class-zero: {with: {ignore: 0}}
  label-smoothing:
    says: With smoothing, that share of each target is spread evenly over all classes.
    cite:
      torch:
        - summary
        - args.label_smoothing
        - {api: torch.nn.functional.cross_entropy, part: args.label_smoothing}
      paddle: [summary, args.label_smoothing]
    formula: losses.smoothed_cross_entropy
    inputs:
      c: size(1)
      # Most inputs have two axes, since all docs cover those.
      x: floats[n, c, *any_shape[2:]]
      target: positions(c)[n, *x.shape[2:]]
      smoothing: [0.25, 0.1, 1.0]
      reduction: [sum, none, mean]
    defaults: {reduction: mean}
    excludes: {paddle: x.ndim > 2}
    cases:
      quarter: {with: {smoothing: 0.25}, expect: {close: {any: 1.365242031999799}}}
      sum: {with: {smoothing: 0.25, reduction: sum}, expect: {close: {any: 2.730484063999598}}}
  probability-targets:
    says: target may hold a probability for each class, which weights that class's log, as weight does. The mean divides by the number of samples.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      paddle: paddle.nn.functional.cross_entropy(x, target, reduction=reduction, soft_label=True)
    formula: losses.soft_cross_entropy
    inputs:
      c: size(1)
      # Most inputs have two axes, since all docs cover those.
      x: floats[n, c, *any_shape[2:]]
      target: losses.distributions(floats(0, 1, nonzero=True, finite=True)[x.shape])
      weight: floats(0)[c]
      reduction: [sum, none, mean]
    defaults: {weight: null, reduction: mean}
    gradient: [x, target]  # weight is a setting of the loss
    # Paddle has its classes last, and keeps their axis in an unreduced loss.
    excludes: {paddle: x.ndim > 2 or reduction == "none"}
    cases:
      mean:
        with: {target: {float32: [[0.25, 0.25, 0.5], [1, 0, 0]]}}
        expect: {close: {any: 1.6985753653331324}}
      sum:
        with: {target: {float32: [[0.25, 0.25, 0.5], [1, 0, 0]]}, reduction: sum}
        expect: {close: {any: 3.3971507306662647}}
  weighted-probabilities:
    says: With probabilities as the target, weight scales the term of each class.
    cite: {torch: summary, mindspore: summary}
    calls:
      paddle: paddle.nn.functional.cross_entropy(x, target, weight=weight, reduction=reduction, soft_label=True)
    cases:
      unreduced:
        with: {target: {float32: [[0, 0, 1], [0.5, 0.5, 0]]}, weight: {float32: [1, 2, 4]}, reduction: none}
        expect: {close: {any: [1.6304238577775212, 3.359317149332827]}}
  classes-on-axis-one:
    says: With more than two axes, the classes lie along the second.
    cite: {torch: summary, mindspore: args.input}
    cases:
      3-d:
        with: &ambiguous {x: {float32: [[[0, 0], [1, 2]]]}, target: {int64: [[0, 0]]}, reduction: none}
        expect: {close: {any: [[1.3132616875182228, 2.1269280110429727]]}}
  classes-on-last-axis:
    says: With more than two axes, the classes lie along the last.
    cite: {paddle: [args.input, args.axis]}
    cases:
      3-d:
        with: *ambiguous
        expect: {close: {any: [[0.6931471805599453, 1.3132616875182228]]}}
  target-in-range:
    says: A class index must lie between zero and the last class.
    cite: {torch: summary, paddle: args.label, mindspore: summary}
    expect: {forbidden: true}
    cases:
      one-past-the-end: {with: {target: {int64: [3, 0]}}}
      minus-one: {with: {target: {int64: [-1, 0]}}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - {api: torch.nn.functional.cross_entropy, part: args.size_average}
        - {api: torch.nn.functional.cross_entropy, part: args.reduce}
        - args.size_average
        - args.reduce
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  soft-label-flag:
    says: With soft_label, target holds a probability for each class.
    cite:
      paddle:
        - summary
        - args.soft_label
        - {api: paddle.nn.CrossEntropyLoss, part: summary}
        - {api: paddle.nn.CrossEntropyLoss, part: args.soft_label}
    cases:
      mean:
        with: {target: {float32: [[0.25, 0.25, 0.5], [1, 0, 0]]}, soft: true}
        expect: {close: {any: 1.6985753653331324}}
  other-class-axis:
    says: axis chooses where the classes lie.
    cite: {paddle: [args.axis, {api: paddle.nn.CrossEntropyLoss, part: args.axis}]}
    cases:
      second:
        with: {x: {float32: [[[0, 0], [1, 2]]]}, target: {int64: [[0, 0]]}, axis: 1, reduction: sum}
        expect: {close: {any: 3.4401896985611957}}
  without-softmax:
    says: With use_softmax false, x holds probabilities, and the loss is minus the log of the class's.
    cite:
      paddle:
        - summary
        - args.use_softmax
        - {api: paddle.nn.CrossEntropyLoss, part: summary}
        - {api: paddle.nn.CrossEntropyLoss, part: args.use_softmax}
    cases:
      sum:
        with: {x: {float32: [[0.25, 0.25, 0.5], [0.125, 0.125, 0.75]]}, use_softmax: false, reduction: sum}
        expect: {close: {any: 2.772588722239781}}
  one-sample:
    says: Without a batch axis, x is one sample.
    cite:
      torch: summary
      mindspore:
        - args.input
        - args.target
        - {api: mindspore.nn.CrossEntropyLoss, part: args.logits}
        - {api: mindspore.nn.CrossEntropyLoss, part: args.labels}
    cases:
      vector: {with: {x: {float32: [1, 2, 3]}, target: {int64: 2}}, expect: {close: {any: 0.4076059644443803}}}
  smoothing-in-range:
    says: The smoothing must lie between zero and one.
    cite:
      torch: [{api: torch.nn.functional.cross_entropy, part: args.label_smoothing}, args.label_smoothing]
      paddle: [args.label_smoothing, {api: paddle.nn.CrossEntropyLoss, part: args.label_smoothing}]
      mindspore: [args.label_smoothing, {api: mindspore.nn.CrossEntropyLoss, part: args.label_smoothing}]
    cases:
      two: {with: {smoothing: 2.0}, expect: {forbidden: true}}
  layer-errors:
    says: >-
      The layer raises TypeError for a weight that is no tensor, an ignore_index that is no int or an int
      smoothing, and ValueError for an unknown reduction.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore:
        call: mindspore.nn.CrossEntropyLoss(weight=weight, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)(x, target)
        cast: {target: int32}
    cases:
      list-weight: {with: {weight: [1.0, 2.0, 4.0]}, expect: {raises: TypeError}}
      float-index: {with: {ignore: 0.0}, expect: {raises: TypeError}}
      int-smoothing: {with: {smoothing: 0}, expect: {raises: TypeError}}
      max: {with: {reduction: max}, expect: {raises: ValueError}}

probes:
  all-ignored: {with: {target: {int64: [-100, -100]}}}
  other-class-masked: {with: {x: {float32: [[-.inf, 2, 3], [0, 0, 2]]}}}

recipes:
  torch to paddle:
    ignored-in-the-mean:
      says: Samples with a negative ignore_index, such as the default -100, still count in the mean.
      from: &ignored-in-the-mean-from
        - torch.nn.functional.cross_entropy(x, target, weight=weight, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)
        - torch.nn.CrossEntropyLoss(weight=weight, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)(x, target)
      plain: [paddle.nn.functional.cross_entropy, paddle.nn.CrossEntropyLoss]
      when: reduction == 'mean' and ignore < 0 and not passed(weight) and not smoothing
      write:
        - paddle.nn.functional.cross_entropy(x, target, ignore_index=ignore, reduction='sum', axis=1) / (target != ignore).sum().astype(x.dtype)
        - paddle.nn.CrossEntropyLoss(ignore_index=ignore, reduction='sum', axis=1)(x, target) / (target != ignore).sum().astype(x.dtype)
      holds: has_integers(target) and ndim(x) > 1 and max(x) - min(x) <= 64
      defaults: {ignore: -100, reduction: mean}
      cases:
        padded: {with: {target: {int64: [2, -100]}}}
        minus-one: {with: {target: {int64: [2, -1]}, ignore: -1}}
    class-axis:
      says: The classes lie along the last axis, not the second.
      from: *ignored-in-the-mean-from
      plain: [paddle.nn.functional.cross_entropy, paddle.nn.CrossEntropyLoss]
      when: ndim(x) > 2 and has_integers(target)
      write:
        - paddle.nn.functional.cross_entropy(x, target, weight=weight, ignore_index=ignore, reduction=reduction, axis=1)
        - paddle.nn.CrossEntropyLoss(weight=weight, ignore_index=ignore, reduction=reduction, axis=1)(x, target)
      holds: not smoothing and min(target) >= 0 and max(x) - min(x) <= 64
      cases:
        square: {with: *ambiguous}
    capped-at-64:
      says: A logit counts as at most 64 below the largest, which caps the loss.
      from: *ignored-in-the-mean-from
      plain: [paddle.nn.functional.cross_entropy, paddle.nn.CrossEntropyLoss]
      when: max(x) - min(x) > 64 and has_integers(target)
      write: |
        logs = x - x.logsumexp(1, keepdim=True)
        logs = (1 - smoothing) * logs + smoothing * logs.mean(1, keepdim=True)
        paddle.nn.functional.nll_loss(logs, target, weight=weight, reduction=reduction)
      holds: ndim(x) > 1 and not passed(ignore) and min(target) >= 0 and not (smoothing and passed(weight))
      defaults: {smoothing: 0.0}
      cases:
        smoothed: {with: {x: {float32: [[80, 0]]}, target: {int64: [1]}, smoothing: 0.25}}
      covers: [label-smoothing]
    smoothing-keeps-ignored:
      says: With label smoothing, the losses of ignored samples are added in.
      from: *ignored-in-the-mean-from
      plain: [paddle.nn.functional.cross_entropy, paddle.nn.CrossEntropyLoss]
      when: smoothing > 0 and ignore >= 0
      write: &smoothing-keeps-ignored-write
        - paddle.nn.functional.cross_entropy(x[target != ignore], target[target != ignore], reduction=reduction, label_smoothing=smoothing)
        - paddle.nn.CrossEntropyLoss(reduction=reduction, label_smoothing=smoothing)(x[target != ignore], target[target != ignore])
      holds: ndim(x) == 2 and reduction != 'none' and not passed(weight) and max(x) - min(x) <= 64
      cases:
        class-zero: {with: {smoothing: 0.25, ignore: 0}}
    smoothing-refuses-ignored:
      says: With label smoothing, a negative ignored label raises an error.
      from: *ignored-in-the-mean-from
      plain: [paddle.nn.functional.cross_entropy, paddle.nn.CrossEntropyLoss]
      when: smoothing > 0 and (ignore < 0 and passed(ignore) or min(target) < 0)
      write: *smoothing-keeps-ignored-write
      holds: ndim(x) == 2 and reduction != 'none' and not passed(weight) and max(x) - min(x) <= 64
      defaults: {ignore: -100}
      cases:
        padded: {with: {smoothing: 0.25, target: {int64: [2, -100]}}}
    smoothing-keeps-an-axis:
      says: With label smoothing, unreduced losses keep a last axis of length 1.
      from: *ignored-in-the-mean-from
      plain: [paddle.nn.functional.cross_entropy, paddle.nn.CrossEntropyLoss]
      when: smoothing > 0 and reduction == 'none'
      write:
        - paddle.nn.functional.cross_entropy(x, target, reduction='none', label_smoothing=smoothing).squeeze(-1)
        - paddle.nn.CrossEntropyLoss(reduction='none', label_smoothing=smoothing)(x, target).squeeze(-1)
      holds: ndim(x) == 2 and not passed(weight) and not passed(ignore) and min(target) >= 0 and max(x) - min(x) <= 64
      cases:
        unreduced: {with: {smoothing: 0.25, reduction: none}}
    probability-targets:
      says: Probabilities need soft_label=True, which weights them otherwise and gives them no gradient.
      from: *ignored-in-the-mean-from
      plain:
        - paddle.nn.functional.cross_entropy(x, target, weight=weight, reduction=reduction, soft_label=True)
        - paddle.nn.CrossEntropyLoss(weight=weight, reduction=reduction, soft_label=True)(x, target)
      when: has_floats(target)
      write: |
        logs = x - x.logsumexp(1, keepdim=True)
        losses = -((target * logs).moveaxis(1, -1) * weight).sum(-1)
        paddle.nn.functional.l1_loss(losses, paddle.zeros_like(losses), reduction=reduction)  # only reduces
      holds: ndim(x) > 1 and not smoothing
      defaults: {weight: 1.0}
      covers: [weighted-probabilities, "probability-targets:gradient"]
  torch to mindspore:
    int64-labels:
      says: The layer refuses int64 labels, which the function takes.
      from: torch.nn.CrossEntropyLoss(weight=weight, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)(x, target)
      plain: mindspore.nn.CrossEntropyLoss(weight=weight, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)(x, target)
      write: &int64-labels-write mindspore.ops.cross_entropy(x, target, weight=weight, ignore_index=ignore, reduction=reduction, label_smoothing=float(smoothing))
    whole-smoothing:
      says: An int for label_smoothing, such as 0, is refused.
      from: torch.nn.functional.cross_entropy(x, target, weight=weight, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)
      plain: mindspore.ops.cross_entropy
      when: is_int(smoothing)
      write: *int64-labels-write
