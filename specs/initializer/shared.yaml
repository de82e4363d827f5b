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
