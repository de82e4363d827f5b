format: 2
op: detach
summary: x, cut off from the gradients of what made it.
traits: [elementwise]

calls:
  torch: x.detach()
  paddle: x.detach()
  mindspore: mindspore.ops.stop_gradient(x)
also: {torch: [x.detach_()], paddle: [x.detach_()]}

args:
  x: {float32: [2, -3]}

claims:
  keeps-the-elements:
    says: The result has the elements of x.
    cite: {torch: [summary, notes], paddle: summary, mindspore: returns}
    formula: x
    inputs: {x: "numbers[n]"}
    dtypes: [float32, float64, int64]
    cases:
      vector: {expect: {equals: {float32: [2, -3]}}}
      rank-4: {with: {x: {float32: [[[[2, -3]]]]}}, expect: {equals: {any: [[[[2, -3]]]]}}}
  is-a-view:
    says: The result shares its data with x.
    cite: {torch: notes, paddle: summary}
    cases:
      vector: {expect: {view_of: x}}
  stops-the-gradient:
    says: No gradient flows through the result, so that of x times its detached self is x and not 2x.
    cite: {torch: summary, paddle: summary}
    calls:
      torch: y = x.clone().requires_grad_(); torch.autograd.grad((y * y.detach()).sum(), y)[0]
      paddle: y = paddle.to_tensor(x, stop_gradient=False); paddle.grad((y * y.detach()).sum(), y)[0]
      mindspore: null  # it differentiates only functions
    cases:
      square: {expect: {equals: {float32: [2, -3]}}}
  stops-it-in-place:
    says: After the in-place form, no gradient flows through that tensor.
    cite: {torch: summary, paddle: summary}
    calls:
      torch:
        call: y = x.clone().requires_grad_(); z = y * 3; z.detach_(); torch.autograd.grad((y * z).sum(), y)[0]
        api: torch.Tensor.detach_
      paddle:
        call: y = paddle.to_tensor(x, stop_gradient=False); z = y * 3; z.detach_(); paddle.grad((y * z).sum(), y)[0]
        api: paddle.Tensor.detach_
      mindspore: null
    cases:
      square: {expect: {equals: {float32: [6, -9]}}}

recipes:
  torch to mindspore:
    no-method:
      says: Tensors have no method detach.
      from: torch.Tensor.detach
      plain: x.detach()
      write: mindspore.ops.stop_gradient(x)
