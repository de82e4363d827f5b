format: 2
op: elu
summary: Keep positive elements, and bend the others exponentially towards minus alpha.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.nn.functional.elu(x, alpha=alpha, inplace=inplace)
    docs: torch.nn.ELU
  paddle: paddle.nn.functional.elu(x, alpha=alpha)
  mindspore: mindspore.ops.elu(x, alpha=alpha)

also:
  torch:
    - torch.nn.ELU(alpha=alpha, inplace=inplace)(x)
  paddle:
    - paddle.nn.ELU(alpha=alpha)(x)
  mindspore:
    - mindspore.nn.ELU(alpha=alpha)(x)

args:
  x: {float32: [-1, 0, 2]}

shares: [keeps-single-and-double, inplace-flag, gradient-ignores-position]

claims:
  exponential-below-zero:
    says: With the default alpha of one, a positive element stays and any other becomes its exponential less one.
    cite:
      torch: [summary, args.alpha]
      paddle: [summary, args.alpha, {api: paddle.nn.ELU, part: args.alpha}]
      mindspore: [summary, args.alpha, {api: mindspore.nn.ELU, part: args.alpha}]
    formula: where(x > 0, x, expm1(minimum(x, 0)))
    inputs: {x: floats}
    cases:
      default: {expect: &plain {close: {any: [-0.6321205588285577, 0, 2]}}}
      extremes:
        with: {x: {float32: [-.inf, -200, 200, .inf]}}
        expect: {close: {any: [-1, -1, 200, .inf]}}
  alpha-scales:
    says: alpha multiplies the part below zero.
    cite: {torch: summary, paddle: summary}
    formula: where(x > 0, x, alpha * expm1(minimum(x, 0)))
    inputs: {x: floats, alpha: [2.0, -1.0, 0.1, 0.0]}
    cases:
      two: {with: {alpha: 2.0}, expect: {close: {any: [-1.2642411176571154, 0, 2]}}}
      negative: {with: {alpha: -1.0}, expect: {close: {any: [0.6321205588285577, 0, 2]}}}
      float64-tenth:
        with: {alpha: 0.1}
        cast: {x: float64}
        expect: {close: {any: [-0.06321205588285578, 0, 2]}}
  alpha-is-one:
    says: An alpha other than 1.0 raises ValueError.
    cite: {mindspore: [raises.ValueError, {api: mindspore.nn.ELU, part: raises.ValueError}]}
    cases:
      two: {with: {alpha: 2.0}, expect: {raises: ValueError}}
  half-or-single-only:
    says: float16 is accepted and kept, while float64 raises TypeError.
    cite:
      mindspore:
        - args.input_x
        - returns
        - raises.TypeError
        - {api: mindspore.nn.ELU, part: args.input_x}
        - {api: mindspore.nn.ELU, part: returns}
        - {api: mindspore.nn.ELU, part: raises.TypeError}
    cases:
      float16: {cast: {x: float16}, expect: {<<: *plain, like: x}}
      float64: {cast: {x: float64}, expect: {raises: TypeError}}
  in-place:
    says: The in-place form writes the result into x.
    cite: {torch: summary, paddle: summary}
    calls:
      torch: torch.nn.functional.elu_(x)
      paddle: paddle.nn.functional.elu_(x)
      mindspore: mindspore.mint.nn.functional.elu_(x)
    cases:
      saturated:
        with: {x: {float32: [-200, 2]}}
        expect: {after: {x: {float32: [-1, 2]}}}
  alpha-is-a-float:
    says: An alpha that is no float raises TypeError.
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.ELU, part: raises.TypeError}]}
    cases:
      int: {with: {alpha: 1}, control: {with: {alpha: 1.0}}, expect: {raises: TypeError}}
  gradient-ignores-position:
    calls:
      torch:
        call: |
          x.requires_grad_()
          y = torch.nn.functional.elu(x)
          g = torch.autograd.grad(y.sum(), x)[0]
          torch.isclose(g[0], g[-1], equal_nan=True)
        api: torch.nn.functional.elu
      paddle:
        call: |
          x.stop_gradient = False
          y = paddle.nn.functional.elu(x)
          g = paddle.grad(y.sum(), x)[0]
          paddle.isclose(g[0], g[-1], equal_nan=True)
        api: paddle.nn.functional.elu
      mindspore: null

probes:
  just-below-zero: {with: {x: {float32: [-1e-10]}}}
  nan: {with: {x: {float32: [.nan]}}}

recipes:
  torch to paddle:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.elu(x.clone(), alpha=alpha, inplace=inplace)
        - torch.nn.ELU(alpha=alpha, inplace=inplace)(x.clone())
      plain:
        - paddle.nn.functional.elu(x, alpha=alpha, inplace=inplace)
        - paddle.nn.ELU(alpha=alpha, inplace=inplace)(x)
      when: passed(inplace)
      write:
        - paddle.nn.functional.elu(x, alpha=alpha)
        - paddle.nn.ELU(alpha=alpha)(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
    input-is-kept:
      says: The input is not overwritten, so other names for it keep the old values.
      from: [torch.nn.functional.elu, torch.nn.ELU]
      when: inplace and (shared(x) or not kept())
      write: paddle.nn.functional.elu_(x, alpha=alpha)
      cases:
        set: {with: {inplace: true}}
  torch to mindspore:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.elu(x.clone(), alpha=alpha, inplace=inplace)
        - torch.nn.ELU(alpha=alpha, inplace=inplace)(x.clone())
      plain:
        - mindspore.ops.elu(x, alpha=alpha, inplace=inplace)
        - mindspore.nn.ELU(alpha=alpha, inplace=inplace)(x)
      when: passed(inplace)
      write:
        - mindspore.ops.elu(x, alpha=alpha)
        - mindspore.nn.ELU(alpha=alpha)(x)
      holds: not passed(alpha) or alpha == 1
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
    alpha-is-fixed:
      says: Any alpha but the float 1.0 is refused.
      from: [torch.nn.functional.elu, torch.nn.ELU]
      when: passed(alpha) and (alpha != 1 or is_int(alpha))
      write: mindspore.ops.where(x > 0, x, alpha * mindspore.ops.elu(x))
      holds: not inplace
