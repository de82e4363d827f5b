format: 2
op: tanhshrink
summary: Each element less its own tanh.
traits: [elementwise, differentiable]

calls:
  torch: torch.nn.functional.tanhshrink(x)
  paddle: paddle.nn.functional.tanhshrink(x)
  mindspore: mindspore.ops.tanhshrink(x)

also:
  torch:
    - torch.nn.Tanhshrink()(x)
  paddle:
    - paddle.nn.Tanhshrink()(x)
  mindspore:
    - mindspore.nn.Tanhshrink()(x)

args:
  x: {float32: [-2, 0, 3]}

shares: [keeps-single-and-double, tensor-only]

claims:
  less-tanh:
    says: The tanh of each element is taken from it.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: x - tanh(x)
    inputs: {x: floats}
    cases:
      vector: {expect: {close: {any: [-1.035972419924183, 0, 2.0049452463132695]}}}
      tails: {with: {x: {float32: [-inf, -100, 100, inf]}}, expect: {close: {any: [-inf, -99, 99, inf]}}}
  tensor-only:
    calls:
      mindspore: mindspore.nn.Tanhshrink()(x)

probes:
  integer-input: {cast: {x: int32}}
