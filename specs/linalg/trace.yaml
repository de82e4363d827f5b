format: 2
op: trace
summary: The sum along a diagonal.
traits: [differentiable]

calls:
  numpy: numpy.trace(x, offset=offset, axis1=axis1, axis2=axis2)
  torch: torch.trace(x)
  paddle: paddle.trace(x, offset=offset, axis1=axis1, axis2=axis2)
  mindspore: mindspore.ops.trace(x)
also:
  numpy: ["x.trace(offset=offset, axis1=axis1, axis2=axis2)"]
  torch: ["x.trace()"]
  paddle: ["x.trace(offset=offset, axis1=axis1, axis2=axis2)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}

claims:
  sums-the-diagonal:
    says: A matrix, square or not, gives the sum of its main diagonal.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: matrices.trace(x)
    inputs:
      x: numbers[m, n]
    dtypes: [numbers, complex]
    excludes: {mindspore: '"complex" in DTYPE'}
    cases:
      wide: {expect: {equals: {any: 6}}}
      nan-off-the-diagonal:
        with: {x: {float32: [[1, .nan], [.inf, 2]]}}
        expect: {equals: {any: 3}}
      int64-beyond-float64:
        with: {x: {int64: [[9007199254740993, 0], [0, 2]]}}
        expect: {equals: {any: 9007199254740995}}
  offset:
    says: offset picks a diagonal above the main one or, if negative, below it.
    cite: {numpy: [summary, args.offset], paddle: summary, mindspore: args.offset}
    calls: &method
      mindspore: x.trace(offset=offset, axis1=axis1, axis2=axis2)
    cases:
      above: {with: {offset: 1}, expect: {equals: {any: 8}}}
      below: {with: {offset: -1}, expect: {equals: {any: 4}}}
  offset-outside:
    says: An offset past the edge gives zero.
    cite: {paddle: summary}
    calls: *method
    cases:
      far-above: {with: {offset: 5}, expect: {equals: {any: 0}}}
  planes:
    says: With more axes, each plane of axis1 and axis2 is traced, and those default to the first two.
    cite: {numpy: [summary, args.axis1], paddle: summary, mindspore: [args.axis1, args.axis2]}
    calls: *method
    cases:
      default:
        with: {x: &cube {float32: {shape: [2, 2, 2], start: 0}}}
        expect: {equals: {any: [6, 8]}}
      last-two:
        with: {x: *cube, axis1: 1, axis2: 2}
        expect: {equals: {any: [3, 11]}}
  matrices-only:
    says: x must have exactly two axes.
    cite: {torch: summary, mindspore: notes}
    expect: {forbidden: true}
    cases:
      1-d: {with: {x: {float32: [1, 2]}}}
      3-d: {with: {x: *cube}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x, equals: {any: 6}}
    cases:
      listed: {cast: {x: [float16, float64, int32]}}
  widens-integers:
    says: Narrow integers are summed as int64.
    cite: {numpy: args.dtype}
    cases:
      int32:
        with: {x: {int32: [[2147483647, 0], [0, 1]]}}
        expect: {equals: {int64: 2147483648}}
  any-diagonal:
    says: In each plane of axis1 and axis2, by default the first two, the diagonal at offset is summed.
    cite:
      numpy: [summary, args.offset, args.axis1]
      paddle: [summary, args.offset, args.axis1, args.axis2]
      mindspore: [summary, args.offset, args.axis1, args.axis2]
    calls: {<<: *method, torch: null}
    formula: matrices.trace
    inputs:
      x: numbers[m, n, ...]
      offset: [1, -1, 0, 2, -5]
      axis1: one_of(-1, 1, x.ndim - 1)
      axis2: one_of(0, -2, x.ndim - 1)
    defaults: {offset: 0, axis1: 0, axis2: 1}
    dtypes: [float32, float64, int32]
    cases:
      above: {with: {offset: 1}, expect: {equals: {any: 8}}}
      swapped-axes: {with: {offset: 1, axis1: 1, axis2: 0}, expect: {equals: {any: 4}}}
      outer-axes: {with: {x: *cube, axis2: 2}, expect: {equals: {any: [5, 9]}}}
  result-dtype:
    says: dtype sets the dtype of the result.
    cite: {mindspore: args.dtype}
    calls: {mindspore: x.trace(dtype=dtype)}
    cases:
      float64: {with: {dtype: {dtype: float64}}, expect: {equals: {float64: 6}}}
  method-needs-a-matrix:
    says: A vector raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: *method
    cases:
      1-d: {with: {x: {float32: [1, 2]}}, expect: {raises: ValueError}}

probes:
  zero-size: {with: {x: {float32: {shape: [0, 0]}}}}
