format: 2
op: subtract
summary: The difference of two tensors, element by element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.subtract(x, y)
  torch: torch.sub(x, y, alpha=alpha)
  paddle: paddle.subtract(x, y, alpha=alpha)
  mindspore: mindspore.ops.subtract(x, y, alpha=alpha)

args:
  x: {float32: [10, 20]}
  y: {float32: [1, 25]}

claims:
  subtracts:
    says: Each element is x minus y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x - y
    inputs: {x: numbers, y: numbers}
    dtypes: [numbers, complex]
    cases:
      float64-tenth:
        with: {x: {float64: [1, -1]}, y: {float64: [0.1, -0.25]}}
        expect: {close: {any: [0.9, -0.75]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993]}, y: {int64: [9007199254740992]}}
        expect: {equals: {any: [1]}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, torch: summary, paddle: returns, mindspore: notes}
    calls:
      mindspore: mindspore.ops.sub(x, y)
    cases:
      column-and-row:
        with: {x: {float32: [[10], [20]]}}
        expect: {equals: {any: [[9, -15], [19, -5]]}}
  alpha:
    says: y is multiplied by alpha, which is 1 by default, before it is taken from x.
    cite: {torch: [signature, summary, args.alpha], paddle: [summary, args.alpha], mindspore: [summary, args.alpha]}
    formula: x - alpha * y
    inputs: {x: numbers, y: numbers, alpha: number(nonzero=True)}
    defaults: {alpha: 1}
    dtypes: [numbers, complex]
    cases:
      two: {with: {alpha: 2}, expect: {equals: {any: [8, -30]}}}
      float64-tenth:
        with: {alpha: 0.1}
        cast: {x: float64, y: float64}
        expect: {close: {any: [9.9, 17.5]}}
  python-number:
    says: y may be a Python number.
    cite: {numpy: args.x2, torch: args.other, mindspore: args.other}
    cases:
      float: {with: {y: 0.5}, expect: {equals: {any: [9.5, 19.5]}}}
  dtypes:
    says: x and y may have any of nine dtypes.
    cite: {paddle: [args.x, args.y]}
    expect: {equals: {any: [9, -5]}}
    cases:
      listed:
        cast:
          x: &listed [bfloat16, float16, float32, float64, int16, int32, int64, complex64, complex128]
          y: *listed
  not-both-bool:
    says: At most one of x and y may be bool.
    cite: {paddle: [args.x, args.y], mindspore: notes}
    calls:
      mindspore: mindspore.ops.sub(x, y)
    cases:
      both:
        with: {x: {bool: [true, false]}, y: {bool: [true, true]}}
        expect: {forbidden: true}

probes:
  uint8-below-zero: {cast: {x: uint8, y: uint8}}
