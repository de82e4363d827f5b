format: 2
op: lu_solve
summary: Solve a system of linear equations, given the packed LU decomposition of its matrix.
traits: [differentiable]

calls:
  torch:
    call: torch.linalg.lu_solve(lu, pivots, b, left=left, adjoint=adjoint)
    cast: {pivots: int32}
  paddle:
    call: paddle.linalg.lu_solve(b, lu, pivots, trans=trans)
    cast: {pivots: int32}
  mindspore:
    call: mindspore.ops.lu_solve(b, lu, pivots)
    cast: {pivots: int32}
also:
  torch: ["torch.lu_solve(b, lu, pivots)", "b.lu_solve(lu, pivots)"]
  mindspore: ["b.lu_solve(lu, pivots)"]

args:
  lu: {float32: [[2, 2], [0.5, 2]]}  # of [[1, 3], [2, 2]]
  b: {float32: [[7], [6]]}
  pivots: {int64: [2, 2]}

claims:
  solves:
    says: The factored matrix times the result is b.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: matrices.solution(triangles.multiplied_out(lu, pivots), b)
    inputs:
      n: size(1, 33)
      lu: triangles.firm(floats(-4, 4, finite=True)[..., n, n])
      pivots: triangles.swaps(positions(1000)[..., n])
      b: floats(finite=True)[..., n, k]
    dtypes: [float32, float64, complex64]
    cases:
      one-swap: {expect: {close: {any: [[1], [2]]}}}
  adjoint-and-side:
    says: adjoint solves with the conjugate transpose, and left set to false from the right.
    cite: {torch: [summary, args.adjoint, args.left]}
    cases:
      adjoint: {with: {adjoint: true}, expect: &transposed {close: {any: [[-0.5], [3.75]]}}}
      right: {with: {b: {float32: [[7, 6]]}, left: false}, expect: {close: {any: [[-0.5, 3.75]]}}}
  trans:
    says: T solves with the transpose, and C with the conjugate transpose.
    cite: {paddle: args.trans}
    cases:
      real: {with: {trans: T}, expect: *transposed}
      conjugate:
        with: {lu: {complex64: [[0+2j]]}, b: {complex64: [[4]]}, pivots: {int64: [1]}, trans: C}
        expect: {close: {any: [[0+2j]]}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {b: {float32: [[7, .nan], [6, 1]]}}, expect: {close: {any: [[1, .nan], [2, .nan]]}}}
  square-from-the-right:
    says: With left off, a square b is solved from the right too.
    cite: {torch: [summary, args.left]}
    cases:
      two-rows:
        with: {b: {float32: [[7, 6], [3, 5]]}, left: false}
        expect: {close: {any: [[-0.5, 3.75], [1, 1]]}}
