format: 2
op: focal_loss
summary: A cross entropy that counts for less where the prediction is already good.
traits: [reduction, differentiable]

calls:
  paddle: paddle.nn.functional.sigmoid_focal_loss(x, target, normalizer=normalizer, alpha=alpha, gamma=gamma, reduction=reduction)
  mindspore: mindspore.nn.FocalLoss(weight=weight, gamma=gamma, reduction=reduction)(x, target)

args:
  x: {float32: [[0, 0], [1.0986122886681098, 0]]}  # the log of 3
  target: {float32: [[1, 0], [1, 0]]}

shares: [known-reduction]

claims:
  of-the-sigmoid:
    says: >-
      Each label's logistic loss is scaled by the probability of the other label to the power gamma, by alpha if
      it is positive and one less alpha if not, and divided by normalizer. The defaults are an alpha of 0.25, a
      gamma of 2 and the sum.
    cite: {paddle: summary}
    formula: losses.reduced(losses.sigmoid_focal(x, target, alpha, gamma) / normalizer, reduction)
    inputs:
      x: floats[n, c, ...]
      target: maximum(losses.signs(floats(finite=True)[x.shape]), 0)
      normalizer: floats(0.5, 100, finite=True)[1]
      alpha: [0.625]
      gamma: [1.5, 0]
      reduction: [none]
    defaults: {normalizer: 1, alpha: 0.25, gamma: 2.0, reduction: sum}
    gradient: [x]
    cases:
      default: {expect: {close: {any: 0.3077469238770351}}}
      none:
        with: {alpha: 0.5, gamma: 1, reduction: none}
        expect: {close: {any: [[0.17328679513998632, 0.17328679513998632], [0.03596025905647261, 0.17328679513998632]]}}
  mean:
    says: mean averages the losses of all elements.
    cite: {paddle: [summary, args.reduction, returns]}
    cases:
      matrix: {with: {reduction: mean}, expect: {close: {float32: 0.07693673096925878}}}
  fractional-labels:
    says: A label between zero and one mixes the two losses in that proportion.
    cite: {paddle: [summary, args.label]}
    cases:
      half:
        with: {x: {float32: [[1.0986122886681098]]}, target: {float32: [[0.5]]}}
        expect: {close: {any: 0.29466898298975647}}
  batch-axis-alone:
    says: x needs no axis beyond the batch's.
    cite: {paddle: args.logit}
    cases:
      vector:
        with: {x: {float32: [0, 0]}, target: {float32: [1, 0]}}
        expect: {close: {any: 0.17328679513998632}}
  alpha-in-range:
    says: alpha must lie between zero and one.
    cite: {paddle: args.alpha}
    cases:
      two: {with: {alpha: 2.0}, expect: {forbidden: true}}
  one-normalizer:
    says: normalizer must have one element.
    cite: {paddle: args.normalizer}
    cases:
      two: {with: {normalizer: {float32: [2, 2]}}, expect: {forbidden: true}}
  of-the-class:
    # The docs name no softmax, but with equal logits any way to normalise two classes gives a half.
    says: >-
      A sample's loss is minus the log of its class's probability, times one less that to the power gamma. The
      defaults are a gamma of 2 and the mean.
    cite: {mindspore: [summary, args.gamma, args.reduction, args.logits, args.labels]}
    calls:
      # MindSpore's result has five right digits, and its docs promise no more. So count ten-thousandths.
      mindspore: y = mindspore.nn.FocalLoss(gamma=gamma, reduction=reduction)(x, target); (y * 10000).round()
      paddle: null
    cases:
      default:
        with: &even {x: {float32: [[0, 0], [0, 0]]}, target: {int32: [[0], [1]]}}
        expect: {equals: {any: 1733}}
      sum: {with: {<<: *even, gamma: 1.0, reduction: sum}, expect: {equals: {any: 6931}}}
  error-classes:
    says: An int gamma or a weight that is no tensor raises TypeError, and a target of another rank ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      int-gamma: {with: {gamma: 2}, expect: {raises: TypeError}}
      list-weight: {with: {weight: [1.0, 2.0]}, expect: {raises: TypeError}}
      rank: {with: {target: {float32: [1, 0]}}, expect: {raises: ValueError}}
