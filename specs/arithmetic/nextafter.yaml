format: 2
op: nextafter
summary: The neighbouring float of each element, toward another tensor.
traits: [elementwise]

calls:
  numpy: numpy.nextafter(x, y)
  torch: torch.nextafter(x, y)
  paddle: paddle.nextafter(x, y)
  mindspore: mindspore.ops.nextafter(x, y)
also:
  torch: [x.nextafter(y), x.nextafter_(y)]
  paddle: [x.nextafter(y)]
  mindspore: [x.nextafter(y)]

args:
  x: {float32: [1, 1, 1]}
  y: {float32: [2, 0, 1]}

claims:
  steps-toward-y:
    says: Each element is the closest float to x on the side of y, or x itself if they are equal.
    cite: &all {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x + float_parts.step(x, y, DTYPE)
    inputs: {x: floats(finite=True), y: floats}
    excludes: &same-shape
      mindspore: x.shape != y.shape  # its docs say nothing of broadcasting
    cases:
      float32: {expect: {equals: {float32: [1.0000001192092896, 0.9999999403953552, 1]}}}
      float64:
        with: {x: {float64: [0.1, -1]}, y: {float64: [.inf, 0]}}
        expect: {equals: {float64: [0.10000000000000002, -0.9999999999999999]}}
      from-zero:
        with: {x: {float32: [0, 0]}, y: {float32: [1, -1]}}
        expect: {equals: {float32: [1.401298464324817e-45, -1.401298464324817e-45]}}
  exactly-one-step:
    # The tolerance of the claim above is wider than one step, so this one measures the step.
    says: The result differs from x by the gap between neighbouring floats.
    cite: *all
    calls:
      numpy: numpy.nextafter(x, y) - x
      torch: torch.nextafter(x, y) - x
      paddle: paddle.nextafter(x, y) - x
      mindspore: mindspore.ops.nextafter(x, y) - x
    formula: float_parts.step(x, y, DTYPE)
    inputs: {x: "floats(-1000, 1000)", y: floats}
    dtypes: [float32, float64]
    excludes: *same-shape
    cases:
      float32: {expect: {equals: {float32: [1.1920928955078125e-07, -5.960464477539063e-08, 0]}}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary, paddle: summary}
    cases:
      one-direction:
        with: {x: {float32: [16777216, 4]}, y: {float32: [1e9]}}
        expect: {equals: {float32: [16777218, 4.000000476837158]}}
      incompatible: {with: {y: {float32: [1, 2]}}, expect: {forbidden: true}}

probes:
  from-infinity-and-nan: {with: {x: {float32: [.inf, .nan, 1]}, y: {float32: [0, 0, .nan]}}}
