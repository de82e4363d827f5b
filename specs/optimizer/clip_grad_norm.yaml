format: 2
op: clip_grad_norm
summary: Scale gradients down together, so that their joint norm is at most a limit.
traits: []

calls:
  torch: |
    p = torch.nn.Parameter(torch.zeros_like(x)); p.grad = x.clone()
    q = torch.nn.Parameter(torch.zeros_like(y)); q.grad = y.clone()
    torch.nn.utils.clip_grad_norm_([p, q], limit, norm_type=order, error_if_nonfinite=strict, foreach=foreach)
    p.grad, q.grad
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.grad = x.clone()
    q = paddle.create_parameter(y.shape, y.dtype); q.grad = y.clone()
    paddle.nn.utils.clip_grad_norm_([p, q], limit, norm_type=order, error_if_nonfinite=strict)
    p.grad.clone(), q.grad.clone()
  mindspore: mindspore.ops.clip_by_norm([x, y], limit, norm_type=order, error_if_nonfinite=strict)

args:
  x: {float32: [30, -40]}
  y: {float32: [120]}
  limit: 13.0

claims:
  scales-down:
    says: >-
      Where the norm of all gradients, by default the Euclidean one, is above max_norm, they are scaled down to it.
    cite: {torch: [summary, args.parameters], paddle: [summary, args.parameters], mindspore: [summary, args.x]}
    formula: clipping.by_norm(x, y, limit, order)
    inputs:
      m: size(1, 70)
      n: size(3, 3)
      x: floats(-100, 100, finite=True)[m]
      y: floats(-100, 100, finite=True)[n]
      limit: [1.5, 100000.0]
      order: [1.0, 3.0, inf]
    defaults: {order: 2}
    dtypes: [float32, float64]
    cases:
      euclidean: {expect: &tenth {close: [{any: [3, -4]}, {any: [12]}]}}
      greatest: {with: {order: inf, limit: 12.0}, expect: *tenth}
      within: {with: {limit: 131.0}, expect: {equals: [{any: [30, -40]}, {any: [120]}]}}
  other-kernel:
    says: The values are the same without the foreach kernel.
    cite: {torch: args.foreach}
    cases:
      loop: {with: {foreach: false}, expect: *tenth}
  returns-the-norm:
    says: The result is the norm of all gradients as one vector.
    cite: {torch: returns, paddle: returns}
    calls:
      torch: |
        p = torch.nn.Parameter(torch.zeros_like(x)); p.grad = x.clone()
        torch.nn.utils.clip_grad_norm_(p, limit)
      paddle: |
        p = paddle.create_parameter(x.shape, x.dtype); p.grad = x.clone()
        paddle.nn.utils.clip_grad_norm_(p, limit)
      mindspore: null
    cases:
      one-tensor: {expect: {close: {any: 50}}}
  refuses-nonfinite:
    says: With error_if_nonfinite, a norm that is NaN or infinite is an error.
    cite: {torch: args.error_if_nonfinite, paddle: args.error_if_nonfinite, mindspore: args.error_if_nonfinite}
    expect: {forbidden: true}
    cases:
      not-a-number: {with: {y: {float32: [nan]}, strict: true}, control: {with: {y: {float32: [1]}}}}
      infinite: {with: {y: {float32: [-inf]}, strict: true}, control: {with: {y: {float32: [1]}}}}
  error-class:
    says: That error is a RuntimeError.
    cite: {mindspore: raises.RuntimeError}
    cases:
      infinite: {with: {y: {float32: [inf]}, strict: true}, expect: {raises: RuntimeError}}

probes:
  infinite: {with: {y: {float32: [inf]}}}
  tiny: {with: {x: {float32: [3e-7, -4e-7]}, y: {float32: [0]}, limit: 1e-6}}
