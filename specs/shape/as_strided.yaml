format: 2
op: as_strided
summary: View the storage of x with any shape, strides and offset.
traits: [differentiable, layout-dependent]

calls:
  torch: torch.as_strided(x, shape, strides, storage_offset=offset)
  paddle: paddle.as_strided(x, shape, strides, offset=offset)
also:
  torch: ["x.as_strided(shape, strides, storage_offset=offset)"]
  paddle: ["x.as_strided(shape, strides, offset=offset)"]

args:
  x: {float32: [1, 2, 3, 4, 5, 6, 7, 8]}
  shape: {tuple: [2, 2]}
  strides: {tuple: [1, 2]}

shares: [is-a-view]
claims:
  follows-the-strides:
    says: A step along an axis moves on by its stride in elements, so elements may be skipped or repeated.
    cite: {torch: [summary, examples], paddle: [summary, examples]}
    calls:  # a copy has its own storage, without gaps
      torch: torch.as_strided(x.clone(), shape, strides)
      paddle: paddle.as_strided(x.contiguous().clone(), shape, strides)
    formula: rearranging.strided(x, shape, strides)
    inputs:
      n: size(1)
      x: numbers[2 * n + 4]
      shape: one_of((n, 2), (2, 3))
      strides: one_of((2, 1), (1, 2), (1, 1), (0, 1))
    dtypes: [float32, float64, int64, bool]
    cases:
      columns: {expect: {equals: {any: [[1, 3], [2, 4]]}}}
  offset:
    says: The view starts offset elements into the storage.
    cite: {torch: args.storage_offset}
    cases:
      four: {with: {offset: 4}, expect: {equals: {any: [[5, 7], [6, 8]]}}}
  starts-where-x-does:
    says: By default the view starts at the first element of x.
    cite: {torch: args.storage_offset}
    cases:
      tail: {with: &tail {x: {view: {float32: [1, 2, 3, 4, 5, 6, 7, 8]}, index: ["4:"]}}, expect: {equals: {any: [[5, 7], [6, 8]]}}}
  starts-with-the-storage:
    says: By default the view starts at the first element of the storage.
    cite: {paddle: args.offset}
    cases:
      tail: {with: *tail, expect: {equals: {any: [[1, 3], [2, 4]]}}}
  keeps-dtype: {takes: [float32, float64, int32, int64], cite: {paddle: [args.x, returns]}, expect: {dtype: x}}
  is-a-view: {cite: {torch: summary, paddle: summary}}
  any-input-shape:
    says: Only the storage of x matters, and not its shape.
    cite: {torch: summary}
    cases:
      rank-4: {with: {x: {float32: [[[[1, 2], [3, 4]]]]}}, expect: {equals: {any: [[1, 3], [2, 4]]}}}
      empty: {with: {x: {float32: {shape: [0]}}, shape: {tuple: [0, 2]}}, expect: {shape: [0, 2]}}
  offset-into-the-storage:
    says: The offset counts from the start of the storage, even where x starts later and has gaps.
    cite: {torch: args.storage_offset}
    cases:
      stepped-slice: {with: {x: {view: {float32: [1, 2, 3, 4, 5, 6, 7, 8]}, index: ["1::2"]}, offset: 0}, expect: {equals: {any: [[1, 3], [2, 4]]}}}

recipes:
  torch to paddle:
    offset-in-bytes:
      says: The offset counts bytes, not elements.
      from: [torch.as_strided, torch.Tensor.as_strided]
      when: offset > 0
      write: x.as_strided(shape, strides, offset=offset * x.element_size())
    start-of-a-view:
      says: With no offset it starts at the beginning of the storage, not where the view x starts.
      from: [torch.as_strided, torch.Tensor.as_strided]
      when: not passed(offset) and as_shown()
      write: x.as_strided(shape, strides, offset=x.offset)
      gradient: false
