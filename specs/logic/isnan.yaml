format: 2
op: isnan
summary: Mark the elements that are NaN.
traits: [elementwise]

calls:
  numpy: numpy.isnan(x)
  torch: torch.isnan(x)
  paddle: paddle.isnan(x)
  mindspore: mindspore.ops.isnan(x)
also:
  torch: [x.isnan()]
  paddle: [x.isnan()]
  mindspore: [x.isnan(), mindspore.mint.isnan(x)]

args:
  x: {float32: [.nan, .inf, -.inf, 0]}

claims:
  marks-nan:
    says: The result is a bool tensor that is true at NaN and nowhere else, not even at an infinity.
    cite: {numpy: [summary, notes], torch: returns, paddle: returns, mindspore: summary}
    formula: x != x
    inputs:
      x: predicates.with_specials(numbers(nan=True), bools(0.4), DTYPE)
    dtypes: [numbers, complex]
    expect: {equals: {bool: [true, false, false, false]}}
    cases:
      floats: {cast: {x: [float16, float32, float64]}}
      0-d: {with: {x: {float32: .nan}}, expect: {equals: {bool: true}}}
  integers:
    says: Integer input is accepted, and none of it is NaN.
    cite: {paddle: args.x}
    expect: {equals: {bool: [false, false]}}
    cases:
      # The second number has the bits of a float32 NaN.
      listed: {with: {x: {int32: [-1, 2143289344]}}, cast: {x: [int32, int64]}}
  complex:
    says: A complex number is NaN if either part is.
    cite: {torch: summary}
    cases:
      either-part:
        with: {x: {complex64: [nan+1j, 1+nanj, inf+1j]}}
        expect: {equals: {bool: [true, true, false]}}
  input-keyword:
    says: The tensor may be passed as input.
    cite: {torch: signature, paddle: notes, mindspore: args.input}
    calls:
      torch: torch.isnan(input=x)
      paddle: paddle.isnan(input=x)
      mindspore: mindspore.ops.isnan(input=x)
    cases:
      keyword: {expect: {equals: {bool: [true, false, false, false]}}}

probes:
  bfloat16: {cast: {x: bfloat16}}
  bool: {with: {x: {bool: [true, false]}}}
