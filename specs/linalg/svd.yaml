format: 1
op: svd
summary: The singular value decomposition, checked by its singular values and shapes.

calls:
  numpy: numpy.linalg.svd(x, full_matrices=full)
  torch: torch.linalg.svd(x, full_matrices=full)
  paddle: paddle.linalg.svd(x, full_matrices=full)
  mindspore: mindspore.ops.svd(x, full_matrices=full)

args:
  # The columns are orthogonal, with lengths 5 and 10.
  x: {float64: [[3, -8], [4, 6], [0, 0]]}

claims:
  descending-singular-values:
    says: The singular values come largest first.
    cite: {numpy: returns, torch: returns}
    calls: &values
      numpy: numpy.linalg.svd(x)[1]
      torch: torch.linalg.svd(x)[1]
      paddle: paddle.linalg.svd(x)[1]
      mindspore: mindspore.ops.svd(x)[0]
    cases:
      negative-diagonal:
        with: {x: {float32: [[1, 0, 0], [0, -3, 0], [0, 0, 2]]}}
        expect: {close: {any: [3, 2, 1]}}
  singular-values:
    says: There is one singular value for each row or column, whichever are fewer.
    cite: {numpy: returns, torch: summary, paddle: [summary, returns], mindspore: [summary, returns]}
    calls: *values
    cases:
      tall: {expect: {one_of: [{close: {any: [10, 5]}}, {close: {any: [5, 10]}}]}}
      batch-of-rows:
        with: {x: {float64: [[[1, 1]], [[0, -0.1]]]}}
        expect: {close: {any: [[1.4142135623730951], [0.1]]}}
  u-s-vh:
    says: The outputs are U, S and the transpose of V, and full_matrices makes U and V square.
    cite: {numpy: [args.full_matrices, returns], torch: [summary, returns], paddle: [args.full_matrices, returns]}
    cases:
      full:
        with: {x: &wide {float32: [[1, 2, 3], [4, 5, 6]]}, full: true}
        expect: {outputs: [{shape: [2, 2]}, {shape: [2]}, {shape: [3, 3]}]}
      reduced:
        with: {x: *wide, full: false}
        expect: {outputs: [{shape: [2, 2]}, {shape: [2]}, {shape: [2, 3]}]}
  s-u-v:
    says: The outputs are S, U and V, which is not transposed.
    cite: {mindspore: returns}
    cases:
      full:
        with: {x: *wide, full: true}
        expect: {outputs: [{shape: [2]}, {shape: [2, 2]}, {shape: [3, 3]}]}
      reduced:
        with: {x: *wide, full: false}
        expect: {outputs: [{shape: [2]}, {shape: [2, 2]}, {shape: [3, 2]}]}
  full-by-default:
    says: With full_matrices left out, U is square.
    cite: {numpy: args.full_matrices, torch: args.full_matrices}
    calls: &left-vectors
      numpy: numpy.linalg.svd(x)[0]
      torch: torch.linalg.svd(x)[0]
      paddle: paddle.linalg.svd(x)[0]
      mindspore: mindspore.ops.svd(x)[1]
    cases:
      tall: {expect: {shape: [3, 3]}}
  reduced-by-default:
    says: With full_matrices left out, U has one column for each singular value.
    cite: {paddle: args.full_matrices, mindspore: args.full_matrices}
    calls: *left-vectors
    cases:
      tall: {expect: {shape: [3, 2]}}
  values-only:
    says: With compute_uv false, the singular values are the only output.
    cite: {numpy: [args.compute_uv, returns], mindspore: returns}
    calls:
      numpy: numpy.linalg.svd(x, compute_uv=False)
      torch: torch.linalg.svdvals(x)
      paddle: paddle.linalg.svdvals(x)
      mindspore: mindspore.ops.svd(x, compute_uv=False)
    cases:
      row: {with: {x: {float32: [[3, -4]]}}, expect: {close: {any: [5]}}}
  complex-gives-real-values:
    says: A complex matrix has singular values of a real dtype.
    cite: {torch: returns}
    calls: *values
    cases:
      complex64: {with: {x: {complex64: [[3+4j, 0], [0, 0+1j]]}}, expect: {close: {float32: [5, 1]}}}
  at-least-2-d:
    says: x must have at least two axes.
    cite: {numpy: args.a, torch: args.A, paddle: args.x, mindspore: args.input}
    cases:
      1-d: {with: {x: {float32: [3, 4]}}, expect: {forbidden: true}}

probes:
  zero-size: {with: {x: {float32: {shape: [0, 2]}}, full: false}}
