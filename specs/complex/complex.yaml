format: 2
op: complex
summary: Complex numbers from their real and imaginary parts.
traits: [elementwise]

calls:
  torch: torch.complex(x, y)
  paddle: paddle.complex(x, y)
  mindspore: mindspore.ops.Complex()(x, y)

args:
  x: {float32: [1, -3]}
  y: {float32: [2, 0.5]}

shares: [two-precisions, one-dtype, floats-only]

claims:
  joins-the-parts:
    says: x is the real part of the result, and y the imaginary part.
    cite: {torch: summary, paddle: [summary, notes], mindspore: summary}
    formula: parts.joined(x, y)
    inputs: {x: floats, y: floats}
    dtypes: [float32, float64]
    cases:
      vector: {expect: {equals: {any: [1+2j, -3+0.5j]}}}
  one-dtype: {cite: {torch: args.imag, paddle: args.imag}}
  floats-only: {cite: {torch: args.real, paddle: args.real}}
  wrong-dtypes:
    says: Dtypes that differ, or are not float32 or float64, raise TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      mixed: {cast: {y: float64}}
      int32: {with: {x: {int32: [1, 2]}, y: {int32: [0, 1]}}}
