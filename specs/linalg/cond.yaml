format: 2
op: cond
summary: The condition number of a matrix.
traits: [differentiable]

calls:
  numpy: numpy.linalg.cond(x, p=p)
  torch: torch.linalg.cond(x, p=p)
  paddle: paddle.linalg.cond(x, p=p)
  mindspore: mindspore.ops.cond(x, p=p)
also:
  paddle: ["x.cond(p=p)"]

args:
  # The columns are orthogonal, with lengths 5 and 10.
  x: {float32: [[3, -8], [4, 6]]}

claims:
  norm-times-inverse-norm:
    says: The result is the norm of x times that of its inverse, by default in the 2-norm.
    cite: {numpy: [notes, args.p], torch: summary, paddle: [summary, args.p]}
    formula: matrices.condition
    inputs:
      n: size(1, 17)
      x: matrices.conditioned(floats(-4, 4, finite=True)[..., n, n])
      p: [1, .inf, fro, nuc, -1, -2, -.inf]
    defaults: {p: 2}
    dtypes: [float32, float64]
    excludes: {numpy: p == "nuc"}
    cases:
      default: {expect: {close: {any: 2}}}
      columns: {with: {p: 1}, expect: {close: {any: 3.08}}}
      frobenius: {with: {p: fro}, expect: {close: {any: 2.5}}}
  is-a-norm:
    says: The result is the norm of x itself.
    cite: {mindspore: [summary, args.A, args.p]}
    cases:
      columns: {with: {p: 1}, expect: {close: {any: 14}}}
  any-shape-in-the-2-norm:
    says: In the 2-norm, x need not be square.
    cite: {numpy: args.x, torch: args.A, paddle: args.x}
    cases:
      tall: {with: {x: &tall {float32: [[3, -8], [4, 6], [0, 0]]}}, expect: {close: {any: 2}}}
  needs-an-inverse:
    says: In the 1-norm, a matrix that is not square or not invertible raises RuntimeError.
    cite: {torch: raises.RuntimeError}
    expect: {raises: RuntimeError}
    cases:
      tall: {with: {x: *tall, p: 1}}
      singular: {with: {x: {float32: [[1, 2], [2, 4]]}, p: 1}}
