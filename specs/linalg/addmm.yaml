format: 2
op: addmm
summary: A matrix product plus a third tensor, each with a factor.
traits: [differentiable]

calls:
  torch: torch.addmm(bias, x, y, beta=beta, alpha=alpha)
  paddle: paddle.addmm(bias, x, y, beta=beta, alpha=alpha)
  mindspore: mindspore.ops.addmm(bias, x, y, beta=beta, alpha=alpha)
also:
  torch: ["bias.addmm(x, y, beta=beta, alpha=alpha)", "bias.addmm_(x, y, beta=beta, alpha=alpha)"]
  paddle: ["bias.addmm(x, y, beta=beta, alpha=alpha)"]
  mindspore: ["bias.addmm(x, y, beta=beta, alpha=alpha)"]

args:
  bias: {float32: [[1, 2], [3, 4]]}
  x: {float32: [[1, 2], [0, 1]]}
  y: {float32: [[5, 6], [7, 8]]}

claims:
  adds-the-product:
    says: The result is beta times bias plus alpha times the product of x and y. Both factors default to 1.
    cite: {torch: [summary, signature], paddle: [summary, args.beta, args.alpha], mindspore: [summary, args.beta, args.alpha]}
    formula: beta * bias + alpha * sum(x[..., None] * y, 1)
    inputs:
      x: numbers[m, k]
      y: numbers[k, n]
      bias: numbers[m, n]
      beta: &factor one_of(number(-4, 4, nonzero=True), number(-4, 4, nonzero=True), 0)
      alpha: *factor
    defaults: {beta: 1, alpha: 1}
    dtypes: [numbers, complex]
    cases:
      square: {expect: {equals: {any: [[20, 24], [10, 12]]}}}
      scaled: {with: {beta: 2.0, alpha: -1.0}, expect: {equals: {any: [[-17, -18], [-1, 0]]}}}
  factors:
    says: beta scales bias, and alpha scales the product.
    cite: {torch: [args.beta, args.alpha], paddle: [args.beta, args.alpha], mindspore: [args.beta, args.alpha]}
    cases:
      both:
        with: {beta: 2.0, alpha: -0.5}
        expect: {equals: {any: [[-7.5, -7], [2.5, 4]]}}
      float64-tenth:
        with: {beta: 0.1, alpha: 0.1}
        cast: {bias: float64, x: float64, y: float64}
        expect: {close: {any: [[2, 2.4], [1, 1.2]]}}
  zero-beta-ignores-bias:
    says: If beta is zero, bias plays no part, even where it is NaN or infinite.
    cite: {torch: summary, mindspore: notes}
    cases:
      nan-and-infinity:
        with: {bias: {float32: [[.nan, .inf], [3, 4]]}, beta: 0.0}
        expect: {equals: {any: [[19, 22], [7, 8]]}}
  bias-broadcasts:
    says: bias is broadcast to the shape of the product.
    cite: {torch: summary}
    formula: beta * bias + sum(x[..., None] * y, 1)
    inputs:
      x: floats[m, k]
      y: floats[k, n]
      bias: one_of(floats[n], floats[m, 1], floats[1, n], floats[1, 1], floats[()])
      beta: [0.5]
    defaults: {beta: 1}
    dtypes: [float32, float64]
    cases:
      row: {with: {bias: {float32: [1, 2]}}, expect: {equals: {any: [[20, 24], [8, 10]]}}}
      0-d: {with: {bias: {float32: 1}}, expect: {equals: {any: [[20, 23], [8, 9]]}}}
      incompatible: {with: {bias: {float32: [1, 2, 3]}}, expect: {forbidden: true}}
      scaled-column: {with: {bias: {float32: [[2], [4]]}, beta: 0.5}, expect: {equals: {any: [[20, 23], [9, 10]]}}}
  integer-input:
    says: Integer tensors take integer factors.
    cite: {torch: summary}
    cases:
      int64:
        with: {beta: 2, alpha: 3}
        cast: {bias: int64, x: int64, y: int64}
        expect: {equals: {any: [[59, 70], [27, 32]]}}

probes:
  zero-inner-length: {with: {x: {float32: {shape: [2, 0]}}, y: {float32: {shape: [0, 2]}}}}

recipes:
  torch to paddle:
    integers:
      says: Integer matrices raise.
      from: [torch.addmm, torch.Tensor.addmm]
      when: has_integers(x)
      defaults: {alpha: 1, beta: 1}
      write: beta * bias + alpha * (x @ y)
