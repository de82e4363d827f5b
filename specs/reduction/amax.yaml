format: 2
op: amax
summary: The largest element along any number of axes, without its position.
traits: [reduction, differentiable]

calls:
  numpy:
    call: numpy.amax(x, axis=axis, keepdims=keepdim, initial=initial, where=where)
    docs: numpy.max
  torch: torch.amax(x, dim=axis, keepdim=keepdim)
  paddle: paddle.amax(x, axis=axis, keepdim=keepdim)
  mindspore: mindspore.ops.amax(x, axis=axis, keepdims=keepdim, initial=initial, where=where)
also:
  torch: ["x.amax(dim=axis, keepdim=keepdim)"]
  paddle: ["x.amax(axis=axis, keepdim=keepdim)"]
  mindspore:
    - x.amax(axis=axis, keepdims=keepdim, initial=initial, where=where)
    - mindspore.mint.amax(x, dim=axis, keepdim=keepdim)

args:
  x: {float32: [[1, 7, 3], [6, 2, 4]]}

claims:
  largest-along-axes:
    says: The named axes, or all by default, reduce to their largest element.
    cite:
      numpy: [summary, args.axis, args.keepdims]
      torch: [summary, args.dim, args.keepdim]
      paddle: [summary, args.axis, args.keepdim]
      mindspore: [summary, args.axis, args.keepdims]
    formula: max(x, axis, keepdim)
    inputs: {x: numbers, axis: any_axes(x), keepdim: [true, false]}
    defaults: {axis: null, keepdim: false}
    dtypes: [numbers, bool]
    excludes: {paddle: x.ndim > 4}
    cases:
      everything: {expect: {equals: {any: 7}}}
      two-axes-kept:
        with: {x: {float32: {shape: [2, 2, 2], start: 1}}, axis: {tuple: [0, 2]}, keepdim: true}
        expect: {equals: {any: [[[6], [8]]]}}
      only-minus-infinity: {with: {x: {float32: [-.inf, -.inf]}}, expect: {equals: {any: -.inf}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992, 9007199254740993]}}
        expect: {equals: {any: 9007199254740993}}
  initial-takes-part:
    says: initial competes with the elements of each slice.
    cite: {numpy: args.initial, mindspore: args.initial}
    cases:
      between-rows: {with: {axis: 1, initial: 6.5}, expect: {equals: {any: [7, 6.5]}}}
  where-selects:
    says: Only initial and the elements that a broadcast mask selects are compared.
    cite:
      numpy: [args.where, args.initial, args.axis, args.keepdims]
      mindspore: [args.where, args.initial, args.axis, args.keepdims]
    formula: maximum(max(reductions.selected(x, where, initial), axis, keepdim), initial)
    inputs:
      x: numbers
      axis: any_axes(x)
      keepdim: [true, false]
      initial: number(2, 5)
      where: one_of(bools[x.shape], bools[x.shape[-1:]])
    defaults: {axis: null, keepdim: false, where: true}
    dtypes: [float32, float64, int64]
    cases:
      outer-columns:
        with: {axis: 1, initial: 0.0, where: {bool: [true, false, true]}}
        expect: {equals: {any: [3, 6]}}
      initial-wins-a-row:
        with: {axis: 1, keepdim: true, initial: 3.5, where: {bool: [true, false, true]}}
        expect: {equals: {any: [[3.5], [6]]}}
  where-needs-initial:
    says: A mask may be given only together with initial.
    cite: {mindspore: args.where}
    cases:
      alone: {with: {where: {bool: [true, false, true]}}, expect: {forbidden: true}}
  keeps-dtype:
    says: x may have any listed dtype, and the result keeps it.
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x, equals: {any: 7}}
    cases:
      listed: {cast: {x: [float32, float64, int32, int64]}}
  empty-tuple-means-all:
    says: An empty tuple of axes reduces every axis.
    cite: {mindspore: args.dim}
    calls:
      mindspore: mindspore.mint.amax(x, dim=axis)
    cases:
      matrix: {with: {axis: {tuple: []}}, expect: {equals: {any: 7}}}

probes:
  nan: {with: {x: {float32: [1, .nan, 2]}}}
  zero-size: {with: {x: {float32: {shape: [0]}}}}
