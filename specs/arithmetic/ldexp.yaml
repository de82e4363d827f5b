format: 2
op: ldexp
summary: Each element times a power of two.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.ldexp(x, y)
  torch: torch.ldexp(x, y)
  paddle: paddle.ldexp(x, y)
  mindspore: mindspore.ops.ldexp(x, y)
also:
  torch: [x.ldexp(y), x.ldexp_(y)]
  paddle: [x.ldexp(y), x.ldexp_(y)]
  mindspore: [x.ldexp(y)]

args:
  x: {float32: [0.75, -3]}
  y: {int32: [3, 1]}

claims:
  scales:
    says: Each element is x times 2 to the power y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x * 2**y
    inputs: {x: floats, y: "integers(-12, 12)"}
    cases:
      positive: {expect: {equals: {any: [6, -6]}}}
      negative: {with: {y: {int32: [-2, 0]}}, expect: {equals: {any: [0.1875, -3]}}}
      power-beyond-int32: {with: {y: {int32: [40, 31]}}, expect: {equals: {any: [824633720832, -6442450944]}}}
      float64-power-beyond-float32:
        with: {x: {float64: [1, 0.1]}, y: {int32: [200, 1]}}
        expect: {close: {any: [1.6069380442589903e60, 0.2]}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, paddle: returns}
    cases:
      row-and-column: {with: {y: {int32: [[0], [2]]}}, expect: {equals: {any: [[0.75, -3], [3, -12]]}}}
  float-exponent:
    says: y need not be an integer.
    cite: {torch: [summary, args.other], paddle: [summary, args.y], mindspore: [summary, args.other]}
    cases:
      half: {with: {y: {float32: [0.5, -1]}}, expect: {close: {any: [1.0606601717798212, -1.5]}}}
  integers-give-floats:
    takes: {x: [int32, int64]}
    says: x may be int32 or int64, and the result is then float32 or float64.
    cite: {paddle: [args.x, returns]}
    expect: {one_of: [{dtype: float32}, {dtype: float64}]}
    cases:
      listed: {with: {x: {float32: [3, -3]}, y: {int32: [-1, 2]}}}
  no-complex:
    says: A complex x raises TypeError.
    cite: {numpy: notes}
    cases:
      complex64: {cast: {x: complex64}, expect: {raises: TypeError}}

probes:
  only-the-power-overflows: {with: {x: {float32: [1e-30, 1e30]}, y: {int32: [150, -160]}}}
