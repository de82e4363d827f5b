format: 2
op: multinomial
summary: Draw positions from each row of weights.
traits: [random]

calls:
  torch: torch.multinomial(x, count, replacement=replacement)
  paddle: paddle.multinomial(x, count, replacement=replacement, name=name)
  mindspore: mindspore.ops.multinomial(x, count, replacement=replacement, seed=seed)

also:
  torch: ["x.multinomial(count, replacement=replacement)"]
  paddle: ["x.multinomial(count, replacement=replacement, name=name)"]
  mindspore: ["x.multinomial(count, replacement=replacement, seed=seed)"]

args:
  x: {float32: [[1, 2, 3, 4], [4, 3, 2, 1]]}
  count: 3

shares: [draws-afresh, follows-the-generator, writes-to-out, takes-a-name]

claims:
  draws-by-weight:
    says: With replacement, each position is drawn in proportion to its weight, and one of weight zero never.
    cite:
      torch: [summary, notes, args.input, args.num_samples, args.replacement]
      paddle: [summary, args.x, args.num_samples, args.replacement]
      mindspore: [summary, notes, args.input, args.num_samples, args.replacement]
    expect: {distribution: "categorical(x)", unchanged: [x]}
    cases:
      probabilities: {with: {x: {float32: [0.1, 0.6, 0.3]}, count: 70000, replacement: true}, expect: {shape: [70000]}}
      weights: {with: {x: {float32: [[0, 5, 0, 1, 2, 0]]}, count: 70000, replacement: true}, expect: {shape: [1, 70000]}}
      float64: {with: {x: {float64: [3, 1]}, count: 70000, replacement: true}}
  rows-are-apart:
    says: Each row is drawn from its own weights.
    cite: {torch: summary, mindspore: summary}
    cases:
      certain:
        with: {x: {float32: [[0, 0, 2], [7, 0, 0]]}, count: 2, replacement: true}
        expect: {equals: {any: [[2, 2], [0, 0]]}}
  never-repeats:
    says: Without replacement, no position is drawn twice.
    cite: {torch: [summary, args.replacement], paddle: [summary, args.replacement], mindspore: [summary, args.replacement]}
    cases:
      every-position:
        with: {x: &rising {float32: [1, 2, 3, 4, 5, 6, 7, 8]}, count: 8, replacement: false}
        expect: &each-once {unordered: {any: [0, 1, 2, 3, 4, 5, 6, 7]}}
      # The other order has a chance of 1e-20.
      steep:
        with: {x: {float32: [0, 0, 0, 0, 0, 1e-10, 0, 0, 0, 0, 0, 1e10]}, count: 2, replacement: false}
        expect: {equals: {any: [11, 5]}}
  first-draw-is-by-weight:
    says: Without replacement, the first draw of each row is in proportion to the weights.
    cite: {torch: [summary, notes], paddle: summary, mindspore: [summary, notes]}
    calls:
      torch: torch.multinomial(x.tile((20000, 1)), 2, replacement=False)[:, 0]
      paddle: paddle.multinomial(x.tile((20000, 1)), 2, replacement=False)[:, 0]
      mindspore: mindspore.ops.multinomial(x.tile((20000, 1)), 2, replacement=False)[:, 0]
    cases:
      three: {with: {x: {float32: [[1, 6, 3]]}}, expect: {distribution: "categorical(x)"}}
  no-replacement-by-default:
    says: replacement is off unless given.
    cite: {torch: signature, paddle: args.replacement}
    cases:
      every-position: {with: {x: *rising, count: 8}, expect: *each-once}
  replacement-by-default:
    says: replacement is on unless given.
    cite: {mindspore: args.replacement}
    cases:
      one-weight: {with: {x: {float32: [0, 5, 0]}}, expect: {equals: {any: [1, 1, 1]}}}
  gives-int64:
    says: The positions are int64.
    cite: {torch: signature}
    cases:
      rows: {expect: {dtype: int64, shape: [2, 3]}}
  weights-are-valid:
    says: The weights must not be negative, nor all zero.
    cite: {torch: notes, paddle: summary, mindspore: notes}
    expect: {forbidden: true}
    cases:
      negative: {with: {x: {float32: [[1, 2, -1, 4]]}, replacement: true}, control: &valid {with: {x: {float32: [[1, 2, 1, 4]]}}}}
      all-zero: {with: {x: {float32: [[0, 0, 0, 0]]}, replacement: true}, control: *valid}
  weights-are-finite:
    says: The weights must be finite.
    cite: {torch: notes, mindspore: notes}
    expect: {forbidden: true}
    cases:
      infinity: {with: {x: {float32: [[1, 2, inf, 4]]}}}
      not-a-number: {with: {x: {float32: [[1, 2, nan, 4]]}}}
  needs-enough-positions:
    says: Without replacement, there must be as many positive weights as draws.
    cite: {torch: notes}
    expect: {forbidden: true}
    cases:
      too-short: {with: {count: 5, replacement: false}, control: {with: {count: 4}}}
      too-many-zeros: {with: {x: {float32: [[1, 0, 0, 4]]}, replacement: false}, control: *valid}
  takes-a-seed:
    says: With a seed, the draws follow the same weights.
    cite: {mindspore: args.seed}
    cases:
      seven: {with: {x: {float32: [1, 3]}, count: 70000, seed: 7}, expect: {distribution: "categorical(x)"}}
  draws-afresh:
    calls:
      torch: |
        y = torch.multinomial(x, count)
        bool((y == torch.multinomial(x, count)).all())
      paddle: |
        y = paddle.multinomial(x, count)
        bool((y == paddle.multinomial(x, count)).all())
      mindspore: |
        y = mindspore.ops.multinomial(x, count)
        bool((y == mindspore.ops.multinomial(x, count)).all())
    cases:
      twice: {with: {x: &even {float32: {shape: [8, 20], fill: 1}}}}
  follows-the-generator:
    calls:
      torch: |
        y = torch.multinomial(x, count, generator=torch.Generator().manual_seed(key))
        same = torch.multinomial(x, count, generator=torch.Generator().manual_seed(key))
        other = torch.multinomial(x, count, generator=torch.Generator().manual_seed(key + 1))
        torch.equal(y, same), torch.equal(y, other)
    cases:
      seven: {with: {key: 7, x: *even}}
  writes-to-out:
    calls:
      torch: y = torch.multinomial(x, count, out=out); bool((y == out).all())
      paddle: y = paddle.multinomial(x, count, out=out); bool((y == out).all())
    cases:
      filled: {with: {out: {int64: {shape: [2, 3], fill: -99}}}}
  rows-keep-their-weights:
    says: Each row of x gives one row of draws from its own weights, in a view and in an empty batch too.
    cite: {torch: [summary, args.input]}
    cases:
      transposed:
        with: {x: {view: {float32: [[0, 1], [0, 0], [1, 0]]}, axes: [1, 0]}, count: 1, replacement: true}
        expect: {equals: {any: [[2], [0]]}}
      no-rows: {with: {x: {float32: {shape: [0, 4]}}}, expect: {shape: [0, 3]}}
  weighs-in-float64:
    says: Of float64 weights that lie many powers of ten apart, the heavier is drawn first.
    cite: {torch: [summary, args.input]}
    cases:
      tiny:
        with: {x: {float64: [1e-90, 1e-150, 1, 1e-60, 1e-120]}, count: 4, replacement: false}
        expect: {equals: {any: [2, 3, 0, 4]}}

recipes:
  torch to paddle:
    too-few-weights:
      says: Without replacement, a row with fewer positive weights than draws raises.
      from: &calls [torch.multinomial, torch.Tensor.multinomial]
      when: not replacement and min(x) == 0
      none: The extra draws in torch are positions of weight zero; ask for fewer.
  torch to mindspore:
    replaces-by-default:
      says: By default it draws with replacement, so positions repeat; they are int32 too.
      from: *calls
      when: not passed(replacement)
      write: mindspore.ops.multinomial(x, count, replacement=False).astype(mindspore.int64)
      cases:
        all: {with: {x: {float32: {shape: [1000, 70], fill: 1}}, count: 70}}
    int32-positions:
      says: The positions are int32, not int64.
      from: *calls
      when: passed(replacement)
      write: mindspore.ops.multinomial(x, count, replacement=replacement).astype(mindspore.int64)
      covers: first-draw-is-by-weight
