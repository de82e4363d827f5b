format: 2
op: rmsprop
summary: Divide the gradient by the root of its running mean square, or of its running variance.
traits: []

calls:
  torch: |
    p = torch.nn.Parameter(x.clone())
    optimizer = torch.optim.RMSprop(
        [p], lr=lr, alpha=rho, eps=eps, momentum=momentum, centered=centered, weight_decay=weight_decay,
        maximize=maximize, foreach=foreach)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
    optimizer = paddle.optimizer.RMSProp(
        parameters=[p], learning_rate=lr, rho=rho, epsilon=eps, momentum=momentum, centered=centered,
        weight_decay=weight_decay, grad_clip=paddle.nn.ClipGradByValue(limit))
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  mindspore: |
    p = mindspore.Parameter(x.copy(), name='p')
    optimizer = mindspore.nn.RMSProp(
        [p], learning_rate=lr, decay=rho, epsilon=eps, momentum=momentum, centered=centered,
        weight_decay=weight_decay, use_locking=locking)
    for g in grads: optimizer((g.copy(),))
    p.value()

args:
  x: {float32: [1, -2]}
  grads: {float32: [[4, -1], [-2, 4]]}  # a row for each step
  lr: 0.125

shares: [rate-type, decay-type]

claims:
  update:
    says: eps is added to the root. By default the rate is 0.01, alpha is 0.99 and eps is 1e-8.
    cite: {torch: [summary, args.params]}
    formula: adaptive.rmsprop(x, -grads if maximize else grads, lr, rho, momentum, centered, weight_decay, 0, eps)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      rho: [0.5]
      eps: [0.5]
      momentum: [0.5]
      centered: [true]
      weight_decay: [0.5]
      maximize: [true]
    defaults: {lr: 0.01, rho: 0.99, eps: 1e-8, momentum: 0, centered: false, weight_decay: 0, maximize: false}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      plain: {with: {rho: 0.5, eps: 0.5}, expect: {close: {any: [0.934539319, -2.04471419]}}}
      centered:
        with: {rho: 0.5, eps: 0.5, momentum: 0.5, centered: true}
        expect: {close: {any: [0.784760424, -1.99251098]}}
      defaults: {without: [lr]}
      default-eps: {with: {rho: 0.5, grads: {float32: [[4e-8, -1e-8], [-2e-8, 4e-8]]}}}
  eps-under-the-root:
    says: epsilon is added under the root.
    cite: {paddle: [summary, args.parameters]}
    formula: adaptive.rmsprop(x, grads, lr, rho, momentum, centered, weight_decay, eps)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25, 0.01]
      rho: [0.5, 0.875]
      eps: [0.5, 0.001]
      momentum: [0.5]
      centered: [true]
      weight_decay: [0.5]
    defaults: {momentum: 0, centered: false, weight_decay: 0}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    cases:
      plain: {with: {rho: 0.5, eps: 0.5}, expect: {close: {any: [0.926559482, -2.04403085]}}}
      centered:
        with: {rho: 0.5, eps: 0.5, momentum: 0.5, centered: true}
        expect: {close: {any: [0.744504677, -1.99315062]}}
  paddle-defaults:
    says: By default rho is 0.95 and epsilon is 1e-6.
    cite: {paddle: [args.rho, args.epsilon]}
    cases:
      small-gradients:
        with: {grads: {float32: [[4e-3, -1e-3], [-2e-3, 4e-3]]}}
        expect: {close: {any: [0.805893432, -2.24586844]}}
  mindspore-update:
    says: >-
      epsilon, 1e-10 by default, is under the root. The default rate is 0.1 and the default decay 0.9. The mean
      square's start is not given, and these cases do not depend on it.
    cite:
      mindspore: [summary, args.params, args.learning_rate, args.decay, args.epsilon, args.momentum, args.centered]
    cases:
      no-memory: {with: {rho: 0.0, eps: 0.5, momentum: 0.5}, expect: {close: {any: [0.933213894, -1.96999838]}}}
      default-eps:
        with: {rho: 0.0, grads: {float32: [[0, 0], [4e-5, -1e-5], [-2e-5, 4e-5]]}}
        without: [lr]
        expect: {close: {any: [0.992428469, -2.02630357]}}
      default-decay:
        with: {grads: {float32: [[4e5, -1e5], [-2e5, 4e5]]}}
        expect: {close: {any: [0.789017738, -1.98933068]}}
      centered:
        with: {rho: 0.5, centered: true, grads: {float32: [[4e5, -1e5], [-2e5, 4e5]]}}
        expect: {close: {any: [0.852062073, -1.96952852]}}
  other-kernels:
    says: The foreach kernel makes the same update.
    cite: {torch: [args.foreach]}
    cases:
      foreach: {with: {rho: 0.5, eps: 0.5, foreach: true}, expect: {close: {any: [0.934539319, -2.04471419]}}}
  clips-first:
    says: grad_clip limits each gradient before the update.
    cite: {paddle: [args.grad_clip]}
    cases:
      by-value:
        with: {rho: 0.5, eps: 0.5, grads: {float32: [[9, -1], [-2, 50]]}, limit: 4.0}
        expect: {close: {any: [0.926559482, -2.04403085]}}
  resumes:
    says: A new optimizer that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.Optimizer.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.Optimizer.set_state_dict, part: summary}]
    calls:
      torch: |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.RMSprop([p], lr=lr, alpha=rho, eps=eps, momentum=momentum, centered=centered)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            optimizer = torch.optim.RMSprop([p], lr=lr, alpha=rho, eps=eps, momentum=momentum, centered=centered)
            optimizer.load_state_dict(state)
        p.detach()
      paddle: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        names = paddle.utils.unique_name.switch()  # state is keyed by names, which a new process counts anew
        optimizer = paddle.optimizer.RMSProp(
            parameters=[p], learning_rate=lr, rho=rho, epsilon=eps, momentum=momentum, centered=centered)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            paddle.utils.unique_name.switch()
            optimizer = paddle.optimizer.RMSProp(
                parameters=[p], learning_rate=lr, rho=rho, epsilon=eps, momentum=momentum, centered=centered)
            optimizer.set_state_dict(state)
        paddle.utils.unique_name.switch(*names)
        p.detach()
      mindspore: null
    computed: true
    cases:
      after-each-step:
        with: {rho: 0.5, eps: 1e-12, momentum: 0.5, centered: true, grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}
  mindspore-errors:
    says: >-
      A number that is no float, or a flag that is no bool, raises TypeError. An epsilon of zero, or a negative decay
      or momentum, raises ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      whole-decay: {with: {rho: 1}, expect: {raises: TypeError}}
      whole-momentum: {with: {momentum: 1}, expect: {raises: TypeError}}
      whole-eps: {with: {eps: 1}, expect: {raises: TypeError}}
      centered: {with: {centered: 1}, expect: {raises: TypeError}}
      locking: {with: {locking: 1}, expect: {raises: TypeError}}
      zero-eps: {with: {eps: 0.0}, expect: {raises: ValueError}}
      negative-decay: {with: {rho: -0.5}, expect: {raises: ValueError}}
      negative-momentum: {with: {momentum: -0.5}, expect: {raises: ValueError}}

