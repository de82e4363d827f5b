format: 2
op: unfold
summary: Cut images into sliding blocks, with one column for each.
traits: [differentiable]

calls:
  torch: torch.nn.functional.unfold(x, kernel, dilation=dilation, padding=padding, stride=stride)
  paddle: paddle.nn.functional.unfold(x, kernel, dilations=dilation, paddings=padding, strides=stride)
  mindspore: mindspore.ops.unfold(x, kernel, dilation=dilation, padding=padding, stride=stride)
also:
  torch: ["torch.nn.Unfold(kernel, dilation=dilation, padding=padding, stride=stride)(x)"]
  paddle: ["paddle.nn.Unfold(kernel, dilations=dilation, paddings=padding, strides=stride)(x)"]
  mindspore: ["x.unfold(kernel, dilation=dilation, padding=padding, stride=stride)"]

args:
  x: {float32: [[[[1, 2, 3], [4, 5, 6]]]]}
  kernel: 2

shares: [padding-per-side, one-element-tuples]

claims:
  cuts-into-blocks:
    says: Each column holds one block of the zero-padded input, channel by channel and row by row.
    cite: {torch: [summary, {api: torch.nn.Unfold, part: summary}], paddle: summary, mindspore: summary}
    formula: blocks.unfold
    inputs:
      c: size(1, 9)
      n: size(1, 2)
      w: size(3, 33)
      kernel: [2, [2, 3]]
      dilation: [2, [2, 1]]
      padding: [1, [0, 2]]
      stride: [2, [1, 3]]
      x: floats[n, (c + 1) // 2, 3, w]
    defaults: {dilation: 1, padding: 0, stride: 1}
    cases:
      overlapping: {expect: {equals: {any: [[[1, 2], [2, 3], [4, 5], [5, 6]]]}}}
      two-channels:
        with: {x: {float32: [[[[1, 2, 3]], [[4, 5, 6]]]]}, kernel: [1, 2], dilation: [1, 2]}
        expect: {equals: {any: [[[1], [3], [4], [6]]]}}
      padded:
        with: {padding: [0, 1], stride: 2}
        expect: {equals: {any: [[[0, 2], [1, 3], [0, 5], [4, 6]]]}}
  padding-per-side:
    cite: {paddle: [args.paddings, {api: paddle.nn.Unfold, part: args.paddings}]}
  one-element-tuples:
    cite: {torch: {api: torch.nn.Unfold, part: summary}}
  paddle-dtypes:
    takes: [float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x}
  mindspore-dtypes:
    takes: [float16, float32, float64, complex64, complex128]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: x}
  refuses-options:
    says: An option of the wrong type raises TypeError, and one out of range ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    expect: {raises: ValueError}
    cases:
      float-kernel: {with: {kernel: 2.0}, expect: {raises: TypeError}}
      float-stride: {with: {stride: 1.0}, expect: {raises: TypeError}}
      zero-kernel: {with: {kernel: 0}}
      zero-stride: {with: {stride: 0}}
      zero-dilation: {with: {dilation: 0}}
      three-kernels: {with: {kernel: [2, 2, 2]}}
      negative-padding: {with: {padding: -1}}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.Unfold, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 1, 2, 3]}}}
        expect: {shape: [0, 4, 2]}

recipes:
  torch to paddle:
    stride-comes-first:
      says: By position, the stride and the dilation change places.
      from: torch.nn.functional.unfold(x, kernel, dilation, padding, stride)
      plain: paddle.nn.functional.unfold(x, kernel, dilation, padding, stride)
      when: by_position(dilation) and dilation != stride
      write: paddle.nn.functional.unfold(x, kernel, dilations=dilation, paddings=padding, strides=stride)
      defaults: {padding: 0, stride: 1}
      cases:
        strided: {with: {x: {float32: [[[[1, 2, 3, 4]]]]}, kernel: [1, 2], dilation: 1, padding: 0, stride: 2}}
    plural-keywords:
      says: The options are named in the plural, and torch's names are refused.
      from: [torch.nn.functional.unfold, torch.nn.Unfold]
      plain:
        - paddle.nn.functional.unfold(x, kernel, dilation=dilation, padding=padding, stride=stride)
        - paddle.nn.Unfold(kernel, dilation=dilation, padding=padding, stride=stride)(x)
      when: passed(dilation) or passed(padding) or passed(stride)
      write:
        - paddle.compat.nn.functional.unfold(x, kernel, dilation=dilation, padding=padding, stride=stride)
        - paddle.compat.nn.Unfold(kernel, dilation=dilation, padding=padding, stride=stride)(x)
  torch to mindspore:
    other-layer:
      says: The layer of this name takes other arguments and returns another layout.
      from: torch.nn.Unfold
      plain: mindspore.nn.Unfold(kernel, dilation=dilation, padding=padding, stride=stride)(x)
      write: mindspore.ops.unfold(x, kernel, dilation=dilation, padding=padding, stride=stride)
