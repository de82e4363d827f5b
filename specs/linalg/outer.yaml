format: 2
op: outer
summary: Every product of an element of one vector with an element of another.
traits: [differentiable]

calls:
  numpy: numpy.outer(x, y)
  torch: torch.outer(x, y)
  paddle: paddle.outer(x, y)
  mindspore: mindspore.ops.outer(x, y)
also:
  torch: ["x.outer(y)", "torch.ger(x, y)", "x.ger(y)"]
  paddle: ["x.outer(y)"]
  mindspore: ["x.outer(y)"]

args:
  x: {float32: [1, 2]}
  y: {float32: [3, -4, 5]}

claims:
  all-products:
    says: Row i, column j holds x[i] times y[j].
    cite: {numpy: returns, torch: summary, paddle: summary, mindspore: summary}
    formula: x[:, None] * y
    inputs:
      x: numbers[m]
      y: numbers[n]
    dtypes: [numbers, complex]
    cases:
      two-by-three: {expect: {equals: {any: [[3, -4, 5], [6, -8, 10]]}}}
      float64-tenth:
        with: {x: {float64: [0.1]}, y: {float64: [1, 2]}}
        expect: {equals: {any: [[0.1, 0.2]]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993]}, y: {int64: [1, -1]}}
        expect: {equals: {any: [[9007199254740993, -9007199254740993]]}}
  flattens:
    says: An input that is not 1-d is flattened first.
    cite: {numpy: [args.a, args.b], paddle: summary}
    formula: x.ravel()[:, None] * y.ravel()
    inputs:
      x: one_of(floats[m, 2], floats[()], floats[m])
      y: one_of(floats[2, 1, 3], floats[()])
    dtypes: [float32, float64]
    excludes: {torch: &not-vectors x.ndim != 1 or y.ndim != 1, mindspore: *not-vectors}
    cases:
      matrix:
        with: {y: {float32: [[1, 2], [3, 4]]}}
        expect: {equals: {any: [[1, 2, 3, 4], [2, 4, 6, 8]]}}
      0-d:
        with: {x: {float32: 2}}
        expect: {equals: {any: [[6, -8, 10]]}}
  vectors-only:
    says: Both inputs must be 1-d.
    cite: {torch: [args.input, args.vec2], mindspore: [args.input, args.vec2]}
    expect: {forbidden: true}
    cases:
      matrix-x: {with: {x: {float32: [[1, 2], [3, 4]]}}}
      matrix-y: {with: {y: {float32: [[1, 2], [3, 4]]}}}
  keywords:
    says: The vectors may be passed as input and vec2.
    cite: {torch: signature, paddle: notes, mindspore: [args.input, args.vec2]}
    calls:
      torch: torch.outer(vec2=y, input=x)
      paddle: paddle.outer(vec2=y, input=x)
      mindspore: mindspore.ops.outer(vec2=y, input=x)
    cases:
      reversed: {expect: {equals: {any: [[3, -4, 5], [6, -8, 10]]}}}

probes:
  mixed-dtypes: {cast: {x: int32}}
  zero-size: {with: {x: {float32: {shape: [0]}}}}
