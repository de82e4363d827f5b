format: 2
op: bernoulli
summary: Draw a one with a given probability, and otherwise a zero, for each element.
traits: [random]

calls:
  torch: torch.bernoulli(x)
  paddle: paddle.bernoulli(x, p=p, name=name)
  mindspore: mindspore.ops.bernoulli(x, p=p, seed=seed)

also:
  torch: [x.bernoulli()]

args:
  x: {float32: [[0, 1, 1], [1, 0, 0]]}

shares: [draws-afresh, follows-the-generator, writes-to-out, takes-a-name, keeps-an-empty-shape]

claims:
  x-holds-the-probabilities:
    says: Each element of x is the probability of a one in its place.
    cite: {torch: [summary, args.input], paddle: [summary, args.x, returns]}
    cases:
      fifth: {with: {x: &fifths {float32: {shape: [280, 250], fill: 0.2}}}, expect: {distribution: "bernoulli(x)", like: x, unchanged: [x]}}
      float64: {with: {x: {float64: {shape: [280, 250], fill: 0.9}}}, expect: {distribution: "bernoulli(x)", like: x}}
      certain:
        with: {x: &certain {float32: [0, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0, 0]}}
        expect: {equals: *certain}
  p-replaces-x:
    says: If p is given, it is the probability for every element.
    cite: {paddle: args.p, mindspore: [summary, args.input, args.p]}
    cases:
      most: {with: {x: *fifths, p: 0.7}, expect: {distribution: "bernoulli(p)", shape: x}}
      never: {with: {p: 0.0}, expect: {equals: {any: [[0, 0, 0], [0, 0, 0]]}}}
  even-by-default:
    says: The probability is 0.5 unless p is given, whatever x holds.
    cite: {mindspore: [args.p, args.seed]}
    cases:
      fifth: {with: {x: *fifths}, expect: {distribution: "bernoulli(0.5)"}}
      seeded: {with: {x: *fifths, seed: 7}, expect: {distribution: "bernoulli(0.5)"}}
  x-is-a-probability:
    says: x must be floats between 0 and 1.
    cite: {torch: summary}
    expect: {forbidden: true}
    cases:
      above-one: {with: {x: {float32: [1.5]}}}
      negative: {with: {x: {float32: [-0.5]}}}
      integers: {cast: {x: int64}}
  p-is-a-probability:
    says: p must lie between 0 and 1.
    cite: {mindspore: args.p}
    cases:
      above-one: {with: {p: 1.5}, control: {with: {p: 0.5}}, expect: {forbidden: true}}
  fills-in-place:
    says: The in-place form overwrites x with draws of the probability p, which is 0.5 unless given.
    cite: {torch: [summary, signature], paddle: [summary, args.x, args.p, args.name], mindspore: [summary, args.p]}
    calls:
      torch: x.bernoulli_(chance)
      paddle: x.bernoulli_(p=chance, name='given')
      mindspore: x.bernoulli_(chance)
    expect: {view_of: x}
    cases:
      default: {with: {x: *fifths}, expect: {distribution: "bernoulli(0.5)"}}
      most: {with: {x: *fifths, chance: 0.7}, expect: {distribution: "bernoulli(chance)"}}
      tensor: {with: {chance: {float32: [[1, 0, 1], [0, 0, 1]]}}, expect: {equals: {float32: [[1, 0, 1], [0, 0, 1]]}}}
  draws-afresh:
    calls:
      torch: |
        y = torch.bernoulli(x)
        bool((y == torch.bernoulli(x)).all())
      paddle: |
        y = paddle.bernoulli(x)
        bool((y == paddle.bernoulli(x)).all())
      mindspore: |
        y = mindspore.ops.bernoulli(x)
        bool((y == mindspore.ops.bernoulli(x)).all())
    cases:
      twice: {with: {x: &halves {float32: {shape: [8, 8], fill: 0.5}}}}
  follows-the-generator:
    calls:
      torch: |
        y = torch.bernoulli(x, generator=torch.Generator().manual_seed(key))
        same = torch.bernoulli(x, generator=torch.Generator().manual_seed(key))
        other = torch.bernoulli(x, generator=torch.Generator().manual_seed(key + 1))
        torch.equal(y, same), torch.equal(y, other)
    cases:
      seven: {with: {key: 7, x: *halves}}
  writes-to-out:
    cite: {torch: args.out}
    calls:
      torch: y = torch.bernoulli(x, out=out); bool((y == out).all())
  certain-in-any-layout:
    says: Probabilities of 0 and 1 come back in their places, in a view and at rank 4 too.
    cite: {torch: [summary, args.input]}
    cases:
      transposed:
        with: {x: {view: {float32: [[0, 1, 1], [0, 0, 1]]}, axes: [1, 0]}}
        expect: {equals: {float32: [[0, 0], [1, 0], [1, 1]]}}
      rank-4: {with: {x: &deep {float32: [[[[0, 1]], [[1, 0]]]]}}, expect: {equals: *deep}}

recipes:
  torch to mindspore:
    input-ignored:
      says: The input gives only the shape; every probability is 0.5 unless p is passed.
      from: [torch.bernoulli, torch.Tensor.bernoulli]
      plain: mindspore.ops.bernoulli(x)
      write: mindspore.ops.bernoulli(x, p=x)
    no-cpu-kernel:
      says: The in-place form has no CPU kernel, and raises.
      from: x.bernoulli_(chance)
      plain: x.bernoulli_(chance)
      write: x.copy_(mindspore.ops.bernoulli(x, p=chance))
      random: true
      cases:
        most: {with: {x: *fifths, chance: 0.7}}
        default: {with: {x: *fifths}}
      covers: fills-in-place
