format: 2
op: embedding_bag
summary: Look up rows of a table, and reduce each bag of them to one.
traits: [differentiable]

calls:
  torch: torch.nn.functional.embedding_bag(index, weight, offsets=offsets, mode=mode, per_sample_weights=shares, include_last_offset=closed, padding_idx=padding)
also:
  torch:
    - layer: torch.nn.EmbeddingBag(weight.shape[0], weight.shape[1], mode=mode, include_last_offset=closed, padding_idx=padding)
      state: {weight: weight}
      call: layer(index, offsets=offsets, per_sample_weights=shares)

args:
  weight: {float32: [[3, -4], [1, 2], [6, 8]]}
  index: {int64: [[0, 1], [2, 2]]}

claims:
  reduces-each-row:
    says: Each row of indices is a bag, whose rows of the table are averaged by default, or added up, or give their maximum. padding_idx is left out.
    cite: {torch: summary}
    formula: lookups.bags
    inputs: {v: "size(2, 65)", d: "size(1, 257)", n: "size(1, 257)", weight: "floats[v, d]", index: "positions(v)[2, n]", mode: [sum, max, mean], padding: [0]}
    defaults: {mode: mean, padding: null}
    cases:
      mean: {expect: {equals: {any: [[2, -1], [6, 8]]}}}
      max: {with: {mode: max}, expect: {equals: {any: [[3, 2], [6, 8]]}}}
      padding: {with: {padding: 0}, expect: {equals: {any: [[1, 2], [6, 8]]}}}
  offsets-start-the-bags:
    says: With a vector of indices, each offset starts a bag, and an empty bag gives zeros. The last offset can instead close the last bag.
    cite: {torch: [summary, args.offsets, args.include_last_offset, {api: torch.nn.EmbeddingBag, part: args.include_last_offset}]}
    cases:
      one-empty: {with: &flat {index: {int64: [0, 1, 2]}, offsets: {int64: [0, 2, 2]}}, expect: {equals: {any: [[2, -1], [0, 0], [6, 8]]}}}
      empty-max: {with: {<<: *flat, mode: max}, expect: {equals: {any: [[3, 2], [0, 0], [6, 8]]}}}
      closed: {with: {<<: *flat, offsets: {int64: [0, 2, 3]}, closed: true}, expect: {equals: {any: [[2, -1], [6, 8]]}}}
  offsets-go-with-a-vector:
    says: A vector of indices needs offsets, and a matrix must have none.
    cite: {torch: summary}
    expect: {forbidden: true}
    cases:
      vector-without: {with: {index: {int64: [0, 1, 2]}}}
      matrix-with: {with: {offsets: {int64: [0, 2]}}}
  weighted-sum:
    says: Each row can be weighted before a sum.
    cite: {torch: [args.per_sample_weights, {api: torch.nn.EmbeddingBag, part: summary}]}
    cases:
      sum: {with: &weighted {mode: sum, shares: {float32: [[2, 0.5], [1, -2]]}}, expect: {equals: {any: [[6.5, -7], [-6, -8]]}}}
      mean: {with: {<<: *weighted, mode: mean}, expect: {forbidden: true}}
      other-shape: {with: {<<: *weighted, shares: {float32: [2, 0.5]}}, expect: {forbidden: true}}
  options-of-the-table:
    says: Rows above max_norm are first scaled down to it. A row's gradient adds up over its lookups, is divided by their number with scale_grad_by_freq, and can be sparse.
    cite: {torch: [args.max_norm, args.norm_type, args.scale_grad_by_freq, args.sparse]}
    calls:
      torch: |
        w = weight.clone().requires_grad_()
        y = torch.nn.functional.embedding_bag(index, w, mode="sum", max_norm=bound, norm_type=p, scale_grad_by_freq=by_count, sparse=sparse)
        y.sum().backward()
        (y, w.grad.to_dense(), w.grad.is_sparse)
    cases: &options
      two-norm: {with: {bound: 2.5}, expect: {outputs: [{close: {any: [[2.5, 0], [3, 4]]}}, {}, {}]}}
      one-norm: {with: {bound: 7.0, p: 1.0}, expect: {outputs: [{close: {any: [[4, -2], [6, 8]]}}, {}, {}]}}
      by-count: {with: {by_count: true}, expect: {outputs: [{}, {equals: {any: [[1, 1], [1, 1], [1, 1]]}}, {equals: false}]}}
      by-count-first-repeated:
        with: {index: {int64: [[0, 0], [1, 2]]}, by_count: true}
        expect: {outputs: [{}, {equals: {any: [[1, 1], [1, 1], [1, 1]]}}, {}]}
      sparse: {with: {sparse: true}, expect: {outputs: [{}, {equals: {any: [[1, 1], [1, 1], [2, 2]]}}, {equals: true}]}}
  options-of-the-layer:
    says: The layer has the same options for its table.
    cite: {torch: [args.max_norm, args.norm_type, args.scale_grad_by_freq, args.sparse]}
    calls:
      torch:
        layer: torch.nn.EmbeddingBag(3, 2, mode="sum", max_norm=bound, norm_type=p, scale_grad_by_freq=by_count, sparse=sparse)
        state: {weight: weight}
        call: y = layer(index); y.sum().backward(); (y, layer.weight.grad.to_dense(), layer.weight.grad.is_sparse)
    cases: *options
  only-empty-bags:
    says: Without any index, each bag is empty and gives zeros.
    cite: {torch: summary}
    cases:
      two-bags:
        with: {index: {int64: {shape: [0]}}, offsets: {int64: [0, 0]}}
        expect: {equals: {float32: [[0, 0], [0, 0]]}}
