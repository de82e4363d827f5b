format: 2
op: randint_like
summary: A tensor with the shape of x, of whole numbers from low up to but not including high.
traits: [random]

calls:
  torch: torch.randint_like(x, low, high, dtype=dtype)
  paddle: paddle.randint_like(x, low, high, dtype=dtype, name=name)
  mindspore: mindspore.ops.randint_like(x, low, high, dtype=dtype, seed=seed)

args:
  x: {int64: {shape: [2, 3], fill: 9}}
  low: -30
  high: 50

shares:
  - keeps-an-empty-shape
  - draws-afresh
  - follows-the-generator
  - records-gradients
  - placed-as-asked
  - keeps-memory-format
  - takes-a-name
  - seed-is-not-negative

claims:
  follows-the-distribution:
    says: Each whole number from low to high - 1 is equally likely, in a tensor with the shape of x.
    cite:
      torch: [summary, args.input, args.low, args.high]
      paddle: [summary, args.x, args.low, args.high]
      mindspore: [summary, args.input, args.low, args.high]
    expect: {distribution: &law "integers(low, high)", shape: x, unchanged: [x]}
    cases:
      around-zero: {with: {x: &wide {int64: {shape: [280, 250], fill: 9}}, low: -3, high: 4}}
      int32: {with: {x: {int32: {shape: [280, 250], fill: 9}}}}
  starts-at-zero:
    says: With one bound, the range is from 0 up to it.
    cite: {torch: args.low, paddle: args.high}
    calls:
      torch: torch.randint_like(x, high)
      paddle: paddle.randint_like(x, high)
      mindspore: null
    cases:
      five: {with: {x: *wide, high: 5}, expect: {distribution: "integers(0, high)"}}
  keeps-dtype:
    takes: [bool, int32, int64, float16, float32, float64]
    cite: {torch: args.dtype, paddle: [args.x, args.dtype]}
    expect: {like: x}
    cases:
      listed: {with: {x: {int64: [0, 1]}, low: 0, high: 2}}
  dtype-overrides:
    says: The draws come in the dtype that is given.
    cite: {torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      int32: {with: {x: *wide, dtype: {dtype: int32}}, expect: {distribution: *law, dtype: int32}}
  draws-afresh:
    calls:
      torch: |
        y = torch.randint_like(x, low, high)
        bool((y == torch.randint_like(x, low, high)).all())
      paddle: |
        y = paddle.randint_like(x, low, high)
        bool((y == paddle.randint_like(x, low, high)).all())
      mindspore: |
        y = mindspore.ops.randint_like(x, low, high)
        bool((y == mindspore.ops.randint_like(x, low, high)).all())
  follows-the-generator:
    calls:
      torch: |
        y = torch.randint_like(x, low, high, generator=torch.Generator().manual_seed(key))
        same = torch.randint_like(x, low, high, generator=torch.Generator().manual_seed(key))
        other = torch.randint_like(x, low, high, generator=torch.Generator().manual_seed(key + 1))
        torch.equal(y, same), torch.equal(y, other)
  records-gradients:
    cite: {torch: args.requires_grad}
    calls:
      torch: |
        y = torch.randint_like(x, low, high, dtype=torch.float32, requires_grad=requires_grad)
        plain = torch.randint_like(x, low, high, dtype=torch.float32)
        y.requires_grad, plain.requires_grad
  placed-as-asked:
    cite: {torch: [args.device, args.layout]}
    calls:
      torch: |
        y = torch.randint_like(x, low, high, device=device, layout=torch.strided)
        plain = torch.randint_like(x, low, high)
        y.device.type, plain.device.type, plain.layout == torch.strided, plain.is_pinned()
  keeps-memory-format:
    calls:
      torch: |
        y = torch.randint_like(view, low, high, memory_format=torch.contiguous_format)
        plain = torch.randint_like(view, low, high)
        y.stride(), plain.stride()
  whole-at-rank-4:
    says: With one number to choose from, an x of rank 4 gives that number everywhere.
    cite: {torch: [summary, args.input, args.low, args.high]}
    cases:
      fives: {with: {x: {int64: {shape: [2, 3, 2, 3], fill: 9}}, low: 5, high: 6}, expect: {equals: {int64: {shape: [2, 3, 2, 3], fill: 5}}}}
  layout-overrides:
    says: The result has the layout that is given, rather than that of its model.
    cite: {torch: args.layout}
    calls:
      torch: y = torch.randint_like(model.to_sparse(), low, high, layout=torch.strided); y.layout == torch.strided
    cases:
      sparse-model: {with: {model: {float32: [[1, 0], [0, 2]]}}, expect: {equals: true}}

recipes:
  torch to mindspore:
    integers-only:
      says: It needs both bounds, and raises for a dtype that is not an integer's.
      from: torch.randint_like
      when: not passed(dtype) and not has_integers(x)
      write: mindspore.ops.randint(low, high, x.shape).astype(x.dtype)
      cases:
        floats: {with: {x: {float32: {shape: [280, 250]}}}}
