format: 2
op: cos
summary: The cosine of each element, taken as an angle in radians.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.cos(x)
  torch: torch.cos(x)
  paddle: paddle.cos(x)
  mindspore: mindspore.ops.cos(x)
also:
  torch: [x.cos(), x.cos_()]
  paddle: [x.cos(), x.cos_()]
  mindspore: [mindspore.mint.cos(x), x.cos()]

args:
  x: {float32: [0, 1, 4]}

shares: [takes-floats, takes-complex, integers-give-float32]

claims:
  cosine:
    says: Each element is the cosine of x radians.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: cos(x)
    inputs: {x: numbers}
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: &values {any: [1, 0.5403023058681398, -0.6536436208636119]}}}
      float64:
        with: {x: {float64: [0.5, -3]}}
        expect: {close: {any: [0.8775825618903728, -0.9899924966004454]}}
  input-alias:
    says: x may be passed as input.
    cite: {paddle: args.x}
    calls:
      paddle: paddle.cos(input=x)
    cases:
      keyword: {expect: {like: x, close: *values}}

probes:
  huge-angle: {with: {x: {float64: [1e22]}}}
  infinities: {with: {x: {float32: [inf, -inf]}}}

recipes:
  torch to mindspore:
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.cos, torch.Tensor.cos]
      when: has_integers(x) or has_bools(x)
      write: mindspore.ops.cos(x.float())
