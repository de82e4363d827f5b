format: 2
op: strided_slice
summary: Cut a block out of x by a start, an end and a step on each axis.
traits: [differentiable]

calls:
  paddle: paddle.strided_slice(x, axes, starts, ends, steps)
  mindspore: >-
    mindspore.ops.strided_slice(x, starts, ends, steps, begin_mask=begin_mask, end_mask=end_mask,
    ellipsis_mask=ellipsis_mask, new_axis_mask=new_axis_mask, shrink_axis_mask=shrink_axis_mask)
also:
  paddle: ["x.strided_slice(axes, starts, ends, steps)"]

args:
  x: {float32: [[1, 2, 3, 4], [5, 6, 7, 8]]}
  axes: [0, 1]
  starts: {tuple: [1, 0]}
  ends: {tuple: [2, 3]}
  steps: {tuple: [1, 2]}

claims:
  slices-as-python-does:
    says: Each of the first axes is sliced as start:end:step would, and the others stay whole.
    cite: {paddle: [summary, args.axes], mindspore: [summary, notes]}
    formula: subscripts.read(x, *subscripts.on_axes(x, axes, starts, ends, steps))
    inputs:
      m: size(1)
      n: size(1)
      x: numbers[m, n, ...]
      starts: one_of((0, n // 2), (-1, 0))
      ends: one_of((m, n), (m + 5, n // 2 + 1))
      steps: one_of((2, 1), (1, 3))
    dtypes: [numbers, bool]
    cases:
      every-other: {expect: &picked {equals: {any: [[5, 7]]}}}
  negative-step:
    says: A negative step walks backwards.
    cite: {paddle: summary}
    cases:
      columns: {with: {starts: {tuple: [1, 3]}, ends: {tuple: [2, 0]}, steps: {tuple: [1, -1]}}, expect: {equals: {any: [[8, 7, 6]]}}}
  masks-open-a-bound:
    says: Where bit i of begin_mask or end_mask is set, that bound of axis i is ignored.
    cite: {mindspore: [args.begin_mask, args.end_mask, notes]}
    cases:
      begin: {with: {begin_mask: 1}, expect: {equals: {any: [[1, 3], [5, 7]]}}}
      end: {with: {end_mask: 2, ends: {tuple: [2, 1]}}, expect: *picked}
  masks-change-the-axes:
    says: A set bit turns that entry into an ellipsis, a new axis or a single position.
    cite: {mindspore: [args.ellipsis_mask, args.new_axis_mask, args.shrink_axis_mask, notes]}
    cases:
      ellipsis: {with: {ellipsis_mask: 1}, expect: {equals: {any: [[1, 3], [5, 7]]}}}
      new-axis: {with: {new_axis_mask: 2}, expect: {equals: {any: [[[5, 6, 7, 8]]]}}}
      shrink: {with: {shrink_axis_mask: 1}, expect: {equals: {any: [5, 7]}}}
  keeps-dtype: {takes: [float16, float32, float64, int32, int64], cite: {paddle: [args.x, returns]}, expect: {dtype: x}}
  lists-match:
    says: starts, ends and steps must be equally long.
    cite: {paddle: summary, mindspore: notes}
    cases:
      one-end: {with: {ends: {tuple: [2]}}, expect: {forbidden: true}}
