format: 2
op: vector_norm
summary: The p-norm of the elements along some axes.
traits: [reduction, differentiable]

calls:
  numpy: numpy.linalg.vector_norm(x, ord=p, axis=axis, keepdims=keepdims)
  torch: torch.linalg.vector_norm(x, ord=p, dim=axis, keepdim=keepdims, dtype=dtype)
  paddle: paddle.linalg.vector_norm(x, p=p, axis=axis, keepdim=keepdims, dtype=dtype)
  mindspore: mindspore.ops.vector_norm(x, ord=p, axis=axis, keepdims=keepdims, dtype=dtype)

args:
  x: {float32: [3, -4]}

claims:
  p-norm:
    says: Over the named axes, or all, the result is the p-th root of the sum of each magnitude to the power p, by default 2.
    cite:
      numpy: [&table {api: numpy.linalg.norm, part: notes}, args.ord, args.axis, args.keepdims]
      torch: [summary, args.keepdim]
      paddle: [summary, args.p, args.axis, args.keepdim]
      mindspore: [summary, args.axis, args.keepdims]
    formula: sum(abs(x) ** p, axis, keepdims) ** (1 / p)
    inputs: {x: numbers, p: [3, 1, 2, 0.5, -1.5], axis: any_axes(x), keepdims: [true, false]}
    defaults: {p: 2, axis: null, keepdims: false}
    dtypes: [floats, complex, int32]
    excludes:
      paddle: p < 1 or (omitted("axis") and x.ndim > 1)
      # Its docs give the result the dtype of x, so they do not cover whole numbers.
      mindspore: x.ndim == 0 or "int" in DTYPE
    cases:
      one: {with: {p: 1}, expect: {close: {any: 7}}}
      three-in-float64: {with: {p: 3}, cast: {x: float64}, expect: {close: {any: 4.497941445275415}}}
      rows-kept:
        with: {x: {float32: [[3, -4], [0, 12]]}, axis: 1, keepdims: true}
        expect: {close: {any: [[5], [12]]}}
  limit-orders:
    says: Order inf is the largest magnitude, -inf the smallest, and 0 counts what is not zero.
    cite:
      numpy: [*table, args.axis, args.keepdims]
      torch: [summary, args.keepdim]
      mindspore: [summary, args.axis, args.keepdims]
    formula: max(abs(x), axis, keepdims) if p > 0 else min(abs(x), axis, keepdims) if p < 0 else sum(x != 0, axis, keepdims)
    inputs: {x: floats, p: [.inf, -.inf, 0], axis: any_axes(x), keepdims: [true]}
    defaults: {axis: null, keepdims: false}
    dtypes: [floats, complex]
    excludes: {mindspore: x.ndim == 0}
    cases:
      inf: {with: {p: .inf}, expect: {equals: {any: 4}}}
      minus-inf: {with: {p: -.inf}, expect: {equals: {any: 3}}}
      zero: {with: {x: {float32: [3, 0, -0.5]}, p: 0}, expect: {equals: {any: 2}}}
      columns-kept:
        with: {x: {float32: [[3, -4], [0, 12]]}, p: .inf, axis: 0, keepdims: true}
        expect: {equals: {any: [[3, 12]]}}
  defaults-to-euclidean:
    says: With no order, the 2-norm is taken.
    cite: {torch: args.ord, paddle: args.p, mindspore: args.ord}
    cases:
      vector: {expect: {close: {any: 5}}}
  flattens-by-default:
    says: With no axis, all elements form one vector.
    cite: {numpy: args.axis, torch: summary, mindspore: args.axis}
    cases:
      matrix:
        with: {x: &matrix {float32: [[3, -4], [0, 12]]}, p: 2}
        expect: {close: {any: 13}}
  last-axis-by-default:
    # Paddle's example flattens, against its own parameter text.
    says: With no axis, the norm is taken along the last one.
    cite: {paddle: args.axis}
    cases:
      matrix: {with: {x: *matrix, p: 2}, expect: {close: {any: [5, 12]}}}
  along-axes:
    says: The named axes are reduced, and keepdims leaves them with length one.
    cite:
      numpy: [args.axis, args.keepdims]
      torch: [args.dim, args.keepdim]
      paddle: [args.axis, args.keepdim]
      mindspore: [args.axis, args.keepdims]
    cases:
      kept:
        with: {x: *matrix, p: 2, axis: 1, keepdims: true}
        expect: {close: {any: [[5], [12]]}}
      two-axes-are-one-vector:
        with: {x: *matrix, p: 1, axis: {tuple: [0, 1]}}
        expect: {close: {any: 19}}
  computes-in-dtype:
    says: x is converted to dtype first, and the result has that dtype.
    cite: {torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      float64:
        with: {x: {float32: [1, 1]}, dtype: {dtype: float64}}
        expect: {close: {float64: 1.4142135623730951}}
  complex-gives-real:
    says: Complex input gives the real norm of its magnitudes.
    cite: {torch: [summary, returns]}
    cases:
      complex64: {with: {x: {complex64: [3+4j, 12]}}, expect: {close: {float32: 13}}}
  bad-axes-raise-value-error:
    says: An axis that is repeated or out of range raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      repeated: {with: {axis: {tuple: [0, 0]}}}
      out-of-range: {with: {axis: 1}}
  axis-is-whole:
    says: An axis that is a float raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      float: {with: {axis: 0.0}, control: {with: {axis: 0}}, expect: {raises: TypeError}}

probes:
  squares-overflow: {with: {x: {float32: [3e30, 4e30]}}}
  nan-under-inf-order: {with: {x: {float32: [1, .nan, 2]}, p: .inf}}
