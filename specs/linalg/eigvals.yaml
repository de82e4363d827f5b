format: 2
op: eigvals
summary: The eigenvalues of any square matrix, in no particular order.
traits: []

calls:
  numpy: numpy.linalg.eigvals(x)
  torch: torch.linalg.eigvals(x)
  paddle: paddle.linalg.eigvals(x)
  mindspore: mindspore.ops.eigvals(x)
also:
  paddle: ["x.eigvals()"]

args:
  x: {float32: [[1, -2], [2, 1]]}

shares: [square-only]
claims:
  roots:
    says: The result holds each eigenvalue, and those of a real matrix may be complex.
    cite: {numpy: returns, torch: [summary, notes], paddle: returns, mindspore: summary}
    cases:
      rotation: {expect: {one_of: [{close: {any: [1+2j, 1-2j]}}, {close: {any: [1-2j, 1+2j]}}]}}
  cubes-add-up:
    says: The cubes of the eigenvalues add up to the trace of the cubed matrix, in whatever order they come.
    cite: {numpy: returns, torch: summary, paddle: summary, mindspore: summary}
    calls:
      numpy: w = numpy.linalg.eigvals(x); (w * w * w).real.sum(-1)
      torch: w = torch.linalg.eigvals(x); (w * w * w).real.sum(-1)
      paddle: w = paddle.linalg.eigvals(x); (w * w * w).real().sum(-1)
      mindspore: w = mindspore.ops.eigvals(x); (w * w * w).real().sum(-1)
    formula: matrices.trace(x @ x @ x, 0, -2, -1).real
    inputs:
      n: size(1, 33)
      batch: one_of((), (2,), (3, 1, 2))
      x: floats(-2, 4, finite=True)[*batch, n, n]
    dtypes: [float32, float64]
    cases:
      rotation: {expect: {close: {any: -22}}}
  always-complex:
    says: The result is complex even if every eigenvalue is real.
    cite: {torch: returns, paddle: returns}
    cases:
      one-element: {with: {x: {float64: [[0.1]]}}, expect: {close: {complex128: [0.1]}}}
  square-only:
    cite: {numpy: args.a, torch: args.A, paddle: args.x, mindspore: args.A}
  batch-shapes:
    says: Leading axes are batch axes, however many there are and even if one is empty.
    cite: {torch: [summary, args.A]}
    cases:
      rank-4: {with: {x: {float32: [[[[2]], [[-3]]]]}}, expect: {close: {any: [[[2], [-3]]]}}}
      empty: {with: {x: {float32: {shape: [0, 2, 2]}}}, expect: {shape: [0, 2]}}
  writes-to-out:
    says: out gets the eigenvalues.
    cite: {torch: args.out}
    calls:
      torch: torch.linalg.eigvals(x, out=out); out
      numpy: null
      paddle: null
      mindspore: null
    cases:
      filled:
        with: {out: {complex64: [-99, -99]}}
        expect: {one_of: [{close: {any: [1+2j, 1-2j]}}, {close: {any: [1-2j, 1+2j]}}]}
