format: 2
op: pixel_shuffle
summary: Trade channels for resolution.
traits: [differentiable]

calls:
  torch: torch.nn.functional.pixel_shuffle(x, factor)
  paddle: paddle.nn.functional.pixel_shuffle(x, factor, data_format=layout)
  mindspore: mindspore.ops.pixel_shuffle(x, factor)
also:
  torch: ["torch.nn.PixelShuffle(factor)(x)"]
  paddle: ["paddle.nn.PixelShuffle(factor, data_format=layout)(x)"]
  mindspore: ["mindspore.nn.PixelShuffle(factor)(x)", "mindspore.mint.nn.functional.pixel_shuffle(x, factor)"]

args:
  x: {float32: [[[[1, 2]], [[3, 4]], [[5, 6]], [[7, 8]]]]}
  factor: 2

shares: [refuses-options, any-batch-axes]

claims:
  channels-become-squares:
    says: Each run of factor squared channels becomes a square of pixels, row by row.
    formula: shuffles.to_pixels
    cite:
      torch: [summary, {api: torch.nn.PixelShuffle, part: summary}]
      paddle: [summary, {api: paddle.nn.PixelShuffle, part: summary}]
      mindspore: summary
    inputs:
      w: size(1, 33)
      c: size(1, 9)
      n: size(1, 2)
      factor: [2, 3, 1]
      x: numbers[n, c * factor**2, 1 + w % 2, w // 2 + 1]
    cases:
      two: {expect: {equals: {any: [[[[1, 3, 2, 4], [5, 7, 6, 8]]]]}}}
  any-batch-axes:
    cite:
      torch: [args.input, {api: torch.nn.PixelShuffle, part: summary}]
      mindspore: [args.input, {api: mindspore.nn.PixelShuffle, part: args.input}]
  channels-last:
    says: data_format can put the channels last, in x and in the result.
    cite: {paddle: [args.data_format, {api: paddle.nn.PixelShuffle, part: args.data_format}]}
    cases:
      last:
        with: {x: {float32: [[[[1, 2, 3, 4, 5, 6, 7, 8]]]]}, layout: NHWC}
        expect: {equals: {any: [[[[1, 5], [2, 6]], [[3, 7], [4, 8]]]]}}
  paddle-dtypes:
    takes: [float32, float64]
    cite: {paddle: args.x}
  refuses-options:
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.PixelShuffle, part: raises.TypeError}
        - {api: mindspore.nn.PixelShuffle, part: raises.ValueError}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.PixelShuffle, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 4, 1, 2]}}}
        expect: {shape: [0, 1, 2, 4]}

recipes:
  torch to paddle:
    one-batch-axis:
      says: An input that is not 4-d is refused.
      from: [torch.nn.functional.pixel_shuffle, torch.nn.PixelShuffle]
      when: ndim(x) != 4
      write: |
        y = paddle.nn.functional.pixel_shuffle(x.reshape([-1, *x.shape[-3:]]), factor)
        y.reshape([*x.shape[:-3], *y.shape[1:]])
