format: 2
op: matrix_norm
summary: A norm of each matrix in a tensor.
traits: [reduction, differentiable]

calls:
  numpy: numpy.linalg.matrix_norm(x, ord=p, keepdims=keepdims)
  torch: torch.linalg.matrix_norm(x, ord=p, dim=axes, keepdim=keepdims, dtype=dtype)
  paddle: paddle.linalg.matrix_norm(x, p=p, axis=axes, keepdim=keepdims)
  mindspore: mindspore.ops.matrix_norm(x, ord=p, axis=axes, keepdims=keepdims, dtype=dtype)

args:
  x: {float32: [[1, -2], [2, 4]]}

claims:
  defaults-to-frobenius:
    says: With no order, the result is the root of the sum of squares over two axes, by default the last.
    cite:
      torch: [args.ord, args.dim, args.keepdim]
      paddle: [args.p, args.axis, args.keepdim]
      mindspore: [args.ord, args.axis, args.keepdims]
    formula: sqrt(sum(abs(x) ** 2, axes, keepdims))
    inputs:
      x: numbers[..., m, n]
      axes: &axes one_of((0, 1), (-1, 0), (2, 1))
      keepdims: [true, false]
    defaults: {axes: {tuple: [-2, -1]}, keepdims: false}
    dtypes: [floats, complex, int32]
    excludes:  # its docs give the result the dtype of x, so they do not cover whole numbers
      mindspore: '"int" in DTYPE'
    cases:
      square: {expect: {close: {any: 5}}}
      first-two-kept:
        with: {x: {float32: [[[3, 5]], [[4, 12]]]}, axes: {tuple: [0, 1]}, keepdims: true}
        expect: {close: {any: [[[5, 13]]]}}
  row-and-column-sums:
    says: Orders 1 and -1 give the extreme column sums of magnitudes, and inf and -inf the row sums.
    cite: {numpy: &table {api: numpy.linalg.norm, part: notes}, torch: summary, mindspore: summary}
    cases:
      one: {with: {x: &wide {float32: [[1, -2, 3], [4, 5, -6]]}, p: 1}, expect: {equals: {any: 9}}}
      minus-one: {with: {x: *wide, p: -1}, expect: {equals: {any: 5}}}
      inf: {with: {x: *wide, p: .inf}, expect: {equals: {any: 15}}}
      minus-inf: {with: {x: *wide, p: -.inf}, expect: {equals: {any: 6}}}
  singular-value-orders:
    says: Order 2 is the largest singular value, -2 the smallest, and nuc their sum.
    cite: {numpy: *table, torch: summary, mindspore: summary}
    cases:
      # The columns are orthogonal, with lengths 5 and 10.
      two: {with: {x: &turned {float64: [[3, -8], [4, 6]]}, p: 2}, expect: {close: {any: 10.0}}}
      minus-two: {with: {x: *turned, p: -2}, expect: {close: {any: 5.0}}}
      nuclear: {with: {x: *turned, p: nuc}, expect: {close: {any: 15.0}}}
  batches:
    says: The last two axes are the matrices, and keepdims leaves them with length one.
    cite:
      numpy: [args.x, args.keepdims]
      torch: [args.dim, args.keepdim]
      paddle: [args.axis, args.keepdim]
      mindspore: [args.axis, args.keepdims]
    cases:
      kept:
        with: {x: {float32: [[[3, 4]], [[5, 12]]]}, p: fro, keepdims: true}
        expect: {close: {any: [[[5]], [[13]]]}}
  chosen-axes:
    says: axes names the two axes that form the matrices.
    cite: {torch: args.dim, paddle: args.axis, mindspore: args.axis}
    cases:
      first-two:
        with: {x: {float32: [[[3, 5]], [[4, 12]]]}, axes: {tuple: [0, 1]}}
        expect: {close: {any: [5, 13]}}
  listed-orders-only:
    says: There is no matrix norm of order 3.
    cite: {numpy: args.ord, torch: summary, mindspore: raises.ValueError}
    cases:
      three: {with: {p: 3}, expect: {forbidden: true}}
  bad-axes-raise-value-error:
    says: Anything but two distinct axes raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      same-axis: {with: {axes: {tuple: [1, -1]}}}
      one-axis: {with: {axes: {tuple: [0]}}}
  each-order:
    says: The order selects the Frobenius or nuclear norm, or the extreme column sum, row sum or singular value.
    cite:
      numpy: [*table, args.x, args.keepdims]
      torch: [summary, args.dim, args.keepdim]
      mindspore: [summary, args.axis, args.keepdims]
    formula: matrices.norm
    inputs:
      m: size(0, 65)
      n: size(0, 65)
      x: floats[..., m, n]
      p: [1, .inf, 2, nuc, -1, -.inf, -2, fro]
      axes: *axes
      keepdims: [true]
    defaults: {axes: {tuple: [-2, -1]}, keepdims: false}
    dtypes: [float32, float64, complex]
    cases:
      columns: {with: {x: *wide, p: 1}, expect: {equals: {any: 9}}}
      rows-kept: {with: {x: *wide, p: -.inf, keepdims: true}, expect: {equals: {any: [[6]]}}}
      smallest-singular-value: {with: {x: *turned, p: -2}, expect: {close: {any: 5.0}}}
      nuclear: {with: {x: *turned, p: nuc}, expect: {close: {any: 15.0}}}
      frobenius: {with: {p: fro}, expect: {close: {any: 5}}}
  computes-in-dtype:
    says: x is converted to dtype first, and the result has that dtype.
    cite: {torch: args.dtype, mindspore: args.dtype}
    cases:
      float64: {with: {x: {float32: [[1, 1]]}, dtype: {dtype: float64}}, expect: {close: {float64: 1.4142135623730951}}}
  axes-are-a-tuple:
    says: A single int for the axes raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      int: {with: {axes: 1}, expect: {raises: TypeError}}

probes:
  integer-input: {cast: {x: int64}}
