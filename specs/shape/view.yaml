format: 2
op: view
summary: Give the elements of x a new shape, or read its bytes as another dtype, without copying them.
traits: [differentiable, layout-dependent]

calls:
  torch: x.view(shape)
  paddle: x.view(shape)
  mindspore: x.view(shape)
also:
  torch: ["x.view(*shape)"]
  paddle: ["x.view(*shape)", "paddle.view(x, shape)"]
  mindspore: ["x.view(*shape)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  shape: {tuple: [3, 2]}

shares: [is-a-view]
claims:
  keeps-the-order:
    says: The result has the new shape, with any -1 worked out, and the elements of x in row-major order.
    cite: {torch: [summary, examples], paddle: [summary, notes], mindspore: [summary, returns]}
    calls:  # only a contiguous tensor has a view of every shape
      torch: x.contiguous().view(shape)
      paddle: x.contiguous().view(shape)
      mindspore: x.contiguous().view(shape)
    formula: rearranging.reshape(x, shape)
    inputs:
      x: numbers[..., n]
      shape: one_of(x.shape[::-1], (x.size,), (-1, n), (1, -1, 1))
    dtypes: [numbers, complex, bool]
    excludes: {mindspore: -1 in shape}  # its docs do not offer that
    cases:
      matrix: {expect: &reshaped {equals: {any: [[1, 2], [3, 4], [5, 6]]}}}
  infers-one-length:
    says: A length of -1 is worked out from the others.
    cite: {torch: examples, paddle: notes}
    cases:
      first: {with: {shape: {tuple: [-1, 2]}}, expect: *reshaped}
  splits-an-axis-of-a-view:
    says: An axis can be split even if x is not contiguous.
    cite: {torch: summary}
    cases:
      transposed:
        with: {x: {view: {float32: [[1, 2], [3, 4], [5, 6], [7, 8]]}, axes: [1, 0]}, shape: {tuple: [2, 2, 2]}}
        expect: {equals: {any: [[[1, 3], [5, 7]], [[2, 4], [6, 8]]]}, view_of: x}
  shape-must-fit:
    says: The shape must hold as many elements as x, and axes can be merged only if their strides allow it.
    cite: {torch: summary}
    expect: {forbidden: true}
    cases:
      too-few: {with: {shape: {tuple: [2, 2]}}}
      transposed: {with: {x: {view: {float32: [[1, 2, 3], [4, 5, 6]]}, axes: [1, 0]}, shape: {tuple: [6]}}}
  reinterprets-the-bytes:
    says: Given a dtype, the same bytes are read as that dtype, and the last axis grows or shrinks to fit.
    cite: {numpy: [args.dtype, notes], torch: args.dtype, paddle: [summary, args.shape_or_dtype], mindspore: args.dtype}
    calls:
      numpy: x.view(dtype)
      torch: x.view(dtype)
      paddle: x.view(dtype)
      mindspore: x.view(dtype)
    cases:
      # The bits of 1.0 are 0x3f800000, and those of -2.0 are 0xc0000000.
      same-width: {with: {x: {float32: [1, -2]}, dtype: {dtype: int32}}, expect: {equals: {int32: [1065353216, -1073741824]}}}
      narrower: {with: {x: {int32: [[-1]]}, dtype: {dtype: uint8}}, expect: {equals: {uint8: [[255, 255, 255, 255]]}}}
      wider: {with: {x: {int32: [[1, 1]]}, dtype: {dtype: int64}}, expect: {equals: {int64: [[4294967297]]}}}
  x-dtypes: {takes: [float32, float64, int32, int64], cite: {paddle: args.x}}
  is-a-view: {cite: {torch: summary, paddle: summary}}
