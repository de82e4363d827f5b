format: 2
op: fold
summary: Add up columns of sliding blocks into images.
traits: [differentiable]

calls:
  torch: torch.nn.functional.fold(x, target, kernel, dilation=dilation, padding=padding, stride=stride)
  paddle: paddle.nn.functional.fold(x, target, kernel, dilations=dilation, paddings=padding, strides=stride)
  mindspore: mindspore.ops.fold(x, mindspore.Tensor(target), kernel, dilation=dilation, padding=padding, stride=stride)
also:
  torch: ["torch.nn.Fold(target, kernel, dilation=dilation, padding=padding, stride=stride)(x)"]
  paddle: ["paddle.nn.Fold(target, kernel, dilations=dilation, paddings=padding, strides=stride)(x)"]
  mindspore: ["x.fold(mindspore.Tensor(target), kernel, dilation=dilation, padding=padding, stride=stride)"]

args:
  x: {float32: [[[1, 2], [10, 20], [100, 200], [1000, 2000]]]}
  target: [2, 3]
  kernel: 2

shares: [padding-per-side, one-element-tuples]

claims:
  adds-up-the-blocks:
    says: Each pixel is the sum of the elements that the blocks lay on it.
    cite: {torch: [summary, {api: torch.nn.Fold, part: summary}], paddle: summary, mindspore: summary}
    formula: blocks.fold
    inputs:
      c: size(1, 5)
      n: size(1, 2)
      w: size(3, 17)
      kernel: [2, [1, 3]]
      dilation: [[2, 1]]
      padding: [1, [0, 1]]
      stride: [2, [1, 3]]
      target: "[3, w]"
      columns: blocks.taps(target, kernel, dilation, padding, stride).shape
      x: floats[n, (c + 1) // 2 * columns[0], columns[1]]
    defaults: {dilation: 1, padding: 0, stride: 1}
    cases:
      overlapping: {expect: {equals: {any: [[[[1, 12, 20], [100, 1200, 2000]]]]}}}
      two-channels:
        with: {target: [1, 3], kernel: [1, 2]}
        expect: {equals: {any: [[[[1, 12, 20]], [[100, 1200, 2000]]]]}}
      padded:
        with: {padding: [0, 1], stride: 2}
        expect: {equals: {any: [[[[10, 2, 20], [1000, 200, 2000]]]]}}
  padding-per-side:
    cite: {paddle: [args.paddings, {api: paddle.nn.Fold, part: args.paddings}]}
  one-element-tuples:
    cite: {torch: {api: torch.nn.Fold, part: summary}}
  batch-is-optional:
    says: An input without a batch axis gives a result without one.
    cite: {torch: [notes, {api: torch.nn.Fold, part: summary}]}
    computed: true
    cases:
      one-sample: {with: {x: {float32: {shape: [4, 2], start: 1}}}}
  blocks-fit-the-output:
    says: The number of columns must be that of the blocks in the output.
    cite: {torch: {api: torch.nn.Fold, part: summary}}
    cases:
      one-more: {with: {x: {float32: {shape: [1, 4, 3], start: 1}}}, expect: {forbidden: true}}
  paddle-dtypes:
    takes: [float32, float64, complex64, complex128]
    cite: {paddle: args.x}
    computed: false
    expect: {equals: {any: [[[[1, 12, 20], [100, 1200, 2000]]]]}}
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
      more-columns: {with: {x: {float32: {shape: [1, 4, 3], start: 1}}}}
      partial-block: {with: {x: {float32: {shape: [1, 5, 2], start: 1}}}}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.Fold, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 4, 2]}}}
        expect: {shape: [0, 1, 2, 3]}
  drops-the-padding:
    says: What a block puts into the padding is dropped.
    cite: {torch: {api: torch.nn.Fold, part: summary}}
    cases:
      same-number-of-blocks:
        with: {x: {float32: [[[1, 2], [10, 20]]]}, target: [1, 5], kernel: [1, 2], stride: [1, 3], padding: [0, 1]}
        expect: {equals: {any: [[[[10, 0, 2, 20, 0]]]]}}

recipes:
  torch to paddle:
    stride-comes-first:
      says: By position, the stride and the dilation change places.
      from: torch.nn.functional.fold(x, target, kernel, dilation, padding, stride)
      plain: paddle.nn.functional.fold(x, target, kernel, dilation, padding, stride)
      when: by_position(dilation) and dilation != stride
      write: paddle.nn.functional.fold(x, target, kernel, dilations=dilation, paddings=padding, strides=stride)
      defaults: {padding: 0, stride: 1}
      cases:
        strided: {with: {x: {float32: [[[1, 2], [3, 4]]]}, target: [1, 4], kernel: [1, 2], dilation: 1, padding: 0, stride: 2}}
  torch to mindspore:
    size-is-a-tensor:
      says: The output size must be a tensor.
      from: torch.nn.functional.fold
      plain: mindspore.ops.fold(x, target, kernel, dilation=dilation, padding=padding, stride=stride)
      write: mindspore.ops.fold(x, mindspore.Tensor(target), kernel, dilation=dilation, padding=padding, stride=stride)
      holds: ndim(x) == 3 and is_sequence(target)
