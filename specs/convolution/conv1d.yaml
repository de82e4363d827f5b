format: 2
op: conv1d
summary: Slide filters over a signal, and add up the products at each place.
traits: [differentiable]

calls:
  torch: torch.nn.functional.conv1d(x, weight, bias, stride=stride, padding=padding, dilation=dilation, groups=groups)
  paddle: >-
    paddle.nn.functional.conv1d(x, weight, bias, stride=stride, padding=padding, dilation=dilation,
    groups=groups, data_format=layout)
  mindspore: >-
    mindspore.ops.conv1d(x, weight, bias, pad_mode="pad", stride=stride, padding=padding, dilation=dilation,
    groups=groups)
also:
  torch:
    - layer: >-
        torch.nn.Conv1d(x.shape[-2], weight.shape[0], weight.shape[2], stride=stride, padding=padding, dilation=dilation,
        groups=groups, dtype=weight.dtype)
      state: {weight: weight, bias: bias}
      call: layer(x)
  paddle:
    - layer: >-
        paddle.nn.Conv1D(x.shape[1], weight.shape[0], weight.shape[2], stride=stride, padding=padding, dilation=dilation,
        groups=groups, data_format=layout, dtype=weight.dtype)
      state: {weight: weight, bias: bias}
      call: layer(x)
  mindspore:
    - layer: >-
        mindspore.nn.Conv1d(x.shape[1], weight.shape[0], weight.shape[2], pad_mode="pad", has_bias=True,
        stride=stride, padding=padding, dilation=dilation, group=groups, dtype=weight.dtype, weight_init=weight)
      state: {bias: bias}  # the stored weight has an extra axis
      call: layer(x)

args:
  x: {float32: {shape: [1, 2, 5], start: -9}}
  weight: {float32: {shape: [2, 2, 3], start: -5}}
  bias: {float32: [0.5, -1]}

shares:
  - same-padding-has-no-stride
  - function-refuses-options
  - valid-padding
  - one-value-an-axis
  - layer-dtype
  - layer-refuses-sizes

