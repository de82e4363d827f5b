format: 2
op: radam
summary: Adam that leaves out the root mean square until enough steps have gone into it.
traits: []

calls:
  torch: |
    p = torch.nn.Parameter(x.clone())
    optimizer = torch.optim.RAdam(
        [p], lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, maximize=maximize,
        decoupled_weight_decay=decoupled, foreach=foreach)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
    optimizer = paddle.optimizer.RAdam(
        parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1], epsilon=eps,
        weight_decay=weight_decay, grad_clip=paddle.nn.ClipGradByValue(limit))
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  mindspore: |
    p = mindspore.Parameter(x.copy(), name='p')
    optimizer = mindspore.experimental.optim.RAdam([p], lr=lr, betas=betas, eps=eps, weight_decay=weight_decay)
    for g in grads: optimizer((g.copy(),))
    p.value()

args:
  x: {float32: [1, -2]}
  grads: {float32: [[4, -1], [-2, 4]]}  # a row for each step
  lr: 0.125

shares: [decay-sign, experimental-errors]

claims:
  update:
    says: >-
      While the mean square spans at most five steps, the step is the corrected mean. After that it is also divided by
      the root and rectified.
    cite: {torch: [summary, args.params], paddle: [summary, args.parameters]}
    formula: moments.radam(x, -grads if maximize else grads, lr, betas, eps, weight_decay, decoupled)
    inputs:
      t: size(8, 8)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      betas: [{tuple: [0.5, 0.875]}]
      eps: [0.5]
      weight_decay: [0.5]
      maximize: [true]
      decoupled: [true]
    defaults: {lr: 0.001, betas: {tuple: [0.9, 0.999]}, eps: 1e-8, weight_decay: 0, maximize: false, decoupled: false}
    dtypes: [float32, float64]
    excludes: {paddle: weight_decay != 0, mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      early: {with: {betas: {tuple: [0.5, 0.75]}}, expect: {close: {any: [0.5, -2.16666667]}}}
      sixth-step:
        with: {betas: {tuple: [0.5, 0.875]}, eps: 0.5, grads: {float32: [[4, -1], [4, -1], [4, -1], [4, -1], [4, -1], [4, -1]]}}
        expect: {close: {any: [-1.53019334, -1.35391984]}}
      changing:
        with: {betas: {tuple: [0.5, 0.875]}, grads: {float32: [[4, 1], [2, 4], [1, 3], [-3, 1], [-2, 2], [-4, 1], [1, 2]]}}
      defaults: {without: [lr]}
  mindspore-update:
    says: >-
      While the mean square spans at most five steps, the step is the corrected mean. After that it is also divided by
      the root and rectified.
    cite: {mindspore: [summary, args.params, args.lr, args.betas, args.eps, args.weight_decay]}
    computed: true
    cases:
      early: {with: {betas: {tuple: [0.5, 0.75]}}}
      sixth-step:
        with: {betas: {tuple: [0.5, 0.875]}, eps: 0.5, grads: {float32: [[4, -1], [4, -1], [4, -1], [4, -1], [4, -1], [4, -1]]}}
      changing:
        with: {betas: {tuple: [0.5, 0.875]}, grads: {float32: [[4, 1], [2, 4], [1, 3], [-3, 1], [-2, 2], [-4, 1], [1, 2]]}}
      defaults: {without: [lr]}
      decay: {with: {weight_decay: 0.5, grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}}
  other-kernels:
    says: The foreach kernel makes the same update.
    cite: {torch: [args.foreach]}
    cases:
      foreach:
        with: {betas: {tuple: [0.5, 0.875]}, eps: 0.5, grads: {float32: [[4, -1], [4, -1], [4, -1], [4, -1], [4, -1], [4, -1]]}, foreach: true}
        expect: {close: {any: [-1.53019334, -1.35391984]}}
  clips-first:
    says: grad_clip limits each gradient before the update.
    cite: {paddle: [args.grad_clip]}
    cases:
      by-value:
        with: {betas: {tuple: [0.5, 0.75]}, grads: {float32: [[9, -1], [-2, 50]]}, limit: 4.0}
        expect: {close: {any: [0.5, -2.16666667]}}
  resumes:
    says: A new optimizer that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.Optimizer.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.Optimizer.set_state_dict, part: summary}]
    calls:
      torch: |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.RAdam([p], lr=lr, betas=betas)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            optimizer = torch.optim.RAdam([p], lr=lr, betas=betas)
            optimizer.load_state_dict(state)
        p.detach()
      paddle: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        names = paddle.utils.unique_name.switch()  # state is keyed by names, which a new process counts anew
        optimizer = paddle.optimizer.RAdam(parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1])
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            paddle.utils.unique_name.switch()
            optimizer = paddle.optimizer.RAdam(parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1])
            optimizer.set_state_dict(state)
        paddle.utils.unique_name.switch(*names)
        p.detach()
      mindspore: null
    computed: true
    cases:
      after-each-step:
        with: {betas: {tuple: [0.5, 0.875]}, grads: {float32: [[4, 1], [2, 4], [1, 3], [3, 1], [2, 2], [4, 1], [1, 2]]}}
