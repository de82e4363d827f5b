format: 2
op: interpolate
summary: Resize a signal, an image or a volume.
traits: [differentiable]

calls:
  torch: >-
    torch.nn.functional.interpolate(x, size=target, scale_factor=scale, mode=mode, align_corners=align,
    recompute_scale_factor=recompute, antialias=antialias)
  paddle: >-
    paddle.nn.functional.interpolate(x, size=target, scale_factor=scale, mode=mode, align_corners=align,
    recompute_scale_factor=recompute, antialias=antialias, align_mode=align_mode, data_format=layout)
  mindspore: >-
    mindspore.ops.interpolate(x, size=target, scale_factor=scale, mode=mode, align_corners=align,
    recompute_scale_factor=recompute)
also:
  torch:
    - torch.nn.Upsample(size=target, scale_factor=scale, mode=mode, align_corners=align, recompute_scale_factor=recompute)(x)
  paddle:
    - >-
      paddle.nn.Upsample(size=target, scale_factor=scale, mode=mode, align_corners=align,
      recompute_scale_factor=recompute, align_mode=align_mode, data_format=layout)(x)
  mindspore:
    - mindspore.nn.Upsample(size=target, scale_factor=scale, mode=mode, align_corners=align, recompute_scale_factor=recompute)(x)

args:
  x: {float32: [[[[0, 8, 4], [16, 24, 36]]]]}
  target: {tuple: [4, 6]}

