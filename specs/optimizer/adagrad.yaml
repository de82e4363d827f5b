format: 2
op: adagrad
summary: Divide the gradient by the root of the sum of all its squares so far.
traits: []

calls:
  torch: |
    p = torch.nn.Parameter(x.clone())
    optimizer = torch.optim.Adagrad(
        [p], lr=lr, eps=eps, initial_accumulator_value=initial, weight_decay=weight_decay, lr_decay=lr_decay,
        maximize=maximize, foreach=foreach, fused=fused)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
    optimizer = paddle.optimizer.Adagrad(
        parameters=[p], learning_rate=lr, epsilon=eps, initial_accumulator_value=initial,
        weight_decay=weight_decay, grad_clip=paddle.nn.ClipGradByValue(limit))
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  mindspore: |
    p = mindspore.Parameter(x.copy(), name='p')
    optimizer = mindspore.nn.Adagrad(
        [p], learning_rate=lr, accum=initial, weight_decay=weight_decay, update_slots=accumulates,
        loss_scale=loss_scale)
    for g in grads: optimizer((g.copy(),))
    p.value()

args:
  x: {float32: [1, -2]}
  grads: {float32: [[4, -1], [-2, 4]]}  # a row for each step
  lr: 0.125

shares: [rate-type, decay-type, decay-sign, loss-scale]

claims:
  update:
    says: eps, 1e-10 by default, is added to the root. The rate starts at 0.01 by default, and falls by lr_decay.
    cite: {torch: [summary, args.params]}
    formula: adaptive.adagrad(x, -grads if maximize else grads, lr, eps, initial, weight_decay, lr_decay)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      eps: [0.5]
      initial: [2.0]
      weight_decay: [0.5]
      lr_decay: [0.5]
      maximize: [true]
    defaults: {lr: 0.01, eps: 1e-10, initial: 0, weight_decay: 0, lr_decay: 0, maximize: false}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      large-eps: {with: {eps: 0.5, initial: 2.0, lr_decay: 0.5}, expect: {close: {any: [0.926683967, -2.01260034]}}}
      defaults: {without: [lr]}
      default-eps: {with: {grads: {float32: [[4e-10, -1e-10], [-2e-10, 4e-10]]}}}
  paddle-update:
    says: epsilon, 1e-6 by default, is added to the root.
    cite: {paddle: [summary, args.parameters]}
    formula: adaptive.adagrad(x, grads, lr, eps, initial, weight_decay)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25, 0.01]
      eps: [0.5]
      initial: [2.0]
      weight_decay: [0.5]
    defaults: {eps: 1e-6, initial: 0, weight_decay: 0}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      large-eps: {with: {eps: 0.5, initial: 2.0}, expect: {close: {any: [0.9427392, -2.04690166]}}}
      default-eps: {with: {grads: {float32: [[4e-6, -1e-6], [-2e-6, 4e-6]]}}}
  mindspore-update:
    says: >-
      The sum starts at accum, 0.1 by default, and stays there without update_slots. The rate is 0.001 by default.
    cite: {mindspore: [summary, args.params, args.accum, args.learning_rate, args.update_slots]}
    cases:
      given: {with: {initial: 2.0}, expect: {close: {any: [0.935449049, -2.04253908]}}}
      default-sum: {expect: {close: {any: [0.931151271, -2.00172988]}}}
      default-rate: {without: [lr], expect: {close: {any: [0.99944921, -2.00001384]}}}
      fixed-sum: {with: {initial: 4.0, accumulates: false}, expect: {close: {any: [0.875, -2.1875]}}}
  other-kernels:
    says: The foreach and fused kernels make the same update.
    cite: {torch: [args.foreach, args.fused]}
    cases:
      foreach: {with: {eps: 0.5, initial: 2.0, foreach: true}, expect: {close: {any: [0.9427392, -2.04690166]}}}
      fused: {with: {eps: 0.5, initial: 2.0, fused: true}, expect: {close: {any: [0.9427392, -2.04690166]}}}
  clips-first:
    says: grad_clip limits each gradient before the update.
    cite: {paddle: [args.grad_clip]}
    cases:
      by-value:
        with: {eps: 0.5, initial: 2.0, grads: {float32: [[9, -1], [-2, 50]]}, limit: 4.0}
        expect: {close: {any: [0.9427392, -2.04690166]}}
  resumes:
    says: A new optimizer that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.Optimizer.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.Optimizer.set_state_dict, part: summary}]
    calls:
      torch: |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.Adagrad([p], lr=lr, initial_accumulator_value=initial)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            optimizer = torch.optim.Adagrad([p], lr=lr, initial_accumulator_value=initial)
            optimizer.load_state_dict(state)
        p.detach()
      paddle: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        names = paddle.utils.unique_name.switch()  # state is keyed by names, which a new process counts anew
        optimizer = paddle.optimizer.Adagrad(parameters=[p], learning_rate=lr, initial_accumulator_value=initial)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            paddle.utils.unique_name.switch()
            optimizer = paddle.optimizer.Adagrad(
                parameters=[p], learning_rate=lr, initial_accumulator_value=initial)
            optimizer.set_state_dict(state)
        paddle.utils.unique_name.switch(*names)
        p.detach()
      mindspore: null
    computed: true
    cases:
      after-each-step: {with: {initial: 2.0, grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}}
  mindspore-errors:
    says: An accum that is no float, or a flag that is no bool, raises TypeError. A negative accum raises ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      whole-sum: {with: {initial: 1}, expect: {raises: TypeError}}
      whole-flag: {with: {accumulates: 1}, expect: {raises: TypeError}}
      negative: {with: {initial: -0.5}, expect: {raises: ValueError}}

recipes:
  torch to paddle:
    default-eps:
      says: The default epsilon is 1e-6, not 1e-10, so small gradients take shorter steps.
      from: torch.optim.Adagrad
      when: not passed(eps)
      write: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.Adagrad(
            learning_rate=lr, epsilon=eps, parameters=[p], weight_decay=weight_decay,
            initial_accumulator_value=initial)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      holds: not maximize and not lr_decay
      defaults: {lr: 0.01, eps: 1e-10}
      cases:
        small-gradients: {with: {x: {float32: [0]}, grads: {float32: [[0.0002], [0.0002], [0.0002]]}}}
      slow: true
  torch to mindspore:
    defaults:
      says: By default the sum of squares starts at 0.1, not 0, and the rate is 0.001, not 0.01.
      from: |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.Adagrad(
            [p], lr=lr, lr_decay=lr_decay, weight_decay=weight_decay, initial_accumulator_value=initial, eps=eps)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      plain: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.nn.Adagrad([p], learning_rate=lr, accum=initial, weight_decay=weight_decay)
        for g in grads: optimizer((g.copy(),))
        p.value()
      when: not passed(lr) or not passed(initial)
      write: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.experimental.optim.Adagrad(
            [p], lr=lr, lr_decay=lr_decay, weight_decay=weight_decay, initial_accumulator_value=initial, eps=eps)
        for g in grads: optimizer((g.copy(),))
        p.value()
      cases:
        defaults: {with: {grads: &steps {float32: [[4, -1], [0.5, 4], [-1, 0.5]]}}, without: [lr]}
        options: {with: {lr_decay: 0.5, weight_decay: 0.5, eps: 0.5, grads: *steps}}
      covers: [update/defaults, mindspore-update/default-rate, mindspore-update/default-sum]
      slow: true
