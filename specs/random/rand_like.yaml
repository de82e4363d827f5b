format: 2
op: rand_like
summary: A tensor with the shape of x, of draws that are uniform on [0, 1).
traits: [random]

calls:
  torch: torch.rand_like(x, dtype=dtype)
  paddle: paddle.rand_like(x, dtype=dtype, name=name)
  mindspore: mindspore.ops.rand_like(x, dtype=dtype, seed=seed)

args:
  x: {float32: {shape: [2, 3], fill: 9}}

shares:
  - keeps-an-empty-shape
  - draws-afresh
  - follows-the-generator
  - records-gradients
  - placed-as-asked
  - placed-on-the-cpu
  - keeps-memory-format
  - takes-a-name
  - seed-is-not-negative

claims:
  follows-the-distribution:
    says: The elements are uniform on [0, 1), in a tensor with the shape of x.
    cite: {torch: [summary, args.input], paddle: [summary, args.input], mindspore: [summary, args.input]}
    expect: {distribution: &law "uniform_below(0, 1)", shape: x, unchanged: [x]}
    cases:
      float32: {with: {x: &wide {float32: {shape: [280, 250], fill: 9}}}}
      float16: {with: {x: {float16: {shape: [280, 250], fill: 9}}}}
  keeps-dtype:
    takes: [float16, bfloat16, float32, float64]
    cite: {torch: args.dtype, paddle: [args.input, args.dtype]}
    expect: {like: x}
  dtype-overrides:
    says: The draws come in the dtype that is given.
    cite: {torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      float64: {with: {x: *wide, dtype: {dtype: float64}}, expect: {distribution: *law, dtype: float64}}
  draws-afresh:
    calls:
      torch: |
        y = torch.rand_like(x)
        bool((y == torch.rand_like(x)).all())
      paddle: |
        y = paddle.rand_like(x)
        bool((y == paddle.rand_like(x)).all())
      mindspore: |
        y = mindspore.ops.rand_like(x)
        bool((y == mindspore.ops.rand_like(x)).all())
  follows-the-generator:
    calls:
      torch: |
        y = torch.rand_like(x, generator=torch.Generator().manual_seed(key))
        same = torch.rand_like(x, generator=torch.Generator().manual_seed(key))
        other = torch.rand_like(x, generator=torch.Generator().manual_seed(key + 1))
        torch.equal(y, same), torch.equal(y, other)
  records-gradients:
    calls:
      torch: |
        y = torch.rand_like(x, requires_grad=requires_grad)
        plain = torch.rand_like(x)
        y.requires_grad, plain.requires_grad
      paddle: |
        y = paddle.rand_like(x, requires_grad=requires_grad)
        plain = paddle.rand_like(x)
        y.stop_gradient == False, plain.stop_gradient == False
  placed-as-asked:
    cite: {torch: [args.device, args.layout]}
    calls:
      torch: |
        y = torch.rand_like(x, device=device, layout=torch.strided)
        plain = torch.rand_like(x)
        y.device.type, plain.device.type, plain.layout == torch.strided, plain.is_pinned()
  placed-on-the-cpu:
    cite: {paddle: args.device}
    calls:
      paddle: y = paddle.rand_like(x, device=place); y.place.is_cpu_place()
  keeps-memory-format:
    calls:
      torch: |
        y = torch.rand_like(view, memory_format=torch.contiguous_format)
        plain = torch.rand_like(view)
        y.stride(), plain.stride()
  layout-overrides:
    says: The result has the layout that is given, rather than that of its model.
    cite: {torch: args.layout}
    calls:
      torch: y = torch.rand_like(model.to_sparse(), layout=torch.strided); y.layout == torch.strided
    cases:
      sparse-model: {with: {model: {float32: [[1, 0], [0, 2]]}}, expect: {equals: true}}
  stays-below-one-at-rank-4:
    says: However often it is called on a model of rank 4, no draw reaches 1.
    cite: {torch: [summary, args.input]}
    calls:
      torch:
        api: torch.rand_like
        call: |
          top = models[0]
          for model in models: top = top.maximum(torch.rand_like(model))
          bool((top < 1).all())
    cases:
      many: {with: {models: {float32: {shape: [600, 1, 2, 1, 2]}}}, expect: {equals: true}}

probes:
  integers: {cast: {x: int32}}