claims:
  nearest:
    says: In the default mode, nearest, output i is the element at i times the ratio of the lengths, rounded down.
    cite: {torch: [args.mode, notes], paddle: [args.mode, examples], mindspore: [args.mode, notes]}
    formula: resizing.resize(x, mode, target, layout=layout)
    inputs:
      c: size(1, 17)
      n: size(1, 2)
      w: size(1, 17)
      rank: [2, 1, 3]
      mode: [nearest]
      x: floats[n, c if rank < 3 else 1, *(2, 3, w)[-rank:]]
      target: one_of((4, 5, 7), (1, 2, 3))[-rank:]
    defaults: {mode: nearest, layout: null}
    cases:
      enlarged:
        with: {x: {float32: [[[[0, 8, 4]]]]}, target: {tuple: [1, 5]}}
        expect: {equals: {any: [[[[0, 0, 8, 8, 4]]]]}}
      reduced: {with: {target: {tuple: [1, 2]}}, expect: {equals: {any: [[[[0, 8]]]]}}}
  nearest-takes-signals:
    says: The default mode also takes an input with one spatial axis.
    cite: {torch: [summary, args.mode], mindspore: [args.input, notes]}
    cases:
      enlarged:
        with: {x: {float32: [[[0, 8, 4]]]}, target: {tuple: [5]}}
        expect: {equals: {any: [[[0, 0, 8, 8, 4]]]}}
  nearest-exact:
    says: In the mode nearest-exact, each output is the element under its centre.
    cite: {torch: [args.mode, notes], mindspore: [args.mode, notes]}
    formula: resizing.resize(x, mode, target)
    inputs:
      rank: [2, 1]
      mode: [nearest-exact]
      x: floats[2, 2, *(3, 5)[-rank:]]
      target: one_of((5, 7), (1, 3))[-rank:]
    dtypes: [float32]
    cases:
      enlarged:
        with: {x: {float32: [[[0, 8, 4]]]}, target: {tuple: [5]}, mode: nearest-exact}
        expect: {equals: {any: [[[0, 0, 8, 4, 4]]]}}
      reduced:
        with: {x: {float32: [[[0, 8, 4]]]}, target: {tuple: [2]}, mode: nearest-exact}
        expect: {equals: {any: [[[0, 4]]]}}
  linear:
    says: The linear modes interpolate along each axis. The outer edges of input and output coincide, or with align_corners the centres of the corner pixels.
    cite:
      torch: [summary, args.align_corners]
      paddle: [summary, examples, args.align_corners]
      mindspore: [args.mode, args.align_corners]
    formula: resizing.resize(x, mode, target, align=align, align_mode=align_mode, layout=layout)
    inputs:
      c: size(1, 17)
      n: size(1, 2)
      w: size(1, 9)
      rank: [2, 1, 3]
      mode: ("linear", "bilinear", "trilinear")[rank - 1]
      align: [true, false]
      x: floats(finite=True)[n, c if rank < 3 else 1, *(2, 3, w)[-rank:]]
      target: one_of((4, 5, 7), (2, 2, 3))[-rank:]
    defaults: {align: false, align_mode: 0, layout: null}
    cases:
      edges:
        with: {x: {float32: [[[0, 8, 4]]]}, target: {tuple: [6]}, mode: linear}
        expect: {close: {any: [[[0, 2, 6, 7, 5, 4]]]}}
      corners:
        with: {x: {float32: [[[0, 8, 4]]]}, target: {tuple: [5]}, mode: linear, align: true}
        expect: {close: {any: [[[0, 4, 8, 6, 4]]]}}
      image:
        with: {target: {tuple: [3, 2]}, mode: bilinear}
        expect: {close: {any: [[[[2, 5], [10, 19], [18, 33]]]]}}
  scale-factor:
    says: The lengths are multiplied by the scale factor and rounded down. Positions follow that factor, or with recompute_scale_factor the ratio of the lengths.
    cite:
      torch: [args.scale_factor, args.recompute_scale_factor, {api: torch.nn.Upsample, part: summary}]
      paddle: [args.scale_factor, args.recompute_scale_factor]
      mindspore: [args.scale_factor, args.recompute_scale_factor]
    formula: resizing.resize(x, mode, scale=scale, recompute=recompute)
    inputs:
      rank: [2, 1, 3]
      mode: one_of(("linear", "bilinear", "trilinear")[rank - 1], "nearest")
      recompute: [true, false]
      scale: one_of(1.5, 2.0, (2.5, 1.0, 0.5)[-rank:])
      x: floats(finite=True)[1, 2, *(2, 3, 5)[-rank:]]
    defaults: {target: null}
    dtypes: [float32]
    excludes: {mindspore: not recompute and rank < 3}  # its table allows the factor itself only for volumes
    cases:
      recomputed:
        with: {x: {float32: [[[0, 8, 4]]]}, scale: 2.25, mode: linear, recompute: true}
        without: [target]
        expect: {close: {any: [[[0, 2, 6, 7, 5, 4]]]}}
  scale-factor-alone:
    says: A scale factor needs no other option, and by default repeats the elements.
    cite:
      torch: [args.scale_factor, {api: torch.nn.Upsample, part: args.scale_factor}]
      paddle: [args.scale_factor, {api: paddle.nn.Upsample, part: args.scale_factor}]
    cases:
      doubled:
        with: {x: {float32: [[[[1, 2]]]]}, scale: 2.0}
        without: [target]
        expect: {equals: {any: [[[[1, 1, 2, 2], [1, 1, 2, 2]]]]}}
  one-number-for-all-axes:
    says: One number gives every spatial axis that length.
    cite: {torch: [args.size, {api: torch.nn.Upsample, part: args.size}], mindspore: args.size}
    cases:
      two: {with: {target: 2}, expect: {equals: {any: [[[[0, 8], [16, 24]]]]}}}
  area:
    says: The mode area is adaptive average pooling.
    cite: {paddle: summary}
    formula: resizing.resize(x, mode, target)
    inputs:
      rank: [2, 1, 3]
      mode: [area]
      x: floats(finite=True)[1, 2, *(2, 3, 5)[-rank:]]
      target: one_of((1, 2, 3), (3, 3, 7))[-rank:]
    dtypes: [float32]
    cases:
      overlapping:
        with: {x: {float32: [[[0, 8, 4]]]}, target: {tuple: [2]}, mode: area}
        expect: {close: {any: [[[4, 6]]]}}
  area-of-equal-shares:
    says: The mode area gives the mean of the elements that an output covers.
    cite: {torch: args.mode, mindspore: args.mode}
    cases:
      columns: {with: {target: {tuple: [1, 3]}, mode: area}, expect: {close: {any: [[[[8, 16, 20]]]]}}}
  bicubic-keeps-aligned-pixels:
    says: With align_corners, the mode bicubic keeps the corner pixels, and any other on which an output falls.
    cite:
      torch:
        - args.mode
        - args.align_corners
        - {api: torch.nn.Upsample, part: args.mode}
        - {api: torch.nn.Upsample, part: args.align_corners}
      paddle:
        - args.mode
        - args.align_corners
        - {api: paddle.nn.Upsample, part: args.mode}
        - {api: paddle.nn.Upsample, part: args.align_corners}
      mindspore: [args.mode, args.align_corners]
    cases:
      every-other:
        with: {x: {float32: [[[[3, 9, 1, 7, 5], [2, 8, 6, 0, 4]]]]}, target: {tuple: [2, 3]}, mode: bicubic, align: true}
        expect: {close: {any: [[[[3, 1, 5], [2, 6, 4]]]]}}
  antialias:
    says: With antialias, a reduction is Pillow's. Its filter widens by the ratio of the lengths, and the weights inside the image add up to one.
    cite: {torch: [args.antialias, notes], paddle: args.antialias}
    formula: resizing.resize(x, mode, target, antialias=antialias)
    inputs:
      mode: [bilinear, bicubic, lanczos]
      antialias: [true]
      x: floats(finite=True)[1, 2, 4, 7]
      target: [{tuple: [2, 3]}, {tuple: [3, 5]}]
    dtypes: [float32]
    excludes: {paddle: mode == "lanczos"}
    cases:
      # The weights are 3/4, 3/4 and 1/4, over their sum.
      halved:
        with: {x: {float32: [[[[7, 14, 28, 56], [7, 14, 28, 56]]]]}, target: {tuple: [2, 2]}, mode: bilinear, antialias: true}
        expect: {close: {any: [[[[13, 38], [13, 38]]]]}}
  lanczos-needs-antialias:
    says: The mode lanczos needs antialias.
    cite: {torch: notes}
    cases:
      left-out: {with: {mode: lanczos}, control: {with: {antialias: true}}, expect: {forbidden: true}}
  single-output-is-the-first:
    says: A linear mode takes an output of length one from the first element.
    cite: {mindspore: args.align_corners}
    expect: {close: {any: [[[0]]]}}
    cases:
      edges: {with: {x: {float32: [[[0, 8, 4]]]}, target: {tuple: [1]}, mode: linear, align: false}}
      corners: {with: {x: {float32: [[[0, 8, 4]]]}, target: {tuple: [1]}, mode: linear, align: true}}
  align-mode:
    says: With align_mode 1, output i lies at i times the ratio of the lengths.
    cite: {paddle: [args.align_mode, {api: paddle.nn.Upsample, part: args.align_mode}]}
    cases:
      one:
        with: {x: {float32: [[[0, 8, 4]]]}, target: [6], mode: linear, align_mode: 1}
        expect: {close: {any: [[[0, 4, 8, 6, 4, 4]]]}}
      zero:
        with: {x: {float32: [[[0, 8, 4]]]}, target: [6], mode: linear, align_mode: 0}
        expect: {close: {any: [[[0, 2, 6, 7, 5, 4]]]}}
  channels-last:
    says: data_format can put the channels last, in x and in the result.
    cite: {paddle: [args.data_format, {api: paddle.nn.Upsample, part: args.data_format}]}
    cases:
      signal:
        with: {x: {float32: [[[0, 4], [8, 0]]]}, target: [4], mode: linear, layout: NWC}
        expect: {close: {any: [[[0, 4], [2, 3], [6, 1], [8, 0]]]}}
      image:
        with: {x: {float32: [[[[0, 4], [8, 0]]]]}, target: [1, 4], layout: NHWC}
        expect: {equals: {any: [[[[0, 4], [0, 4], [8, 0], [8, 0]]]]}}
  size-can-be-a-tensor:
    says: The size can be a tensor, and it takes priority over a scale factor.
    cite:
      paddle:
        - args.size
        - args.scale_factor
        - {api: paddle.nn.Upsample, part: args.size}
        - {api: paddle.nn.Upsample, part: args.scale_factor}
    expect: {equals: {any: [[[[0, 8]]]]}}
    cases:
      tensor: {with: {target: {int32: [1, 2]}}}
      both: {with: {target: [1, 2], scale: 2.0}}
  size-or-scale:
    says: A size and a scale factor cannot be given together.
    cite: {torch: {api: torch.nn.Upsample, part: summary}, mindspore: args.size}
    cases:
      both: {with: {scale: 2.0}, expect: {forbidden: true}}
  modes-have-their-ranks:
    says: The mode linear is only for signals, bicubic for images and trilinear for volumes.
    cite: {torch: summary, mindspore: args.mode}
    expect: {forbidden: true}
    cases:
      linear-image: {with: {mode: linear}, control: {with: {mode: bilinear}}}
      trilinear-image: {with: {mode: trilinear}, control: {with: {mode: bilinear}}}
      bicubic-signal:
        with: {x: {float32: [[[0, 8, 4]]]}, target: {tuple: [6]}, mode: bicubic}
        control: {with: {mode: linear}}
  paddle-dtypes:
    takes: [float32, float64, uint8]
    cite: {paddle: args.x}
  keeps-dtype:
    takes: [float16, float32, float64]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: x}
  refuses-options:
    says: An input that is no tensor raises TypeError, and options that do not fit it or each other ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    expect: {raises: ValueError}
    cases:
      list: {with: {x: [[[[1.0, 2.0]]]]}, expect: {raises: TypeError}}
      size-and-scale: {with: {scale: 2.0}}
      neither: {without: [target]}
      three-sizes: {with: {target: {tuple: [2, 2, 2]}}}
      three-scales:
        with: {scale: {tuple: [2.0, 2.0, 2.0]}, mode: area}
        without: [target]
        control: {with: {scale: 2.0}}
      unknown-mode: {with: {mode: cubic}, control: {with: {mode: bicubic}}}
      size-recomputed: {with: {recompute: true}}
      bilinear-scale:
        with: {scale: 2.0, mode: bilinear}
        without: [target]
        control: {with: {recompute: true}}
      nearest-aligned: {with: {align: true}}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.Upsample, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 1, 2, 3]}}}
        expect: {shape: [0, 1, 4, 6]}

