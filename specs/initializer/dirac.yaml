format: 2
op: dirac
summary: Fill a kernel so that its convolution passes on as many channels as it can.
traits: [in-place]

calls:
  torch: torch.nn.init.dirac_(x, groups=groups)
  paddle:
    call: paddle.nn.init.dirac_(x, groups=groups)
    result: x
  mindspore:
    api: mindspore.common.initializer.Dirac
    call: |
      rule = mindspore.common.initializer.Dirac(groups=groups)
      mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()

also:
  paddle:
    - api: paddle.nn.initializer.Dirac
      call: |
        rule = paddle.nn.initializer.Dirac(groups=groups)
        paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)

args:
  x: {float32: {shape: [2, 2, 3], fill: 9}}

shares: [fills-x-itself, returns-x, takes-a-name, keeps-an-empty-shape]

claims:
  passes-channels-on:
    says: In each group, output channel d has a one at the centre of input channel d, and all else is zero.
    cite:
      torch: [summary, args.groups]
      paddle: [summary, args.groups, {api: paddle.nn.initializer.Dirac, part: summary}, {api: paddle.nn.initializer.Dirac, part: args.groups}]
      mindspore: [summary, args.groups]
    formula: weights.dirac(x.shape, groups)
    inputs: {x: "floats[m, n, 3, 5]", m: "size(1, 6)", n: "size(1, 4)", groups: [1, 2]}
    defaults: {groups: 1}
    dtypes: [float32, float64]
    cases:
      1-d: {expect: {equals: {float32: [[[0, 1, 0], [0, 0, 0]], [[0, 0, 0], [0, 1, 0]]]}}}
      two-groups:
        with: {x: {float32: {shape: [4, 1, 3], fill: 9}}, groups: 2}
        expect: {equals: {float32: [[[0, 1, 0]], [[0, 0, 0]], [[0, 1, 0]], [[0, 0, 0]]]}}
      3-d:
        with: {x: {float32: {shape: [1, 1, 3, 1, 3], fill: 9}}}
        expect: {equals: {float32: [[[[[0, 0, 0]], [[0, 1, 0]], [[0, 0, 0]]]]]}}
  centre-rounds-up:
    says: In a kernel of even length k, the one is at k // 2.
    cite: {paddle: {api: paddle.nn.initializer.Dirac, part: summary}}
    cases:
      four: {with: {x: {float32: {shape: [1, 1, 4], fill: 9}}}, expect: {equals: {float32: [[[0, 0, 1, 0]]]}}}
  needs-a-kernel:
    says: x must have rank 3, 4 or 5.
    cite: {torch: args.tensor, paddle: summary}
    expect: {forbidden: true}
    cases:
      rank-2: &rank-2 {with: {x: {float32: {shape: [2, 2], fill: 9}}}}
      rank-6: &rank-6 {with: {x: {float32: {shape: [1, 1, 1, 1, 1, 1], fill: 9}}}}
  shape-is-checked:
    says: Another rank, or output channels that groups does not divide, raise ValueError.
    cite: {mindspore: raises.ValueError}
    # A tensor's initializer runs only when its data is first needed, so this one fills an array.
    calls:
      mindspore: mindspore.common.initializer.Dirac(groups=groups)(x.asnumpy())
    expect: {raises: ValueError}
    cases:
      rank-2: *rank-2
      rank-6: *rank-6
      three-groups: {with: {groups: 3}, control: {with: {groups: 2}}}
  fills-x-itself:
    calls:
      torch: {api: torch.nn.init.dirac_, call: "torch.nn.init.dirac_(x); bool((x == 9).any())"}
      paddle: {api: paddle.nn.init.dirac_, call: "paddle.nn.init.dirac_(x); bool((x == 9).any())"}
      mindspore: null
  returns-x:
    calls:
      paddle: paddle.nn.init.dirac_(x)
  takes-a-name:
    cite: {paddle: {api: paddle.nn.initializer.Dirac, part: args.name}}
    calls:
      paddle:
        api: paddle.nn.initializer.Dirac
        call: |
          rule = paddle.nn.initializer.Dirac(name=name)
          paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)
  keeps-an-empty-shape:
    cases:
      no-filters: {with: {x: {float32: {shape: [0, 2, 3]}}}, expect: {shape: [0, 2, 3]}}

recipes:
  torch to paddle:
    returns-none:
      says: It fills the tensor but returns None.
      from: torch.nn.init.dirac_
      plain: paddle.nn.init.dirac_(x, groups=groups)
      when: kept()
      write: y = paddle.empty_like(x); paddle.nn.init.dirac_(y, groups=groups); x.set_value(y); x
  torch to mindspore:
    new-tensor:
      says: An initializer makes a new tensor, and leaves the weight as it was.
      from: torch.nn.init.dirac_(weight, groups=groups)
      plain: |
        rule = mindspore.common.initializer.Dirac(groups=groups)
        mindspore.common.initializer.initializer(rule, weight.shape, weight.dtype).init_data()
      write: |
        rule = mindspore.common.initializer.Dirac(groups=groups)
        weight.assign_value(mindspore.common.initializer.initializer(rule, weight.shape, weight.dtype).init_data())
      cases:
        even: {with: {weight: {float32: {shape: [1, 1, 4], fill: 9}}}}
        groups: {with: {weight: {float32: {shape: [4, 2, 3, 3], fill: 9}}, groups: 2}}
        3-d: {with: {weight: {float32: {shape: [2, 3, 3, 2, 3], fill: 9}}}}
      covers: [centre-rounds-up/four, passes-channels-on/1-d, passes-channels-on/3-d, passes-channels-on/two-groups, returns-x]
