format: 2
op: adamax
summary: Adam with a decaying maximum of the magnitudes in place of the root mean square.
traits: []

calls:
  torch: |
    p = torch.nn.Parameter(x.clone())
    optimizer = torch.optim.Adamax(
        [p], lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, maximize=maximize, foreach=foreach)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
    optimizer = paddle.optimizer.Adamax(
        parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1], epsilon=eps,
        weight_decay=weight_decay, grad_clip=paddle.nn.ClipGradByValue(limit))
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  mindspore: |
    p = mindspore.Parameter(x.copy(), name='p')
    optimizer = mindspore.nn.AdaMax(
        [p], learning_rate=lr, beta1=betas[0], beta2=betas[1], eps=eps, weight_decay=weight_decay,
        loss_scale=loss_scale)
    for g in grads: optimizer((g.copy(),))
    p.value()

args:
  x: {float32: [1, -2]}
  grads: {float32: [[4, -1], [-2, 4]]}  # a row for each step
  lr: 0.125

shares: [rate-type, decay-type, decay-sign, loss-scale, moment-errors]

claims:
  update:
    says: eps is added to the new magnitude before the maximum is taken. The rate is 0.002 by default.
    cite: {torch: [summary, args.params]}
    formula: moments.adamax(x, -grads if maximize else grads, lr, betas, eps, weight_decay, 'new')
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      betas: [{tuple: [0.5, 0.75]}]
      eps: [0.5]
      weight_decay: [0.5]
      maximize: [true]
    defaults: {lr: 0.002, betas: {tuple: [0.9, 0.999]}, eps: 1e-8, weight_decay: 0, maximize: false}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      large-eps: {with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5}, expect: {close: {any: [0.888888889, -1.98148148]}}}
      defaults: {without: [lr]}
      default-eps: {with: {betas: {tuple: [0.5, 0.75]}, grads: {float32: [[4e-8, -1e-8], [-2e-8, 4e-8]]}}}
  paddle-update:
    says: epsilon is added to the decayed norm before the maximum is taken. The rate is 0.001 by default.
    cite: {paddle: [summary, args.parameters]}
    formula: moments.adamax(x, grads, lr, betas, eps, weight_decay, 'old')
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      betas: [{tuple: [0.5, 0.75]}]
      eps: [0.5]
      weight_decay: [0.5]
    defaults: {lr: 0.001, betas: {tuple: [0.9, 0.999]}, eps: 1e-8, weight_decay: 0}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      large-eps: {with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5}, expect: {close: {any: [0.875, -1.94791667]}}}
      defaults: {without: [lr]}
      default-eps: {with: {betas: {tuple: [0.5, 0.75]}, grads: {float32: [[4e-8, -1e-8], [-2e-8, 4e-8]]}}}
  mindspore-update:
    says: eps is added to the divisor, and stays out of the norm. The rate is 0.001 by default.
    cite: {mindspore: [summary, args.params]}
    formula: moments.adamax(x, grads, lr, betas, eps, weight_decay, 'divisor')
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      betas: [{tuple: [0.5, 0.75]}]
      eps: [0.5]
      weight_decay: [0.5]
    defaults: {lr: 0.001, betas: {tuple: [0.9, 0.999]}, eps: 1e-8, weight_decay: 0}
    dtypes: [float32, float64]
    excludes: {mindspore: "DTYPE != 'float32'"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      large-eps: {with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5}, expect: {close: {any: [0.888888889, -1.98148148]}}}
      defaults: {without: [lr]}
      default-eps: {with: {betas: {tuple: [0.5, 0.75]}, grads: {float32: [[4e-8, -1e-8], [-2e-8, 4e-8]]}}}
  other-kernels:
    says: The foreach kernel makes the same update.
    cite: {torch: [args.foreach]}
    cases:
      foreach:
        with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, foreach: true}
        expect: {close: {any: [0.888888889, -1.98148148]}}
  clips-first:
    says: grad_clip limits each gradient before the update.
    cite: {paddle: [args.grad_clip]}
    cases:
      by-value:
        with: {betas: {tuple: [0.5, 0.75]}, grads: {float32: [[9, -1], [-2, 50]]}, limit: 4.0}
        expect: {close: {any: [0.875, -1.94791667]}}
  resumes:
    says: A new optimizer that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.Optimizer.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.Optimizer.set_state_dict, part: summary}]
    calls:
      torch: |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.Adamax([p], lr=lr, betas=betas)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            optimizer = torch.optim.Adamax([p], lr=lr, betas=betas)
            optimizer.load_state_dict(state)
        p.detach()
      paddle: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        names = paddle.utils.unique_name.switch()  # state is keyed by names, which a new process counts anew
        optimizer = paddle.optimizer.Adamax(parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1])
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            paddle.utils.unique_name.switch()
            optimizer = paddle.optimizer.Adamax(parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1])
            optimizer.set_state_dict(state)
        paddle.utils.unique_name.switch(*names)
        p.detach()
      mindspore: null
    computed: true
    cases:
      after-each-step: {with: {betas: {tuple: [0.5, 0.75]}, grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}}

recipes:
  torch to paddle:
    default-rate:
      says: The default rate is 0.001, not 0.002.
      from: torch.optim.Adamax
      when: not passed(lr)
      write: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.Adamax(
            learning_rate=lr, beta1=betas[0], beta2=betas[1], epsilon=eps, parameters=[p], weight_decay=weight_decay)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      holds: not maximize and eps <= 1e-8
      defaults: {lr: 0.002, eps: 1e-8}
    eps-on-the-old-norm:
      says: epsilon is added to the decayed norm, not to the new gradient, which shows if it is large.
      from: torch.optim.Adamax
      when: eps > 1e-8
      write: |
        p, mean, norm, step = x, 0, paddle.zeros_like(x), 0
        for g in grads:
            g = g + weight_decay * p; step += 1
            mean = betas[0] * mean + (1 - betas[0]) * g
            norm = paddle.maximum(betas[1] * norm, g.abs() + eps)
            p = p - lr / (1 - betas[0] ** step) * mean / norm
        p
      holds: not maximize
      defaults: {lr: 0.002, betas: {tuple: [0.9, 0.999]}, weight_decay: 0}
  torch to mindspore:
    default-rate:
      says: The default rate is 0.001, not 0.002.
      from: torch.optim.Adamax
      when: not passed(lr)
      write: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.nn.AdaMax(
            [p], learning_rate=lr, beta1=betas[0], beta2=betas[1], eps=eps, weight_decay=weight_decay)
        for g in grads: optimizer((g.copy(),))
        p.value()
      holds: not maximize and not weight_decay and eps <= 1e-8
      defaults: {lr: 0.002, eps: 1e-8}
