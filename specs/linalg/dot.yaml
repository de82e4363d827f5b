format: 2
op: dot
summary: The inner product of two vectors; for matrices the frameworks disagree.
traits: [differentiable]

calls:
  numpy: numpy.dot(x, y)
  torch: torch.dot(x, y)
  paddle: paddle.dot(x, y)
  mindspore: mindspore.ops.dot(x, y)
also:
  numpy: ["x.dot(y)"]
  torch: ["x.dot(y)"]
  paddle: ["x.dot(y)"]

args:
  x: {float32: [1, 2, 3]}
  y: {float32: [4, -5, 6]}

claims:
  inner-product:
    says: Two vectors give the sum of their products, with no axis.
    cite: {numpy: summary, torch: summary, paddle: summary}
    formula: sum(x * y)
    inputs:
      x: numbers[n]
      y: numbers[n]
    dtypes: [numbers, complex]
    excludes: {mindspore: x.ndim < 2}
    cases:
      float32: {expect: {equals: {any: 12}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993, 1]}, y: {int64: [1, 2]}}
        expect: {equals: {any: 9007199254740995}}
  no-conjugation:
    says: Neither complex vector is conjugated.
    cite: {numpy: summary}
    cases:
      imaginary:
        with: {x: {complex64: [0+1j, 2]}, y: {complex64: [0+1j, 0+1j]}}
        expect: {equals: {any: -1+2j}}
  matrix-product:
    says: Two matrices give their matrix product. In general the last axis of x is summed against the last but one of y.
    cite: {numpy: summary}
    formula: sum(x.reshape(*x.shape[:-1], *[1] * (y.ndim - 1), x.shape[-1]) * y.swapaxes(-1, -2), -1)
    inputs:
      x: numbers[..., m, k]
      y: one_of(numbers[k, n], numbers[2, k, n])
    dtypes: [floats, int32, int64, complex]
    excludes: {torch: x.ndim > 1, paddle: x.ndim > 2 or x.shape != y.shape}
    cases:
      square:
        with: &matrices {x: {float32: [[1, 2], [3, 4]]}, y: {float32: [[5, 6], [7, 8]]}}
        expect: {equals: {any: [[19, 22], [43, 50]]}}
      stack:
        with: {x: {float32: [[1, 2]]}, y: {float32: [[[1], [0]], [[1], [1]]]}}
        expect: {equals: {any: [[[1], [3]]]}}
  row-by-row:
    says: Two matrices are batches of vectors, and give one inner product a row.
    cite: {paddle: notes}
    formula: sum(x * y, -1)
    inputs:
      x: numbers[m, n]
      y: numbers[m, n]
    dtypes: [float32, float64, int32, int64, complex]
    excludes: {torch: x.ndim > 1, numpy: &unfit "x.shape[0] != x.shape[1]", mindspore: *unfit}
    cases:
      square: {with: *matrices, expect: {equals: {any: [17, 53]}}}
  vectors-only:
    says: Both inputs must be 1-d.
    cite: {torch: notes}
    cases:
      matrices: {with: *matrices, expect: {forbidden: true}}
  no-vectors:
    says: Both inputs must have at least two axes.
    cite: {mindspore: notes}
    cases:
      vectors: {expect: {forbidden: true}}
  lengths-match:
    says: The vectors must have the same length; one element is not broadcast.
    cite: {numpy: raises.ValueError, torch: notes}
    cases:
      three-and-one: {with: {y: {float32: [2]}}, expect: {forbidden: true}}
  higher-ranks:
    says: Past two axes, the last axis of x is summed against the last but one of y.
    cite: {numpy: summary, mindspore: [summary, args.a, args.b]}
    calls:
      mindspore: mindspore.numpy.dot(x, y)
    cases:
      matrix-and-stack:
        with: {x: {float32: [[1, 2]]}, y: {float32: [[[1], [0]], [[1], [1]]]}}
        expect: {equals: {any: [[[1], [3]]]}}
  lengths-raise-value-error:
    says: Vectors of different lengths raise ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.numpy.dot(x, y)"}
    cases:
      shorter: {with: {y: {float32: [4, -5]}}, expect: {raises: ValueError}}

probes:
  zero-size: {with: {x: {float32: {shape: [0]}}, y: {float32: {shape: [0]}}}}

recipes:
  torch to mindspore:
    no-vectors:
      says: It takes only matrices, so two vectors raise.
      from: [torch.dot, torch.Tensor.dot]
      plain: ["mindspore.ops.dot", "x.dot(y)"]
      write: (x * y).sum()
