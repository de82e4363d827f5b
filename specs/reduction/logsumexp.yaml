format: 2
op: logsumexp
summary: The logarithm of the sum of exponentials along some axes.
traits: [reduction, differentiable]

calls:
  numpy: numpy.logaddexp.reduce(x, axis=axis, keepdims=keepdim)
  torch: torch.logsumexp(x, dim=axis, keepdim=keepdim)
  paddle: paddle.logsumexp(x, axis=axis, keepdim=keepdim)
  mindspore: mindspore.ops.logsumexp(x, dim=axis, keepdim=keepdim)
also:
  torch: ["x.logsumexp(dim=axis, keepdim=keepdim)"]
  paddle: ["x.logsumexp(axis=axis, keepdim=keepdim)"]
  mindspore: ["x.logsumexp(dim=axis, keepdim=keepdim)"]

args:
  x: {float32: [[0, 1], [2, 2]]}
  axis: 1

claims:
  formula:
    says: The named axes reduce to log(sum(exp(x))), and go unless keepdim is set.
    cite:
      torch: [summary, args.dim, args.keepdim]
      paddle: [summary, args.axis, args.keepdim]
      mindspore: [summary, args.dim, args.keepdim]
    formula: log(sum(exp(x), axis, keepdim))
    inputs: {x: numbers, axis: any_axes(x), keepdim: [true, false]}
    defaults: {keepdim: false}
    excludes:
      paddle: x.ndim > 4
      # Its formula subtracts the maximum.
      mindspore: x.size == 0 or any(isinf(max(x, axis)))
    cases:
      float64:
        cast: {x: float64}
        expect: {close: {any: [1.3132616875182228, 2.6931471805599453]}}
      two-axes-kept:
        with: {axis: {tuple: [0, 1]}, keepdim: true}
        expect: {close: {any: [[2.9175757955891974]]}}
      masked-element: {with: {x: {float32: [[-.inf, 3]]}}, expect: {close: {any: [3]}}}
  stable:
    says: Elements whose exponentials overflow or underflow still give the right result.
    cite: {torch: summary, mindspore: summary}
    cases:
      far-out:
        with: {x: {float32: [[1000, 1000], [-1000, -1000]]}}
        expect: {close: {any: [1000.6931471805599, -999.30685281944005]}}
  infinite-rows:
    # MindSpore's formula subtracts the maximum, which leaves these rows undefined.
    says: By the formula, a row of minus infinity gives minus infinity, and plus infinity wins any row.
    cite: {torch: summary, paddle: summary}
    cases:
      all-masked: {with: {x: {float32: [[-.inf, -.inf]]}}, expect: {equals: {any: [-.inf]}}}
      plus-infinity: {with: {x: {float32: [[.inf, 1]]}}, expect: {equals: {any: [.inf]}}}
  keeps-float-dtype:
    says: A floating-point x gives a result of its own dtype.
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x, close: {any: [1.3132616875182228, 2.6931471805599453]}}
    cases:
      listed: {cast: {x: [bfloat16, float16, float32]}}
  integers-give-float32:
    says: An integer x gives a float32 result.
    cite: {paddle: [args.x, returns]}
    expect: {close: {float32: [1.3132616875182228, 2.6931471805599453]}}
    cases:
      listed: {cast: {x: [uint8, int64]}}
  empty-tuple-means-all:
    says: An empty tuple of axes reduces every axis.
    cite: {mindspore: args.dim}
    cases:
      matrix: {with: {axis: {tuple: []}}, expect: {close: {any: 2.9175757955891974}}}
  ufunc-options:
    says: Only the elements under the mask count, initial counts as one more, and dtype sets the precision.
    cite: {numpy: [args.array, args.axis, args.keepdims, args.initial, args.where, args.dtype]}
    calls:
      numpy: numpy.logaddexp.reduce(x, axis=axis, keepdims=keepdim, initial=initial, where=where, dtype=dtype)
    cases:
      one-of-two:
        with: {x: {float32: [[0, 5]]}, axis: 1, keepdim: true, initial: 0.0, where: {bool: [true, false]}, dtype: {dtype: float64}}
        expect: {close: {float64: [[0.6931471805599453]]}}

probes:
  empty-rows: {with: {x: {float32: {shape: [2, 0]}}}}
  nan: {with: {x: {float32: [[1, .nan]]}}}
