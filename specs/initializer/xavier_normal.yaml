format: 2
op: xavier_normal
summary: Fill a weight with normal draws whose variance suits the mean of its two fans.
traits: [random, in-place]

calls:
  torch: torch.nn.init.xavier_normal_(x, gain=gain)
  paddle:
    call: paddle.nn.init.xavier_normal_(x, gain=gain, fan_in=fan_in, fan_out=fan_out)
    result: x
  mindspore:
    api: mindspore.common.initializer.XavierNormal
    call: |
      rule = mindspore.common.initializer.XavierNormal(gain=gain)
      mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()

also:
  paddle:
    - api: paddle.nn.initializer.XavierNormal
      call: |
        rule = paddle.nn.initializer.XavierNormal(gain=gain, fan_in=fan_in, fan_out=fan_out)
        paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)

args:
  x: {float32: {shape: [2, 3], fill: 9}}

shares: [follows-the-generator, fills-x-itself, returns-x, takes-a-name, narrow-in-float64, keeps-an-empty-shape]

claims:
  scales-by-both-fans:
    says: The elements are normal around 0 with the variance 2 gain^2 / (fan_in + fan_out), and gain is 1 unless given. A kernel's size multiplies both fans.
    cite:
      torch: [summary, args.gain]
      paddle: [args.gain, {api: paddle.nn.initializer.XavierNormal, part: summary}, {api: paddle.nn.initializer.XavierNormal, part: args.gain}]
      mindspore: [summary, args.gain]
    expect: {like: x}
    cases:
      matrix: {with: {x: &weight {float32: {shape: [700, 100], fill: 9}}}, expect: {distribution: "normal(0, sqrt(2 / 800))"}}
      gain: {with: {x: *weight, gain: 2.5}, expect: {distribution: "normal(0, sqrt(12.5 / 800))"}}
      kernel: {with: {x: {float32: {shape: [200, 60, 3, 2], fill: 9}}}, expect: {distribution: "normal(0, sqrt(2 / 1560))"}}
      float64: {with: {x: {float64: {shape: [100, 700], fill: 9}}}, expect: {distribution: "normal(0, sqrt(2 / 800))"}}
  fans-can-be-given:
    says: A fan that is given replaces the one of the weight's shape.
    cite: {paddle: [args.fan_in, args.fan_out, {api: paddle.nn.initializer.XavierNormal, part: args.fan_in}, {api: paddle.nn.initializer.XavierNormal, part: args.fan_out}]}
    cases:
      both: {with: {x: *weight, fan_in: 3, fan_out: 5}, expect: {distribution: "normal(0, sqrt(2 / 8))"}}
      fan-in: {with: {x: {float32: {shape: [270, 270], fill: 9}}, fan_in: 30}, expect: {distribution: "normal(0, sqrt(2 / 300))"}}
  follows-the-generator:
    calls:
      torch:
        api: torch.nn.init.xavier_normal_
        call: |
          y = torch.nn.init.xavier_normal_(x.clone(), generator=torch.Generator().manual_seed(seed))
          same = torch.nn.init.xavier_normal_(x.clone(), generator=torch.Generator().manual_seed(seed))
          other = torch.nn.init.xavier_normal_(x.clone(), generator=torch.Generator().manual_seed(seed + 1))
          torch.equal(y, same), torch.equal(y, other)
  fills-x-itself:
    calls:
      torch: {api: torch.nn.init.xavier_normal_, call: "torch.nn.init.xavier_normal_(x); bool((x == 9).any())"}
      paddle: {api: paddle.nn.init.xavier_normal_, call: "paddle.nn.init.xavier_normal_(x); bool((x == 9).any())"}
      mindspore: null
  returns-x:
    calls:
      paddle: paddle.nn.init.xavier_normal_(x)
  takes-a-name:
    cite: {paddle: {api: paddle.nn.initializer.XavierNormal, part: args.name}}
    calls:
      paddle:
        api: paddle.nn.initializer.XavierNormal
        call: |
          rule = paddle.nn.initializer.XavierNormal(name=name)
          paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)
  narrow-in-float64:
    calls:
      torch:
        api: torch.nn.init.xavier_normal_
        call: |
          y = torch.nn.init.xavier_normal_(x, gain=1e-60)
          gaps = y.abs()
          bool((gaps > 0).any()), bool((gaps < reach).all())
    cases:
      tiny: {with: {x: {float64: {shape: [2, 3, 2, 3], fill: 9}}, reach: 1e-58}}

probes:
  vector: {with: {x: {float32: [9, 9]}}}

recipes:
  torch to paddle:
    returns-none:
      says: It fills the tensor but returns None.
      from: torch.nn.init.xavier_normal_
      plain: paddle.nn.init.xavier_normal_(x, gain=gain)
      when: kept()
      write: paddle.nn.init.xavier_normal_(x, gain=gain); x
    through-data:
      says: Given weight.data, it leaves the weight as it was.
      from: torch.nn.init.xavier_normal_(x.data, gain=gain); x
      plain: paddle.nn.init.xavier_normal_(x.data, gain=gain); x
      when: as_shown()
      write: paddle.nn.init.xavier_normal_(x, gain=gain); x
      cases:
        kernel: {with: {x: {float32: {shape: [100, 40, 3, 2], fill: 9}}}}
      random: true
  torch to mindspore:
    new-tensor:
      says: An initializer makes a new tensor, and leaves the weight as it was.
      from: torch.nn.init.xavier_normal_
      write: |
        rule = mindspore.common.initializer.XavierNormal(gain=gain)
        x.assign_value(mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data())
