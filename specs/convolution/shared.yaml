format: 2
shared:
  same-padding-has-no-stride:
    says: The padding "same" cannot be combined with a stride.
    cases:
      two: {with: {padding: same, stride: 2}, expect: {forbidden: true}}
  function-refuses-options:
    says: An option of the wrong type raises TypeError, and one out of range ValueError. Padding needs the mode pad.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    expect: {raises: ValueError}
    cases:
      float-stride: {with: {stride: 1.0}, expect: {raises: TypeError}}
      float-dilation: {with: {dilation: 1.0}, expect: {raises: TypeError}}
      float-padding: {with: {pad_mode: pad, padding: 1.0}, expect: {raises: TypeError}}
      float-groups: {with: {groups: 1.0}, expect: {raises: TypeError}}
      list-bias: {with: {bias: [0.5, 1.0]}, expect: {raises: TypeError}}
      long-bias: {with: {bias: {float32: [1, 2, 3]}}}
      zero-stride: {with: {stride: 0}}
      zero-dilation: {with: {dilation: 0}}
      unknown-mode: {with: {pad_mode: full}}
      five-paddings: {with: {pad_mode: pad, padding: {tuple: [1, 1, 1, 1, 1]}}}
      padding-without-its-mode: {with: {padding: 1}}
  valid-padding:
    says: The padding "valid" is none.
    cite: {paddle: args.padding}
    computed: true
    cases:
      strided: {with: {padding: valid, stride: 2}}
  one-value-an-axis:
    says: A sequence for stride or dilation must have one number for each axis.
    cite: {paddle: [args.stride, args.dilation]}
    expect: {forbidden: true}
    cases:
      stride: {with: {stride: {tuple: [1, 1, 1, 1, 1]}}}
      dilation: {with: {dilation: {tuple: [1, 1, 1, 1, 1]}}}
  layer-dtype:
    says: dtype is that of the layer's parameters.
    cite: {paddle: [args.dtype, args.device], mindspore: args.dtype}
    cases:
      default: {expect: {dtype: float32}}
      half: {with: {dtype: {dtype: float16}}, expect: {dtype: float16}}
  layer-refuses-sizes:
    says: The layer raises TypeError unless its channels and kernel are whole numbers, and ValueError if they are zero.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      float-channels:
        with: {channels: 2.0, kernel: 2}
        control: {with: {channels: 2}}
        expect: {raises: TypeError}
      float-kernel:
        with: {channels: 2, kernel: 2.0}
        control: {with: {kernel: 2}}
        expect: {raises: TypeError}
      no-channels:
        with: {channels: 0, kernel: 2}
        control: {with: {channels: 2}}
        expect: {raises: ValueError}
      no-kernel: {with: {channels: 2, kernel: 0}, control: {with: {kernel: 2}}, expect: {raises: ValueError}}
  output-padding-is-computed:
    says: What output padding adds is part of the convolution, and not zeros.
    computed: true
    cases:
      padded: {with: {stride: 2, padding: 1, extra: 1}}
