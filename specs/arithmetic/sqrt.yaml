format: 2
op: sqrt
summary: The square root of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.sqrt(x)
  torch: torch.sqrt(x)
  paddle: paddle.sqrt(x)
  mindspore: mindspore.ops.sqrt(x)
also:
  torch: [x.sqrt(), x.sqrt_()]
  paddle: [x.sqrt(), x.sqrt_()]
  mindspore: [x.sqrt(), mindspore.mint.sqrt(x)]

args:
  x: {float32: [0, 4, 2]}

shares: [mint-needs-a-tensor]

claims:
  takes-the-root:
    says: Each element is the root of x that is not negative.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: sqrt(x)
    inputs: {x: numbers(0)}
    cases:
      float32: {expect: {close: &roots {any: [0, 2, 1.4142135623730951]}}}
      float64:
        with: {x: {float64: [0.1, 1e300]}}
        expect: {close: {any: [0.31622776601683794, 1e150]}}
  negative-gives-nan:
    says: A negative real element gives NaN.
    cite: {numpy: returns}
    cases:
      float32: {with: {x: {float32: [-1, -.inf]}}, expect: {equals: {any: [.nan, .nan]}}}
  complex-roots:
    says: A complex element has a root too. That of a negative number is on the positive imaginary axis.
    cite: {numpy: [returns, notes]}
    formula: sqrt(x)
    inputs: {x: floats}
    dtypes: [complex]
    cases:
      complex64: {with: {x: {complex64: [-4, 3+4j]}}, expect: {close: {any: [0+2j, 2+1j]}}}
  integers-give-float32:
    says: x may have any of five integer dtypes, and the result is float32.
    cite: {paddle: [args.x, returns]}
    expect: {dtype: float32, close: *roots}
    cases:
      listed: {cast: {x: [uint8, int8, int16, int32, int64]}}
  mint-needs-a-tensor:
    calls:
      mindspore: mindspore.mint.sqrt(x)

probes:
  negative-zero-and-infinity: {with: {x: {float32: [-0.0, .inf]}}}
