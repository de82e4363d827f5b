format: 2
op: fmin
summary: The smaller of two tensors, element by element, passing over NaN.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.fmin(x, y)
  torch: torch.fmin(x, y)
  paddle: paddle.fmin(x, y)
  mindspore: mindspore.ops.fmin(x, y)
also:
  torch: [x.fmin(y)]
  paddle: [x.fmin(y)]

args:
  x: {float32: [1, 5]}
  y: {float32: [3, -2]}

claims:
  picks-the-smaller:
    says: Each element is whichever of x and y is smaller, or is not NaN.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: [summary, notes]}
    formula: where(isnan(y) | (x < y), x, y)
    inputs: {x: numbers(nan=True), y: numbers(nan=True)}
    cases:
      float64: {with: {x: {float64: [0.1, -.inf]}, y: {float64: [1, 0]}}, expect: {equals: {any: [0.1, -.inf]}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993]}, y: {int64: [9007199254740994]}}
        expect: {equals: {any: [9007199254740993]}}
      beside-nan:
        with: {x: {float32: [.nan, 3, .nan]}, y: {float32: [.inf, .nan, .nan]}}
        expect: {equals: {any: [.inf, 3, .nan]}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary, paddle: returns, mindspore: notes}
    cases:
      column-and-row: {with: {x: {float32: [[1], [5]]}}, expect: {equals: {any: [[1, -2], [3, -2]]}}}
  promotes:
    says: An integer x and a float y are compared as floats.
    cite: {torch: summary, mindspore: notes}
    cases:
      int32-and-float32: {with: {x: {int32: [2, 5]}, y: {float32: [1.5, .nan]}}, expect: {equals: {any: [1.5, 5]}}}
  dtypes: {takes: [bfloat16, float16, float32, float64, int32, int64], cite: {paddle: [args.x, args.y]}}
  checks-its-arguments:
    says: A Python number or an int8 tensor raises TypeError, and shapes that do not broadcast ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      number: {with: {y: 2.0}, expect: {raises: TypeError}}
      int8: {cast: {x: int8, y: int8}, expect: {raises: TypeError}}
      shapes: {with: {y: {float32: [1, 2, 3]}}, expect: {raises: ValueError}}

probes:
  signed-zeros: {with: {x: {float32: [0.0, -0.0]}, y: {float32: [-0.0, 0.0]}}}
