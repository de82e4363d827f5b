format: 2
op: rand
summary: A tensor of draws that are uniform on [0, 1).
traits: [random]

calls:
  numpy: numpy.random.rand(*shape)
  torch: torch.rand(shape, dtype=dtype)
  paddle: paddle.rand(shape, dtype=dtype, name=name)
  mindspore: mindspore.ops.rand(shape, dtype=dtype, seed=seed)

args:
  shape: {tuple: [2, 3]}

shares:
  - draws-afresh
  - follows-the-generator
  - writes-to-out
  - records-gradients
  - placed-as-asked
  - placed-on-the-cpu
  - takes-a-name
  - seed-is-not-negative

claims:
  follows-the-distribution:
    says: The elements are uniform on [0, 1), in a tensor of that shape.
    cite: {numpy: [summary, args.d0, args.d1, args.dn], torch: [summary, args.size], paddle: [summary, args.shape], mindspore: [summary, args.size]}
    expect: {distribution: &law "uniform_below(0, 1)", shape: [280, 250]}
    cases:
      tuple: {with: {shape: &wide {tuple: [280, 250]}}}
      list: {with: {shape: [280, 250]}}
  takes-lengths-one-by-one:
    says: The lengths may be separate arguments.
    cite: {numpy: signature, torch: args.size, paddle: args.shape, mindspore: args.size}
    calls:
      torch: torch.rand(*shape)
      paddle: paddle.rand(*shape)
      mindspore: mindspore.ops.rand(*shape)
    cases:
      two: {expect: {shape: [2, 3]}}
      empty: {with: {shape: {tuple: [0, 3]}}, expect: {shape: [0, 3]}}
  float32-by-default:
    says: The dtype is the global default, float32, unless given.
    cite: {torch: args.dtype, paddle: args.dtype}
    cases:
      left-out: {expect: {dtype: float32}}
  dtype-is-the-results:
    says: The draws come in the dtype that is given.
    cite: {torch: [summary, args.dtype], paddle: [summary, args.dtype], mindspore: [summary, args.dtype]}
    expect: {distribution: *law, dtype: dtype}
    cases:
      floats: {with: {shape: *wide, dtype: {dtype: float32}}, cast: {dtype: [float32, float64]}}
  half-stays-below-one:
    says: No draw is rounded up to 1 in float16.
    cite: {torch: [summary, args.dtype], mindspore: [summary, args.dtype]}
    cases:
      float16: {with: {shape: *wide, dtype: {dtype: float16}}, expect: {distribution: *law, dtype: float16}}
  draws-afresh:
    calls:
      numpy: |
        y = numpy.random.rand(*shape)
        bool((y == numpy.random.rand(*shape)).all())
      torch: |
        y = torch.rand(shape)
        bool((y == torch.rand(shape)).all())
      paddle: |
        y = paddle.rand(shape)
        bool((y == paddle.rand(shape)).all())
      mindspore: |
        y = mindspore.ops.rand(shape)
        bool((y == mindspore.ops.rand(shape)).all())
  follows-the-generator:
    calls:
      torch: |
        y = torch.rand(shape, generator=torch.Generator().manual_seed(key))
        same = torch.rand(shape, generator=torch.Generator().manual_seed(key))
        other = torch.rand(shape, generator=torch.Generator().manual_seed(key + 1))
        torch.equal(y, same), torch.equal(y, other)
  writes-to-out:
    calls:
      torch: y = torch.rand(shape, out=out); bool((y == out).all())
      paddle: y = paddle.rand(shape, out=out); bool((y == out).all())
  records-gradients:
    calls:
      torch: |
        y = torch.rand(shape, requires_grad=requires_grad)
        plain = torch.rand(shape)
        y.requires_grad, plain.requires_grad
      paddle: |
        y = paddle.rand(shape, requires_grad=requires_grad)
        plain = paddle.rand(shape)
        y.stop_gradient == False, plain.stop_gradient == False
  placed-as-asked:
    calls:
      torch: |
        y = torch.rand(shape, device=device, layout=torch.strided)
        plain = torch.rand(shape)
        y.device.type, plain.device.type, plain.layout == torch.strided, plain.is_pinned()
  placed-on-the-cpu:
    calls:
      paddle: y = paddle.rand(shape, device=place); y.place.is_cpu_place()

probes:
  negative-length: {with: {shape: {tuple: [-1, 3]}}}
  integers: {with: {dtype: {dtype: int32}}}
