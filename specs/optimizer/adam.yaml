format: 2
op: adam
summary: Step by the running mean of the gradient over the root of its running mean square.
traits: []

calls:
  torch: |
    p = torch.nn.Parameter(x.clone())
    optimizer = torch.optim.Adam(
        [p], lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, amsgrad=amsgrad, maximize=maximize,
        decoupled_weight_decay=decoupled, foreach=foreach, fused=fused)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
    optimizer = paddle.optimizer.Adam(
        parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1], epsilon=eps,
        weight_decay=weight_decay, amsgrad=amsgrad, use_multi_tensor=foreach,
        grad_clip=paddle.nn.ClipGradByValue(limit))
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  mindspore: |
    p = mindspore.Parameter(x.copy(), name='p')
    optimizer = mindspore.nn.Adam(
        [p], learning_rate=lr, beta1=betas[0], beta2=betas[1], eps=eps, weight_decay=weight_decay,
        use_amsgrad=amsgrad, use_nesterov=nesterov, use_locking=locking, use_lazy=lazy, use_offload=offload,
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
    says: >-
      Both running means are corrected for their start at zero, and eps is added to the corrected root. Weight decay
      adds to the gradient.
    cite: {torch: [summary, args.params]}
    formula: moments.adam(x, -grads if maximize else grads, lr, betas, eps, weight_decay, amsgrad, decoupled)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      betas: [{tuple: [0.5, 0.75]}]
      eps: [0.5]
      weight_decay: [0.5]
      amsgrad: [true]
      maximize: [true]
      decoupled: [true]
    defaults:
      lr: 0.001
      betas: {tuple: [0.9, 0.999]}
      eps: 1e-8
      weight_decay: 0
      amsgrad: false
      maximize: false
      decoupled: false
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      large-eps: {with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5}, expect: {close: {any: [0.888888889, -1.99782558]}}}
      defaults: {without: [lr]}
      default-eps: {with: {betas: {tuple: [0.5, 0.75]}, grads: {float32: [[4e-8, -1e-8], [-2e-8, 4e-8]]}}}
  mindspore-update:
    says: >-
      Both running means are corrected for their start at zero, and eps is added to the corrected root. Weight decay
      adds to the gradient.
    cite:
      mindspore: [summary, args.params, args.learning_rate, args.beta1, args.beta2, args.eps, args.weight_decay]
    computed: true
    cases:
      large-eps: {with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5}}
      defaults: {without: [lr]}
      default-eps: {with: {betas: {tuple: [0.5, 0.75]}, grads: {float32: [[4e-8, -1e-8], [-2e-8, 4e-8]]}}}
      decay: {with: {weight_decay: 0.5, grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}}
  paddle-update:
    says: The corrections go into the rate, so epsilon is added to the uncorrected root.
    cite: {paddle: [summary, args.parameters]}
    formula: moments.adam_by_rate(x, grads, lr, betas, eps, amsgrad, weight_decay)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      betas: [{tuple: [0.5, 0.75]}]
      eps: [0.5]
      weight_decay: [0.5]
      amsgrad: [true]
    defaults: {lr: 0.001, betas: {tuple: [0.9, 0.999]}, eps: 1e-8, weight_decay: 0, amsgrad: false}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      large-eps: {with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5}, expect: {close: {any: [0.9, -2.01326345]}}}
      defaults: {without: [lr]}
      default-betas: {with: {weight_decay: 0.5}}
      amsgrad: {with: {betas: {tuple: [0.5, 0.75]}, amsgrad: true, grads: {float32: [[4, -1], [0.5, 4], [1, 0.5]]}}}
  other-kernels:
    says: The foreach and fused kernels make the same update.
    cite: {torch: [args.foreach, args.fused]}
    cases:
      foreach:
        with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, foreach: true}
        expect: {close: {any: [0.888888889, -1.99782558]}}
      fused:
        with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, fused: true}
        expect: {close: {any: [0.888888889, -1.99782558]}}
  multi-tensor:
    says: Updating all parameters at once gives the same values.
    cite: {paddle: [args.use_multi_tensor]}
    cases:
      plain: {with: {betas: {tuple: [0.5, 0.75]}, foreach: true}, expect: {close: {any: [0.875, -1.96927541]}}}
  clips-first:
    says: grad_clip limits each gradient before the update.
    cite: {paddle: [args.grad_clip]}
    cases:
      by-value:
        with: {betas: {tuple: [0.5, 0.75]}, grads: {float32: [[9, -1], [-2, 50]]}, limit: 4.0}
        expect: {close: {any: [0.875, -1.96927541]}}
  resumes:
    says: A new optimizer that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.Optimizer.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.Optimizer.set_state_dict, part: summary}]
    calls:
      torch: |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.Adam([p], lr=lr, betas=betas)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            optimizer = torch.optim.Adam([p], lr=lr, betas=betas)
            optimizer.load_state_dict(state)
        p.detach()
      paddle: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        names = paddle.utils.unique_name.switch()  # state is keyed by names, which a new process counts anew
        optimizer = paddle.optimizer.Adam(parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1])
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            paddle.utils.unique_name.switch()
            optimizer = paddle.optimizer.Adam(parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1])
            optimizer.set_state_dict(state)
        paddle.utils.unique_name.switch(*names)
        p.detach()
      mindspore: null
    computed: true
    cases:
      after-each-step: {with: {betas: {tuple: [0.5, 0.75]}, grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}}
  mindspore-errors:
    says: A flag that is no bool raises TypeError. Any two of use_lazy, use_offload and use_amsgrad raise ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      amsgrad: {with: {amsgrad: 1}, expect: {raises: TypeError}}
      nesterov: {with: {nesterov: 1}, expect: {raises: TypeError}}
      locking: {with: {locking: 1}, expect: {raises: TypeError}}
      lazy-offload: {with: {lazy: true, offload: true}, expect: {raises: ValueError}}
      lazy-amsgrad: {with: {lazy: true, amsgrad: true}, expect: {raises: ValueError}}

