format: 2
op: smooth_l1_loss
summary: A loss that is quadratic for small differences and linear for large ones.
traits: [reduction, differentiable]

calls:
  torch:
    call: torch.nn.functional.smooth_l1_loss(x, target, reduction=reduction, beta=beta)
    docs: torch.nn.SmoothL1Loss
  paddle: paddle.nn.functional.smooth_l1_loss(x, target, reduction=reduction, delta=beta, is_huber=is_huber)
  mindspore: mindspore.ops.smooth_l1_loss(x, target, reduction=reduction, beta=beta)

args:
  x: {float32: [[1.5, 0], [4, 1]]}
  target: {float32: [[1, 1], [1, 1]]}
  reduction: none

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
    cite: {torch: [summary, args.beta], mindspore: summary}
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
      sum: {with: {reduction: sum}, expect: {equals: {any: 3.125}}}
  defaults-to-mean:
    says: With no reduction named, the mean is taken.
    cite: {torch: args.reduction, paddle: args.reduction}
    cases:
      default: {without: [reduction], expect: *mean}
  defaults-to-unreduced:
    says: With no reduction named, there is one loss for each element.
    cite: {mindspore: args.reduction}
    cases:
      default: {without: [reduction], expect: *unreduced}
  zero-beta-is-l1:
    says: A beta of zero gives the plain distance.
    cite: {torch: notes}
    cases:
      zero: {with: {beta: 0.0}, expect: {equals: {any: [[0.5, 1], [3, 0]]}}}
  error-classes:
    says: A beta of zero raises RuntimeError, and shapes that differ raise ValueError.
    cite: {mindspore: [raises.RuntimeError, raises.ValueError]}
    cases:
      zero-beta: {with: {beta: 0.0}, expect: {raises: RuntimeError}}
      shapes: {with: {target: {float32: [[1, 1]]}}, expect: {raises: ValueError}}

probes:
  nan: {with: {x: {float32: [[.nan, .inf], [4, 1]]}}}
