format: 2
op: conv_transpose1d
summary: Spread each element of a signal through the filters, as the gradient of a convolution does.
traits: [differentiable]

calls:
  torch: >-
    torch.nn.functional.conv_transpose1d(x, weight, bias, stride=stride, padding=padding, dilation=dilation,
    output_padding=extra, groups=groups)
  paddle: >-
    paddle.nn.functional.conv1d_transpose(x, weight, bias, stride=stride, padding=padding, dilation=dilation,
    output_padding=extra, groups=groups, output_size=target, data_format=layout)
  mindspore:
    layer: >-
      mindspore.nn.Conv1dTranspose(x.shape[1], bias.shape[0], weight.shape[2], pad_mode="pad", has_bias=True,
      stride=stride, padding=padding, dilation=dilation, group=groups, dtype=weight.dtype, weight_init=weight)
    state: {bias: bias}  # the stored weight has an extra axis
    call: layer(x)
also:
  torch:
    - layer: >-
        torch.nn.ConvTranspose1d(weight.shape[0], bias.shape[0], weight.shape[2], dtype=weight.dtype,
        stride=stride, padding=padding, dilation=dilation, output_padding=extra, groups=groups)
      state: {weight: weight, bias: bias}
      call: layer(x, output_size=target)
  paddle:
    - layer: >-
        paddle.nn.Conv1DTranspose(weight.shape[0], bias.shape[0], weight.shape[2], data_format=layout,
        stride=stride, padding=padding, dilation=dilation, output_padding=extra, groups=groups)
      state: {weight: weight, bias: bias}
      call: layer(x, output_size=target)

args:
  x: {float32: {shape: [1, 2, 4], start: -9}}
  weight: {float32: {shape: [2, 2, 3], start: -5}}
  bias: {float32: [0.5, -1]}

shares: [valid-padding, one-value-an-axis, layer-dtype, layer-refuses-sizes, output-padding-is-computed]

