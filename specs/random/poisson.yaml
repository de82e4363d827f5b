format: 2
op: poisson
summary: A Poisson draw for each rate in x.
traits: [random]

calls:
  numpy: numpy.random.poisson(x, size=shape)
  torch: torch.poisson(x)
  paddle: paddle.poisson(x, name=name)
  mindspore: mindspore.ops.random_poisson(mindspore.Tensor([1]), x, seed=seed, dtype=dtype)[0]

args:
  x: {float32: {shape: [2, 3], fill: 500}}

shares: [follows-the-generator, takes-a-name, seed-is-not-negative, keeps-an-empty-shape]

claims:
  follows-the-distribution:
    says: Each element is a Poisson draw with the rate in its place.
    cite: {numpy: [summary, args.lam, args.size], torch: [summary, args.input], paddle: [summary, args.x], mindspore: [summary, args.shape, args.rate]}
    expect: {distribution: "poisson(x)", shape: x}
    # Samplers change their method at a rate of about 10.
    cases:
      rare: {with: {x: {float32: {shape: [280, 250], fill: 0.25}}}}
      few: {with: {x: {float32: {shape: [280, 250], fill: 6}}}}
      many: {with: {x: {float64: {shape: [280, 250], fill: 40}}}}
  zero-rate:
    says: A rate of 0 gives 0.
    cite: {numpy: args.lam, torch: summary}
    cases:
      zeros: {with: {x: {float32: [0, 0]}}, expect: {equals: {any: [0, 0]}}}
  keeps-floats:
    takes: [bfloat16, float16, float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {like: x}
  dtype-is-the-results:
    says: The draws come in the dtype that is given.
    cite: {mindspore: args.dtype}
    cases:
      int64: {with: {dtype: {dtype: int64}}, expect: {dtype: int64}}
  size-repeats-the-rates:
    says: The rates are broadcast to the size that is given.
    cite: {numpy: args.size}
    cases:
      rows: {with: {x: {float32: [3]}, shape: {tuple: [280, 250]}}, expect: {distribution: "poisson(x)", shape: [280, 250]}}
  rate-is-not-negative:
    says: A rate must not be negative.
    cite: {numpy: args.lam, torch: summary}
    cases:
      minus-one: {with: {x: {float32: [-1]}}, expect: {forbidden: true}}
  follows-the-generator:
    calls:
      torch: |
        y = torch.poisson(x, generator=torch.Generator().manual_seed(key))
        same = torch.poisson(x, generator=torch.Generator().manual_seed(key))
        other = torch.poisson(x, generator=torch.Generator().manual_seed(key + 1))
        torch.equal(y, same), torch.equal(y, other)
  rates-keep-their-places:
    says: Each draw follows the rate in its own place, in a view and at rank 4 too.
    cite: {numpy: [summary, args.lam], torch: [summary, args.input]}
    calls:
      numpy: numpy.random.poisson(x) > 0
      torch: torch.poisson(x) > 0
      paddle: paddle.poisson(x) > 0
      mindspore: mindspore.ops.random_poisson(mindspore.Tensor([1]), x)[0] > 0
    cases:
      transposed:
        with: {x: {view: {float32: [[0, 500, 500], [0, 0, 500]]}, axes: [1, 0]}}
        expect: {equals: {bool: [[false, false], [true, false], [true, true]]}}
      rank-4: {with: {x: {float32: [[[[500, 0]]]]}}, expect: {equals: {bool: [[[[true, false]]]]}}}
  counts-past-float32:
    says: In float64, the draws for a large rate are odd as often as even.
    cite: {torch: summary}
    calls:
      torch: torch.poisson(rates) % 2
    cases:
      hundred-million: {with: {rates: {float64: {shape: [280, 250], fill: 1e8}}}, expect: {distribution: "bernoulli(0.5)"}}
