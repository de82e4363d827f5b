format: 2
op: topk
summary: The k largest or smallest elements along an axis, with their positions.
traits: [differentiable]

calls:
  torch: torch.topk(x, k, dim=axis, largest=largest, sorted=sorted)
  paddle: paddle.topk(x, k, axis=axis, largest=largest, sorted=sorted)
  mindspore: mindspore.ops.topk(x, k, dim=axis, largest=largest, sorted=sorted)
also:
  torch: ["x.topk(k, dim=axis, largest=largest, sorted=sorted)"]
  paddle: ["x.topk(k, axis=axis, largest=largest, sorted=sorted)"]

args:
  x: {float32: [[3, 1, 7], [4, 6, 5]]}
  k: 2

claims:
  largest-first:
    says: The k largest, or on request smallest, come in order with their positions, by default along the last axis.
    cite:
      torch: [summary, signature]
      paddle: [summary, args.axis, args.largest, args.sorted]
      mindspore: [summary, args.largest, args.sorted, returns, examples]
    formula: ordering.top(x, k, axis, largest)
    inputs:
      x: numbers
      axis: any_axis(x)
      k: between(1, count(x, axis))
      largest: [true, false]
      sorted: [true]
    defaults: {axis: -1, largest: true, sorted: true}
    excludes: {mindspore: not largest and k > 1}  # its docs give no ascending order
    cases:
      rows: {expect: {equals: [{any: [[7, 3], [6, 5]]}, {any: [[2, 0], [1, 2]]}]}}
      columns:
        with: {axis: 0, k: 1}
        expect: {equals: [{any: [[4, 6, 7]]}, {any: [[1, 1, 0]]}]}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992, 9007199254740993, 0]}}
        expect: {equals: [{any: [9007199254740993, 9007199254740992]}, {any: [1, 0]}]}
      smallest: {with: {k: 1, largest: false, sorted: true}, expect: {equals: [{any: [[1], [4]]}, {any: [[1], [0]]}]}}
  smallest:
    says: With largest off, the k smallest are chosen.
    cite: {torch: summary, paddle: [summary, args.largest], mindspore: args.largest}
    cases:
      floats:
        with: {x: {float32: [3, -.inf, 7, 2]}, largest: false}
        expect: {outputs: [{unordered: {any: [-.inf, 2]}}, {unordered: {any: [1, 3]}}]}
      bottom-of-int32:
        with: {x: {int32: [0, -2147483648, 5]}, k: 1, largest: false}
        expect: {equals: [{any: [-2147483648]}, {any: [1]}]}
  unsorted:
    says: With sorted off, the same k elements come back in any order.
    cite: {torch: args.sorted, paddle: args.sorted, mindspore: args.sorted}
    cases:
      three-of-five:
        with: {x: {float32: [5, 1, 9, 2, 7]}, k: 3, sorted: false}
        expect: {outputs: [{unordered: {any: [5, 7, 9]}}, {unordered: {any: [0, 2, 4]}}]}
  result-dtypes:
    says: The values keep the dtype of x, and the positions are int64.
    cite: {paddle: [args.x, returns]}
    expect:
      outputs: [{dtype: x, equals: {any: [[7, 3], [6, 5]]}}, {equals: {int64: [[2, 0], [1, 2]]}}]
    cases:
      listed: {cast: {x: [float32, float64, int32, int64]}}
  tensor-k:
    says: k may be a tensor.
    cite: {paddle: args.k}
    cases:
      0-d: {with: {k: {int32: 1}}, expect: {equals: [{any: [[7], [6]]}, {any: [[2], [1]]}]}}
  same-elements-unsorted:
    says: With sorted off, the values are the same k elements once they are put in order.
    cite: {torch: [summary, args.sorted], paddle: [summary, args.sorted], mindspore: [args.largest, args.sorted]}
    calls:
      torch: torch.sort(torch.topk(x, k, dim=axis, largest=largest, sorted=False)[0], axis)[0]
      paddle: paddle.sort(paddle.topk(x, k, axis=axis, largest=largest, sorted=False)[0], axis)
      mindspore: mindspore.ops.sort(mindspore.ops.topk(x, k, dim=axis, largest=largest, sorted=False)[0], axis)[0]
    formula: along(ordering.in_order, ordering.top(x, k, axis, largest)[0], axis)
    inputs:
      x: numbers
      axis: any_axis(x)
      k: between(1, count(x, axis))
      largest: [false, true]
    dtypes: [float32, float64, int32]
    cases:
      rows: {with: {axis: 1, largest: true}, expect: {equals: {any: [[3, 7], [5, 6]]}}}
      columns: {with: {axis: 0, k: 1, largest: false}, expect: {equals: {any: [[3, 1, 5]]}}}
  empty-batch:
    says: An empty batch gives an empty result of the usual shape.
    cite: {torch: summary}
    cases:
      no-rows: {with: {x: {float32: {shape: [0, 3]}}}, expect: {outputs: [{shape: [0, 2]}, {shape: [0, 2]}]}}

probes:
  nan: {with: {x: {float32: [1, .nan, 3]}}}
  k-above-length: {with: {k: 4}}
  ties: {with: {x: {float32: [5, 5, 5, 5]}}}

recipes:
  torch to mindspore:
    int32-indices:
      says: The indices are int32, not int64.
      from: [torch.topk, torch.Tensor.topk]
      plain: ["mindspore.ops.topk", "x.topk(k, dim=axis, largest=largest, sorted=sorted)"]
      when: not uses('values', '[0]') or uses('indices', '[1]')
      write: values, indices = mindspore.ops.topk(x, k, dim=axis, largest=largest, sorted=sorted); values, indices.astype(mindspore.int64)
      holds: not has_ties(x)  # equal values may come in another order
      covers: probes/ties
    plain-tuple:
      says: The pair is a plain tuple, with [0] for .values and [1] for .indices.
      from: ["torch.topk(x, k, dim=axis, largest=largest, sorted=sorted).values", "x.topk(k, dim=axis, largest=largest, sorted=sorted).values"]
      plain: x.topk(k, dim=axis, largest=largest, sorted=sorted).values
      when: uses('values', 'indices')
      write: mindspore.ops.topk(x, k, dim=axis, largest=largest, sorted=sorted)[0]
