format: 2
shared:
  whole-factors:
    says: Integer tensors take integer factors.
    cite: {torch: summary}
    computed: true
    cases:
      int64: {with: {beta: 2, alpha: -3}, cast: {bias: int64, x: int64, y: int64}}
  same-batch:
    says: x and y must each have three axes, and hold equally many matrices.
    cite: {torch: summary, mindspore: notes}
    expect: {forbidden: true}
    cases:
      one-against-two: {with: {y: {float32: [[[5], [6]]]}}}
      matrix: {with: {y: {float32: [[5], [6]]}}}
  square-only:
    says: x must be a square matrix, or a batch of them.
    expect: {forbidden: true}
    cases:
      wide: {with: {x: {float32: [[2, 1, 0], [1, 2, 0]]}}}
      vector: {with: {x: {float32: [2, 1]}}}
  reads-one-triangle:
    says: UPLO names the one triangle that is read, by default the lower.
    cite: {numpy: args.UPLO, torch: [summary, args.UPLO], paddle: args.UPLO}
    computed: true
    cases:
      default: {with: {x: &uneven {float32: [[5, 4], [1, 5]]}}}
      upper: {with: {x: *uneven, uplo: U}}
