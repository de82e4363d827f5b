format: 2
op: logcumsumexp
summary: The logarithm of the running sum of exponentials.
traits: [differentiable]

calls:
  torch: torch.logcumsumexp(x, dim=axis)
  paddle: paddle.logcumsumexp(x, axis=axis, dtype=dtype)
  mindspore: mindspore.ops.logcumsumexp(x, axis=axis)
also:
  torch: ["x.logcumsumexp(dim=axis)"]
  paddle: ["x.logcumsumexp(axis=axis, dtype=dtype)"]
  mindspore: ["x.logcumsumexp(axis=axis)"]

args:
  x: {float32: [[0, 0], [1, 0]]}
  axis: 1

claims:
  running-log-sum:
    says: Each element is the log of the sum of the exponentials up to and including that position.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: along(reductions.running_log_sum, x, axis)
    inputs: {x: floats, axis: any_axis(x)}
    cases:
      rows: {expect: {close: {any: [[0, 0.6931471805599453], [1, 1.3132616875182228]]}}}
      masked-start: {with: {x: {float32: [[-.inf, -.inf, 2]]}}, expect: {close: {any: [[-.inf, -.inf, 2]]}}}
  flattens-by-default:
    says: With no axis, the sum runs through the flattened tensor.
    cite: {paddle: args.axis}
    cases:
      column: {with: {x: {float32: [[0], [0]]}}, without: [axis], expect: {close: {any: [0, 0.6931471805599453]}}}
  integers-give-float32: {takes: [uint8, int8, int16, int32, int64], cite: {paddle: [args.x, returns]}, expect: {dtype: float32}}
  computes-in-dtype:
    says: x is converted to dtype first.
    cite: {paddle: args.dtype}
    cases:
      float64: {with: {x: {float32: [[0, 0]]}, dtype: {dtype: float64}}, expect: {close: {float64: [[0, 0.6931471805599453]]}}}
