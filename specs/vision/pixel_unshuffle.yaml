format: 2
op: pixel_unshuffle
summary: Trade resolution for channels.
traits: [differentiable]

calls:
  torch: torch.nn.functional.pixel_unshuffle(x, factor)
  paddle: paddle.nn.functional.pixel_unshuffle(x, factor, data_format=layout)
  mindspore: mindspore.ops.pixel_unshuffle(x, factor)
also:
  torch: ["torch.nn.PixelUnshuffle(factor)(x)"]
  paddle: ["paddle.nn.PixelUnshuffle(factor, data_format=layout)(x)"]
  mindspore: ["mindspore.nn.PixelUnshuffle(factor)(x)"]

args:
  x: {float32: [[[[1, 3, 2, 4], [5, 7, 6, 8]]]]}
  factor: 2

shares: [refuses-options, any-batch-axes]

claims:
  squares-become-channels:
    says: Each square of factor by factor pixels becomes a run of channels, row by row.
    formula: shuffles.to_channels
    cite:
      torch: [summary, {api: torch.nn.PixelUnshuffle, part: summary}]
      paddle: [summary, {api: paddle.nn.PixelUnshuffle, part: summary}]
      mindspore: summary
    inputs:
      w: size(1, 33)
      c: size(1, 9)
      n: size(1, 2)
      factor: [2, 3, 1]
      x: numbers[n, c, (1 + w % 2) * factor, (w // 2 + 1) * factor]
    cases:
      two: {expect: {equals: {any: [[[[1, 2]], [[3, 4]], [[5, 6]], [[7, 8]]]]}}}
  any-batch-axes:
    cite:
      torch: [args.input, {api: torch.nn.PixelUnshuffle, part: summary}]
      mindspore: [args.input, {api: mindspore.nn.PixelUnshuffle, part: args.input}]
  channels-last:
    says: data_format can put the channels last, in x and in the result.
    cite: {paddle: [args.data_format, {api: paddle.nn.PixelUnshuffle, part: args.data_format}]}
    cases:
      last:
        with: {x: {float32: [[[[1, 5], [2, 6]], [[3, 7], [4, 8]]]]}, layout: NHWC}
        expect: {equals: {any: [[[[1, 2, 3, 4, 5, 6, 7, 8]]]]}}
  paddle-dtypes:
    takes: [float32, float64]
    cite: {paddle: args.x}
  refuses-options:
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.PixelUnshuffle, part: raises.TypeError}
        - {api: mindspore.nn.PixelUnshuffle, part: raises.ValueError}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.PixelUnshuffle, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 1, 2, 4]}}}
        expect: {shape: [0, 4, 1, 2]}
      factor-one:
        with: {x: {float32: {shape: [0, 1, 2, 4]}}, factor: 1}
        expect: {shape: [0, 1, 2, 4]}

recipes:
  torch to paddle:
    one-batch-axis:
      says: An input that is not 4-d is refused.
      from: [torch.nn.functional.pixel_unshuffle, torch.nn.PixelUnshuffle]
      when: ndim(x) != 4
      write: |
        y = paddle.nn.functional.pixel_unshuffle(x.reshape([-1, *x.shape[-3:]]), factor)
        y.reshape([*x.shape[:-3], *y.shape[1:]])
