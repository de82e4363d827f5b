format: 2
op: slice
summary: Cut a block out of x by where it starts and ends on each axis.
traits: [differentiable]

calls:
  paddle: paddle.slice(x, axes, starts, ends)
  mindspore: mindspore.ops.slice(x, starts, ends)
also:
  paddle: ["x.slice(axes, starts, ends)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  axes: [0, 1]
  starts: [0, 1]
  ends: [2, 2]

claims:
  ends-are-positions:
    says: Each named axis runs from its start up to its end. A negative bound counts from the end, and a large one is clamped.
    cite: {paddle: summary}
    formula: subscripts.read(x, *subscripts.on_axes(x, axes, starts, ends))
    inputs:
      x: numbers[..., m, n]
      axes: one_of([x.ndim - 1, 0], [0, 1])
      starts: [[1, 0], [-2, 1]]
      ends: [[1000000, -1], [3, 2]]
    cases:
      column: {expect: {equals: {any: [[2], [5]]}}}
  ends-are-lengths:
    says: The second list gives the length on each axis, where -1 takes all that is left.
    cite: {mindspore: [summary, notes]}
    formula: x[starts[0]:, starts[1]:][:None if ends[0] < 0 else ends[0], :None if ends[1] < 0 else ends[1]]
    inputs:
      m: size(1)
      n: size(1)
      x: numbers[m, n]
      starts: one_of([m // 2, n // 3], [0, 0])
      ends: one_of([m - starts[0], 1], [1, -1])
    cases:
      two-columns: {expect: {equals: {any: [[2, 3], [5, 6]]}}}
  keeps-dtype: {takes: [float16, float32, float64, int32, int64], cite: {paddle: [args.input, returns]}, expect: {dtype: x}}
  tensor-bounds:
    says: starts and ends may be int32 vectors.
    cite: {paddle: [args.starts, args.ends]}
    cases:
      both: {with: {starts: {int32: [0, 1]}, ends: {int32: [2, 2]}}, expect: {equals: {any: [[2], [5]]}}}
  one-bound-an-axis:
    says: starts must be as long as axes.
    cite: {paddle: summary}
    cases:
      too-few: {with: {starts: [0]}, expect: {forbidden: true}}
