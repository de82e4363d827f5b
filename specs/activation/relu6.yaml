format: 2
op: relu6
summary: Clip each element to the range from zero to six.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.nn.functional.relu6(x, inplace=inplace)
    docs: torch.nn.ReLU6
  paddle: paddle.nn.functional.relu6(x)
  mindspore: mindspore.ops.relu6(x)

also:
  torch:
    - torch.nn.ReLU6(inplace=inplace)(x)
  paddle:
    - paddle.nn.ReLU6()(x)
  mindspore:
    - mindspore.nn.ReLU6()(x)

args:
  x: {float32: [-2, 0.5, 5.5, 7]}

shares:
  - keeps-single-and-double
  - keeps-half-and-single
  - tensor-only
  - refuses-float64
  - refuses-integers
  - inplace-flag
  - gradient-ignores-position

claims:
  clips-to-six:
    says: A negative element becomes zero, and one above six becomes six.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: clip(x, 0, 6)
    inputs: {x: floats}
    cases:
      vector: {expect: {equals: {any: [0, 0.5, 5.5, 6]}}}
      extremes: {with: {x: {float32: [-inf, 1e-30, 6, inf]}}, expect: {equals: {any: [0, 1e-30, 6, 6]}}}
  keeps-half-and-single:
    cite:
      mindspore:
        - args.x
        - returns
        - {api: mindspore.nn.ReLU6, part: args.x}
        - {api: mindspore.nn.ReLU6, part: returns}
  refuses-float64:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.ReLU6, part: raises.TypeError}]}
  refuses-integers:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.ReLU6, part: raises.TypeError}]}
  gradient-ignores-position:
    calls:
      torch:
        call: |
          x.requires_grad_()
          y = torch.nn.functional.relu6(x)
          g = torch.autograd.grad(y.sum(), x)[0]
          torch.isclose(g[0], g[-1], equal_nan=True)
        api: torch.nn.functional.relu6
      paddle:
        call: |
          x.stop_gradient = False
          y = paddle.nn.functional.relu6(x)
          g = paddle.grad(y.sum(), x)[0]
          paddle.isclose(g[0], g[-1], equal_nan=True)
        api: paddle.nn.functional.relu6
      mindspore: null

probes:
  nan: {with: {x: {float32: [nan]}}}

recipes:
  torch to paddle:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.relu6(x.clone(), inplace=inplace)
        - torch.nn.ReLU6(inplace=inplace)(x.clone())
      plain:
        - paddle.nn.functional.relu6(x, inplace=inplace)
        - paddle.nn.ReLU6(inplace=inplace)(x)
      when: passed(inplace)
      write:
        - paddle.nn.functional.relu6(x)
        - paddle.nn.ReLU6()(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
  torch to mindspore:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.relu6(x.clone(), inplace=inplace)
        - torch.nn.ReLU6(inplace=inplace)(x.clone())
      plain:
        - mindspore.ops.relu6(x, inplace=inplace)
        - mindspore.nn.ReLU6(inplace=inplace)(x)
      when: passed(inplace)
      write:
        - mindspore.ops.relu6(x)
        - mindspore.nn.ReLU6()(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
    gradient-at-six:
      says: The gradient at exactly 6 is 1, not 0.
      from: [torch.nn.functional.relu6, torch.nn.ReLU6]
      when: not inplace and as_shown()
      write: mindspore.ops.where(x >= 6, 6.0, mindspore.ops.relu(x))
      cases:
        six: {with: {x: {float32: [6]}}}
