format: 2
op: sgd
summary: Step against the gradient, perhaps with momentum.
traits: []

calls:
  torch: |
    p = torch.nn.Parameter(x.clone())
    optimizer = torch.optim.SGD(
        [p], lr=lr, momentum=momentum, dampening=dampening, weight_decay=weight_decay, nesterov=nesterov,
        maximize=maximize, foreach=foreach, fused=fused)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
    optimizer = paddle.optimizer.SGD(
        parameters=[p], learning_rate=lr, weight_decay=weight_decay, grad_clip=paddle.nn.ClipGradByValue(limit))
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  mindspore: |
    p = mindspore.Parameter(x.copy(), name='p')
    optimizer = mindspore.nn.SGD(
        [p], learning_rate=lr, momentum=momentum, dampening=dampening, weight_decay=weight_decay,
        nesterov=nesterov, loss_scale=loss_scale)
    for g in grads: optimizer((g.copy(),))
    p.value()

args:
  x: {float32: [1, -2]}
  grads: {float32: [[4, -1], [-2, 4]]}  # a row for each step
  lr: 0.125

shares: [decay-sign]

claims:
  update:
    says: >-
      Each step subtracts lr, 0.001 by default, times the gradient or its velocity. Weight decay adds to the gradient,
      and dampening needs a momentum.
    cite: {torch: [summary, args.params], paddle: [summary, args.parameters]}
    formula: >-
      descent.sgd(x, -grads if maximize else grads, lr, momentum, weight_decay, nesterov, dampening if momentum else 0)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      momentum: [0.5]
      dampening: [0.25]
      weight_decay: [0.5]
      nesterov: [true]
      maximize: [true]
    defaults: {lr: 0.001, momentum: 0, dampening: 0, weight_decay: 0, nesterov: false, maximize: false}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    cases:
      plain: {expect: {close: {any: [0.75, -2.375]}}}
      default-rate: {without: [lr], expect: {close: {any: [0.998, -2.003]}}}
      decay: {with: {weight_decay: 0.5}, expect: {close: {any: [0.66015625, -2.140625]}}}
  with-momentum:
    says: Only later gradients are dampened, and Nesterov's method looks one step ahead.
    cite: {torch: [summary], mindspore: [summary]}
    cases:
      dampened: {with: {momentum: 0.5, dampening: 0.25}, expect: {close: {any: [0.4375, -2.1875]}}}
      nesterov: {with: {momentum: 0.5, nesterov: true}, expect: {close: {any: [0.5, -2.53125]}}}
  mindspore-update:
    says: The rate is 0.1 by default, and every gradient but the first is dampened.
    cite: {mindspore: [summary, args.params]}
    formula: descent.sgd(x, grads, lr, momentum, weight_decay, nesterov, dampening)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      momentum: [0.5]
      dampening: [0.25]
      weight_decay: [0.5]
      nesterov: [true]
    defaults: {lr: 0.1, momentum: 0, dampening: 0, weight_decay: 0, nesterov: false}
    dtypes: [float32, float64]
    excludes: {mindspore: "DTYPE != 'float32'"}  # MindSpore compiles each new optimizer, which is slow
    cases:
      default-rate: {without: [lr], expect: {close: {any: [0.8, -2.3]}}}
  other-kernels:
    says: The foreach and fused kernels make the same update.
    cite: {torch: [args.foreach, args.fused]}
    cases:
      foreach: {with: {momentum: 0.5, dampening: 0.25, foreach: true}, expect: {close: {any: [0.4375, -2.1875]}}}
      fused: {with: {momentum: 0.5, dampening: 0.25, fused: true}, expect: {close: {any: [0.4375, -2.1875]}}}
  clips-first:
    says: grad_clip limits each gradient before the update.
    cite: {paddle: [args.grad_clip]}
    cases:
      by-value: {with: {grads: {float32: [[9, -1], [-2, 50]]}, limit: 4.0}, expect: {close: {any: [0.75, -2.375]}}}
  resumes:
    says: A new optimizer that loads the old one's state goes on as that would have.
    cite: {torch: [{api: torch.optim.Optimizer.load_state_dict, part: summary}]}
    calls:
      torch: |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.SGD([p], lr=lr, momentum=momentum)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            optimizer = torch.optim.SGD([p], lr=lr, momentum=momentum)
            optimizer.load_state_dict(state)
        p.detach()
      paddle: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        names = paddle.utils.unique_name.switch()  # state is keyed by names, which a new process counts anew
        optimizer = paddle.optimizer.SGD(parameters=[p], learning_rate=lr)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            paddle.utils.unique_name.switch()
            optimizer = paddle.optimizer.SGD(parameters=[p], learning_rate=lr)
            optimizer.set_state_dict(state)
        paddle.utils.unique_name.switch(*names)
        p.detach()
      mindspore: null
    computed: true
    cases:
      after-each-step: {with: {momentum: 0.5, grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}}
  mindspore-errors:
    says: A negative momentum or dampening raises ValueError.
    cite: {mindspore: [raises.ValueError]}
    cases:
      momentum: {with: {momentum: -0.5}, expect: {raises: ValueError}}
      dampening: {with: {dampening: -0.5}, expect: {raises: ValueError}}
  mindspore-limits:
    says: Nesterov's method needs a momentum and no dampening, and loss_scale must be positive.
    cite: {mindspore: [args.nesterov, args.loss_scale]}
    expect: {forbidden: true}
    cases:
      no-momentum: {with: {nesterov: true}}
      dampened: {with: {nesterov: true, momentum: 0.5, dampening: 0.25}, control: {with: {dampening: 0.0}}}
      zero-scale: {with: {loss_scale: 0.0}}

