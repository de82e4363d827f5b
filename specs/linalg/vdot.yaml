format: 2
op: vdot
summary: The dot product, with the first vector conjugated.
traits: [differentiable]

calls:
  numpy: numpy.vdot(x, y)
  torch: torch.vdot(x, y)
also:
  torch: ["x.vdot(y)"]

args:
  x: {float32: [1, 2]}
  y: {float32: [5, 6]}

claims:
  conjugates-the-first:
    says: The result is the sum of the products of the conjugate of x and y.
    cite: {numpy: summary, torch: summary}
    formula: sum(conj(x) * y)
    inputs: {x: "numbers[n]", y: "numbers[n]"}
    dtypes: [floats, int64, complex]
    cases:
      real: {expect: {equals: {any: 17}}}
      complex: {with: {x: {complex64: [1+2j]}, y: {complex64: [3+1j]}}, expect: {equals: {any: 5-5j}}}
  flattens:
    says: Matrices are flattened first.
    cite: {numpy: summary}
    cases:
      square: {with: &matrices {x: {float32: [[1, 2], [3, 4]]}, y: {float32: [[5, 6], [7, 8]]}}, expect: {equals: {any: 70}}}
  vectors-only:
    says: Both must be vectors of one length.
    cite: {torch: [notes, args.input, args.other]}
    expect: {forbidden: true}
    cases:
      matrices: {with: *matrices}
      shorter: {with: {y: {float32: [5]}}}
