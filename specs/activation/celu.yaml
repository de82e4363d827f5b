format: 2
op: celu
summary: An elu whose slope is continuous at zero for every alpha.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.nn.functional.celu(x, alpha=alpha, inplace=inplace)
    docs: torch.nn.CELU
  paddle: paddle.nn.functional.celu(x, alpha=alpha)
  mindspore: mindspore.ops.celu(x, alpha=alpha)

also:
  torch:
    - torch.nn.CELU(alpha=alpha, inplace=inplace)(x)
    - torch.nn.functional.celu_(x, alpha=alpha)
  paddle:
    - paddle.nn.CELU(alpha=alpha)(x)
  mindspore:
    - mindspore.nn.CELU(alpha=alpha)(x)

args:
  x: {float32: [-1, 0, 2]}

shares:
  - keeps-single-and-double
  - keeps-half-and-single
  - tensor-only
  - refuses-float64
  - refuses-integers
  - inplace-flag
  - gradient-ignores-position

claims:
  exponential-below-zero:
    says: >-
      A positive element stays. Any other is divided by alpha, 1 by default, and becomes alpha times its
      exponential less one.
    cite: {torch: [summary, args.alpha], paddle: [summary, args.alpha], mindspore: [summary, args.alpha]}
    formula: where(x > 0, x, alpha * expm1(minimum(x, 0) / alpha))
    inputs: {x: floats, alpha: [2.0, 0.25]}
    defaults: {alpha: 1.0}
    cases:
      default: {expect: {close: {any: [-0.6321205588285577, 0, 2]}}}
      two: {with: {alpha: 2.0}, expect: {close: {any: [-0.7869386805747332, 0, 2]}}}
      extremes: {with: {x: {float32: [-inf, -200, 200, inf]}}, expect: {close: {any: [-1, -1, 200, inf]}}}
      negative-alpha: {with: {alpha: -1.0}, expect: {close: {any: [-1.718281828459045, 0, 2]}}}
  keeps-half-and-single:
    cite:
      mindspore: [args.x, returns, {api: mindspore.nn.CELU, part: args.x}, {api: mindspore.nn.CELU, part: returns}]
  tensor-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.CELU, part: raises.TypeError}]}
  refuses-float64:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.CELU, part: raises.TypeError}]}
  refuses-integers:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.CELU, part: raises.TypeError}]}
  alpha-is-a-nonzero-float:
    says: An int alpha raises TypeError, and zero raises ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.CELU, part: raises.TypeError}
        - {api: mindspore.nn.CELU, part: raises.ValueError}
    cases:
      int: {with: {alpha: 2}, expect: {raises: TypeError}}
      zero: {with: {alpha: 0.0}, expect: {raises: ValueError}}
  gradient-ignores-position:
    calls:
      torch:
        call: |
          x.requires_grad_()
          y = torch.nn.functional.celu(x)
          g = torch.autograd.grad(y.sum(), x)[0]
          torch.isclose(g[0], g[-1], equal_nan=True)
        api: torch.nn.functional.celu
      paddle:
        call: |
          x.stop_gradient = False
          y = paddle.nn.functional.celu(x)
          g = paddle.grad(y.sum(), x)[0]
          paddle.isclose(g[0], g[-1], equal_nan=True)
        api: paddle.nn.functional.celu
      mindspore: null

probes:
  nan: {with: {x: {float32: [nan]}}}

recipes:
  torch to paddle:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.celu(x.clone(), alpha=alpha, inplace=inplace)
        - torch.nn.CELU(alpha=alpha, inplace=inplace)(x.clone())
      plain:
        - paddle.nn.functional.celu(x, alpha=alpha, inplace=inplace)
        - paddle.nn.CELU(alpha=alpha, inplace=inplace)(x)
      when: passed(inplace)
      write:
        - paddle.nn.functional.celu(x, alpha=alpha)
        - paddle.nn.CELU(alpha=alpha)(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
  torch to mindspore:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.celu(x.clone(), alpha=alpha, inplace=inplace)
        - torch.nn.CELU(alpha=alpha, inplace=inplace)(x.clone())
      plain:
        - mindspore.ops.celu(x, alpha=alpha, inplace=inplace)
        - mindspore.nn.CELU(alpha=alpha, inplace=inplace)(x)
      when: passed(inplace)
      write:
        - mindspore.ops.celu(x, alpha=alpha)
        - mindspore.nn.CELU(alpha=alpha)(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
