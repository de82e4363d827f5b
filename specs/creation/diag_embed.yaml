format: 2
op: diag_embed
summary: Put each vector along the last axis on a diagonal of its own matrix.
traits: [differentiable]

calls:
  torch: torch.diag_embed(x, offset=offset, dim1=first, dim2=second)
  paddle: paddle.diag_embed(x, offset=offset, dim1=first, dim2=second)
  mindspore: mindspore.ops.diag_embed(x, offset=offset, dim1=first, dim2=second)
also:
  torch: ["x.diag_embed(offset=offset, dim1=first, dim2=second)"]
  paddle: ["x.diag_embed(offset=offset, dim1=first, dim2=second)"]

args:
  x: {float32: [[1, 2], [3, 4]]}

claims:
  fills-the-diagonals:
    says: Each vector is the diagonal at offset, by default the main one, of a matrix of zeros on two axes, by default the last.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: patterns.embedded(x, offset, first, second)
    inputs:
      n: size(1, 9)
      x: numbers[..., n]
      offset: [1, -2, 0]
      first: one_of(0, -2)
      second: one_of(-1, x.ndim)
    defaults: {offset: 0, first: -2, second: -1}
    dtypes: [numbers, complex, bool]
    cases:
      two: {expect: {equals: {any: [[[1, 0], [0, 2]], [[3, 0], [0, 4]]]}}}
      above: {with: {x: {float32: [5]}, offset: 1}, expect: {equals: {any: [[0, 5], [0, 0]]}}}
      leading-axes: {with: {first: 0, second: 1}, expect: {equals: {any: [[[1, 3], [0, 0]], [[0, 0], [2, 4]]]}}}
      not-finite: {with: {x: {float32: [inf, 1]}}, expect: {equals: {any: [[inf, 0], [0, 1]]}}}
  order-of-the-axes:
    says: Exchanging the two axes is the same as changing the sign of offset.
    cite: {torch: summary}
    cases:
      exchanged:
        with: {x: {float32: [5]}, offset: 1, first: 1, second: 0}
        expect: {equals: {any: [[0, 0], [5, 0]]}}
  keeps-dtype:
    takes: [float32, float64, int32, int64]
    cite: {paddle: [args.input, returns], mindspore: returns}
    expect: {dtype: x}
  at-least-1-d:
    says: x must have an axis.
    cite: {torch: args.input, paddle: args.input}
    cases:
      0-d: {with: {x: {float32: 1}}, expect: {forbidden: true}}
  one-to-six-axes:
    says: An x of no axes or of more than six raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      0-d: {with: {x: {float32: 1}}}
      7-d: {with: {x: {float32: {shape: [1, 1, 1, 1, 1, 1, 2]}}}}

probes:
  one-axis-twice: {with: {first: 0, second: 0}}
