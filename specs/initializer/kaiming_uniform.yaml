format: 2
op: kaiming_uniform
summary: Fill a weight with uniform draws whose variance suits one of its fans and a rectifier.
traits: [random, in-place]

calls:
  torch: torch.nn.init.kaiming_uniform_(x, a=slope, mode=mode, nonlinearity=nonlinearity)
  paddle:
    call: paddle.nn.init.kaiming_uniform_(x, a=slope, mode=mode, nonlinearity=nonlinearity)
    result: x
  mindspore:
    api: mindspore.common.initializer.HeUniform
    call: |
      rule = mindspore.common.initializer.HeUniform(negative_slope=slope, mode=mode, nonlinearity=nonlinearity)
      mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()

also:
  paddle:
    - api: paddle.nn.initializer.KaimingUniform
      call: |
        rule = paddle.nn.initializer.KaimingUniform(fan_in=fan_in, negative_slope=slope, mode=mode, nonlinearity=nonlinearity)
        paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)

args:
  x: {float32: {shape: [2, 3], fill: 9}}

shares: [follows-the-generator, fills-x-itself, returns-x, narrow-in-float64, keeps-an-empty-shape]

claims:
  scales-by-one-fan:
    says: The elements are uniform around 0 with the variance gain^2 / fan. The gain is the nonlinearity's, and that of ReLU unless given.
    cite:
      torch: [summary, args.a, args.nonlinearity, {api: torch.nn.init.calculate_gain, part: summary}]
      paddle: [args.a, args.nonlinearity, {api: paddle.nn.initializer.KaimingUniform, part: summary}, {api: paddle.nn.initializer.KaimingUniform, part: args.negative_slope}, {api: paddle.nn.initializer.KaimingUniform, part: args.nonlinearity}]
      mindspore: [summary, args.negative_slope, args.nonlinearity]
    expect: {like: x}
    cases:
      default: {with: {x: &square {float32: {shape: [270, 270], fill: 9}}}, expect: {distribution: &rectified "uniform(-sqrt(3 * 2 / 270), sqrt(3 * 2 / 270))"}}
      leaky: {with: {x: *square, slope: 2.0, nonlinearity: leaky_relu}, expect: {distribution: &leaky "uniform(-sqrt(3 * 0.4 / 270), sqrt(3 * 0.4 / 270))"}}
      relu-ignores-slope: {with: {x: *square, slope: 2.0, nonlinearity: relu}, expect: {distribution: *rectified}}
      linear: {with: {x: *square, nonlinearity: linear}, expect: {distribution: "uniform(-sqrt(3 * 1 / 270), sqrt(3 * 1 / 270))"}}
      float64: {with: {x: {float64: {shape: [270, 270], fill: 9}}}, expect: {distribution: *rectified}}
  leaky-by-default:
    says: The nonlinearity is leaky_relu unless given, so a slope counts on its own.
    cite: {torch: [args.a, args.nonlinearity], paddle: [args.a, args.nonlinearity], mindspore: [args.negative_slope, args.nonlinearity]}
    cases:
      slope: {with: {x: *square, slope: 2.0}, expect: {distribution: *leaky}}
  fans-of-a-kernel:
    says: mode picks the input channels, as by default, or the output channels of a kernel, times its size.
    cite: {torch: args.mode, paddle: [args.mode, {api: paddle.nn.initializer.KaimingUniform, part: args.mode}], mindspore: [summary, args.mode]}
    cases:
      default: {with: {x: &kernel {float32: {shape: [200, 60, 3, 2], fill: 9}}}, expect: {distribution: "uniform(-sqrt(3 * 2 / 360), sqrt(3 * 2 / 360))"}}
      fan-out: {with: {x: *kernel, mode: fan_out}, expect: {distribution: "uniform(-sqrt(3 * 2 / 1200), sqrt(3 * 2 / 1200))"}}
  inputs-are-columns:
    says: A matrix has the shape (fan_out, fan_in).
    cite: {torch: notes}
    cases:
      fan-in: {with: {x: &tall {float32: {shape: [700, 100], fill: 9}}}, expect: {distribution: "uniform(-sqrt(3 * 2 / 100), sqrt(3 * 2 / 100))"}}
      fan-out: {with: {x: *tall, mode: fan_out}, expect: {distribution: "uniform(-sqrt(3 * 2 / 700), sqrt(3 * 2 / 700))"}}
  fan-can-be-given:
    says: A fan_in that is given replaces the one of the weight's shape.
    cite: {paddle: args.fan_in}
    calls:
      paddle:
        api: paddle.nn.initializer.KaimingUniform
        call: |
          rule = paddle.nn.initializer.KaimingUniform(fan_in=fan_in)
          paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)
    cases:
      eight: {with: {x: *tall, fan_in: 8}, expect: {distribution: "uniform(-sqrt(3 * 2 / 8), sqrt(3 * 2 / 8))"}}
  follows-the-generator:
    calls:
      torch:
        api: torch.nn.init.kaiming_uniform_
        call: |
          y = torch.nn.init.kaiming_uniform_(x.clone(), generator=torch.Generator().manual_seed(seed))
          same = torch.nn.init.kaiming_uniform_(x.clone(), generator=torch.Generator().manual_seed(seed))
          other = torch.nn.init.kaiming_uniform_(x.clone(), generator=torch.Generator().manual_seed(seed + 1))
          torch.equal(y, same), torch.equal(y, other)
  fills-x-itself:
    calls:
      torch: {api: torch.nn.init.kaiming_uniform_, call: "torch.nn.init.kaiming_uniform_(x); bool((x == 9).any())"}
      paddle: {api: paddle.nn.init.kaiming_uniform_, call: "paddle.nn.init.kaiming_uniform_(x); bool((x == 9).any())"}
      mindspore: null
  returns-x:
    calls:
      paddle: paddle.nn.init.kaiming_uniform_(x)
  narrow-in-float64:
    calls:
      torch:
        api: torch.nn.init.kaiming_uniform_
        call: |
          y = torch.nn.init.kaiming_uniform_(x, a=1e60)
          gaps = y.abs()
          bool((gaps > 0).any()), bool((gaps < reach).all())
    cases:
      tiny: {with: {x: {float64: {shape: [2, 3, 2, 3], fill: 9}}, reach: 1e-58}}

