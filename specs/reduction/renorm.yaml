format: 2
op: renorm
summary: Scale down each slice whose norm is above a limit.
traits: [differentiable]

calls:
  torch: torch.renorm(x, p, axis, limit)
  paddle: paddle.renorm(x, p, axis, limit)
  mindspore: mindspore.ops.renorm(x, p, axis, limit)
also:
  torch: ["x.renorm(p, axis, limit)", "x.renorm_(p, axis, limit)"]
  paddle: ["x.renorm(p, axis, limit)", "x.renorm_(p, axis, limit)"]
  mindspore: ["x.renorm(p, axis, limit)"]

args:
  x: {float32: [[6, -8], [0, 1]]}
  p: 2
  axis: 0
  limit: 5.0

claims:
  caps-each-slice:
    says: A slice whose p-norm is above the limit is scaled to it, and any other stays as it is.
    cite: {torch: [summary, notes], paddle: summary, mindspore: summary}
    formula: distances.capped
    inputs: {x: "floats(-100, 100, finite=True)[..., m, n]", p: [2, 1, 3], axis: any_axis(x), limit: [2.75, 40.25]}
    dtypes: [float32]
    cases:
      rows: {expect: {close: {any: [[3, -4], [0, 1]]}}}
      columns: {with: {p: 1, axis: 1, limit: 3.0}, expect: {close: {any: [[3, -2.6666666666666667], [0, 0.33333333333333333]]}}}
  nan-spreads:
    says: A NaN stays one however it is scaled, and other slices do not depend on it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[.nan], [1]]}}, expect: {close: {any: [[.nan], [1]]}}}
  keeps-double-digits:
    says: A slice whose norm is below the limit keeps every digit.
    cite: {torch: notes}
    cases:
      small:
        with: {x: {float64: [[0.1, 0.2], [0.3, 0.7]]}}
        expect: {equals: {float64: [[0.1, 0.2], [0.3, 0.7]]}}

probes:
  float64: {cast: {x: float64}}
