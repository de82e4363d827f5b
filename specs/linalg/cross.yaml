format: 1
op: cross
summary: The cross product of vectors of length three.

calls:
  numpy: numpy.cross(x, y, axis=axis)
  torch: torch.cross(x, y, dim=axis)
  paddle: paddle.cross(x, y, axis=axis)
  mindspore: mindspore.ops.cross(x, y, dim=axis)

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
    says: axis names the axis that holds the vectors.
    cite: {numpy: args.axis, torch: args.dim, paddle: args.axis, mindspore: args.dim}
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
    says: Batch axes broadcast.
    cite: {numpy: notes, torch: summary}
    calls:
      torch: torch.linalg.cross(x, y)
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

probes:
  axis-out-of-range: {with: {axis: 1}}
