format: 2
op: erf
summary: The error function of each element.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.erf(x)
    docs: torch.special.erf
  paddle: paddle.erf(x)
  mindspore: mindspore.ops.erf(x)
also:
  torch: [torch.special.erf(x), x.erf(), x.erf_()]
  paddle: [x.erf()]
  mindspore: [mindspore.mint.erf(x), x.erf()]

args:
  x: {float32: [0, 1, 2]}

claims:
  error-function:
    says: Each element is the area under exp(-t*t) from 0 to x, scaled so that its limits are -1 and 1.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: erf(x)
    inputs: {x: numbers}
    cases:
      float32: {expect: {close: &values {any: [0, 0.8427007929497149, 0.9953222650189527]}}}
      float64:
        with: {x: {float64: [0.1, -0.5, 1e-10]}}
        expect: {close: {any: [0.1124629160182849, -0.5204998778130465, 1.1283791670955126e-10]}}
      far-out: {with: {x: {float32: [-.inf, -30, 30, .inf]}}, expect: {close: {any: [-1, -1, 1, 1]}}}
  floats-keep-dtype:
    says: A float32 or float64 x gives a result of its own dtype and shape.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, close: *values}
    cases:
      listed: {cast: {x: [float32, float64]}}
  integers-give-float32:
    says: x may have any of five integer dtypes, and the result is float32.
    cite: {paddle: [args.x, returns]}
    expect: {dtype: float32, close: *values}
    cases:
      listed: {cast: {x: [uint8, int8, int16, int32, int64]}}

probes:
  nan: {with: {x: {float32: [.nan]}}}
