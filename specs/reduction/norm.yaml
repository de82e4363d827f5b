format: 2
op: norm
summary: A vector or matrix norm, chosen by the order and the axes.
traits: [reduction, differentiable]

calls:
  numpy: numpy.linalg.norm(x, ord=p, axis=axis, keepdims=keepdim)
  torch: torch.norm(x, p=p, dim=axis, keepdim=keepdim, dtype=dtype)
  paddle: paddle.linalg.norm(x, p=p, axis=axis, keepdim=keepdim, dtype=dtype)
  mindspore: mindspore.ops.norm(x, ord=p, dim=axis, keepdim=keepdim, dtype=dtype)
also:
  torch: ["x.norm(p=p, dim=axis, keepdim=keepdim, dtype=dtype)", "torch.linalg.norm(x, ord=p, dim=axis, keepdim=keepdim, dtype=dtype)"]
  paddle: ["paddle.norm(x, p=p, axis=axis, keepdim=keepdim, dtype=dtype)", "x.norm(p=p, axis=axis, keepdim=keepdim, dtype=dtype)"]
  mindspore: ["x.norm(ord=p, dim=axis, keepdim=keepdim, dtype=dtype)"]

args:
  x: {float32: [[3, -4], [0, 12]]}

claims:
  vector-norm:
    says: One axis gives the p-norm of each vector along it, by default the Euclidean one.
    cite: {numpy: [notes, args.axis], torch: [args.p, args.dim], paddle: summary, mindspore: [summary, args.dim]}
    formula: along(distances.length, x, axis, keepdim, p)
    inputs: {x: "floats[..., n]", axis: any_axis(x), p: [1, 3, .inf, 0.5, 0], keepdim: [true]}
    defaults: {p: 2, keepdim: false}
    dtypes: [floats]
    excludes: {torch: p == 0}
    cases:
      rows: {with: {axis: 1}, expect: {close: {any: [5, 12]}}}
      columns-kept: {with: {axis: 0, p: 1, keepdim: true}, expect: {close: {any: [[3, 16]]}}}
  all-elements:
    says: With neither order nor axis, the result is the root of the sum of all squares.
    cite: {numpy: args.x, torch: [args.p, args.dim], paddle: summary, mindspore: args.dim}
    formula: sqrt(sum(abs(x) ** 2))
    inputs: {x: "floats[..., n]"}
    dtypes: [float32, float64]
    cases:
      matrix: {expect: {close: {any: 13}}}
  order-flattens:
    says: With an order and no axis, a matrix counts as one long vector.
    cite: {torch: [args.p, args.dim], paddle: summary}
    cases:
      one: {with: {p: 1}, expect: {close: {any: 19}}}
      inf: {with: {x: {float32: [[3, -4], [2, 12]]}, p: .inf}, expect: {close: {any: 12}}}
  order-gives-a-matrix-norm:
    says: With an order and no axis, a matrix gets its matrix norm.
    cite: {numpy: [args.axis, notes], torch: summary, mindspore: [summary, args.dim]}
    calls: &matrix-norm
      torch: torch.linalg.norm(x, ord=p, dim=axis)
    cases:
      one: {with: {p: 1}, expect: {close: {any: 16}}}
  two-axes-are-a-matrix:
    says: Two axes give a matrix norm, such as the largest sum of a column or of a row.
    cite: {numpy: [args.axis, notes], torch: summary, paddle: [summary, args.axis], mindspore: [summary, args.dim]}
    calls: *matrix-norm
    cases:
      one: {with: {p: 1, axis: {tuple: [0, 1]}}, expect: {close: {any: 16}}}
      minus-inf: {with: {p: -.inf, axis: {tuple: [0, 1]}}, expect: {close: {any: 7}}}
      nuclear: {with: {x: {float32: [[3, -8], [4, 6]]}, p: nuc, axis: {tuple: [0, 1]}}, expect: {close: {any: 15}}}
  computes-in-dtype:
    says: x is converted to dtype first, and the result has that dtype.
    cite: {torch: [args.dtype, {api: torch.linalg.norm, part: args.dtype}], paddle: args.dtype, mindspore: args.dtype}
    cases:
      float64: {with: {x: {float32: [1, 1]}, dtype: {dtype: float64}}, expect: {close: {float64: 1.4142135623730951}}}
  refuses-integers:
    says: x must be floating point or complex.
    cite: {torch: args.input}
    cases:
      int64: {cast: {x: int64}, expect: {forbidden: true}}

probes:
  squares-overflow: {with: {x: {float32: [3e30, 4e30]}}}

recipes:
  torch to paddle:
    two-axes:
      says: Two axes give a matrix norm, by default the spectral one, not the norm of their elements.
      from: &flat [torch.norm, torch.Tensor.norm]
      when: kinds(axis) == ('int', 'int') and not is_text(p)
      write: paddle.linalg.vector_norm(x, p=p, axis=axis, keepdim=keepdim, dtype=dtype)
      cases: &two-axes
        matrix: {with: {axis: {tuple: [0, 1]}}}
    spectral-by-default:
      says: With two axes and no order, it gives the spectral norm, not the Frobenius norm.
      from: torch.linalg.norm
      when: kinds(axis) == ('int', 'int') and not passed(p)
      write: paddle.linalg.vector_norm(x, axis=axis, keepdim=keepdim, dtype=dtype)
      cases: *two-axes
    order-flattens:
      says: With an order and no axis, a matrix counts as one long vector.
      from: torch.linalg.norm
      when: is_number(p) and not passed(axis) and ndim(x) == 2
      write: paddle.linalg.norm(x, p=p, axis=[0, 1], keepdim=keepdim, dtype=dtype)
  torch to mindspore:
    matrix-norm:
      says: With an order and no axis or two, it gives a matrix norm, not the norm of the elements.
      from: *flat
      when: passed(p) and is_number(p) and (not passed(axis) or kinds(axis) == ('int', 'int'))
      write: mindspore.ops.vector_norm(x, ord=p, axis=axis, keepdims=keepdim, dtype=dtype)
      cases:
        euclidean: {with: {p: 2}}
        rank-3: {with: {x: {float32: {shape: [2, 2, 2], start: 1}}, p: 2}}
    gradient-at-zero:
      says: With no order given, the gradient of a vector of zeros is NaN, not 0.
      from: [torch.norm, torch.Tensor.norm, torch.linalg.norm]
      when: not passed(p) and is_int(axis) and min(abs(x)) == 0
      write: mindspore.ops.norm(x, ord=2, dim=axis, keepdim=keepdim, dtype=dtype)
      cases:
        zeros: {with: {x: {float32: [[0, 0], [3, 4]]}, axis: 1}}
