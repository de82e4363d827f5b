format: 2
op: add
summary: The sum of two tensors, element by element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.add(x, y)
  torch: torch.add(x, y, alpha=alpha)
  paddle: paddle.add(x, y, alpha=alpha)
  mindspore: mindspore.ops.add(x, y)

args:
  x: {float32: [1, 2]}
  y: {float32: [10, 20]}

claims:
  adds:
    says: Each element is x plus y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x + y
    inputs: {x: numbers, y: numbers}
    dtypes: [numbers, complex, bool]
    excludes:
      paddle: y.ndim > x.ndim
      mindspore: DTYPE == "bool" or x.ndim == 0 or y.ndim == 0
    cases:
      float64-tenths:
        with: {x: {float64: [0.1, -1]}, y: {float64: [0.2, 0.25]}}
        expect: {close: {any: [0.3, -0.75]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992]}, y: {int64: [1]}}
        expect: {equals: {any: [9007199254740993]}}
  broadcasts:
    says: A y with fewer axes is repeated to match x.
    cite: {numpy: args.x2, torch: summary, paddle: summary, mindspore: notes}
    cases:
      row:
        with: {x: {float32: [[1, 2], [3, 4]]}}
        expect: {equals: {any: [[11, 22], [13, 24]]}}
  alpha:
    says: y is multiplied by alpha, which is 1 by default, before it is added.
    cite: {torch: [signature, summary, args.alpha], paddle: [summary, args.alpha], mindspore: [summary, args.alpha]}
    calls:
      mindspore: mindspore.mint.add(x, y, alpha=alpha)
    formula: x + alpha * y
    inputs: {x: numbers, y: numbers, alpha: number(nonzero=True)}
    defaults: {alpha: 1}
    dtypes: [numbers, complex]
    excludes: {paddle: y.ndim > x.ndim}
    cases:
      negative-half: {with: {alpha: -0.5}, expect: {equals: {any: [-4, -8]}}}
      float64-tenth:
        with: {alpha: 0.1}
        cast: {x: float64, y: float64}
        expect: {close: {any: [2, 4]}}
      int64-beyond-float64:
        with: {x: {int64: [0]}, y: {int64: [3002399751580331]}, alpha: 3}
        expect: {equals: {any: [9007199254740993]}}
  float-alpha-needs-floats:
    says: A float alpha with integer tensors raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.add(x, y, alpha=alpha)
    cases:
      int32: {with: {alpha: 0.5}, cast: {x: int32, y: int32}, expect: {raises: TypeError}}
  dtypes:
    says: x and y may have any of eleven numeric dtypes.
    cite: {paddle: [args.x, args.y]}
    expect: {equals: {any: [11, 22]}}
    cases:
      listed:
        cast:
          x: &listed [bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8,
                      complex64, complex128]
          y: *listed
  not-both-bool:
    says: At most one of x and y may be bool.
    cite: {mindspore: notes}
    cases:
      both:
        with: {x: {bool: [true, false]}, y: {bool: [true, true]}}
        expect: {forbidden: true}
  in-place:
    says: The in-place form leaves the sum in x.
    cite: {numpy: args.out, torch: summary, paddle: summary, mindspore: summary}
    calls:
      numpy: numpy.add(x, y, out=x)
      torch: x.add_(y)
      paddle: x.add_(y)
      mindspore: x.add_(y)
    cases:
      vector: {expect: {after: {x: {float32: [11, 22]}}}}

probes:
  int32-plus-float32: {cast: {x: int32}}
  uint8-wraps: {with: {x: {uint8: [200]}, y: {uint8: [100]}}}
