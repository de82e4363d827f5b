format: 2
op: conv_transpose3d
summary: Spread each element of a volume through the filters, as the gradient of a convolution does.
traits: [differentiable]

calls:
  torch: >-
    torch.nn.functional.conv_transpose3d(x, weight, bias, stride=stride, padding=padding, dilation=dilation,
    output_padding=extra, groups=groups)
  paddle: >-
    paddle.nn.functional.conv3d_transpose(x, weight, bias, stride=stride, padding=padding, dilation=dilation,
    output_padding=extra, groups=groups, output_size=target, data_format=layout)
  mindspore:
    layer: >-
      mindspore.nn.Conv3dTranspose(x.shape[1], bias.shape[0], tuple(weight.shape[2:]), pad_mode="pad", has_bias=True,
      stride=stride, padding=padding, dilation=dilation, group=groups, dtype=weight.dtype, output_padding=extra)
    state: {weight: weight, bias: bias}
    call: layer(x)
also:
  torch:
    - layer: >-
        torch.nn.ConvTranspose3d(weight.shape[0], bias.shape[0], tuple(weight.shape[2:]), dtype=weight.dtype,
        stride=stride, padding=padding, dilation=dilation, output_padding=extra, groups=groups)
      state: {weight: weight, bias: bias}
      call: layer(x, output_size=target)
  paddle:
    - layer: >-
        paddle.nn.Conv3DTranspose(weight.shape[0], bias.shape[0], tuple(weight.shape[2:]), data_format=layout,
        stride=stride, padding=padding, dilation=dilation, output_padding=extra, groups=groups)
      state: {weight: weight, bias: bias}
      call: layer(x, output_size=target)

args:
  x: {float32: {shape: [1, 2, 2, 3, 4], start: -9}}
  weight: {float32: {shape: [2, 2, 2, 2, 3], start: -23}}
  bias: {float32: [0.5, -1]}

shares: [valid-padding, one-value-an-axis, layer-dtype, layer-refuses-sizes, output-padding-is-computed]

