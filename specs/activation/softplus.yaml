format: 2
op: softplus
summary: A smooth version of relu, the log of one plus an exponential.
traits: [elementwise, differentiable]

calls:
  torch: torch.nn.functional.softplus(x, beta=beta, threshold=threshold)
  paddle:
    call: paddle.nn.functional.softplus(x, beta=beta, threshold=threshold)
    docs: paddle.nn.Softplus  # the function has no docstring
  mindspore: mindspore.ops.softplus(x, beta=beta, threshold=threshold)

also:
  torch:
    - torch.nn.Softplus(beta=beta, threshold=threshold)(x)
  paddle:
    - paddle.nn.Softplus(beta=beta, threshold=threshold)(x)
  mindspore:
    - mindspore.mint.nn.functional.softplus(x, beta=beta, threshold=threshold)

args:
  x: {float32: [-1, 0, 2]}

shares: [tensor-only, gradient-ignores-position]

claims:
  log-one-plus-exp:
    says: With the default beta of one, the result is the log of one plus the exponential of x.
    cite: {torch: [summary, signature], paddle: [summary, args.beta], mindspore: [summary, args.beta]}
    expect: {close: {any: [0.3132616875182228, 0.6931471805599453, 2.1269280110429727]}}
    cases:
      floats: {cast: {x: [float32, float64]}}
      just-below-the-threshold:
        with: {x: {float64: [19]}}
        expect: {close: {any: [19.000000005602796]}}
  beta:
    says: x is multiplied by beta first, and the result divided by it.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      two:
        with: {x: {float32: [0, 1]}, beta: 2}
        expect: {close: {any: [0.34657359027997264, 1.0634640055214863]}}
  linear-above-threshold:
    says: >-
      Where x times beta is strictly above threshold, the result is x itself. Elsewhere it is the log
      of one plus the exponential of that product, over beta. The defaults are 1 and 20.
    cite:
      torch: [summary, signature]
      paddle: [summary, args.beta, args.threshold]
      mindspore: [summary, args.beta, args.threshold]
    # Clipping keeps the exponential within a long double's range.
    formula: where(beta * x > threshold, x, log1p(exp(clip(beta * x, -9000, threshold))) / beta)
    inputs: {x: floats, beta: [2, 3, 0.5], threshold: [2, 5, 20]}
    defaults: {beta: 1, threshold: 20}
    excludes: {mindspore: beta != int(beta)}
    cases:
      at-and-above:
        with: {x: {float32: [1, 1.5]}, beta: 2, threshold: 2}
        expect: {close: {any: [1.0634640055214863, 1.5]}}
      exponential-would-overflow:
        with: {x: {float32: [1000, .inf]}}
        expect: {equals: {any: [1000, .inf]}}
  default-threshold:
    says: With threshold left out, the result is x itself above 20.
    cite:
      torch: [signature, {api: torch.nn.Softplus, part: args.threshold}]
      paddle: args.threshold
      mindspore: args.threshold
    cases:
      just-above:
        with: {x: {float64: [20.5]}}
        expect: {equals: {any: [20.5]}}
  float-dtypes-only:
    says: float16 is accepted and kept, while an integer dtype raises TypeError.
    cite: {mindspore: [args.input, returns, raises.TypeError]}
    cases:
      float16:
        # The exponential of 15 overflows float16, though 15 is below the threshold.
        with: {x: {float16: [0, 15]}}
        expect: {close: {float16: [0.6931471805599453, 15]}}
      int32: {cast: {x: int32}, expect: {raises: TypeError}}
  tensor-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.softplus, part: raises.TypeError}]}
  gradient-ignores-position:
    calls:
      torch:
        call: |
          x.requires_grad_()
          y = torch.nn.functional.softplus(x)
          g = torch.autograd.grad(y.sum(), x)[0]
          torch.isclose(g[0], g[-1], equal_nan=True)
        api: torch.nn.functional.softplus
      paddle:
        call: |
          x.stop_gradient = False
          y = paddle.nn.functional.softplus(x)
          g = paddle.grad(y.sum(), x)[0]
          paddle.isclose(g[0], g[-1], equal_nan=True)
        api: paddle.nn.functional.softplus
        docs: paddle.nn.Softplus
      mindspore: null

probes:
  lower-tail: {with: {x: {float32: [-20]}}}
  zero-beta: {with: {beta: 0}}
