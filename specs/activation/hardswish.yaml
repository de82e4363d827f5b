format: 2
op: hardswish
summary: Weight each element by its hard sigmoid.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.nn.functional.hardswish(x, inplace=inplace)
    docs: torch.nn.Hardswish
  paddle: paddle.nn.functional.hardswish(x)
  mindspore: mindspore.ops.hardswish(x)

also:
  torch:
    - torch.nn.Hardswish(inplace=inplace)(x)
  paddle:
    - paddle.nn.Hardswish()(x)
  mindspore:
    - mindspore.nn.HSwish()(x)
    - mindspore.mint.nn.functional.hardswish(x)
    - mindspore.mint.nn.Hardswish()(x)

args:
  x: {float32: [-4, -1.5, 0, 1.5, 4]}

shares:
  - keeps-single-and-double
  - keeps-half-and-single
  - tensor-only
  - refuses-bools
  - inplace-flag
  - gradient-ignores-position

claims:
  parabola-between-threes:
    says: The result is zero up to -3, x from 3 on, and between them a sixth of x times x plus three.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: where(x <= -3, 0, where(x >= 3, x, clip(x, -3, 3) * (clip(x, -3, 3) + 3) / 6))
    inputs: {x: floats}
    excludes:
      # torch's notes on accuracy let an intermediate result overflow, here six times x.
      torch: any(isfinite(x) & (x > 5e37))
    cases:
      vector: {expect: {close: {any: [0, -0.375, 0, 1.125, 4]}}}
      ends: {with: {x: {float32: [-3, 3]}}, expect: {close: {any: [0, 3]}}}
  keeps-half-and-single:
    cite:
      mindspore:
        - returns
        - {api: mindspore.nn.HSwish, part: returns}
        - {api: mindspore.mint.nn.functional.hardswish, part: returns}
        - {api: mindspore.mint.nn.Hardswish, part: returns}
  tensor-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.hardswish, part: raises.TypeError}]}
  refuses-bools:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.hardswish, part: raises.TypeError}]}
  gradient-ignores-position:
    calls:
      torch:
        call: |
          x.requires_grad_()
          y = torch.nn.functional.hardswish(x)
          g = torch.autograd.grad(y.sum(), x)[0]
          torch.isclose(g[0], g[-1], equal_nan=True)
        api: torch.nn.functional.hardswish
      paddle:
        call: |
          x.stop_gradient = False
          y = paddle.nn.functional.hardswish(x)
          g = paddle.grad(y.sum(), x)[0]
          paddle.isclose(g[0], g[-1], equal_nan=True)
        api: paddle.nn.functional.hardswish
      mindspore: null

probes:
  nan: {with: {x: {float32: [nan]}}}
  integer-input: {with: {x: {int32: [-4, 1, 4]}}}

recipes:
  torch to paddle:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.hardswish(x.clone(), inplace=inplace)
        - torch.nn.Hardswish(inplace=inplace)(x.clone())
      plain:
        - paddle.nn.functional.hardswish(x, inplace=inplace)
        - paddle.nn.Hardswish(inplace=inplace)(x)
      when: passed(inplace)
      write:
        - paddle.nn.functional.hardswish(x)
        - paddle.nn.Hardswish()(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
  torch to mindspore:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.hardswish(x.clone(), inplace=inplace)
        - torch.nn.Hardswish(inplace=inplace)(x.clone())
      plain:
        - mindspore.ops.hardswish(x, inplace=inplace)
        - mindspore.nn.HSwish(inplace=inplace)(x)
      when: passed(inplace)
      write:
        - mindspore.ops.hardswish(x)
        - mindspore.nn.HSwish()(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
    gradient-at-the-bends:
      says: The gradient at exactly -3 and 3 is -0.5 and 1.5, not 0 and 1.
      from: [torch.nn.functional.hardswish, torch.nn.Hardswish]
      plain: [mindspore.ops.hardswish, mindspore.nn.HSwish]
      when: not inplace and as_shown()
      write: x * mindspore.ops.hardsigmoid(x)
      cases:
        bends: {with: {x: {float32: [-3, 3]}}}
