format: 2
op: cross
summary: The cross product of vectors of length three.
traits: [differentiable]

calls:
  numpy: numpy.cross(x, y, axis=axis)
  torch: torch.cross(x, y, dim=axis)
  paddle: paddle.cross(x, y, axis=axis)
  mindspore: mindspore.ops.cross(x, y, dim=axis)
also:
  torch: ["x.cross(y, dim=axis)"]
  paddle: ["x.cross(y, axis=axis)"]
  mindspore: ["x.cross(y, dim=axis)", "mindspore.mint.cross(x, y, dim=axis)"]

args:
  x: {float32: [1, 2, 3]}
  y: {float32: [4, 5, 7]}

claims:
  cross-product:
    says: The result is the right-handed cross product of x and y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      vectors: {expect: {equals: {any: [-1, 5, -3]}}}
      float64-tenth:
        with: {x: {float64: [0.1, 0, 0]}, y: {float64: [0, 1, 0]}}
        expect: {equals: {any: [0, 0, 0.1]}}
  along-axis:
    says: The result is the right-handed cross product of the vectors that lie along axis.
    cite:
      numpy: [summary, args.axis]
      torch: [summary, args.dim]
      paddle: [summary, args.axis]
      mindspore: [summary, args.dim]
    formula: matrices.cross
    inputs:
      axis: any_axis(len(any_shape) + 1)
      x: numbers[..., 3].swapaxes(axis, -1)
      y: numbers[x.shape]
    dtypes: [numbers, complex]
    cases:
      rows:
        with:
          x: &x {float32: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}
          y: &y {float32: [[1, 2, 3], [4, 5, 6], [7, 8, 9]]}
          axis: 1
        expect: &by-rows {equals: {any: [[0, -3, 2], [6, 0, -4], [-8, 7, 0]]}}
      columns:
        with: {x: *x, y: *y, axis: 0}
        expect: &by-columns {equals: {any: [[0, 8, -6], [-7, 0, 3], [4, -2, 0]]}}
  defaults-to-first-axis-of-three:
    says: With no axis, the first one of length three is used.
    cite: {torch: notes, paddle: summary, mindspore: notes}
    formula: matrices.cross(x, y)
    inputs:
      x: one_of(floats[..., 3], floats[3, ..., 3], floats[2, 3, ...])
      y: floats[x.shape]
    dtypes: [float32, float64]
    cases:
      square: {with: {x: *x, y: *y}, expect: *by-columns}
  defaults-to-last-axis:
    says: With no axis, the last one is used.
    cite: {numpy: summary, torch: args.dim, mindspore: summary}
    calls:
      torch: torch.linalg.cross(x, y)
      mindspore: mindspore.numpy.cross(x, y)
    cases:
      square: {with: {x: *x, y: *y}, expect: *by-rows}
  broadcasts:
    says: The vectors lie along the last axis, and the batch axes broadcast.
    cite: {numpy: [summary, notes], torch: [summary, args.dim]}
    calls:
      torch: torch.linalg.cross(x, y)
    formula: matrices.cross(x, y, -1)
    inputs:
      x: floats[..., 3]
      y: floats[..., 3]
    dtypes: [float32, float64]
    broadcast: true
    excludes:
      paddle: &other-rules x.shape != y.shape or 3 in x.shape[:-1]
      mindspore: *other-rules
    cases:
      one-against-two:
        with: &uneven {x: {float32: [[1, 0, 0]]}, y: {float32: [[0, 1, 0], [0, 0, 1]]}}
        expect: {equals: {any: [[0, 0, 1], [0, -1, 0]]}}
  same-shape-of-three:
    says: The inputs must have one shape, with length three along the axis.
    cite: {paddle: summary, mindspore: notes}
    expect: {forbidden: true}
    cases:
      one-against-two: {with: *uneven}
      length-two: {with: {x: {float32: [1, 2]}, y: {float32: [3, 4]}}}
  keeps-dtype:
    says: Integer, float16 and complex inputs give a result of their dtype.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, equals: {any: [-1, 5, -3]}}
    cases:
      listed: {cast: {x: &listed [float16, int32, int64, complex64], y: *listed}}
  an-axis-each:
    says: x, y and the result can each have their vectors along an axis of their own.
    cite:
      numpy: &axes [args.a, args.b, args.axisa, args.axisb, args.axisc]
      mindspore: *axes
    calls: &numpy-style
      numpy: numpy.cross(x, y, axisa=axisa, axisb=axisb, axisc=axisc, axis=axis)
      mindspore: mindspore.numpy.cross(x, y, axisa=axisa, axisb=axisb, axisc=axisc, axis=axis)
    cases:
      x-in-columns: {with: {x: *y, y: *x, axisa: 0}, expect: {equals: {any: [[0, 7, -4], [-8, 0, 2], [6, -3, 0]]}}}
      y-in-columns: {with: {x: *x, y: *y, axisb: 0}, expect: {equals: {any: [[0, -7, 4], [8, 0, -2], [-6, 3, 0]]}}}
      result-in-columns: {with: {x: *x, y: *y, axisc: 0}, expect: {equals: {any: [[0, 6, -8], [-3, 0, 7], [2, -4, 0]]}}}
  axis-overrides:
    says: axis overrides the three others.
    cite: {numpy: args.axis, mindspore: args.axis}
    calls: *numpy-style
    cases:
      columns: {with: {x: *x, y: *y, axis: 0, axisc: 1}, expect: *by-columns}
  no-longer-vectors:
    says: Vectors of length four raise ValueError.
    cite: {numpy: raises.ValueError, mindspore: raises.ValueError}
    calls: *numpy-style
    cases:
      four: {with: {x: {float32: [1, 2, 3, 4]}, y: {float32: [4, 5, 7, 8]}}, expect: {raises: ValueError}}

probes:
  axis-out-of-range: {with: {axis: 1}}

recipes:
  torch to paddle:
    first-axis-of-three:
      says: By default it uses the first axis of length 3, not the last axis.
      from: &linalg torch.linalg.cross(x, y, dim=axis)
      plain: paddle.linalg.cross(x, y, axis=axis)
      when: not passed(axis) and 3 in shape(x)[:-1]
      write: paddle.cross(*paddle.broadcast_tensors([x, y]), axis=-1)
    no-broadcasting:
      says: Inputs of different shapes raise, and are not broadcast.
      from: &calls [torch.cross, torch.Tensor.cross, *linalg]
      plain: paddle.cross
      when: shape(x) != shape(y)
      defaults: {axis: -1}
      write: paddle.cross(*paddle.broadcast_tensors([x, y]), axis=axis)
      holds: &last passed(axis) or 3 not in shape(x)[:-1]
  torch to mindspore:
    no-broadcasting:
      says: Inputs of different shapes are not broadcast, and give wrong values.
      from: *calls
      plain: mindspore.ops.cross
      when: shape(x) != shape(y)
      defaults: {axis: -1}
      write: mindspore.ops.cross(*mindspore.numpy.broadcast_arrays(x, y), dim=axis)
      holds: *last
    first-axis-of-three:
      says: By default it uses the first axis of length 3, not the last axis.
      from: *linalg
      plain: mindspore.ops.cross
      when: not passed(axis) and 3 in shape(x)[:-1]
      write: mindspore.ops.cross(*mindspore.numpy.broadcast_arrays(x, y), dim=-1)
