format: 2
op: clip_grad_value
summary: Clip each element of some gradients to a range around zero.
traits: []

calls:
  torch: |
    u, v = torch.zeros_like(a), torch.zeros_like(b)
    u.grad = a.clone()
    v.grad = b.clone()
    torch.nn.utils.clip_grad_value_([u, v], bound, foreach=foreach)
    (u.grad, v.grad)
  paddle: |
    u, v = paddle.zeros(a.shape, a.dtype, requires_grad=True), paddle.zeros(b.shape, b.dtype, requires_grad=True)
    ((u * a).sum() + (v * b).sum()).backward()
    paddle.nn.utils.clip_grad_value_([u, v], bound)
    (u.grad, v.grad)

args:
  a: {float32: [0.1, -40, 3]}
  b: {float32: [[40]]}
  bound: 2.5

claims:
  follows-the-formula:
    says: Each gradient is clipped in place to the range from minus the bound to the bound.
    cite: {torch: [summary, args.parameters], paddle: [summary, args.parameters]}
    formula: (clip(a, -bound, bound), clip(b, -bound, bound))
    inputs: {a: floats, b: "floats[3]", bound: [0.1, 2, 0.0], foreach: [false, true]}
    defaults: {foreach: null}
    dtypes: [float32, float64]
    cases:
      both-ends: {expect: {equals: [{any: [0.1, -2.5, 2.5]}, {any: [[2.5]]}]}}
