format: 2
op: scatter_reduce
summary: Reduce the elements of src into the positions that index names along one axis.
traits: [differentiable]

calls:
  torch:
    call: torch.scatter_reduce(x, axis, index, src, reduce, include_self=include_self)
    docs: torch.Tensor.scatter_reduce_
  paddle: paddle.scatter_reduce(x, axis, index, src, reduce, include_self=include_self)
also:
  torch:
    - x.scatter_reduce(axis, index, src, reduce, include_self=include_self)
    - x.scatter_reduce_(axis, index, src, reduce, include_self=include_self)
  paddle: ["x.scatter_reduce(axis, index, src, reduce, include_self=include_self)"]

args:
  x: {float32: [1, 8, 3]}
  index: {int64: [1, 1, 0]}
  src: {float32: [2, 5, -4]}
  axis: 0
  reduce: sum

claims:
  reduces-what-is-sent:
    says: Each named position reduces all that is sent to it, by default with its own element. The others stay.
    cite: {torch: summary, paddle: summary}
    formula: placing.reduced
    inputs:
      x: numbers
      axis: any_axis(x)
      index: positions(x.shape[axis])[picking.resized(x.shape, axis, x.shape[axis] + 1)]
      src: numbers[index.shape]
      reduce: [sum, prod, mean, amax, amin]
      include_self: [false, true]
    defaults: {include_self: true}
    dtypes: [float32, float64, int64]
    excludes:  # the docs do not say how a mean of whole numbers is rounded
      torch: reduce == "mean" and "int" in DTYPE
      paddle: reduce == "mean" and "int" in DTYPE
    cases:
      sum: {expect: {equals: {any: [-3, 15, 3]}}}
      prod: {with: {reduce: prod}, expect: {equals: {any: [-4, 80, 3]}}}
      mean: {with: {reduce: mean}, expect: {close: {any: [-1.5, 5, 3]}}}
      amin: {with: {reduce: amin}, expect: {equals: {any: [-4, 2, 3]}}}
      amax-alone: {with: {reduce: amax, include_self: false}, expect: {equals: {any: [-4, 5, 3]}}}
      mean-alone: {with: {reduce: mean, include_self: false}, expect: {close: {any: [-4, 3.5, 3]}}}
  keeps-dtype:
    takes: [bfloat16, float16, float32, float64, int32, int64]
    cite: {paddle: [args.input, args.src, returns]}
    expect: {like: x}
  index-dtypes: {takes: {index: [int32, int64]}, cite: {paddle: args.index}}
  rules:
    says: index must have the rank of x, and reduce must be one of the five.
    cite: {torch: [summary, args.reduce], paddle: [args.index, args.reduce]}
    expect: {forbidden: true}
    cases:
      rank-2: {with: {index: {int64: [[1, 1, 0]]}, src: {float32: [[2, 5, -4]]}}}
      median: {with: {reduce: median}}
