format: 2
op: isposinf
summary: Mark the elements that are plus infinity.
traits: [elementwise]

calls:
  numpy: numpy.isposinf(x)
  torch: torch.isposinf(x)
  paddle: paddle.isposinf(x)
  mindspore: mindspore.ops.isposinf(x)
also:
  torch: [x.isposinf()]
  paddle: [x.isposinf()]
  mindspore: [x.isposinf()]

args:
  x: {float32: [.nan, .inf, -.inf, 0]}

claims:
  marks-plus-infinity:
    says: The result is a bool tensor that is true where x is plus infinity, and false at NaN.
    cite: {numpy: returns, torch: summary, paddle: returns, mindspore: summary}
    formula: x == inf
    inputs:
      x: predicates.with_specials(numbers(nan=True), bools(0.4), DTYPE)
    cases:
      floats: {cast: {x: [float16, float32, float64]}, expect: {equals: {bool: [false, true, false, false]}}}
      float64-extremes:
        with: {x: {float64: [1.7976931348623157e308, -1e39]}}
        expect: {equals: {bool: [false, false]}}
  dtypes:
    takes: [bfloat16, float16, float32, float64, uint8, int8, int16, int32, int64]
    cite: {paddle: args.x}
    cases:
      listed: {with: {x: {float32: [0, 127]}}, expect: {equals: {bool: [false, false]}}}
  no-complex:
    says: A complex input is ruled out.
    cite: {numpy: notes, paddle: args.x}
    cases:
      complex64: {cast: {x: complex64}, expect: {forbidden: true}}

probes:
  bool: {with: {x: {bool: [true, false]}}}
