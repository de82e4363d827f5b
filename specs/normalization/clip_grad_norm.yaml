format: 2
op: clip_grad_norm
summary: Scale gradients down together, so that their total norm stays within a bound.
traits: []

calls:
  torch: |
    u, v = torch.zeros_like(a), torch.zeros_like(b)
    u.grad = a.clone()
    v.grad = b.clone()
    torch.nn.utils.clip_grad_norm_([u, v], bound, norm_type=p, error_if_nonfinite=strict, foreach=foreach)
    (u.grad, v.grad)
  paddle: |
    u, v = paddle.zeros(a.shape, a.dtype, requires_grad=True), paddle.zeros(b.shape, b.dtype, requires_grad=True)
    ((u * a).sum() + (v * b).sum()).backward()
    paddle.nn.utils.clip_grad_norm_([u, v], bound, norm_type=p, error_if_nonfinite=strict)
    (u.grad, v.grad)
  mindspore:
    call: mindspore.ops.clip_by_norm([a, b], bound, norm_type=p, error_if_nonfinite=strict)

args:
  a: {float32: [20, -40]}
  b: {float32: [[40]]}
  bound: 3.0

claims:
  follows-the-formula:
    says: Each gradient is multiplied by the bound over their total norm plus 1e-6, if that is below one.
    cite: {torch: [summary, args.parameters, {api: torch.nn.utils.clip_grads_with_norm_, part: summary}]}
    formula: rescaling.clipped_by_norm
    inputs: {a: floats, b: "floats[3]", bound: [0.5, 100.0], p: [1.0, 3.0, inf], foreach: [false, true]}
    defaults: {p: 2, foreach: null}
    dtypes: [float32, float64]
    cases:
      above: {expect: &clipped {close: [{any: [1, -2]}, {any: [[2]]}]}}
  clips-to-the-bound:
    says: Gradients whose total p-norm exceeds the bound are scaled to it together, and smaller ones stay. p is 2 by default.
    cite:
      torch: [summary, args.max_norm, args.norm_type]
      paddle: [summary, args.parameters, args.max_norm, args.norm_type]
      mindspore: [summary, args.x, args.max_norm, args.norm_type]
    cases:
      above: {expect: *clipped}
      below: {with: {bound: 100.0}, expect: {close: [{any: [20, -40]}, {any: [[40]]}]}}
      one-norm: {with: {p: 1.0, bound: 5.0}, expect: *clipped}
      three-norm: {with: {a: {float32: [30, -40]}, b: {float32: [[50]]}, p: 3.0, bound: 6.0}, expect: {close: [{any: [3, -4]}, {any: [[5]]}]}}
      infinity-norm: {with: {p: inf, bound: 2.0}, expect: *clipped}
      zeros: {with: {a: {float32: [0, 0]}, b: {float32: [[0]]}}, expect: {equals: [{any: [0, 0]}, {any: [[0]]}]}}
  can-refuse-nonfinite:
    says: If asked to, it raises an error where the total norm is not finite.
    cite: {torch: args.error_if_nonfinite, paddle: args.error_if_nonfinite, mindspore: args.error_if_nonfinite}
    expect: {forbidden: true}
    cases: &nonfinite
      nan: {with: {a: {float32: [nan, 1]}, strict: true}, control: {with: {strict: false}}}
      infinity: {with: {a: {float32: [inf, 1]}, strict: true}, control: {with: {strict: false}}}
  nonfinite-error:
    says: That error is a RuntimeError.
    cite: {mindspore: raises.RuntimeError}
    expect: {raises: RuntimeError}
    cases: *nonfinite
  returns-the-norm:
    says: The result is the total norm before clipping. A single tensor may stand for a list.
    cite: {torch: [returns, args.parameters], paddle: [returns, args.parameters]}
    calls:
      torch: u = torch.zeros_like(a); u.grad = a.clone(); torch.nn.utils.clip_grad_norm_(u, bound)
      paddle: u = paddle.zeros(a.shape, a.dtype, requires_grad=True); (u * a).sum().backward(); paddle.nn.utils.clip_grad_norm_(u, bound)
      mindspore: null
    cases:
      above: {with: {a: {float32: [30, -40]}}, expect: {close: {any: 50}}}
      four-axes: {with: {a: {float32: {shape: [2, 3, 2, 3], fill: 2}}}, expect: {close: {any: 12}}}
      transposed: {with: {a: {view: {float32: [[1, 2], [2, 4]]}, axes: [1, 0]}}, expect: {close: {any: 5}}}
      float64: {with: {a: {float64: [0.03, -0.04]}}, expect: {close: {any: 0.05}}}

recipes:
  torch to mindspore:
    other-norms:
      says: The total norm is wrong unless norm_type is 2 or infinite.
      from: torch.nn.utils.clip_grad_norm_
      when: p != 2 and p < 1e300
      write: |
        total = mindspore.ops.vector_norm(mindspore.ops.cat([a.flatten(), b.flatten()]), p)
        scale = (bound / (total + 1e-6)).clamp(max=1)
        (a * scale, b * scale)
      defaults: {p: 2.0}
