format: 2
op: clip_grad_value
summary: Limit each element of a gradient to a range around zero.
traits: [elementwise]

calls:
  torch: |
    p = torch.nn.Parameter(torch.zeros_like(x)); p.grad = x.clone()
    torch.nn.utils.clip_grad_value_([p], limit, foreach=foreach)
    p.grad
  paddle: |
    p = paddle.create_parameter(x.shape, x.dtype); p.grad = x.clone()
    paddle.nn.utils.clip_grad_value_([p], limit)
    p.grad.clone()

args:
  x: {float32: [3, -0.5, -4]}
  limit: 1.5

claims:
  clips:
    says: Each element ends up between minus clip_value and clip_value.
    cite: {torch: [summary, args.parameters], paddle: [summary, args.parameters]}
    formula: clip(x, -limit, limit)
    inputs: {x: floats, limit: [0.1, 2], foreach: [false]}
    defaults: {foreach: null}
    dtypes: [float32, float64]
    cases:
      both-ends: {expect: {equals: {float32: [1.5, -0.5, -1.5]}}}

probes:
  negative-limit: {with: {limit: -1.5}}
