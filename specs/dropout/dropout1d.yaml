format: 2
op: dropout1d
summary: Zero each 1-d channel of each sample with probability p, and scale the others up.
traits: [random]

calls:
  torch: torch.nn.functional.dropout1d(x, p=p, training=training, inplace=inplace)
  paddle: paddle.nn.functional.dropout1d(x, p=p, training=training, inplace=inplace)
  mindspore: mindspore.ops.dropout1d(x, p=p, training=training)

also:
  torch: ["torch.nn.Dropout1d(p=p, inplace=inplace)(x)"]
  mindspore: ["mindspore.nn.Dropout1d(p=p).set_train()(x)"]

args:
  x: &small {float32: {shape: [2, 3, 4], start: 1}}
  p: 0.25

shares: [refuses-a-list, p-is-a-float, p-is-a-probability]

claims:
  drops-whole-channels:
    says: Each channel is zero as a whole with probability p, 0.5 unless given.
    cite:
      torch: [summary, args.p, args.training]
      paddle: [summary, args.p, args.training]
      mindspore: [summary, args.p, args.training]
    # The share of zeros in each channel, which must be none or all.
    calls: &zeros-by-channel
      torch: (torch.nn.functional.dropout1d(x, p=p) == 0).float().mean(-1)
      paddle: (paddle.nn.functional.dropout1d(x, p=p) == 0).astype('float32').mean(-1)
      mindspore: (mindspore.ops.dropout1d(x, p=p) == 0).float().mean(-1)
    cases: &rates
      quarter: {with: {x: &threes {float32: {shape: [1, 18000, 4], fill: 3}}}, expect: {distribution: "bernoulli(p)"}}
      default: {with: {x: *threes}, without: [p], expect: {distribution: "bernoulli(0.5)"}}
  samples-are-independent:
    says: Each sample has its own draw for a channel.
    cite: {torch: summary, mindspore: summary}
    calls: *zeros-by-channel
    cases:
      one-channel: {with: {x: {float32: {shape: [18000, 1, 4], fill: 3}}}, expect: {distribution: "bernoulli(p)"}}
  layer-drops-whole-channels:
    says: In training, the layer zeroes each channel as a whole with probability p, 0.5 unless given.
    cite: {torch: [summary, args.p], mindspore: [summary, args.p]}
    calls:
      torch: (torch.nn.Dropout1d(p)(x) == 0).float().mean(-1)
      paddle: null
      mindspore: (mindspore.nn.Dropout1d(p).set_train()(x) == 0).float().mean(-1)
    cases: *rates
  idle-outside-training:
    says: With training off, the result is x.
    cite: {torch: args.training, paddle: args.training, mindspore: args.training}
    cases:
      small: {with: {training: false}, expect: {equals: *small}}
  layer-idles-in-evaluation:
    says: In evaluation mode the layer returns x.
    cite: {mindspore: summary}
    calls:
      torch: torch.nn.Dropout1d(p=p).eval()(x)
      paddle: null
      mindspore: mindspore.nn.Dropout1d(p=p).set_train(False)(x)
    cases:
      most: {with: {p: 0.9}, expect: {equals: *small}}
  certain-outcomes:
    says: A p of 0 keeps every channel, and a p of 1 zeroes them all.
    cite: {torch: args.p, paddle: args.p, mindspore: [args.p, raises.ValueError]}
    cases:
      never: {with: {p: 0.0}, expect: {equals: *small}}
      always: {with: {p: 1.0}, expect: {equals: &zeros {float32: {shape: [2, 3, 4]}}, unchanged: [x]}}
  in-place:
    says: With inplace, x itself gets the result.
    cite: {torch: [args.inplace, {api: torch.nn.Dropout1d, part: args.inplace}]}
    cases:
      all: {with: {p: 1.0, inplace: true}, expect: {after: {x: *zeros}, view_of: x}}
  keeps-numbers:
    takes: [int8, int16, int32, int64, float16, float32, float64]
    cite: {mindspore: [args.input, returns, {api: mindspore.nn.Dropout1d, part: args.x}]}
    expect: {like: x}
  rank-is-checked:
    says: An x whose rank is not 2 or 3 raises ValueError.
    cite: {mindspore: [raises.ValueError, {api: mindspore.nn.Dropout1d, part: raises.ValueError}]}
    expect: {raises: ValueError}
    cases:
      lower: {with: {x: {float32: {shape: [2], fill: 3}}}}
      higher: {with: {x: {float32: {shape: [2, 2, 2, 2], fill: 3}}}}
  takes-one-sample:
    says: In an x of rank 2, each row is a channel.
    cite: {torch: {api: torch.nn.Dropout1d, part: summary}, paddle: args.input, mindspore: args.input}
    calls:
      torch: (torch.nn.functional.dropout1d(x, p=p) == 0).float().mean(-1)
      paddle: (paddle.nn.functional.dropout1d(x, p=p) == 0).astype('float32').mean(-1)
      mindspore: (mindspore.ops.dropout1d(x, p=p) == 0).float().mean(-1)
    cases:
      rows: {with: {x: {float32: {shape: [18000, 4], fill: 3}}}, expect: {distribution: "bernoulli(p)"}}
  ignores-inplace:
    says: inplace has no effect yet, so x stays as it was.
    cite: {paddle: args.inplace}
    cases:
      all: {with: {p: 1.0, inplace: true}, expect: {equals: *zeros, unchanged: [x]}}
  refuses-a-list:
    cite: &type-errors {mindspore: [raises.TypeError, {api: mindspore.nn.Dropout1d, part: raises.TypeError}]}
  p-is-a-float:
    cite: *type-errors
  idle-for-any-input:
    says: With training off, x comes back as it is, whatever its digits, strides or number of samples.
    cite: {torch: args.training}
    cases:
      float64: {with: {x: &fine {float64: [[[0.1, -0.7]]]}, training: false}, expect: {equals: *fine}}
      not-finite: {with: {x: &odd {float32: [[[nan, inf, 1]]]}, training: false}, expect: {equals: *odd}}
      no-samples: {with: {x: &none {float32: {shape: [0, 2, 2]}}, training: false}, expect: {equals: *none}}
      transposed:
        with: {x: {view: {float32: [[[1, 2, 3], [4, 5, 6]]]}, axes: [0, 2, 1]}, training: false}
        expect: {equals: {float32: [[[1, 4], [2, 5], [3, 6]]]}}
  idle-passes-the-gradient:
    says: With training off the result is x, so the gradient passes unchanged.
    cite: {torch: args.training}
    calls:
      torch: torch.nn.functional.dropout1d(leaf.requires_grad_(), p=p, training=False).sum().backward(); leaf.grad
    cases:
      ones: {with: {leaf: {float32: [[[3, -2]]]}}, expect: {equals: {float32: [[[1, 1]]]}}}

