format: 2
op: randperm
summary: The numbers from 0 to n - 1 in a random order.
traits: [random]

calls:
  numpy: numpy.random.permutation(n)
  torch: torch.randperm(n, dtype=dtype)
  paddle: paddle.randperm(n, dtype=dtype, name=name)
  mindspore: mindspore.ops.randperm(n, seed=seed, offset=offset, dtype=dtype)

args: {n: 12}

shares:
  - draws-afresh
  - follows-the-generator
  - writes-to-out
  - records-gradients
  - placed-as-asked
  - placed-on-the-cpu
  - takes-a-name

claims:
  is-a-permutation:
    says: Each number from 0 to n - 1 comes once, in int64 unless a dtype is given.
    cite: {numpy: [summary, args.x], torch: [summary, args.n, args.dtype], paddle: [summary, args.n, args.dtype], mindspore: [summary, args.n, args.dtype]}
    cases:
      five: {with: {n: 5}, expect: {unordered: {int64: [0, 1, 2, 3, 4]}}}
      one: {with: {n: 1}, expect: {equals: {int64: [0]}}}
  dtype-is-the-results:
    says: The numbers come in the dtype that is given.
    cite: {torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      int32: {with: {n: 3, dtype: {dtype: int32}}, expect: {unordered: {int32: [0, 1, 2]}}}
      float64: {with: {n: 3, dtype: {dtype: float64}}, expect: {unordered: {float64: [0, 1, 2]}}}
  # Drawing without replacement strays no further than drawing with it, so the margin holds.
  is-shuffled:
    says: The first part of the result is drawn evenly from the whole range.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    calls:
      numpy: {api: numpy.random.permutation, call: "numpy.random.permutation(n)[:20000]"}
      torch: torch.randperm(n)[:20000]
      paddle: paddle.randperm(n)[:20000]
      mindspore: mindspore.ops.randperm(n)[:20000]
    cases:
      a-fifth: {with: {n: 100000}, expect: {distribution: "integers(0, n)"}}
  n-is-positive:
    says: n must be greater than 0.
    cite: {paddle: args.n}
    expect: {forbidden: true}
    cases:
      zero: {with: {n: 0}}
      negative: {with: {n: -1}}
  seed-sets-the-order:
    says: The seed is 0 unless given, and another one gives another order.
    cite: {mindspore: args.seed}
    calls:
      mindspore: |
        y = mindspore.ops.randperm(n)
        bool((y == mindspore.ops.randperm(n, seed=0)).all()), bool((y == mindspore.ops.randperm(n, seed=seed)).all())
    cases:
      seven: {with: {seed: 7}, expect: {equals: [true, false]}}
  offset-is-not-negative:
    says: offset must not be negative.
    cite: {mindspore: args.offset}
    cases:
      minus-two: {with: {offset: -2}, control: {with: {offset: 2}}, expect: {forbidden: true}}
  takes-a-name:
    cases:
      named: {with: {name: given}, expect: {shape: [12]}}
  draws-afresh:
    calls:
      numpy:
        api: numpy.random.permutation
        call: |
          y = numpy.random.permutation(n)
          bool((y == numpy.random.permutation(n)).all())
      torch: |
        y = torch.randperm(n)
        bool((y == torch.randperm(n)).all())
      paddle: |
        y = paddle.randperm(n)
        bool((y == paddle.randperm(n)).all())
      mindspore: |
        y = mindspore.ops.randperm(n)
        bool((y == mindspore.ops.randperm(n)).all())
  follows-the-generator:
    calls:
      torch: |
        y = torch.randperm(n, generator=torch.Generator().manual_seed(key))
        same = torch.randperm(n, generator=torch.Generator().manual_seed(key))
        other = torch.randperm(n, generator=torch.Generator().manual_seed(key + 1))
        torch.equal(y, same), torch.equal(y, other)
  writes-to-out:
    calls:
      torch: y = torch.randperm(n, out=out); bool((y == out).all())
      paddle: y = paddle.randperm(n, out=out); bool((y == out).all())
    cases:
      filled: {with: {out: {int64: {shape: [12], fill: -99}}}}
  records-gradients:
    calls:
      torch: |
        y = torch.randperm(n, dtype=torch.float32, requires_grad=requires_grad)
        plain = torch.randperm(n, dtype=torch.float32)
        y.requires_grad, plain.requires_grad
      paddle: |
        y = paddle.randperm(n, dtype=paddle.float32, requires_grad=requires_grad)
        plain = paddle.randperm(n, dtype=paddle.float32)
        y.stop_gradient == False, plain.stop_gradient == False
  placed-as-asked:
    calls:
      torch: |
        y = torch.randperm(n, device=device, layout=torch.strided)
        plain = torch.randperm(n)
        y.device.type, plain.device.type, plain.layout == torch.strided, plain.is_pinned()
  placed-on-the-cpu:
    calls:
      paddle: y = paddle.randperm(n, device=place); y.place.is_cpu_place()

recipes:
  torch to mindspore:
    same-every-call:
      says: Without a seed, every call gives the same permutation.
      from: torch.randperm
      write: mindspore.ops.randperm(n, seed=-1, dtype=dtype)
      cases:
        long: {with: {n: 5000}}
      covers: draws-afresh
