format: 2
op: feature_alpha_dropout
summary: Set random channels to SELU's lower limit, then scale and shift to keep a mean of 0 and a variance of 1.
traits: [random]

calls:
  torch: torch.nn.functional.feature_alpha_dropout(x, p=p, training=training, inplace=inplace)
  paddle: paddle.nn.functional.feature_alpha_dropout(x, p=p, training=training, name=name)

also:
  torch: ["torch.nn.FeatureAlphaDropout(p=p, inplace=inplace).train(training)(x)"]

args:
  x: &small {float32: {shape: [2, 3, 2, 1, 2], start: 1}}
  p: 0.25
  training: true

shares: [takes-a-name]

claims:
  # SELU's lower limit is -s, with s = 1.7580993. Putting it in place of a share p of a standard input
  # gives the mean -p s and the variance (1 - p) (1 + p s^2), which the op takes out again.
  saturates-and-standardises:
    says: Each channel becomes SELU's lower limit with probability p, 0.5 unless given, and the map that restores a standard input's mean and variance follows.
    cite:
      torch: [summary, args.p]
      paddle: [summary, args.p]
    calls:
      torch: torch.nn.functional.feature_alpha_dropout(x, p=p, training=True).mean(-1).mean(-1).mean(-1)
      paddle: paddle.nn.functional.feature_alpha_dropout(x, p=p, training=True).mean(-1).mean(-1).mean(-1)
    cases: &rates
      quarter:
        with: {x: &threes {float32: {shape: [150, 120, 2, 1, 2], fill: 3}}}
        expect:
          distribution: &saturated "choice([(p - 1) * 1.75809934, 3 + p * 1.75809934] / sqrt((1 - p) * (1 + p * 1.75809934 ** 2)), [p, 1 - p])"
      default:
        with: {x: *threes}
        without: [p]
        expect: {distribution: "choice([-0.77919393, 3.43840861], [1, 1])"}
  layer-saturates-and-standardises:
    says: In training, the layer does the same.
    cite: {torch: [summary, args.p], paddle: [summary, args.p]}
    calls:
      torch: torch.nn.FeatureAlphaDropout(p)(x).mean(-1).mean(-1).mean(-1)
      paddle: paddle.nn.FeatureAlphaDropout(p)(x).mean(-1).mean(-1).mean(-1)
    cases: *rates
  trains-by-default:
    says: With training left out, channels are dropped.
    cite: {torch: args.training, paddle: args.training}
    calls:
      torch: torch.nn.functional.feature_alpha_dropout(x, p=p).mean(-1).mean(-1).mean(-1)
      paddle: paddle.nn.functional.feature_alpha_dropout(x, p=p).mean(-1).mean(-1).mean(-1)
    cases:
      quarter: {with: {x: *threes}, expect: {distribution: *saturated}}
  idle-outside-training:
    says: With training off, the result is x.
    cite: {torch: args.training, paddle: args.training}
    cases:
      small: {with: {training: false}, expect: {equals: *small}}
  layer-idles-in-evaluation:
    says: In evaluation mode the layer returns x, whatever its name.
    cite: {paddle: [summary, args.name]}
    calls:
      torch: torch.nn.FeatureAlphaDropout(p=p).eval()(x)
      paddle: layer = paddle.nn.FeatureAlphaDropout(p=p, name='given'); layer.eval(); layer(x)
    cases:
      small: {expect: {equals: *small}}
  in-place:
    says: With inplace, x itself gets the result.
    cite: {torch: [args.inplace, {api: torch.nn.FeatureAlphaDropout, part: args.inplace}]}
    cases:
      shares-memory: {with: {inplace: true}, expect: {view_of: x}}
  keeps-floats:
    takes: [bfloat16, float16, float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {like: x}
  takes-one-sample:
    says: The layer takes an x of rank 4 for the channels of one sample.
    cite: {torch: summary}
    calls:
      torch: torch.nn.FeatureAlphaDropout(p)(x).mean(-1).mean(-1).mean(-1)
      paddle: paddle.nn.FeatureAlphaDropout(p)(x).mean(-1).mean(-1).mean(-1)
    cases:
      channels: {with: {x: {float32: {shape: [18000, 2, 1, 2], fill: 3}}}, expect: {distribution: *saturated}}
  idle-for-any-input:
    says: With training off, x comes back as it is, whatever its digits, strides or number of samples.
    cite: {torch: args.training}
    cases:
      float64: {with: {x: &fine {float64: [[[[0.1, -0.7]]]]}, training: false}, expect: {equals: *fine}}
      not-finite: {with: {x: &odd {float32: [[[[nan, inf, 1]]]]}, training: false}, expect: {equals: *odd}}
      no-samples: {with: {x: &none {float32: {shape: [0, 2, 2, 2]}}, training: false}, expect: {equals: *none}}
      transposed:
        with: {x: {view: {float32: [[[[1, 2, 3], [4, 5, 6]]]]}, axes: [0, 1, 3, 2]}, training: false}
        expect: {equals: {float32: [[[[1, 4], [2, 5], [3, 6]]]]}}
  idle-passes-the-gradient:
    says: With training off the result is x, so the gradient passes unchanged.
    cite: {torch: args.training}
    calls:
      torch: torch.nn.functional.feature_alpha_dropout(leaf.requires_grad_(), p=p, training=False).sum().backward(); leaf.grad
    cases:
      ones: {with: {leaf: {float32: [[[[3, -2]]]]}}, expect: {equals: {float32: [[[[1, 1]]]]}}}

probes:
  p-of-one: {with: {p: 1.0}}
  p-above-one: {with: {p: 1.5}}

recipes:
  torch to paddle:
    trains-by-default:
      says: training is True by default, so the call drops where torch's returns its input.
      from: torch.nn.functional.feature_alpha_dropout(x, p=p, training=training)
      plain: paddle.nn.functional.feature_alpha_dropout
      when: not passed(training)
      write: paddle.nn.functional.feature_alpha_dropout(x, p=p, training=False)
      cases:
        threes: {with: {x: {float32: {shape: [200, 100, 1, 1, 1], fill: 3}}}, without: training}
      covers: trains-by-default
