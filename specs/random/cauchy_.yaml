format: 2
op: cauchy_
summary: Fill x with Cauchy draws.
traits: [random, in-place]

calls:
  torch: x.cauchy_(median=median, sigma=scale)
  paddle: x.cauchy_(loc=median, scale=scale, name=name)
  mindspore: x.cauchy(median=median, sigma=scale)

args:
  x: {float32: {shape: [2, 3], fill: 9}}

shares: [fills-x-itself, takes-a-name, narrow-in-float64, keeps-an-empty-shape]

claims:
  follows-the-distribution:
    says: The elements are Cauchy draws, with the median 0 and the half-width 1 unless given.
    cite: {torch: [summary, signature], paddle: [summary, args.x, args.loc, args.scale], mindspore: [summary, args.median, args.sigma, returns]}
    expect: {distribution: "cauchy(median, scale)", like: x}
    cases:
      given: {with: {x: &nines {float32: {shape: [280, 250], fill: 9}}, median: -2.0, scale: 3.0}}
      default: {with: {x: *nines}, expect: {distribution: "cauchy(0, 1)"}}
  keeps-floats:
    takes: [float32, float64]
    cite: {paddle: args.x, mindspore: returns}
    expect: {like: x}
  scale-is-positive:
    says: scale must be positive.
    cite: {paddle: args.scale}
    expect: {forbidden: true}
    cases:
      negative: {with: {scale: -1.0}}
  narrow-in-float64:
    calls:
      torch:
        api: torch.Tensor.cauchy_
        call: |
          y = x.cauchy_(sigma=1e-60)
          gaps = y.abs()
          bool((gaps > 0).any()), bool((gaps < reach).all())
    cases:
      tiny: {with: {x: {float64: {shape: [2, 3, 2, 3], fill: 9}}, reach: 1e-40}}

recipes:
  torch to mindspore:
    not-in-place:
      says: The counterpart, cauchy, returns new draws and leaves the tensor as it was.
      from: torch.Tensor.cauchy_
      write: x.copy_(x.cauchy(median=median, sigma=scale))
      covers: fills-x-itself
