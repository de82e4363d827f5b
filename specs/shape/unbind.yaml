format: 2
op: unbind
summary: Take x apart into its slices along one axis.
traits: [differentiable]

calls:
  numpy: numpy.unstack(x, axis=axis)
  torch: torch.unbind(x, dim=axis)
  paddle: paddle.unbind(x, axis=axis)
  mindspore: mindspore.ops.unbind(x, dim=axis)
also:
  torch: [x.unbind(dim=axis)]
  paddle: [x.unbind(axis=axis)]
  mindspore: [x.unbind(dim=axis), "mindspore.ops.unstack(x, axis=axis)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}

claims:
  gives-the-slices:
    says: There is one output for each position on axis, by default the first, and it lacks that axis.
    cite:
      numpy: [summary, notes]
      torch: [summary, signature]
      paddle: [summary, args.axis]
      mindspore: [summary, args.dim]
    formula: rearranging.unbind(x, axis)
    inputs:
      axis: one_of(0, -1, len(any_shape) // 2, -2)
      x: numbers[rearranging.capped(any_shape, axis, 33)]  # each position costs an output
    defaults: {axis: 0}
    dtypes: [numbers, complex, bool]
    cases:
      columns: {with: {axis: 1}, expect: &columns {equals: [{any: [1, 4]}, {any: [2, 5]}, {any: [3, 6]}]}}
      vector: {with: {x: {float32: [1, 2]}, axis: 0}, expect: {equals: [{any: 1}, {any: 2}]}}
      one-slice: {with: {x: {float32: [[1, 2]]}, axis: 0}, expect: {equals: [{any: [1, 2]}]}}
  first-axis-by-default:
    says: With no axis, the slices are the rows.
    cite: {numpy: args.axis, torch: signature, paddle: args.axis, mindspore: args.dim}
    cases:
      rows: {expect: &rows {equals: [{any: [1, 2, 3]}, {any: [4, 5, 6]}]}}
  negative-axis:
    says: A negative axis counts from the end.
    cite: {numpy: summary, paddle: args.axis}
    cases:
      last: {with: {axis: -1}, expect: *columns}
  x-dtypes:
    says: x may be a float, a wide integer or complex.
    cite: {paddle: args.input}
    expect: *rows
    cases:
      listed: {cast: {x: [float16, float64, int32, int64, complex64]}}
  dim-alias:
    says: axis may be passed as dim.
    cite: {paddle: notes}
    calls:
      paddle: paddle.unbind(x, dim=axis)
    cases:
      keyword: {with: {axis: 1}, expect: *columns}

probes:
  no-slices: {with: {x: {float32: {shape: [0, 3]}}}}
  0-d: {with: {x: {float32: 1}}}
