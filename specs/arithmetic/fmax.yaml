format: 2
op: fmax
summary: The larger of two tensors, element by element, passing over NaN.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.fmax(x, y)
  torch: torch.fmax(x, y)
  paddle: paddle.fmax(x, y)
  mindspore: mindspore.ops.fmax(x, y)
also:
  torch: [x.fmax(y)]
  paddle: [x.fmax(y)]
  mindspore: [x.fmax(y)]

args:
  x: {float32: [1, 5]}
  y: {float32: [3, -2]}

claims:
  picks-the-larger:
    says: Each element is whichever of x and y is larger, or is not NaN.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: [summary, notes]}
    formula: where(isnan(y) | (x > y), x, y)
    inputs: {x: numbers(nan=True), y: numbers(nan=True)}
    cases:
      float64:
        with: {x: {float64: [0.1, .inf]}, y: {float64: [-1, 0]}}
        expect: {equals: {any: [0.1, .inf]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992]}, y: {int64: [9007199254740993]}}
        expect: {equals: {any: [9007199254740993]}}
      beside-nan:
        with: {x: {float32: [.nan, -3]}, y: {float32: [-1, .nan]}}
        expect: {equals: {any: [-1, -3]}}
  nan-loses:
    says: Against NaN the other element is taken, so only two NaNs give NaN.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: notes}
    cases:
      either-side:
        with: {x: {float32: [.nan, -3, .nan]}, y: {float32: [-.inf, .nan, .nan]}}
        expect: {equals: {any: [-.inf, -3, .nan]}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary, paddle: returns, mindspore: notes}
    cases:
      column-and-row:
        with: {x: {float32: [[1], [5]]}}
        expect: {equals: {any: [[3, 1], [5, 5]]}}
  promotes:
    says: An integer x and a float y are compared as floats.
    cite: {torch: summary, mindspore: notes}
    cases:
      int32-and-float32:
        with: {x: {int32: [1, 5]}, y: {float32: [1.5, .nan]}}
        expect: {equals: {any: [1.5, 5]}}
  dtypes:
    says: x and y may have any of six dtypes.
    cite: {paddle: [args.x, args.y]}
    expect: {equals: {any: [3, 5]}}
    cases:
      listed:
        cast: {x: &listed [bfloat16, float16, float32, float64, int32, int64], y: *listed}

probes:
  signed-zeros: {with: {x: {float32: [0.0, -0.0]}, y: {float32: [-0.0, 0.0]}}}
