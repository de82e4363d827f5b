format: 2
op: matmul
summary: The matrix product, with vectors and batches.
traits: [differentiable]

calls:
  numpy: numpy.matmul(x, y)
  torch: torch.matmul(x, y)
  paddle: paddle.matmul(x, y, transpose_x=transpose_x, transpose_y=transpose_y)
  mindspore: mindspore.ops.matmul(x, y)
also:
  numpy: ["x @ y", "numpy.linalg.matmul(x, y)"]
  torch: ["x.matmul(y)", "x @ y", "torch.linalg.matmul(x, y)"]
  paddle: ["x.matmul(y, transpose_x=transpose_x, transpose_y=transpose_y)", "x @ y"]
  mindspore: ["x.matmul(y)", "x @ y", "mindspore.mint.matmul(x, y)"]

args:
  x: {float32: [[1, 2], [3, 4]]}
  y: {float32: [[5, 6], [7, 8]]}

claims:
  matrix-product:
    says: Two matrices give their matrix product, and the axes before them broadcast.
    cite: {numpy: notes, torch: summary, paddle: summary, mindspore: [summary, notes]}
    formula: sum(x[..., None] * y[..., None, :, :], -2)
    inputs:
      x: numbers[..., m, k]
      y: numbers[..., k, n]
    dtypes: [numbers, complex]
    broadcast: true
    cases:
      square: {expect: {equals: {any: [[19, 22], [43, 50]]}}}
      float64-beyond-float32:
        with: {x: {float64: [[16777217, 1]]}, y: {float64: [[1], [2]]}}
        expect: {equals: {any: [[16777219]]}}
      int64-beyond-float64:
        with: {x: {int64: [[9007199254740993, 1]]}, y: {int64: [[1], [2]]}}
        expect: {equals: {any: [[9007199254740995]]}}
      transposed-view:
        with: {x: {view: {float32: [[1, 3], [2, 4]]}, axes: [1, 0]}}
        expect: {equals: {any: [[19, 22], [43, 50]]}}
  vectors:
    says: A vector acts as a row on the left and a column on the right, and adds no axis to the result.
    cite: {numpy: notes, torch: summary, paddle: summary}
    formula: matrices.product
    inputs:
      vector: [left, right, both]
      x: numbers[..., m, k] if vector == "right" else numbers[k]
      y: numbers[..., k, n] if vector == "left" else numbers[k]
    dtypes: [float32, float64, int64, complex64]
    cases:
      left: {with: {x: &v {float32: [1, 2]}}, expect: {equals: {any: [19, 22]}}}
      right: {with: {y: *v}, expect: {equals: {any: [5, 11]}}}
      both: {with: {x: *v, y: *v}, expect: {equals: {any: 5}}}
  batches-broadcast:
    says: The axes before the last two are batch axes, and they broadcast.
    cite: {numpy: notes, torch: summary, paddle: summary, mindspore: notes}
    cases:
      both-ways:
        with: {x: {float32: [[[[1, 2]]], [[[3, 4]]]]}, y: {float32: [[[1], [0]], [[1], [1]]]}}
        expect: {equals: {any: [[[[1]], [[3]]], [[[3]], [[7]]]]}}
  inner-lengths-match:
    says: Rows of x and columns of y that differ in length raise ValueError.
    cite: {numpy: [raises.ValueError, {api: numpy.linalg.matmul, part: raises.ValueError}]}
    cases:
      two-and-one: {with: {y: {float32: [[5, 6]]}}, expect: {raises: ValueError}}
  no-scalars:
    says: Neither operand may be 0-d.
    cite: {numpy: args.x1, mindspore: notes}
    cases:
      0-d: {with: {y: {float32: 2}}, expect: {forbidden: true}}
  same-dtype:
    says: x and y must have one dtype.
    cite: {mindspore: notes}
    cases:
      float32-and-float64: {cast: {y: float64}, expect: {forbidden: true}}
  transpose-flags:
    says: Each flag swaps the last two axes of its operand first.
    cite: {paddle: [args.transpose_x, args.transpose_y]}
    calls: {numpy: null, torch: null, mindspore: null}
    formula: matrices.product(x.swapaxes(-1, -2) if transpose_x else x, y.swapaxes(-1, -2) if transpose_y else y)
    inputs:
      transpose_x: [true, false]
      transpose_y: [true, false]
      x: numbers[..., k, m] if transpose_x else numbers[..., m, k]
      y: numbers[..., n, k] if transpose_y else numbers[..., k, n]
    defaults: {transpose_x: false, transpose_y: false}
    dtypes: [float32, float64, int64, complex64]
    broadcast: true
    cases:
      x: {with: {transpose_x: true}, expect: {equals: {any: [[26, 30], [38, 44]]}}}
      y: {with: {transpose_y: true}, expect: {equals: {any: [[17, 23], [39, 53]]}}}
  list-on-the-left:
    says: The left operand may be a nested list.
    cite: {numpy: args.x1}
    cases:
      matrix: {with: {x: [[1.0, 2.0], [3.0, 4.0]]}, expect: {equals: {any: [[19, 22], [43, 50]]}}}
  method-errors:
    says: The method raises TypeError for two dtypes, and ValueError for shapes that do not fit.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls: {mindspore: x.matmul(y)}
    cases:
      two-dtypes: {cast: {y: float64}, expect: {raises: TypeError}}
      inner-lengths: {with: {y: {float32: [[5, 6]]}}, expect: {raises: ValueError}}

probes:
  zero-inner-length: {with: {x: {float32: {shape: [2, 0]}}, y: {float32: {shape: [0, 2]}}}}
  float16: {cast: {x: float16, y: float16}}
  numpy-on-the-left: {with: {x: {ndarray: {float32: [[1, 2], [3, 4]]}}}}
