format: 2
op: rprop
summary: Step by the sign of the gradient, by a length that grows while the sign stays.
traits: []

calls:
  torch: |
    p = torch.nn.Parameter(x.clone())
    optimizer = torch.optim.Rprop([p], lr=lr, etas=etas, step_sizes=step_sizes, maximize=maximize, foreach=foreach)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
    optimizer = paddle.optimizer.Rprop(parameters=[p], learning_rate=lr, etas=etas, learning_rate_range=step_sizes)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  mindspore: |
    p = mindspore.Parameter(x.copy(), name='p')
    optimizer = mindspore.nn.Rprop(
        [p], learning_rate=lr, etas=etas, step_sizes=step_sizes, weight_decay=weight_decay)
    for g in grads: optimizer((g.copy(),))
    p.value()

args:
  x: {float32: [1, -2]}
  grads: {float32: [[4, -1], [-2, 4]]}  # a row for each step
  lr: 0.125

shares: [rate-type, decay-type, decay-sign]

claims:
  update:
    says: >-
      An element whose gradient changes sign shrinks its step and rests for one. By default steps start at 0.01 and
      stay between 1e-6 and 50.
    cite: {torch: [summary, args.params]}
    formula: descent.rprop(x, -grads if maximize else grads, lr, etas, step_sizes)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      etas: [{tuple: [0.25, 2.0]}]
      step_sizes: [{tuple: [0.005, 0.375]}]
      maximize: [true]
    defaults: {lr: 0.01, etas: {tuple: [0.5, 1.2]}, step_sizes: {tuple: [1e-6, 50]}, maximize: false}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      grows-and-shrinks:
        with: {grads: {float32: [[4, -1], [2, 4], [1, 3]]}}
        expect: {close: {any: [0.545, -1.9375]}}
      default-rate: {with: {grads: {float32: [[4, -1], [2, -4]]}}, without: [lr]}
      greatest-step: {with: {lr: 45.0, grads: {float32: [[4, -1], [2, -4]]}}}
      least-step: {with: {lr: 1.5e-06, x: {float32: [0]}, grads: {float32: [[4], [-2], [-1]]}}}
  paddle-update:
    says: The same, but by default steps start at 0.001 and stay between 1e-5 and 50.
    cite: {paddle: [summary, args.parameters]}
    formula: descent.rprop(x, grads, lr, etas, step_sizes)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      etas: [{tuple: [0.25, 2.0]}]
      step_sizes: [{tuple: [0.0005, 0.375]}]
    defaults: {lr: 0.001, etas: {tuple: [0.5, 1.2]}, step_sizes: {tuple: [1e-5, 50]}}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      grows-and-shrinks:
        with: {grads: {float32: [[4, -1], [2, 4], [1, 3]]}}
        expect: {close: {any: [0.545, -1.9375]}}
      default-rate: {with: {grads: {float32: [[4, -1], [2, -4]]}}, without: [lr]}
      greatest-step: {with: {lr: 45.0, grads: {float32: [[4, -1], [2, -4]]}}}
      least-step: {with: {lr: 1.5e-05, x: {float32: [0]}, grads: {float32: [[4], [-2], [-1]]}}}
  mindspore-update:
    says: >-
      The step grows while the sign stays, within the limits. An element whose gradient changes sign shrinks its step
      and takes it. Steps start at 0.1 by default.
    cite: {mindspore: [summary, args.params, args.learning_rate, args.etas, args.step_sizes]}
    cases:
      grows: {with: {grads: {float32: [[4, -1], [2, -4]]}}, without: [lr], expect: {close: {any: [0.78, -1.78]}}}
      limited:
        with: {etas: {tuple: [0.5, 2.0]}, step_sizes: {tuple: [0.01, 0.375]}, grads: {float32: [[4, 0], [2, -4], [1, -1]]}}
        expect: {close: {any: [0.25, -1.625]}}
      changes-sign: {expect: {close: {any: [0.9375, -1.9375]}}}
  other-kernels:
    says: The foreach kernel makes the same update.
    cite: {torch: [args.foreach]}
    cases:
      foreach:
        with: {grads: {float32: [[4, -1], [2, 4], [1, 3]]}, foreach: true}
        expect: {close: {any: [0.545, -1.9375]}}
  resumes:
    says: A new optimizer that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.Optimizer.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.Optimizer.set_state_dict, part: summary}]
    calls:
      torch: |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.Rprop([p], lr=lr)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            optimizer = torch.optim.Rprop([p], lr=lr)
            optimizer.load_state_dict(state)
        p.detach()
      paddle: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        names = paddle.utils.unique_name.switch()  # state is keyed by names, which a new process counts anew
        optimizer = paddle.optimizer.Rprop(parameters=[p], learning_rate=lr)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            paddle.utils.unique_name.switch()
            optimizer = paddle.optimizer.Rprop(parameters=[p], learning_rate=lr)
            optimizer.set_state_dict(state)
        paddle.utils.unique_name.switch(*names)
        p.detach()
      mindspore: null
    computed: true
    cases:
      after-each-step: {with: {grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}}
  mindspore-errors:
    says: >-
      etas and step_sizes are tuples of floats, or TypeError is raised. Another length than two, limits in the wrong
      order, or a factor on the wrong side of 1 raises ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      number: {with: {etas: 0.5}, expect: {raises: TypeError}}
      list: {with: {step_sizes: [0.01, 1.0]}, expect: {raises: TypeError}}
      whole-factor: {with: {etas: {tuple: [0.5, 2]}}, expect: {raises: TypeError}}
      three: {with: {etas: {tuple: [0.5, 1.5, 2.0]}}, expect: {raises: ValueError}}
      reversed: {with: {step_sizes: {tuple: [1.0, 0.01]}}, expect: {raises: ValueError}}
      no-shrinking: {with: {etas: {tuple: [1.0, 1.5]}}, expect: {raises: ValueError}}
      no-growth: {with: {etas: {tuple: [0.5, 1.0]}}, expect: {raises: ValueError}}

recipes:
  torch to paddle:
    default-rate:
      says: By default steps start at 0.001, not 0.01.
      from: torch.optim.Rprop
      when: not passed(lr)
      write: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.Rprop(learning_rate=lr, learning_rate_range=step_sizes, parameters=[p], etas=etas)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      holds: not maximize
      defaults: {lr: 0.01, step_sizes: {tuple: [1e-6, 50]}}
  torch to mindspore:
    default-rate:
      says: By default steps start at 0.1, not 0.01.
      from: torch.optim.Rprop
      when: not passed(lr)
      write: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.nn.Rprop([p], learning_rate=lr, etas=etas, step_sizes=step_sizes)
        for g in grads: optimizer((g.copy(),))
        p.value()
      holds: not maximize
      defaults: {lr: 0.01}
