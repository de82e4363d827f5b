format: 2
op: nll_loss
summary: The negated log-probability of each sample's class.
traits: [reduction, differentiable]

calls:
  torch:
    call: torch.nn.functional.nll_loss(x, target, weight=weight, size_average=size_average, reduce=reduce, ignore_index=ignore, reduction=reduction)
    docs: torch.nn.NLLLoss
  paddle:
    call: paddle.nn.functional.nll_loss(x, target, weight=weight, ignore_index=ignore, reduction=reduction)
    docs: paddle.nn.NLLLoss
  mindspore:
    call: mindspore.ops.nll_loss(x, target, weight=weight, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)
    cast: {target: int32}

also:
  torch:
    - torch.nn.NLLLoss(weight=weight, size_average=size_average, reduce=reduce, ignore_index=ignore, reduction=reduction)(x, target)
  paddle:
    - paddle.nn.NLLLoss(weight=weight, ignore_index=ignore, reduction=reduction)(x, target)
  mindspore:
    - mindspore.nn.NLLLoss(weight=weight, ignore_index=ignore, reduction=reduction)(x, target)
    - mindspore.mint.nn.functional.nll_loss(x, target, weight=weight, ignore_index=ignore, reduction=reduction)

args:
  x: {float32: [[-3, -2, -0.5], [-4, -0.25, -1.5]]}
  target: {int64: [2, 0]}