claims:
  transposes-a-convolution:
    says: The result is the bias plus the gradient that x gives to the input of a convolution with the same options.
    cite:
      torch:
        - summary
        - {api: torch.nn.ConvTranspose3d, part: summary}
        - {api: torch.nn.ConvTranspose3d, part: notes}
      paddle: [summary, notes, examples]
      mindspore: summary
    formula: correlation.convolve_transposed(x, weight, bias, stride, padding, extra, dilation, groups, layout)
    inputs:
      o: size(1, 9)
      c: size(1, 9)
      w: size(2, 9)
      batch: [1, 2]
      groups: [2]
      stride: [2, {tuple: [2, 1, 3]}]
      padding: [1, {tuple: [1, 0, 1]}]
      dilation: [2, {tuple: [1, 2, 1]}]
      extra: [1, {tuple: [1, 0, 2]}]
      x: floats[batch, c * groups, 2, 3, w // 2]
      weight: floats[c * groups, (o + 1) // 2, 2, 1, 2]
      bias: floats[weight.shape[1] * groups]
    defaults: {stride: 1, padding: 0, extra: 0, dilation: 1, groups: 1, layout: null}
    excludes: {mindspore: is_sequence(padding)}  # it takes two numbers an axis
    cases:
      plain:
        with: {x: {float32: [[[[[1, 2]]]]]}, weight: {float32: [[[[[1, 10]], [[100, 1000]]]]]}, bias: {float32: [0]}}
        expect: {equals: {any: [[[[[1, 12, 20]], [[100, 1200, 2000]]]]]}}
      strided:
        with: {x: {float32: [[[[[1, 2, 3]]]]]}, weight: {float32: [[[[[1, 10]]]]]}, bias: {float32: [0.5]}, stride: {tuple: [1, 1, 2]}}
        expect: {equals: {any: [[[[[1.5, 10.5, 2.5, 20.5, 3.5, 30.5]]]]]}}
      dilated:
        with: {x: {float32: [[[[[1, 2, 3]]]]]}, weight: {float32: [[[[[1, 10]]]]]}, bias: {float32: [0.5]}, dilation: {tuple: [1, 1, 2]}}
        expect: {equals: {any: [[[[[1.5, 2.5, 13.5, 20.5, 30.5]]]]]}}
      two-filters:
        with: {x: {float32: [[[[[1, 2]]]]]}, weight: {float32: [[[[[3]]], [[[5]]]]]}}
        expect: {equals: {any: [[[[[3.5, 6.5]]], [[[4, 9]]]]]}}
  output-padding:
    says: Output padding lengthens the result at the end of each axis.
    cite:
      torch: [args.output_padding, {api: torch.nn.ConvTranspose3d, part: args.output_padding}]
      paddle: [args.output_padding, {api: paddle.nn.Conv3DTranspose, part: args.output_padding}]
      mindspore: args.output_padding
    cases:
      past-the-filter:
        with: {x: {float32: [[[[[1, 2]]]]]}, weight: {float32: [[[[[1, 10]]]]]}, bias: {float32: [0]}, stride: {tuple: [1, 1, 2]}, extra: {tuple: [0, 0, 1]}}
        expect: {equals: {any: [[[[[1, 10, 2, 20, 0]]]]]}}
  output-padding-is-computed:
    cite: {torch: {api: torch.nn.ConvTranspose3d, part: notes}}
  output-size:
    says: output_size chooses among the lengths that the stride confuses.
    cite: {paddle: [args.output_size, notes]}
    cases:
      longer:
        with: {x: {float32: [[[[[1, 2]]]]]}, weight: {float32: [[[[[1, 10]]]]]}, bias: {float32: [0]}, stride: {tuple: [1, 1, 3]}, target: [1, 1, 7]}
        expect: {equals: {any: [[[[[1, 10, 0, 2, 20, 0, 0]]]]]}}
      too-short:
        with: {x: {float32: [[[[[1, 2]]]]]}, weight: {float32: [[[[[1, 10]]]]]}, bias: {float32: [0]}, stride: {tuple: [1, 1, 3]}, target: [1, 1, 4]}
        expect: {forbidden: true}
      too-long:
        with: {x: {float32: [[[[[1, 2]]]]]}, weight: {float32: [[[[[1, 10]]]]]}, bias: {float32: [0]}, stride: {tuple: [1, 1, 3]}, target: [1, 1, 9]}
        expect: {forbidden: true}
  layer-output-lengths:
    says: The layer's lengths are the input's over the stride plus one, less the kernel's reach in the modes valid and pad.
    cite: {mindspore: returns}
    calls:
      mindspore: mindspore.nn.Conv3dTranspose(1, 1, 3, stride=stride, pad_mode=pad_mode, weight_init="ones")(x)
    cases:
      same:
        with: {x: {float32: {shape: [1, 1, 5, 5, 5], fill: 1}}, stride: 2, pad_mode: same}
        expect: {shape: [1, 1, 3, 3, 3]}
      valid:
        with: {x: {float32: {shape: [1, 1, 5, 5, 5], fill: 1}}, stride: 2, pad_mode: valid}
        expect: {shape: [1, 1, 2, 2, 2]}
  mindspore-function:
    says: The function spreads x through the filters too, with each of its options.
    cite:
      mindspore:
        - summary
        - args.inputs
        - args.weight
        - args.pad_mode
        - args.padding
        - args.stride
        - args.dilation
        - args.group
        - args.output_padding
    calls:
      mindspore: >-
        mindspore.ops.conv3d_transpose(x, weight, pad_mode=pad_mode, stride=stride, padding=padding, dilation=dilation,
        group=groups, output_padding=extra)
    cases:
      dilated:
        with: {x: {float32: [[[[[1, 2, 3]]]]]}, weight: {float32: [[[[[1, 10]]]]]}, dilation: {tuple: [1, 1, 2]}, groups: 1}
        without: [bias]
        expect: {equals: {any: [[[[[1, 2, 13, 20, 30]]]]]}}
      padded:
        with: {x: {float32: [[[[[1, 2, 3]]]]]}, weight: {float32: [[[[[1, 10]]]]]}, pad_mode: pad, padding: {tuple: [0, 0, 0, 0, 1, 0]}, stride: {tuple: [1, 1, 2]}, extra: {tuple: [0, 0, 1]}}
        without: [bias]
        expect: {equals: {any: [[[[[10, 2, 20, 3, 30, 0]]]]]}}
  mindspore-function-refuses:
    says: The function raises TypeError for an option of the wrong type, and ValueError for one out of range.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore: mindspore.ops.conv3d_transpose(x, weight, pad_mode=pad_mode, padding=padding, stride=stride, group=groups)
    expect: {raises: ValueError}
    cases:
      float-groups: {with: {groups: 1.0}, expect: {raises: TypeError}}
      float-stride: {with: {stride: 1.0}, expect: {raises: TypeError}}
      zero-stride: {with: {stride: 0}}
      rank-4: {with: {x: {float32: {shape: [2, 2, 3, 4], fill: 1}}}}
      negative-padding: {with: {pad_mode: pad, padding: -1}}
      unknown-mode: {with: {pad_mode: full}}
      padding-without-its-mode: {with: {padding: 1}}
  channels-last:
    says: data_format can put the channels last, in x and in the result.
    cite: {paddle: [args.data_format, {api: paddle.nn.Conv3DTranspose, part: args.data_format}]}
    computed: true
    cases:
      last: {with: {x: {float32: {shape: [1, 2, 3, 4, 2], start: -9}}, layout: NDHWC, padding: 1}}
      first: {with: {layout: NCDHW}}
  batch-is-optional:
    says: An input without a batch axis gives a result without one.
    cite: {torch: {api: torch.nn.ConvTranspose3d, part: summary}}
    computed: true
    cases:
      one-sample: {with: {x: {float32: {shape: [2, 3, 4, 5], start: -9}}}}
  padding-per-side:
    says: padding can give the amounts before and after each axis.
    cite: {paddle: [args.padding, {api: paddle.nn.Conv3DTranspose, part: args.padding}]}
    computed: true
    cases:
      flat: {with: {padding: [0, 1, 1, 0, 2, 0]}}
      pairs: {with: {padding: [[0, 0], [0, 0], [1, 0], [0, 1], [2, 0]]}}
  valid-padding:
    cases:
      strided: {with: {padding: VALID, stride: 2}}
  groups-divide-the-channels:
    says: The number of input channels must be a multiple of groups.
    cite: {torch: [args.groups, {api: torch.nn.ConvTranspose3d, part: summary}], mindspore: args.group}
    expect: {forbidden: true}
    cases:
      three-by-two:
        with: {x: {float32: {shape: [1, 3, 3, 3, 3], fill: 1}}, weight: {float32: {shape: [3, 1, 2, 2, 2], fill: 1}}, groups: 2}
        control: {with: {x: {float32: {shape: [1, 2, 3, 3, 3], fill: 1}}, weight: {float32: {shape: [2, 1, 2, 2, 2], fill: 1}}}}
  shapes-agree:
    says: The filters must have the channels of x, and the bias one element for each output channel.
    cite: {torch: [args.input, args.weight, args.bias], paddle: [args.x, args.weight, args.bias]}
    calls:
      torch: torch.nn.functional.conv_transpose3d(x, weight, bias)
      paddle: paddle.nn.functional.conv3d_transpose(x, weight, bias)
    expect: {forbidden: true}
    cases:
      more-channels: {with: {x: {float32: {shape: [1, 3, 3, 3, 3], fill: 1}}}}
      long-bias: {with: {bias: {float32: [1, 2, 3]}}}
  paddle-dtypes:
    takes: [float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x}
  bias-is-optional:
    says: Without a bias, nothing is added.
    cite: {torch: args.bias, paddle: args.bias, mindspore: summary}
    calls:
      torch: torch.nn.functional.conv_transpose3d(x, weight)
      paddle: paddle.nn.functional.conv3d_transpose(x, weight)
      mindspore: mindspore.ops.conv3d_transpose(x, weight)
    cases:
      left-out:
        with: {x: {float32: [[[[[1, 2, 3]]]]]}, weight: {float32: [[[[[1, 10]]]]]}}
        expect: {equals: {any: [[[[[1, 12, 23, 30]]]]]}}
  layer-defaults:
    says: By default the layer has a bias, and no padding.
    cite:
      torch: [args.in_channels, args.out_channels, args.kernel_size, args.padding, args.bias]
      paddle: [args.in_channels, args.out_channels, args.kernel_size, args.padding, args.bias_attr]
    calls:
      torch:
        layer: torch.nn.ConvTranspose3d(1, 1, tuple(weight.shape[2:]))
        state: {weight: weight, bias: bias}
        call: layer(x)
      paddle:
        layer: paddle.nn.Conv3DTranspose(1, 1, tuple(weight.shape[2:]))
        state: {weight: weight, bias: bias}
        call: layer(x)
      mindspore: mindspore.nn.Conv3dTranspose(1, 1, tuple(weight.shape[2:]), weight_init=weight, bias_init=bias)(x)
    cases:
      one-channel:
        with: {x: {float32: [[[[[1, 2, 3]]]]]}, weight: {float32: [[[[[1, 10]]]]]}, bias: {float32: [0.5]}}
        expect: {equals: {any: [[[[[1.5, 12.5, 23.5, 30.5]]]]]}}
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
        layer: torch.nn.ConvTranspose3d(1, 1, tuple(weight.shape[2:]))
        state: {weight: weight, bias: bias}
        call: layer(x)
      paddle:
        layer: paddle.nn.Conv3DTranspose(1, 1, tuple(weight.shape[2:]))
        state: {weight: weight, bias: bias}
        call: layer(x)
      mindspore: mindspore.nn.Conv3dTranspose(1, 1, tuple(weight.shape[2:]), weight_init=weight, bias_init=bias)(x)
    cases:
      odd-kernel:
        with: {x: {float32: [[[[[1, 2, 3]]]]]}, weight: {float32: [[[[[1, 10, 100]]]]]}, bias: {float32: [0.5]}}
        expect: {equals: {any: [[[[[12, 123, 230]]]]]}}
  layer-without-bias:
    says: The layer's bias can be switched off.
    cite: {torch: args.bias, mindspore: args.has_bias}
    calls:
      torch:
        layer: torch.nn.ConvTranspose3d(1, 1, tuple(weight.shape[2:]), bias=False)
        state: {weight: weight}
        call: layer(x)
      paddle:
        layer: paddle.nn.Conv3DTranspose(1, 1, tuple(weight.shape[2:]), bias_attr=False)
        state: {weight: weight}
        call: layer(x)
      mindspore: mindspore.nn.Conv3dTranspose(1, 1, tuple(weight.shape[2:]), pad_mode="pad", has_bias=False, weight_init=weight)(x)
    cases:
      one-channel:
        with: {x: {float32: [[[[[1, 2, 3]]]]]}, weight: {float32: [[[[[1, 10]]]]]}}
        expect: {equals: {any: [[[[[1, 12, 23, 30]]]]]}}
  layer-initial-values:
    says: The layer's weight and bias can be given their first values.
    cite: {paddle: [args.weight_attr, args.bias_attr], mindspore: [args.weight_init, args.bias_init]}
    calls:
      torch:
        layer: torch.nn.ConvTranspose3d(1, 1, tuple(weight.shape[2:]))
        state: {weight: weight, bias: bias}
        call: layer(x)
      paddle:
        layer: >-
          paddle.nn.Conv3DTranspose(1, 1, tuple(weight.shape[2:]),
          weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)),
          bias_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(bias)))
        call: layer(x)
      mindspore: mindspore.nn.Conv3dTranspose(1, 1, tuple(weight.shape[2:]), pad_mode="pad", has_bias=True, weight_init=weight, bias_init=bias)(x)
    cases:
      one-channel:
        with: {x: {float32: [[[[[1, 2, 3]]]]]}, weight: {float32: [[[[[1, 10]]]]]}, bias: {float32: [0.5]}}
        expect: {equals: {any: [[[[[1.5, 12.5, 23.5, 30.5]]]]]}}
  weights-start-uniform:
    says: The layer's first weights are uniform, within one over the root of a group's output channels times the kernel's size.
    cite: {torch: summary}
    calls: &first-weights
      torch: torch.nn.ConvTranspose3d(inputs, outputs, 2, groups=groups).weight
      paddle: paddle.nn.Conv3DTranspose(inputs, outputs, 2, groups=groups).weight
      mindspore: mindspore.nn.Conv3dTranspose(inputs, outputs, 2, group=groups).weight
    expect: {distribution: "uniform(-sqrt(groups / (outputs * 8)), sqrt(groups / (outputs * 8)))"}
    cases:
      two-groups: {with: {inputs: 512, outputs: 32, groups: 2}}
      one-group: {with: {inputs: 512, outputs: 32, groups: 1}}
  weights-start-as-xavier:
    says: The layer's first weights have the variance two over the sum of the fans.
    cite: {paddle: args.weight_attr}
    calls: *first-weights
    cases:
      one-group:
        with: {inputs: 512, outputs: 32}
        expect:
          one_of:
            - {distribution: "uniform(-sqrt(6 / ((inputs + outputs) * 8)), sqrt(6 / ((inputs + outputs) * 8)))"}
            - {distribution: "normal(0, sqrt(2 / ((inputs + outputs) * 8)))"}
  bias-starts-uniform:
    says: The layer's first bias is uniform, within the bound of its weights.
    cite: {torch: summary}
    calls: &first-bias
      torch: torch.nn.ConvTranspose3d(inputs, outputs, 2, groups=groups).bias
      paddle: paddle.nn.Conv3DTranspose(inputs, outputs, 2, groups=groups).bias
      mindspore: mindspore.nn.Conv3dTranspose(inputs, outputs, 2, group=groups, has_bias=True).bias
    cases:
      two-groups:
        with: {inputs: 6, outputs: 20000, groups: 2}
        expect: {distribution: "uniform(-sqrt(groups / (outputs * 8)), sqrt(groups / (outputs * 8)))"}
  bias-starts-at-zero:
    says: The layer's first bias is zero.
    cite: {paddle: args.bias_attr}
    calls: *first-bias
    cases:
      three: {with: {inputs: 2, outputs: 3}, expect: {equals: {float32: [0, 0, 0]}}}
  layer-dtype:
    cite: {mindspore: args.dtype}
    calls:
      torch: torch.nn.ConvTranspose3d(1, 1, 2, device="cpu", dtype=dtype).weight
      paddle: paddle.nn.Conv3DTranspose(1, 1, 2, device="cpu", dtype=dtype).weight
      mindspore: mindspore.nn.Conv3dTranspose(1, 1, 2, dtype=dtype).weight
  layer-refuses-options:
    says: The layer raises TypeError for an option of the wrong type, and ValueError for one out of range.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore: >-
        mindspore.nn.Conv3dTranspose(2, 2, 2, stride=stride, pad_mode=pad_mode, padding=padding,
        dilation=dilation, group=groups, weight_init="ones", data_format=layout)(x)
    expect: {raises: ValueError}
    cases:
      float-stride: {with: {stride: 1.0}, expect: {raises: TypeError}}
      float-dilation: {with: {dilation: 1.0}, expect: {raises: TypeError}}
      float-padding: {with: {pad_mode: pad, padding: 1.0}, expect: {raises: TypeError}}
      zero-stride: {with: {stride: 0}}
      zero-dilation: {with: {dilation: 0}}
      negative-padding: {with: {pad_mode: pad, padding: -1}}
      unknown-mode: {with: {pad_mode: full}}
      float-groups: {with: {groups: 1.0}, expect: {raises: TypeError}}
      padding-per-axis: {with: {pad_mode: pad, padding: {tuple: [1, 1, 1]}}}
      padding-without-its-mode: {with: {padding: 1}}
      unknown-layout: {with: {layout: CHWN}}
  layer-refuses-sizes:
    calls:
      torch: torch.nn.ConvTranspose3d(2, channels, kernel)(x)
      paddle: paddle.nn.Conv3DTranspose(2, channels, kernel)(x)
      mindspore: mindspore.nn.Conv3dTranspose(2, channels, kernel)(x)
  layer-padding-per-side:
    says: In the mode pad, the layer takes the amounts before and after each axis.
    cite: {mindspore: args.padding}
    calls:
      mindspore: mindspore.nn.Conv3dTranspose(1, 1, tuple(weight.shape[2:]), pad_mode="pad", padding=padding, weight_init=weight)(x)
    cases:
      before-the-last:
        with: {x: {float32: [[[[[1, 2, 3]]]]]}, weight: {float32: [[[[[1, 10]]]]]}, padding: {tuple: [0, 0, 0, 0, 1, 0]}}
        without: [bias]
        expect: {equals: {any: [[[[[12, 23, 30]]]]]}}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.ConvTranspose3d, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 2, 4, 4, 4]}}}
        expect: {shape: [0, 2, 5, 5, 6]}
  groups-stay-apart:
    says: Each group of input channels gives its own output channels.
    cite: {torch: [args.groups, {api: torch.nn.ConvTranspose3d, part: summary}]}
    calls:
      torch: torch.nn.functional.conv_transpose3d(x, weight, groups=groups)
      paddle: paddle.nn.functional.conv3d_transpose(x, weight, groups=groups)
      mindspore: null
    cases:
      no-bias:
        with: {x: {float32: [[[[[1, 2]]], [[[3, 4]]]]]}, weight: {float32: [[[[[1, 10]]]], [[[[2, 20]]]]]}, groups: 2}
        expect: {equals: {any: [[[[[1, 12, 20]]], [[[6, 68, 80]]]]]}}

