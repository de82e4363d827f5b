format: 2
op: adaptive_avg_pool2d
summary: Pool an image to a given size, by the mean of each window.
traits: [differentiable]

calls:
  torch: torch.nn.functional.adaptive_avg_pool2d(x, target)
  paddle: paddle.nn.functional.adaptive_avg_pool2d(x, target, data_format=layout)
  mindspore: mindspore.ops.adaptive_avg_pool2d(x, target)
also:
  torch: ["torch.nn.AdaptiveAvgPool2d(target)(x)"]
  paddle: ["paddle.nn.AdaptiveAvgPool2D(target, data_format=layout)(x)"]
  mindspore: ["mindspore.nn.AdaptiveAvgPool2d(target)(x)"]
args:
  x: {float32: [[[[6, 19, 23, 16, 8, 15], [24, 22, 7, 20, 14, 17], [9, 1, 10, 12, 4, 18], [3, 2, 21, 13, 5, 11]]]]}
  target: 2

shares: [batch-is-optional, channels-last]

claims:
  equal-windows:
    says: Where each output length divides the input's, each output is the mean of an equal share.
    cite:
      torch: [summary, {api: torch.nn.AdaptiveAvgPool2d, part: summary}]
      paddle: [summary, {api: paddle.nn.AdaptiveAvgPool2D, part: summary}]
      mindspore: summary
    formula: adaptive.average(x, 2, target, layout)
    inputs:
      c: size(1, 17)
      n: size(1, 2)
      w: size(1, 9)
      target: [{tuple: [2, 3]}, 1, 2]
      x: floats[n, (c + 2) // 3, 2, 6 * ((w + 1) // 2)]
    defaults: {layout: null}
    cases:
      row:
        with: {x: {float32: [[[[1, 6, 2, -4, -3, -8]]]]}, target: {tuple: [1, 2]}}
        expect: {close: {any: [[[[3, -5]]]]}}
      whole: {with: {target: 1}, expect: {close: {any: [[[[12.5]]]]}}}
  uneven-windows:
    says: Window i runs from i shares of the input's length, rounded down, to i + 1 shares, rounded up.
    cite:
      paddle: [summary, {api: paddle.nn.AdaptiveAvgPool2D, part: summary}]
      mindspore: [summary, {api: mindspore.nn.AdaptiveAvgPool2d, part: summary}]
    formula: adaptive.average(x, 2, target, layout)
    inputs:
      w: size(1, 17)
      target: [2, {tuple: [4, 5]}]
      x: floats[1, 2, 3, w]
    defaults: {layout: null}
    dtypes: [float32]
    cases:
      overlapping:
        with: {x: {float32: [[[[1, 5, 3, 4, 2]]]]}, target: {tuple: [1, 3]}}
        expect: {close: {any: [[[[3, 4, 3]]]]}}
      enlarging:
        with: {x: {float32: [[[[1, 5]]]]}, target: {tuple: [1, 3]}}
        expect: {close: {any: [[[[1, 3, 5]]]]}}
  any-output-size:
    says: The result has the given size, whatever the input's.
    cite:
      torch:
        - args.output_size
        - {api: torch.nn.AdaptiveAvgPool2d, part: summary}
        - {api: torch.nn.AdaptiveAvgPool2d, part: args.output_size}
    cases:
      larger: {with: {target: 7}, expect: {shape: [1, 1, 7, 7]}}
  none-keeps-a-length:
    says: None in the output size keeps the input's length.
    cite:
      torch: {api: torch.nn.AdaptiveAvgPool2d, part: args.output_size}
      paddle: [args.output_size, {api: paddle.nn.AdaptiveAvgPool2D, part: args.output_size}]
      mindspore: args.output_size
    computed: true
    cases:
      first: {with: {target: {tuple: [null, 3]}}}
  batch-is-optional:
    cite:
      torch: {api: torch.nn.AdaptiveAvgPool2d, part: summary}
      mindspore: [args.input, {api: mindspore.nn.AdaptiveAvgPool2d, part: args.input}]
    cases:
      one-sample: {with: {x: {float32: {shape: [2, 4, 6], start: 1}}}}
  channels-last:
    cite: {paddle: [args.data_format, {api: paddle.nn.AdaptiveAvgPool2D, part: args.data_format}]}
  paddle-dtypes:
    takes: [float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x}
  mindspore-dtypes:
    takes: [float16, float32, float64]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: x}
  refuses-options:
    says: An argument of the wrong type raises TypeError, and one out of range ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.AdaptiveAvgPool2d, part: raises.TypeError}
        - {api: mindspore.nn.AdaptiveAvgPool2d, part: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      list: {with: {x: [[[[1.0, 2.0]]]], target: 1}, expect: {raises: TypeError}}
      bool: {with: {x: {bool: {shape: [1, 1, 2, 2], fill: true}}}, expect: {raises: TypeError}}
      no-channels: {with: {x: {float32: {shape: [2, 2], fill: 1}}}}
      four-sizes: {with: {target: {tuple: [1, 1, 1, 1]}}}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.AdaptiveAvgPool2d, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 3, 4, 4]}}}
        expect: {shape: [0, 3, 2, 2]}
