format: 2
op: calculate_gain
summary: The factor by which to scale initial weights for a nonlinearity.
traits: []

calls:
  torch: torch.nn.init.calculate_gain(nonlinearity, slope)
  paddle: paddle.nn.initializer.calculate_gain(nonlinearity, slope)

args:
  nonlinearity: linear

claims:
  follows-the-table:
    says: The gain is 5/3 for tanh, sqrt(2) for ReLU, 3/4 for SELU, sqrt(2 / (1 + slope^2)) for a leaky ReLU, and 1 for sigmoid and linear maps.
    cite: {torch: [summary, args.nonlinearity, args.param]}
    formula: weights.gain
    inputs: {nonlinearity: [linear, conv2d, sigmoid, tanh, relu, leaky_relu, selu], slope: [0, 0.2, 2]}
    dtypes: [float64]
    cases:
      tanh: {with: {nonlinearity: tanh, slope: 1}, expect: {close: {any: 1.6666666666666667}}}
      leaky: {with: {nonlinearity: leaky_relu, slope: 7}, expect: {close: {any: 0.2}}}
  linear-maps-get-one:
    says: A linear map or a convolution has the gain 1.
    cite: {torch: summary, paddle: args.nonlinearity}
    expect: {equals: {any: 1}}
    cases:
      linear:
      conv1d: {with: {nonlinearity: conv1d}}
      conv3d: {with: {nonlinearity: conv3d}}
  transposed-convolutions-get-one:
    says: A transposed convolution is named like conv2d_transpose, and has the gain 1.
    cite: {paddle: args.nonlinearity}
    cases:
      conv2d: {with: {nonlinearity: conv2d_transpose}, expect: {equals: {any: 1}}}
  slope-defaults-to-a-hundredth:
    says: The slope of a leaky ReLU is 0.01 unless given.
    cite: {paddle: args.param}
    cases:
      left-out: {with: {nonlinearity: leaky_relu}, expect: {close: {any: 1.4141428569978354}}}

probes:
  unknown: {with: {nonlinearity: gelu}}
