format: 2
op: binomial
summary: The number of successes in count trials, for each element.
traits: [random]

calls:
  numpy: numpy.random.binomial(count, p, size=shape)
  torch: {call: "torch.binomial(count, p)", cast: {count: float32}}
  paddle: paddle.binomial(count, p, name=name)

args:
  count: {int64: [[4], [7]]}
  p: {float32: [0, 1, 1]}

shares: [takes-a-name]

claims:
  follows-the-distribution:
    says: Each element is a binomial draw with the count and the probability in its place.
    cite: {numpy: [summary, args.n, args.p], paddle: [summary, args.count, args.prob]}
    expect: {distribution: "binomial(count, p)", shape: p}
    cases:
      few: {with: {count: {int64: {shape: [280, 250], fill: 5}}, p: {float32: {shape: [280, 250], fill: 0.25}}}}
      many: {with: {count: {int64: {shape: [280, 250], fill: 100}}, p: {float32: {shape: [280, 250], fill: 0.75}}}}
  broadcasts:
    says: count and p broadcast, and the result is int64.
    cite: {paddle: [summary, returns]}
    cases:
      certain: {expect: {equals: {int64: [[0, 4, 4], [0, 7, 7]]}}}
      listed: {cast: {count: int32, p: [float16, float64]}, expect: {equals: {int64: [[0, 4, 4], [0, 7, 7]]}}}
  size-repeats-the-parameters:
    says: The parameters are broadcast to the size that is given.
    cite: {numpy: args.size}
    cases:
      twice: {with: {shape: {tuple: [2, 2, 3]}}, expect: {shape: [2, 2, 3]}}
  p-is-a-probability:
    says: p must lie between 0 and 1.
    cite: {numpy: args.p}
    cases:
      above-one: {with: {p: {float32: [0, 1, 1.5]}}, expect: {forbidden: true}}
  certain-in-any-layout:
    says: A probability of 1 gives the count in its place and one of 0 gives 0, whatever the shape, the strides or the size of the count.
    cite: {numpy: [summary, args.n, args.p]}
    cases:
      transposed:
        with: {p: {view: {float32: [[0, 1], [1, 1], [0, 0]]}, axes: [1, 0]}}
        expect: {equals: {any: [[0, 4, 0], [7, 7, 0]]}}
      rank-4: {with: {p: {float32: [[[[0, 1, 1]]]]}}, expect: {equals: {any: [[[[0, 4, 4], [0, 7, 7]]]]}, unchanged: [count, p]}}
      empty: {with: {p: {float32: {shape: [0, 2, 3]}}}, expect: {shape: [0, 2, 3]}}
  counts-past-float32:
    says: A count that float32 cannot hold comes back exactly if every trial succeeds.
    cite: {numpy: [summary, args.n, args.p]}
    calls:
      torch: torch.binomial(count.double(), p)
    cases:
      odd: {with: {count: {int32: [16777217]}, p: {float64: [1]}}, expect: {equals: {any: [16777217]}}}

recipes:
  torch to paddle:
    int-draws:
      says: The draws are int64, not of the dtype of the counts.
      from: torch.binomial
      write: paddle.binomial(count, p).astype(p.dtype)
