format: 2
op: selu
summary: An elu whose two constants keep the mean at zero and the variance at one.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.nn.functional.selu(x, inplace=inplace)
    docs: torch.nn.SELU
  paddle: paddle.nn.functional.selu(x, scale=scale, alpha=alpha)
  mindspore: mindspore.ops.selu(x)

also:
  torch:
    - torch.nn.SELU(inplace=inplace)(x)
    - torch.nn.functional.selu_(x)
  paddle:
    - paddle.nn.SELU(scale=scale, alpha=alpha)(x)
  mindspore:
    - mindspore.nn.SeLU()(x)

args:
  x: {float32: [-1, 0, 2]}

shares: [keeps-half-and-single, inplace-flag, gradient-ignores-position]

claims:
  scaled-elu:
    says: >-
      The result is about 1.0507 times x above zero, and that times about 1.6733 times the exponential less
      one elsewhere.
    cite: {torch: summary, paddle: [summary, args.scale, args.alpha], mindspore: summary}
    formula: 1.0507009873554805 * where(x > 0, x, 1.6732632423543772 * expm1(minimum(x, 0)))
    inputs: {x: floats}
    # MindSpore documents the constants to nine digits.
    excludes: {mindspore: DTYPE == "float64"}
    cases:
      vector: {expect: &values {close: {any: [-1.1113307378125625, 0, 2.101401974710961]}}}
      saturated:
        with: {x: {float32: [-inf, -200]}}
        expect: {close: {any: [-1.7580993408473766, -1.7580993408473766]}}
  other-constants:
    says: scale and alpha replace the two constants.
    cite: {paddle: summary}
    formula: scale * where(x > 0, x, alpha * expm1(minimum(x, 0)))
    inputs: {x: floats, scale: [1.5], alpha: [0.5, 0.0]}
    dtypes: [float32]
    cases:
      vector: {with: {scale: 1.5, alpha: 0.5}, expect: {close: {any: [-0.47409041912141825, 0, 3]}}}
  full-precision:
    says: In float64 the constants have all their digits.
    cite: {torch: summary, paddle: [args.x, args.scale, args.alpha, returns]}
    cases:
      float64: {cast: {x: float64}, expect: {<<: *values, like: x}}
  constants-in-range:
    says: scale must exceed one, and alpha must not be negative.
    cite:
      paddle:
        - args.scale
        - args.alpha
        - {api: paddle.nn.SELU, part: args.scale}
        - {api: paddle.nn.SELU, part: args.alpha}
    expect: {forbidden: true}
    cases:
      scale-one: {with: {scale: 1.0}}
      negative-alpha: {with: {alpha: -0.5}}
  keeps-half-and-single:
    cite: {mindspore: [args.input_x, returns]}
  integer-dtypes:
    says: x may be int8 or int32, which the result keeps, while int64 raises TypeError.
    cite: {mindspore: [args.input_x, returns, raises.TypeError]}
    cases:
      listed: {cast: {x: [int8, int32]}, expect: {like: x}}
      int64: {cast: {x: int64}, expect: {raises: TypeError}}
  gradient-ignores-position:
    calls:
      torch:
        call: |
          x.requires_grad_()
          y = torch.nn.functional.selu(x)
          g = torch.autograd.grad(y.sum(), x)[0]
          torch.isclose(g[0], g[-1], equal_nan=True)
        api: torch.nn.functional.selu
      paddle:
        call: |
          x.stop_gradient = False
          y = paddle.nn.functional.selu(x)
          g = paddle.grad(y.sum(), x)[0]
          paddle.isclose(g[0], g[-1], equal_nan=True)
        api: paddle.nn.functional.selu
      mindspore: null

probes:
  nan: {with: {x: {float32: [nan]}}}

recipes:
  torch to paddle:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.selu(x.clone(), inplace=inplace)
        - torch.nn.SELU(inplace=inplace)(x.clone())
      plain:
        - paddle.nn.functional.selu(x, inplace=inplace)
        - paddle.nn.SELU(inplace=inplace)(x)
      when: passed(inplace)
      write:
        - paddle.nn.functional.selu(x)
        - paddle.nn.SELU()(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
  torch to mindspore:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.selu(x.clone(), inplace=inplace)
        - torch.nn.SELU(inplace=inplace)(x.clone())
      plain:
        - mindspore.ops.selu(x, inplace=inplace)
        - mindspore.nn.SeLU(inplace=inplace)(x)
      when: passed(inplace)
      write: 1.0507009873554805 * mindspore.ops.where(x > 0, x, 1.6732632423543772 * mindspore.ops.elu(x))
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
    wrong-gradient:
      says: The gradient is wrong for negative elements.
      from: [torch.nn.functional.selu, torch.nn.SELU]
      plain: [mindspore.ops.selu, mindspore.nn.SeLU]
      write: 1.0507009873554805 * mindspore.ops.where(x > 0, x, 1.6732632423543772 * mindspore.ops.elu(x))
      holds: not inplace
      cases:
        negative: {with: {x: {float32: [-2.5]}}}
