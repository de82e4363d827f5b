format: 2
op: init_sparse
summary: Fill a matrix with normal draws, and zero a share of each column.
traits: [random, in-place]

calls:
  torch: torch.nn.init.sparse_(x, sparsity, std=std)
  mindspore:
    api: mindspore.common.initializer.Sparse
    call: |
      rule = mindspore.common.initializer.Sparse(sparsity, sigma=std)
      mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()

args:
  x: {float32: {shape: [8, 3], fill: 9}}
  sparsity: 0.25

shares: [follows-the-generator, narrow-in-float64, keeps-an-empty-shape]

claims:
  zeroes-a-share-of-each-column:
    says: In each column, the share sparsity of the elements is zero.
    cite: {torch: [args.tensor, args.sparsity], mindspore: args.sparsity}
    calls:
      torch: {api: torch.nn.init.sparse_, call: "(torch.nn.init.sparse_(x, sparsity) == 0).sum(0)"}
      mindspore:
        api: mindspore.common.initializer.Sparse
        call: |
          rule = mindspore.common.initializer.Sparse(sparsity)
          y = mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()
          (y == 0).sum(0)
    cases:
      quarter: {expect: {equals: {any: [2, 2, 2]}}}
      all: {with: {sparsity: 1.0}, expect: {equals: {any: [8, 8, 8]}}}
      seven-hundredths: {with: {x: {float32: {shape: [100, 2], fill: 9}}, sparsity: 0.07}, expect: {equals: {any: [7, 7]}}}
  the-rest-is-normal:
    says: The other elements are normal around 0, with a standard deviation of 0.01 unless given.
    cite: {torch: [summary, args.std], mindspore: [summary, args.sigma]}
    cases:
      given: {with: {x: &weight {float32: {shape: [7000, 10], fill: 9}}, sparsity: 0.0, std: 2.0}, expect: {distribution: "normal(0, std)"}}
      default: {with: {x: *weight, sparsity: 0.0}, expect: {distribution: "normal(0, 0.01)"}}
  rank-is-checked:
    says: Another rank than 2 raises ValueError.
    cite: {mindspore: raises.ValueError}
    # A tensor's initializer runs only when its data is first needed, so this one fills an array.
    calls:
      mindspore: mindspore.common.initializer.Sparse(sparsity)(x.asnumpy())
    cases:
      rank-3: {with: {x: {float32: {shape: [2, 2, 2], fill: 9}}}, expect: {raises: ValueError}}
  follows-the-generator:
    calls: &seeded
      torch:
        api: torch.nn.init.sparse_
        call: |
          y = torch.nn.init.sparse_(x.clone(), sparsity, generator=torch.Generator().manual_seed(seed))
          same = torch.nn.init.sparse_(x.clone(), sparsity, generator=torch.Generator().manual_seed(seed))
          other = torch.nn.init.sparse_(x.clone(), sparsity, generator=torch.Generator().manual_seed(seed + 1))
          torch.equal(y, same), torch.equal(y, other)
  narrow-in-float64:
    calls:
      torch:
        api: torch.nn.init.sparse_
        call: |
          y = torch.nn.init.sparse_(x, sparsity, std=1e-60)
          gaps = y.abs()
          bool((gaps > 0).any()), bool((gaps < reach).all())
    cases:
      tiny: {with: {x: {float64: {shape: [8, 3], fill: 9}}, reach: 1e-58}}
  draws-follow-the-generator:
    says: With no zeros to place, equal seeds of the generator repeat the result and others do not.
    cite: {torch: args.generator}
    calls: *seeded
    cases:
      dense: {with: {seed: 7, sparsity: 0.0}, expect: {equals: [true, false]}}

recipes:
  torch to mindspore:
    new-tensor:
      says: An initializer makes a new tensor, and leaves the weight as it was.
      from: torch.nn.init.sparse_
      write: |
        rule = mindspore.common.initializer.Sparse(sparsity, sigma=std)
        x.assign_value(mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data())
      cases:
        quarter: {with: {x: {float32: {shape: [4000, 10], fill: 9}}, std: 0.5}}
      covers: [zeroes-a-share-of-each-column, the-rest-is-normal]
      random: true
