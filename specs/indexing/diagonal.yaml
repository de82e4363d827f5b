format: 2
op: diagonal
summary: Read a diagonal from each plane that two axes span.
traits: [differentiable]

calls:
  numpy: numpy.diagonal(x, offset=offset, axis1=axis1, axis2=axis2)
  torch: torch.diagonal(x, offset=offset, dim1=axis1, dim2=axis2)
  paddle: paddle.diagonal(x, offset=offset, axis1=axis1, axis2=axis2)
  mindspore: mindspore.ops.diagonal(x, offset=offset, dim1=axis1, dim2=axis2)
also:
  numpy: ["x.diagonal(offset=offset, axis1=axis1, axis2=axis2)"]
  torch: ["x.diagonal(offset=offset, dim1=axis1, dim2=axis2)"]
  paddle: ["x.diagonal(offset=offset, axis1=axis1, axis2=axis2)"]
  mindspore: ["x.diagonal(offset=offset, axis1=axis1, axis2=axis2)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}

claims:
  main-diagonal:
    says: Each plane of axis1 and axis2, by default the first two, gives the diagonal at offset, by default the main one, as a last axis.
    cite:
      numpy: [summary, args.offset, args.axis1, args.axis2]
      torch: [summary, args.offset, args.dim1, args.dim2]
      paddle: [summary, args.offset, args.axis1, args.axis2, examples]
      mindspore: [summary, args.offset, args.dim1, args.dim2]
    formula: picking.diagonal
    inputs:
      x: numbers[..., m, n]
      offset: [1, -1, 2, -2]
      axis1: [-1, -2, 1]
      axis2: one_of((axis1 + 1) % x.ndim, (axis1 - 1) % x.ndim - x.ndim)
    defaults: {offset: 0, axis1: 0, axis2: 1}
    dtypes: [numbers, complex, bool]
    cases:
      wide: {expect: {equals: {any: [1, 5]}}}
      infinity-off-the-diagonal:
        with: {x: {float32: [[1, -.inf], [-.inf, 2]]}}
        expect: {equals: {any: [1, 2]}}
      int64-beyond-float64:
        with: {x: {int64: [[9007199254740993, 0], [0, 1]]}}
        expect: {equals: {any: [9007199254740993, 1]}}
      axes-reversed:
        with: {x: {float32: {shape: [2, 2, 3], start: 0}}, offset: -1, axis1: 2, axis2: 1}
        expect: {equals: {any: [[1, 5], [7, 11]]}}
  offset:
    says: A positive offset means a diagonal above the main one, and a negative one below.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: args.offset}
    cases:
      above: {with: {offset: 1}, expect: {equals: {any: [2, 6]}}}
      below: {with: {offset: -1}, expect: {equals: {any: [4]}}}
  diagonal-goes-last:
    says: The two axes, by default the first two, are removed, and the diagonal becomes the last axis.
    cite: {numpy: summary, torch: [summary, args.dim1, args.dim2], mindspore: [summary, args.dim1, args.dim2]}
    cases:
      first-two:
        with: {x: &cube {float32: {shape: [2, 2, 3], start: 0}}}
        expect: {equals: {any: [[0, 9], [1, 10], [2, 11]]}}
      last-two:
        with: {x: *cube, axis1: 1, axis2: 2}
        expect: {equals: {any: [[0, 4], [6, 10]]}}
  at-least-2-d:
    says: x must have at least two axes.
    cite: {numpy: raises.ValueError, torch: args.input, paddle: args.x, mindspore: args.input}
    cases:
      1-d: {with: {x: {float32: [1, 2]}}, expect: {forbidden: true}}
  is-a-view:
    says: The result is a view of x.
    cite: {numpy: summary, torch: summary, paddle: returns}
    cases:
      wide: {expect: {view_of: x}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {numpy: returns, paddle: [args.x, returns]}
    cases:
      listed:
        with: {x: {int32: [[1, 1], [1, 0]]}}
        cast: {x: [bool, int32, float16, float64]}
        expect: {dtype: x, equals: {any: [1, 0]}}

probes:
  offset-past-the-corner: {with: {offset: 4}}
  one-axis-twice: {with: {axis1: 1, axis2: 1}}