probes:
  bicubic: {with: {mode: bicubic}}
  bicubic-aligned: {with: {mode: bicubic, align: true}}
  bicubic-reduced:
    with: {x: {float32: [[[[3, 9, 1, 7, 5], [2, 8, 6, 0, 4]]]]}, target: {tuple: [2, 2]}, mode: bicubic}
  fractional-scale: {with: {x: {float32: [[[0, 8, 4]]]}, scale: 1.5, mode: linear}, without: [target]}

recipes:
  torch to paddle:
    single-output:
      says: An output of length 1 is taken from the first element, not from the centre.
      from: [torch.nn.functional.interpolate, torch.nn.Upsample]
      when: mode in ('bilinear', 'bicubic') and not align and not antialias and min(abs(target)) == 1
      write: paddle.nn.functional.interpolate(x, size=[3 * target[0], 3 * target[1]], mode=mode)[..., 1::3, 1::3]
      holds: is_sequence(target)
      cases:
        one-column: {with: {x: {float32: [[[[0, 8, 4], [0, 8, 4]]]]}, target: {tuple: [2, 1]}, mode: bilinear}}
        bicubic: {with: {target: {tuple: [1, 2]}, mode: bicubic}}
    single-output-of-a-signal:
      says: The gradient of an output of length 1 goes to the first element, not to the centre.
      from: [torch.nn.functional.interpolate, torch.nn.Upsample]
      when: mode == 'linear' and not align and max(abs(target)) == 1
      write: paddle.nn.functional.interpolate(x, size=[3], mode="linear")[..., 1:2]
    one-size-for-all-axes:
      says: The size must have an item for each axis; one int is refused.
      from: [torch.nn.functional.interpolate, torch.nn.Upsample]
      when: is_int(target) and kinds(target) == ('int',)
      write: paddle.nn.functional.interpolate(x, size=[target, target, target][:x.ndim - 2], mode=mode, align_corners=align, antialias=antialias)
      holds: mode != 'nearest-exact' and (ndim(x) > 3 or mode != 'nearest')
      defaults: {mode: nearest}
    nearest-of-a-signal:
      says: The mode nearest refuses a 3-d input.
      from: [torch.nn.functional.interpolate, torch.nn.Upsample]
      when: mode == 'nearest' and (len(target) == 1 or ndim(x) == 3)
      write: paddle.nn.functional.interpolate(x.unsqueeze(2), size=[1, *target], scale_factor=[1, scale], recompute_scale_factor=recompute).squeeze(2)
      holds: is_sequence(target) or is_number(scale)
      defaults: {mode: nearest}
      cases:
        doubled: {with: {x: {float32: [[[1, 2]]]}, scale: 2.0}, without: [target]}
    no-nearest-exact:
      says: There is no mode nearest-exact.
      from: [torch.nn.functional.interpolate, torch.nn.Upsample]
      when: mode == 'nearest-exact'
      write: |
        y = x
        for size in target:
            y = y.moveaxis(2, -1)
            y = y.index_select((2 * paddle.arange(size) + 1) * y.shape[-1] // (2 * size), -1)
        y[...]
      holds: is_sequence(target)
  torch to mindspore:
    single-output-of-a-signal:
      says: An output of length 1 is taken from the first element, not from the centre.
      from: [torch.nn.functional.interpolate, torch.nn.Upsample]
      when: mode == 'linear' and not align and max(abs(target)) == 1
      write: mindspore.ops.interpolate(x, size=[3], mode="linear")[..., 1:2]
    scale-factor:
      says: A scale factor must be a float, and most modes take it only with recompute_scale_factor.
      from: [torch.nn.functional.interpolate, torch.nn.Upsample]
      when: passed(scale) and (is_int(scale) or not recompute and mode not in ('area', 'trilinear'))
      write:
        - mindspore.ops.interpolate(x, scale_factor=float(scale), mode=mode, align_corners=align, recompute_scale_factor=True)
        - mindspore.nn.Upsample(scale_factor=float(scale), mode=mode, align_corners=align, recompute_scale_factor=True)(x)
      holds: is_number(scale) and mode != 'bicubic' and (scale % 1 == 0 or recompute or align or ndim(x) == 4 and shape(x)[2] * scale % 1 == 0 and shape(x)[3] * scale % 1 == 0)
      defaults: {mode: nearest}
      cases:
        doubled: {with: {x: {float32: [[[[1, 2]]]]}, scale: 2}, without: [target]}
        bilinear: {with: {scale: 2.0, mode: bilinear, align: false}, without: [target]}
        halved: {with: {x: {float32: {shape: [1, 1, 4, 6], start: 1}}, scale: 0.5, mode: bilinear}, without: [target]}
        aligned: {with: {scale: 1.5, mode: bilinear, align: true}, without: [target]}
    bicubic-kernel:
      says: The mode bicubic uses the coefficient -0.5, not -0.75, and treats the border otherwise.
      from: [torch.nn.functional.interpolate, torch.nn.Upsample]
      when: mode == 'bicubic' and not align and not antialias
      write: |
        y = x
        for size in target:
            y = y.swapaxes(2, 3)
            n = y.shape[3]
            taps = mindspore.ops.arange(-2, n + 2)
            t = abs(taps[:, None] - ((mindspore.ops.arange(size) + 0.5) * n / size - 0.5)).clip(0, 2)
            y = y[..., taps.clip(0, n - 1)] @ mindspore.ops.where(t < 1, (1.25 * t - 2.25) * t * t + 1, 0.75 * (1 - t) * (t - 2) ** 2)
        y[...]
      holds: is_sequence(target)
    bicubic-table:
      says: The mode bicubic rounds positions to 1/1024 of a pixel, so values differ in the third digit.
      from: [torch.nn.functional.interpolate, torch.nn.Upsample]
      when: mode == 'bicubic' and align and not antialias
      write: |
        y = x
        for size in target:
            y = y.swapaxes(2, 3)
            n = y.shape[3]
            taps = mindspore.ops.arange(-2, n + 2)
            t = abs(taps[:, None] - mindspore.ops.linspace(0, n - 1, size)).clip(0, 2)
            y = y[..., taps.clip(0, n - 1)] @ mindspore.ops.where(t < 1, (1.25 * t - 2.25) * t * t + 1, 0.75 * (1 - t) * (t - 2) ** 2)
        y[...]
      holds: is_sequence(target)
    no-antialias:
      says: There is no antialias option.
      from: torch.nn.functional.interpolate
      plain: mindspore.ops.interpolate(x, size=target, scale_factor=scale, mode=mode, align_corners=align, antialias=antialias)
      when: passed(antialias)
      write: |
        y = x
        for size in target:
            y = y.swapaxes(2, 3)
            n = y.shape[3]
            t = abs(mindspore.ops.arange(n)[:, None] + 0.5 - (mindspore.ops.arange(size) + 0.5) * n / size)
            t = (t / (1, n / size)[n > size]).clip(0, 2)
            cubic = mindspore.ops.where(t < 1, (1.5 * t - 2.5) * t * t + 1, 0.5 * (1 - t) * (t - 2) ** 2)
            weights = (mindspore.ops.relu(1 - t), cubic)[mode == "bicubic"]
            y = y @ (weights / weights.sum(0))
        y[...]
      holds: antialias and mode in ('bilinear', 'bicubic') and is_sequence(target) and not align
      cases:
        enlarged: {with: {mode: bicubic, antialias: true}}
