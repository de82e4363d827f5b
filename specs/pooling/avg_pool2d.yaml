format: 2
op: avg_pool2d
summary: The mean of each window of an image.
traits: [differentiable]

calls:
  torch: >-
    torch.nn.functional.avg_pool2d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil,
    count_include_pad=counts_padding, divisor_override=divisor)
  paddle: >-
    paddle.nn.functional.avg_pool2d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil,
    exclusive=(counts_padding == False), divisor_override=divisor, data_format=layout)
  mindspore: >-
    mindspore.ops.avg_pool2d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil,
    count_include_pad=counts_padding, divisor_override=divisor)
also:
  torch:
    - >-
      torch.nn.AvgPool2d(kernel, stride=stride, padding=padding, ceil_mode=ceil,
      count_include_pad=counts_padding, divisor_override=divisor)(x)
  paddle:
    - >-
      paddle.nn.AvgPool2D(kernel, stride=stride, padding=padding, ceil_mode=ceil,
      exclusive=(counts_padding == False), divisor_override=divisor, data_format=layout)(x)
  mindspore:
    - >-
      mindspore.nn.AvgPool2d(kernel, stride=stride, padding=padding, ceil_mode=ceil,
      pad_mode="pad", count_include_pad=counts_padding, divisor_override=divisor)(x)

args:
  x: {float32: [[[[18, 16, 12, 19, 8], [7, 20, 4, 15, 1], [10, 6, 17, 9, 14], [3, 2, 13, 5, 11]]]]}
  kernel: 2
  stride: 2
  counts_padding: true

shares: [padding-is-at-most-half, batch-is-optional, channels-last]

