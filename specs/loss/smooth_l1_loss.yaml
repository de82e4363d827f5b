format: 2
op: smooth_l1_loss
summary: A loss that is quadratic for small differences and linear for large ones.
traits: [reduction, differentiable]

calls:
  torch:
    call: torch.nn.functional.smooth_l1_loss(x, target, size_average=size_average, reduce=reduce, reduction=reduction, beta=beta)
    docs: torch.nn.SmoothL1Loss
  paddle: paddle.nn.functional.smooth_l1_loss(x, target, reduction=reduction, delta=beta, is_huber=is_huber)
  mindspore: mindspore.ops.smooth_l1_loss(x, target, reduction=reduction, beta=beta)

also:
  torch:
    - torch.nn.SmoothL1Loss(size_average=size_average, reduce=reduce, reduction=reduction, beta=beta)(x, target)
  paddle:
    - paddle.nn.SmoothL1Loss(reduction=reduction, delta=beta, is_huber=is_huber)(x, target)
  mindspore:
    - mindspore.nn.SmoothL1Loss(beta=beta, reduction=reduction)(x, target)

args:
  x: {float32: [[1.5, 0], [4, 1]]}
  target: {float32: [[1, 1], [1, 1]]}
  reduction: none

shares: [tensors-only, known-reduction]

claims:
  quadratic-then-linear:
    says: With the default bound of one, a distance below it gives half its square, and any other itself less a half.
    cite: {torch: [summary, args.beta], paddle: [summary, args.delta], mindspore: summary}
    cases:
      matrix: {expect: &unreduced {equals: {any: [[0.125, 0.5], [2.5, 0]]}}}
      float64-tenth:
        with: {x: {float64: [[0.1]]}, target: {float64: [[0]]}}
        expect: {close: {any: [[0.005]]}}
  divides-by-beta:
    says: The square is divided by beta, which is 1 by default, so the linear part always has slope one.
    cite:
      torch:
        - summary
        - args.beta
        - {api: torch.nn.functional.smooth_l1_loss, part: args.input}
        - {api: torch.nn.functional.smooth_l1_loss, part: args.target}
        - {api: torch.nn.functional.smooth_l1_loss, part: args.beta}
        - {api: torch.nn.functional.smooth_l1_loss, part: args.reduction}
      mindspore: summary
    formula: losses.reduced(losses.huber(x - target, beta) / beta, reduction)
    # The default reduction differs, so it has claims of its own.
    inputs: {x: floats, target: floats, beta: [2.0, 0.3], reduction: [none, sum, mean]}
    defaults: {beta: 1.0}
    excludes: {mindspore: x.ndim == 0}
    cases:
      two: {with: {beta: 2.0}, expect: &divided {equals: {any: [[0.0625, 0.25], [2, 0]]}}}
      sum: {with: {beta: 2.0, reduction: sum}, expect: {equals: {any: 2.3125}}}
  huber:
    says: Unless is_huber is false, the square is not divided, so the linear part has the bound as its slope.
    cite: {paddle: [summary, args.delta, args.is_huber, args.reduction]}
    formula: losses.reduced(losses.huber(x - target, beta) / (1 if is_huber else beta), reduction)
    inputs:
      x: floats[n, c, ...]
      target: floats[x.shape]
      beta: [2.0, 0.3]
      is_huber: [false, true]
      reduction: [sum, none, mean]
    defaults: {beta: 1.0, is_huber: true, reduction: mean}
    cases:
      two: {with: {beta: 2.0}, expect: {equals: {any: [[0.125, 0.5], [4, 0]]}}}
      divided-sum: {with: {beta: 2.0, is_huber: false, reduction: sum}, expect: {equals: {any: 2.3125}}}
  huber-can-be-turned-off:
    says: With is_huber false, the loss is divided by the bound.
    cite: {paddle: args.is_huber}
    calls:
      paddle: paddle.nn.functional.smooth_l1_loss(x, target, reduction=reduction, delta=beta, is_huber=False)
    cases:
      two: {with: {beta: 2.0}, expect: *divided}
  reductions:
    says: mean averages all elements, and sum adds them up.
    cite: {torch: summary, paddle: args.reduction, mindspore: summary}
    cases:
      mean: {with: {reduction: mean}, expect: &mean {equals: {any: 0.78125}}}
      sum: {with: {reduction: sum}, expect: &sum {equals: {any: 3.125}}}
  defaults-to-mean:
    says: With no reduction named, the mean is taken.
    cite:
      torch: [args.reduction, {api: torch.nn.functional.smooth_l1_loss, part: args.reduction}]
      paddle: [args.reduction, {api: paddle.nn.SmoothL1Loss, part: args.reduction}]
    cases:
      default: {without: [reduction], expect: *mean}
  defaults-to-unreduced:
    says: With no reduction named, there is one loss for each element.
    cite: {mindspore: [args.reduction, {api: mindspore.nn.SmoothL1Loss, part: args.reduction}]}
    cases:
      default: {without: [reduction], expect: *unreduced}
  zero-beta-is-l1:
    says: A beta of zero gives the plain distance.
    cite: {torch: notes}
    cases:
      zero: {with: {beta: 0.0}, expect: {equals: {any: [[0.5, 1], [3, 0]]}}}
  error-classes:
    says: A beta of zero raises RuntimeError, and shapes that differ raise ValueError.
    cite:
      mindspore:
        - raises.RuntimeError
        - raises.ValueError
        - {api: mindspore.nn.SmoothL1Loss, part: raises.RuntimeError}
        - {api: mindspore.nn.SmoothL1Loss, part: raises.ValueError}
    cases:
      zero-beta: {with: {beta: 0.0}, expect: {raises: RuntimeError}}
      shapes: {with: {target: {float32: [[1, 1]]}}, expect: {raises: ValueError}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - {api: torch.nn.functional.smooth_l1_loss, part: args.size_average}
        - {api: torch.nn.functional.smooth_l1_loss, part: args.reduce}
        - args.size_average
        - args.reduce
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  mint-defaults-to-mean:
    says: In mint, the mean is the default, and the square is divided by beta.
    cite: {mindspore: [summary, args.input, args.target, args.reduction, args.beta]}
    calls:
      mindspore: mindspore.mint.nn.functional.smooth_l1_loss(x, target, reduction=reduction, beta=beta)
    cases:
      default: {without: [reduction], expect: *mean}
      two: {with: {beta: 2.0}, expect: *divided}
  mint-layer-defaults-to-mean:
    says: The layer in mint has the same default.
    cite: {mindspore: {api: mindspore.mint.nn.functional.smooth_l1_loss, part: args.reduction}}
    calls:
      mindspore: mindspore.mint.nn.SmoothL1Loss(reduction=reduction)(x, target)
    cases:
      default: {without: [reduction], expect: *mean}
  beta-is-a-number:
    says: A beta that is no number raises TypeError.
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.SmoothL1Loss, part: raises.TypeError}]}
    cases:
      text: {with: {beta: none}, expect: {raises: TypeError}}
  tensors-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.SmoothL1Loss, part: raises.TypeError}]}
  known-reduction:
    cite: {mindspore: [raises.ValueError, {api: mindspore.nn.SmoothL1Loss, part: raises.ValueError}]}

