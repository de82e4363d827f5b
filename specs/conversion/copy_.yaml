format: 2
op: copy_
summary: Overwrite the elements of x with those of src.
traits: [in-place]

calls:
  numpy: {call: "numpy.copyto(x, src, casting=casting, where=mask)", result: x}
  torch: x.copy_(src, non_blocking=non_blocking)
  paddle: {call: x.copy_(src), result: x}
  mindspore: x.copy_(src, non_blocking=non_blocking)  # its docs list only Ascend

args:
  x: {float32: [[1, 2], [3, 4]]}
  src: {float32: [[5, 6], [7, 8]]}

claims:
  overwrites:
    says: Afterwards x has the elements of src.
    cite: {numpy: summary, torch: summary}
    formula: src + 0 * where(isfinite(x), x, 0)
    inputs: {x: numbers, src: "numbers[one_of(x.shape, x.shape[-1:])]"}
    dtypes: [float32, float64, int64]
    cases:
      matrix: {expect: &copied {equals: &src {float32: [[5, 6], [7, 8]]}, after: {x: *src}}}
      row: {with: {src: {float32: [5, 6]}}, expect: {equals: {float32: [[5, 6], [5, 6]]}}}
  same-shape:
    says: A contiguous src of the shape and dtype of x is copied, whether or not the call may block.
    cite: {torch: args.non_blocking, mindspore: [summary, args.src, args.non_blocking]}
    expect: *copied
    cases:
      blocking:
      non-blocking: {with: {non_blocking: true}}
  keeps-dtype:
    says: src may have another dtype, and is converted to that of x.
    cite: {numpy: args.casting, torch: summary}
    cases:
      float64: {cast: {src: float64}, expect: *copied}
  writes-through-a-view:
    says: If x is a view, the tensor behind it changes.
    cite: {numpy: summary, torch: summary}
    cases:
      transposed:
        with: {x: {view: {float32: [[1, 2], [3, 4]]}, axes: [1, 0]}}
        expect: {after: {x.base: {float32: [[5, 7], [6, 8]]}}}
  src-must-broadcast:
    says: src must broadcast to x.
    cite: {numpy: summary, torch: summary}
    cases:
      three: {with: {src: {float32: [5, 6, 7]}}, expect: {forbidden: true}}
  casting:
    says: By default, a conversion to a lower kind of number raises TypeError.
    cite: {numpy: [summary, args.casting]}
    cases:
      floats-into-ints: {cast: {x: int32}, expect: {raises: TypeError}}
      unsafe: {cast: {x: int32}, with: {casting: unsafe}, expect: {equals: {int32: [[5, 6], [7, 8]]}}}
  where:
    says: Only the elements under a mask are copied.
    cite: {numpy: args.where}
    cases:
      column: {with: {mask: {bool: [false, true]}}, expect: {equals: {float32: [[1, 6], [3, 8]]}}}
  overwrites-a-copy:
    says: A copy of x that is overwritten depends on src alone.
    cite: {torch: summary}
    calls:
      numpy: null
      torch: x.clone().copy_(src)
      paddle: null
      mindspore: null
    formula: src
    inputs: {x: floats, src: "floats[x.shape]"}
    dtypes: [float32, float64]
    gradient: [src]
    cases:
      matrix: {expect: {equals: {any: [[5, 6], [7, 8]]}}}

recipes:
  torch to paddle:
    takes-the-shape:
      says: x takes the shape of src, which is not broadcast.
      from: torch.Tensor.copy_
      when: shape(src) != shape(x)
      write: x[...] = src
    other-dtype:
      says: src must have the dtype of x.
      from: torch.Tensor.copy_
      when: dtype(src) != dtype(x)
      write: x[...] = src.astype(x.dtype)
      cases: {ints: {cast: {src: int64}}}
  torch to mindspore:
    into-a-view:
      says: A copy into a transposed or sliced view is lost.
      from: torch.Tensor.copy_
      when: shared(x) and ndim(x) > 0 and as_shown()
      write: x[:] = src
