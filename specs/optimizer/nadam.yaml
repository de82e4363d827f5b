format: 2
op: nadam
summary: Adam with Nesterov's momentum, which grows over the steps.
traits: []

calls:
  torch: |
    p = torch.nn.Parameter(x.clone())
    optimizer = torch.optim.NAdam(
        [p], lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, momentum_decay=momentum_decay,
        maximize=maximize, decoupled_weight_decay=decoupled, foreach=foreach)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
    optimizer = paddle.optimizer.NAdam(
        parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1], epsilon=eps,
        weight_decay=weight_decay, momentum_decay=momentum_decay, grad_clip=paddle.nn.ClipGradByValue(limit))
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  mindspore: |
    p = mindspore.Parameter(x.copy(), name='p')
    optimizer = mindspore.experimental.optim.NAdam(
        [p], lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, momentum_decay=momentum_decay)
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
      The step mixes the running mean, under the next step's momentum, with the gradient. By default the rate is 0.002
      and momentum_decay is 0.004.
    cite: {torch: [summary, args.params], paddle: [summary, args.parameters]}
    formula: moments.nadam(x, -grads if maximize else grads, lr, betas, eps, weight_decay, decoupled, momentum_decay)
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
      decoupled: [true]
      momentum_decay: [1.0]
    defaults:
      lr: 0.002
      betas: {tuple: [0.9, 0.999]}
      eps: 1e-8
      weight_decay: 0
      maximize: false
      decoupled: false
      momentum_decay: 0.004
    dtypes: [float32, float64]
    excludes: {paddle: weight_decay != 0, mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      large-eps:
        with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, momentum_decay: 1.0}
        expect: {close: {any: [0.928508591, -2.03117651]}}
      defaults: {without: [lr]}
      default-eps: {with: {betas: {tuple: [0.5, 0.75]}, grads: {float32: [[4e-8, -1e-8], [-2e-8, 4e-8]]}}}
  other-kernels:
    says: The foreach kernel makes the same update.
    cite: {torch: [args.foreach]}
    cases:
      foreach:
        with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, momentum_decay: 1.0, foreach: true}
        expect: {close: {any: [0.928508591, -2.03117651]}}
  clips-first:
    says: grad_clip limits each gradient before the update.
    cite: {paddle: [args.grad_clip]}
    cases:
      by-value:
        with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, momentum_decay: 1.0, grads: {float32: [[9, -1], [-2, 50]]}, limit: 4.0}
        expect: {close: {any: [0.928508591, -2.03117651]}}
  resumes:
    says: A new optimizer that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.Optimizer.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.Optimizer.set_state_dict, part: summary}]
    calls:
      torch: |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.NAdam([p], lr=lr, betas=betas, eps=eps, momentum_decay=momentum_decay)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            optimizer = torch.optim.NAdam([p], lr=lr, betas=betas, eps=eps, momentum_decay=momentum_decay)
            optimizer.load_state_dict(state)
        p.detach()
      paddle: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        names = paddle.utils.unique_name.switch()  # state is keyed by names, which a new process counts anew
        optimizer = paddle.optimizer.NAdam(
            parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1], epsilon=eps,
            momentum_decay=momentum_decay)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            paddle.utils.unique_name.switch()
            optimizer = paddle.optimizer.NAdam(
                parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1], epsilon=eps,
                momentum_decay=momentum_decay)
            optimizer.set_state_dict(state)
        paddle.utils.unique_name.switch(*names)
        p.detach()
      mindspore: null
    computed: true
    cases:
      after-each-step:
        with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, momentum_decay: 1.0, grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}
  mindspore-errors:
    says: A negative momentum_decay raises ValueError.
    cite: {mindspore: [raises.ValueError]}
    cases:
      momentum-decay: {with: {momentum_decay: -0.5}, expect: {raises: ValueError}}
