format: 2
op: multiply
summary: The product of two tensors, element by element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.multiply(x, y)
  torch: torch.mul(x, y)
  paddle: paddle.multiply(x, y)
  mindspore: mindspore.ops.mul(x, y)

args:
  x: {float32: [2, -3]}
  y: {float32: [4, 5]}

claims:
  multiplies:
    says: Each element is x times y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x * y
    inputs: {x: numbers, y: numbers}
    dtypes: [numbers, complex, bool]
    excludes: {mindspore: DTYPE == "bool"}
    cases:
      float64-tenth:
        with: {x: {float64: [0.1, -2]}, y: {float64: [3, -0.25]}}
        expect: {close: {any: [0.3, 0.5]}}
      int64-beyond-float64:
        with: {x: {int64: [3002399751580331]}, y: {int64: [3]}}
        expect: {equals: {any: [9007199254740993]}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary, paddle: returns, mindspore: notes}
    cases:
      column-and-row:
        with: {x: {float32: [[2], [-3]]}}
        expect: {equals: {any: [[8, 10], [-12, -15]]}}
  promotes:
    says: An integer tensor times a float tensor is worked out in floating point.
    cite: {torch: summary, mindspore: notes}
    cases:
      int32-and-float32:
        with: {x: {int32: [3, -5]}, y: {float32: [0.5, 0.25]}}
        expect: {equals: {any: [1.5, -1.25]}}
  dtypes:
    says: x and y may have any of eight numeric dtypes.
    cite: {paddle: [args.x, args.y]}
    expect: {equals: {any: [8, -15]}}
    cases:
      listed:
        cast:
          x: &listed [bfloat16, float16, float32, float64, int32, int64, complex64, complex128]
          y: *listed
  both-bool:
    says: Two bool tensors can be multiplied, which is true only where both are.
    cite: {paddle: [args.x, args.y]}
    cases:
      both:
        with: &bools {x: {bool: [true, true, false]}, y: {bool: [true, false, false]}}
        expect: {equals: {any: [1, 0, 0]}}
  not-both-bool:
    says: At most one of x and y may be bool.
    cite: {mindspore: notes}
    cases:
      both: {with: *bools, expect: {forbidden: true}}

probes:
  infinity-times-zero: {with: {x: {float32: [.inf]}, y: {float32: [0]}}}
  float16-by-0-d-float32: {with: {y: {float32: 0.5}}, cast: {x: float16}}
