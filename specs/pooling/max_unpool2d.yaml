format: 2
op: max_unpool2d
summary: Put the results of a max pooling back at their positions in an image of zeros.
traits: [differentiable]

calls:
  torch: torch.nn.functional.max_unpool2d(x, indices, kernel, stride=stride, padding=padding, output_size=target)
  paddle: >-
    paddle.nn.functional.max_unpool2d(x, indices, kernel, stride=stride, padding=padding, output_size=target,
    data_format=layout)
  mindspore: mindspore.ops.max_unpool2d(x, indices, kernel, stride=stride, padding=padding, output_size=target)
also:
  torch:
    - torch.nn.MaxUnpool2d(kernel, stride=stride, padding=padding)(x, indices, output_size=target)
  paddle:
    - paddle.nn.MaxUnPool2D(kernel, stride=stride, padding=padding, output_size=target, data_format=layout)(x, indices)
  mindspore:
    - mindspore.nn.MaxUnpool2d(kernel, stride=stride, padding=padding)(x, indices, output_size=target)

args:
  x: {float32: [[[[5, 7]]]]}
  indices: {int64: [[[[1, 2]]]]}
  kernel: {tuple: [1, 2]}

shares: [batch-is-optional]

claims:
  puts-each-element-back:
    says: Each element goes to its flat position within its channel, and the rest is zero. The result is as long as the windows reach, less the padding.
    cite:
      torch:
        - summary
        - {api: torch.nn.MaxUnpool2d, part: summary}
        - {api: torch.nn.MaxUnpool2d, part: args.input}
        - {api: torch.nn.MaxUnpool2d, part: args.indices}
        - {api: torch.nn.MaxUnpool2d, part: args.kernel_size}
        - {api: torch.nn.MaxUnpool2d, part: args.stride}
        - {api: torch.nn.MaxUnpool2d, part: args.padding}
      paddle: [summary, {api: paddle.nn.MaxUnPool2D, part: summary}]
      mindspore: summary
    formula: unpooling.scatter(x, 2, indices, kernel, stride, padding, target)
    inputs:
      c: size(1, 9)
      n: size(1, 2)
      w: size(2, 17)
      kernel: [3, {tuple: [2, 3]}]
      stride: [{tuple: [3, 4]}]
      padding: [1, {tuple: [0, 1]}]
      x: floats[n, c, 2, w]
      indices: unpooling.within_windows(positions(108)[x.shape], 2, kernel, stride, padding)
    defaults: {stride: null, padding: 0, target: null}
    cases:
      row: {expect: {equals: {any: [[[[0, 5, 7, 0]]]]}}}
      strided:
        with: {indices: {int64: [[[[1, 3]]]]}, stride: {tuple: [1, 3]}}
        expect: {equals: {any: [[[[0, 5, 0, 7, 0]]]]}}
      padded:
        with: {kernel: {tuple: [1, 3]}, padding: {tuple: [0, 1]}}
        expect: {equals: {any: [[[[0, 5, 7, 0]]]]}}
      image:
        with: {indices: {int64: [[[[4, 3]]]]}, kernel: 2}
        expect: {equals: {any: [[[[0, 0, 0, 7], [5, 0, 0, 0]]]]}}
  output-size:
    says: output_size restores the elements that the pooling left over.
    cite:
      torch: [{api: torch.nn.MaxUnpool2d, part: notes}, {api: torch.nn.MaxUnpool2d, part: args.output_size}]
      paddle: [args.output_size, {api: paddle.nn.MaxUnPool2D, part: args.output_size}]
      mindspore: [args.output_size, {api: mindspore.nn.MaxUnpool2d, part: args.output_size}]
    expect: {equals: {any: [[[[0, 5, 7, 0, 0]]]]}}
    cases:
      every-axis: {with: {target: {tuple: [1, 1, 1, 5]}}}
      spatial-axes: {with: {target: {tuple: [1, 5]}}}
  batch-is-optional:
    cite:
      torch: {api: torch.nn.MaxUnpool2d, part: summary}
      mindspore: [args.x, {api: mindspore.nn.MaxUnpool2d, part: args.x}]
    cases:
      one-sample: {with: {x: {float32: [[[5, 7]]]}, indices: {int64: [[[1, 2]]]}}}
  channels-first:
    says: data_format can name the usual order of the axes.
    cite: {paddle: {api: paddle.nn.MaxUnPool2D, part: args.data_format}}
    computed: true
    cases:
      named: {with: {layout: NCHW}}
  paddle-dtypes:
    takes: [float32, float64, int64]
    cite: {paddle: args.x}
  index-dtypes:
    takes: {indices: [int32, int64]}
    cite:
      paddle: args.indices
      mindspore: [args.indices, {api: mindspore.nn.MaxUnpool2d, part: args.indices}]
  positions-lie-inside:
    says: A position must not be negative, or lie past the end of the result.
    cite: {mindspore: [args.indices, {api: mindspore.nn.MaxUnpool2d, part: args.indices}]}
    expect: {forbidden: true}
    cases:
      negative: {with: {indices: {int64: [[[[-1, 2]]]]}}}
      past-the-end: {with: {indices: {int64: [[[[1, 4]]]]}}}
  refuses-shapes:
    says: ValueError is raised if x has too many axes, or the positions have another shape.
    cite:
      paddle: raises.ValueError
      mindspore: [raises.ValueError, {api: mindspore.nn.MaxUnpool2d, part: raises.ValueError}]
    expect: {raises: ValueError}
    cases:
      more-positions: {with: {indices: {int64: [[[[1, 2, 3]]]]}}}
      high-rank: {with: {x: {float32: [[[[[5, 7]]]]]}, indices: {int64: [[[[[1, 2]]]]]}}}
  refuses-options:
    says: An argument of the wrong type raises TypeError, and one out of range ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.MaxUnpool2d, part: raises.TypeError}
        - {api: mindspore.nn.MaxUnpool2d, part: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      float-positions: {cast: {indices: float32}, expect: {raises: TypeError}}
      float-kernel: {with: {kernel: 2.0}, expect: {raises: TypeError}}
      negative-kernel: {with: {kernel: {tuple: [1, -2]}}}
      negative-stride: {with: {stride: -2}}
      negative-padding: {with: {padding: -1}}
      list-for-size: {with: {target: [1, 1, 1, 5]}}
      far-too-long: {with: {target: {tuple: [1, 1, 1, 20]}}}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.MaxUnpool2d, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 1, 1, 2]}}, indices: {int64: {shape: [0, 1, 1, 2]}}}
        expect: {shape: [0, 1, 1, 4]}