probes:
  vector: {with: {x: {float32: [9, 9]}}}
  unknown-mode: {with: {mode: fan_avg}}

recipes:
  torch to paddle:
    returns-none:
      says: It fills the tensor but returns None.
      from: torch.nn.init.kaiming_uniform_
      plain: paddle.nn.init.kaiming_uniform_(x, a=slope, mode=mode, nonlinearity=nonlinearity)
      when: kept()
      write: paddle.nn.init.kaiming_uniform_(x, a=slope, mode=mode, nonlinearity=nonlinearity); x
      holds: ndim(x) != 2 or shape(x)[0] == shape(x)[1]
      covers: [returns-x]
    matrix-fans:
      says: A matrix's rows count as its inputs, which suits only a weight that the port transposes.
      from: torch.nn.init.kaiming_uniform_
      when: ndim(x) == 2 and shape(x)[0] != shape(x)[1]
      write: |
        y = paddle.empty_like(x.T)
        paddle.nn.init.kaiming_uniform_(y, a=slope, mode=mode, nonlinearity=nonlinearity)
        x.set_value(y.T)
        x
      cases:
        tall: {with: {x: *tall}}
    through-data:
      says: Given weight.data, it leaves the weight as it was.
      from: torch.nn.init.kaiming_uniform_(x.data, a=slope, mode=mode, nonlinearity=nonlinearity); x
      plain: paddle.nn.init.kaiming_uniform_(x.data, a=slope, mode=mode, nonlinearity=nonlinearity); x
      when: as_shown()
      write: paddle.nn.init.kaiming_uniform_(x, a=slope, mode=mode, nonlinearity=nonlinearity); x
      cases:
        kernel: {with: {x: {float32: {shape: [100, 40, 3, 2], fill: 9}}}}
      random: true
  torch to mindspore:
    new-tensor:
      says: An initializer makes a new tensor, and leaves the weight as it was.
      from: torch.nn.init.kaiming_uniform_
      write: |
        rule = mindspore.common.initializer.HeUniform(negative_slope=slope, mode=mode, nonlinearity=nonlinearity)
        x.assign_value(mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data())
