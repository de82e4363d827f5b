format: 2
op: randn_like
summary: A tensor with the shape of x, of draws that are standard normal.
traits: [random]

calls:
  torch: torch.randn_like(x, dtype=dtype)
  paddle: paddle.randn_like(x, dtype=dtype, name=name)
  mindspore: mindspore.ops.randn_like(x, dtype=dtype, seed=seed)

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
    says: The elements are standard normal, in a tensor with the shape of x.
    cite: {torch: [summary, args.input], paddle: [summary, args.x], mindspore: [summary, args.input]}
    expect: {distribution: &law "normal(0, 1)", shape: x, unchanged: [x]}
    cases:
      float32: {with: {x: &wide {float32: {shape: [280, 250], fill: 9}}}}
      float16: {with: {x: {float16: {shape: [280, 250], fill: 9}}}}
  keeps-dtype:
    takes: [float16, bfloat16, float32, float64]
    cite: {torch: args.dtype, paddle: [args.x, args.dtype]}
    expect: {like: x}
  dtype-overrides:
    says: The draws come in the dtype that is given.
    cite: {torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      float64: {with: {x: *wide, dtype: {dtype: float64}}, expect: {distribution: *law, dtype: float64}}
  draws-afresh:
    calls:
      torch: |
        y = torch.randn_like(x)
        bool((y == torch.randn_like(x)).all())
      paddle: |
        y = paddle.randn_like(x)
        bool((y == paddle.randn_like(x)).all())
      mindspore: |
        y = mindspore.ops.randn_like(x)
        bool((y == mindspore.ops.randn_like(x)).all())
  follows-the-generator:
    calls:
      torch: |
        y = torch.randn_like(x, generator=torch.Generator().manual_seed(key))
        same = torch.randn_like(x, generator=torch.Generator().manual_seed(key))
        other = torch.randn_like(x, generator=torch.Generator().manual_seed(key + 1))
        torch.equal(y, same), torch.equal(y, other)
  records-gradients:
    calls:
      torch: |
        y = torch.randn_like(x, requires_grad=requires_grad)
        plain = torch.randn_like(x)
        y.requires_grad, plain.requires_grad
      paddle: |
        y = paddle.randn_like(x, requires_grad=requires_grad)
        plain = paddle.randn_like(x)
        y.stop_gradient == False, plain.stop_gradient == False
  placed-as-asked:
    cite: {torch: [args.device, args.layout]}
    calls:
      torch: |
        y = torch.randn_like(x, device=device, layout=torch.strided)
        plain = torch.randn_like(x)
        y.device.type, plain.device.type, plain.layout == torch.strided, plain.is_pinned()
  placed-on-the-cpu:
    cite: {paddle: args.device}
    calls:
      paddle: y = paddle.randn_like(x, device=place); y.place.is_cpu_place()
  keeps-memory-format:
    calls:
      torch: |
        y = torch.randn_like(view, memory_format=torch.contiguous_format)
        plain = torch.randn_like(view)
        y.stride(), plain.stride()
  layout-overrides:
    says: The result has the layout that is given, rather than that of its model.
    cite: {torch: args.layout}
    calls:
      torch: y = torch.randn_like(model.to_sparse(), layout=torch.strided); y.layout == torch.strided
    cases:
      sparse-model: {with: {model: {float32: [[1, 0], [0, 2]]}}, expect: {equals: true}}

probes:
  integers: {cast: {x: int32}}
