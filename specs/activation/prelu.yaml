format: 2
op: prelu
summary: Scale negative elements by a learned slope for each channel.
traits: [differentiable]

calls:
  torch: torch.nn.functional.prelu(x, weight)
  paddle: paddle.nn.functional.prelu(x, weight, data_format=layout)
  mindspore: mindspore.ops.prelu(x, weight)

also:
  mindspore:
    - mindspore.mint.nn.functional.prelu(x, weight)

args:
  x: {float32: [[-4, -4], [2, -8]]}
  weight: {float32: [0.25, 2]}

shares: [keeps-single-and-double, tensor-only]

claims:
  slope-for-each-channel:
    says: A negative element is multiplied by the weight of its channel, along the second axis.
    cite: {torch: [summary, notes], paddle: [summary, args.weight, args.data_format], mindspore: [summary, notes]}
    formula: activations.prelu(x, weight)
    inputs:
      x: floats[n, c, ...]
      weight: floats(0, finite=True)[c]
    cases:
      matrix: {expect: {equals: {any: [[-1, -8], [2, -16]]}}}
      3-d: {with: {x: {float32: [[[-4, -8], [-4, 1]]]}}, expect: {equals: {any: [[[-1, -2], [-8, 1]]]}}}
  one-slope:
    says: A weight with one element serves every channel.
    cite: {torch: [summary, notes], paddle: [summary, args.weight], mindspore: [summary, args.weight]}
    formula: where(x < 0, weight.reshape(()) * x, x)
    inputs: {x: floats, weight: "floats(0, finite=True)[1]"}
    cases:
      vector: {with: {weight: {float32: [0.25]}}, expect: {equals: {any: [[-1, -1], [2, -2]]}}}
      0-d: {with: {weight: {float32: 0.25}}, expect: {equals: {any: [[-1, -1], [2, -2]]}}}
  negative-slope:
    says: A negative weight makes negative elements positive, and leaves the others.
    cite: {torch: summary, paddle: summary}
    cases:
      minus-two: {with: {weight: {float32: [-2]}}, expect: {equals: {any: [[8, 8], [2, 16]]}}}
  minimum-of-the-product:
    says: The second term is the least of zero and the product, so a negative weight acts on positive elements.
    cite: {mindspore: summary}
    cases:
      minus-two: {with: {weight: {float32: [-2]}}, expect: {equals: {any: [[0, 0], [-2, 0]]}}}
  channels-last:
    says: With a layout that ends in C, the channels lie along the last axis.
    cite: {paddle: args.data_format}
    expect: {equals: {any: [[[-1, -16], [-1, 1]]]}}
    cases:
      nlc: {with: {x: {float32: [[[-4, -8], [-4, 1]]]}, layout: NLC}}
      nhwc:
        with: {x: {float32: [[[[-4, -8], [-4, 1]]]]}, layout: NHWC}
        expect: {equals: {any: [[[[-1, -16], [-1, 1]]]]}}
  weight-fits-the-channels:
    says: A longer weight must have one element for each channel.
    cite:
      torch: notes
      paddle: args.weight
      mindspore: [args.weight, {api: mindspore.mint.nn.functional.prelu, part: args.weight}]
    cases:
      three: {with: {weight: {float32: [1, 2, 3]}}, expect: {forbidden: true}}
  error-classes:
    says: A weight that is no tensor raises TypeError, and one with two axes raises ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.mint.nn.functional.prelu, part: raises.TypeError}
        - {api: mindspore.mint.nn.functional.prelu, part: raises.ValueError}
    cases:
      number: {with: {weight: 0.25}, expect: {raises: TypeError}}
      matrix: {with: {weight: {float32: [[0.25, 2]]}}, expect: {raises: ValueError}}
  keeps-single-and-double:
    cite: {paddle: [args.x, args.weight, returns]}
  tensor-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.prelu, part: raises.TypeError}]}
  layer:
    says: A new layer has one slope, or one for each channel. They start at init, which is 0.25 by default.
    cite:
      torch: [summary, args.num_parameters, args.init]
      paddle: [summary, args.num_parameters, args.init]
      mindspore: [summary, args.channel, args.w]
    calls:
      torch: torch.nn.PReLU(num_parameters=count, init=init)(x)
      paddle: paddle.nn.PReLU(num_parameters=count, init=init)(x)
      mindspore: mindspore.nn.PReLU(channel=count, w=init)(x)
    formula: where(x < 0, init * x, x)
    inputs:
      x: floats[n, c, ...]
      count: one_of(x.shape[1], 1)
      init: [2.0, -0.5]
    defaults: {count: 1, init: 0.25}
    dtypes: [float32]
    excludes: {mindspore: x.size == 0}  # it requires a channel
    cases:
      default: {expect: {equals: {any: [[-1, -1], [2, -2]]}}}
      two-channels: {with: {count: 2, init: 0.5}, expect: {equals: {any: [[-2, -2], [2, -4]]}}}
  layer-weights:
    says: The layer uses its own weight for each channel.
    cite: {torch: summary, paddle: [args.num_parameters, args.weight_attr], mindspore: args.w}
    calls:
      torch:
        layer: torch.nn.PReLU(2)
        call: layer(x)
        state: {weight: weight}
      paddle: paddle.nn.PReLU(2, weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)))(x)
      mindspore: mindspore.nn.PReLU(2, w=weight)(x)
    cases:
      matrix: {expect: {equals: {any: [[-1, -8], [2, -16]]}}}
  layer-channels-last:
    says: With a layout that ends in C, the layer counts its channels along the last axis.
    cite: {paddle: args.data_format}
    calls:
      paddle: paddle.nn.PReLU(3, data_format=layout)(x)
    cases:
      nlc: {with: {x: {float32: [[[-4, -8, 1]]]}, layout: NLC}, expect: {equals: {any: [[[-1, -2, 1]]]}}}
  layer-errors:
    says: >-
      The layer raises TypeError for a count that is no int, text for init or a float64 x, and ValueError for
      no channels.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      torch: torch.nn.PReLU(num_parameters=count, init=init)(x)
      paddle: paddle.nn.PReLU(num_parameters=count, init=init)(x)
      mindspore: mindspore.nn.PReLU(channel=count, w=init)(x)
    cases:
      float-count: {with: {count: 2.0}, expect: {raises: TypeError}}
      text-init: {with: {init: none}, expect: {raises: TypeError}}
      float64: {cast: {x: float64}, expect: {raises: TypeError}}
      no-channels: {with: {count: 0}, expect: {raises: ValueError}}

probes:
  vector-with-a-weight-each: {with: {x: {float32: [-4, -4]}}}
