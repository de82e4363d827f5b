format: 2
op: max_pool1d
summary: The largest element of each window of a signal.
traits: [differentiable]

calls:
  torch: >-
    torch.nn.functional.max_pool1d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil,
    dilation=dilation, return_indices=indices)
  paddle: >-
    paddle.nn.functional.max_pool1d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil,
    return_mask=indices)
  mindspore: >-
    mindspore.nn.MaxPool1d(kernel, stride=stride, padding=padding, ceil_mode=ceil,
    pad_mode="pad", dilation=dilation, return_indices=indices)(x)
also:
  torch:
    - >-
      torch.nn.MaxPool1d(kernel, stride=stride, padding=padding, ceil_mode=ceil,
      dilation=dilation, return_indices=indices)(x)
  paddle:
    - >-
      paddle.nn.MaxPool1D(kernel, stride=stride, padding=padding, ceil_mode=ceil,
      return_mask=indices)(x)
args:
  x: {float32: [[[6, 7, 5, 1, 4, 2, 3]]]}
  kernel: 2
  stride: 2

shares: [dilation-is-positive, padding-is-at-most-half, batch-is-optional]

claims:
  largest-of-each-window:
    says: Each output is the largest element of its window. The number of windows is rounded down, or with ceil_mode up.
    cite:
      torch: [summary, {api: torch.nn.MaxPool1d, part: summary}, {api: torch.nn.MaxPool1d, part: notes}]
      paddle: [summary, {api: paddle.nn.MaxPool1D, part: summary}]
      mindspore: [summary, returns]
    formula: sliding.largest(x, 1, kernel, stride, padding, dilation, ceil, indices)
    inputs:
      c: size(1, 17)
      n: size(1, 2)
      w: size(3, 65)
      kernel: [3, 2]
      stride: [2, 1, 3]
      padding: [1]
      dilation: [2]
      ceil: [true]
      # The docs differ on what the padding holds, which shows only beside negative elements.
      x: sliding.unsigned_if(padding, floats[n, c, w + 2])
    defaults: {padding: 0, dilation: 1, ceil: false, indices: false}
    excludes:
      paddle: ceil and sliding.starts_outside(x, 1, kernel, stride, padding, dilation)
      mindspore: ceil and sliding.starts_outside(x, 1, kernel, stride, padding, dilation)
    cases:
      rounded-down:
        with: {x: {float32: [[[1, 5, 2, 4, 3]]]}, kernel: 2}
        expect: {equals: {any: [[[5, 4]]]}}
      rounded-up:
        with: {x: {float32: [[[1, 5, 2, 4, 3]]]}, kernel: 2, ceil: true}
        expect: {equals: {any: [[[5, 4, 3]]]}}
      padded:
        with: {x: {float32: [[[1, 5, 2, 4, 3]]]}, kernel: 2, padding: 1}
        expect: {equals: {any: [[[1, 5, 4]]]}}
      minus-infinity:
        with: {x: {float32: [[[-inf, -inf, -inf, -3]]]}, kernel: 2}
        expect: {equals: {any: [[[-inf, -3]]]}}
  dilation-spaces-the-window:
    says: dilation is the distance between the elements of a window.
    cite: {torch: [args.dilation, {api: torch.nn.MaxPool1d, part: args.dilation}], mindspore: args.dilation}
    cases:
      two:
        with: {x: {float32: [[[1, 5, 2, 4, 3]]]}, kernel: 2, stride: 1, dilation: 2}
        expect: {equals: {any: [[[2, 5, 3]]]}}
  returns-the-positions:
    says: On request, the position of each largest element comes with it.
    cite:
      torch: [args.return_indices, {api: torch.nn.MaxPool1d, part: args.return_indices}]
      paddle: [args.return_mask, {api: paddle.nn.MaxPool1D, part: args.return_mask}]
      mindspore: args.return_indices
    computed: true
    cases:
      row:
        with: {x: {float32: [[[1, 5, 2, 4, 3]]]}, kernel: 2, indices: true}
        expect: {equals: [{any: [[[5, 4]]]}, {any: [[[1, 3]]]}]}
      padded: {with: {indices: true, padding: 1}}
      rounded-up: {with: {indices: true, ceil: true}}
  positions-count-within-a-channel:
    says: Positions start again in each channel and each sample, as unpooling needs them.
    cite: {torch: [args.return_indices, {api: torch.nn.MaxPool1d, part: args.return_indices}]}
    computed: true
    cases:
      batch: {with: {x: {float32: {shape: [2, 2, 4], start: 1}}, indices: true}}
  pads-with-minus-infinity:
    says: The padding is minus infinity, so it is never the largest.
    cite: {torch: [args.padding, {api: torch.nn.MaxPool1d, part: args.padding}]}
    cases:
      negative:
        with: {x: {float32: [[[-1, -5, -2, -4]]]}, kernel: 2, padding: 1}
        expect: {equals: {any: [[[-1, -2, -4]]]}}
  pads-with-zeros:
    says: The padding is zeros.
    cite: {paddle: [args.padding, {api: paddle.nn.MaxPool1D, part: args.padding}], mindspore: args.pad_mode}
    cases:
      negative:
        with: {x: {float32: [[[-1, -5, -2, -4]]]}, kernel: 2, padding: 1}
        expect: {equals: {any: [[[0, -2, 0]]]}}
  layer-length-rounded-up:
    says: With ceil_mode, the layer adds one less than the stride to the room for its windows, and then rounds their number up.
    cite: {torch: summary}
    calls:
      torch: torch.nn.MaxPool1d(kernel, stride, ceil_mode=True)(x)
    cases:
      exact-fit: {with: {kernel: 3}, expect: {shape: [1, 1, 4]}}
  stride-defaults-to-the-kernel:
    says: By default the windows follow each other without overlap.
    cite:
      torch: [args.stride, {api: torch.nn.MaxPool1d, part: args.stride}]
      paddle: {api: paddle.nn.MaxPool1D, part: args.stride}
    cases:
      left-out:
        with: {x: {float32: [[[1, 5, 2, 4, 3]]]}, kernel: 2}
        without: [stride]
        expect: {equals: {any: [[[5, 4]]]}}
  stride-defaults-to-one:
    says: By default the window moves by one element.
    cite: {mindspore: args.stride}
    cases:
      left-out:
        with: {x: {float32: [[[1, 5, 2, 4, 3]]]}, kernel: 2}
        without: [stride]
        expect: {equals: {any: [[[5, 5, 4, 4]]]}}
  no-window-starts-outside:
    says: Rounding up adds no window that would start after the last element.
    cite: {torch: {api: torch.nn.MaxPool1d, part: notes}}
    cases:
      gaps:
        with: {x: {float32: [[[1, 2, 3, 4]]]}, kernel: 1, stride: 2, ceil: true}
        expect: {equals: {any: [[[1, 3]]]}}
      padded:
        with: {x: {float32: {shape: [1, 1, 3], fill: 1}}, kernel: 2, stride: 2, padding: 1, ceil: true}
        expect: {shape: [1, 1, 2]}
  batch-is-optional:
    cite: {torch: [args.input, {api: torch.nn.MaxPool1d, part: summary}], mindspore: args.x}
  padding-forms:
    says: padding can be a word, or the amounts before and after each axis.
    cite: {paddle: [args.padding, {api: paddle.nn.MaxPool1D, part: args.padding}]}
    computed: true
    cases:
      valid: {with: {padding: valid}}
      same: {with: {padding: same}}
      per-side: {with: {padding: [0, 1]}}
      pairs: {with: {padding: [[0, 0], [0, 0], [1, 0]]}}
  paddle-dtypes:
    takes: [float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x}
  layer-pad-modes:
    says: The layer pads nothing by default. The mode same leaves one output a stride, and pads the end first.
    cite: {mindspore: [args.pad_mode, args.x]}
    calls:
      mindspore: mindspore.nn.MaxPool1d(kernel, stride=stride, pad_mode=pad_mode)(x)
    cases:
      default: {with: {x: {float32: [[[1, 5, 2, 4, 3]]]}, kernel: 2}, expect: {equals: {any: [[[5, 4]]]}}}
      same:
        with: {x: {float32: [[[1, 5, 2, 4, 0]]]}, kernel: 2, pad_mode: same}
        expect: {equals: {any: [[[5, 4, 0]]]}}
  layer-batch-is-optional:
    says: The layer gives a result without a batch axis for an input without one.
    cite: {torch: summary, mindspore: [args.x, returns]}
    calls:
      torch: torch.nn.MaxPool1d(kernel, stride)(x)
      paddle: paddle.nn.MaxPool1D(kernel, stride)(x)
      mindspore: mindspore.nn.MaxPool1d(kernel, stride)(x)
    cases:
      one-sample: {with: {x: {float32: [[1, 5, 2, 4, 3]]}, kernel: 2}, expect: {equals: {any: [[5, 4]]}}}
  layer-refuses-options:
    says: The layer raises TypeError for an option of the wrong type, and ValueError for one out of range.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore: mindspore.nn.MaxPool1d(kernel, stride=stride, pad_mode=pad_mode, padding=padding, dilation=dilation)(x)
    expect: {raises: ValueError}
    cases:
      float-kernel: {with: {kernel: 2.0}, expect: {raises: TypeError}}
      float-stride: {with: {stride: 2.0}, expect: {raises: TypeError}}
      zero-kernel: {with: {kernel: 0}}
      zero-stride: {with: {stride: 0}}
      high-rank: {with: {x: {float32: {shape: [1, 1, 2, 2], fill: 1}}}}
      padding-without-its-mode: {with: {padding: 1}}
      four-paddings: {with: {pad_mode: pad, padding: {tuple: [1, 1, 1, 1]}}}
      unknown-mode: {with: {pad_mode: full}}
      dilation-without-its-mode: {with: {dilation: 2}}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.MaxPool1d, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 3, 4]}}}
        expect: {shape: [0, 3, 2]}
