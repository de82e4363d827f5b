format: 2
op: cbrt
summary: The cube root of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.cbrt(x)
  mindspore: mindspore.numpy.cbrt(x, dtype=dtype)

args:
  x: {float32: [-8, 0, 27]}

claims:
  takes-the-root:
    says: Each element is the real number whose cube is x.
    cite: {numpy: summary, mindspore: summary}
    formula: sign(x) * exp(log(abs(x)) / 3)
    inputs: {x: numbers}
    cases:
      float32: {expect: {close: {any: [-2, 0, 3]}}}
      float64: {with: {x: {float64: [0.001, 2]}}, expect: {close: {any: [0.1, 1.2599210498948732]}}}
  dtype:
    says: dtype sets that of the result.
    cite: {mindspore: args.dtype}
    cases:
      float16: {with: {dtype: {dtype: float16}}, expect: {close: {float16: [-2, 0, 3]}}}
