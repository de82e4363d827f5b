format: 2
op: randn
summary: A tensor of draws that are standard normal.
traits: [random]

calls:
  numpy: numpy.random.randn(*shape)
  torch: torch.randn(shape, dtype=dtype)
  paddle: paddle.randn(shape, dtype=dtype, name=name)
  mindspore: mindspore.ops.randn(shape, dtype=dtype, seed=seed)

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
    says: The elements are standard normal, in a tensor of that shape.
    cite: {numpy: [summary, args.d0, args.d1, args.dn], torch: [summary, args.size], paddle: [summary, args.shape], mindspore: [summary, args.size]}
    expect: {distribution: &law "normal(0, 1)", shape: [280, 250]}
    cases:
      tuple: {with: {shape: &wide {tuple: [280, 250]}}}
      list: {with: {shape: [280, 250]}}
  takes-lengths-one-by-one:
    says: The lengths may be separate arguments.
    cite: {numpy: signature, torch: args.size, paddle: args.shape, mindspore: args.size}
    calls:
      torch: torch.randn(*shape)
      paddle: paddle.randn(*shape)
      mindspore: mindspore.ops.randn(*shape)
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
      floats: {with: {shape: *wide, dtype: {dtype: float32}}, cast: {dtype: [float16, float32, float64]}}
  complex-has-unit-variance:
    says: The real part of a complex draw has the variance 1/2, so that the whole has the variance 1.
    cite: {torch: summary, paddle: [summary, args.dtype]}
    calls:
      torch: torch.randn(shape, dtype=dtype).real
      paddle: paddle.randn(shape, dtype=dtype).real()
      mindspore: mindspore.ops.randn(shape, dtype=dtype).real()
    cases:
      complex64: {with: {shape: *wide, dtype: {dtype: complex64}}, expect: {distribution: "normal(0, sqrt(0.5))"}}
  draws-afresh:
    calls:
      numpy: |
        y = numpy.random.randn(*shape)
        bool((y == numpy.random.randn(*shape)).all())
      torch: |
        y = torch.randn(shape)
        bool((y == torch.randn(shape)).all())
      paddle: |
        y = paddle.randn(shape)
        bool((y == paddle.randn(shape)).all())
      mindspore: |
        y = mindspore.ops.randn(shape)
        bool((y == mindspore.ops.randn(shape)).all())
  follows-the-generator:
    calls:
      torch: |
        y = torch.randn(shape, generator=torch.Generator().manual_seed(key))
        same = torch.randn(shape, generator=torch.Generator().manual_seed(key))
        other = torch.randn(shape, generator=torch.Generator().manual_seed(key + 1))
        torch.equal(y, same), torch.equal(y, other)
  writes-to-out:
    calls:
      torch: y = torch.randn(shape, out=out); bool((y == out).all())
      paddle: y = paddle.randn(shape, out=out); bool((y == out).all())
  records-gradients:
    calls:
      torch: |
        y = torch.randn(shape, requires_grad=requires_grad)
        plain = torch.randn(shape)
        y.requires_grad, plain.requires_grad
      paddle: |
        y = paddle.randn(shape, requires_grad=requires_grad)
        plain = paddle.randn(shape)
        y.stop_gradient == False, plain.stop_gradient == False
  placed-as-asked:
    calls:
      torch: |
        y = torch.randn(shape, device=device, layout=torch.strided)
        plain = torch.randn(shape)
        y.device.type, plain.device.type, plain.layout == torch.strided, plain.is_pinned()
  placed-on-the-cpu:
    calls:
      paddle: y = paddle.randn(shape, device=place); y.place.is_cpu_place()
  layout-is-the-results:
    says: The result has the layout that is given.
    cite: {torch: args.layout}
    calls:
      torch: y = torch.randn(rows, 3, layout=torch.sparse_csr); y.layout == torch.sparse_csr
    cases:
      compressed-rows: {with: {rows: 2}, expect: {equals: true}}

probes:
  negative-length: {with: {shape: {tuple: [-1, 3]}}}
  integers: {with: {dtype: {dtype: int32}}}