probes:
  scale-of-survivors: {with: {x: {float32: {shape: [1, 1, 2], fill: 3}}, p: 0.001}}

recipes:
  torch to paddle:
    one-mask-for-all-samples:
      says: Every sample of the batch loses the same channels.
      from: ["torch.nn.functional.dropout1d(x, p=p, training=training)", "torch.nn.Dropout1d(p)(x)"]
      plain: paddle.nn.functional.dropout1d
      when: p > 0
      write:
        - paddle.nn.functional.dropout(x, p=p, axis=[0, 1], training=training)
        - paddle.nn.Dropout(p, axis=[0, 1])(x)
      holds: ndim(x) == 3
      defaults: {p: 0.5}
      cases:
        one-channel: {with: {x: {float32: {shape: [20000, 1, 1], fill: 3}}}}
      covers: samples-are-independent
    ignores-inplace:
      says: inplace=True is ignored, and the input stays as it was.
      from: ["torch.nn.functional.dropout1d(x, p=p, training=training, inplace=inplace)", "torch.nn.Dropout1d(p, inplace=inplace)(x)"]
      plain: paddle.nn.functional.dropout1d
      when: inplace
      write: x.multiply_(paddle.nn.functional.dropout(paddle.ones_like(x[..., :1]), p=p, training=training))
      cases:
        all: {with: {x: {float32: {shape: [1, 20000, 1], fill: 3}}, p: 1.0, inplace: true}}
      covers: in-place
  torch to mindspore:
    starts-in-inference:
      says: A new layer is in inference mode, and drops nothing until set_train().
      from: torch.nn.Dropout1d(p)(x)
      plain: mindspore.nn.Dropout1d(p)(x)
      when: p > 0 and not uses('eval', 'train')
      write: mindspore.nn.Dropout1d(p).set_train()(x)
      holds: ndim(x) == 3 and is_float(p)
      defaults: {p: 0.5}
      cases: &many-channels
        threes: {with: {x: {float32: {shape: [200, 100, 1], fill: 3}}}}
    ignores-the-seed:
      says: The seed has no effect on which channels are dropped.
      from:
        - torch.manual_seed(1); y = torch.nn.functional.dropout1d(x, p); torch.manual_seed(1); y - torch.nn.functional.dropout1d(x, p)
        - torch.manual_seed(1); y = torch.nn.Dropout1d(p)(x); torch.manual_seed(1); y - torch.nn.Dropout1d(p)(x)
      plain:
        - mindspore.set_seed(1); y = mindspore.ops.dropout1d(x, p); mindspore.set_seed(1); y - mindspore.ops.dropout1d(x, p)
        - mindspore.set_seed(1); y = mindspore.nn.Dropout1d(p).set_train()(x); mindspore.set_seed(1); y - mindspore.nn.Dropout1d(p).set_train()(x)
      when: as_shown()
      write: |
        ones = mindspore.ops.ones_like(x[..., :1])
        mindspore.set_seed(1)
        y = x * mindspore.ops.dropout(ones, p)
        mindspore.set_seed(1)
        y - x * mindspore.ops.dropout(ones, p)
      random: true
      cases: *many-channels
      covers: [drops-whole-channels, layer-drops-whole-channels, "keeps-numbers/listed[float32]", takes-one-sample]
