format: 2
op: std
summary: The standard deviation along some axes.
traits: [reduction, differentiable]

calls:
  numpy: numpy.std(x, axis=axis, ddof=correction, keepdims=keepdim, where=where)
  torch: torch.std(x, dim=axis, correction=correction, keepdim=keepdim)
  paddle: paddle.std(x, axis=axis, keepdim=keepdim)
  mindspore: mindspore.ops.std(x, axis=axis, ddof=correction, keepdims=keepdim)
also:
  numpy: ["x.std(axis=axis, ddof=correction, keepdims=keepdim)"]
  torch: ["x.std(dim=axis, correction=correction, keepdim=keepdim)"]
  paddle: ["x.std(axis=axis, keepdim=keepdim)"]

args:
  x: {float64: [2, 4, 4, 4, 5, 5, 7, 9]}  # the squared deviations add up to 32
  correction: 1

claims:
  spread-along-axes:
    says: The named axes, or all by default, reduce to their sample standard deviation.
    cite:
      numpy: [summary, args.ddof, args.keepdims, args.axis, notes]
      torch: summary
      paddle: [summary, args.axis, args.unbiased, args.keepdim]
      mindspore: [summary, args.axis, args.ddof, args.keepdims]
    formula: sqrt(along(reductions.variance, x, axis, keepdim, correction))
    inputs: {x: numbers, axis: any_axes(x), keepdim: [true, false]}
    defaults: {axis: null, keepdim: false}
    dtypes: [numbers, complex]
    cases:
      everything:
        with: {x: &matrix {float32: [[1, 2, 3], [2, 6, 10]]}}
        expect: {close: {any: 3.4058772731852802}}
      keepdim: {with: {x: *matrix, axis: 1, keepdim: true}, expect: {close: {any: [[1], [4]]}}}
      float64: {expect: {close: {any: 2.1380899352993951}}}
  divides-by-n-by-default:
    says: By default the divisor is the number of elements.
    cite: {numpy: args.ddof, mindspore: args.ddof}
    cases:
      eight: {without: [correction], cast: {x: float32}, expect: {close: {any: 2}}}
  divides-by-n-minus-one-by-default:
    says: By default the divisor is one less than the number of elements.
    cite: {torch: args.correction, paddle: args.unbiased}
    cases:
      eight: {without: [correction], cast: {x: float32}, expect: {close: {any: 2.1380899352993951}}}
  correction:
    says: The correction is taken off the number of elements to give the divisor.
    cite:
      numpy: [args.ddof, args.axis]
      torch: [summary, args.correction]
      mindspore: [args.ddof, args.axis]
    formula: sqrt(along(reductions.variance, x, axis, False, correction))
    inputs: {x: floats, axis: any_axes(x), correction: [0, 2]}
    defaults: {axis: null}
    dtypes: [float32, float64]
    cases:
      two:
        with: {x: {float32: [2, 4, 4, 4, 5, 5, 7, 9]}, correction: 2}
        expect: {close: {any: 2.3094010767585031}}
      columns:
        with: {x: *matrix, axis: 0, correction: 0}
        expect: {close: {any: [0.5, 2, 3.5]}}
  biased-flag:
    says: The flag for the unbiased estimate takes one off the divisor, which is otherwise the number of elements.
    cite: {paddle: args.unbiased, mindspore: args.ddof}
    calls:
      numpy: numpy.std(x, ddof=unbiased)
      torch: torch.std(x, unbiased=unbiased)
      paddle: paddle.std(x, unbiased=unbiased)
      mindspore: mindspore.ops.std(x, ddof=unbiased)
    formula: sqrt(reductions.variance(x.ravel(), int(unbiased)))
    inputs: {x: floats, unbiased: [false, true]}
    dtypes: [float32]
    cases:
      eight: {with: {unbiased: false}, cast: {x: float32}, expect: {close: {any: 2}}}
  keeps-float-dtype:
    says: A floating-point x gives a result of its own dtype.
    cite: {numpy: [args.dtype, returns], paddle: [args.x, returns]}
    expect: {dtype: x, close: {any: 2.1380899352993951}}
    cases:
      listed: {cast: {x: [float16, float32, float64]}}
  complex-gives-real:
    says: Complex deviations count by their magnitude, so the result is real.
    cite: {numpy: notes}
    cases:
      imaginary: {with: {x: {complex128: [0-2j, 0+0j, 0+2j]}}, expect: {close: {float64: 2}}}
  mask:
    says: Only the elements under the mask count.
    cite: {numpy: args.where}
    cases:
      some: {with: {where: {bool: [true, false, false, false, false, false, false, true]}}, expect: {close: {any: 4.949747468305833}}}
  known-mean:
    says: The mean may be passed in, and correction is another name for ddof.
    cite: {numpy: [args.mean, args.correction]}
    calls: {numpy: "numpy.std(x, mean=mean, correction=correction)"}
    cases:
      five: {with: {mean: {float64: [5]}}, expect: {close: {any: 2.138089935299395}}}

probes:
  one-element: {with: {x: {float32: [3]}}}
  int64: {cast: {x: int64}}

recipes:
  torch to paddle:
    no-correction:
      says: It has unbiased but no correction, which raises.
      from: [torch.std, torch.Tensor.std]
      plain: ["paddle.std(x, axis=axis, correction=correction, keepdim=keepdim)", "x.std(axis=axis, correction=correction, keepdim=keepdim)"]
      when: passed(correction)
      write: paddle.var(x, axis=axis, correction=correction, keepdim=keepdim).sqrt()
      holds: min(shape(x)) > 1  # where the variance is 0, the gradient is NaN
  torch to mindspore:
    divides-by-n:
      says: By default it divides by n, not by n - 1.
      from: &calls
        - torch.std(x, dim=axis, unbiased=unbiased, keepdim=keepdim, correction=correction)
        - x.std(dim=axis, unbiased=unbiased, keepdim=keepdim, correction=correction)
      plain: ["mindspore.ops.std(x, axis=axis, keepdims=keepdim)", "x.std(dim=axis, keepdim=keepdim)"]
      when: not passed(correction) and not passed(unbiased)
      write: mindspore.ops.std(x, axis=axis, ddof=1, keepdims=keepdim)
      cases:
        pair: {with: {x: {float32: [1, 7]}}, without: [correction]}
        rows: {with: {x: *matrix, axis: 1, keepdim: true}, without: [correction]}
    no-unbiased:
      says: It has ddof but no unbiased, which raises.
      from: *calls
      plain: ["mindspore.ops.std(x, axis=axis, unbiased=unbiased, keepdims=keepdim)", "x.std(dim=axis, unbiased=unbiased, keepdim=keepdim)"]
      when: passed(unbiased)
      write: mindspore.ops.std(x, axis=axis, ddof=int(unbiased), keepdims=keepdim)
      cases:
        biased: {with: {x: *matrix, axis: 1, unbiased: false}, without: [correction]}
        unbiased: {with: {x: *matrix, unbiased: true}, without: [correction]}
