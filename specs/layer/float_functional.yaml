format: 2
op: float_functional
summary: A layer whose methods are plain arithmetic, so that quantization can observe their results.
traits: []

calls:
  torch:
    layer: torch.nn.quantized.FloatFunctional()
    call: (layer.add(x, y), layer.mul(x, y), layer.add_relu(x, y), layer.add_scalar(x, 0.5), layer.mul_scalar(x, 0.5))

args:
  x: {float32: [3, -2]}
  y: {float32: [4, 0.5]}

claims:
  follows-the-formula:
    says: Each method computes the function of its name.
    cite: {torch: [summary, examples]}
    formula: (x + y, x * y, maximum(x + y, 0), x + 0.5, x * 0.5)
    inputs: {x: "floats[n]", y: "floats[n]"}
    dtypes: [float32]
    cases:
      vectors: {expect: {equals: [{any: [7, -1.5]}, {any: [12, -1]}, {any: [7, 0]}, {any: [3.5, -1.5]}, {any: [1.5, -1]}]}}
  concatenates:
    says: Its cat joins tensors.
    cite: {torch: [summary, examples]}
    calls: {torch: "torch.nn.quantized.FloatFunctional().cat([x, y])"}
    cases:
      vectors: {expect: {equals: {float32: [3, -2, 4, 0.5]}}}