recipes:
  torch to paddle:
    initial-weights:
      says: New weights are drawn with another spread, and the bias starts at zero.
      from: |
        layer = torch.nn.ConvTranspose3d(channels, filters, kernel, stride=stride, padding=padding, output_padding=extra, dilation=dilation, groups=groups, bias=biased)
        (layer.weight, layer.bias)
      plain: |
        layer = paddle.nn.Conv3DTranspose(channels, filters, kernel, stride=stride, padding=padding, output_padding=extra, dilation=dilation, groups=groups, bias_attr=biased)
        (layer.weight, layer.bias)
      write: |
        layer = paddle.nn.Conv3DTranspose(channels, filters, kernel, stride=stride, padding=padding, output_padding=extra, dilation=dilation, groups=groups, bias_attr=biased)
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
        layer: torch.nn.ConvTranspose3d(channels, filters, kernel, stride=stride, padding=padding, output_padding=extra, dilation=dilation, groups=groups, bias=biased)
        state: &state {weight: weight, bias: bias}
        call: layer(x)
      plain:
        layer: paddle.nn.Conv3DTranspose(channels, filters, kernel, stride=stride, padding=padding, output_padding=extra, dilation=dilation, groups=groups, bias=biased)
        state: *state
        call: layer(x)
      when: passed(biased)
      write: &paddle-layer
        layer: paddle.nn.Conv3DTranspose(channels, filters, kernel, stride=stride, padding=padding, output_padding=extra, dilation=dilation, groups=groups, bias_attr=biased)
        state: *state
        call: layer(x)
      holds: ndim(x) == 5
      derive: &sizes
        channels: shape(weight)[0]
        filters: shape(weight)[1] * (1, groups)[passed(groups)]
        kernel: shape(weight)[2:]
        biased: (False, None)[passed(bias)]  # left out, unless there is no bias
      cases:
        without: {without: bias}
        with: {with: {biased: true}}
      covers: layer-without-bias
    groups-by-position:
      says: The dilation comes before the groups.
      from:
        layer: torch.nn.ConvTranspose3d(channels, filters, kernel, stride, padding, extra, groups, bias=biased, dilation=dilation)
        state: *state
        call: layer(x)
      plain: paddle.nn.Conv3DTranspose(channels, filters, kernel, stride, padding, extra, groups)(x)
      when: by_position(groups) and groups > 1
      write: *paddle-layer
      holds: not passed(extra) or max(extra) < min(stride)
      derive: *sizes
      cases:
        two: {with: {stride: 1, padding: 0, extra: 0, groups: 2, bias: {float32: [1, 2, 3, 4]}}}
  torch to mindspore:
    pads-by-default:
      says: The default pad_mode is 'same', which crops the output to stride times the input.
      from: *torch-layer
      plain:
        layer: mindspore.nn.Conv3dTranspose(channels, filters, kernel, stride=stride, padding=padding, dilation=dilation, group=groups, has_bias=True)
        state: *state
        call: layer(x)
      when: max(padding) == 0 and max(kernel) > 1 and kernel != stride
      write: &padded
        layer: mindspore.nn.Conv3dTranspose(channels, filters, kernel, stride=stride, pad_mode="pad", padding=padding, output_padding=extra, dilation=dilation, group=groups, has_bias=biased)
        state: *state
        call: layer(x)
      holds: &plain-sizes ndim(x) == 5 and is_int(padding) and max(dilation) == 1
      defaults: &defaults {stride: 1, padding: 0, dilation: 1, biased: true, extra: 0}
      derive: *sizes
      cases: &row
        row: {with: {x: {float32: [[[[[1, 2, 3]]]]]}, weight: {float32: [[[[[1, 10]]]]]}, bias: {float32: [0.5]}}}
      covers: [layer-defaults, layer-pads-and-has-no-bias]
    no-bias-by-default:
      says: The layer has no bias unless has_bias=True is passed.
      from: *torch-layer
      plain:
        layer: mindspore.nn.Conv3dTranspose(channels, filters, kernel, stride=stride, pad_mode="pad", padding=padding, dilation=dilation, group=groups)
        state: {weight: weight}
        call: layer(x)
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
        layer: mindspore.nn.Conv3dTranspose(channels, filters, kernel, stride=stride, padding=padding, dilation=dilation, group=groups, has_bias=biased)
        state: *state
        call: layer(x)
      when: is_int(padding) and padding > 0
      write: *padded
      holds: *plain-sizes
      defaults: *defaults
      derive: *sizes
    padding-per-axis:
      says: The layer takes two paddings for each axis, one for each side.
      from: *torch-layer
      plain: *padded
      when: is_sequence(padding)
      write:
        layer: mindspore.nn.Conv3dTranspose(channels, filters, kernel, stride=stride, pad_mode="pad", padding=(padding[0], padding[0], padding[1], padding[1], padding[2], padding[2]), output_padding=extra, dilation=dilation, group=groups, has_bias=biased)
        state: *state
        call: layer(x)
      holds: ndim(x) == 5 and len(padding) == 3 and max(dilation) == 1
      defaults: *defaults
      derive: *sizes
