format: 2
op: init_trunc_normal
summary: Fill a weight with normal draws that lie between two bounds.
traits: [random, in-place]

calls:
  torch: torch.nn.init.trunc_normal_(x, mean=mean, std=std, a=low, b=high)
  paddle:
    call: paddle.nn.init.trunc_normal_(x, mean=mean, std=std, a=low, b=high)
    result: x
  mindspore:
    api: mindspore.common.initializer.TruncatedNormal
    call: |
      rule = mindspore.common.initializer.TruncatedNormal(mean=mean, sigma=std, a=low, b=high)
      mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()

also:
  paddle:
    - api: paddle.nn.initializer.TruncatedNormal
      call: |
        rule = paddle.nn.initializer.TruncatedNormal(mean=mean, std=std, a=low, b=high)
        paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)

args:
  x: {float32: {shape: [2, 3], fill: 9}}

shares: [follows-the-generator, fills-x-itself, returns-x, takes-a-name, narrow-in-float64, keeps-an-empty-shape]

claims:
  draws-within-bounds:
    says: The elements are normal draws between low and high. Those are values, not multiples of std, and are -2 and 2 unless given.
    cite:
      torch: [summary, args.mean, args.std, args.a, args.b]
      paddle: [args.mean, args.std, args.a, args.b, {api: paddle.nn.initializer.TruncatedNormal, part: args.mean}, {api: paddle.nn.initializer.TruncatedNormal, part: args.std}, {api: paddle.nn.initializer.TruncatedNormal, part: args.a}, {api: paddle.nn.initializer.TruncatedNormal, part: args.b}]
      mindspore: [summary, args.mean, args.sigma, args.a, args.b]
    expect: {distribution: "truncated_normal(mean, std, low, high)", like: x}
    cases:
      standard: {with: {x: &weight {float32: {shape: [280, 250], fill: 9}}, mean: 0.0, std: 1.0, low: -0.5, high: 1.5}}
      shifted: {with: {x: *weight, mean: 1.0, std: 2.0, low: -1.0, high: 2.0}}
      float64: {with: {x: {float64: {shape: [280, 250], fill: 9}}, mean: 0.0, std: 1.0, low: 0.0, high: 3.0}}
      narrow: {with: {x: *weight, std: 0.02}, expect: {distribution: "truncated_normal(0, std, -2, 2)"}}
  standard-by-default:
    says: The mean is 0 and the standard deviation 1 unless given.
    cite: {torch: [args.mean, args.std], paddle: [args.mean, args.std, {api: paddle.nn.initializer.TruncatedNormal, part: args.std}]}
    cases:
      none-given: {with: {x: *weight}, expect: {distribution: "truncated_normal(0, 1, -2, 2)"}}
  narrow-by-default:
    says: The mean is 0 and the standard deviation 0.01 unless given.
    cite: {mindspore: [args.mean, args.sigma]}
    cases:
      wide-bounds: {with: {x: *weight, low: -50.0, high: 50.0}, expect: {distribution: "normal(0, 0.01)"}}
  follows-the-generator:
    calls:
      torch:
        api: torch.nn.init.trunc_normal_
        call: |
          y = torch.nn.init.trunc_normal_(x.clone(), generator=torch.Generator().manual_seed(seed))
          same = torch.nn.init.trunc_normal_(x.clone(), generator=torch.Generator().manual_seed(seed))
          other = torch.nn.init.trunc_normal_(x.clone(), generator=torch.Generator().manual_seed(seed + 1))
          torch.equal(y, same), torch.equal(y, other)
  fills-x-itself:
    calls:
      torch: {api: torch.nn.init.trunc_normal_, call: "torch.nn.init.trunc_normal_(x); bool((x == 9).any())"}
      paddle: {api: paddle.nn.init.trunc_normal_, call: "paddle.nn.init.trunc_normal_(x); bool((x == 9).any())"}
      mindspore: null
  returns-x:
    calls:
      paddle: paddle.nn.init.trunc_normal_(x)
  takes-a-name:
    cite: {paddle: {api: paddle.nn.initializer.TruncatedNormal, part: args.name}}
    calls:
      paddle:
        api: paddle.nn.initializer.TruncatedNormal
        call: |
          rule = paddle.nn.initializer.TruncatedNormal(name=name)
          paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)
  narrow-in-float64:
    calls:
      torch:
        api: torch.nn.init.trunc_normal_
        call: |
          y = torch.nn.init.trunc_normal_(x, mean=centre, std=1e-12, a=centre - 3e-12, b=centre + 3e-12)
          gaps = (y - centre).abs()
          bool((gaps > 0).any()), bool((gaps < reach).all())
    cases:
      tiny: {with: {x: {float64: {shape: [2, 3, 2, 3], fill: 9}}, centre: 0.1, reach: 1e-10}}

recipes:
  torch to paddle:
    returns-none:
      says: It fills the tensor but returns None.
      from: torch.nn.init.trunc_normal_
      plain: paddle.nn.init.trunc_normal_(x, mean=mean, std=std, a=low, b=high)
      when: kept()
      write: paddle.nn.init.trunc_normal_(x, mean=mean, std=std, a=low, b=high); x
    through-data:
      says: Given weight.data, it leaves the weight as it was.
      from: torch.nn.init.trunc_normal_(x.data, mean=mean, std=std, a=low, b=high); x
      plain: paddle.nn.init.trunc_normal_(x.data, mean=mean, std=std, a=low, b=high); x
      when: as_shown()
      write: paddle.nn.init.trunc_normal_(x, mean=mean, std=std, a=low, b=high); x
      cases:
        kernel: {with: {x: {float32: {shape: [100, 40, 3, 2], fill: 9}}}}
      random: true
  torch to mindspore:
    new-tensor:
      says: An initializer makes a new tensor, and its sigma comes first and is 0.01 by default.
      from: torch.nn.init.trunc_normal_
      write: |
        rule = mindspore.common.initializer.TruncatedNormal(sigma=std, mean=mean, a=low, b=high)
        x.assign_value(mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data())
      defaults: {std: 1.0}
