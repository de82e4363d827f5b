format: 2
op: maximum
summary: The larger of two tensors, element by element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.maximum(x, y)
  torch: torch.maximum(x, y)
  paddle: paddle.maximum(x, y)
  mindspore: mindspore.ops.maximum(x, y)
also:
  torch: [x.maximum(y)]
  paddle: [x.maximum(y)]
  mindspore: [x.maximum(y), "mindspore.mint.maximum(x, y)"]

args:
  x: {float32: [1, 5]}
  y: {float32: [3, -2]}

claims:
  picks-the-larger:
    says: Each element is whichever of x and y is larger. All docs but Paddle's add that NaN wins.
    cite: {numpy: summary, torch: [summary, notes], paddle: summary, mindspore: [summary, notes]}
    formula: where(isnan(x) | (x > y), x, y)
    inputs: {x: numbers(nan=True), y: numbers(nan=True)}
    excludes: {paddle: any(isnan(x) | isnan(y))}
    cases:
      float64:
        with: {x: {float64: [0.1, -.inf, .inf]}, y: {float64: [-1, -1e300, 0]}}
        expect: {equals: {any: [0.1, -1e300, .inf]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992]}, y: {int64: [9007199254740993]}}
        expect: {equals: {any: [9007199254740993]}}
  nan-wins:
    says: NaN in either tensor gives NaN.
    cite: {numpy: summary, torch: notes, mindspore: notes}
    expect: {equals: {any: [.nan, 5]}}
    cases:
      in-x: {with: {x: {float32: [.nan, 5]}}}
      in-y: {with: {y: {float32: [.nan, -2]}}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, paddle: returns, mindspore: notes}
    cases:
      column-and-row:
        with: {x: {float32: [[1], [5]]}}
        expect: {equals: {any: [[3, 1], [5, 5]]}}
  dtypes:
    says: x and y may have any of six dtypes.
    cite: {paddle: [args.x, args.y]}
    expect: {equals: {any: [3, 5]}}
    cases:
      listed:
        cast: {x: &listed [bfloat16, float16, float32, float64, int32, int64], y: *listed}
  no-complex:
    says: Complex tensors are ruled out.
    cite: {torch: notes, paddle: args.x}
    cases:
      complex64: {cast: {x: complex64, y: complex64}, expect: {forbidden: true}}
  not-both-bool:
    says: At most one of x and y may be bool.
    cite: {paddle: [args.x, args.y], mindspore: notes}
    cases:
      both:
        with: {x: {bool: [true, false]}, y: {bool: [false, false]}}
        expect: {forbidden: true}

probes:
  signed-zeros: {with: {x: {float32: [0.0, -0.0]}, y: {float32: [-0.0, 0.0]}}}
