format: 2
op: var
summary: The variance along some axes.
traits: [reduction, differentiable]

calls:
  numpy: numpy.var(x, axis=axis, ddof=correction, keepdims=keepdim, where=where)
  torch: torch.var(x, dim=axis, correction=correction, keepdim=keepdim)
  paddle: paddle.var(x, axis=axis, correction=correction, keepdim=keepdim)
  mindspore: mindspore.ops.var(x, axis=axis, ddof=correction, keepdims=keepdim)
also:
  numpy: ["x.var(axis=axis, ddof=correction, keepdims=keepdim)"]
  torch: ["x.var(dim=axis, correction=correction, keepdim=keepdim)"]
  paddle: ["x.var(axis=axis, correction=correction, keepdim=keepdim)"]
  mindspore: ["x.var(axis=axis, ddof=correction, keepdims=keepdim)"]

args:
  x: {float32: [2, 4, 4, 4, 5, 5, 7, 9]}  # the squared deviations add up to 32
  correction: 1

shares: [axis-in-range, keepdim-is-a-bool]
claims:
  variance-along-axes:
    says: Along the named axes, squared deviations are added and divided by the count less the correction.
    cite:
      numpy: [summary, args.axis, args.ddof, args.keepdims, notes]
      torch: summary
      paddle: [summary, args.axis, args.correction, args.keep_dim]
      mindspore: [summary, args.axis, args.ddof, args.keepdims]
    formula: along(reductions.variance, x, axis, keepdim, correction)
    inputs: {x: numbers, axis: any_axes(x), keepdim: [true, false], correction: [1, 0, 2]}
    defaults: {axis: null, keepdim: false}
    dtypes: [numbers, complex]
    cases:
      columns:
        with: {x: {float32: [[1, 2, 3], [2, 6, 10]]}, axis: 0, keepdim: true}
        expect: {close: {any: [[0.5, 8, 24.5]]}}
      two-axes:
        with: {x: {float32: {shape: [2, 2, 2], start: 1}}, axis: {tuple: [0, 2]}, correction: 0}
        expect: {close: {any: [4.25, 4.25]}}
      float64: {cast: {x: float64}, expect: {close: {any: 4.5714285714285714}}}
      correction-two: {with: {correction: 2}, expect: {close: {any: 5.3333333333333333}}}
  divides-by-n-by-default:
    says: By default the divisor is the number of elements.
    cite: {numpy: args.ddof, mindspore: args.ddof}
    cases:
      eight: {without: [correction], expect: {close: {any: 4}}}
  divides-by-n-minus-one-by-default:
    says: By default the divisor is one less than the number of elements.
    cite: {torch: args.correction, paddle: args.correction, mindspore: args.correction}
    calls:
      mindspore: mindspore.mint.var(x)
    cases:
      eight: {without: [correction], expect: {close: {any: 4.5714285714285714}}}
  fractional-correction:
    says: The correction may be a float.
    cite: {numpy: args.ddof, paddle: args.correction}
    cases:
      one-and-a-half: {with: {correction: 1.5}, expect: {close: {any: 4.9230769230769231}}}
  divisor-stops-at-zero:
    says: A correction above the count gives a divisor of zero, never a negative variance.
    cite: {torch: summary}
    cases:
      nine-of-eight: {with: {correction: 9}, expect: {equals: {any: .inf}}}
  unbiased-overrides-correction:
    says: Once unbiased is given, correction has no effect.
    cite: {paddle: [args.correction, args.unbiased]}
    calls:
      paddle: paddle.var(x, unbiased=unbiased, correction=correction)
    cases:
      biased: {with: {unbiased: false, correction: 2}, expect: {close: {any: 4}}}
  keeps-float-dtype:
    says: A floating-point x gives a result of its own dtype.
    cite: {numpy: [args.dtype, returns], paddle: [args.x, returns]}
    expect: {dtype: x, close: {any: 4.5714285714285714}}
    cases:
      listed: {cast: {x: [float16, float32, float64]}}
  integers-give-float64:
    says: The variance of integers is computed in float64.
    cite: {numpy: [args.dtype, returns]}
    cases:
      int32: {cast: {x: int32}, expect: {close: {float64: 4.5714285714285714}}}
  axis-in-range:
    calls: &method {mindspore: "x.var(axis=axis, keepdims=keepdim)"}
  keepdim-is-a-bool:
    calls: *method
  mask:
    says: Only the elements under the mask count.
    cite: {numpy: args.where}
    cases:
      some: {with: {where: {bool: [true, false, false, false, false, false, false, true]}}, expect: {close: {any: 24.5}}}
  known-mean:
    says: The mean may be passed in, and correction is another name for ddof.
    cite: {numpy: [args.mean, args.correction]}
    calls: {numpy: "numpy.var(x, mean=mean, correction=correction)"}
    cases:
      five: {with: {mean: {float32: [5]}}, expect: {close: {any: 4.571428571428571}}}
  method-with-dim:
    says: With dim, the method takes correction, which is 1 by default.
    cite: {mindspore: [args.dim, args.correction, args.keepdim]}
    calls: {mindspore: "x.var(dim=axis, correction=correction, keepdim=keepdim)"}
    cases:
      default: {with: {axis: 0, keepdim: true}, without: [correction], expect: {close: {any: [4.5714285714285714]}}}

probes:
  far-from-zero: {with: {x: {float32: [1000001, 1000002, 1000003]}}}
  zero-size: {with: {x: {float32: {shape: [0]}}}}

recipes:
  torch to mindspore:
    divides-by-n:
      says: By default it divides by n, not by n - 1.
      from: &calls
        - torch.var(x, dim=axis, unbiased=unbiased, keepdim=keepdim, correction=correction)
        - x.var(dim=axis, unbiased=unbiased, keepdim=keepdim, correction=correction)
      plain: ["mindspore.ops.var(x, axis=axis, keepdims=keepdim)", "x.var(axis=axis, keepdims=keepdim)"]
      when: not passed(correction) and not passed(unbiased)
      write: mindspore.ops.var(x, axis=axis, ddof=1, keepdims=keepdim)
      cases:
        pair: {with: {x: {float32: [1, 7]}}, without: [correction]}
        rows: {with: {x: &rows {float32: [[1, 2, 3], [2, 6, 10]]}, axis: 1, keepdim: true}, without: [correction]}
    no-unbiased:
      says: It has ddof but no unbiased, which raises.
      from: *calls
      plain: ["mindspore.ops.var(x, axis=axis, unbiased=unbiased, keepdims=keepdim)", "x.var(dim=axis, unbiased=unbiased, keepdim=keepdim)"]
      when: passed(unbiased)
      write: mindspore.ops.var(x, axis=axis, ddof=int(unbiased), keepdims=keepdim)
      cases:
        biased: {with: {x: *rows, axis: 1, unbiased: false}, without: [correction]}
        unbiased: {with: {x: *rows, unbiased: true}, without: [correction]}
