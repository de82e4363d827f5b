format: 2
op: minimum
summary: The smaller of two tensors, element by element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.minimum(x, y)
  torch: torch.minimum(x, y)
  paddle: paddle.minimum(x, y)
  mindspore: mindspore.ops.minimum(x, y)
also:
  torch: [x.minimum(y)]
  paddle: [x.minimum(y)]
  mindspore: [x.minimum(y), "mindspore.mint.minimum(x, y)"]

args:
  x: {float32: [1, 5]}
  y: {float32: [3, -2]}

claims:
  picks-the-smaller:
    says: Each element is whichever of x and y is smaller. All docs but Paddle's add that NaN wins.
    cite: {numpy: summary, torch: [summary, notes], paddle: summary, mindspore: [summary, notes]}
    formula: where(isnan(x) | (x < y), x, y)
    inputs: {x: numbers(nan=True), y: numbers(nan=True)}
    excludes: {paddle: any(isnan(x) | isnan(y))}
    cases:
      float64:
        with: {x: {float64: [0.1, .inf, -.inf]}, y: {float64: [1, 1e300, 0]}}
        expect: {equals: {any: [0.1, 1e300, -.inf]}}
      int64-ends:
        with:
          x: {int64: [9223372036854775807, -9223372036854775807]}
          y: {int64: [9223372036854775806, -9223372036854775808]}
        expect: {equals: {any: [9223372036854775806, -9223372036854775808]}}
  nan-wins:
    says: NaN in either tensor gives NaN.
    cite: {numpy: summary, torch: notes, mindspore: notes}
    expect: {equals: {any: [.nan, -2]}}
    cases:
      in-x: {with: {x: {float32: [.nan, 5]}}}
      in-y: {with: {y: {float32: [.nan, -2]}}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, paddle: returns, mindspore: notes}
    cases:
      column-and-row:
        with: {x: {float32: [[1], [5]]}}
        expect: {equals: {any: [[1, -2], [3, -2]]}}
  python-number:
    says: y may be a Python number.
    cite: {numpy: args.x2, mindspore: args.other}
    cases:
      float: {with: {y: 2.5}, expect: {equals: {any: [1, 2.5]}}}
  dtypes:
    says: x and y may have any of six dtypes.
    cite: {paddle: [args.x, args.y]}
    expect: {equals: {any: [1, -2]}}
    cases:
      listed:
        cast: {x: &listed [bfloat16, float16, float32, float64, int32, int64], y: *listed}
  no-complex:
    says: Complex tensors are ruled out.
    cite: {torch: notes, paddle: args.x}
    cases:
      complex64: {cast: {x: complex64, y: complex64}, expect: {forbidden: true}}

probes:
  uint8-and-int8: {with: {x: {uint8: [200, 1]}, y: {int8: [100, -1]}}}
