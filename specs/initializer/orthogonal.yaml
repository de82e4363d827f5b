format: 2
op: orthogonal
summary: Fill a weight with a random matrix whose rows or columns are orthogonal.
traits: [random, in-place]

calls:
  torch: torch.nn.init.orthogonal_(x, gain=gain)
  paddle:
    call: paddle.nn.init.orthogonal_(x, gain=gain)
    result: x
  mindspore:
    api: mindspore.common.initializer.Orthogonal
    call: |
      rule = mindspore.common.initializer.Orthogonal(gain=gain)
      mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()

also:
  paddle:
    - api: paddle.nn.initializer.Orthogonal
      call: |
        rule = paddle.nn.initializer.Orthogonal(gain=gain)
        paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)

args:
  x: {float32: {shape: [2, 3], fill: 9}}

shares: [follows-the-generator, fills-x-itself, returns-x, takes-a-name, narrow-in-float64, keeps-an-empty-shape]

claims:
  # One is added to each product, so that the tolerance around zero is that of the others.
  rows-are-orthogonal:
    says: The rows of a wide weight, its later axes joined, are orthogonal and have the length gain, 1 unless given.
    cite: &orthogonal
      torch: [summary, args.gain]
      paddle: [summary, args.gain, {api: paddle.nn.initializer.Orthogonal, part: summary}]
      mindspore: [summary, args.gain]
    calls:
      torch: y = torch.nn.init.orthogonal_(x, gain=gain).flatten(1); y @ y.T + 1
      paddle: paddle.nn.init.orthogonal_(x, gain=gain); y = x.flatten(1); y @ y.T + 1
      mindspore:
        api: mindspore.common.initializer.Orthogonal
        call: |
          rule = mindspore.common.initializer.Orthogonal(gain=gain)
          y = mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()
          y = y.flatten(start_dim=1); y @ y.T + 1
    cases:
      wide: {expect: {close: {float32: [[2, 1], [1, 2]]}}}
      gain: {with: {gain: 2.0}, expect: {close: {float32: [[5, 1], [1, 5]]}}}
      kernel: {with: {x: {float32: {shape: [2, 1, 2, 2], fill: 9}}}, expect: {close: {float32: [[2, 1], [1, 2]]}}}
  columns-are-orthogonal:
    says: The columns of a tall weight are orthogonal.
    cite: *orthogonal
    calls:
      torch: y = torch.nn.init.orthogonal_(x, gain=gain).flatten(1); y.T @ y + 1
      paddle: paddle.nn.init.orthogonal_(x, gain=gain); y = x.flatten(1); y.T @ y + 1
      mindspore:
        api: mindspore.common.initializer.Orthogonal
        call: |
          rule = mindspore.common.initializer.Orthogonal(gain=gain)
          y = mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()
          y = y.flatten(start_dim=1); y.T @ y + 1
    cases:
      tall: {with: {x: {float32: {shape: [5, 2], fill: 9}}}, expect: {close: {float32: [[2, 1], [1, 2]]}}}
  # A coordinate of a random unit vector of n elements is close to normal, with the variance 1 / n.
  favours-no-direction:
    says: A single column points in a random direction, and has the length gain.
    cite:
      torch: [summary, args.gain]
      paddle: [summary, args.gain, {api: paddle.nn.initializer.Orthogonal, part: args.gain}]
      mindspore: [summary, args.gain]
    cases:
      long: {with: {x: {float32: {shape: [70000, 1], fill: 9}}, gain: 3.0}, expect: {distribution: "normal(0, gain / sqrt(70000))"}}
  needs-two-axes:
    says: x must have rank 2 or more.
    cite: {torch: args.tensor, paddle: {api: paddle.nn.initializer.Orthogonal, part: summary}}
    cases:
      vector: {with: {x: &vector {float32: {shape: [3], fill: 9}}}, expect: {forbidden: true}}
  rank-is-checked:
    says: A rank below 2 raises ValueError.
    cite: {mindspore: raises.ValueError}
    # A tensor's initializer runs only when its data is first needed, so this one fills an array.
    calls:
      mindspore: mindspore.common.initializer.Orthogonal()(x.asnumpy())
    cases:
      vector: {with: {x: *vector}, expect: {raises: ValueError}}
  follows-the-generator:
    calls:
      torch:
        api: torch.nn.init.orthogonal_
        call: |
          y = torch.nn.init.orthogonal_(x.clone(), generator=torch.Generator().manual_seed(seed))
          same = torch.nn.init.orthogonal_(x.clone(), generator=torch.Generator().manual_seed(seed))
          other = torch.nn.init.orthogonal_(x.clone(), generator=torch.Generator().manual_seed(seed + 1))
          torch.equal(y, same), torch.equal(y, other)
  fills-x-itself:
    calls:
      torch: {api: torch.nn.init.orthogonal_, call: "torch.nn.init.orthogonal_(x); bool((x == 9).any())"}
      paddle: {api: paddle.nn.init.orthogonal_, call: "paddle.nn.init.orthogonal_(x); bool((x == 9).any())"}
      mindspore: null
  returns-x:
    calls:
      paddle: paddle.nn.init.orthogonal_(x)
  takes-a-name:
    cite: {paddle: {api: paddle.nn.initializer.Orthogonal, part: args.name}}
    calls:
      paddle:
        api: paddle.nn.initializer.Orthogonal
        call: |
          rule = paddle.nn.initializer.Orthogonal(name=name)
          paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)
  narrow-in-float64:
    calls:
      torch:
        api: torch.nn.init.orthogonal_
        call: |
          y = torch.nn.init.orthogonal_(x, gain=1e-60)
          gaps = y.abs()
          bool((gaps > 0).any()), bool((gaps < reach).all())
    cases:
      tiny: {with: {x: {float64: {shape: [2, 3, 2, 3], fill: 9}}, reach: 1e-58}}

recipes:
  torch to paddle:
    returns-none:
      says: It fills the tensor but returns None.
      from: torch.nn.init.orthogonal_
      plain: paddle.nn.init.orthogonal_(x, gain=gain)
      when: kept()
      write: paddle.nn.init.orthogonal_(x, gain=gain); x
      cases:
        tall: {with: {x: {float32: {shape: [30000, 2], fill: 9}}, gain: 3.0}}
      covers: [returns-x]
      random: true
    through-data:
      says: Given weight.data, it leaves the weight as it was.
      from: torch.nn.init.orthogonal_(x.data, gain=gain); x
      plain: paddle.nn.init.orthogonal_(x.data, gain=gain); x
      when: as_shown()
      write: paddle.nn.init.orthogonal_(x, gain=gain); x
      cases:
        kernel: {with: {x: {float32: {shape: [100, 40, 3, 2], fill: 9}}}}
      random: true
  torch to mindspore:
    new-tensor:
      says: An initializer makes a new tensor, and leaves the weight as it was.
      from: torch.nn.init.orthogonal_
      write: |
        rule = mindspore.common.initializer.Orthogonal(gain=gain)
        x.assign_value(mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data())
      cases:
        tall: {with: {x: {float32: {shape: [30000, 2], fill: 9}}, gain: 3.0}}
      covers: [rows-are-orthogonal, columns-are-orthogonal, favours-no-direction, returns-x]
      random: true
