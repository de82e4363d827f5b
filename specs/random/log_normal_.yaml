format: 2
op: log_normal_
summary: Fill x with draws whose logarithm is normal.
traits: [random, in-place]

calls:
  numpy: numpy.random.lognormal(mean=mean, sigma=std, size=x.shape)
  torch: x.log_normal_(mean=mean, std=std)
  paddle: x.log_normal_(mean=mean, std=std, name=name)
  mindspore: x.log_normal(mean=mean, std=std)

args:
  x: {float32: {shape: [2, 3], fill: 9}}

shares: [fills-x-itself, takes-a-name, narrow-in-float64, keeps-an-empty-shape]

claims:
  follows-the-distribution:
    says: mean and std are those of the logarithm of the draws.
    cite:
      numpy: [summary, args.mean, args.sigma, args.size]
      torch: summary
      paddle: [returns, args.mean, args.std]
      mindspore: [summary, args.mean, args.std]
    expect: {distribution: "log_normal(mean, std)", shape: x}
    cases:
      narrow: {with: {x: &nines {float32: {shape: [280, 250], fill: 9}}, mean: -1.0, std: 0.5}}
      wide: {with: {x: *nines, mean: 2.0, std: 3.0}}
  wide-by-default:
    says: mean is 1 and std is 2 unless given.
    cite: {torch: signature, paddle: [args.mean, args.std], mindspore: [args.mean, args.std]}
    cases:
      neither: {with: {x: *nines}, expect: {distribution: "log_normal(1, 2)"}}
  standard-by-default:
    says: mean is 0 and std is 1 unless given.
    cite: {numpy: [args.mean, args.sigma]}
    cases:
      neither: {with: {x: *nines}, expect: {distribution: "log_normal(0, 1)"}}
  std-is-not-negative:
    says: std must not be negative.
    cite: {numpy: args.sigma}
    cases:
      minus-one: {with: {std: -1.0}, expect: {forbidden: true}}
  narrow-in-float64:
    calls:
      torch:
        api: torch.Tensor.log_normal_
        call: |
          y = x.log_normal_(mean=0.0, std=1e-12)
          gaps = (y - centre).abs()
          bool((gaps > 0).any()), bool((gaps < reach).all())
    cases:
      tiny: {with: {x: {float64: {shape: [2, 3, 2, 3], fill: 9}}, centre: 1.0, reach: 1e-10}}

recipes:
  torch to mindspore:
    not-in-place:
      says: The counterpart, log_normal, returns new draws and leaves the tensor as it was.
      from: torch.Tensor.log_normal_
      defaults: {mean: 1.0, std: 2.0}
      write: x.copy_(mindspore.ops.normal(x.shape, mean, std).exp())
      covers: fills-x-itself