probes:
  nesterov: {with: {nesterov: true}}

recipes:
  torch to paddle:
    argument-order:
      says: The order is learning_rate, beta1, beta2, epsilon, and only then the parameters.
      from: &argument-order-from |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.Adam(
            [p], lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, amsgrad=amsgrad, maximize=maximize,
            decoupled_weight_decay=decoupled)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      plain: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.Adam([p], lr, betas, eps)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      write: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.Adam(
            learning_rate=lr, beta1=betas[0], beta2=betas[1], epsilon=eps, parameters=[p], weight_decay=weight_decay,
            amsgrad=bool(amsgrad))
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      holds: not maximize and not decoupled
      cases:
        three-steps: {with: {weight_decay: 0.01, grads: {float32: [[4, -1], [-2, 4], [-1, 3]]}}}
        whole-zero: {with: {weight_decay: 0}}
  torch to mindspore:
    refused-options:
      says: A beta or eps of zero is refused, and so is an int for eps.
      from: *argument-order-from
      plain: mindspore.nn.Adam
      when: 0 in betas or eps == 0 or is_int(eps)
      write: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.experimental.optim.AdamW(
            [p], lr=lr, betas=betas, eps=float(eps), weight_decay=0.0, amsgrad=bool(amsgrad))
        for g in grads: optimizer((g + weight_decay * p,))
        p.value()
      holds: not maximize and not decoupled
      defaults: {weight_decay: 0}
    eps-uncorrected:
      says: eps is added before the bias correction, so small gradients take shorter early steps.
      from: &eps-uncorrected-from |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.Adam(
            [p], lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, amsgrad=amsgrad, maximize=maximize,
            decoupled_weight_decay=decoupled)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      plain: &eps-uncorrected-plain |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.nn.Adam(
            [p], learning_rate=lr, beta1=betas[0], beta2=betas[1], eps=eps, weight_decay=weight_decay,
            use_amsgrad=amsgrad)
        for g in grads: optimizer((g.copy(),))
        p.value()
      when: not weight_decay
      write: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.experimental.optim.AdamW(
            [p], lr=lr, betas=betas, eps=float(eps), weight_decay=0.0, amsgrad=bool(amsgrad), maximize=maximize)
        for g in grads: optimizer((g.copy(),))
        p.value()
      cases:
        small-gradients: {with: {x: {float32: [0]}, grads: {float32: [[0.0002], [0.0002], [0.0002]]}}}
        defaults: {with: {grads: &steps {float32: [[4, -1], [0.5, 4], [-1, 0.5]]}}, without: [lr]}
        options: {with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, amsgrad: true, maximize: true, grads: *steps}}
      covers: [update, mindspore-update, paddle-update, mindspore-errors/amsgrad]
      slow: true
    eps-uncorrected-with-decay:
      says: eps is added before the bias correction, so small gradients take shorter early steps.
      from: *eps-uncorrected-from
      plain: *eps-uncorrected-plain
      when: weight_decay > 0
      write: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.experimental.optim.AdamW(
            [p], lr=lr, betas=betas, eps=float(eps), weight_decay=0.0, amsgrad=bool(amsgrad))
        for g in grads: optimizer((g + weight_decay * p,))
        p.value()
      holds: not maximize and not decoupled
      cases:
        small-gradients: {with: {weight_decay: 0.01, x: {float32: [0]}, grads: {float32: [[0.0002], [0.0002], [0.0002]]}}}
        options: {with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, weight_decay: 0.5, grads: *steps}}
      slow: true
