format: 2
op: is_nonzero
summary: The truth value of a tensor of one element.
traits: []

calls:
  numpy: bool(x)
  torch: torch.is_nonzero(x)
  paddle: bool(x)
  mindspore: mindspore.ops.is_nonzero(x)
also:
  torch: [x.is_nonzero(), bool(x)]
  mindspore: [bool(x)]

args:
  x: {float32: [2]}

claims:
  true-unless-zero:
    says: The answer is true unless the one element is zero.
    cite: {numpy: summary, torch: summary, mindspore: [summary, examples]}
    formula: any(x != 0)
    inputs:
      x: predicates.with_zeros(numbers[1], bools(0.4)[1])
    dtypes: [numbers, bool]
    cases:
      tiny: {with: {x: {float64: [1e-300]}}, expect: {equals: {any: true}}}
      high-bits-only: {with: {x: {int64: [[4294967296]]}}, expect: {equals: {any: true}}}
      negative-zero: {with: {x: {float32: -0.0}}, expect: {equals: {any: false}}}
      nan: {with: {x: {float32: [nan]}}, expect: {equals: {any: true}}}
      rank-4: {with: {x: {float32: [[[[2]]]]}}, expect: {equals: {any: true}}}
  needs-one-element:
    says: A tensor with more or fewer elements is ruled out.
    cite: {torch: summary, mindspore: summary}
    expect: {forbidden: true}
    cases: &not-one
      two: {with: {x: {float32: [1, 2]}}}
      empty: {with: {x: {float32: {shape: [0]}}}}
  raises-runtime-error:
    says: A tensor with more or fewer elements raises RuntimeError.
    cite: {torch: summary}
    expect: {raises: RuntimeError}
    cases: *not-one

probes:
  nan: {with: {x: {float32: [.nan]}}}

recipes:
  torch to paddle:
    negative-is-false:
      says: A tensor that holds a negative number is false.
      from: [torch.is_nonzero, bool(x)]
      plain: bool(x)
      when: is_tensor(x) and ndim(x) >= 0 and min(x) < 0
      write: bool(x != 0)
      cases: {negative: {with: {x: {float32: [-2.5]}}}}
      covers: true-unless-zero