claims:
  mean-of-each-window:
    says: Each output is the mean of its window, with or without the zeros of the padding. The number of windows is rounded down, or with ceil_mode up.
    cite:
      torch: [summary, {api: torch.nn.AvgPool2d, part: summary}, {api: torch.nn.AvgPool2d, part: notes}]
      paddle: [summary, args.exclusive, {api: paddle.nn.AvgPool2D, part: examples}]
      mindspore: summary
    formula: sliding.average(x, 2, kernel, stride, padding, ceil, counts_padding, divisor, layout)
    inputs:
      c: size(1, 17)
      n: size(1, 2)
      w: size(3, 17)
      kernel: [2, {tuple: [2, 3]}]
      stride: [2, {tuple: [1, 3]}]
      padding: [1, {tuple: [0, 1]}]
      ceil: [true]
      counts_padding: [false, true]
      divisor: [3]
      x: floats[n, (c + 1) // 2, 3, w + 1]
    defaults: {padding: 0, ceil: false, divisor: null, layout: null}
    excludes:
      paddle: ceil and sliding.starts_outside(x, 2, kernel, stride, padding, 1)
      # Its function and its layer take different tuples.
      mindspore: is_sequence(padding) or ceil and sliding.starts_outside(x, 2, kernel, stride, padding, 1)
    cases:
      image:
        with: {x: {float32: [[[[1, -5, 2], [-4, 3, 9], [7, 0, -8]]]]}, stride: 1}
        expect: {equals: {any: [[[[-1.25, 2.25], [1.5, 1]]]]}}
      rounded-down:
        with: {x: {float32: [[[[1, 5, 2, 4, 3]]]]}, kernel: {tuple: [1, 2]}}
        expect: {equals: {any: [[[[3, 3]]]]}}
      rounded-up:
        with: {x: {float32: [[[[1, 5, 2, 4, 3]]]]}, kernel: {tuple: [1, 2]}, ceil: true, counts_padding: false}
        expect: {equals: {any: [[[[3, 3, 3]]]]}}
      padding-counted:
        with: {x: {float32: [[[[8, 16]]]]}, padding: 1}
        expect: {equals: {any: [[[[2, 4]]]]}}
      padding-not-counted:
        with: {x: {float32: [[[[8, 16]]]]}, padding: 1, counts_padding: false}
        expect: {equals: {any: [[[[8, 16]]]]}}
      divisor:
        with: {x: {float32: [[[[1, 5, 2, 4, 3]]]]}, kernel: {tuple: [1, 2]}, divisor: 4}
        expect: {equals: {any: [[[[1.5, 1.5]]]]}}
  counts-the-padding-by-default:
    says: By default the zeros of the padding count towards the divisor.
    cite:
      torch: [args.count_include_pad, {api: torch.nn.AvgPool2d, part: summary}]
      mindspore: [args.count_include_pad, {api: mindspore.nn.AvgPool2d, part: args.count_include_pad}]
    cases:
      left-out:
        with: {x: {float32: [[[[8, 16]]]]}, padding: 1}
        without: [counts_padding]
        expect: {equals: {any: [[[[2, 4]]]]}}
  omits-the-padding-by-default:
    says: By default the padding does not count towards the divisor.
    cite: {paddle: [args.exclusive, {api: paddle.nn.AvgPool2D, part: args.exclusive}]}
    cases:
      left-out:
        with: {x: {float32: [[[[8, 16]]]]}, padding: 1}
        without: [counts_padding]
        expect: {equals: {any: [[[[8, 16]]]]}}
  rounds-the-length-up:
    says: With ceil_mode, a last window may reach past the input.
    cite:
      torch: [args.ceil_mode, {api: torch.nn.AvgPool2d, part: args.ceil_mode}]
      paddle: [args.ceil_mode, {api: paddle.nn.AvgPool2D, part: args.ceil_mode}]
      mindspore: [args.ceil_mode, {api: mindspore.nn.AvgPool2d, part: args.ceil_mode}]
    cases:
      odd-length:
        with: {x: {float32: [[[[1, 5, 2, 4, 3]]]]}, kernel: {tuple: [1, 2]}, ceil: true}
        expect: {shape: [1, 1, 1, 3]}
  mindspore-padding-per-side:
    says: A tuple gives the padding before and after each axis.
    cite: {mindspore: args.padding}
    computed: true
    cases:
      uneven: {with: {padding: {tuple: [0, 1, 1, 0]}}}
  function-refuses-options:
    says: An argument of the wrong type raises TypeError, and one out of range ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    expect: {raises: ValueError}
    cases:
      list: {with: {x: [[[[1.0, 2.0]]]], kernel: 1}, expect: {raises: TypeError}}
      float-kernel: {with: {kernel: 2.0}, expect: {raises: TypeError}}
      number-for-ceil: {with: {ceil: 1}, expect: {raises: TypeError}}
      number-for-counting: {with: {counts_padding: 1}, expect: {raises: TypeError}}
      no-batch: {with: {x: {float32: {shape: [1, 2, 2], fill: 1}}}}
      zero-kernel: {with: {kernel: 0}}
      zero-stride: {with: {stride: 0}}
      negative-padding: {with: {padding: -1}}
      five-paddings: {with: {padding: {tuple: [1, 1, 1, 1, 1]}}}
      float-divisor: {with: {divisor: 2.0}, expect: {raises: TypeError}}
      four-kernels: {with: {kernel: {tuple: [1, 1, 1, 1]}}}
  stride-defaults-to-the-kernel:
    says: By default the windows follow each other without overlap.
    cite:
      torch: [args.stride, {api: torch.nn.AvgPool2d, part: args.stride}]
      paddle: {api: paddle.nn.AvgPool2D, part: args.stride}
    cases:
      left-out:
        with: {x: {float32: [[[[1, 5, 2, 4, 3]]]]}, kernel: {tuple: [1, 2]}}
        without: [stride]
        expect: {equals: {any: [[[[3, 3]]]]}}
  stride-defaults-to-one:
    says: By default the window moves by one element.
    cite: {mindspore: [args.stride, {api: mindspore.nn.AvgPool2d, part: args.stride}]}
    cases:
      left-out:
        with: {x: {float32: [[[[1, 5, 2, 4, 3]]]]}, kernel: {tuple: [1, 2]}}
        without: [stride]
        expect: {equals: {any: [[[[3, 3.5, 3, 3.5]]]]}}
  no-window-starts-outside:
    says: Rounding up adds no window that would start after the last element.
    cite: {torch: {api: torch.nn.AvgPool2d, part: notes}}
    cases:
      gaps:
        with: {x: {float32: [[[[1, 2, 3, 4]]]]}, kernel: 1, stride: 2, ceil: true}
        expect: {equals: {any: [[[[1, 3]]]]}}
      padded:
        with: {x: {float32: {shape: [1, 1, 3, 3], fill: 1}}, kernel: 2, stride: 2, padding: 1, ceil: true}
        expect: {shape: [1, 1, 2, 2]}
  batch-is-optional:
    cite: {torch: {api: torch.nn.AvgPool2d, part: summary}}
    cases:
      one-sample: {with: {x: {float32: {shape: [2, 4, 5], start: 1}}}}
  padding-forms:
    says: padding can be a word, or the amounts before and after each axis.
    cite: {paddle: [args.padding, {api: paddle.nn.AvgPool2D, part: args.padding}]}
    computed: true
    cases:
      valid: {with: {padding: valid, counts_padding: false}}
      same: {with: {padding: same, counts_padding: false}}
      per-side: {with: {padding: [0, 1, 1, 0], counts_padding: false}}
      pairs: {with: {padding: [[0, 0], [0, 0], [0, 1], [1, 0]], counts_padding: false}}
  channels-last:
    cite: {paddle: [args.data_format, {api: paddle.nn.AvgPool2D, part: args.data_format}]}
  paddle-dtypes:
    takes: [float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x}
  layer-pad-modes:
    says: The layer pads nothing by default. The mode same leaves one output a stride, and pads the end first.
    cite: {mindspore: [args.pad_mode, args.x]}
    calls:
      mindspore: mindspore.nn.AvgPool2d(kernel, stride=stride, pad_mode=pad_mode)(x)
    cases:
      default:
        with: {x: {float32: [[[[1, 5, 2, 4, 3]]]]}, kernel: {tuple: [1, 2]}}
        expect: {equals: {any: [[[[3, 3]]]]}}
      same:
        with: {x: {float32: [[[[1, 5, 2, 4, 0]]]]}, kernel: {tuple: [1, 2]}, pad_mode: same}
        expect: {equals: {any: [[[[3, 3, 0]]]]}}
  layer-batch-is-optional:
    says: The layer gives a result without a batch axis for an input without one.
    cite: {torch: summary, mindspore: [args.x, returns]}
    calls:
      torch: torch.nn.AvgPool2d(kernel, stride)(x)
      paddle: paddle.nn.AvgPool2D(kernel, stride)(x)
      mindspore: mindspore.nn.AvgPool2d(kernel, stride)(x)
    cases:
      one-sample:
        with: {x: {float32: [[[1, 5, 2, 4, 3]]]}, kernel: {tuple: [1, 2]}}
        expect: {equals: {any: [[[3, 3]]]}}
  layer-channels-last:
    says: The layer's data_format can put the channels last.
    cite: {paddle: args.data_format, mindspore: args.data_format}
    calls:
      paddle: paddle.nn.AvgPool2D(kernel, stride, data_format=layout)(x)
      mindspore: mindspore.nn.AvgPool2d(kernel, stride, data_format=layout)(x)
    cases:
      two-channels:
        with: {x: {float32: [[[[1, 2], [7, 4]], [[3, 0], [5, 6]]]]}, layout: NHWC}
        expect: {equals: {any: [[[[4, 3]]]]}}
  layer-refuses-options:
    says: The layer raises TypeError for an option of the wrong type, and ValueError for one out of range.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore: mindspore.nn.AvgPool2d(kernel, stride=stride, pad_mode=pad_mode, padding=padding, divisor_override=divisor, data_format=layout)(x)
    expect: {raises: ValueError}
    cases:
      float-kernel: {with: {kernel: 2.0}, expect: {raises: TypeError}}
      float-stride: {with: {stride: 2.0}, expect: {raises: TypeError}}
      zero-kernel: {with: {kernel: 0}}
      zero-stride: {with: {stride: 0}}
      high-rank: {with: {x: {float32: {shape: [1, 1, 2, 2, 2], fill: 1}}}}
      padding-without-its-mode: {with: {padding: 1}}
      four-paddings: {with: {pad_mode: pad, padding: {tuple: [1, 1, 1, 1]}}}
      unknown-mode: {with: {pad_mode: full}}
      unknown-layout: {with: {layout: CHWN}}
      negative-divisor: {with: {pad_mode: pad, divisor: -1}}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.AvgPool2d, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 3, 4, 4]}}}
        expect: {shape: [0, 3, 2, 2]}