probes:
  tied-positions: {with: {x: {float32: {shape: [1, 1, 4], fill: 1}}, indices: true}}
  nan: {with: {x: {float32: [[[nan, 1, 2, nan]]]}, kernel: 2}}

recipes:
  torch to paddle:
    extra-window:
      says: With ceil_mode, a last window that starts past the input is kept, so the result is longer.
      from: [torch.nn.functional.max_pool1d, torch.nn.MaxPool1d]
      when: ceil and (passed(stride) and max(abs(stride)) + max(padding) > min(kernel) or not passed(stride) and max(padding) > 0)
      write:
        - paddle.nn.functional.max_pool1d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil)[..., :(x.shape[-1] + padding - 1) // stride + 1]
        - paddle.nn.MaxPool1D(kernel, stride=stride, padding=padding, ceil_mode=ceil)(x)[..., :(x.shape[-1] + padding - 1) // stride + 1]
      holds: is_int(stride) and is_int(padding) and max(dilation) == 1 and not indices
      defaults: {padding: 0, dilation: 1}
    int32-indices:
      says: The indices are int32, not int64.
      from: [torch.nn.functional.max_pool1d, torch.nn.MaxPool1d]
      when: indices
      write:
        - y, at = paddle.nn.functional.max_pool1d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil, return_mask=True); (y, at.astype("int64"))
        - y, at = paddle.nn.MaxPool1D(kernel, stride=stride, padding=padding, ceil_mode=ceil, return_mask=True)(x); (y, at.astype("int64"))
      holds: max(dilation) == 1 and ndim(x) == 3 and (not ceil or passed(stride) and max(abs(stride)) + max(padding) <= min(kernel) or not passed(stride) and max(padding) == 0)
      defaults: {padding: 0, dilation: 1}
    dilation-by-position:
      says: The argument after padding is return_mask, so a dilation there makes the result a pair.
      from:
        - torch.nn.functional.max_pool1d(x, kernel, stride, padding, dilation, ceil_mode=ceil, return_indices=indices)
        - torch.nn.MaxPool1d(kernel, stride, padding, dilation, ceil_mode=ceil, return_indices=indices)(x)
      plain:
        - paddle.nn.functional.max_pool1d(x, kernel, stride, padding, dilation, ceil_mode=ceil)
        - paddle.nn.MaxPool1D(kernel, stride, padding, dilation, ceil_mode=ceil)(x)
      when: by_position(dilation)
      write:
        - paddle.nn.functional.max_pool1d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil)
        - paddle.nn.MaxPool1D(kernel, stride=stride, padding=padding, ceil_mode=ceil)(x)
      holds: max(dilation) == 1 and not indices and (not ceil or passed(stride) and max(abs(stride)) + max(padding) <= min(kernel) or not passed(stride) and max(padding) == 0)
      defaults: {padding: 0, dilation: 1}
      cases:
        one: {with: {x: {float32: [[[1, 5, 4, 2]]]}, kernel: 2, padding: 0, dilation: 1}}
    no-dilation:
      says: There is no dilation option.
      from: [torch.nn.functional.max_pool1d, torch.nn.MaxPool1d]
      plain:
        - paddle.nn.functional.max_pool1d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil, dilation=dilation)
        - paddle.nn.MaxPool1D(kernel, stride=stride, padding=padding, ceil_mode=ceil, dilation=dilation)(x)
      when: passed(dilation)
      write:
        - paddle.nn.functional.max_pool1d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil)
        - paddle.nn.MaxPool1D(kernel, stride=stride, padding=padding, ceil_mode=ceil)(x)
      holds: max(dilation) == 1 and not indices and (not ceil or passed(stride) and max(abs(stride)) + max(padding) <= min(kernel) or not passed(stride) and max(padding) == 0)
      defaults: {padding: 0, dilation: 1}
      cases:
        one: {with: {dilation: 1}}
    no-batch-axis:
      says: An input without a batch axis is refused.
      from: [torch.nn.functional.max_pool1d, torch.nn.MaxPool1d]
      when: ndim(x) == 2
      write:
        - paddle.nn.functional.max_pool1d(x[None], kernel, stride=stride, padding=padding, ceil_mode=ceil)[0]
        - paddle.nn.MaxPool1D(kernel, stride=stride, padding=padding, ceil_mode=ceil)(x[None])[0]
      holds: max(dilation) == 1 and not indices
      defaults: {dilation: 1}
      covers: layer-batch-is-optional
  torch to mindspore:
    default-stride:
      says: The stride is 1 by default, not the kernel's size.
      from: [torch.nn.functional.max_pool1d, torch.nn.MaxPool1d]
      plain: mindspore.nn.MaxPool1d(kernel)(x)
      when: not passed(stride) and max(kernel) > 1
      write: mindspore.nn.MaxPool1d(kernel, stride=kernel, pad_mode="pad", padding=padding, dilation=dilation, return_indices=indices, ceil_mode=ceil)(x)
    pad-mode:
      says: The layer takes padding, dilation, ceil_mode and return_indices only with pad_mode="pad".
      from: [torch.nn.functional.max_pool1d, torch.nn.MaxPool1d]
      plain: mindspore.nn.MaxPool1d(kernel, stride=stride, padding=padding, dilation=dilation, return_indices=indices, ceil_mode=ceil)(x)
      when: max(padding) > 0 or by_position(padding) or max(dilation) > 1 or ceil or indices
      write: mindspore.nn.MaxPool1d(kernel, stride=stride, pad_mode="pad", padding=padding, dilation=dilation, return_indices=indices, ceil_mode=ceil)(x)
      holds: passed(stride)
      defaults: {padding: 0, dilation: 1}
      cases:
        padded: {with: {x: {float32: {shape: [1, 1, 2], start: 1}}, padding: 1}}
