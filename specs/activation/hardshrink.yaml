format: 2
op: hardshrink
summary: Replace the elements near zero with zero.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.nn.functional.hardshrink(x, lambd=bound)
    docs: torch.nn.Hardshrink
  paddle: paddle.nn.functional.hardshrink(x, threshold=bound)
  mindspore: mindspore.ops.hardshrink(x, lambd=bound)

also:
  torch:
    - torch.nn.Hardshrink(lambd=bound)(x)
    - x.hardshrink(lambd=bound)
  paddle:
    - paddle.nn.Hardshrink(threshold=bound)(x)
  mindspore:
    - mindspore.nn.HShrink(lambd=bound)(x)
    - x.hardshrink(lambd=bound)
    - mindspore.mint.nn.functional.hardshrink(x, lambd=bound)
    - mindspore.mint.nn.Hardshrink(lambd=bound)(x)

args:
  x: {float32: [-2, -0.5, 0.25, 0.5, 0.625]}

shares:
  - keeps-single-and-double
  - keeps-half-and-single
  - tensor-only
  - refuses-float64
  - refuses-integers
  - gradient-ignores-position

claims:
  zero-within-the-bound:
    says: An element stays if its size exceeds the bound, 0.5 by default, and otherwise becomes zero.
    cite: {torch: [summary, args.lambd], paddle: [summary, args.threshold], mindspore: [summary, args.lambd]}
    formula: where(abs(x) > bound, x, 0)
    inputs: {x: floats, bound: [2.0, 0.0]}
    defaults: {bound: 0.5}
    cases:
      default: {expect: {equals: {any: [-2, 0, 0, 0, 0.625]}}}
      at-the-bound: {with: {bound: 2.0}, expect: {equals: {any: [0, 0, 0, 0, 0]}}}
  exact-bound:
    says: A float64 x is compared with the very bound that was given.
    cite: {torch: summary, paddle: [summary, args.x]}
    cases:
      tenth: {with: {x: {float64: [0.1, 0.1000000001]}, bound: 0.1}, expect: {equals: {any: [0, 0.1000000001]}}}
  bound-is-a-number:
    says: The bound may be an int or a bool, and anything else raises TypeError.
    cite:
      mindspore:
        - args.lambd
        - raises.TypeError
        - {api: mindspore.mint.nn.functional.hardshrink, part: args.lambd}
        - {api: mindspore.mint.nn.functional.hardshrink, part: raises.TypeError}
    cases:
      int: {with: {bound: 1}, expect: {equals: {any: [-2, 0, 0, 0, 0]}}}
      bool: {with: {bound: true}, expect: {equals: {any: [-2, 0, 0, 0, 0]}}}
      text: {with: {bound: none}, expect: {raises: TypeError}}
  keeps-half-and-single:
    cite:
      mindspore:
        - args.input
        - returns
        - {api: mindspore.nn.HShrink, part: args.input}
        - {api: mindspore.nn.HShrink, part: returns}
        - {api: mindspore.mint.nn.functional.hardshrink, part: args.input}
        - {api: mindspore.mint.nn.functional.hardshrink, part: returns}
        - {api: mindspore.mint.nn.Hardshrink, part: args.input}
        - {api: mindspore.mint.nn.Hardshrink, part: returns}
  tensor-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.hardshrink, part: raises.TypeError}]}
  refuses-float64:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.hardshrink, part: raises.TypeError}]}
  refuses-integers:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.hardshrink, part: raises.TypeError}]}
  gradient-ignores-position:
    calls:
      torch:
        call: |
          x.requires_grad_()
          y = torch.nn.functional.hardshrink(x)
          g = torch.autograd.grad(y.sum(), x)[0]
          torch.isclose(g[0], g[-1], equal_nan=True)
        api: torch.nn.functional.hardshrink
      paddle:
        call: |
          x.stop_gradient = False
          y = paddle.nn.functional.hardshrink(x)
          g = paddle.grad(y.sum(), x)[0]
          paddle.isclose(g[0], g[-1], equal_nan=True)
        api: paddle.nn.functional.hardshrink
      mindspore: null

probes:
  nan: {with: {x: {float32: [nan]}}}
  negative-bound: {with: {bound: -1.0}}

recipes:
  torch to paddle:
    bound-is-kept:
      says: An element exactly at the bound is kept, not set to zero.
      from: [torch.nn.functional.hardshrink, torch.nn.Hardshrink, torch.Tensor.hardshrink]
      when: as_shown()
      write: paddle.where(x.abs() <= bound, paddle.zeros_like(x), x)
      defaults: {bound: 0.5}
