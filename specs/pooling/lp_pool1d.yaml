format: 2
op: lp_pool1d
summary: The root of the sum of powers over each window of a signal.
traits: [differentiable]

calls:
  torch: torch.nn.functional.lp_pool1d(x, power, kernel, stride=stride, ceil_mode=ceil)
  paddle: paddle.nn.functional.lp_pool1d(x, power, kernel, stride=stride, ceil_mode=ceil, padding=padding, data_format=layout)
  mindspore: mindspore.ops.lp_pool1d(x, power, kernel, stride=stride, ceil_mode=ceil)
also:
  torch: ["torch.nn.LPPool1d(power, kernel, stride=stride, ceil_mode=ceil)(x)"]
  paddle: ["paddle.nn.LPPool1D(power, kernel, stride=stride, ceil_mode=ceil, padding=padding, data_format=layout)(x)"]
  mindspore: ["mindspore.nn.LPPool1d(power, kernel, stride=stride, ceil_mode=ceil)(x)"]

args:
  x: {float32: [[[6, 7, 5, 1, 4, 2, 3]]]}
  power: 2
  kernel: 2

shares: [batch-is-optional, channels-last]

claims:
  root-of-summed-powers:
    says: Each output is the p-th root of the sum of the p-th powers of its window. By default the windows do not overlap.
    cite:
      torch: [summary, {api: torch.nn.LPPool1d, part: summary}]
      paddle: [summary, {api: paddle.nn.LPPool1D, part: summary}]
      mindspore: summary
    formula: sliding.power_sum(x, 1, power, kernel, stride, padding, ceil, layout)
    inputs:
      c: size(1, 17)
      n: size(1, 2)
      w: size(3, 65)
      power: [2, 1, 3, 1.5]
      kernel: [2, 3]
      stride: [1]
      padding: [1]
      # Other powers of negative numbers may have no real root.
      x: sliding.unsigned_if(power not in (1, 2), floats(-30, 30)[n, c, w + 1])
    defaults: {stride: null, padding: 0, ceil: false, layout: null}
    cases:
      lengths: {with: {x: {float32: [[[3, -4, -12, 5, 8]]]}, kernel: 2}, expect: {close: {any: [[[5, 13]]]}}}
      sums:
        with: {x: {float32: [[[3, -4, -12, 5, 8]]]}, kernel: 2, power: 1, stride: 1}
        expect: {close: {any: [[[-1, -16, -7, 13]]]}}
  rounds-the-length-up:
    says: With ceil_mode, a last window may reach past the input, and it sums the elements that it has.
    cite:
      torch: [summary, {api: torch.nn.LPPool1d, part: summary}, {api: torch.nn.LPPool1d, part: args.ceil_mode}]
      paddle: [args.ceil_mode, {api: paddle.nn.LPPool1D, part: args.ceil_mode}]
      mindspore: [summary, args.ceil_mode, {api: mindspore.nn.LPPool1d, part: args.ceil_mode}]
    cases:
      odd-length:
        with: {x: {float32: [[[3, -4, -12, 5, 8]]]}, kernel: 2, ceil: true}
        expect: {close: {any: [[[5, 13, 8]]]}}
  infinite-power-is-the-largest-size:
    says: With an infinite power, each output is the largest absolute value of its window.
    cite: {torch: {api: torch.nn.LPPool1d, part: summary}}
    cases:
      signed:
        with: {x: {float32: [[[3, -4, -12, 5, 8]]]}, kernel: 2, power: inf}
        expect: {equals: {any: [[[4, 12]]]}}
  infinite-power-is-the-largest:
    says: With an infinite power, each output is the largest element of its window.
    cite: {mindspore: [args.norm_type, {api: mindspore.nn.LPPool1d, part: args.norm_type}]}
    cases:
      positive:
        with: {x: {float32: [[[3, 4, 12, 5]]]}, kernel: 2, power: inf}
        expect: {equals: {any: [[[4, 12]]]}}
  gradient-of-zeros-is-zero:
    says: Where a window's sum is zero, so is the gradient.
    cite: {torch: [summary, {api: torch.nn.LPPool1d, part: notes}]}
    calls:
      torch: torch.autograd.grad(torch.nn.functional.lp_pool1d(x.requires_grad_(), power, kernel).sum(), x)[0]
      paddle: paddle.grad(paddle.nn.functional.lp_pool1d(x.requires_grad_(), power, kernel).sum(), x)[0]
      mindspore: mindspore.grad(mindspore.nn.LPPool1d(power, kernel))(x)
    cases:
      one-window:
        with: {x: {float32: [[[0, 0, 3, 4]]]}, kernel: 2}
        expect: {close: {any: [[[0, 0, 0.6, 0.8]]]}}
  batch-is-optional:
    cite:
      torch: {api: torch.nn.LPPool1d, part: summary}
      mindspore: [args.x, {api: mindspore.nn.LPPool1d, part: args.x}]
  channels-last:
    cite: {paddle: [args.data_format, {api: paddle.nn.LPPool1D, part: args.data_format}]}
    cases:
      last: {with: {x: {float32: {shape: [1, 5, 2], start: 1}}, layout: NLC}}
      first: {with: {layout: NCL}}
  paddle-dtypes:
    takes: [float16, float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x}
  refuses-options:
    says: An argument of the wrong type raises TypeError, and one out of range ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.LPPool1d, part: raises.TypeError}
        - {api: mindspore.nn.LPPool1d, part: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      list: {with: {x: [[[1.0, 2.0]]], kernel: 1}, expect: {raises: TypeError}}
      float-kernel: {with: {kernel: 2.0}, expect: {raises: TypeError}}
      number-for-ceil: {with: {ceil: 1}, expect: {raises: TypeError}}
      text-for-power: {with: {power: two}, expect: {raises: TypeError}}
      zero-power: {with: {power: 0}}
      zero-kernel: {with: {kernel: 0}}
      zero-stride: {with: {stride: 0}}
      high-rank: {with: {x: {float32: {shape: [1, 1, 2, 2], fill: 1}}}}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.LPPool1d, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 3, 4]}}}
        expect: {shape: [0, 3, 2]}
  ceil-mode-shape:
    says: With ceil_mode, the number of windows is rounded up.
    cite: {torch: {api: torch.nn.LPPool1d, part: args.ceil_mode}}
    cases:
      odd-length:
        with: {x: {float32: {shape: [1, 1, 5], start: 1}}, ceil: true}
        expect: {shape: [1, 1, 3]}