claims:
  cross-correlates:
    says: Each output channel is its bias plus the cross-correlation of its filter with the zero-padded channels of its group.
    cite:
      torch: [summary, {api: torch.nn.Conv1d, part: summary}]
      paddle: [summary, examples]
      mindspore: [summary, returns]
    formula: correlation.convolve(x, weight, bias, stride, padding, dilation, groups, layout=layout)
    inputs:
      o: size(1, 9)
      c: size(1, 17)
      w: size(3, 65)
      batch: [1, 2]
      groups: [2]
      stride: [2, 3]
      padding: [1, 4]
      dilation: [2]
      x: floats[batch, c * groups, w + 2]
      weight: floats[o * groups, c, 3]
      bias: floats[weight.shape[0]]
    defaults: {stride: 1, padding: 0, dilation: 1, groups: 1, layout: null}
    cases:
      plain:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}}
        expect: {equals: {any: [[[21.5, 32.5, 43.5, 54.5]]]}}
      padded:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}, padding: 1, stride: 2}
        expect: {equals: {any: [[[10.5, 32.5, 54.5]]]}}
      dilated:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}, stride: 2, dilation: 2}
        expect: {equals: {any: [[[31.5, 53.5]]]}}
      depthwise:
        with: {x: {float32: [[[1, 2], [3, 4]]]}, weight: {float32: [[[1, 10]], [[2, 20]]]}, groups: 2}
        expect: {equals: {any: [[[21.5], [85]]]}}
  padding-per-axis:
    says: A tuple gives each axis its padding, on both sides.
    cite: {torch: args.padding, paddle: args.padding, mindspore: args.padding}
    computed: true
    cases:
      tuple: {with: {padding: {tuple: [2]}}}
  same-padding:
    says: The padding "same" keeps the input's lengths, whatever the dilation.
    cite:
      torch: [args.padding, args.dilation, {api: torch.nn.Conv1d, part: notes}]
      paddle: [args.padding, args.dilation]
      mindspore: [args.pad_mode, args.dilation]
    calls:
      mindspore: mindspore.ops.conv1d(x, weight, bias, pad_mode=padding, dilation=dilation)
    cases:
      odd-kernel:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10, 100]]]}, bias: {float32: [0]}, padding: same}
        expect: {equals: {any: [[[210, 321, 432, 543, 54]]]}}
      dilated:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10, 100]]]}, bias: {float32: [0]}, padding: same, dilation: 2}
        expect: {equals: {any: [[[310, 420, 531, 42, 53]]]}}
  same-padding-ends-longer:
    says: The padding "same" leaves one output a stride, and puts an odd element at the end.
    cite: {mindspore: args.pad_mode}
    calls:
      mindspore: mindspore.ops.conv1d(x, weight, bias, pad_mode=padding, stride=stride)
    cases:
      even-kernel:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}, padding: same}
        expect: {equals: {any: [[[21.5, 32.5, 43.5, 54.5, 5.5]]]}}
      strided:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}, padding: same, stride: 2}
        expect: {equals: {any: [[[21.5, 43.5, 5.5]]]}}
  same-padding-has-no-stride:
    cite: {torch: [args.padding, {api: torch.nn.Conv1d, part: notes}]}
  complex-numbers:
    takes: [complex64, complex128]
    cite: {torch: [notes, {api: torch.nn.Conv1d, part: notes}]}
    computed: false
    cases:
      unconjugated:
        with: {x: {complex64: [[[1+2j, 3j]]]}, weight: {complex64: [[[1j, 2]]]}, bias: {complex64: [1]}}
        expect: {equals: {any: [[[-1+7j]]]}}
  layer-padding-modes:
    says: The layer can fill its padding by reflection, with the edge, or from the other end.
    cite: {torch: [summary, args.padding_mode], paddle: [summary, args.padding_mode]}
    calls:
      torch:
        layer: torch.nn.Conv1d(1, 1, weight.shape[2], padding=padding, dilation=dilation, padding_mode=mode)
        state: {weight: weight, bias: bias}
        call: layer(x)
      paddle:
        layer: paddle.nn.Conv1D(1, 1, weight.shape[2], padding=padding, dilation=dilation, padding_mode=mode)
        state: {weight: weight, bias: bias}
        call: layer(x)
      mindspore: null
    formula: correlation.convolve(x, weight, bias, 1, padding, dilation, 1, mode)
    inputs:
      mode: [reflect, replicate, circular]
      padding: [1, 2]
      dilation: [2]
      x: floats[1, 1, 5]
      weight: floats[1, 1, 2]
      bias: floats[1]
    defaults: {mode: zeros, dilation: 1}
    dtypes: [float32]
    gradient: [x]
    cases:
      reflect:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0]}, padding: 1, mode: reflect}
        expect: {equals: {any: [[[12, 21, 32, 43, 54, 45]]]}}
      replicate:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0]}, padding: 1, mode: replicate}
        expect: {equals: {any: [[[11, 21, 32, 43, 54, 55]]]}}
      circular:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0]}, padding: 1, mode: circular}
        expect: {equals: {any: [[[15, 21, 32, 43, 54, 15]]]}}
  function-refuses-options:
    calls:
      mindspore: >-
        mindspore.ops.conv1d(x, weight, bias, pad_mode=pad_mode, stride=stride, padding=padding, dilation=dilation,
        groups=groups)
  channels-last:
    says: data_format can put the channels last, in x and in the result.
    cite: {paddle: [args.data_format, {api: paddle.nn.Conv1D, part: summary}]}
    computed: true
    cases:
      last: {with: {x: {float32: {shape: [1, 2, 2], start: -9}}, layout: NLC, padding: 1}}
      first: {with: {layout: NCL}}
  batch-is-optional:
    says: An input without a batch axis gives a result without one.
    cite: {torch: {api: torch.nn.Conv1d, part: summary}}
    computed: true
    cases:
      one-sample: {with: {x: {float32: {shape: [2, 5], start: -9}}}}
  padding-per-side:
    says: padding can give the amounts before and after each axis.
    cite: {paddle: [args.padding, {api: paddle.nn.Conv1D, part: args.padding}]}
    computed: true
    cases:
      flat: {with: {padding: [0, 1]}}
      pairs: {with: {padding: [[0, 0], [0, 0], [2, 0]]}}
  valid-padding:
    cite: {torch: [args.padding, {api: torch.nn.Conv1d, part: notes}], paddle: args.padding}
  groups-divide-the-channels:
    says: The number of input channels must be a multiple of groups.
    cite: {torch: [args.groups, {api: torch.nn.Conv1d, part: summary}]}
    expect: {forbidden: true}
    cases:
      three-by-two:
        with: {x: {float32: {shape: [1, 3, 3], fill: 1}}, weight: {float32: {shape: [2, 1, 2], fill: 1}}, groups: 2}
        control: {with: {x: {float32: {shape: [1, 2, 3], fill: 1}}, weight: {float32: {shape: [2, 1, 2], fill: 1}}}}
  shapes-agree:
    says: The filters must have the channels of x, and the bias one element for each output channel.
    cite: {torch: [args.input, args.weight, args.bias], paddle: [args.x, args.weight, args.bias]}
    calls:
      torch: torch.nn.functional.conv1d(x, weight, bias)
      paddle: paddle.nn.functional.conv1d(x, weight, bias)
    expect: {forbidden: true}
    cases:
      more-channels: {with: {x: {float32: {shape: [1, 3, 3], fill: 1}}}}
      long-bias: {with: {bias: {float32: [1, 2, 3]}}}
  paddle-dtypes:
    takes: [float16, float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x}
  bias-is-optional:
    says: Without a bias, nothing is added.
    cite: {torch: args.bias, paddle: args.bias, mindspore: args.bias}
    calls:
      torch: torch.nn.functional.conv1d(x, weight)
      paddle: paddle.nn.functional.conv1d(x, weight)
      mindspore: mindspore.ops.conv1d(x, weight)
    cases:
      left-out:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10]]]}}
        expect: {equals: {any: [[[21, 32, 43, 54]]]}}
  layer-defaults:
    says: By default the layer has a bias, and no padding.
    cite:
      torch: [args.in_channels, args.out_channels, args.kernel_size, args.padding, args.bias]
      paddle: [args.in_channels, args.out_channels, args.kernel_size, args.padding, args.bias_attr]
    calls:
      torch:
        layer: torch.nn.Conv1d(1, 1, weight.shape[2])
        state: {weight: weight, bias: bias}
        call: layer(x)
      paddle:
        layer: paddle.nn.Conv1D(1, 1, weight.shape[2])
        state: {weight: weight, bias: bias}
        call: layer(x)
      mindspore: mindspore.nn.Conv1d(1, 1, weight.shape[2], weight_init=weight, bias_init=bias)(x)
    cases:
      one-channel:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}}
        expect: {equals: {any: [[[21.5, 32.5, 43.5, 54.5]]]}}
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
        layer: torch.nn.Conv1d(1, 1, weight.shape[2])
        state: {weight: weight, bias: bias}
        call: layer(x)
      paddle:
        layer: paddle.nn.Conv1D(1, 1, weight.shape[2])
        state: {weight: weight, bias: bias}
        call: layer(x)
      mindspore: mindspore.nn.Conv1d(1, 1, weight.shape[2], weight_init=weight, bias_init=bias)(x)
    cases:
      odd-kernel:
        with: {x: {float32: [[[1, 2, 3]]]}, weight: {float32: [[[1, 10, 100]]]}, bias: {float32: [0.5]}}
        expect: {equals: {any: [[[210, 321, 32]]]}}
      even-kernel:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}}
        expect: {equals: {any: [[[21, 32, 43, 54, 5]]]}}
  layer-without-bias:
    says: The layer's bias can be switched off.
    cite: {torch: args.bias, paddle: args.bias, mindspore: args.has_bias}
    calls:
      torch:
        layer: torch.nn.Conv1d(1, 1, weight.shape[2], bias=False)
        state: {weight: weight}
        call: layer(x)
      paddle:
        layer: paddle.nn.Conv1D(1, 1, weight.shape[2], bias=False)
        state: {weight: weight}
        call: layer(x)
      mindspore: mindspore.nn.Conv1d(1, 1, weight.shape[2], pad_mode="pad", has_bias=False, weight_init=weight)(x)
    cases:
      one-channel:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10]]]}}
        expect: {equals: {any: [[[21, 32, 43, 54]]]}}
  layer-initial-values:
    says: The layer's weight and bias can be given their first values.
    cite: {paddle: [args.weight_attr, args.bias_attr], mindspore: [args.weight_init, args.bias_init]}
    calls:
      torch:
        layer: torch.nn.Conv1d(1, 1, weight.shape[2])
        state: {weight: weight, bias: bias}
        call: layer(x)
      paddle:
        layer: >-
          paddle.nn.Conv1D(1, 1, weight.shape[2],
          weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)),
          bias_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(bias)))
        call: layer(x)
      mindspore: mindspore.nn.Conv1d(1, 1, weight.shape[2], pad_mode="pad", has_bias=True, weight_init=weight, bias_init=bias)(x)
    cases:
      one-channel:
        with: {x: {float32: [[[1, 2, 3, 4, 5]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}}
        expect: {equals: {any: [[[21.5, 32.5, 43.5, 54.5]]]}}
  weights-start-uniform:
    says: The layer's first weights are uniform, within one over the root of a group's input channels times the kernel's size.
    cite: {torch: summary}
    calls: &first-weights
      torch: torch.nn.Conv1d(inputs, outputs, 2, groups=groups).weight
      paddle: paddle.nn.Conv1D(inputs, outputs, 2, groups=groups).weight
      mindspore: mindspore.nn.Conv1d(inputs, outputs, 2, group=groups).weight
    expect: {distribution: "uniform(-sqrt(groups / (inputs * 2)), sqrt(groups / (inputs * 2)))"}
    cases:
      two-groups: {with: {inputs: 128, outputs: 512, groups: 2}}
      one-group: {with: {inputs: 128, outputs: 512, groups: 1}}
  weights-start-normal:
    says: The layer's first weights are normal, with the variance two over the number of elements in a filter.
    cite: {paddle: args.weight_attr}
    calls: *first-weights
    cases:
      one-filter:
        with: {inputs: 20000, outputs: 1}
        expect: {distribution: "normal(0, sqrt(2 / (inputs * 2)))"}
  weights-start-as-he-uniform:
    says: The layer's first weights are those of the initializer HeUniform, within the root of six over the fan in.
    cite: {mindspore: [args.weight_init, {api: mindspore.common.initializer.HeUniform, part: summary}]}
    calls:
      <<: *first-weights
      mindspore: mindspore.nn.Conv1d(inputs, outputs, 2, weight_init=initializer).weight
    expect: {distribution: "uniform(-sqrt(6 / (inputs * 2)), sqrt(6 / (inputs * 2)))"}
    cases:
      by-default: {with: {inputs: 128, outputs: 512}}
      by-name: {with: {inputs: 128, outputs: 512, initializer: HeUniform}}
  bias-starts-uniform:
    says: The layer's first bias is uniform, within the bound of its weights.
    cite: {torch: summary}
    calls: &first-bias
      torch: torch.nn.Conv1d(inputs, outputs, 2, groups=groups).bias
      paddle: paddle.nn.Conv1D(inputs, outputs, 2, groups=groups).bias
      mindspore: mindspore.nn.Conv1d(inputs, outputs, 2, group=groups, has_bias=True).bias
    cases:
      two-groups:
        with: {inputs: 6, outputs: 20000, groups: 2}
        expect: {distribution: "uniform(-sqrt(groups / (inputs * 2)), sqrt(groups / (inputs * 2)))"}
  bias-starts-at-zero:
    says: The layer's first bias is zero.
    cite: {paddle: args.bias_attr}
    calls: *first-bias
    cases:
      three: {with: {inputs: 2, outputs: 3}, expect: {equals: {float32: [0, 0, 0]}}}
  layer-dtype:
    calls:
      torch: torch.nn.Conv1d(1, 1, 2, device="cpu", dtype=dtype).weight
      paddle: paddle.nn.Conv1D(1, 1, 2, device="cpu", dtype=dtype).weight
      mindspore: mindspore.nn.Conv1d(1, 1, 2, dtype=dtype).weight
  layer-refuses-options:
    says: The layer raises TypeError for an option of the wrong type, and ValueError for one out of range.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore: >-
        mindspore.nn.Conv1d(2, 2, 2, stride=stride, pad_mode=pad_mode, padding=padding,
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
      torch: torch.nn.Conv1d(2, channels, kernel)(x)
      paddle: paddle.nn.Conv1D(2, channels, kernel)(x)
      mindspore: mindspore.nn.Conv1d(2, channels, kernel)(x)
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.Conv1d, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 2, 4]}}}
        expect: {shape: [0, 2, 2]}

