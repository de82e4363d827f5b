format: 2
op: adamw
summary: Adam with a weight decay that shrinks the parameter and stays out of the running means.
traits: []

calls:
  torch: |
    p = torch.nn.Parameter(x.clone())
    optimizer = torch.optim.AdamW(
        [p], lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, amsgrad=amsgrad, maximize=maximize,
        foreach=foreach, fused=fused)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
    optimizer = paddle.optimizer.AdamW(
        parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1], epsilon=eps,
        weight_decay=weight_decay, amsgrad=amsgrad, grad_clip=paddle.nn.ClipGradByValue(limit))
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  mindspore: |
    p = mindspore.Parameter(x.copy(), name='p')
    optimizer = mindspore.nn.AdamWeightDecay(
        [p], learning_rate=lr, beta1=betas[0], beta2=betas[1], eps=eps, weight_decay=weight_decay)
    for g in grads: optimizer((g.copy(),))
    p.value()

args:
  x: {float32: [1, -2]}
  grads: {float32: [[4, -1], [-2, 4]]}  # a row for each step
  lr: 0.125

shares: [rate-type, decay-type, decay-sign, moment-errors]

claims:
  update:
    says: Each step shrinks the parameter by lr times the decay, 0.01 by default, and then makes Adam's update.
    cite: {torch: [summary, args.params]}
    formula: moments.adam(x, -grads if maximize else grads, lr, betas, eps, weight_decay, amsgrad, True)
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
    defaults: {lr: 0.001, betas: {tuple: [0.9, 0.999]}, eps: 1e-8, weight_decay: 0.01, amsgrad: false, maximize: false}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      decay:
        with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, weight_decay: 0.5}
        expect: {close: {any: [0.774739583, -1.76084641]}}
      defaults: {without: [lr]}
      default-eps: {with: {betas: {tuple: [0.5, 0.75]}, grads: {float32: [[4e-8, -1e-8], [-2e-8, 4e-8]]}}}
  paddle-update:
    says: >-
      The corrections go into the rate. That also multiplies the decay, and epsilon is added to the uncorrected root.
    cite: {paddle: [summary, args.parameters]}
    formula: moments.adam_by_rate(x, grads, lr, betas, eps, amsgrad, 0, weight_decay)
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
    defaults: {lr: 0.001, betas: {tuple: [0.9, 0.999]}, eps: 1e-8, weight_decay: 0.01, amsgrad: false}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      decay:
        with: {betas: {tuple: [0.5, 0.75]}, weight_decay: 0.5}
        expect: {close: {any: [0.767715147, -1.74781572]}}
      large-eps:
        with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, weight_decay: 0.0}
        expect: {close: {any: [0.9, -2.01326345]}}
      no-decay: {with: {weight_decay: 0.0}, without: [lr]}
  mindspore-update:
    says: Neither running mean is corrected for its start at zero. By default eps is 1e-6, and there is no decay.
    cite: {mindspore: [summary, args.params]}
    formula: moments.adam_by_rate(x, grads, lr, betas, eps, False, 0, weight_decay, False)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      betas: [{tuple: [0.5, 0.75]}]
      eps: [0.5]
      weight_decay: [0.5]
    defaults: {lr: 0.001, betas: {tuple: [0.9, 0.999]}, eps: 1e-6, weight_decay: 0}
    dtypes: [float32, float64]
    excludes: {mindspore: "DTYPE != 'float32'"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      decay:
        with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, weight_decay: 0.5}
        expect: {close: {any: [0.78515625, -1.78512643]}}
      defaults: {without: [lr]}
      default-eps: {with: {betas: {tuple: [0.5, 0.75]}, grads: {float32: [[4e-6, -1e-6], [-2e-6, 4e-6]]}}}
  experimental-update:
    says: The experimental optimizer corrects both means, and has no weight decay by default.
    cite: {mindspore: [summary, args.lr, args.betas, args.eps, args.weight_decay, args.maximize]}
    calls:
      mindspore: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.experimental.optim.AdamW(
            [p], lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, maximize=maximize)
        for g in grads: optimizer((g.copy(),))
        p.value()
    cases:
      decay:
        with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, weight_decay: 0.5}
        expect: {close: {any: [0.774739583, -1.76084641]}}
      maximize:
        with: {betas: {tuple: [0.5, 0.75]}, weight_decay: 0.0, maximize: true}
        expect: {close: {any: [1.125, -2.03072459]}}
      default-decay: {with: {betas: {tuple: [0.5, 0.75]}}, expect: {close: {any: [0.875, -1.96927541]}}}
  other-kernels:
    says: The foreach and fused kernels make the same update.
    cite: {torch: [args.foreach, args.fused]}
    cases:
      foreach:
        with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, foreach: true}
        expect: {close: {any: [0.88652934, -1.99293287]}}
      fused:
        with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, fused: true}
        expect: {close: {any: [0.88652934, -1.99293287]}}
  clips-first:
    says: grad_clip limits each gradient before the update.
    cite: {paddle: [args.grad_clip]}
    cases:
      by-value:
        with: {betas: {tuple: [0.5, 0.75]}, weight_decay: 0.0, grads: {float32: [[9, -1], [-2, 50]]}, limit: 4.0}
        expect: {close: {any: [0.875, -1.96927541]}}
  resumes:
    says: A new optimizer that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.Optimizer.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.Optimizer.set_state_dict, part: summary}]
    calls:
      torch: |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.AdamW([p], lr=lr, betas=betas, weight_decay=weight_decay)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            optimizer = torch.optim.AdamW([p], lr=lr, betas=betas, weight_decay=weight_decay)
            optimizer.load_state_dict(state)
        p.detach()
      paddle: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        names = paddle.utils.unique_name.switch()  # state is keyed by names, which a new process counts anew
        optimizer = paddle.optimizer.AdamW(
            parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1], weight_decay=weight_decay)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            paddle.utils.unique_name.switch()
            optimizer = paddle.optimizer.AdamW(
                parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1], weight_decay=weight_decay)
            optimizer.set_state_dict(state)
        paddle.utils.unique_name.switch(*names)
        p.detach()
      mindspore: null
    computed: true
    cases:
      after-each-step:
        with: {betas: {tuple: [0.5, 0.75]}, weight_decay: 0.0, grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}