claims:
  loss-of-each-sample:
    says: Unreduced, each sample's loss is minus the element at its class.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      two-samples: {with: {reduction: none}, expect: &unreduced {equals: {any: [0.5, 4]}}}
      other-class-impossible:
        with: {x: {float32: [[-.inf, -2, -0.5], [-4, -0.25, -.inf]]}, reduction: none}
        expect: {equals: {any: [0.5, 4]}}
  reductions:
    says: The losses are averaged by default, and added up with sum.
    cite: {torch: summary, paddle: summary, mindspore: [summary, args.reduction]}
    cases:
      default: {expect: &mean {equals: {any: 2.25}}}
      sum: {with: {reduction: sum}, expect: &sum {equals: {any: 4.5}}}
  class-weights:
    says: Each loss is minus the element at its class, times that class's weight, if any. The mean, the default, divides by the sum of the weights used.
    cite:
      torch:
        - summary
        - {api: torch.nn.functional.nll_loss, part: args.input}
        - {api: torch.nn.functional.nll_loss, part: args.target}
        - {api: torch.nn.functional.nll_loss, part: args.weight}
        - {api: torch.nn.functional.nll_loss, part: args.reduction}
      paddle:
        - summary
        - {api: paddle.nn.functional.nll_loss, part: args.input}
        - {api: paddle.nn.functional.nll_loss, part: args.label}
        - {api: paddle.nn.functional.nll_loss, part: args.weight}
        - {api: paddle.nn.functional.nll_loss, part: args.reduction}
      mindspore: summary
    formula: losses.negative_log_likelihood
    inputs:
      c: size(1)
      # Most inputs have two axes, since all docs cover those.
      x: floats(high=0)[n, c, *any_shape[2:]]
      target: positions(c)[n, *x.shape[2:]]
      weight: floats(0)[c]
      reduction: [sum, none, mean]
    defaults: {weight: null, ignore: -100, reduction: mean}
    gradient: [x]  # weight is a setting of the loss
    excludes: {mindspore: x.ndim > 2}
    cases:
      unreduced:
        with: {weight: &weight {float32: [1, 2, 4]}, reduction: none}
        expect: {equals: {any: [2, 4]}}
      mean: {with: {weight: *weight}, expect: {close: {any: 1.2}}}
      unweighted-sum: {with: {reduction: sum}, expect: {equals: {any: 4.5}}}
  ignored-samples:
    says: A sample whose class is ignore_index, -100 by default, has weight zero, so it is left out of the mean.
    cite:
      torch: [summary, {api: torch.nn.functional.nll_loss, part: args.ignore_index}]
      paddle: [summary, {api: paddle.nn.functional.nll_loss, part: args.ignore_index}]
      mindspore: [summary, args.ignore_index]
    formula: losses.negative_log_likelihood
    inputs:
      c: size(1)
      # Most inputs have two axes, since all docs cover those.
      x: floats(high=0)[n, c, *any_shape[2:]]
      ignore: one_of(c - 1, 0)
      target: where(bools(0.25)[n, *x.shape[2:]], ignore, positions(c)[n, *x.shape[2:]])
      weight: floats(0)[c]
      reduction: [sum, none, mean]
    defaults: {weight: null, ignore: -100, reduction: mean}
    gradient: [x]  # weight is a setting of the loss
    excludes: {mindspore: x.ndim > 2}
    cases:
      unreduced: {with: {ignore: 0, reduction: none}, expect: {equals: {any: [0.5, 0]}}}
      mean: {with: {ignore: 0}, expect: {equals: {any: 0.5}}}
      weighted-sum: {with: {ignore: 0, weight: *weight, reduction: sum}, expect: {equals: {any: 2}}}
  ignores-minus-100:
    says: ignore_index defaults to -100.
    cite:
      torch: [{api: torch.nn.functional.nll_loss, part: args.ignore_index}, summary]
      paddle: [{api: paddle.nn.functional.nll_loss, part: args.ignore_index}, summary]
      mindspore:
        - args.ignore_index
        - {api: mindspore.nn.NLLLoss, part: args.ignore_index}
        - {api: mindspore.mint.nn.functional.nll_loss, part: args.ignore_index}
    cases:
      default: {with: {target: {int64: [2, -100]}}, expect: {equals: {any: 0.5}}}
  layer-zeroes-ignored-samples:
    # The docs of the layer in mint do not list the CPU.
    says: Unreduced, the layer gives an ignored sample a loss of zero.
    cite: {torch: [summary, args.ignore_index], paddle: [summary, args.ignore_index]}
    calls:
      torch: torch.nn.NLLLoss(ignore_index=ignore, reduction=reduction)(x, target)
      paddle: paddle.nn.NLLLoss(ignore_index=ignore, reduction=reduction)(x, target)
      mindspore: mindspore.mint.nn.NLLLoss(ignore_index=ignore, reduction=reduction)(x, target)
    formula: losses.negative_log_likelihood(x, target, None, ignore, reduction)
    inputs:
      c: size(1)
      x: floats(high=0, finite=True)[n, c]
      target: positions(c)[n]
      ignore: [0]
      reduction: [none]
    dtypes: [float32]
    gradient: false  # the claim above has it
    cases:
      class-zero: {with: {ignore: 0, reduction: none}, expect: {equals: {any: [0.5, 0]}}}
  extra-axes:
    # MindSpore's docs allow only two axes on CPU.
    says: Axes after the class axis are kept, with one loss for each position.
    cite: {torch: summary, paddle: summary}
    cases:
      3-d:
        with: {x: {float32: [[[-1, -2], [-3, -4]]]}, target: {int64: [[1, 0]]}, reduction: none}
        expect: {equals: {any: [[3, 2]]}}
  target-in-range:
    # MindSpore's docs give the range only to explain a symbol, not as a rule for target.
    says: A class index must lie between zero and the last class.
    cite: {torch: summary, paddle: summary}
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
        - {api: torch.nn.functional.nll_loss, part: args.size_average}
        - {api: torch.nn.functional.nll_loss, part: args.reduce}
        - args.size_average
        - args.reduce
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  no-smoothing:
    says: A smoothing of zero changes nothing.
    cite: {mindspore: args.label_smoothing}
    cases:
      zero: {with: {smoothing: 0.0}, expect: *mean}
  layer-errors:
    says: >-
      The layer raises TypeError for a weight that is no tensor or an ignore_index that is no int, and
      ValueError for an unknown reduction.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore:
        call: mindspore.nn.NLLLoss(weight=weight, ignore_index=ignore, reduction=reduction)(x, target)
        cast: {target: int32}
    cases:
      list-weight: {with: {weight: [1.0, 2.0, 4.0]}, expect: {raises: TypeError}}
      float-index: {with: {ignore: 0.0}, expect: {raises: TypeError}}
      max: {with: {reduction: max}, expect: {raises: ValueError}}

probes:
  all-ignored: {with: {target: {int64: [-100, -100]}}}
  smoothed: {with: {smoothing: 0.25}}

recipes:
  torch to paddle:
    ignored-samples:
      says: On the CPU, an ignored sample makes the mean or sum write outside a tensor's buffer.
      from:
        - torch.nn.functional.nll_loss(x, target, weight=weight, ignore_index=ignore, reduction=reduction)
        - torch.nn.NLLLoss(weight=weight, ignore_index=ignore, reduction=reduction)(x, target)
      when: reduction != 'none' and (passed(ignore) or min(target) < 0)
      write:
        - |
          counted = target != ignore
          paddle.nn.functional.nll_loss(x.moveaxis(1, -1)[counted], target[counted], weight=weight, reduction=reduction)
        - |
          counted = target != ignore
          paddle.nn.NLLLoss(weight=weight, reduction=reduction)(x.moveaxis(1, -1)[counted], target[counted])
      holds: ndim(x) > 1 and not min(target) == max(target) == ignore
      defaults: {ignore: -100}
