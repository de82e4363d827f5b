format: 2
op: adaptive_max_pool3d
summary: Pool a volume to a given size, by the largest element of each window.
traits: [differentiable]

calls:
  torch: torch.nn.functional.adaptive_max_pool3d(x, target, return_indices=indices)
  paddle: paddle.nn.functional.adaptive_max_pool3d(x, target, return_mask=indices)
  mindspore: mindspore.ops.adaptive_max_pool3d(x, target, return_indices=indices)
also:
  torch: ["torch.nn.AdaptiveMaxPool3d(target, return_indices=indices)(x)"]
  paddle: ["paddle.nn.AdaptiveMaxPool3D(target, return_mask=indices)(x)"]
  mindspore: ["mindspore.nn.AdaptiveMaxPool3d(target, return_indices=indices)(x)"]
args:
  x: {float32: [[[[[6, 19, 23, 16, 8, 15], [24, 22, 7, 20, 14, 17]], [[9, 1, 10, 12, 4, 18], [3, 2, 21, 13, 5, 11]]]]]}
  target: 2

shares: [batch-is-optional]

claims:
  equal-windows:
    says: Where each output length divides the input's, each output is the largest element of an equal share.
    cite:
      torch: [summary, {api: torch.nn.AdaptiveMaxPool3d, part: summary}]
      paddle: [summary, {api: paddle.nn.AdaptiveMaxPool3D, part: summary}]
      mindspore: summary
    formula: adaptive.largest(x, 3, target, indices)
    inputs:
      c: size(1, 9)
      n: size(1, 2)
      w: size(1, 5)
      target: [{tuple: [1, 2, 3]}, 1, 2]
      x: floats[n, (c + 2) // 3, 2, 2, 6 * ((w + 3) // 4)]
    defaults: {indices: false}
    cases:
      row:
        with: {x: {float32: [[[[[1, 6, 2, -4, -3, -8]]]]]}, target: {tuple: [1, 1, 2]}}
        expect: {equals: {any: [[[[[6, -3]]]]]}}
      whole: {with: {target: 1}, expect: {close: {any: [[[[[24]]]]]}}}
      minus-infinity:
        with: {x: {float32: [[[[[-inf, -inf, -inf, -3]]]]]}, target: {tuple: [1, 1, 2]}}
        expect: {equals: {any: [[[[[-inf, -3]]]]]}}
  uneven-windows:
    says: Window i runs from i shares of the input's length, rounded down, to i + 1 shares, rounded up.
    cite: {paddle: {api: paddle.nn.AdaptiveMaxPool3D, part: summary}}
    formula: adaptive.largest(x, 3, target, indices)
    inputs:
      w: size(1, 9)
      target: [2, {tuple: [2, 1, 5]}]
      x: floats[1, 1, 3, 2, w]
    defaults: {indices: false}
    dtypes: [float32]
    cases:
      overlapping:
        with: {x: {float32: [[[[[1, 5, 3, 4, 2]]]]]}, target: {tuple: [1, 1, 3]}}
        expect: {close: {any: [[[[[5, 5, 4]]]]]}}
      enlarging:
        with: {x: {float32: [[[[[1, 5]]]]]}, target: {tuple: [1, 1, 3]}}
        expect: {close: {any: [[[[[1, 5, 5]]]]]}}
  any-output-size:
    says: The result has the given size, whatever the input's.
    cite:
      torch:
        - args.output_size
        - {api: torch.nn.AdaptiveMaxPool3d, part: summary}
        - {api: torch.nn.AdaptiveMaxPool3d, part: args.output_size}
    cases:
      larger: {with: {target: 7}, expect: {shape: [1, 1, 7, 7, 7]}}
  none-keeps-a-length:
    says: None in the output size keeps the input's length.
    cite:
      torch: {api: torch.nn.AdaptiveMaxPool3d, part: args.output_size}
      paddle: [args.output_size, {api: paddle.nn.AdaptiveMaxPool3D, part: args.output_size}]
      mindspore: [args.output_size, {api: mindspore.nn.AdaptiveMaxPool3d, part: args.output_size}]
    computed: true
    cases:
      first: {with: {target: {tuple: [null, 1, 3]}}}
  batch-is-optional:
    cite:
      torch: {api: torch.nn.AdaptiveMaxPool3d, part: summary}
      mindspore: [args.input, {api: mindspore.nn.AdaptiveMaxPool3d, part: args.input}]
    cases:
      one-sample: {with: {x: {float32: {shape: [2, 2, 4, 6], start: 1}}}}
  returns-the-positions:
    says: On request, the position of each largest element comes with it.
    cite:
      torch: [args.return_indices, {api: torch.nn.AdaptiveMaxPool3d, part: args.return_indices}]
      paddle: [args.return_mask, {api: paddle.nn.AdaptiveMaxPool3D, part: args.return_mask}]
      mindspore: [args.return_indices, {api: mindspore.nn.AdaptiveMaxPool3d, part: args.return_indices}]
    computed: true
    cases:
      row:
        with: {x: {float32: [[[[[1, 6, 2, -4, -3, -8]]]]]}, target: {tuple: [1, 1, 2]}, indices: true}
        expect: {equals: [{any: [[[[[6, -3]]]]]}, {any: [[[[[1, 4]]]]]}]}
      one-channel: {with: {indices: true}}
  positions-count-within-a-channel:
    says: Positions start again in each channel and each sample, as unpooling needs them.
    cite: {torch: {api: torch.nn.AdaptiveMaxPool3d, part: args.return_indices}}
    computed: true
    cases:
      batch: {with: {x: {float32: {shape: [2, 2, 2, 2, 4], start: 1}}, indices: true}}
  positions-are-int32:
    says: The positions are int32.
    cite: {mindspore: [returns, {api: mindspore.nn.AdaptiveMaxPool3d, part: returns}]}
    cases:
      float32: {with: {indices: true}, expect: {outputs: [{dtype: float32}, {dtype: int32}]}}
  paddle-dtypes:
    takes: [float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x}
  mindspore-dtypes:
    takes: [float16, float32, float64]
    cite: {mindspore: [raises.TypeError, returns]}
    expect: {dtype: x}
  refuses-options:
    says: An argument of the wrong type raises TypeError, and one out of range ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.AdaptiveMaxPool3d, part: raises.TypeError}
        - {api: mindspore.nn.AdaptiveMaxPool3d, part: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      list: {with: {x: [[[[[1.0, 2.0]]]]], target: 1}, expect: {raises: TypeError}}
      bool: {with: {x: {bool: {shape: [1, 1, 2, 2, 2], fill: true}}}, expect: {raises: TypeError}}
      no-channels: {with: {x: {float32: {shape: [2, 2, 2], fill: 1}}}}
      four-sizes: {with: {target: {tuple: [1, 1, 1, 1]}}, control: {with: {target: {tuple: [1, 1, 1]}}}}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.AdaptiveMaxPool3d, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 3, 4, 4, 4]}}}
        expect: {shape: [0, 3, 2, 2, 2]}

recipes:
  torch to paddle:
    int32-indices:
      says: The indices are int32, not int64.
      from: [torch.nn.functional.adaptive_max_pool3d, torch.nn.AdaptiveMaxPool3d]
      when: indices
      write:
        - y, at = paddle.nn.functional.adaptive_max_pool3d(x, target, return_mask=True); (y, at.astype("int64"))
        - y, at = paddle.nn.AdaptiveMaxPool3D(target, return_mask=True)(x); (y, at.astype("int64"))
  torch to mindspore:
    int32-indices:
      says: The indices are int32, not int64.
      from: [torch.nn.functional.adaptive_max_pool3d, torch.nn.AdaptiveMaxPool3d]
      when: indices
      write:
        - y, at = mindspore.ops.adaptive_max_pool3d(x, target, return_indices=True); (y, at.astype(mindspore.int64))
        - y, at = mindspore.nn.AdaptiveMaxPool3d(target, return_indices=True)(x); (y, at.astype(mindspore.int64))
