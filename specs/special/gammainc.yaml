format: 2
op: gammainc
summary: The regularized lower incomplete gamma function.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.gammainc(a, x)
  paddle: paddle.gammainc(a, x)
  mindspore: mindspore.ops.igamma(a, x)
also:
  torch: ["torch.igamma(a, x)", a.igamma(x), a.igamma_(x)]
  paddle: [a.gammainc(x), a.gammainc_(x)]
  mindspore: [a.igamma(x)]

args:
  a: {float32: [1, 3]}
  x: {float32: [2, 1.5]}

claims:
  share-of-gamma:
    says: Each element is the share of the integral for gamma(a) that lies below x.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: functions.gammainc
    inputs: {a: "numbers(0, open=True, finite=True)", x: "numbers(0, open=True)"}
    # torch documents that it has no derivative for a.
    gradient: [x]
    # Paddle does not say that the inputs broadcast.
    excludes: {paddle: a.shape != x.shape}
    cases:
      float32: {expect: {close: {any: [0.8646647167633873, 0.19115316946194186]}}}
      float64:
        with: {a: {float64: [0.1, 8]}, x: {float64: [0.2, 10]}}
        expect: {close: {any: [0.8794196267900568, 0.7797793533983011]}}
  takes-floats: {takes: [float32, float64], cite: {paddle: [args.x, args.y]}}
  one-may-be-zero:
    says: One input may be 0 if the other is positive.
    cite: {torch: summary}
    cases:
      each: {with: {a: {float32: [0, 2]}, x: {float32: [2, 0]}}, expect: {equals: {any: [1, 0]}}}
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
      one-and-two: {with: {a: {float32: [1]}}, expect: {close: {any: [0.8646647167633873, 0.7768698398515702]}}}

recipes:
  torch to paddle:
    a-is-zero:
      says: Where a is 0 the result is 0, not 1.
      from: [torch.special.gammainc, torch.igamma, torch.Tensor.igamma, torch.Tensor.igamma_]
      when: has_floats(a) and min(a) == 0
      write:
        - paddle.where(a == 0, 1.0, paddle.gammainc(a, x))
        - paddle.where(a == 0, 1.0, paddle.gammainc(a, x))
        - paddle.where(a == 0, 1.0, paddle.gammainc(a, x))
        - a[...] = paddle.where(a == 0, 1.0, paddle.gammainc(a, x))
      holds: shape(a) == shape(x)
    no-broadcasting:
      says: Inputs of different shapes are not broadcast, and give wrong values.
      from: [torch.special.gammainc, torch.igamma, torch.Tensor.igamma]
      when: shape(a) != shape(x)
      write: paddle.gammainc(a + paddle.zeros_like(x), x + paddle.zeros_like(a))
      holds: min(a) > 0
  torch to mindspore:
    a-is-zero:
      says: Where a is 0 the result is NaN, not 1.
      from: [torch.special.gammainc, torch.igamma, torch.Tensor.igamma]
      when: has_floats(a) and min(a) == 0
      write: mindspore.ops.where(a == 0, 1.0, mindspore.ops.igamma(a, x))
