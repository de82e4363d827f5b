format: 2
op: normal
summary: Normal draws with a given mean and standard deviation.
traits: [random]

calls:
  numpy: numpy.random.normal(mean, std, shape)
  torch: torch.normal(mean, std, shape)
  paddle: paddle.normal(mean, std, shape, name=name)
  mindspore: mindspore.ops.normal(shape, mean, std, seed=seed)

args: {mean: -1.5, std: 3.0, shape: {tuple: [2, 3]}}

shares: [draws-afresh, follows-the-generator, writes-to-out, takes-a-name, narrow-in-float64]

claims:
  follows-the-distribution:
    says: The elements are normal, with that mean and standard deviation.
    cite:
      numpy: [summary, args.loc, args.scale, args.size]
      torch: [summary, args.mean, args.std, args.size]
      paddle: [summary, args.mean, args.std, args.shape]
      mindspore: [summary, args.mean, args.stddev, args.shape]
    expect: {distribution: &law "normal(mean, std)", shape: [280, 250]}
    cases:
      wide: {with: {shape: &wide {tuple: [280, 250]}}}
      narrow: {with: {shape: *wide, mean: 0.0, std: 0.001}}
  takes-a-seed:
    says: With a seed, the draws have the same distribution.
    cite: {mindspore: args.seed}
    cases:
      seven: {with: {shape: *wide, seed: 7}, expect: {distribution: *law}}
  takes-tensors:
    says: Tensors give each element its own mean and standard deviation.
    cite: {numpy: [args.loc, args.scale], torch: summary, paddle: [args.mean, args.std], mindspore: [args.mean, args.stddev]}
    calls: &by-element
      numpy: numpy.random.normal(mean, std)
      torch: torch.normal(mean, std)
      paddle: paddle.normal(mean, std)
      mindspore: mindspore.ops.normal(mean.shape, mean, std)
    cases:
      both: {with: {mean: &twos {float32: {shape: [280, 250], fill: 2}}, std: {float32: {shape: [280, 250], fill: 0.5}}}, expect: {distribution: *law}}
      only-mean: {with: {mean: *twos}, expect: {distribution: *law}}
      vectors-without-spread: {with: {mean: {float32: [1, -2, 3]}, std: {float32: [0, 0, 0]}}, expect: {equals: {any: [1, -2, 3]}}}
  shapes-need-not-match:
    says: mean and std need only have equally many elements, and the result has the shape of mean.
    cite: {torch: [summary, notes], paddle: summary}
    calls: *by-element
    cases:
      matrix-and-vector: {with: {mean: {float32: {shape: [2, 3], fill: 2}}, std: {float32: {shape: [6], fill: 1}}}, expect: {shape: [2, 3]}}
  std-is-not-negative:
    says: std must not be negative.
    cite: {numpy: args.scale}
    cases:
      minus-one: {with: {std: -1.0}, expect: {forbidden: true}}
  fills-in-place:
    says: The in-place form overwrites x, with the mean 0 and the standard deviation 1 unless given.
    cite: {torch: [summary, signature], paddle: [summary, args.x, args.mean, args.std, args.name], mindspore: [summary, args.mean, args.std]}
    calls:
      numpy: null
      torch: x.normal_(mean=mean, std=std)
      paddle: x.normal_(mean=mean, std=std, name='given')
      mindspore: x.normal_(mean=mean, std=std)
    expect: {like: x, view_of: x}
    cases:
      given: {with: {x: &nines {float32: {shape: [280, 250], fill: 9}}}, expect: {distribution: *law}}
      float64: {with: {x: {float64: {shape: [280, 250], fill: 9}}}, expect: {distribution: *law}}
      default: {with: {x: *nines}, without: [mean, std], expect: {distribution: "normal(0, 1)"}}
  draws-afresh:
    calls:
      numpy: |
        y = numpy.random.normal(mean, std, shape)
        bool((y == numpy.random.normal(mean, std, shape)).all())
      torch: |
        y = torch.normal(mean, std, shape)
        bool((y == torch.normal(mean, std, shape)).all())
      paddle: |
        y = paddle.normal(mean, std, shape)
        bool((y == paddle.normal(mean, std, shape)).all())
      mindspore: |
        y = mindspore.ops.normal(shape, mean, std)
        bool((y == mindspore.ops.normal(shape, mean, std)).all())
  follows-the-generator:
    calls:
      torch: |
        y = torch.normal(mean, std, shape, generator=torch.Generator().manual_seed(key))
        same = torch.normal(mean, std, shape, generator=torch.Generator().manual_seed(key))
        other = torch.normal(mean, std, shape, generator=torch.Generator().manual_seed(key + 1))
        torch.equal(y, same), torch.equal(y, other)
  writes-to-out:
    calls:
      torch: y = torch.normal(mean, std, shape, out=out); bool((y == out).all())
      paddle: y = paddle.normal(mean, std, shape, out=out); bool((y == out).all())
  narrow-in-float64:
    calls:
      torch:
        api: torch.normal
        call: |
          y = torch.normal(centre, 1e-12, (6, 6), dtype=torch.float64)
          gaps = (y - centre).abs()
          bool((gaps > 0).any()), bool((gaps < reach).all())
    cases:
      tiny: {with: {centre: 0.1, reach: 1e-10}}

recipes:
  torch to mindspore:
    shape-comes-first:
      says: The shape is the first argument, not the last.
      from: torch.normal
      plain: mindspore.ops.normal(mean, std, shape)
      when: passed(shape)
      write: mindspore.ops.normal(shape, mean, std)
      holds: is_number(mean) and is_number(std)
    no-cpu-kernel:
      says: The in-place form has no CPU kernel, and raises.
      from: x.normal_(mean=mean, std=std)
      plain: x.normal_(mean=mean, std=std)
      defaults: {mean: 0.0, std: 1.0}
      write: x.copy_(mindspore.ops.normal(x.shape, mean, std))
      cases:
        given: {with: {x: *nines}}
        default: {with: {x: *nines}, without: [mean, std]}
      covers: fills-in-place
