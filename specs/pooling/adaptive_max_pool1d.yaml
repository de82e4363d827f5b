format: 2
op: adaptive_max_pool1d
summary: Pool a signal to a given size, by the largest element of each window.
traits: [differentiable]

calls:
  torch: torch.nn.functional.adaptive_max_pool1d(x, target, return_indices=indices)
  paddle: paddle.nn.functional.adaptive_max_pool1d(x, target, return_mask=indices)
  mindspore: mindspore.ops.adaptive_max_pool1d(x, target)
also:
  torch: ["torch.nn.AdaptiveMaxPool1d(target, return_indices=indices)(x)"]
  paddle: ["paddle.nn.AdaptiveMaxPool1D(target, return_mask=indices)(x)"]
  mindspore: ["mindspore.nn.AdaptiveMaxPool1d(target)(x)"]
args:
  x: {float32: [[[5, 1, 6, 4, 2, 3]]]}
  target: 2

shares: [batch-is-optional]

claims:
  equal-windows:
    says: Where each output length divides the input's, each output is the largest element of an equal share.
    cite:
      torch: [summary, {api: torch.nn.AdaptiveMaxPool1d, part: summary}]
      paddle: [summary, {api: paddle.nn.AdaptiveMaxPool1D, part: summary}]
      mindspore: summary
    formula: adaptive.largest(x, 1, target, indices)
    inputs:
      c: size(1, 17)
      n: size(1, 2)
      w: size(1, 65)
      target: [2, 1, 3]
      x: floats[n, c, w * target]
    defaults: {indices: false}
    cases:
      row: {with: {x: {float32: [[[1, 6, 2, -4, -3, -8]]]}, target: 2}, expect: {equals: {any: [[[6, -3]]]}}}
      whole: {with: {target: 1}, expect: {close: {any: [[[6]]]}}}
      minus-infinity:
        with: {x: {float32: [[[-inf, -inf, -inf, -3]]]}, target: 2}
        expect: {equals: {any: [[[-inf, -3]]]}}
  uneven-windows:
    says: Window i runs from i shares of the input's length, rounded down, to i + 1 shares, rounded up.
    cite: {paddle: {api: paddle.nn.AdaptiveMaxPool1D, part: summary}}
    formula: adaptive.largest(x, 1, target, indices)
    inputs:
      w: size(1, 33)
      target: [2, 5]
      x: floats[2, 2, w]
    defaults: {indices: false}
    dtypes: [float32]
    excludes: {mindspore: "x.shape[-1] % target"}
    cases:
      overlapping:
        with: {x: {float32: [[[1, 5, 3, 4, 2]]]}, target: 3}
        expect: {close: {any: [[[5, 5, 4]]]}}
      enlarging: {with: {x: {float32: [[[1, 5]]]}, target: 3}, expect: {close: {any: [[[1, 5, 5]]]}}}
  any-output-size:
    says: The result has the given size, whatever the input's.
    cite:
      torch:
        - args.output_size
        - {api: torch.nn.AdaptiveMaxPool1d, part: summary}
        - {api: torch.nn.AdaptiveMaxPool1d, part: args.output_size}
    cases:
      larger: {with: {target: 7}, expect: {shape: [1, 1, 7]}}
  batch-is-optional:
    cite: {torch: {api: torch.nn.AdaptiveMaxPool1d, part: summary}}
    cases:
      one-sample: {with: {x: {float32: {shape: [2, 6], start: 1}}}}
  returns-the-positions:
    says: On request, the position of each largest element comes with it.
    cite:
      torch: [args.return_indices, {api: torch.nn.AdaptiveMaxPool1d, part: args.return_indices}]
      paddle: [args.return_mask, {api: paddle.nn.AdaptiveMaxPool1D, part: args.return_mask}]
    computed: true
    cases:
      row:
        with: {x: {float32: [[[1, 6, 2, -4, -3, -8]]]}, target: 2, indices: true}
        expect: {equals: [{any: [[[6, -3]]]}, {any: [[[1, 4]]]}]}
      one-channel: {with: {indices: true}}
  positions-count-within-a-channel:
    says: Positions start again in each channel and each sample, as unpooling needs them.
    cite: {torch: {api: torch.nn.AdaptiveMaxPool1d, part: args.return_indices}}
    computed: true
    cases:
      batch: {with: {x: {float32: {shape: [2, 2, 4], start: 1}}, indices: true}}
  paddle-dtypes:
    takes: [float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x}
  mindspore-dtypes:
    takes: [float16, float32]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: x}
  refuses-options:
    says: An argument of the wrong type raises TypeError, and one out of range ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.AdaptiveMaxPool1d, part: raises.TypeError}
        - {api: mindspore.nn.AdaptiveMaxPool1d, part: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      float64: {cast: {x: float64}, expect: {raises: TypeError}}
      float-size: {with: {target: 2.0}, expect: {raises: TypeError}}
      zero-size: {with: {target: 0}}
      larger: {with: {target: 12}}
      no-divisor: {with: {target: 4}}
      no-batch: {with: {x: {float32: {shape: [1, 4], fill: 1}}}}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.AdaptiveMaxPool1d, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 3, 4]}}}
        expect: {shape: [0, 3, 2]}

recipes:
  torch to paddle:
    int32-indices:
      says: The indices are int32, not int64.
      from: [torch.nn.functional.adaptive_max_pool1d, torch.nn.AdaptiveMaxPool1d]
      when: indices
      write:
        - y, at = paddle.nn.functional.adaptive_max_pool1d(x, target, return_mask=True); (y, at.astype("int64"))
        - y, at = paddle.nn.AdaptiveMaxPool1D(target, return_mask=True)(x); (y, at.astype("int64"))
  torch to mindspore:
    uneven-windows:
      says: An output size that does not divide the input's length is refused.
      from: [torch.nn.functional.adaptive_max_pool1d, torch.nn.AdaptiveMaxPool1d]
      when: target > 1 and shape(x)[-1] % target > 0
      write: mindspore.ops.adaptive_max_pool2d(x.unsqueeze(-2), (1, target)).squeeze(-2)
      holds: not indices
    no-batch-axis:
      says: An input without a batch axis is refused.
      from: [torch.nn.functional.adaptive_max_pool1d, torch.nn.AdaptiveMaxPool1d]
      when: ndim(x) == 2
      write: mindspore.ops.adaptive_max_pool2d(x.unsqueeze(-2), (1, target)).squeeze(-2)
      holds: not indices
