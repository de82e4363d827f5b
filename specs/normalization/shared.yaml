format: 2
shared:
  # Each spec gives it calls that double the result and round it.
  ignores-a-large-mean:
    says: Adding the same number to all elements changes nothing, to within a quarter of a standard deviation.
    cases:
      five-thousand: {with: {x: {float32: [[[[5000, 5001, 5002, 5003]]]]}}, expect: {equals: {any: [[[[-3, -1, 1, 3]]]]}}}
      constant-plane: {with: {x: {float32: {shape: [1, 1, 300, 300], fill: 77.7}}}, expect: {equals: {float32: {shape: [1, 1, 300, 300]}}}}
  # Each spec gives these three calls that list a new layer's parameters.
  parameters:
    says: A layer learns a weight that starts at one and a bias that starts at zero.
    cases:
      default: {expect: {equals: [{float32: [1, 1]}, {float32: [0, 0]}]}}
      float16: {with: {dtype: {dtype: float16}}, expect: {equals: [{float16: [1, 1]}, {float16: [0, 0]}]}}
  no-parameters:
    says: The weight and the bias can be switched off together.
    cases:
      none: {with: {affine: false}, expect: {equals: []}}
      both: {with: {affine: true}, expect: {equals: [{float32: [1, 1]}, {float32: [0, 0]}]}}
  no-bias:
    says: The bias can be switched off by itself.
    cases:
      no-bias: {with: {has_bias: false}, expect: {equals: [{float32: [1, 1]}]}}