probes:
  nan: {with: {x: {float32: [[.nan, .inf], [4, 1]]}}}

recipes:
  torch to paddle:
    huber-by-default:
      says: By default it is the Huber loss, which is not divided by beta.
      from: &huber-by-default-from
        - torch.nn.functional.smooth_l1_loss(x, target, reduction=reduction, beta=beta)
        - torch.nn.SmoothL1Loss(reduction=reduction, beta=beta)(x, target)
      when: beta > 0 and beta != 1
      write:
        - paddle.nn.functional.smooth_l1_loss(x, target, reduction=reduction, delta=beta, is_huber=False)
        - paddle.nn.SmoothL1Loss(reduction=reduction, delta=beta, is_huber=False)(x, target)
      cases:
        two: {with: {x: {float32: [1.5]}, target: {float32: [1]}, beta: 2.0}}
    zero-beta:
      says: A delta of zero gives a loss of zero, not the L1 loss.
      from: *huber-by-default-from
      when: beta == 0
      write:
        - paddle.nn.functional.l1_loss(x, target, reduction=reduction)
        - paddle.nn.L1Loss(reduction=reduction)(x, target)
    no-broadcast:
      says: The target is not broadcast, and must have the shape of the input.
      from: *huber-by-default-from
      when: shape(x) != shape(target)
      write:
        - paddle.nn.functional.smooth_l1_loss(x, target.expand_as(x), reduction=reduction, delta=beta, is_huber=False)
        - paddle.nn.SmoothL1Loss(reduction=reduction, delta=beta, is_huber=False)(x, target.expand_as(x))
      holds: beta != 0
  torch to mindspore:
    default-reduction:
      says: By default the losses are not averaged.
      from: *huber-by-default-from
      when: not passed(reduction)
      write:
        - mindspore.ops.smooth_l1_loss(x, target, beta=float(beta), reduction=reduction)
        - mindspore.nn.SmoothL1Loss(beta=float(beta), reduction=reduction)(x, target)
      holds: beta != 0
      defaults: {reduction: mean}
    zero-beta:
      says: A beta of zero fails, and does not give the L1 loss.
      from: *huber-by-default-from
      when: beta == 0
      write:
        - mindspore.ops.l1_loss(x, target, reduction=reduction)
        - mindspore.nn.L1Loss(reduction=reduction)(x, target)
    no-broadcast:
      says: The target is not broadcast, and must have the shape of the input.
      from: *huber-by-default-from
      when: shape(x) != shape(target)
      write:
        - mindspore.ops.smooth_l1_loss(x, target.expand_as(x), beta=float(beta), reduction=reduction)
        - mindspore.nn.SmoothL1Loss(beta=float(beta), reduction=reduction)(x, target.expand_as(x))
      holds: beta != 0
      defaults: {reduction: mean}
