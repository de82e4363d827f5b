format: 2
op: init_normal
summary: Fill a weight with normal draws.
traits: [random, in-place]

calls:
  torch: torch.nn.init.normal_(x, mean=mean, std=std)
  paddle:
    call: paddle.nn.init.normal_(x, mean=mean, std=std)
    result: x
  mindspore:
    api: mindspore.common.initializer.Normal
    call: |
      rule = mindspore.common.initializer.Normal(mean=mean, sigma=std)
      mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()

also:
  paddle:
    - api: paddle.nn.initializer.Normal
      call: |
        rule = paddle.nn.initializer.Normal(mean=mean, std=std)
        paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)

args:
  x: {float32: {shape: [2, 3], fill: 9}}

shares: [follows-the-generator, fills-x-itself, returns-x, takes-a-name, narrow-in-float64, keeps-an-empty-shape]

claims:
  draws-normal:
    says: The elements are normal, with that mean and standard deviation.
    cite:
      torch: [summary, args.mean, args.std]
      paddle: [args.mean, args.std, {api: paddle.nn.initializer.Normal, part: args.mean}, {api: paddle.nn.initializer.Normal, part: args.std}]
      mindspore: [summary, args.mean, args.sigma]
    expect: {distribution: "normal(mean, std)", like: x}
    cases:
      wide: {with: {x: &weight {float32: {shape: [280, 250], fill: 9}}, mean: -1.5, std: 3.0}}
      narrow: {with: {x: {float64: {shape: [280, 250], fill: 9}}, mean: 0.0, std: 0.02}}
  standard-by-default:
    says: The mean is 0 and the standard deviation 1 unless given.
    cite: {torch: [args.mean, args.std], paddle: [args.mean, args.std, {api: paddle.nn.initializer.Normal, part: args.std}]}
    cases:
      neither: {with: {x: *weight}, expect: {distribution: "normal(0, 1)"}}
  narrow-by-default:
    says: The mean is 0 and the standard deviation 0.01 unless given.
    cite: {mindspore: [args.mean, args.sigma]}
    cases:
      neither: {with: {x: *weight}, expect: {distribution: "normal(0, 0.01)"}}
  mean-comes-first:
    says: By position, the mean comes before the standard deviation.
    cite: {torch: [args.mean, args.std], paddle: [args.mean, args.std]}
    calls:
      torch: torch.nn.init.normal_(x, mean, std)
      paddle: {call: "paddle.nn.init.normal_(x, mean, std)", result: x}
      mindspore:
        api: mindspore.common.initializer.Normal
        call: |
          rule = mindspore.common.initializer.Normal(mean, std)
          mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()
    cases:
      both: {with: {x: *weight, mean: 1.0, std: 3.0}, expect: {distribution: "normal(mean, std)"}}
  follows-the-generator:
    calls:
      torch:
        api: torch.nn.init.normal_
        call: |
          y = torch.nn.init.normal_(x.clone(), generator=torch.Generator().manual_seed(seed))
          same = torch.nn.init.normal_(x.clone(), generator=torch.Generator().manual_seed(seed))
          other = torch.nn.init.normal_(x.clone(), generator=torch.Generator().manual_seed(seed + 1))
          torch.equal(y, same), torch.equal(y, other)
  fills-x-itself:
    calls:
      torch: {api: torch.nn.init.normal_, call: "torch.nn.init.normal_(x); bool((x == 9).any())"}
      paddle: {api: paddle.nn.init.normal_, call: "paddle.nn.init.normal_(x); bool((x == 9).any())"}
      mindspore: null
  returns-x:
    calls:
      paddle: paddle.nn.init.normal_(x)
  takes-a-name:
    cite: {paddle: {api: paddle.nn.initializer.Normal, part: args.name}}
    calls:
      paddle:
        api: paddle.nn.initializer.Normal
        call: |
          rule = paddle.nn.initializer.Normal(name=name)
          paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)
  narrow-in-float64:
    calls:
      torch:
        api: torch.nn.init.normal_
        call: |
          y = torch.nn.init.normal_(x, mean=centre, std=1e-12)
          gaps = (y - centre).abs()
          bool((gaps > 0).any()), bool((gaps < reach).all())
    cases:
      tiny: {with: {x: {float64: {shape: [2, 3, 2, 3], fill: 9}}, centre: 0.1, reach: 1e-10}}

recipes:
  torch to paddle:
    returns-none:
      says: It fills the tensor but returns None.
      from: torch.nn.init.normal_
      plain: paddle.nn.init.normal_(x, mean=mean, std=std)
      when: kept()
      write: paddle.nn.init.normal_(x, mean=mean, std=std); x
    through-data:
      says: Given weight.data, it leaves the weight as it was.
      from: torch.nn.init.normal_(x.data, mean=mean, std=std); x
      plain: paddle.nn.init.normal_(x.data, mean=mean, std=std); x
      when: as_shown()
      write: paddle.nn.init.normal_(x, mean=mean, std=std); x
      cases:
        kernel: {with: {x: {float32: {shape: [100, 40, 3, 2], fill: 9}}}}
      random: true
  torch to mindspore:
    new-tensor:
      says: An initializer makes a new tensor, and its sigma comes first and is 0.01 by default.
      from: torch.nn.init.normal_
      write: |
        rule = mindspore.common.initializer.Normal(sigma=std, mean=mean)
        x.assign_value(mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data())
      defaults: {std: 1.0}
