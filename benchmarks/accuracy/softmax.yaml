format: 2
op: softmax
calls:
  torch: torch.nn.functional.softmax(x, dim=-1)
  paddle: paddle.nn.functional.softmax(x, axis=-1)
  mindspore: mindspore.ops.softmax(x, axis=-1)
args: {x: {float32: [1, 1]}}
claims:
  normalized:
    says: Each exponential over the sum of those in its row.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: exp(x) / sum(exp(x), -1, True)
    inputs:
      n: size(64)
      spread: [1, 10, 50]
      x: floats(-spread, spread, finite=True)[..., n]
    dtypes: [float16, float32, float64]
    cases:
      even: {expect: {equals: {any: [0.5, 0.5]}}}
