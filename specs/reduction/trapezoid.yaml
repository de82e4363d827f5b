format: 2
op: trapezoid
summary: The integral along an axis by the trapezoidal rule.
traits: [reduction, differentiable]

calls:
  numpy: numpy.trapezoid(y, x=x, dx=dx, axis=axis)
  torch: torch.trapezoid(y, x=x, dx=dx, dim=axis)
  paddle: paddle.trapezoid(y, x=x, dx=dx, axis=axis)
  mindspore: mindspore.ops.trapz(y, x=x, dx=dx, dim=axis)
also:
  torch: ["torch.trapz(y, x=x, dim=axis)"]
  paddle: ["y.trapezoid(x=x, dx=dx, axis=axis)"]

args:
  y: {float32: [[1, 3, 7], [2, 0, 4]]}

shares: [uneven-points, points-or-spacing]
claims:
  even-spacing:
    says: The means of neighbours are added along an axis, by default the last, and multiplied by dx, by default 1.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: sum(reductions.strips(y, None, dx, axis), axis)
    inputs: {y: "floats[..., n]", axis: any_axis(y), dx: [0.375, -2.0]}
    defaults: {axis: -1, dx: 1.0}
    cases:
      rows: {expect: {close: {any: [7, 3]}}}
      columns: {with: {axis: 0, dx: 0.5}, expect: {close: {any: [0.75, 0.75, 2.75]}}}
  uneven-points:
    formula: sum(reductions.strips(y, x, None, axis), axis)
    cases:
      vector: {with: {x: {float32: [0, 1, 4]}}, expect: {close: {any: [17, 7]}}}
  points-override-spacing:
    says: With x, dx has no effect.
    cite: {mindspore: args.dx}
    cases:
      both: {with: {x: {float32: [0, 1, 4]}, dx: 2.0}, expect: {close: {any: [17, 7]}}}
