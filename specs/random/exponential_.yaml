format: 2
op: exponential_
summary: Fill x with exponential draws.
traits: [random, in-place]

calls:
  numpy: numpy.random.exponential(scale=rate, size=x.shape)
  torch: x.exponential_(rate)
  paddle: x.exponential_(lam=rate, name=name)
  mindspore: x.exponential_(rate)

args:
  x: {float32: {shape: [2, 3], fill: 9}}

shares: [fills-x-itself, takes-a-name, narrow-in-float64, keeps-an-empty-shape]

claims:
  takes-a-rate:
    says: The parameter is the rate, the inverse of the mean, and is 1 unless given.
    cite: {torch: [summary, signature], paddle: [summary, args.x, args.lam], mindspore: [summary, args.lambd]}
    cases:
      four: {with: {x: &nines {float32: {shape: [280, 250], fill: 9}}, rate: 4.0}, expect: {distribution: "exponential(rate)"}}
      float64: {with: {x: {float64: {shape: [280, 250], fill: 9}}, rate: 0.1}, expect: {distribution: "exponential(rate)", like: x}}
      default: {with: {x: *nines}, expect: {distribution: "exponential(1)"}}
  takes-a-scale:
    says: The parameter is the mean, and is 1 unless given.
    cite: {numpy: [summary, args.scale, args.size]}
    cases:
      four: {with: {x: *nines, rate: 4.0}, expect: {distribution: "exponential(1 / rate)", shape: x}}
  is-not-negative:
    says: The parameter must not be negative.
    cite: {numpy: args.scale}
    cases:
      minus-one: {with: {rate: -1.0}, expect: {forbidden: true}}
  narrow-in-float64:
    calls:
      torch:
        api: torch.Tensor.exponential_
        call: |
          y = x.exponential_(1e60)
          gaps = y.abs()
          bool((gaps > 0).any()), bool((gaps < reach).all())
    cases:
      tiny: {with: {x: {float64: {shape: [2, 3, 2, 3], fill: 9}}, reach: 1e-58}}

recipes:
  torch to mindspore:
    no-cpu-kernel:
      says: It has no CPU kernel, and raises.
      from: torch.Tensor.exponential_
      defaults: {rate: 1.0}
      write: x.copy_(-mindspore.ops.log1p(-mindspore.ops.rand_like(x)) / rate)
      covers: fills-x-itself
