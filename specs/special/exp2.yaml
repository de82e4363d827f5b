format: 2
op: exp2
summary: 2 to the power of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.exp2(x)
  torch:
    call: torch.exp2(x)
    docs: torch.special.exp2
  mindspore: mindspore.ops.exp2(x)
also:
  torch: [torch.special.exp2(x), x.exp2(), x.exp2_()]
  mindspore: [mindspore.mint.exp2(x)]

args:
  x: {float32: [-1, 0.5, 10]}

claims:
  power-of-two:
    says: Each element is 2 to the power x.
    cite: {numpy: summary, torch: summary, mindspore: summary}
    formula: exp2(x)
    inputs: {x: numbers}
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: {any: [0.5, 1.4142135623730951, 1024]}}}
      float64:
        with: {x: {float64: [0.1, 1000]}}
        expect: {close: {any: [1.0717734625362931, 1.0715086071862673e301]}}
  mint-refuses-a-list:
    says: x must be a tensor.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.exp2(x)
    cases:
      list: {with: {x: [1.0, 1.0]}, expect: {raises: TypeError}}

probes:
  ends-of-the-range: {with: {x: {float32: [127, 128, -149, -151]}}}
