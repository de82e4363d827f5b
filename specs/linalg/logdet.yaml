format: 2
op: logdet
summary: The logarithm of the determinant.
traits: [differentiable]

calls:
  torch: torch.logdet(x)
  mindspore: mindspore.ops.logdet(x)
also:
  torch: ["x.logdet()"]
  mindspore: ["x.logdet()"]

args:
  x: {float32: [[0, -2], [4, 1]]}

shares: [square-only]
claims:
  log-of-the-determinant:
    says: Each matrix gives the logarithm of its determinant.
    cite: {torch: summary, mindspore: summary}
    formula: matrices.sign_and_log(x)[1]
    inputs:
      n: size(1, 65)
      x: matrices.positive_definite(floats(-8, 8, finite=True)[..., n, n])
    dtypes: [float32, float64]
    cases:
      eight: {expect: {close: {any: 2.0794415416798357}}}
      beyond-float32: {with: {x: {float32: [[1e30, 0], [0, 1e30]]}}, expect: {close: {any: 138.15510557964274}}}
  not-positive:
    says: A determinant of zero gives minus infinity, and a negative one NaN.
    cite: {torch: summary}
    cases:
      batch: {with: {x: {float32: [[[1, 2], [2, 4]], [[0, 1], [1, 0]]]}}, expect: {equals: {any: [-.inf, .nan]}}}
  square-only:
    cite: {torch: args.input, mindspore: args.input}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[1, 2], [3, .nan]]}}, expect: {close: {any: .nan}}}

recipes:
  torch to mindspore:
    overflow:
      says: It forms the determinant first, which overflows for a large matrix.
      from: [torch.logdet, torch.Tensor.logdet]
      when: shape(x)[-1] > 12
      write: sign, size = mindspore.ops.slogdet(x); size + sign.log()
      covers: log-of-the-determinant
      cases:
        diagonal:
          with:
            x:
              float32:
                - [999, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
                - [0, 999, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
                - [0, 0, 999, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
                - [0, 0, 0, 999, 0, 0, 0, 0, 0, 0, 0, 0, 0]
                - [0, 0, 0, 0, 999, 0, 0, 0, 0, 0, 0, 0, 0]
                - [0, 0, 0, 0, 0, 999, 0, 0, 0, 0, 0, 0, 0]
                - [0, 0, 0, 0, 0, 0, 999, 0, 0, 0, 0, 0, 0]
                - [0, 0, 0, 0, 0, 0, 0, 999, 0, 0, 0, 0, 0]
                - [0, 0, 0, 0, 0, 0, 0, 0, 999, 0, 0, 0, 0]
                - [0, 0, 0, 0, 0, 0, 0, 0, 0, 999, 0, 0, 0]
                - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 999, 0, 0]
                - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 999, 0]
                - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 999]
