format: 2
op: isinf
summary: Mark the elements that are infinite.
traits: [elementwise]

calls:
  numpy: numpy.isinf(x)
  torch: torch.isinf(x)
  paddle: paddle.isinf(x)
  mindspore: mindspore.ops.isinf(x)
also:
  torch: [x.isinf()]
  paddle: [x.isinf()]
  mindspore: [x.isinf(), mindspore.mint.isinf(x)]

args:
  x: {float32: [.nan, .inf, -.inf, 0]}

shares: [input-keyword]

claims:
  marks-infinities:
    says: The result is a bool tensor that is true where x is infinite, and false at NaN.
    cite: {numpy: [summary, returns], torch: returns, paddle: returns, mindspore: summary}
    formula: abs(x) == inf
    inputs:
      x: predicates.with_specials(numbers(nan=True), bools(0.4), DTYPE)
    cases:
      floats: {cast: {x: [float16, float32, float64]}, expect: {equals: {bool: [false, true, true, false]}}}
      float64-extremes:
        with: {x: {float64: [1.7976931348623157e308, -1e39]}}
        expect: {equals: {bool: [false, false]}}
  dtypes:
    takes: [float16, float32, float64, uint8, int8, int16, int32, int64, complex64, complex128]
    cite: {paddle: args.x}
    cases:
      listed: {with: {x: {float32: [0, 127]}}, expect: {equals: {bool: [false, false]}}}
  complex:
    says: A complex number is infinite if either part is.
    cite: {torch: notes}
    cases:
      either-part:
        with: {x: {complex64: [inf+1j, 1-infj, nan+infj, nan+1j]}}
        expect: {equals: {bool: [true, true, true, false]}}
  input-keyword: {calls: {paddle: paddle.isinf(input=x)}}

probes:
  bool: {with: {x: {bool: [true, false]}}}