recipes:
  torch to paddle:
    argument-order:
      says: The order is learning_rate, beta1, beta2, epsilon, and only then the parameters.
      from: &argument-order-from |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.AdamW(
            [p], lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, amsgrad=amsgrad, maximize=maximize)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      plain: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.AdamW([p], lr, betas, eps)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      write: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.AdamW(
            learning_rate=lr, beta1=betas[0], beta2=betas[1], epsilon=eps, parameters=[p], weight_decay=weight_decay,
            amsgrad=bool(amsgrad))
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      holds: not maximize
      cases:
        three-steps: {with: {weight_decay: 0.01, grads: {float32: [[4, -1], [-2, 4], [-1, 3]]}}}
        whole-zero: {with: {weight_decay: 0}}
  torch to mindspore:
    refused-options:
      says: A beta or eps of zero is refused, and so is an int for eps.
      from: *argument-order-from
      plain: mindspore.nn.AdamWeightDecay
      when: 0 in betas or eps == 0 or is_int(eps)
      write: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.experimental.optim.AdamW(
            [p], lr=lr, betas=betas, eps=float(eps), weight_decay=weight_decay, amsgrad=bool(amsgrad),
            maximize=maximize)
        for g in grads: optimizer((g.copy(),))
        p.value()
      defaults: {weight_decay: 0.01}
    no-bias-correction:
      says: AdamWeightDecay has no bias correction, and by default no decay and an eps of 1e-6.
      from: |
        p = torch.nn.Parameter(x.clone())
        optimizer = torch.optim.AdamW(
            [p], lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, amsgrad=amsgrad, maximize=maximize)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
      plain: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.nn.AdamWeightDecay(
            [p], learning_rate=lr, beta1=betas[0], beta2=betas[1], eps=eps, weight_decay=weight_decay)
        for g in grads: optimizer((g.copy(),))
        p.value()
      write: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.experimental.optim.AdamW(
            [p], lr=lr, betas=betas, eps=float(eps), weight_decay=weight_decay, amsgrad=bool(amsgrad),
            maximize=maximize)
        for g in grads: optimizer((g.copy(),))
        p.value()
      defaults: {weight_decay: 0.01}
      cases:
        one-step: {with: {x: {float32: [1]}, grads: {float32: [[0.5]]}, lr: 0.1}}
        three-steps: {with: {weight_decay: 0, grads: {float32: [[4, -1], [-2, 4], [-1, 3]]}}}
        defaults: {with: {grads: &steps {float32: [[4, -1], [0.5, 4], [-1, 0.5]]}}, without: [lr]}
        options: {with: {betas: {tuple: [0.5, 0.75]}, eps: 0.5, weight_decay: 0.5, amsgrad: true, maximize: true, grads: *steps}}
      covers: [update, mindspore-update, paddle-update]
      slow: true
