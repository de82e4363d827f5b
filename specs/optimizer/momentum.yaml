format: 2
op: momentum
summary: Step against a decaying sum of the gradients.
traits: []

calls:
  torch: |
    p = torch.nn.Parameter(x.clone())
    optimizer = torch.optim.SGD([p], lr=lr, momentum=momentum, weight_decay=weight_decay, nesterov=nesterov)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
    optimizer = paddle.optimizer.Momentum(
        parameters=[p], learning_rate=lr, momentum=momentum, weight_decay=weight_decay, use_nesterov=nesterov,
        rescale_grad=rescale, use_multi_tensor=foreach, grad_clip=paddle.nn.ClipGradByValue(limit))
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  mindspore: |
    p = mindspore.Parameter(x.copy(), name='p')
    optimizer = mindspore.nn.Momentum(
        [p], learning_rate=lr, momentum=momentum, weight_decay=weight_decay, use_nesterov=nesterov,
        loss_scale=loss_scale)
    for g in grads: optimizer((g.copy(),))
    p.value()

args:
  x: {float32: [1, -2]}
  grads: {float32: [[4, -1], [-2, 4]]}  # a row for each step
  lr: 0.125
  momentum: 0.5

shares: [rate-type, decay-type, decay-sign, loss-scale]

claims:
  update:
    says: >-
      The velocity is multiplied by momentum and gains the gradient. Each step follows it or, by Nesterov's method,
      looks one step ahead.
    cite: {torch: [summary], paddle: [summary, args.parameters]}
    formula: descent.sgd(x, grads, lr, momentum, weight_decay, nesterov)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25, 0.01]
      momentum: [0.5, 0.9]
      weight_decay: [0.5]
      nesterov: [true]
    defaults: {weight_decay: 0, nesterov: false}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    cases:
      plain: {expect: {close: {any: [0.5, -2.3125]}}}
      nesterov: {with: {nesterov: true}, expect: {close: {any: [0.5, -2.53125]}}}
  mindspore-update:
    says: >-
      The velocity is multiplied by momentum and gains the gradient. Each step follows it or, by Nesterov's method,
      looks one step ahead.
    cite:
      mindspore: [summary, args.params, args.learning_rate, args.momentum, args.use_nesterov, args.weight_decay]
    computed: true
    cases:
      plain:
      nesterov: {with: {nesterov: true}}
      decay: {with: {weight_decay: 0.5, grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}}
  paddle-defaults:
    says: The rate is 0.001 and the momentum 0.9 by default.
    cite: {paddle: [args.learning_rate, args.momentum]}
    cases:
      rate: {without: [lr], expect: {close: {any: [0.996, -2.0025]}}}
      momentum: {without: [momentum], expect: {close: {any: [0.3, -2.2625]}}}
  rescales:
    says: rescale_grad multiplies each gradient.
    cite: {paddle: [args.rescale_grad]}
    cases:
      half: {with: {rescale: 0.5}, expect: {close: {any: [0.75, -2.15625]}}}
  multi-tensor:
    says: Updating all parameters at once gives the same values.
    cite: {paddle: [args.use_multi_tensor]}
    cases:
      decay: {with: {foreach: true, weight_decay: 0.5}, expect: {close: {any: [0.37890625, -2.015625]}}}
  clips-first:
    says: grad_clip limits each gradient before the update.
    cite: {paddle: [args.grad_clip]}
    cases:
      by-value: {with: {grads: {float32: [[9, -1], [-2, 50]]}, limit: 4.0}, expect: {close: {any: [0.5, -2.3125]}}}
  resumes:
    says: A new optimizer that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.Optimizer.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.Optimizer.set_state_dict, part: summary}]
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
        optimizer = paddle.optimizer.Momentum(parameters=[p], learning_rate=lr, momentum=momentum)
        for g in grads:
            p.grad = g.clone(); optimizer.step()
            state = optimizer.state_dict()
            paddle.utils.unique_name.switch()
            optimizer = paddle.optimizer.Momentum(parameters=[p], learning_rate=lr, momentum=momentum)
            optimizer.set_state_dict(state)
        paddle.utils.unique_name.switch(*names)
        p.detach()
      mindspore: null
    computed: true
    cases:
      after-each-step: {with: {grads: {float32: [[4, -1], [-2, 4], [-1, 3], [-3, 0.5]]}}}
  mindspore-errors:
    says: >-
      A momentum that is no float, or a flag that is no bool, raises TypeError. A negative momentum raises ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      whole-momentum: {with: {momentum: 1}, expect: {raises: TypeError}}
      whole-flag: {with: {nesterov: 1}, expect: {raises: TypeError}}
      negative: {with: {momentum: -0.5}, expect: {raises: ValueError}}

recipes:
  torch to paddle:
    default-momentum:
      says: The Momentum optimizer has a momentum of 0.9 unless it is given one.
      from: torch.optim.SGD
      when: not passed(momentum) and as_shown()
      write: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.SGD(learning_rate=lr, parameters=[p], weight_decay=weight_decay)
        for g in grads: p.grad = g.clone(); optimizer.step()
        p.detach()
  torch to mindspore:
    nesterov-ignored:
      says: On the CPU, nn.Momentum ignores use_nesterov, though nn.SGD does not.
      from: torch.optim.SGD
      when: nesterov
      write: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.experimental.optim.SGD(
            [p], lr=lr, momentum=momentum, weight_decay=weight_decay, nesterov=bool(nesterov))
        for g in grads: optimizer((g.copy(),))
        p.value()
      defaults: {lr: 0.001}
    momentum-needs-options:
      says: nn.Momentum needs a rate and a float momentum, where nn.SGD has defaults.
      from: torch.optim.SGD
      when: not (passed(lr) and is_float(momentum)) and as_shown()
      write: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.experimental.optim.SGD(
            [p], lr=lr, momentum=float(momentum), weight_decay=weight_decay, nesterov=nesterov)
        for g in grads: optimizer((g.copy(),))
        p.value()
      defaults: {lr: 0.001}
