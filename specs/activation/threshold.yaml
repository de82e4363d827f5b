format: 2
op: threshold
summary: Replace the elements that do not exceed a threshold.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.nn.functional.threshold(x, threshold=threshold, value=value, inplace=inplace)
    docs: torch.nn.Threshold
  paddle: paddle.nn.functional.thresholded_relu(x, threshold=threshold, value=value)
  mindspore: mindspore.ops.threshold(x, thr=threshold, value=value)

also:
  torch:
    - torch.nn.Threshold(threshold=threshold, value=value, inplace=inplace)(x)
    - torch.nn.functional.threshold_(x, threshold=threshold, value=value)
  paddle:
    - paddle.nn.ThresholdedReLU(threshold=threshold, value=value)(x)
    - paddle.nn.functional.thresholded_relu_(x, threshold=threshold, value=value)
  mindspore:
    - mindspore.nn.Threshold(threshold=threshold, value=value)(x)

args:
  x: {float32: [-2, 0.5, 1, 1.25]}
  threshold: 0.5
  value: 7.0

shares: [keeps-single-and-double, keeps-half-and-single, tensor-only, inplace-flag, gradient-ignores-position]

claims:
  replaces-up-to-the-threshold:
    says: An element above threshold stays, and any other becomes value.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: where(x > threshold, x, value)
    inputs: {x: floats, threshold: [0.5, -1.0, 0.0], value: [7.0, 0.0]}
    cases:
      vector: {expect: {equals: {any: [7, 7, 1, 1.25]}}}
      infinities: {with: {x: {float32: [-inf, inf]}}, expect: {equals: {any: [7, inf]}}}
  defaults:
    says: threshold is 1 by default, and value is 0.
    cite:
      paddle:
        - args.threshold
        - args.value
        - {api: paddle.nn.ThresholdedReLU, part: args.threshold}
        - {api: paddle.nn.ThresholdedReLU, part: args.value}
    cases:
      both: {without: [threshold, value], expect: {equals: {any: [0, 0, 0, 1.25]}}}
  exact-value:
    says: A float64 x takes the very value that was given.
    cite: {torch: summary, paddle: [summary, args.x]}
    cases:
      tenth: {with: {value: 0.1}, cast: {x: float64}, expect: {equals: {any: [0.1, 0.1, 1, 1.25]}}}
  settings-are-numbers:
    says: threshold and value may be ints, and anything but a number raises TypeError.
    cite:
      mindspore:
        - args.thr
        - args.value
        - raises.TypeError
        - {api: mindspore.nn.Threshold, part: args.threshold}
        - {api: mindspore.nn.Threshold, part: args.value}
        - {api: mindspore.nn.Threshold, part: raises.TypeError}
    cases:
      ints: {with: {threshold: 1, value: 3}, expect: {equals: {any: [3, 3, 3, 1.25]}}}
      text-threshold: {with: {threshold: none}, expect: {raises: TypeError}}
      text-value: {with: {value: none}, expect: {raises: TypeError}}
  keeps-half-and-single:
    cite:
      mindspore:
        - args.input
        - returns
        - {api: mindspore.nn.Threshold, part: args.input_x}
        - {api: mindspore.nn.Threshold, part: returns}
  gradient-ignores-position:
    calls:
      torch:
        call: |
          x.requires_grad_()
          y = torch.nn.functional.threshold(x, threshold=threshold, value=value)
          g = torch.autograd.grad(y.sum(), x)[0]
          torch.isclose(g[0], g[-1], equal_nan=True)
        api: torch.nn.functional.threshold
      paddle:
        call: |
          x.stop_gradient = False
          y = paddle.nn.functional.thresholded_relu(x, threshold=threshold, value=value)
          g = paddle.grad(y.sum(), x)[0]
          paddle.isclose(g[0], g[-1], equal_nan=True)
        api: paddle.nn.functional.thresholded_relu
      mindspore: null

probes:
  nan: {with: {x: {float32: [nan]}}}
