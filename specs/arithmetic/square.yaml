format: 2
op: square
summary: Each element times itself.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.square(x)
  torch: torch.square(x)
  paddle: paddle.square(x)
  mindspore: mindspore.ops.square(x)
also:
  torch: [x.square(), x.square_()]
  paddle: [x.square(), x.square_()]
  mindspore: [x.square(), mindspore.mint.square(x)]

args:
  x: {float32: [-3, 0, 2]}

claims:
  squares:
    says: Each element is x times x, also where x is complex.
    cite: {numpy: returns, torch: summary, paddle: summary, mindspore: summary}
    formula: x * x
    inputs: {x: numbers}
    dtypes: [numbers, complex]
    cases:
      float64: {with: {x: {float64: [-0.1, 1e150]}}, expect: {close: {any: [0.01, 1e300]}}}
      int64-beyond-float64: {with: {x: {int64: [94906267]}}, expect: {equals: {any: [9007199515875289]}}}
      complex64: {with: {x: {complex64: [1+2j]}}, expect: {close: {any: [-3+4j]}}}
  dtypes: {takes: [int32, int64, float16, float32, float64, complex64, complex128], cite: {paddle: args.x}}
  keeps-dtype: {takes: [int8, int32, float16], cite: {numpy: returns}, expect: {like: x}}

probes:
  bool: {with: {x: {bool: [true, false]}}}
  beyond-uint8: {with: {x: {uint8: [16, 17]}}}