recipes:
  torch to paddle:
    argument-order:
      says: The rate comes first, as learning_rate, and the weights go in as parameters.
      from: &argument-order-from |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.SGD(
            [p], lr=lr, momentum=momentum, dampening=dampening, weight_decay=weight_decay, nesterov=nesterov,
            maximize=maximize)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      plain: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.SGD([p], lr, weight_decay=weight_decay)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      when: not momentum
      write: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.SGD(learning_rate=lr, parameters=[p], weight_decay=weight_decay)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      holds: not maximize
      cases:
        three-steps: {with: {weight_decay: 0.01, grads: {float32: [[4, -1], [-2, 4], [-1, 3]]}}}
    no-momentum-option:
      says: SGD takes no momentum, which needs the Momentum optimizer.
      from: *argument-order-from
      plain: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.SGD(learning_rate=lr, parameters=[p], momentum=momentum, weight_decay=weight_decay)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      when: momentum > 0
      write: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.Momentum(
            learning_rate=lr, momentum=momentum, parameters=[p], weight_decay=weight_decay, use_nesterov=nesterov)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      holds: not dampening and not maximize
      cases:
        three-steps: {with: {momentum: 0.9, weight_decay: 0.01, grads: {float32: [[4, -1], [-2, 4], [-1, 3]]}}}
        nesterov: {with: {momentum: 0.9, weight_decay: 0.01, nesterov: true, grads: {float32: [[4, -1], [-2, 4], [-1, 3]]}}}
  torch to mindspore:
    default-rate:
      says: The default rate is 0.1, not 0.001.
      from: *argument-order-from
      plain: mindspore.nn.SGD
      when: not passed(lr)
      write: &default-rate-write |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.experimental.optim.SGD(
            [p], lr=lr, momentum=momentum, dampening=dampening, weight_decay=weight_decay, nesterov=nesterov,
            maximize=maximize)
        for g in grads: optimizer((g.copy(),))
        p.value()
      holds: momentum > 0 or not dampening
      defaults: {lr: 0.001}
    rate-keyword:
      says: The rate is called learning_rate, and a step is a call with the gradients.
      from: *argument-order-from
      plain: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.nn.SGD([p], lr=lr, momentum=momentum, weight_decay=weight_decay)
        for g in grads: optimizer((g.copy(),))
        p.value()
      when: passed(lr)
      write: *default-rate-write
      holds: momentum > 0 or not dampening
      slow: true
      cases:
        three-steps: {with: {momentum: 0.9, weight_decay: 0.01, grads: {float32: [[4, -1], [-2, 4], [-1, 3]]}}}
        whole-zeros: {with: {momentum: 0, weight_decay: 0}}
    norms-do-not-decay:
      says: A parameter with gamma or beta in its name, as a norm's are, gets no weight decay.
      from: *argument-order-from
      plain: |
        p = mindspore.Parameter(x.copy(), name='gamma')
        optimizer = mindspore.nn.SGD([p], learning_rate=lr, momentum=momentum, weight_decay=weight_decay)
        for g in grads: optimizer((g.copy(),))
        p.value()
      when: weight_decay > 0
      write: |
        p = mindspore.Parameter(x.copy(), name='gamma')
        optimizer = mindspore.experimental.optim.SGD(
            [p], lr=lr, momentum=momentum, dampening=dampening, weight_decay=weight_decay, nesterov=nesterov,
            maximize=maximize)
        for g in grads: optimizer((g.copy(),))
        p.value()
      holds: momentum > 0 or not dampening
      defaults: {lr: 0.001}
      slow: true
      cases:
        decay: {with: {weight_decay: 0.5}}
        with-momentum: {with: {momentum: 0.9, weight_decay: 0.01}}