recipes:
  torch to paddle:
    defaults:
      says: By default rho is 0.95, not 0.99, and an epsilon of 1e-6 is added under the root.
      from: torch.optim.RMSprop
      when: eps <= 1e-8
      write: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.RMSProp(
            learning_rate=lr, rho=rho, epsilon=eps ** 2, momentum=momentum, centered=bool(centered), parameters=[p],
            weight_decay=weight_decay)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      holds: not maximize and min(abs(grads)) >= 0.01
      defaults: {lr: 0.01, rho: 0.99, eps: 1e-8}
    eps-under-the-root:
      says: epsilon is added under the root, not to it.
      from: torch.optim.RMSprop
      when: eps > 1e-8 or min(abs(grads)) < 0.01
      write: |
        p, square, mean, velocity = x, 0, 0, 0
        for g in grads:
            g = g + weight_decay * p
            square = rho * square + (1 - rho) * g * g
            mean = rho * mean + (1 - rho) * g
            velocity = momentum * velocity + g / ((square - float(centered) * mean * mean).sqrt() + eps)
            p = p - lr * velocity
        p
      holds: not maximize
      defaults: {lr: 0.01, rho: 0.99, eps: 1e-8, momentum: 0, centered: false, weight_decay: 0}
  torch to mindspore:
    other-update:
      says: The mean square starts at 1, epsilon is under the root, and the defaults differ.
      from: |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.RMSprop(
            [p], lr=lr, alpha=rho, eps=eps, weight_decay=weight_decay, momentum=momentum, centered=centered)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      plain: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.nn.RMSProp(
            [p], learning_rate=lr, decay=rho, epsilon=eps, momentum=momentum, centered=centered,
            weight_decay=weight_decay)
        for g in grads: optimizer((g.copy(),))
        p.value()
      write: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.experimental.optim.RMSprop(
            [p], lr=lr, alpha=float(rho), eps=eps, weight_decay=weight_decay, momentum=momentum,
            centered=bool(centered))
        for g in grads: optimizer((g.copy(),))
        p.value()
      holds: not eps == 0
      cases:
        defaults: {with: {grads: &steps {float32: [[4, -1], [0.5, 4], [-1, 0.5]]}}, without: [lr]}
        options: {with: {rho: 0.5, eps: 0.5, momentum: 0.5, centered: true, weight_decay: 0.5, grads: *steps}}
      covers: [update, eps-under-the-root, mindspore-update, paddle-defaults]
      slow: true
