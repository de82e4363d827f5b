format: 2
op: isfinite
summary: Mark the elements that are neither infinite nor NaN.
traits: [elementwise]

calls:
  numpy: numpy.isfinite(x)
  torch: torch.isfinite(x)
  paddle: paddle.isfinite(x)
  mindspore: mindspore.ops.isfinite(x)
also:
  torch: [x.isfinite()]
  paddle: [x.isfinite()]
  mindspore: [x.isfinite(), mindspore.mint.isfinite(x)]

args:
  x: {float32: [.nan, .inf, -.inf, 0]}

claims:
  marks-finite:
    says: The result is a bool tensor that is false at NaN and both infinities, and true elsewhere.
    cite: {numpy: returns, torch: [summary, returns], paddle: returns, mindspore: summary}
    formula: (abs(x.real) < inf) & (abs(x.imag) < inf)
    inputs:
      x: predicates.with_specials(numbers(nan=True), bools(0.4), DTYPE)
    dtypes: [numbers, complex]
    expect: {equals: {bool: [false, false, false, true]}}
    cases:
      floats: {cast: {x: [float16, float32, float64]}}
      float64-extremes:
        with: {x: {float64: [1.7976931348623157e308, -1e39, 5e-324]}}
        expect: {equals: {bool: [true, true, true]}}
      0-d: {with: {x: {float32: .inf}}, expect: {equals: {bool: false}}}
  integers:
    says: Integer input is accepted, and all of it is finite.
    cite: {paddle: args.x}
    expect: {equals: {bool: [true, true]}}
    cases:
      # The second number has the bits of a float32 infinity.
      listed: {with: {x: {int32: [-1, 2139095040]}}, cast: {x: [int32, int64]}}
  complex:
    says: A complex number is finite only if both parts are.
    cite: {torch: summary}
    cases:
      both-parts:
        with: {x: {complex64: [1+1j, 1+infj, nan+1j]}}
        expect: {equals: {bool: [true, false, false]}}
  input-keyword:
    says: The tensor may be passed as input.
    cite: {torch: signature, paddle: notes, mindspore: args.input}
    calls:
      torch: torch.isfinite(input=x)
      paddle: paddle.isfinite(input=x)
      mindspore: mindspore.ops.isfinite(input=x)
    cases:
      keyword: {expect: {equals: {bool: [false, false, false, true]}}}

probes:
  bfloat16: {cast: {x: bfloat16}}
  bool: {with: {x: {bool: [true, false]}}}
