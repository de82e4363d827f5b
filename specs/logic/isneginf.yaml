format: 2
op: isneginf
summary: Mark the elements that are minus infinity.
traits: [elementwise]

calls:
  numpy: numpy.isneginf(x)
  torch: torch.isneginf(x)
  paddle: paddle.isneginf(x)
  mindspore: mindspore.ops.isneginf(x)
also:
  torch: [x.isneginf()]
  paddle: [x.isneginf()]
  mindspore: [x.isneginf(), mindspore.mint.isneginf(x)]

args:
  x: {float32: [.nan, .inf, -.inf, 0]}

claims:
  marks-minus-infinity:
    says: The result is a bool tensor that is true where x is minus infinity, and false at NaN.
    cite: {numpy: returns, torch: summary, paddle: returns, mindspore: summary}
    formula: x == -inf
    inputs:
      x: predicates.with_specials(numbers(nan=True), bools(0.4), DTYPE)
    cases:
      floats: {cast: {x: [float16, float32, float64]}, expect: {equals: {bool: [false, false, true, false]}}}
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
