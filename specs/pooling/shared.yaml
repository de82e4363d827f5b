format: 2
shared:
  dilation-is-positive:
    says: dilation must be greater than zero.
    cite: {torch: args.dilation}
    cases:
      zero: {with: {dilation: 0}, expect: {forbidden: true}}
  padding-is-at-most-half:
    says: The padding must lie between zero and half of the kernel.
    cite: {torch: args.padding}
    expect: {forbidden: true}
    cases:
      whole-kernel: {with: {padding: 2}}
      negative: {with: {padding: -1}}
  batch-is-optional:
    says: An input without a batch axis gives a result without one.
    computed: true
    cases:
      one-sample: {with: {x: {float32: {shape: [2, 5], start: 1}}}}
  positions-are-int64:
    says: The positions are int64.
    cases:
      float32: {with: {indices: true}, expect: {outputs: [{dtype: float32}, {dtype: int64}]}}
  channels-last:
    says: data_format can put the channels last, in x and in the result.
    computed: true
    cases:
      last: {with: {x: {float32: {shape: [1, 4, 5, 2], start: 1}}, layout: NHWC}}
      first: {with: {layout: NCHW}}
