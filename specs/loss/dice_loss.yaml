format: 2
op: dice_loss
summary: One less twice the overlap of a prediction and its target over their total.
traits: [reduction, differentiable]

calls:
  paddle: paddle.nn.functional.dice_loss(x, target, epsilon=eps)
  mindspore: mindspore.nn.DiceLoss(smooth=eps)(x, target)

args:
  x: {float32: [[0.25, 0.75]]}
  target: {int64: [[1]]}

claims:
  class-indices:
    # The docs do not say how samples are combined.
    says: >-
      For one sample with class indices, the loss is one less twice the prediction at those classes over the
      total of both.
    cite: {paddle: summary}
    formula: 1 - 2 * sum(x * (target == cumsum(x * 0 + 1, -1) - 1)) / (sum(x) + target.size)
    inputs:
      c: size(2)
      m: size(1)
      x: floats(0, 1, finite=True)[1, m, c]
      target: positions(c)[1, m, 1]
      eps: [0.0]
    cases:
      one-pixel: {with: {eps: 0.0}, expect: {close: {any: 0.25}}}
  eps-above-and-below:
    says: eps, 1e-5 by default, is added to the numerator and the denominator.
    cite: {paddle: args.epsilon}
    cases:
      two: {with: {eps: 2.0}, expect: {close: {any: 0.125}}}
  masks:
    # The docs do not define the size of a fractional mask.
    says: >-
      With a mask as the target, the loss is one less twice the overlap over the total plus eps, which is 1e-5
      by default.
    cite: {mindspore: [summary, args.smooth, args.logits, args.labels]}
    cases:
      two:
        with: {x: {float32: [[1, 1, 0]]}, target: {float32: [[0, 1, 0]]}, eps: 2.0}
        expect: {close: {any: 0.6}}
      default:
        with: {x: {float32: [[1, 1, 0]]}, target: {float32: [[0, 1, 0]]}}
        expect: {close: {any: 0.3333355555481482}}
  error-classes:
    says: Inputs of different ranks raise ValueError, and a target that is no tensor raises TypeError.
    cite: {mindspore: [raises.ValueError, raises.TypeError]}
    cases:
      ranks: {with: {x: {float32: [[1, 1, 0]]}, target: {float32: [0, 1, 0]}}, expect: {raises: ValueError}}
      text: {with: {x: {float32: [[1, 1, 0]]}, target: text}, expect: {raises: TypeError}}
