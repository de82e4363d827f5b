format: 2
op: identity_layer
summary: A layer that returns its input.
traits: [elementwise, differentiable]

calls:
  torch: torch.nn.Identity(unused, label=unused)(x)
  paddle: paddle.nn.Identity(unused, label=unused)(x)
  mindspore: mindspore.nn.Identity(unused, label=unused)(x)

args:
  x: {float32: [0.1, -2]}

claims:
  returns-its-input:
    says: The result is x.
    cite: {torch: summary, paddle: summary, mindspore: [summary, returns]}
    formula: x
    inputs: {x: numbers}
    dtypes: [float32, int64]
    cases:
      vector: {expect: &same {equals: {float32: [0.1, -2]}}}
  ignores-arguments:
    says: The layer can be built with any arguments, which have no effect.
    cite: {torch: [args.args, args.kwargs], paddle: [args.args, args.kwargs], mindspore: [args.args, args.kwargs]}
    cases:
      number: {with: {unused: 54}, expect: *same}
  quantization-stubs:
    says: Before a model is converted, the stub that marks where to quantize only passes its input on.
    cite: {torch: summary}
    calls: {torch: torch.ao.quantization.QuantStub()(x), paddle: null, mindspore: null}
    cases:
      vector: {expect: *same}
  dequantization-stubs:
    says: Before a model is converted, the stub that marks where to dequantize only passes its input on.
    cite: {torch: summary}
    calls: {torch: torch.ao.quantization.DeQuantStub()(x), paddle: null, mindspore: null}
    cases:
      vector: {expect: *same}
