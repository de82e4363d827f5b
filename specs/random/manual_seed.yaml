format: 2
op: manual_seed
summary: Seed the global generator, and draw from it.
traits: [random]

calls:
  numpy: {api: numpy.random.seed, call: "numpy.random.seed(seed); numpy.random.rand(n)"}
  torch: {api: torch.manual_seed, call: "torch.manual_seed(seed); torch.rand(n)"}
  paddle: {api: paddle.seed, call: "paddle.seed(seed); paddle.rand([n])"}
  mindspore: {api: mindspore.set_seed, call: "mindspore.set_seed(seed); mindspore.ops.rand(n)"}

args: {seed: 7, n: 4}

claims:
  repeats-the-draws:
    says: The same seed gives the same draws again, and another seed gives others.
    cite: {numpy: summary, torch: [summary, args.seed], paddle: [summary, args.seed]}
    calls:
      numpy:
        api: numpy.random.seed
        call: |
          numpy.random.seed(seed)
          y = numpy.random.rand(8)
          numpy.random.seed(seed)
          same = numpy.random.rand(8)
          numpy.random.seed(seed + 1)
          bool((y == same).all()), bool((y == numpy.random.rand(8)).all())
      torch:
        api: torch.manual_seed
        call: |
          torch.manual_seed(seed)
          y = torch.rand(8)
          torch.manual_seed(seed)
          same = torch.rand(8)
          torch.manual_seed(seed + 1)
          bool((y == same).all()), bool((y == torch.rand(8)).all())
      paddle:
        api: paddle.seed
        call: |
          paddle.seed(seed)
          y = paddle.rand([8])
          paddle.seed(seed)
          same = paddle.rand([8])
          paddle.seed(seed + 1)
          bool((y == same).all()), bool((y == paddle.rand([8])).all())
      mindspore:
        api: mindspore.set_seed
        call: |
          mindspore.set_seed(seed)
          y = mindspore.ops.rand(8)
          mindspore.set_seed(seed)
          same = mindspore.ops.rand(8)
          mindspore.set_seed(seed + 1)
          bool((y == same).all()), bool((y == mindspore.ops.rand(8)).all())
    expect: {equals: [true, false]}
    cases:
      seven:
      zero: {with: {seed: 0}}
  leaves-draws-uniform:
    says: Draws after a seed of 0, which is as good as any, have their usual distribution.
    cite: {numpy: summary, torch: args.seed, paddle: args.seed, mindspore: args.seed}
    cases:
      zero: {with: {seed: 0, n: 70000}, expect: {distribution: "uniform_below(0, 1)"}}
  fits-64-bits:
    says: A seed beyond 64 bits raises RuntimeError.
    cite: {torch: args.seed}
    cases:
      too-large: {with: {seed: 18446744073709551616}, expect: {raises: RuntimeError}}
  is-a-natural-number:
    says: A negative seed raises ValueError, and one that is no integer TypeError.
    cite: {mindspore: [raises.ValueError, raises.TypeError]}
    cases:
      negative: {with: {seed: -1}, expect: {raises: ValueError}}
      fraction: {with: {seed: 1.5}, expect: {raises: TypeError}}
