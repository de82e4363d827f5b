format: 2
op: uniform
summary: Draws that are uniform between two bounds.
traits: [random]

calls:
  numpy: numpy.random.uniform(low, high, shape)
  torch: torch.empty(shape, dtype=dtype).uniform_(low, high)
  paddle: paddle.uniform(shape, min=low, max=high, dtype=dtype, seed=seed, name=name)
  mindspore: mindspore.ops.uniform(shape, mindspore.Tensor(low, mindspore.float32), mindspore.Tensor(high, mindspore.float32), seed=seed, dtype=dtype)

args: {low: -1.5, high: 3.0, shape: {tuple: [2, 3]}}

shares: [draws-afresh, takes-a-name, narrow-in-float64]

claims:
  follows-the-distribution:
    says: The elements are uniform between low and high.
    cite:
      numpy: [summary, args.low, args.high, args.size]
      torch: summary
      paddle: [summary, args.min, args.max, args.shape]
      mindspore: [summary, args.minval, args.maxval, args.shape]
    expect: {distribution: &law "uniform(low, high)", shape: [280, 250]}
    cases:
      lopsided: {with: {shape: &wide {tuple: [280, 250]}}}
  dtype-is-the-results:
    says: The draws come in the dtype that is given.
    cite: {paddle: args.dtype}
    cases:
      float64: {with: {shape: *wide, dtype: {dtype: float64}}, expect: {distribution: *law, dtype: float64}}
  takes-a-seed:
    says: With a seed and a dtype, the draws have the same distribution.
    cite: {paddle: [args.seed, args.dtype], mindspore: [args.seed, args.dtype]}
    cases:
      seven: {with: {shape: *wide, seed: 7, dtype: {dtype: float32}}, expect: {distribution: *law, dtype: float32}}
  excludes-high:
    says: No draw equals high, even where rounding to float32 is coarse.
    cite: {paddle: [summary, args.max]}
    cases:
      large-bounds: {with: {shape: *wide, low: 4096.0, high: 4097.0}, expect: {distribution: "uniform_below(low, high)"}}
  seed-repeats-the-draws:
    says: A seed other than 0 gives the same draws each time.
    cite: {paddle: [args.seed, {api: paddle.Tensor.uniform_, part: args.seed}]}
    calls:
      paddle: |
        y = paddle.uniform(shape, seed=key)
        filled = paddle.zeros(shape).uniform_(seed=key)
        bool((y == paddle.uniform(shape, seed=key)).all()), bool((filled == paddle.zeros(shape).uniform_(seed=key)).all())
    cases:
      seven: {with: {key: 7}, expect: {equals: [true, true]}}
  low-is-below-high:
    says: low must be less than high.
    cite: {mindspore: notes}
    cases:
      reversed: {with: {low: 4.0}, expect: {forbidden: true}}
  fills-in-place:
    says: The in-place form overwrites x, with the bounds 0 and 1 unless given.
    cite: {torch: [summary, signature], paddle: [summary, args.x, args.min, args.max, args.name], mindspore: [summary, args.from_, args.to]}
    calls:
      numpy: null
      torch: x.uniform_(low, high)
      paddle: x.uniform_(min=low, max=high, name='given')
      mindspore: x.uniform_(low, high)
    expect: {like: x, view_of: x}
    cases:
      given: {with: {x: &nines {float32: {shape: [280, 250], fill: 9}}}, expect: {distribution: *law}}
      float64: {with: {x: {float64: {shape: [280, 250], fill: 9}}}, expect: {distribution: *law}}
      default: {with: {x: *nines}, without: [low, high], expect: {distribution: "uniform(0, 1)"}}
  draws-afresh:
    calls:
      numpy: |
        y = numpy.random.uniform(low, high, shape)
        bool((y == numpy.random.uniform(low, high, shape)).all())
      torch: |
        y = torch.empty(shape).uniform_(low, high)
        bool((y == torch.empty(shape).uniform_(low, high)).all())
      paddle: |
        y = paddle.uniform(shape, min=low, max=high)
        bool((y == paddle.uniform(shape, min=low, max=high)).all())
      mindspore: |
        y = mindspore.ops.uniform(shape, mindspore.Tensor(low, mindspore.float32), mindspore.Tensor(high, mindspore.float32))
        bool((y == mindspore.ops.uniform(shape, mindspore.Tensor(low, mindspore.float32), mindspore.Tensor(high, mindspore.float32))).all())
  narrow-in-float64:
    calls:
      torch:
        api: torch.Tensor.uniform_
        call: |
          y = x.uniform_(centre - reach / 2, centre + reach / 2)
          gaps = (y - centre).abs()
          bool((gaps > 0).any()), bool((gaps < reach).all())
    cases:
      tiny: {with: {x: {float64: {shape: [2, 3, 2, 3], fill: 9}}, centre: 0.1, reach: 1e-10}}

recipes:
  torch to paddle:
    reaches-high: &reaches-high
      says: Where the bounds are large for their distance, a draw can round up to the upper one.
      from: {call: "torch.empty(shape).uniform_(low, high) < high", api: torch.Tensor.uniform_}
      plain: paddle.empty(shape).uniform_(low, high) < high
      when: low > 1000 * (high - low) and as_shown()
      write: y = paddle.empty(shape).uniform_(low, high); y.masked_fill(y == high, low) < high
      random: true
      cases:
        coarse: {with: {shape: *wide, low: 65536.0, high: 65536.0625}}
      covers: excludes-high
  torch to mindspore:
    reaches-high:
      <<: *reaches-high
      plain: low + (high - low) * mindspore.ops.rand(shape) < high
      write: y = low + (high - low) * mindspore.ops.rand(shape); y.masked_fill(y == high, low) < high
    no-cpu-kernel:
      says: The in-place form has no CPU kernel, and raises.
      from: x.uniform_(low, high)
      plain: x.uniform_(low, high)
      defaults: {low: 0.0, high: 1.0}
      write: x.copy_(low + (high - low) * mindspore.ops.rand_like(x))
      cases:
        given: {with: {x: *nines}}
        default: {with: {x: *nines}, without: [low, high]}
      covers: fills-in-place
