format: 2
op: masked_scatter
summary: Replace the elements under a mask with those of src, one after another.
traits: [differentiable]

calls:
  torch: {call: "x.masked_scatter(mask, src)", docs: torch.Tensor.masked_scatter_}
  paddle: paddle.masked_scatter(x, mask, src)
  mindspore: x.masked_scatter(mask, src)
also:
  torch: ["x.masked_scatter_(mask, src)", "torch.masked_scatter(x, mask, src)"]
  paddle: ["x.masked_scatter(mask, src)", "x.masked_scatter_(mask, src)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  mask: {bool: [[false, true, false], [true, false, true]]}
  src: {float32: [10, 20, 30, 40]}

claims:
  fills-in-order:
    says: The true positions of mask, broadcast to x, get the first elements of src in row-major order.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: placing.under_mask
    inputs:
      x: numbers
      mask: bools[one_of(x.shape, x.shape[-1:])]
      src: numbers[one_of(x.shape, (x.size + 2,))]
    dtypes: [numbers, complex, bool]
    cases:
      three: {expect: {equals: {any: [[1, 10, 3], [20, 5, 30]]}}}
      row-mask: {with: {mask: {bool: [true, false, true]}}, expect: {equals: {any: [[10, 2, 20], [30, 5, 40]]}}}
  keeps-dtype:
    takes: [bfloat16, float16, float32, float64, int32, int64]
    cite: {paddle: [args.x, args.value, returns]}
    expect: {like: x}
  rules:
    says: mask must be bool and broadcast to x, and src must have an element for each true position.
    cite: {torch: [summary, args.mask], paddle: [summary, args.mask]}
    expect: {forbidden: true}
    cases:
      int-mask: &int-mask {cast: {mask: int32}}
      short-mask: &short-mask {with: {mask: {bool: [true, false]}}}
      short-src: &short-src {with: {src: {float32: [10, 20]}}}
  raises-type-error:
    says: A mask that is not bool or has more axes than x, or a list as src, raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      int-mask: *int-mask
      deeper-mask: {with: {mask: {bool: [[[true, false, true]]]}}}
      list: {with: {src: [10.0, 20.0, 30.0]}}
  raises-value-error:
    says: A mask that does not broadcast to x, or too few elements in src, raise ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases: {short-mask: *short-mask, short-src: *short-src}

recipes:
  torch to mindspore:
    no-kernel:
      says: The in-place method has no CPU kernel.
      from: torch.Tensor.masked_scatter_
      plain: x.masked_scatter_(mask, src)
      write: x[:] = x.masked_scatter(mask, src)
      holds: ndim(x) > 0
