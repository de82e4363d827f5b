format: 2
op: diagflat
summary: A matrix with all the elements of x on one diagonal.
traits: [differentiable]

calls:
  numpy: numpy.diagflat(x, k=offset)
  torch: torch.diagflat(x, offset=offset)
  paddle: paddle.diagflat(x, offset=offset)
  mindspore: mindspore.ops.diagflat(x, offset=offset)
also:
  torch: [x.diagflat(offset=offset)]
  paddle: [x.diagflat(offset=offset)]
  mindspore: [x.diagflat(offset=offset)]

args:
  x: {float32: [[1], [2]]}

claims:
  flattens-onto-a-diagonal:
    says: The flattened x is the diagonal at offset, by default the main one, of a square matrix of zeros.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: patterns.on_diagonal(x.ravel(), offset, 0)
    inputs: {m: "size(1, 4)", n: "size(1, 17)", x: "numbers[m, n]", offset: [1, -2, 0]}
    defaults: {offset: 0}
    dtypes: [numbers, complex, bool]
    cases:
      column: {expect: {equals: {any: [[1, 0], [0, 2]]}}}
      below: {with: {offset: -1}, expect: {equals: {any: [[0, 0, 0], [1, 0, 0], [0, 2, 0]]}}}
      not-finite: {with: {x: {float32: [inf, 1]}}, expect: {equals: {any: [[inf, 0], [0, 1]]}}}
  keeps-dtype:
    takes: [float16, float32, float64, int32, int64]
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x}
  any-shape:
    says: x is flattened whatever its rank, and may be empty.
    cite: {numpy: summary, torch: summary}
    cases:
      rank-4: {with: {x: {float32: [[[[1], [2]]]]}}, expect: {equals: {any: [[1, 0], [0, 2]]}}}
      empty: {with: {x: {float32: {shape: [0]}}}, expect: {shape: [0, 0]}}

probes:
  0-d: {with: {x: {float32: 3}}}
  zero-size: {with: {x: {float32: {shape: [0]}}, offset: 1}}
