format: 2
op: erfinv
summary: The inverse error function of each element.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.erfinv(x)
    docs: torch.special.erfinv
  paddle: paddle.erfinv(x)
  mindspore: mindspore.ops.erfinv(x)
also:
  torch: [torch.special.erfinv(x), x.erfinv(), x.erfinv_()]
  paddle: [x.erfinv(), x.erfinv_()]
  mindspore: [mindspore.mint.erfinv(x), x.erfinv(), x.erfinv_()]

args:
  x: {float32: [0, 0.5, -0.25]}

claims:
  undoes-erf:
    says: Between -1 and 1, each element is the number whose error function is x.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: erfinv(x)
    inputs:
      x: numbers(-1, 1, open=True)
    cases:
      float32: {expect: {close: &values {any: [0, 0.4769362762044699, -0.2253120550121781]}}}
      float64:
        with: {x: {float64: [0.1, 0.9990234375]}}
        expect: {close: {any: [0.08885599049425769, 2.331467773621948]}}
  floats-keep-dtype:
    says: x may have any of four float dtypes, and the result has its dtype and shape.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, close: *values}
    cases:
      listed: {cast: {x: [float16, bfloat16, float32, float64]}}
  integers-give-float32:
    says: x may have any of five integer dtypes, and the result is float32.
    cite: {paddle: [args.x, returns]}
    expect: {equals: {float32: [0]}}
    cases:
      listed: {with: {x: {int32: [0]}}, cast: {x: [uint8, int8, int16, int32, int64]}}

probes:
  ends: {with: {x: {float32: [-1, 1]}}}
  outside-the-domain: {with: {x: {float32: [-2, 2]}}}

recipes:
  torch to mindspore:
    inexact-near-one:
      says: Near -1 and 1 the result is off by up to a percent or more.
      from: [torch.erfinv, torch.Tensor.erfinv, torch.special.erfinv]
      when: has_floats(x) and max(abs(x)) > 0.99
      write: y = x.double().erfinv(); y = y - (y.erf() - x) * (y * y).exp() * 0.886226925452758; y = y - (y.erf() - x) * (y * y).exp() * 0.886226925452758; y = y - (y.erf() - x) * (y * y).exp() * 0.886226925452758; y.to(x.dtype)
      holds: max(abs(x)) <= 0.999
      cases: {near-one: {with: {x: {float32: [0.9983]}}}}
      covers: undoes-erf/generated[float32]