claims:
  transposes-a-convolution:
    says: The result is the bias plus the gradient that x gives to the input of a convolution with the same options.
    cite:
      torch:
        - summary
        - {api: torch.nn.ConvTranspose1d, part: summary}
        - {api: torch.nn.ConvTranspose1d, part: notes}
      paddle: [summary, notes, examples]
      mindspore: summary
    formula: correlation.convolve_transposed(x, weight, bias, stride, padding, extra, dilation, groups, layout)
    inputs:
      o: size(1, 9)
      c: size(1, 17)
      w: size(2, 65)
      batch: [1, 2]
      groups: [2]
      stride: [2, 3]
      padding: [1]
      dilation: [2]
      extra: [1]
      x: floats[batch, c * groups, w]
      weight: floats[c * groups, o, 3]
      bias: floats[weight.shape[1] * groups]
    defaults: {stride: 1, padding: 0, extra: 0, dilation: 1, groups: 1, layout: null}
    excludes: {paddle: extra != 0}  # its docs describe zeros at the end
    cases:
      plain:
        with: {x: {float32: [[[1, 2, 3]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}}
        expect: {equals: {any: [[[1.5, 12.5, 23.5, 30.5]]]}}
      padded:
        with: {x: {float32: [[[1, 2, 3]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}, padding: 1, stride: 2}
        expect: {equals: {any: [[[10.5, 2.5, 20.5, 3.5]]]}}
      strided:
        with: {x: {float32: [[[1, 2, 3]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}, stride: 2}
        expect: {equals: {any: [[[1.5, 10.5, 2.5, 20.5, 3.5, 30.5]]]}}
      dilated:
        with: {x: {float32: [[[1, 2, 3]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}, dilation: 2}
        expect: {equals: {any: [[[1.5, 2.5, 13.5, 20.5, 30.5]]]}}
      two-filters:
        with: {x: {float32: [[[1, 2]]]}, weight: {float32: [[[3], [5]]]}}
        expect: {equals: {any: [[[3.5, 6.5], [4, 9]]]}}
  output-padding:
    says: Output padding lengthens the result at the end of each axis.
    cite:
      torch: [args.output_padding, {api: torch.nn.ConvTranspose1d, part: args.output_padding}]
      paddle: [args.output_padding, {api: paddle.nn.Conv1DTranspose, part: args.output_padding}]
    cases:
      past-the-filter:
        with: {x: {float32: [[[1, 2]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0]}, stride: 2, extra: 1}
        expect: {equals: {any: [[[1, 10, 2, 20, 0]]]}}
  output-padding-is-computed:
    cite: {torch: {api: torch.nn.ConvTranspose1d, part: notes}}
  output-padding-is-zeros:
    says: Output padding adds zeros at the end.
    cite: {paddle: [args.output_padding, {api: paddle.nn.Conv1DTranspose, part: args.output_padding}]}
    cases:
      padded:
        with: {x: {float32: [[[1, 2, 3]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0]}, stride: 2, padding: 1, extra: 1}
        expect: {equals: {any: [[[10, 2, 20, 3, 0]]]}}
  output-size:
    says: output_size chooses among the lengths that the stride confuses.
    cite: {paddle: [args.output_size, notes]}
    cases:
      longer:
        with: {x: {float32: [[[1, 2]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0]}, stride: 3, target: [7]}
        expect: {equals: {any: [[[1, 10, 0, 2, 20, 0, 0]]]}}
      too-short:
        with: {x: {float32: [[[1, 2]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0]}, stride: 3, target: [4]}
        expect: {forbidden: true}
      too-long:
        with: {x: {float32: [[[1, 2]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0]}, stride: 3, target: [9]}
        expect: {forbidden: true}
  layer-output-lengths:
    says: The layer's length is the input's over the stride in the mode same, and that of the spread filters in the mode valid.
    cite: {mindspore: returns}
    calls:
      mindspore: mindspore.nn.Conv1dTranspose(1, 1, 3, stride=stride, pad_mode=pad_mode, weight_init="ones")(x)
    cases:
      same:
        with: {x: {float32: {shape: [1, 1, 5], fill: 1}}, stride: 2, pad_mode: same}
        expect: {shape: [1, 1, 3]}
      valid:
        with: {x: {float32: {shape: [1, 1, 5], fill: 1}}, stride: 2, pad_mode: valid}
        expect: {shape: [1, 1, 11]}
  channels-last:
    says: data_format can put the channels last, in x and in the result.
    cite: {paddle: [args.data_format, {api: paddle.nn.Conv1DTranspose, part: summary}]}
    computed: true
    cases:
      last: {with: {x: {float32: {shape: [1, 2, 2], start: -9}}, layout: NLC, padding: 1}}
      first: {with: {layout: NCL}}
  batch-is-optional:
    says: An input without a batch axis gives a result without one.
    cite: {torch: {api: torch.nn.ConvTranspose1d, part: summary}}
    computed: true
    cases:
      one-sample: {with: {x: {float32: {shape: [2, 5], start: -9}}}}
  padding-per-side:
    says: padding can give the amounts before and after each axis.
    cite: {paddle: [args.padding, {api: paddle.nn.Conv1DTranspose, part: args.padding}]}
    computed: true
    cases:
      flat: {with: {padding: [0, 1]}}
  valid-padding:
    cases:
      strided: {with: {padding: VALID, stride: 2}}
  groups-divide-the-channels:
    says: The number of input channels must be a multiple of groups.
    cite: {torch: [args.groups, {api: torch.nn.ConvTranspose1d, part: summary}], mindspore: args.group}
    expect: {forbidden: true}
    cases:
      three-by-two:
        with: {x: {float32: {shape: [1, 3, 3], fill: 1}}, weight: {float32: {shape: [3, 1, 2], fill: 1}}, groups: 2}
        control: {with: {x: {float32: {shape: [1, 2, 3], fill: 1}}, weight: {float32: {shape: [2, 1, 2], fill: 1}}}}
  shapes-agree:
    says: The filters must have the channels of x, and the bias one element for each output channel.
    cite: {torch: [args.input, args.weight, args.bias], paddle: [args.x, args.weight, args.bias]}
    calls:
      torch: torch.nn.functional.conv_transpose1d(x, weight, bias)
      paddle: paddle.nn.functional.conv1d_transpose(x, weight, bias)
    expect: {forbidden: true}
    cases:
      more-channels: {with: {x: {float32: {shape: [1, 3, 3], fill: 1}}}}
      long-bias: {with: {bias: {float32: [1, 2, 3]}}}
  paddle-dtypes:
    takes: [float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x}
  bias-is-optional:
    says: Without a bias, nothing is added.
    cite: {torch: args.bias, paddle: args.bias}
    calls:
      torch: torch.nn.functional.conv_transpose1d(x, weight)
      paddle: paddle.nn.functional.conv1d_transpose(x, weight)
      mindspore: mindspore.nn.Conv1dTranspose(1, 1, weight.shape[2], pad_mode="pad", weight_init=weight)(x)
    cases:
      left-out:
        with: {x: {float32: [[[1, 2, 3]]]}, weight: {float32: [[[1, 10]]]}}
        expect: {equals: {any: [[[1, 12, 23, 30]]]}}
  layer-defaults:
    says: By default the layer has a bias, and no padding.
    cite:
      torch: [args.in_channels, args.out_channels, args.kernel_size, args.padding, args.bias]
      paddle: [args.in_channels, args.out_channels, args.kernel_size, args.padding, args.bias_attr]
    calls:
      torch:
        layer: torch.nn.ConvTranspose1d(1, 1, weight.shape[2])
        state: {weight: weight, bias: bias}
        call: layer(x)
      paddle:
        layer: paddle.nn.Conv1DTranspose(1, 1, weight.shape[2])
        state: {weight: weight, bias: bias}
        call: layer(x)
      mindspore: mindspore.nn.Conv1dTranspose(1, 1, weight.shape[2], weight_init=weight, bias_init=bias)(x)
    cases:
      one-channel:
        with: {x: {float32: [[[1, 2, 3]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}}
        expect: {equals: {any: [[[1.5, 12.5, 23.5, 30.5]]]}}
  layer-pads-and-has-no-bias:
    says: By default the layer has no bias, and pads so that a stride of one keeps the shape.
    cite:
      mindspore:
        - args.in_channels
        - args.out_channels
        - args.kernel_size
        - args.pad_mode
        - args.has_bias
        - args.weight_init
        - args.x
    calls:
      torch:
        layer: torch.nn.ConvTranspose1d(1, 1, weight.shape[2])
        state: {weight: weight, bias: bias}
        call: layer(x)
      paddle:
        layer: paddle.nn.Conv1DTranspose(1, 1, weight.shape[2])
        state: {weight: weight, bias: bias}
        call: layer(x)
      mindspore: mindspore.nn.Conv1dTranspose(1, 1, weight.shape[2], weight_init=weight, bias_init=bias)(x)
    cases:
      odd-kernel:
        with: {x: {float32: [[[1, 2, 3]]]}, weight: {float32: [[[1, 10, 100]]]}, bias: {float32: [0.5]}}
        expect: {equals: {any: [[[12, 123, 230]]]}}
  layer-without-bias:
    says: The layer's bias can be switched off.
    cite: {torch: args.bias, paddle: args.bias, mindspore: args.has_bias}
    calls:
      torch:
        layer: torch.nn.ConvTranspose1d(1, 1, weight.shape[2], bias=False)
        state: {weight: weight}
        call: layer(x)
      paddle:
        layer: paddle.nn.Conv1DTranspose(1, 1, weight.shape[2], bias=False)
        state: {weight: weight}
        call: layer(x)
      mindspore: mindspore.nn.Conv1dTranspose(1, 1, weight.shape[2], pad_mode="pad", has_bias=False, weight_init=weight)(x)
    cases:
      one-channel:
        with: {x: {float32: [[[1, 2, 3]]]}, weight: {float32: [[[1, 10]]]}}
        expect: {equals: {any: [[[1, 12, 23, 30]]]}}
  layer-initial-values:
    says: The layer's weight and bias can be given their first values.
    cite: {paddle: [args.weight_attr, args.bias_attr], mindspore: [args.weight_init, args.bias_init]}
    calls:
      torch:
        layer: torch.nn.ConvTranspose1d(1, 1, weight.shape[2])
        state: {weight: weight, bias: bias}
        call: layer(x)
      paddle:
        layer: >-
          paddle.nn.Conv1DTranspose(1, 1, weight.shape[2],
          weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)),
          bias_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(bias)))
        call: layer(x)
      mindspore: mindspore.nn.Conv1dTranspose(1, 1, weight.shape[2], pad_mode="pad", has_bias=True, weight_init=weight, bias_init=bias)(x)
    cases:
      one-channel:
        with: {x: {float32: [[[1, 2, 3]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}}
        expect: {equals: {any: [[[1.5, 12.5, 23.5, 30.5]]]}}
  weights-start-uniform:
    says: The layer's first weights are uniform, within one over the root of a group's output channels times the kernel's size.
    cite: {torch: summary}
    calls: &first-weights
      torch: torch.nn.ConvTranspose1d(inputs, outputs, 2, groups=groups).weight
      paddle: paddle.nn.Conv1DTranspose(inputs, outputs, 2, groups=groups).weight
      mindspore: mindspore.nn.Conv1dTranspose(inputs, outputs, 2, group=groups).weight
    expect: {distribution: "uniform(-sqrt(groups / (outputs * 2)), sqrt(groups / (outputs * 2)))"}
    cases:
      two-groups: {with: {inputs: 512, outputs: 128, groups: 2}}
      one-group: {with: {inputs: 512, outputs: 128, groups: 1}}
  weights-start-as-xavier:
    says: The layer's first weights have the variance two over the sum of the fans.
    cite: {paddle: args.weight_attr}
    calls: *first-weights
    cases:
      one-group:
        with: {inputs: 512, outputs: 128}
        expect:
          one_of:
            - {distribution: "uniform(-sqrt(6 / ((inputs + outputs) * 2)), sqrt(6 / ((inputs + outputs) * 2)))"}
            - {distribution: "normal(0, sqrt(2 / ((inputs + outputs) * 2)))"}
  bias-starts-uniform:
    says: The layer's first bias is uniform, within the bound of its weights.
    cite: {torch: summary}
    calls: &first-bias
      torch: torch.nn.ConvTranspose1d(inputs, outputs, 2, groups=groups).bias
      paddle: paddle.nn.Conv1DTranspose(inputs, outputs, 2, groups=groups).bias
      mindspore: mindspore.nn.Conv1dTranspose(inputs, outputs, 2, group=groups, has_bias=True).bias
    cases:
      two-groups:
        with: {inputs: 6, outputs: 20000, groups: 2}
        expect: {distribution: "uniform(-sqrt(groups / (outputs * 2)), sqrt(groups / (outputs * 2)))"}
  bias-starts-at-zero:
    says: The layer's first bias is zero.
    cite: {paddle: args.bias_attr}
    calls: *first-bias
    cases:
      three: {with: {inputs: 2, outputs: 3}, expect: {equals: {float32: [0, 0, 0]}}}
  layer-dtype:
    cite: {mindspore: args.dtype}
    calls:
      torch: torch.nn.ConvTranspose1d(1, 1, 2, device="cpu", dtype=dtype).weight
      paddle: paddle.nn.Conv1DTranspose(1, 1, 2, device="cpu", dtype=dtype).weight
      mindspore: mindspore.nn.Conv1dTranspose(1, 1, 2, dtype=dtype).weight
  layer-refuses-options:
    says: The layer raises TypeError for an option of the wrong type, and ValueError for one out of range.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore: >-
        mindspore.nn.Conv1dTranspose(2, 2, 2, stride=stride, pad_mode=pad_mode, padding=padding,
        dilation=dilation, group=groups, weight_init="ones")(x)
    expect: {raises: ValueError}
    cases:
      float-stride: {with: {stride: 1.0}, expect: {raises: TypeError}}
      float-dilation: {with: {dilation: 1.0}, expect: {raises: TypeError}}
      float-padding: {with: {pad_mode: pad, padding: 1.0}, expect: {raises: TypeError}}
      zero-stride: {with: {stride: 0}}
      zero-dilation: {with: {dilation: 0}}
      negative-padding: {with: {pad_mode: pad, padding: -1}}
      unknown-mode: {with: {pad_mode: full}}
  layer-refuses-sizes:
    calls:
      torch: torch.nn.ConvTranspose1d(2, channels, kernel)(x)
      paddle: paddle.nn.Conv1DTranspose(2, channels, kernel)(x)
      mindspore: mindspore.nn.Conv1dTranspose(2, channels, kernel)(x)
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.ConvTranspose1d, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 2, 4]}}}
        expect: {shape: [0, 2, 6]}
  groups-stay-apart:
    says: Each group of input channels gives its own output channels.
    cite: {torch: [args.groups, {api: torch.nn.ConvTranspose1d, part: summary}]}
    calls:
      torch: torch.nn.functional.conv_transpose1d(x, weight, groups=groups)
      paddle: paddle.nn.functional.conv1d_transpose(x, weight, groups=groups)
      mindspore: null
    cases:
      no-bias:
        with: {x: {float32: [[[1, 2], [3, 4]]]}, weight: {float32: [[[1, 10]], [[2, 20]]]}, groups: 2}
        expect: {equals: {any: [[[1, 12, 20], [6, 68, 80]]]}}

recipes:
  torch to paddle:
    initial-weights:
      says: New weights are drawn with another spread, and the bias starts at zero.
      from: |
        layer = torch.nn.ConvTranspose1d(channels, filters, kernel, stride=stride, padding=padding, output_padding=extra, dilation=dilation, groups=groups, bias=biased)
        (layer.weight, layer.bias)
      plain: |
        layer = paddle.nn.Conv1DTranspose(channels, filters, kernel, stride=stride, padding=padding, output_padding=extra, dilation=dilation, groups=groups, bias_attr=biased)
        (layer.weight, layer.bias)
      write: |
        layer = paddle.nn.Conv1DTranspose(channels, filters, kernel, stride=stride, padding=padding, output_padding=extra, dilation=dilation, groups=groups, bias_attr=biased)
        bound, parameters = layer.weight[0].size ** -0.5, layer.parameters()
        for one in parameters: paddle.nn.init.uniform_(one, -bound, bound)
        (layer.weight, layer.bias)
      random: true
      cases:
        wide: {with: {channels: 1, filters: 20000, kernel: 2}}
        grouped: {with: {channels: 64, filters: 512, kernel: 2, groups: 2, biased: false}}
      covers: [weights-start-uniform, weights-start-as-xavier, bias-starts-uniform, bias-starts-at-zero]
    bias-keyword:
      says: The layer has no bias argument; bias_attr=False leaves the bias out.
      from: &torch-layer
        layer: torch.nn.ConvTranspose1d(channels, filters, kernel, stride=stride, padding=padding, output_padding=extra, dilation=dilation, groups=groups, bias=biased)
        state: &state {weight: weight, bias: bias}
        call: layer(x)
      plain:
        layer: paddle.nn.Conv1DTranspose(channels, filters, kernel, stride=stride, padding=padding, output_padding=extra, dilation=dilation, groups=groups, bias=biased)
        state: *state
        call: layer(x)
      when: passed(biased)
      write: &paddle-layer
        layer: paddle.nn.Conv1DTranspose(channels, filters, kernel, stride=stride, padding=padding, output_padding=extra, dilation=dilation, groups=groups, bias_attr=biased)
        state: *state
        call: layer(x)
      holds: ndim(x) == 3
      derive: &sizes
        channels: shape(weight)[0]
        filters: shape(weight)[1] * (1, groups)[passed(groups)]
        kernel: shape(weight)[2]
        biased: (False, None)[passed(bias)]  # left out, unless there is no bias
      cases:
        without: {without: bias}
        with: {with: {biased: true}}
      covers: layer-without-bias
  torch to mindspore:
    pads-by-default:
      says: The default pad_mode is 'same', which crops the output to stride times the input.
      from: *torch-layer
      plain:
        layer: mindspore.nn.Conv1dTranspose(channels, filters, kernel, stride=stride, padding=padding, dilation=dilation, group=groups, has_bias=True)
        state: {bias: bias}
        call: layer.weight.set_data(weight.unsqueeze(2)); layer(x)
      when: max(padding) == 0 and max(kernel) > 1 and kernel != stride
      write: &padded
        layer: mindspore.nn.Conv1dTranspose(channels, filters, kernel, stride=stride, pad_mode="pad", padding=padding, dilation=dilation, group=groups, has_bias=biased)
        state: {bias: bias}
        call: layer.weight.set_data(weight.unsqueeze(2)); layer(x)
      holds: &plain-sizes ndim(x) == 3 and is_int(padding) and not is_sequence(stride) and not is_sequence(dilation) and extra == 0
      defaults: &defaults {stride: 1, padding: 0, dilation: 1, biased: true, extra: 0}
      derive: *sizes
      cases: &row
        row: {with: {x: {float32: [[[1, 2, 3]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}}}
      covers: [layer-defaults, layer-pads-and-has-no-bias]
    no-bias-by-default:
      says: The layer has no bias unless has_bias=True is passed.
      from: *torch-layer
      plain:
        layer: mindspore.nn.Conv1dTranspose(channels, filters, kernel, stride=stride, pad_mode="pad", padding=padding, dilation=dilation, group=groups)
        call: layer.weight.set_data(weight.unsqueeze(2)); layer(x)
      when: not passed(biased)
      write: *padded
      holds: *plain-sizes
      defaults: *defaults
      derive: *sizes
      cases: *row
    padding-needs-its-mode:
      says: Padding is refused without pad_mode="pad", which also takes its position.
      from: *torch-layer
      plain:
        layer: mindspore.nn.Conv1dTranspose(channels, filters, kernel, stride=stride, padding=padding, dilation=dilation, group=groups, has_bias=biased)
        state: {bias: bias}
        call: layer.weight.set_data(weight.unsqueeze(2)); layer(x)
      when: is_int(padding) and padding > 0
      write: *padded
      holds: *plain-sizes
      defaults: *defaults
      derive: *sizes
    weight-has-another-axis:
      says: The layer's weight has an extra axis of length 1 before the last.
      from: torch.nn.ConvTranspose1d(channels, filters, kernel).weight
      plain: mindspore.nn.Conv1dTranspose(channels, filters, kernel).weight
      when: uses('weight')
      write: mindspore.nn.Conv1dTranspose(channels, filters, kernel).weight.squeeze(2)
      random: true
      cases:
        wide: {with: {channels: 64, filters: 512, kernel: 2}}
      covers: [layer-dtype/default, weights-start-uniform, weights-start-as-xavier]