recipes:
  torch to paddle:
    initial-weights:
      says: New weights are normal, not uniform, with another spread, and the bias starts at zero.
      from: |
        layer = torch.nn.Conv1d(channels, filters, kernel, stride=stride, padding=padding, dilation=dilation, groups=groups, bias=biased)
        (layer.weight, layer.bias)
      plain: |
        layer = paddle.nn.Conv1D(channels, filters, kernel, stride=stride, padding=padding, dilation=dilation, groups=groups, bias=biased)
        (layer.weight, layer.bias)
      write: |
        layer = paddle.nn.Conv1D(channels, filters, kernel, stride=stride, padding=padding, dilation=dilation, groups=groups, bias=biased)
        bound, parameters = layer.weight[0].size ** -0.5, layer.parameters()
        for one in parameters: paddle.nn.init.uniform_(one, -bound, bound)
        (layer.weight, layer.bias)
      random: true
      cases:
        wide: {with: {channels: 1, filters: 20000, kernel: 2}}
        grouped: {with: {channels: 64, filters: 512, kernel: 2, groups: 2, biased: false}}
      covers: [weights-start-uniform, weights-start-normal, weights-start-as-he-uniform, bias-starts-uniform, bias-starts-at-zero]
    same-padding-with-dilation:
      says: With padding='same', the dilation is ignored.
      from:
        - torch.nn.functional.conv1d
        - &torch-layer
          layer: torch.nn.Conv1d(channels, filters, kernel, stride=stride, padding=padding, dilation=dilation, groups=groups, bias=biased)
          state: &state {weight: weight, bias: bias}
          call: layer(x)
      plain:
        - paddle.nn.functional.conv1d
        - layer: paddle.nn.Conv1D(channels, filters, kernel, stride=stride, padding=padding, dilation=dilation, groups=groups, bias=biased)
          state: *state
          call: layer(x)
      when: kinds(padding) == ('text',) and padding == 'same' and max(dilation) > 1
      defaults: {dilation: 1}
      write:
        - |
          reach = (paddle.to_tensor(weight.shape[2:]) - 1) * paddle.to_tensor(dilation)
          sides = paddle.stack([reach // 2, reach - reach // 2], 1).flatten().tolist()
          paddle.nn.functional.conv1d(x, weight, bias, padding=sides, dilation=dilation, groups=groups)
        - layer: paddle.nn.Conv1D(channels, filters, kernel, dilation=dilation, groups=groups, bias=biased)
          state: *state
          call: |
            reach = (paddle.to_tensor(layer.weight.shape[2:]) - 1) * paddle.to_tensor(dilation)
            sides = paddle.stack([reach // 2, reach - reach // 2], 1).flip(0).flatten().tolist()
            layer(paddle.nn.functional.pad(x, sides))
      derive: &sizes
        channels: shape(x)[-2]
        filters: shape(weight)[0]
        kernel: shape(weight)[2]
        biased: (False, None)[passed(bias)]  # left out, unless there is no bias
      cases:
        uneven: {with: {padding: same, dilation: 3, weight: {float32: {shape: [2, 2, 2], start: -3}}}}
  torch to mindspore:
    pads-by-default:
      says: The default pad_mode is 'same', which pads the input, so the output is larger.
      from: *torch-layer
      plain:
        layer: mindspore.nn.Conv1d(channels, filters, kernel, stride=stride, padding=padding, dilation=dilation, group=groups, has_bias=True)
        state: {bias: bias}
        call: layer.weight.set_data(weight.unsqueeze(2)); layer(x)
      when: max(padding) == 0 and max(kernel) > 1 and kernel != stride
      write: &padded
        layer: mindspore.nn.Conv1d(channels, filters, kernel, stride=stride, pad_mode="pad", padding=padding, dilation=dilation, group=groups, has_bias=biased)
        state: {bias: bias}
        call: layer.weight.set_data(weight.unsqueeze(2)); layer(x)
      holds: &plain-sizes ndim(x) == 3 and is_int(padding) and not is_sequence(stride) and not is_sequence(dilation)
      defaults: &defaults {stride: 1, padding: 0, dilation: 1, biased: true}
      derive: *sizes
      cases: &row
        row: {with: {x: {float32: [[[1, 2, 3]]]}, weight: {float32: [[[1, 10]]]}, bias: {float32: [0.5]}}}
      covers: [layer-defaults, layer-pads-and-has-no-bias]
    no-bias-by-default:
      says: The layer has no bias unless has_bias=True is passed.
      from: *torch-layer
      plain:
        layer: mindspore.nn.Conv1d(channels, filters, kernel, stride=stride, pad_mode="pad", padding=padding, dilation=dilation, group=groups)
        call: layer.weight.set_data(weight.unsqueeze(2)); layer(x)
      when: not passed(biased)
      write: *padded
      holds: *plain-sizes
      defaults: *defaults
      derive: *sizes
      cases: *row
    padding-needs-its-mode:
      says: Padding is refused without pad_mode="pad", which also takes its position.
      from: [torch.nn.functional.conv1d, *torch-layer]
      plain:
        - mindspore.ops.conv1d(x, weight, bias, stride=stride, padding=padding, dilation=dilation, groups=groups)
        - layer: mindspore.nn.Conv1d(channels, filters, kernel, stride=stride, padding=padding, dilation=dilation, group=groups, has_bias=biased)
          state: {bias: bias}
          call: layer.weight.set_data(weight.unsqueeze(2)); layer(x)
      when: is_int(padding) and padding > 0
      write: [mindspore.ops.conv1d, *padded]
      holds: *plain-sizes
      defaults: *defaults
      derive: *sizes
      covers: function-refuses-options/padding-without-its-mode
    padding-per-axis:
      says: The layer takes its padding as an int, and refuses a tuple.
      from: *torch-layer
      plain: *padded
      when: is_sequence(padding)
      write:
        layer: mindspore.nn.Conv1d(channels, filters, kernel, stride=stride, pad_mode="pad", padding=padding[0], dilation=dilation, group=groups, has_bias=biased)
        state: {bias: bias}
        call: layer.weight.set_data(weight.unsqueeze(2)); layer(x)
      holds: ndim(x) == 3 and len(padding) == 1 and not is_sequence(stride) and not is_sequence(dilation)
      defaults: *defaults
      derive: *sizes
    named-padding:
      says: The names 'same' and 'valid' go in pad_mode.
      from: [torch.nn.functional.conv1d, *torch-layer]
      plain: [mindspore.ops.conv1d, *padded]
      when: kinds(padding) == ('text',)
      write:
        - mindspore.ops.conv1d(x, weight, bias, stride=stride, pad_mode=padding, dilation=dilation, groups=groups)
        - layer: mindspore.nn.Conv1d(channels, filters, kernel, stride=stride, pad_mode=padding, dilation=dilation, group=groups, has_bias=biased)
          state: {bias: bias}
          call: layer.weight.set_data(weight.unsqueeze(2)); layer(x)
      holds: ndim(x) == 3 and not is_sequence(stride) and not is_sequence(dilation)
      defaults: *defaults
      derive: *sizes
    weight-has-another-axis:
      says: The layer's weight has an extra axis of length 1 before the last.
      from: torch.nn.Conv1d(channels, filters, kernel).weight
      plain: mindspore.nn.Conv1d(channels, filters, kernel).weight
      when: uses('weight')
      write: mindspore.nn.Conv1d(channels, filters, kernel).weight.squeeze(2)
      random: true
      cases:
        wide: {with: {channels: 64, filters: 512, kernel: 2}}
      covers: [layer-dtype/default, weights-start-uniform, weights-start-normal, weights-start-as-he-uniform]
