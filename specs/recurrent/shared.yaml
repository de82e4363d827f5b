format: 2
shared:
  cell-types:
    says: The sizes must be ints, and has_bias a bool.
    cite: {mindspore: [raises.TypeError, args.input_size, args.hidden_size, args.has_bias]}
    expect: {raises: TypeError}
    cases:
      float-input-size: {with: {width: 1.0, hidden: 1}, control: &sizes {with: {width: 1, hidden: 1}}}
      float-hidden-size: {with: {width: 1, hidden: 1.0}, control: *sizes}
      int-has-bias: {with: {width: 1, hidden: 1, has_bias: 1}, control: {with: {has_bias: true}}}
  layer-types:
    says: The sizes and the number of layers must be ints, the switches bools, and dropout a number.
    cite: {mindspore: [raises.TypeError, args.input_size, args.hidden_size, args.has_bias]}
    expect: {raises: TypeError}
    cases:
      float-input-size: {with: {width: 1.0, hidden: 1}, control: *sizes}
      float-hidden-size: {with: {width: 1, hidden: 1.0}, control: *sizes}
      float-layers: {with: {width: 1, hidden: 1, layers: 1.0}, control: {with: {layers: 1}}}
      int-has-bias: {with: {width: 1, hidden: 1, has_bias: 1}, control: {with: {has_bias: true}}}
      int-batch-first: {with: {width: 1, hidden: 1, batch_first: 0}, control: {with: {batch_first: false}}}
      int-bidirectional: {with: {width: 1, hidden: 1, two_way: 0}, control: {with: {two_way: false}}}
      text-dropout: {with: {width: 1, hidden: 1, dropout: half}, control: {with: {dropout: 0.0}}}
  dropout-range:
    says: dropout must be at least 0 and below 1.
    cite: {mindspore: [raises.ValueError, args.dropout]}
    expect: {raises: ValueError}
    cases:
      negative: {with: {dropout: -0.5}}
      one: {with: {dropout: 1.0}}
      above: {with: {dropout: 1.5}}
  starts-uniform:
    says: With 100 hidden features, the largest initial weight is just below a tenth.
    cases:
      hundred: {expect: {equals: [true, true]}}
