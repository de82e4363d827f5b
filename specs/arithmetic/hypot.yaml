format: 2
op: hypot
summary: The length of the vector (x, y), element by element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.hypot(x, y)
  torch: torch.hypot(x, y)
  paddle: paddle.hypot(x, y)
  mindspore: mindspore.ops.hypot(x, y)
also:
  torch: [x.hypot(y), x.hypot_(y)]
  paddle: [x.hypot(y), x.hypot_(y)]
  mindspore: [x.hypot(y)]

args:
  x: {float32: [3, -5]}
  y: {float32: [4, 12]}

claims:
  length:
    says: Each element is the root of the sum of the two squares.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: sqrt(x ** 2 + y ** 2)
    inputs: {x: numbers, y: numbers}
    cases:
      float32: {expect: {close: {any: [5, 13]}}}
      float64-tenths:
        with: {x: {float64: [0.1, 0]}, y: {float64: [0.2, -0.1]}}
        expect: {close: {any: [0.22360679774997896, 0.1]}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary, paddle: returns, mindspore: summary}
    cases:
      column-and-row:
        with: {x: {float32: [[0], [12]]}, y: {float32: [5, 9]}}
        expect: {close: {any: [[5, 9], [13, 15]]}}
  shapes-must-fit:
    says: Shapes that cannot be broadcast are ruled out.
    cite: {numpy: args.x2, torch: summary}
    cases:
      two-and-three: {with: {y: {float32: [1, 2, 3]}}, expect: {forbidden: true}}
  integers-give-floats:
    says: x and y may be int32 or int64, and the result is then float32 or float64.
    cite: {paddle: [args.x, returns]}
    expect: {one_of: [{dtype: float32}, {dtype: float64}]}
    cases:
      listed:
        cast: {x: [int32, int64], y: [int32, int64]}
        expect: {close: {any: [5, 13]}}
      squares-beyond-int32:
        with: {x: {int32: [30000, 60000]}, y: {int32: [40000, 80000]}}
        expect: {close: {any: [50000, 100000]}}
  promotes:
    says: x and y may have different dtypes.
    cite: {mindspore: summary}
    cases:
      float32-and-float64: {cast: {y: float64}, expect: {close: {any: [5, 13]}}}

probes:
  squares-beyond-float32: {with: {x: {float32: [3e30, 3e-30]}, y: {float32: [4e30, 4e-30]}}}
  infinity-and-nan: {with: {x: {float32: [.inf]}, y: {float32: [.nan]}}}
