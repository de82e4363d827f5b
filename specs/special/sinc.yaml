format: 2
op: sinc
summary: The normalized sinc function of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.sinc(x)
  torch:
    call: torch.sinc(x)
    docs: torch.special.sinc
  paddle: paddle.sinc(x)
  mindspore: mindspore.ops.sinc(x)
also:
  torch: [torch.special.sinc(x), x.sinc(), x.sinc_()]
  paddle: [x.sinc(), x.sinc_()]
  mindspore: [mindspore.mint.sinc(x), x.sinc(), mindspore.mint.special.sinc(x)]

args:
  x: {float32: [0.5, -0.25]}

claims:
  normalized:
    says: Each element is the sine of pi times x, divided by pi times x, and zero gives 1.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    # Whole turns come off first, since pi times a huge x has no digits left for them.
    formula: where(x == 0, 1, sin(pi * fmod(x, 2)) / (pi * x))
    inputs: {x: numbers}
    cases:
      float32: {expect: {close: &values {any: [0.6366197723675814, 0.9003163161571061]}}}
      float64:
        with: {x: {float64: [0.1, 1.5, 2]}}
        expect: {close: {any: [0.983631643083466, -0.2122065907891938, 0]}}
      zero: {with: {x: {float32: [0]}}, expect: {equals: {any: [1]}}}
  one-at-zero:
    says: Zero gives 1.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      both-zeros: {with: {x: {float32: [0.0, -0.0]}}, expect: {equals: {any: [1, 1]}}}
      float16: {with: {x: {float16: [0]}}, expect: {equals: {any: [1]}}}
  dtypes:
    says: x may have any of four float dtypes.
    cite: {paddle: args.x}
    expect: {close: *values}
    cases:
      listed: {cast: {x: [bfloat16, float16, float32, float64]}}
  floats-only:
    says: An integer tensor is ruled out.
    cite: {paddle: args.x}
    cases:
      int32: {with: {x: {int32: [0, 1]}}, expect: {forbidden: true}}

probes:
  nan-and-infinity: {with: {x: {float32: [.nan, .inf]}}}
