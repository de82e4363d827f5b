format: 2
op: inv
calls:
  numpy: numpy.linalg.inv(x)
  torch: torch.linalg.inv(x)
  paddle: paddle.linalg.inv(x)
  mindspore: mindspore.ops.inverse(x)
args: {x: {float32: [[0, 2], [4, 2]]}}
claims:
  inverse: &claim
    says: The inverse of a random matrix, however ill-conditioned.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: elimination.inverse
    inputs:
      n: size(2, 16)
      x: floats(finite=True)[n, n]
    dtypes: [float32, float64]
    cases:
      small: {expect: {close: {any: [[-0.25, 0.25], [0.5, 0]]}}}
  in-float16:
    # No framework inverts float16, so this is what a kernel for it would do.
    <<: *claim
    cite: {numpy: summary, torch: summary}
    calls:
      numpy: numpy.linalg.inv(x.astype(numpy.float32)).astype(numpy.float16)
      torch: torch.linalg.inv(x.to(torch.float32)).to(torch.float16)
      paddle: null
      mindspore: null
    dtypes: float16
