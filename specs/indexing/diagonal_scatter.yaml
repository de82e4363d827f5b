format: 2
op: diagonal_scatter
summary: Replace a diagonal of each plane that two axes span.
traits: [differentiable]

calls:
  torch: torch.diagonal_scatter(x, src, offset=offset, dim1=axis1, dim2=axis2)
  paddle: paddle.diagonal_scatter(x, src, offset=offset, axis1=axis1, axis2=axis2)
  mindspore: mindspore.ops.diagonal_scatter(x, src, offset=offset, dim1=axis1, dim2=axis2)
also:
  torch: &method ["x.diagonal_scatter(src, offset=offset, dim1=axis1, dim2=axis2)"]
  paddle: ["x.diagonal_scatter(src, offset=offset, axis1=axis1, axis2=axis2)"]
  mindspore: *method

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  src: {float32: [10, 20]}

shares: [copies]
claims:
  embeds-a-diagonal:
    says: src replaces the diagonal at offset, by default the main one, of axis1 and axis2, by default the first two.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: placing.at_positions(x, picking.diagonal(placing.numbered(x), offset, axis1, axis2), src)
    inputs:
      m: size(0, 300)
      n: size(0, 300)
      x: numbers[..., m, n]
      offset: [1, -1]
      axis1: [-1, 1]
      axis2: one_of((axis1 + 1) % x.ndim, (axis1 - 1) % x.ndim - x.ndim)
      src: numbers[picking.diagonal(x, offset, axis1, axis2).shape]
    defaults: {offset: 0, axis1: 0, axis2: 1}
    dtypes: [float32, float64, int64]
    excludes: {mindspore: any(isinf(x)) or any(isinf(src))}
    cases:
      main: {expect: {equals: {any: [[10, 2, 3], [4, 20, 6]]}}}
      above: {with: {offset: 1}, expect: {equals: {any: [[1, 10, 3], [4, 5, 20]]}}}
      first-and-last-axes:
        with: {x: {float32: {shape: [2, 2, 2]}}, src: {float32: [[1, 2], [3, 4]]}, axis1: 0, axis2: 2}
        expect: {equals: {any: [[[1, 0], [3, 0]], [[0, 2], [0, 4]]]}}
  at-least-2-d:
    says: x must have at least two axes.
    cite: {torch: args.input, paddle: args.x, mindspore: args.input}
    cases:
      vector: {with: {x: {float32: [1, 2]}}, expect: {forbidden: true}}
  src-must-fit:
    says: src must have the shape of the diagonal.
    cite: {torch: notes, paddle: notes}
    cases:
      too-long: {with: {src: {float32: [10, 20, 30]}}, expect: {forbidden: true}}
  copies: {cite: {torch: summary, paddle: summary}}

recipes:
  torch to paddle:
    src-gradient:
      says: No gradient reaches src.
      from: [torch.diagonal_scatter, torch.Tensor.diagonal_scatter]
      defaults: {offset: 0, axis1: 0, axis2: 1}
      write: |
        at = paddle.arange(x.size).reshape(x.shape).diagonal(offset, axis1, axis2)
        paddle.scatter(x.flatten(), at.flatten(), src.flatten()).reshape(x.shape)
