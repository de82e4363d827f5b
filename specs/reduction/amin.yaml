format: 2
op: amin
summary: The smallest element along any number of axes, without its position.
traits: [reduction, differentiable]

calls:
  numpy:
    call: numpy.amin(x, axis=axis, keepdims=keepdim, initial=initial, where=where)
    docs: numpy.min
  torch: torch.amin(x, dim=axis, keepdim=keepdim)
  paddle: paddle.amin(x, axis=axis, keepdim=keepdim)
  mindspore: mindspore.ops.amin(x, axis=axis, keepdims=keepdim, initial=initial, where=where)
also:
  torch: ["x.amin(dim=axis, keepdim=keepdim)"]
  paddle: ["x.amin(axis=axis, keepdim=keepdim)"]
  mindspore:
    - x.amin(axis=axis, keepdims=keepdim, initial=initial, where=where)
    - mindspore.mint.amin(x, dim=axis, keepdim=keepdim)

args:
  x: {float32: [[5, 7, 3], [6, 2, 4]]}

claims:
  smallest-along-axes:
    says: The named axes, or all by default, reduce to their smallest element.
    cite:
      numpy: [summary, args.axis, args.keepdims]
      torch: [summary, args.dim, args.keepdim]
      paddle: [summary, args.axis, args.keepdim]
      mindspore: [summary, args.axis, args.keepdims]
    formula: min(x, axis, keepdim)
    inputs: {x: numbers, axis: any_axes(x), keepdim: [true, false]}
    defaults: {axis: null, keepdim: false}
    dtypes: [numbers, bool]
    excludes: {paddle: x.ndim > 4}
    cases:
      two-axes-kept:
        with: {x: {float32: {shape: [2, 2, 2], start: 1}}, axis: {tuple: [0, 2]}, keepdim: true}
        expect: {equals: {any: [[[1], [3]]]}}
      only-infinity: {with: {x: {float32: [.inf, .inf]}}, expect: {equals: {any: .inf}}}
      float64-neighbours:
        with: {x: {float64: [0.10000000000000002, 0.1]}}
        expect: {equals: {any: 0.1}}
  initial-takes-part:
    says: initial competes with the elements of each slice.
    cite: {numpy: args.initial, mindspore: args.initial}
    cases:
      between-rows: {with: {axis: 1, initial: 2.5}, expect: {equals: {any: [2.5, 2]}}}
  where-selects:
    says: Only initial and the elements that a broadcast mask selects are compared.
    cite:
      numpy: [args.where, args.initial, args.axis, args.keepdims]
      mindspore: [args.where, args.initial, args.axis, args.keepdims]
    formula: minimum(min(reductions.selected(x, where, initial), axis, keepdim), initial)
    inputs:
      x: numbers
      axis: any_axes(x)
      keepdim: [true, false]
      initial: number(-5, -2)
      where: one_of(bools[x.shape], bools[x.shape[-1:]])
    defaults: {axis: null, keepdim: false, where: true}
    dtypes: [float32, float64, int64]
    cases:
      first-column:
        with: {axis: 1, initial: 9.0, where: {bool: [true, false, false]}}
        expect: {equals: {any: [5, 6]}}
      initial-wins-a-row:
        with: {axis: 1, keepdim: true, initial: 3.5, where: {bool: [true, false, true]}}
        expect: {equals: {any: [[3], [3.5]]}}
  initial-allows-empty:
    says: With initial, a slice without elements reduces to it.
    cite: {numpy: args.initial}
    cases:
      empty-rows:
        with: {x: {float32: {shape: [2, 0]}}, axis: 1, initial: 9.0}
        expect: {equals: {any: [9, 9]}}
  axis-range:
    says: An axis lies between minus the rank and the last axis; negative ones count from the end.
    cite: {paddle: args.axis}
    cases:
      lowest: {with: {axis: -2}, expect: {equals: {any: [5, 2, 3]}}}
      too-high: {with: {axis: 2}, expect: {forbidden: true}}
      too-low: {with: {axis: -3}, expect: {forbidden: true}}
  keeps-dtype:
    says: x may have any listed dtype, and the result keeps it.
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x, equals: {any: 2}}
    cases:
      listed: {cast: {x: [float32, float64, int32, int64]}}
  none-means-all:
    says: Passing None as the axis reduces every axis.
    cite: {numpy: args.axis, torch: args.dim, paddle: args.axis, mindspore: args.axis}
    cases:
      explicit: {with: {axis: null}, expect: {equals: {any: 2}}}

probes:
  nan: {with: {x: {float32: [2, .nan, 1]}}}
