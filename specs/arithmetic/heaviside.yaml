format: 2
op: heaviside
summary: A step from 0 to 1, with a chosen value at zero.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.heaviside(x, y)
  torch: torch.heaviside(x, y)
  paddle: paddle.heaviside(x, y)
  mindspore: mindspore.ops.heaviside(x, y)
also:
  torch: [x.heaviside(y), x.heaviside_(y)]
  paddle: [x.heaviside(y)]
  mindspore: [x.heaviside(y)]

args:
  x: {float32: [-2, 0, 3]}
  y: {float32: [5, 6, 7]}

claims:
  steps:
    says: The result is 0 where x is negative and 1 where it is positive. Only at zero is it y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: where(x > 0, 1, where(x < 0, 0, where(x == 0, y, nan)))
    inputs:
      # y shows only where x is zero, so many elements are.
      x: where(bools(0.3), 0, numbers)
      y: numbers
    cases:
      y-not-finite:
        with: {x: {float32: [-2, 3]}, y: {float32: [.nan, .inf]}}
        expect: {equals: {any: [0, 1]}}
      float64-extremes:
        with: {x: {float64: [-.inf, -1e-300, 1e-300, .inf]}, y: {float64: [5, 5, 5, 5]}}
        expect: {equals: {any: [0, 0, 1, 1]}}
      all-three: {expect: {equals: {any: [0, 6, 1]}}}
      nan-at-zero: {with: {x: {float32: [0, 0]}, y: {float32: [nan, 2]}}, expect: {equals: {any: [nan, 2]}}}
  value-at-zero:
    says: Where x is zero, the result is y.
    cite: {numpy: args.x2, torch: args.values, paddle: summary, mindspore: args.values}
    cases:
      both-zeros:
        with: {x: {float64: [0.0, -0.0]}, y: {float64: [0.1, -4]}}
        expect: {equals: {any: [0.1, -4]}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, paddle: returns, mindspore: summary}
    cases:
      row-and-column:
        with: {y: {float32: [[0.5], [9]]}}
        expect: {equals: {any: [[0, 0.5, 1], [0, 9, 1]]}}
  dtypes:
    says: x and y may have any of six dtypes.
    cite: {paddle: [args.x, args.y]}
    expect: {equals: {any: [0, 6, 1]}}
    cases:
      listed:
        cast: {x: &listed [bfloat16, float16, float32, float64, int32, int64], y: *listed}

probes:
  nan: {with: {x: {float32: [.nan, 0, 3]}}}
  mixed-dtypes: {cast: {x: int32}}
