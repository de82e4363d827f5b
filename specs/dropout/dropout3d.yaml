format: 2
op: dropout3d
summary: Zero each 3-d channel of each sample with probability p, and scale the others up.
traits: [random]

calls:
  torch: torch.nn.functional.dropout3d(x, p=p, training=training, inplace=inplace)
  paddle: paddle.nn.functional.dropout3d(x, p=p, training=training, data_format=data_format, name=name)
  mindspore: mindspore.ops.dropout3d(x, p=p, training=training)

also:
  torch: ["torch.nn.Dropout3d(p=p, inplace=inplace)(x)"]
  paddle: ["paddle.nn.Dropout3D(p=p, data_format=data_format, name=name)(x)"]
  mindspore: ["mindspore.nn.Dropout3d(p=p).set_train()(x)"]

args:
  x: &small {float32: {shape: [2, 3, 2, 1, 2], start: 1}}
  p: 0.25

shares: [refuses-a-list, p-is-a-float, p-is-a-probability, takes-a-name]

claims:
  drops-whole-channels:
    says: Each channel is zero as a whole with probability p, 0.5 unless given.
    cite:
      torch: [summary, args.p, args.training]
      paddle: [summary, args.p, args.training]
      mindspore: [summary, args.p, args.training]
    # The share of zeros in each channel, which must be none or all.
    calls: &zeros-by-channel
      torch: (torch.nn.functional.dropout3d(x, p=p) == 0).float().mean(-1).mean(-1).mean(-1)
      paddle: (paddle.nn.functional.dropout3d(x, p=p) == 0).astype('float32').mean(-1).mean(-1).mean(-1)
      mindspore: (mindspore.ops.dropout3d(x, p=p) == 0).float().mean(-1).mean(-1).mean(-1)
    cases: &rates
      quarter: {with: {x: &threes {float32: {shape: [1, 18000, 2, 1, 2], fill: 3}}}, expect: {distribution: "bernoulli(p)"}}
      default: {with: {x: *threes}, without: [p], expect: {distribution: "bernoulli(0.5)"}}
  samples-are-independent:
    says: Each sample has its own draw for a channel.
    cite: {torch: summary, paddle: [summary, {api: paddle.nn.functional.dropout, part: examples}], mindspore: summary}
    calls: *zeros-by-channel
    cases:
      one-channel: {with: {x: {float32: {shape: [18000, 1, 2, 1, 2], fill: 3}}}, expect: {distribution: "bernoulli(p)"}}
  layer-drops-whole-channels:
    says: In training, the layer zeroes each channel as a whole with probability p, 0.5 unless given.
    cite: {torch: [summary, args.p], paddle: [summary, args.p], mindspore: [summary, {api: mindspore.ops.dropout3d, part: args.p}]}
    calls:
      torch: (torch.nn.Dropout3d(p)(x) == 0).float().mean(-1).mean(-1).mean(-1)
      paddle: (paddle.nn.Dropout3D(p)(x) == 0).astype('float32').mean(-1).mean(-1).mean(-1)
      mindspore: (mindspore.nn.Dropout3d(p).set_train()(x) == 0).float().mean(-1).mean(-1).mean(-1)
    cases: *rates
  rescales:
    says: The channels that stay are divided by 1 - p, as in dropout.
    cite: {paddle: [summary, {api: paddle.nn.functional.dropout, part: args.mode}]}
    calls:
      torch: float(torch.nn.functional.dropout3d(x, p=p).max())
      paddle: float(paddle.nn.functional.dropout3d(x, p=p).max())
      mindspore: float(mindspore.ops.dropout3d(x, p=p).max())
    cases:
      greatest: {with: {x: *threes}, expect: {close: {any: 4}}}
  idle-outside-training:
    says: With training off, the result is x.
    cite: {torch: args.training, paddle: args.training, mindspore: args.training}
    cases:
      small: {with: {training: false}, expect: {equals: *small}}
  layer-idles-in-evaluation:
    says: In evaluation mode the layer returns x.
    cite: {paddle: summary, mindspore: summary}
    calls:
      torch: torch.nn.Dropout3d(p=p).eval()(x)
      paddle: layer = paddle.nn.Dropout3D(p=p); layer.eval(); layer(x)
      mindspore: mindspore.nn.Dropout3d(p=p).set_train(False)(x)
    cases:
      most: {with: {p: 0.9}, expect: {equals: *small}}
  certain-outcomes:
    says: A p of 0 keeps every channel, and a p of 1 zeroes them all.
    cite: {torch: args.p, paddle: args.p, mindspore: [args.p, raises.ValueError]}
    cases:
      never: {with: {p: 0.0}, expect: {equals: *small}}
      always: {with: {p: 1.0}, expect: {equals: &zeros {float32: {shape: [2, 3, 2, 1, 2]}}, unchanged: [x]}}
  in-place:
    says: With inplace, x itself gets the result.
    cite: {torch: [args.inplace, {api: torch.nn.Dropout3d, part: args.inplace}]}
    cases:
      all: {with: {p: 1.0, inplace: true}, expect: {after: {x: *zeros}, view_of: x}}
  keeps-numbers:
    takes: [int8, int16, int32, int64, float16, float32, float64]
    cite: {mindspore: [args.input, returns]}
    expect: {like: x}
  rank-is-checked:
    says: An x whose rank is not 5 raises ValueError.
    cite: {mindspore: [raises.ValueError]}
    expect: {raises: ValueError}
    cases:
      lower: {with: {x: {float32: {shape: [2, 2, 2, 2], fill: 3}}}}
      higher: {with: {x: {float32: {shape: [2, 2, 2, 2, 2, 2], fill: 3}}}}
  channels-last:
    says: With the data_format NDHWC, the channels lie along the last axis.
    cite: {paddle: args.data_format}
    calls:
      paddle: (paddle.nn.functional.dropout3d(x, p=p, data_format=data_format) == 0).astype('float32').mean(1).mean(1).mean(1)
    cases: &last
      quarter: {with: {x: {float32: {shape: [150, 2, 1, 2, 120], fill: 3}}, data_format: NDHWC}, expect: {distribution: "bernoulli(p)"}}
  layer-takes-channels-last:
    says: With the data_format NDHWC, the layer's channels lie along the last axis.
    cite: {paddle: args.data_format}
    calls:
      paddle: (paddle.nn.Dropout3D(p=p, data_format=data_format)(x) == 0).astype('float32').mean(1).mean(1).mean(1)
    cases: *last
  keeps-floats:
    takes: [float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {like: x}
  refuses-other-dtypes:
    says: An x of an unlisted dtype raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      unlisted: {cast: {x: [uint8, complex64]}}
  takes-a-name:
    cite: {paddle: [args.name, {api: paddle.nn.Dropout3D, part: args.name}]}
  takes-one-sample:
    says: The layer takes an x of rank 4 for the channels of one sample.
    cite: {torch: summary}
    calls:
      torch: (torch.nn.Dropout3d(p)(x) == 0).float().mean(-1).mean(-1).mean(-1)
      paddle: (paddle.nn.Dropout3D(p)(x) == 0).astype('float32').mean(-1).mean(-1).mean(-1)
      mindspore: (mindspore.nn.Dropout3d(p).set_train()(x) == 0).float().mean(-1).mean(-1).mean(-1)
    cases:
      channels: {with: {x: {float32: {shape: [18000, 2, 1, 2], fill: 3}}}, expect: {distribution: "bernoulli(p)"}}
  idle-for-any-input:
    says: With training off, x comes back as it is, whatever its digits, strides or number of samples.
    cite: {torch: args.training}
    cases:
      float64: {with: {x: &fine {float64: [[[[[0.1, -0.7]]]]]}, training: false}, expect: {equals: *fine}}
      not-finite: {with: {x: &odd {float32: [[[[[nan, inf, 1]]]]]}, training: false}, expect: {equals: *odd}}
      no-samples: {with: {x: &none {float32: {shape: [0, 2, 2, 2, 2]}}, training: false}, expect: {equals: *none}}
      transposed:
        with: {x: {view: {float32: [[[[[1, 2, 3], [4, 5, 6]]]]]}, axes: [0, 1, 2, 4, 3]}, training: false}
        expect: {equals: {float32: [[[[[1, 4], [2, 5], [3, 6]]]]]}}
      rank-4: {with: {x: &one {float32: {shape: [2, 2, 1, 2], start: 1}}, training: false}, expect: {equals: *one}}
  idle-passes-the-gradient:
    says: With training off the result is x, so the gradient passes unchanged.
    cite: {torch: args.training}
    calls:
      torch: torch.nn.functional.dropout3d(leaf.requires_grad_(), p=p, training=False).sum().backward(); leaf.grad
    cases:
      ones: {with: {leaf: {float32: [[[[[3, -2]]]]]}}, expect: {equals: {float32: [[[[[1, 1]]]]]}}}

recipes:
  torch to mindspore:
    starts-in-inference:
      says: A new layer is in inference mode, and drops nothing until set_train().
      from: torch.nn.Dropout3d(p)(x)
      plain: mindspore.nn.Dropout3d(p)(x)
      when: p > 0 and not uses('eval', 'train')
      write: mindspore.nn.Dropout3d(p).set_train()(x)
      holds: ndim(x) == 5 and is_float(p)
      defaults: {p: 0.5}
      cases: &many-channels
        threes: {with: {x: {float32: {shape: [200, 100, 1, 1, 1], fill: 3}}}}
    ignores-the-seed:
      says: The seed has no effect on which channels are dropped.
      from:
        - torch.manual_seed(1); y = torch.nn.functional.dropout3d(x, p); torch.manual_seed(1); y - torch.nn.functional.dropout3d(x, p)
        - torch.manual_seed(1); y = torch.nn.Dropout3d(p)(x); torch.manual_seed(1); y - torch.nn.Dropout3d(p)(x)
      plain:
        - mindspore.set_seed(1); y = mindspore.ops.dropout3d(x, p); mindspore.set_seed(1); y - mindspore.ops.dropout3d(x, p)
        - mindspore.set_seed(1); y = mindspore.nn.Dropout3d(p).set_train()(x); mindspore.set_seed(1); y - mindspore.nn.Dropout3d(p).set_train()(x)
      when: as_shown()
      write: |
        ones = mindspore.ops.ones_like(x[..., :1, :1, :1])
        mindspore.set_seed(1)
        y = x * mindspore.ops.dropout(ones, p)
        mindspore.set_seed(1)
        y - x * mindspore.ops.dropout(ones, p)
      random: true
      cases: *many-channels
      covers: [drops-whole-channels, layer-drops-whole-channels, "keeps-numbers/listed[float32]", "keeps-floats/listed[float32]"]
