format: 2
shared:
  follows-the-generator:
    says: The draws come from the generator, so equal seeds repeat them and others do not.
    cite: {torch: args.generator}
    cases:
      seven: {with: {seed: 7}, expect: {equals: [true, false]}}
  fills-x-itself:
    says: None of the old values of x is left in it.
    cite: {torch: [summary, args.tensor], paddle: [summary, args.tensor]}
    cases:
      nines: {expect: {equals: false}}
  returns-x:
    says: The call returns the tensor that it has filled.
    cite: {paddle: returns}
    cases:
      small: {expect: {like: x}}
  takes-a-name:
    says: The initializer may be given a name.
    cite: {paddle: args.name}
    cases:
      named: {with: {name: given}, expect: {like: x}}
  keeps-an-empty-shape:
    says: x is filled in place, so one with no elements keeps its shape.
    cite: {torch: [summary, args.tensor]}
    cases:
      no-rows: {with: {x: {float32: {shape: [0, 3]}}}, expect: {shape: [0, 3]}}
  # reach is so far out that a draw beyond it has a chance of under 1e-12.
  narrow-in-float64:
    says: In float64, a distribution too narrow for float32 still spreads around its centre, and no element strays from it.
    cite: {torch: summary}
    expect: {equals: [true, true]}
    cases:
      tiny:
