format: 2
op: kron
summary: The Kronecker product, made of copies of one tensor scaled by the elements of another.
traits: [differentiable]

calls:
  numpy: numpy.kron(x, y)
  torch: torch.kron(x, y)
  paddle: paddle.kron(x, y)
  mindspore: mindspore.ops.kron(x, y)
also:
  torch: ["x.kron(y)"]
  paddle: ["x.kron(y)"]

args:
  x: {float32: [[1, 2], [3, 4]]}
  y: {float32: [[1, 10]]}

claims:
  scaled-blocks:
    says: Each element of x is replaced by a copy of y times that element.
    cite: {numpy: notes, torch: summary, paddle: summary, mindspore: summary}
    formula: matrices.kronecker
    inputs:
      x: numbers[..., m]
      y: numbers[..., n]
    dtypes: [numbers, complex]
    broadcast: true  # for ranks and lengths that differ
    excludes: {mindspore: x.ndim != y.ndim}
    cases:
      matrices: {expect: &blocks {equals: {any: [[1, 10, 2, 20], [3, 30, 4, 40]]}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993]}, y: {int64: [1, -1]}}
        expect: {equals: {any: [9007199254740993, -9007199254740993]}}
      transposed-view:
        with: {x: {view: {float32: [[1, 3], [2, 4]]}, axes: [1, 0]}}
        expect: *blocks
  pads-the-lower-rank:
    says: The input with fewer axes gets leading axes of length one.
    cite: {numpy: notes, paddle: summary}
    cases:
      vector-y: {with: {y: {float32: [1, 10]}}, expect: *blocks}
      vector-x:
        with: {x: {float32: [1, 2]}, y: {float32: [[1], [10]]}}
        expect: {equals: {any: [[1, 2], [10, 20]]}}
  complex:
    says: Complex inputs are supported.
    cite: {torch: summary, mindspore: notes}
    cases:
      vectors:
        with: {x: {complex64: [0+1j, 2]}, y: {complex64: [1+1j]}}
        expect: {equals: {any: [-1+1j, 2+2j]}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {paddle: [args.x, returns]}
    expect: {<<: *blocks, dtype: x}
    cases:
      listed: {cast: {x: &listed [bfloat16, float16, float64, int32], y: *listed}}
  same-dtype:
    says: y must have the dtype of x.
    cite: {paddle: args.y}
    cases:
      float32-and-float64: {cast: {y: float64}, expect: {forbidden: true}}

probes:
  0-d: {with: {x: {float32: 2}}}