recipes:
  torch to paddle:
    partial-window:
      says: With ceil_mode, the sum over a partial window is not scaled up to the whole kernel.
      from: [torch.nn.functional.lp_pool1d, torch.nn.LPPool1d]
      when: ceil
      write: (paddle.nn.functional.avg_pool1d(x**power, kernel, stride=stride, ceil_mode=ceil) * kernel) ** (1 / power)
      holds: not passed(stride) or max(abs(stride)) <= min(kernel)
    window-of-zeros:
      says: The gradient of a window of zeros is NaN, not zero.
      from: [torch.nn.functional.lp_pool1d, torch.nn.LPPool1d]
      when: power > 1 and power < 1e308 and as_shown()
      write: |
        total = paddle.nn.functional.avg_pool1d(x**power, kernel, stride=stride, ceil_mode=ceil) * kernel
        paddle.where(total == 0, total.detach(), total) ** (1 / power)
      holds: (not ceil or not passed(stride) or max(abs(stride)) <= min(kernel)) and ndim(x) == 3
      cases:
        zeros: {with: {x: {float32: [[[0, 0, 3, 4]]]}, kernel: 2}}
      covers: gradient-of-zeros-is-zero
    infinite-power:
      says: An infinite power gives the largest element, not the largest absolute value.
      from: [torch.nn.functional.lp_pool1d, torch.nn.LPPool1d]
      when: power > 1e308
      write: paddle.nn.functional.max_pool1d(x.abs(), kernel, stride=stride, ceil_mode=ceil)
  torch to mindspore:
    infinite-power:
      says: An infinite power gives ones, not the largest absolute value.
      from: [torch.nn.functional.lp_pool1d, torch.nn.LPPool1d]
      when: power > 1e308
      write: mindspore.nn.MaxPool1d(kernel, stride=kernel, pad_mode="pad", ceil_mode=ceil)(x.abs())
      holds: not passed(stride)
