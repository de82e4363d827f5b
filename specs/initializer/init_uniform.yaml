format: 2
op: init_uniform
summary: Fill a weight with uniform draws.
traits: [random, in-place]

calls:
  torch: torch.nn.init.uniform_(x, low, high)
  paddle:
    call: paddle.nn.init.uniform_(x, low, high)
    result: x
  mindspore:
    api: mindspore.common.initializer.Uniform
    call: |
      rule = mindspore.common.initializer.Uniform(scale=scale)
      mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()

also:
  paddle:
    - api: paddle.nn.initializer.Uniform
      call: |
        rule = paddle.nn.initializer.Uniform(low=low, high=high)
        paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)

args:
  x: {float32: {shape: [2, 3], fill: 9}}

shares: [follows-the-generator, fills-x-itself, returns-x, takes-a-name, narrow-in-float64, keeps-an-empty-shape]

claims:
  draws-uniform:
    says: The elements are uniform between low and high.
    cite:
      torch: [summary, args.a, args.b]
      paddle: [args.low, args.high, {api: paddle.nn.initializer.Uniform, part: args.low}, {api: paddle.nn.initializer.Uniform, part: args.high}]
    expect: {distribution: "uniform(low, high)", like: x}
    cases:
      lopsided: {with: {x: &weight {float32: {shape: [280, 250], fill: 9}}, low: -0.5, high: 3.0}}
      float64: {with: {x: {float64: {shape: [280, 250], fill: 9}}, low: 10.0, high: 10.5}}
  unit-by-default:
    says: The bounds are 0 and 1 unless given.
    cite: {torch: [args.a, args.b]}
    cases:
      neither: {with: {x: *weight}, expect: {distribution: "uniform(0, 1)"}}
  symmetric-by-default:
    says: The bounds are -1 and 1 unless given.
    cite: {paddle: [args.low, args.high, {api: paddle.nn.initializer.Uniform, part: args.low}]}
    cases:
      neither: {with: {x: *weight}, expect: {distribution: "uniform(-1, 1)"}}
  within-the-scale:
    says: The bounds are -scale and scale, which is 0.07 unless given.
    cite: {mindspore: [summary, args.scale]}
    cases:
      given: {with: {x: *weight, scale: 2.5}, expect: {distribution: "uniform(-scale, scale)"}}
      default: {with: {x: *weight}, expect: {distribution: "uniform(-0.07, 0.07)"}}
  follows-the-generator:
    calls:
      torch:
        api: torch.nn.init.uniform_
        call: |
          y = torch.nn.init.uniform_(x.clone(), generator=torch.Generator().manual_seed(seed))
          same = torch.nn.init.uniform_(x.clone(), generator=torch.Generator().manual_seed(seed))
          other = torch.nn.init.uniform_(x.clone(), generator=torch.Generator().manual_seed(seed + 1))
          torch.equal(y, same), torch.equal(y, other)
  fills-x-itself:
    calls:
      torch: {api: torch.nn.init.uniform_, call: "torch.nn.init.uniform_(x); bool((x == 9).any())"}
      paddle: {api: paddle.nn.init.uniform_, call: "paddle.nn.init.uniform_(x); bool((x == 9).any())"}
      mindspore: null
  returns-x:
    calls:
      paddle: paddle.nn.init.uniform_(x)
  takes-a-name:
    cite: {paddle: {api: paddle.nn.initializer.Uniform, part: args.name}}
    calls:
      paddle:
        api: paddle.nn.initializer.Uniform
        call: |
          rule = paddle.nn.initializer.Uniform(name=name)
          paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)
  narrow-in-float64:
    calls:
      torch:
        api: torch.nn.init.uniform_
        call: |
          y = torch.nn.init.uniform_(x, centre - reach / 2, centre + reach / 2)
          gaps = (y - centre).abs()
          bool((gaps > 0).any()), bool((gaps < reach).all())
    cases:
      tiny: {with: {x: {float64: {shape: [2, 3, 2, 3], fill: 9}}, centre: 0.1, reach: 1e-10}}

recipes:
  torch to paddle:
    returns-none:
      says: It fills the tensor but returns None.
      from: torch.nn.init.uniform_
      plain: paddle.nn.init.uniform_(x, a=low, b=high)
      when: kept()
      write: paddle.nn.init.uniform_(x, a=low, b=high); x
    through-data:
      says: Given weight.data, it leaves the weight as it was.
      from: torch.nn.init.uniform_(x.data, a=low, b=high); x
      plain: paddle.nn.init.uniform_(x.data, a=low, b=high); x
      when: as_shown()
      write: paddle.nn.init.uniform_(x, a=low, b=high); x
      cases:
        kernel: {with: {x: {float32: {shape: [100, 40, 3, 2], fill: 9}}}}
      random: true
  torch to mindspore:
    new-tensor:
      says: An initializer makes a new tensor, and Uniform draws only from a range around zero.
      from: torch.nn.init.uniform_
      write: x.assign_value(low + (high - low) * mindspore.ops.rand_like(x))
      defaults: {low: 0.0, high: 1.0}
