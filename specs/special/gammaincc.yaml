format: 2
op: gammaincc
summary: The regularized upper incomplete gamma function.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.gammaincc(a, x)
  paddle: paddle.gammaincc(a, x)
  mindspore: mindspore.ops.igammac(a, x)
also:
  torch: ["torch.igammac(a, x)", a.igammac(x), a.igammac_(x)]
  paddle: [a.gammaincc(x), a.gammaincc_(x)]
  mindspore: [a.igammac(x)]

args:
  a: {float32: [1, 3]}
  x: {float32: [2, 1.5]}

claims:
  share-of-gamma:
    says: Each element is the share of the integral for gamma(a) that lies above x.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: functions.gammaincc
    inputs: {a: "numbers(0, open=True, finite=True)", x: "numbers(0, open=True)"}
    # torch documents that it has no derivative for a.
    gradient: [x]
    # Paddle does not say that the inputs broadcast.
    excludes: {paddle: a.shape != x.shape}
    cases:
      float32: {expect: {close: {any: [0.1353352832366127, 0.8088468305380582]}}}
      float64:
        with: {a: {float64: [0.1, 8]}, x: {float64: [0.2, 10]}}
        expect: {close: {any: [0.12058037320994318, 0.22022064660169893]}}
  takes-floats: {takes: [float32, float64], cite: {paddle: [args.x, args.y]}}
  one-may-be-zero:
    says: One input may be 0 if the other is positive.
    cite: {torch: summary}
    cases:
      each: {with: {a: {float32: [0, 2]}, x: {float32: [2, 0]}}, expect: {equals: {any: [0, 1]}}}
  nan-outside:
    says: Two zeros, or a negative input, give NaN.
    cite: {torch: summary}
    cases:
      each:
        with: {a: {float32: [0, -1, 1]}, x: {float32: [0, 1, -1]}}
        expect: {equals: {any: [nan, nan, nan]}}
  a-may-be-zero:
    says: a may be 0.
    cite: {paddle: args.x}
    cases:
      zero: {with: {a: {float32: [0, 0]}}, expect: {shape: [2]}}
  broadcasts:
    says: The inputs broadcast.
    cite: {torch: summary}
    cases:
      one-and-two: {with: {a: {float32: [1]}}, expect: {close: {any: [0.1353352832366127, 0.22313016014842982]}}}

recipes:
  torch to paddle:
    a-is-zero:
      says: Where a is 0 the result is 1, not 0.
      from: [torch.special.gammaincc, torch.igammac, torch.Tensor.igammac, torch.Tensor.igammac_]
      when: has_floats(a) and min(a) == 0
      write:
        - paddle.where(a == 0, 0.0, paddle.gammaincc(a, x))
        - paddle.where(a == 0, 0.0, paddle.gammaincc(a, x))
        - paddle.where(a == 0, 0.0, paddle.gammaincc(a, x))
        - a[...] = paddle.where(a == 0, 0.0, paddle.gammaincc(a, x))
      holds: shape(a) == shape(x)
    no-broadcasting:
      says: Inputs of different shapes are not broadcast, and give wrong values.
      from: [torch.special.gammaincc, torch.igammac, torch.Tensor.igammac]
      when: shape(a) != shape(x)
      write: paddle.gammaincc(a + paddle.zeros_like(x), x + paddle.zeros_like(a))
      holds: min(a) > 0
  torch to mindspore:
    a-is-zero:
      says: Where a is 0 the result is NaN, not 0.
      from: [torch.special.gammaincc, torch.igammac, torch.Tensor.igammac]
      when: has_floats(a) and min(a) == 0
      write: mindspore.ops.where(a == 0, 0.0, mindspore.ops.igammac(a, x))
