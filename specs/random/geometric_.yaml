format: 2
op: geometric_
summary: Fill x with the numbers of trials up to a first success.
traits: [random, in-place]

calls:
  numpy: numpy.random.geometric(p, size=x.shape)
  torch: x.geometric_(p)
  paddle: x.geometric_(p, name=name)

args:
  x: {float32: {shape: [2, 3], fill: 9}}
  p: 0.3

shares: [fills-x-itself, takes-a-name]

claims:
  counts-the-trials:
    says: A draw is k, from 1 up, with the probability (1 - p)^(k - 1) p.
    cite: {numpy: [summary, args.p, args.size], torch: summary}
    expect: {distribution: "geometric(p, 1)", shape: x}
    cases:
      rare: {with: {x: &nines {float32: {shape: [280, 250], fill: 9}}}}
      likely: {with: {x: {float64: {shape: [280, 250], fill: 9}}, p: 0.9}}
  is-geometric:
    says: The draws are whole numbers from a geometric distribution, which may count the trials or the failures.
    cite: {paddle: [summary, args.probs]}
    cases:
      rare:
        with: {x: *nines}
        expect: {one_of: [{distribution: "geometric(p, 1)"}, {distribution: "geometric(p, 0)"}]}
  p-is-positive:
    says: p must be positive.
    cite: {paddle: args.probs}
    cases:
      negative: {with: {p: -0.5}, expect: {forbidden: true}}
