format: 2
op: adadelta
summary: Scale the gradient by the size of past updates over that of past gradients.
traits: []

calls:
  torch: |
    p = torch.nn.Parameter(x.clone())
    optimizer = torch.optim.Adadelta(
        [p], lr=lr, rho=rho, eps=eps, weight_decay=weight_decay, maximize=maximize, foreach=foreach)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
    optimizer = paddle.optimizer.Adadelta(
        parameters=[p], learning_rate=lr, rho=rho, epsilon=eps, weight_decay=weight_decay,
        grad_clip=paddle.nn.ClipGradByValue(limit))
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  mindspore: |
    p = mindspore.Parameter(x.copy(), name='p')
    optimizer = mindspore.nn.Adadelta(
        [p], learning_rate=lr, rho=rho, epsilon=eps, weight_decay=weight_decay, loss_scale=loss_scale)
    for g in grads: optimizer((g.copy(),))
    p.value()

args:
  x: {float32: [1, -2]}
  grads: {float32: [[4, -1], [-2, 4]]}  # a row for each step
  lr: 0.125

shares: [rate-type, decay-type, decay-sign, loss-scale]

claims:
  update:
    says: eps is added under both roots. By default the rate is 1, rho is 0.9 and eps is 1e-6.
    cite: {torch: [summary, args.params]}
    formula: adaptive.adadelta(x, -grads if maximize else grads, lr, rho, eps, weight_decay)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      rho: [0.5]
      eps: [0.5]
      weight_decay: [0.5]
      maximize: [true]
    defaults: {lr: 1, rho: 0.9, eps: 1e-6, weight_decay: 0, maximize: false}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      large-eps: {with: {rho: 0.5, eps: 0.5}, expect: {close: {any: [0.975337463, -2.05799666]}}}
      defaults: {without: [lr]}
  mindspore-update:
    says: eps is added under both roots. By default the rate is 1, rho is 0.9 and eps is 1e-6.
    cite: {mindspore: [summary, args.params, args.learning_rate, args.rho, args.epsilon, args.weight_decay]}
    computed: true
    cases:
      large-eps: {with: {rho: 0.5, eps: 0.5}}
      defaults: {without: [lr]}
      decay: {with: {weight_decay: 0.5, grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}}
  paddle-update:
    says: At a rate of 1 the step is the scaled gradient. By default rho is 0.95 and epsilon is 1e-6.
    cite: {paddle: [summary, args.parameters, args.rho, args.epsilon]}
    cases:
      large-eps: {with: {lr: 1.0, rho: 0.5, eps: 0.5}, expect: {close: {any: [0.802699701, -2.46397331]}}}
      defaults: {with: {lr: 1.0}, expect: {close: {any: [0.998414616, -2.00167264]}}}
  other-kernels:
    says: The foreach kernel makes the same update.
    cite: {torch: [args.foreach]}
    cases:
      foreach: {with: {rho: 0.5, eps: 0.5, foreach: true}, expect: {close: {any: [0.975337463, -2.05799666]}}}
  clips-first:
    says: grad_clip limits each gradient before the update.
    cite: {paddle: [args.grad_clip]}
    cases:
      by-value:
        with: {lr: 1.0, rho: 0.5, eps: 0.5, grads: {float32: [[9, -1], [-2, 50]]}, limit: 4.0}
        expect: {close: {any: [0.802699701, -2.46397331]}}
  resumes:
    says: A new optimizer that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.Optimizer.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.Optimizer.set_state_dict, part: summary}]
    calls:
      torch: |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.Adadelta([p], lr=lr, rho=rho, eps=eps)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            optimizer = torch.optim.Adadelta([p], lr=lr, rho=rho, eps=eps)
            optimizer.load_state_dict(state)
        p.detach()
      paddle: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        names = paddle.utils.unique_name.switch()  # state is keyed by names, which a new process counts anew
        optimizer = paddle.optimizer.Adadelta(parameters=[p], learning_rate=lr, rho=rho, epsilon=eps)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            paddle.utils.unique_name.switch()
            optimizer = paddle.optimizer.Adadelta(parameters=[p], learning_rate=lr, rho=rho, epsilon=eps)
            optimizer.set_state_dict(state)
        paddle.utils.unique_name.switch(*names)
        p.detach()
      mindspore: null
    computed: true
    cases:
      after-each-step: {with: {lr: 1.0, rho: 0.5, eps: 0.5, grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}}
  mindspore-errors:
    says: >-
      A rho or epsilon that is no float raises TypeError. A rho above 1, or a negative rate or epsilon, raises
      ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      whole-rho: {with: {rho: 1}, expect: {raises: TypeError}}
      whole-eps: {with: {eps: 1}, expect: {raises: TypeError}}
      large-rho: {with: {rho: 1.5}, expect: {raises: ValueError}}
      negative-rate: {with: {lr: -0.5}, expect: {raises: ValueError}}
      negative-eps: {with: {eps: -0.5}, expect: {raises: ValueError}}

probes:
  default-rate: {with: {rho: 0.5, eps: 0.5}, without: [lr]}

recipes:
  torch to paddle:
    defaults:
      says: By default the rate is 0.001, not 1, and rho is 0.95, not 0.9.
      from: torch.optim.Adadelta
      when: not passed(lr) or not passed(rho)
      write: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.Adadelta(
            learning_rate=lr, rho=rho, epsilon=eps, parameters=[p], weight_decay=weight_decay)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      holds: not maximize
      defaults: {lr: 1.0, rho: 0.9}
