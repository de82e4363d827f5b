format: 2
op: randint
summary: A tensor of whole numbers, drawn evenly from low up to but not including high.
traits: [random]

calls:
  numpy: numpy.random.randint(low, high, shape, dtype=dtype)
  torch: torch.randint(low, high, shape, dtype=dtype)
  paddle: paddle.randint(low, high, shape, dtype=dtype, name=name)
  mindspore: mindspore.ops.randint(low, high, shape, dtype=dtype, seed=seed)

args: {low: -30, high: 50, shape: {tuple: [2, 3]}}

shares:
  - draws-afresh
  - follows-the-generator
  - writes-to-out
  - records-gradients
  - placed-as-asked
  - takes-a-name
  - seed-is-not-negative

claims:
  follows-the-distribution:
    says: Each whole number from low to high - 1 is equally likely.
    cite:
      numpy: [summary, args.low, args.high, args.size]
      torch: [summary, args.low, args.high, args.size]
      paddle: [summary, args.low, args.high, args.shape]
      mindspore: [summary, args.low, args.high, args.size]
    expect: {distribution: &law "integers(low, high)", shape: [280, 250]}
    cases:
      around-zero: {with: {low: -3, high: 4, shape: &wide {tuple: [280, 250]}}}
      one-value: {with: {low: 5, high: 6, shape: *wide}}
      # A remainder of 32 random bits would favour the lower two thirds of this range.
      wide: {with: {low: 0, high: 1610612736, shape: *wide}}
  reaches-beyond-int32:
    says: In int64, the range may lie beyond 32 bits.
    cite: {numpy: [summary, args.dtype], torch: [summary, args.dtype], paddle: [summary, args.dtype], mindspore: [summary, args.dtype]}
    cases:
      one-value:
        with: {low: 1099511627777, high: 1099511627778, shape: {tuple: [2]}, dtype: {dtype: int64}}
        expect: {equals: {int64: [1099511627777, 1099511627777]}}
  starts-at-zero:
    says: With one bound, the range is from 0 up to it.
    cite: {numpy: args.high, torch: args.low, paddle: args.high}
    calls:
      numpy: numpy.random.randint(high, size=shape)
      torch: torch.randint(high, shape)
      paddle: paddle.randint(high, shape=shape)
      mindspore: null
    cases:
      five: {with: {high: 5, shape: *wide}, expect: {distribution: "integers(0, high)"}}
  int64-by-default:
    says: The dtype is int64 unless given.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype}
    cases:
      left-out: {expect: {dtype: int64}}
  dtype-is-the-results:
    says: The draws come in the dtype that is given.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      int32: {with: {shape: *wide, dtype: {dtype: int32}}, expect: {distribution: *law, dtype: int32}}
  draws-afresh:
    calls:
      numpy: |
        y = numpy.random.randint(low, high, shape)
        bool((y == numpy.random.randint(low, high, shape)).all())
      torch: |
        y = torch.randint(low, high, shape)
        bool((y == torch.randint(low, high, shape)).all())
      paddle: |
        y = paddle.randint(low, high, shape)
        bool((y == paddle.randint(low, high, shape)).all())
      mindspore: |
        y = mindspore.ops.randint(low, high, shape)
        bool((y == mindspore.ops.randint(low, high, shape)).all())
  follows-the-generator:
    calls:
      torch: |
        y = torch.randint(low, high, shape, generator=torch.Generator().manual_seed(key))
        same = torch.randint(low, high, shape, generator=torch.Generator().manual_seed(key))
        other = torch.randint(low, high, shape, generator=torch.Generator().manual_seed(key + 1))
        torch.equal(y, same), torch.equal(y, other)
  writes-to-out:
    cite: {torch: args.out}
    calls:
      torch: y = torch.randint(low, high, shape, out=out); bool((y == out).all())
    cases:
      filled: {with: {out: {int64: {shape: [2, 3], fill: -99}}}}
  records-gradients:
    cite: {torch: args.requires_grad}
    calls:
      torch: |
        y = torch.randint(low, high, shape, dtype=torch.float32, requires_grad=requires_grad)
        plain = torch.randint(low, high, shape, dtype=torch.float32)
        y.requires_grad, plain.requires_grad
  placed-as-asked:
    cite: {torch: [args.device, args.layout]}
    calls:
      torch: |
        y = torch.randint(low, high, shape, device=device, layout=torch.strided)
        plain = torch.randint(low, high, shape)
        y.device.type, plain.device.type, plain.layout == torch.strided, plain.is_pinned()

probes:
  empty-range: {with: {low: 3, high: 3}}
  reversed-range: {with: {low: 4, high: 3}}
