format: 2
op: lamb
summary: Adam's direction, in a step whose length is in proportion to the parameter's norm.
traits: []

calls:
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
    optimizer = paddle.optimizer.Lamb(
        parameters=[p], learning_rate=lr, beta1=betas[0], beta2=betas[1], epsilon=eps,
        lamb_weight_decay=weight_decay)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  mindspore: |
    p = mindspore.Parameter(x.copy(), name='p')
    optimizer = mindspore.nn.Lamb(
        [p], learning_rate=lr, beta1=betas[0], beta2=betas[1], eps=eps, weight_decay=weight_decay)
    for g in grads: optimizer((g.copy(),))
    p.value()

args:
  x: {float32: [1, -2]}
  grads: {float32: [[4, -1], [-2, 4]]}  # a row for each step
  lr: 0.125

shares: [rate-type, decay-type, decay-sign, moment-errors]

claims:
  paddle-first-step:
    says: >-
      Each running mean is divided by its beta. The step is lr times the parameter's norm long, and includes the
      decay.
    cite: {paddle: [summary, args.parameters]}
    formula: moments.first_lamb_step(x, grads[0], lr, betas, eps, weight_decay)
    inputs:
      t: size(1, 1)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      betas: [{tuple: [0.5, 0.75]}]
      eps: [0.5]
      weight_decay: [0.5]
    defaults: {lr: 0.001, betas: {tuple: [0.9, 0.999]}, eps: 1e-6, weight_decay: 0.01}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      halves:
        with: {grads: {float32: [[4, -1]]}, eps: 0.5, weight_decay: 0.5, betas: {tuple: [0.5, 0.5]}}
        expect: {close: {any: [0.821063021, -1.78527562]}}
      other-betas:
        with: {grads: {float32: [[4, -1]]}, eps: 0.5, weight_decay: 0.5, betas: {tuple: [0.5, 0.75]}}
        expect: {close: {any: [0.802584163, -1.80213139]}}
      defaults: {with: {grads: {float32: [[4e-6, -1e-6]]}, betas: {tuple: [0.5, 0.5]}}, without: [lr]}

probes:
  two-steps:
  zero-parameter: {with: {x: {float32: [0, 0]}}}
