format: 2
op: mv
summary: The product of a matrix and a vector.
traits: [differentiable]

calls:
  numpy: numpy.matvec(x, y)
  torch: torch.mv(x, y)
  paddle: paddle.mv(x, y)
  mindspore: mindspore.ops.mv(x, y)
also:
  torch: ["x.mv(y)"]
  paddle: ["x.mv(y)"]

args:
  x: {float32: [[1, 2], [3, 4], [0, -1]]}
  y: {float32: [5, 6]}

claims:
  row-by-row:
    says: Each element is the sum of the products of a row of x and y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: sum(x * y, 1)
    inputs:
      x: numbers[m, k]
      y: numbers[k]
    dtypes: [floats, int64, complex64]
    cases:
      tall: {expect: {equals: {any: [17, 39, -6]}}}
  float-dtypes: {takes: [float32, float64], cite: {paddle: [args.x, args.vec]}}
  does-not-broadcast:
    says: x must be one matrix, and y as long as its rows.
    cite: {torch: [summary, notes], paddle: [args.x, args.vec]}
    expect: {forbidden: true}
    cases:
      batch: {with: {x: {float32: [[[1, 2]], [[3, 4]]]}}}
      short-vector: {with: {y: {float32: [5]}}}
  lengths-match:
    says: A y of another length than the rows, or a scalar, raises ValueError.
    cite: {numpy: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      three: {with: {y: {float32: [5, 6, 7]}}}
      0-d: {with: {y: {float32: 5}}}
