format: 2
op: cumulative_trapezoid
summary: The running integral along an axis by the trapezoidal rule.
traits: [differentiable]

calls:
  torch: torch.cumulative_trapezoid(y, x=x, dx=dx, dim=axis)
  paddle: paddle.cumulative_trapezoid(y, x=x, dx=dx, axis=axis)
also:
  paddle: ["y.cumulative_trapezoid(x=x, dx=dx, axis=axis)"]

args:
  y: {float32: [[1, 3, 7], [2, 0, 4]]}

shares: [uneven-points]
claims:
  even-spacing:
    says: The means of neighbours are accumulated along an axis, by default the last, and multiplied by dx, by default 1.
    cite: {torch: summary, paddle: summary}
    formula: cumsum(reductions.strips(y, None, dx, axis), axis)
    inputs: {y: "floats[..., n]", axis: any_axis(y), dx: [0.375, -2.0]}
    defaults: {axis: -1, dx: 1.0}
    cases:
      rows: {expect: {close: {any: [[2, 7], [1, 3]]}}}
      columns: {with: {axis: 0, dx: 0.5}, expect: {close: {any: [[0.75, 0.75, 2.75]]}}}
  uneven-points:
    formula: cumsum(reductions.strips(y, x, None, axis), axis)
    cases:
      vector: {with: {x: {float32: [0, 1, 4]}}, expect: {close: {any: [[2, 17], [1, 7]]}}}
