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

shares: [fills-x-itself, takes-a-name, keeps-an-empty-shape]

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
  whole-at-rank-4:
    says: An x of rank 4 is filled too, with ones where the first trial all but surely succeeds.
    cite: {numpy: [summary, args.size], torch: summary}
    cases:
      nearly-certain: {with: {x: {float64: {shape: [2, 1, 2, 3], fill: 9}}, p: 0.999999999999999}, expect: {equals: {any: [[[[1, 1, 1], [1, 1, 1]]], [[[1, 1, 1], [1, 1, 1]]]]}}}
  counts-past-float32:
    says: In float64, long runs of trials are odd as often as even.
    cite: {torch: summary}
    calls:
      torch: {api: torch.Tensor.geometric_, call: "x.geometric_(chance) % 2"}
    cases:
      billions: {with: {x: {float64: {shape: [280, 250], fill: 9}}, chance: 1e-9}, expect: {distribution: "bernoulli(0.5)"}}

recipes:
  torch to paddle:
    not-rounded:
      says: The draws are fractions from 0 up, not whole counts of trials from 1 up.
      from: torch.Tensor.geometric_
      write: x.geometric_(p).ceil_()