probes:
  window-past-the-end: {with: {x: {float32: [[[[1, 5, 2, 4, 3]]]]}, kernel: {tuple: [1, 2]}, ceil: true}}
  window-past-the-padding:
    with: {x: {float32: {shape: [1, 1, 4, 4], start: 1}}, kernel: 3, padding: 1, ceil: true}

recipes:
  torch to paddle:
    padding-in-the-divisor:
      says: Padding is left out of the divisor by default, so the averages at the border differ.
      from: [torch.nn.functional.avg_pool2d, torch.nn.AvgPool2d]
      when: max(padding) > 0 and not passed(counts_padding)
      write:
        - paddle.nn.functional.avg_pool2d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil, exclusive=False, divisor_override=divisor)
        - paddle.nn.AvgPool2D(kernel, stride=stride, padding=padding, ceil_mode=ceil, exclusive=False, divisor_override=divisor)(x)
      holds: (not ceil or passed(stride) and max(abs(stride)) + max(padding) <= min(kernel) or not passed(stride) and max(padding) == 0) and not passed(divisor)
      defaults: {padding: 0}
      cases:
        border: {with: {x: {float32: [[[[4, 4], [4, 4]]]]}, kernel: 3, stride: 1, padding: 1}, without: [counts_padding]}
    exclusive-option:
      says: There is no count_include_pad; its counterpart, exclusive, means the opposite.
      from: [torch.nn.functional.avg_pool2d, torch.nn.AvgPool2d]
      plain:
        - paddle.nn.functional.avg_pool2d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil, count_include_pad=counts_padding)
        - paddle.nn.AvgPool2D(kernel, stride=stride, padding=padding, ceil_mode=ceil, count_include_pad=counts_padding)(x)
      when: passed(counts_padding)
      write:
        - paddle.nn.functional.avg_pool2d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil, exclusive=(counts_padding == False), divisor_override=divisor)
        - paddle.compat.nn.AvgPool2d(kernel, stride=stride, padding=padding, ceil_mode=ceil, count_include_pad=counts_padding, divisor_override=divisor)(x)
      holds: (not ceil or passed(stride) and max(abs(stride)) + max(padding) <= min(kernel) or not passed(stride) and max(padding) == 0) and not passed(divisor) and ndim(x) == 4
      defaults: {padding: 0}
    options-by-position:
      says: The argument after ceil_mode is exclusive, the opposite of count_include_pad.
      from:
        - torch.nn.functional.avg_pool2d(x, kernel, stride, padding, ceil, counts_padding, divisor_override=divisor)
        - torch.nn.AvgPool2d(kernel, stride, padding, ceil, counts_padding, divisor_override=divisor)(x)
      plain:
        - paddle.nn.functional.avg_pool2d(x, kernel, stride, padding, ceil, counts_padding)
        - paddle.nn.AvgPool2D(kernel, stride, padding, ceil, counts_padding)(x)
      when: by_position(counts_padding) and max(padding) > 0
      write:
        - paddle.nn.functional.avg_pool2d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil, exclusive=(counts_padding == False), divisor_override=divisor)
        - paddle.compat.nn.AvgPool2d(kernel, stride=stride, padding=padding, ceil_mode=ceil, count_include_pad=counts_padding, divisor_override=divisor)(x)
      holds: (not ceil or passed(stride) and max(abs(stride)) + max(padding) <= min(kernel) or not passed(stride) and max(padding) == 0) and not passed(divisor)
      defaults: {padding: 0, counts_padding: true}
      cases:
        padded: {with: {x: {float32: [[[[8, 16]]]]}, kernel: {tuple: [1, 2]}, padding: {tuple: [0, 1]}, ceil: false}}
    extra-window:
      says: With ceil_mode, a last window that starts past the input is kept, so the result is longer.
      from: [torch.nn.functional.avg_pool2d, torch.nn.AvgPool2d]
      when: ceil and (passed(stride) and max(abs(stride)) + max(padding) > min(kernel) or not passed(stride) and max(padding) > 0)
      write:
        - paddle.nn.functional.avg_pool2d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil, exclusive=(counts_padding == False), divisor_override=divisor)[..., :(x.shape[-2] + padding - 1) // stride + 1, :(x.shape[-1] + padding - 1) // stride + 1]
        - paddle.compat.nn.AvgPool2d(kernel, stride=stride, padding=padding, ceil_mode=ceil, count_include_pad=counts_padding, divisor_override=divisor)(x)[..., :(x.shape[-2] + padding - 1) // stride + 1, :(x.shape[-1] + padding - 1) // stride + 1]
      holds: is_int(stride) and is_int(padding) and not passed(divisor)
      defaults: {padding: 0, counts_padding: true}
    no-batch-axis:
      says: An input without a batch axis is refused.
      from: [torch.nn.functional.avg_pool2d, torch.nn.AvgPool2d]
      when: ndim(x) == 3
      write:
        - paddle.nn.functional.avg_pool2d(x[None], kernel, stride=stride, padding=padding, ceil_mode=ceil, exclusive=(counts_padding == False), divisor_override=divisor)[0]
        - paddle.compat.nn.AvgPool2d(kernel, stride=stride, padding=padding, ceil_mode=ceil, count_include_pad=counts_padding, divisor_override=divisor)(x[None])[0]
      defaults: {counts_padding: true}
      covers: layer-batch-is-optional
  torch to mindspore:
    default-stride:
      says: The stride is 1 by default, not the kernel's size.
      from: [torch.nn.functional.avg_pool2d, torch.nn.AvgPool2d]
      when: not passed(stride) and max(kernel) > 1
      write: mindspore.nn.AvgPool2d(kernel, stride=kernel, pad_mode="pad", padding=padding, ceil_mode=ceil, count_include_pad=counts_padding, divisor_override=divisor)(x)
      holds: counts_padding != False or not passed(divisor)
    pad-mode:
      says: The layer takes padding only with pad_mode="pad", which comes before it.
      from: torch.nn.AvgPool2d
      plain: mindspore.nn.AvgPool2d(kernel, stride=stride, padding=padding, ceil_mode=ceil, count_include_pad=counts_padding, divisor_override=divisor)(x)
      when: max(padding) > 0 or by_position(padding)
      write: mindspore.nn.AvgPool2d(kernel, stride=stride, pad_mode="pad", padding=padding, ceil_mode=ceil, count_include_pad=counts_padding, divisor_override=divisor)(x)
      holds: passed(stride) and (counts_padding != False or not passed(divisor))
      defaults: {padding: 0}
      cases:
        padded: {with: {x: {float32: {shape: [1, 1, 2, 2], start: 1}}, padding: 1}}
    ceil-mode-needs-pad-mode:
      says: The layer rounds up only with pad_mode="pad".
      from: torch.nn.AvgPool2d
      plain: mindspore.nn.AvgPool2d(kernel, stride=stride, padding=padding, ceil_mode=ceil, count_include_pad=counts_padding, divisor_override=divisor)(x)
      when: ceil and max(padding) == 0
      write: mindspore.nn.AvgPool2d(kernel, stride=stride, pad_mode="pad", padding=padding, ceil_mode=ceil, count_include_pad=counts_padding, divisor_override=divisor)(x)
      holds: passed(stride) and (counts_padding != False or not passed(divisor))
      defaults: {padding: 0}
      cases:
        odd-length: {with: {x: {float32: [[[[2, 4, 6]]]]}, kernel: {tuple: [1, 2]}, ceil: true}}
    padding-for-each-axis:
      says: The function takes one padding or one for each side, but not one for each axis.
      from: torch.nn.functional.avg_pool2d
      when: is_sequence(padding)
      write: mindspore.nn.AvgPool2d(kernel, stride=stride, pad_mode="pad", padding=padding, ceil_mode=ceil, count_include_pad=counts_padding, divisor_override=divisor)(x)
      holds: passed(stride) and (counts_padding != False or not passed(divisor))
    function-as-a-layer:
      says: Ported to the layer, the call needs pad_mode="pad"; the function takes it as it is.
      from: torch.nn.functional.avg_pool2d
      plain: mindspore.nn.AvgPool2d(kernel, stride=stride, padding=padding, ceil_mode=ceil, count_include_pad=counts_padding, divisor_override=divisor)(x)
      when: is_int(padding) and padding > 0 and as_shown()
      write: mindspore.ops.avg_pool2d(x, kernel, stride=stride, padding=padding, ceil_mode=ceil, count_include_pad=counts_padding, divisor_override=divisor)
      holds: passed(stride) and (counts_padding != False or not passed(divisor))
