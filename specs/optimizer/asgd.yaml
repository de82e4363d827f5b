format: 2
op: asgd
summary: Averaged gradient descent, which averages the gradients in Paddle and the parameters elsewhere.
traits: []

calls:
  torch: |
    p = torch.nn.Parameter(x.clone())
    optimizer = torch.optim.ASGD([p], lr=lr, lambd=lambd, alpha=alpha, t0=t0, weight_decay=weight_decay)
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
    optimizer = paddle.optimizer.ASGD(
        parameters=[p], learning_rate=lr, batch_num=batches, weight_decay=weight_decay,
        grad_clip=paddle.nn.ClipGradByValue(limit))
    for g in grads: p.grad = g.clone(); optimizer.step()
    p.detach()
  mindspore: |
    p = mindspore.Parameter(x.copy(), name='p')
    optimizer = mindspore.nn.ASGD([p], learning_rate=lr, lambd=lambd, alpha=alpha, t0=t0, weight_decay=weight_decay)
    for g in grads: optimizer((g.copy(),))
    p.value()

args:
  x: {float32: [1, -2]}
  grads: {float32: [[4, -1], [-2, 4]]}  # a row for each step
  lr: 0.125

shares: [rate-type, decay-type, decay-sign]

claims:
  paddle-update:
    says: Each step follows the mean of the latest batch_num gradients, and weight decay is added to that mean.
    cite: {paddle: [summary, args.parameters]}
    formula: descent.averaged(x, grads, lr, batches, weight_decay)
    inputs:
      t: size(4, 4)
      n: size(19, 19)
      x: floats(-4, 4, finite=True)[n]
      grads: floats(-4, 4, finite=True)[t, n]
      lr: [0.25]
      batches: [2, 3]
      weight_decay: [0.5]
    defaults: {lr: 0.001, batches: 1, weight_decay: 0}
    dtypes: [float32, float64]
    excludes: {mindspore: "True"}  # MindSpore compiles each new optimizer, which is slow
    computed: true
    cases:
      plain: {expect: {close: {any: [0.75, -2.375]}}}
      two-batches: {with: {batches: 2}, expect: {close: {any: [0.375, -2.0625]}}}
      default-rate: {without: [lr]}
  mindspore-update:
    says: Without a decay term, the factor on every gradient but the first is 1.
    cite: {mindspore: [summary]}
    cases:
      second-step: {with: {lambd: 0.0, grads: {float32: [[0, 0], [-2, 4]]}}, expect: {close: {any: [3, -6]}}}
  clips-first:
    says: grad_clip limits each gradient before the update.
    cite: {paddle: [args.grad_clip]}
    cases:
      by-value: {with: {grads: {float32: [[9, -1], [-2, 50]]}, limit: 4.0}, expect: {close: {any: [0.75, -2.375]}}}
  mindspore-errors:
    says: A lambd, alpha or t0 that is no float raises TypeError.
    cite: {mindspore: [raises.TypeError]}
    cases:
      lambd: {with: {lambd: 1}, expect: {raises: TypeError}}
      alpha: {with: {alpha: 1}, expect: {raises: TypeError}}
      t0: {with: {t0: 1}, expect: {raises: TypeError}}

probes:
  decay-term: {with: {lambd: 0.5, alpha: 0.5}}

recipes:
  torch to paddle:
    other-algorithm:
      says: ASGD averages the latest gradients, and has no decay term and no falling rate.
      from: torch.optim.ASGD
      write: |
        p = paddle.create_parameter(x.shape, x.dtype); p.set_value(x)
        optimizer = paddle.optimizer.SGD(learning_rate=lr, parameters=[p], weight_decay=float(weight_decay + lambd))
        step = 0
        for g in grads:
            p.grad = g.clone(); optimizer.step(); step += 1
            optimizer.set_lr(lr / (1 + lambd * lr * step) ** alpha)
        p.detach()
      defaults: {lr: 0.01, lambd: 1e-4, alpha: 0.75, weight_decay: 0}
  torch to mindspore:
    default-rate:
      says: The default rate is 0.1, not 0.01.
      from: torch.optim.ASGD
      when: not passed(lr)
      write: |
        p = mindspore.Parameter(x.copy(), name='p')
        optimizer = mindspore.experimental.optim.ASGD([p], lambd=lambd, alpha=alpha, t0=t0, weight_decay=weight_decay)
        for g in grads: optimizer((g.copy(),))
        p.value()
