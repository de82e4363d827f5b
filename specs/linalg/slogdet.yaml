format: 2
op: slogdet
summary: The sign of a determinant and the logarithm of its magnitude.
traits: [differentiable]

calls:
  numpy: numpy.linalg.slogdet(x)
  torch: torch.linalg.slogdet(x)
  paddle: paddle.linalg.slogdet(x)
  mindspore: mindspore.ops.slogdet(x)
also:
  torch: ["x.slogdet()", "torch.slogdet(x)"]
  mindspore: ["x.slogdet()"]

args:
  x: {float64: [[1, 4], [2, 2]]}

claims:
  pair:
    says: There are two outputs, the sign and the log of the magnitude, each with the batch shape.
    cite: {numpy: returns, torch: [summary, returns], mindspore: [summary, returns]}
    formula: matrices.sign_and_log
    inputs:
      n: size(0, 70)
      x: matrices.invertible(numbers[..., n, n], DTYPE)
    dtypes: [float32, float64, complex, int64]
    cases:
      negative: {expect: {close: [{any: -1}, {any: 1.791759469228055}]}}
      batch:
        with: {x: &batch {float32: [[[2, 0], [0, 5]], [[0, 1], [2, 0]]]}}
        expect: {close: [{any: [1, -1]}, {any: [2.302585092994046, 0.6931471805599453]}]}
  stacked:
    says: One tensor holds the signs and then the logs, along a new first axis.
    cite: {paddle: [summary, args.x, returns]}
    formula: matrices.stacked(matrices.sign_and_log(x))
    inputs:
      n: size(0, 70)
      batch: [1, 2]
      x: matrices.invertible(floats[batch, ..., n, n], DTYPE)
    dtypes: [float32, float64, complex]
    cases:
      batch:
        with: {x: *batch}
        expect: {close: {any: [[1, -1], [2.302585092994046, 0.6931471805599453]]}}
  singular:
    says: A zero determinant has sign 0 and log -inf.
    cite: {numpy: returns, torch: summary, paddle: notes}
    cases:
      dependent-rows:
        with: {x: {float64: [[[1, 2], [2, 4]]]}}
        expect:
          one_of: [{equals: [{any: [0]}, {any: [-.inf]}]}, {equals: {any: [[0], [-.inf]]}}]
  beyond-the-float-range:
    says: The log is right even where the determinant itself would overflow.
    cite: {numpy: summary}
    cases:
      ten-to-the-400:
        with: {x: {float64: [[[1e200, 0], [0, 1e200]]]}}
        expect:
          one_of:
            - close: [{any: [1]}, {any: [921.0340371976183]}]
            - close: {any: [[1], [921.0340371976183]]}
  complex-sign:
    says: For a complex matrix, the sign is the determinant divided by its magnitude.
    cite: {numpy: returns, torch: summary, paddle: notes}
    cases:
      imaginary:
        with: {x: &imaginary {complex128: [[[0+2j, 0], [0, 1]]]}}
        expect:
          one_of:
            - close: [{any: [0+1j]}, {any: [0.6931471805599453]}]
            - close: {any: [[0+1j], [0.6931471805599453]]}
  log-is-real:
    says: The log has a real dtype even for a complex matrix.
    cite: {torch: returns, mindspore: notes}
    cases:
      complex128:
        with: {x: *imaginary}
        expect: {outputs: [{}, {dtype: float64}]}
  square-only:
    says: The last two axes must have one length.
    cite: {numpy: args.a, torch: args.A, paddle: args.x, mindspore: args.input}
    cases:
      wide: {with: {x: {float64: [[[1, 2, 3], [4, 5, 6]]]}}, expect: {forbidden: true}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[1, 2], [3, .nan]]}}, expect: {outputs: [{}, {close: {any: .nan}}]}}

probes:
  zero-by-zero: {with: {x: {float32: {shape: [0, 0]}}}}

recipes:
  torch to paddle:
    stacked:
      says: The sign and the logarithm come stacked in one tensor, not as a named pair.
      # Its own argument keeps out generated matrices, whose rounding a near-singular one magnifies.
      from: ["torch.linalg.slogdet(matrix)", "torch.slogdet(matrix)", "matrix.slogdet()"]
      plain: paddle.linalg.slogdet(matrix)
      write: paddle.compat.slogdet(matrix)
      holds: shape(matrix)[-1] <= 32  # it forms the determinant, which overflows for a large matrix
      cases:
        square: {with: {matrix: {float32: [[1, 4], [2, 2]]}}}
        batch: {with: {matrix: {float32: [[[2, 0], [0, 5]], [[0, 1], [2, 0]]]}}}
      covers: [pair, stacked]
