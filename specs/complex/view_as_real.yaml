format: 2
op: view_as_real
summary: The two parts of each complex element, along a new last axis.
traits: []

calls:
  torch: torch.view_as_real(x)
  paddle: paddle.view_as_real(x)
  mindspore: mindspore.ops.view_as_real(x)
also:
  paddle: [paddle.as_real(x), x.as_real()]

args:
  x: {complex64: [1+2j, -3-0.5j]}

shares: [shares-memory]

claims:
  pairs-the-parts:
    says: A new last axis holds the real and then the imaginary part.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: parts.paired(x)
    inputs: {x: numbers}
    dtypes: [complex]
    cases:
      vector: {expect: {equals: {any: [[1, 2], [-3, -0.5]]}}}
  shares-memory: {cite: {torch: summary, paddle: summary}}
  keeps-the-precision:
    says: complex64 gives float32, and complex128 gives float64.
    cite: {paddle: summary}
    cases:
      complex64: {expect: {dtype: float32}}
      complex128: {cast: {x: complex128}, expect: {dtype: float64}}
  complex-only:
    says: x must be complex.
    cite: {torch: notes, paddle: args.input, mindspore: args.input}
    cases:
      float32: {with: {x: {float32: [1, 2]}}, expect: {forbidden: true}}

recipes:
  torch to mindspore:
    copies:
      says: The result is a copy, so writing to it does not change x.
      from: torch.view_as_real
      when: written()
      none: There is no real view of a complex tensor; build a new tensor with ops.Complex.
      covers: shares-memory
