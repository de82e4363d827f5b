format: 2
op: softshrink
summary: Move each element towards zero by a fixed amount, and stop there.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.nn.functional.softshrink(x, lambd=bound)
    docs: torch.nn.Softshrink
  paddle: paddle.nn.functional.softshrink(x, threshold=bound)
  mindspore: mindspore.ops.softshrink(x, lambd=bound)

also:
  torch:
    - torch.nn.Softshrink(lambd=bound)(x)
  paddle:
    - paddle.nn.Softshrink(threshold=bound)(x)
  mindspore:
    - mindspore.nn.SoftShrink(lambd=bound)(x)
    - mindspore.mint.nn.functional.softshrink(x, lambd=bound)
    - mindspore.mint.nn.Softshrink(lambd=bound)(x)

args:
  x: {float32: [-2, -0.5, 0.25, 0.625]}

shares:
  - keeps-single-and-double
  - keeps-half-and-single
  - tensor-only
  - refuses-float64
  - refuses-integers
  - gradient-ignores-position

claims:
  shrinks-by-the-bound:
    says: An element's size falls by the bound, 0.5 by default, but not below zero.
    cite: {torch: [summary, args.lambd], paddle: [summary, args.threshold], mindspore: [summary, args.lambd]}
    formula: where(x > bound, x - bound, where(x < -bound, x + bound, 0))
    inputs: {x: floats, bound: [2.0, 0.0]}
    defaults: {bound: 0.5}
    cases:
      default: {expect: {equals: {any: [-1.5, 0, 0, 0.125]}}}
      quarter: {with: {bound: 0.25}, expect: {equals: {any: [-1.75, -0.25, 0, 0.375]}}}
  exact-bound:
    says: A float64 x moves by the very bound that was given.
    cite: {torch: summary, paddle: [summary, args.x]}
    cases:
      tenth: {with: {x: {float64: [1]}, bound: 0.1}, expect: {close: {any: [0.9]}}}
  bound-is-not-negative:
    says: The bound must not be negative.
    cite:
      torch: args.lambd
      paddle: [args.threshold, {api: paddle.nn.Softshrink, part: args.threshold}]
      mindspore:
        - args.lambd
        - {api: mindspore.nn.SoftShrink, part: args.lambd}
        - {api: mindspore.mint.nn.functional.softshrink, part: args.lambd}
        - {api: mindspore.mint.nn.Softshrink, part: args.lambd}
    cases:
      minus-one: {with: {bound: -1.0}, expect: {forbidden: true}}
  bound-is-a-number:
    says: The bound may be an int or a bool, and anything else raises TypeError.
    cite:
      mindspore:
        - args.lambd
        - raises.TypeError
        - {api: mindspore.mint.nn.functional.softshrink, part: args.lambd}
        - {api: mindspore.mint.nn.functional.softshrink, part: raises.TypeError}
    cases:
      int: {with: {bound: 1}, expect: {equals: {any: [-1, 0, 0, 0]}}}
      bool: {with: {bound: true}, expect: {equals: {any: [-1, 0, 0, 0]}}}
      text: {with: {bound: none}, expect: {raises: TypeError}}
  keeps-half-and-single:
    cite:
      mindspore:
        - args.input
        - returns
        - {api: mindspore.mint.nn.functional.softshrink, part: args.input}
        - {api: mindspore.mint.nn.functional.softshrink, part: returns}
  tensor-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.softshrink, part: raises.TypeError}]}
  refuses-float64:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.softshrink, part: raises.TypeError}]}
  refuses-integers:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.softshrink, part: raises.TypeError}]}
  gradient-ignores-position:
    calls:
      torch:
        call: |
          x.requires_grad_()
          y = torch.nn.functional.softshrink(x)
          g = torch.autograd.grad(y.sum(), x)[0]
          torch.isclose(g[0], g[-1], equal_nan=True)
        api: torch.nn.functional.softshrink
      paddle:
        call: |
          x.stop_gradient = False
          y = paddle.nn.functional.softshrink(x)
          g = paddle.grad(y.sum(), x)[0]
          paddle.isclose(g[0], g[-1], equal_nan=True)
        api: paddle.nn.functional.softshrink
      mindspore: null

probes:
  nan: {with: {x: {float32: [nan]}}}
