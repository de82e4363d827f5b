format: 2
op: reshape
summary: Give the elements of x a new shape.
traits: [differentiable]

calls:
  numpy: numpy.reshape(x, shape, order=order)
  torch: torch.reshape(x, shape)
  paddle: paddle.reshape(x, shape)
  mindspore: mindspore.ops.reshape(x, shape)
also:
  numpy: ["x.reshape(shape, order=order)"]
  torch: [x.reshape(shape)]
  paddle: [x.reshape(shape)]
  mindspore: [x.reshape(shape), "mindspore.mint.reshape(x, shape)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  shape: {tuple: [3, 2]}

claims:
  keeps-the-order:
    says: The result has the new shape, with any -1 worked out, and by default the elements of x in row-major order.
    cite:
      numpy: [summary, args.shape, args.order]
      torch: summary
      paddle: summary
      mindspore: [summary, notes]
    formula: rearranging.reshape(x, shape, order)
    inputs:
      x: numbers
      shape: one_of(x.shape[::-1], (x.size,), (-1, *x.shape[:1]), (1, -1, 1), (*x.shape[1:], -1, 1))
      order: [F, C]
    defaults: {order: C}
    dtypes: [numbers, complex, bool]
    excludes: {paddle: 0 in shape}  # there, 0 copies a length
    cases:
      matrix: {expect: &reshaped {equals: {any: [[1, 2], [3, 4], [5, 6]]}}}
      transposed-x:
        with: {x: {view: {float32: [[1, 2, 3], [4, 5, 6]]}, axes: [1, 0]}, shape: {tuple: [6]}}
        expect: {equals: {any: [1, 4, 2, 5, 3, 6]}}
      to-0-d: {with: {x: {float32: [[7]]}, shape: {tuple: []}}, expect: {equals: {any: 7}}}
      inferred: {with: {shape: {tuple: [3, -1]}}, expect: *reshaped}
  infers-one-length:
    says: A length of -1 is worked out from the others.
    cite: {numpy: args.shape, torch: summary, paddle: summary, mindspore: notes}
    cases:
      first: {with: {shape: {tuple: [-1, 2]}}, expect: *reshaped}
  only-one-inferred:
    says: At most one length may be -1.
    cite: {numpy: args.shape, torch: summary, paddle: args.shape}
    cases:
      two: {with: {shape: {tuple: [-1, -1]}}, expect: {forbidden: true}}
  size-must-match:
    says: The new shape must hold as many elements as x.
    cite: {numpy: args.shape, torch: summary}
    cases:
      too-few: {with: {shape: {tuple: [2, 2]}}, expect: {forbidden: true}}
  zero-copies-a-length:
    says: A length of 0 stands for the length of x on that axis.
    cite: {paddle: summary}
    cases:
      first: {with: {shape: {tuple: [0, 3, 1]}}, expect: {equals: {any: [[[1], [2], [3]], [[4], [5], [6]]]}}}
  is-a-view:
    says: A contiguous x is not copied.
    cite: {numpy: returns, torch: summary, paddle: summary}
    cases:
      matrix: {expect: {view_of: x}}
  column-major:
    says: With order F, elements are read and placed with the first axis changing fastest.
    cite: {numpy: args.order}
    cases:
      matrix: {with: {order: F}, expect: {equals: {any: [[1, 5], [4, 3], [2, 6]]}}}
  tensor-shape:
    says: shape may be an integer tensor.
    cite: {paddle: args.shape, mindspore: args.shape}
    cases:
      int32: {with: {shape: {int32: [3, 2]}}, expect: *reshaped}
  copy-decides:
    says: copy forces a copy if true, and if false raises ValueError where one is needed.
    cite: {numpy: args.copy}
    calls: {numpy: "numpy.reshape(x, shape, copy=copy)"}
    cases:
      forced: {with: {copy: true}, expect: {copy_of: x}}
      needed:
        with: {x: {view: {float32: [[1, 2, 3], [4, 5, 6]]}, axes: [1, 0]}, shape: {tuple: [6]}, copy: false}
        expect: {raises: ValueError}

probes:
  zero-size: {with: {x: {float32: {shape: [0, 3]}}, shape: {tuple: [3, 0]}}}
  inferred-from-zero-size: {with: {x: {float32: {shape: [0, 3]}}, shape: {tuple: [0, -1]}}}
