format: 2
op: vander
summary: A matrix whose columns are consecutive powers of a vector.
traits: [differentiable]

calls:
  numpy: numpy.vander(x, N=columns, increasing=increasing)
  torch: torch.vander(x, N=columns, increasing=increasing)
  paddle: paddle.vander(x, n=columns, increasing=increasing)
  mindspore: mindspore.ops.vander(x, N=columns)

args:
  x: {float32: [2, -3, 0]}

claims:
  falling-powers:
    says: By default the matrix is square, and the powers fall to 0 from left to right.
    cite: {numpy: summary, torch: summary, paddle: [summary, returns], mindspore: summary}
    formula: patterns.powers(x, columns, increasing)
    inputs: {n: "size(1, 5)", x: "numbers(-3, 3)[n]", columns: [4, 1, 2], increasing: [true, false]}
    defaults: {columns: null, increasing: false}
    cases:
      square: {expect: {close: {any: [[4, 2, 1], [9, -3, 1], [0, 0, 1]]}}}
  rising-powers:
    says: On request the powers rise from 0.
    cite: {numpy: args.increasing, torch: args.increasing, paddle: args.increasing}
    cases:
      two: {with: {columns: 2, increasing: true}, expect: {close: {any: [[1, 2], [1, -3], [1, 0]]}}}
  dtypes: {takes: [float32, float64, int32, int64, complex64, complex128], cite: {paddle: args.x}}
  one-axis:
    says: x must be a vector.
    cite: {numpy: args.x, torch: args.x, paddle: args.x, mindspore: args.x}
    cases:
      matrix: {with: {x: {float32: [[1, 2], [3, 4]]}}, expect: {forbidden: true}}
  empty-vector:
    says: There is a row for each element, so an empty x gives none.
    cite: {numpy: returns}
    cases:
      three-columns: {with: {x: {float32: {shape: [0]}}, columns: 3}, expect: {shape: [0, 3]}}

probes:
  no-columns: {with: {columns: 0}}
