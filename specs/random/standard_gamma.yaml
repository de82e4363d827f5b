format: 2
op: standard_gamma
summary: A gamma draw with the scale 1 for each shape parameter in x.
traits: [random]

calls:
  numpy: numpy.random.standard_gamma(x, size=shape)
  paddle: paddle.standard_gamma(x, name=name)
  mindspore: mindspore.ops.random_gamma(mindspore.Tensor([1], mindspore.int32), x, seed=seed)[0]

args:
  x: {float32: {shape: [2, 3], fill: 2}}

shares: [takes-a-name, seed-is-not-negative]

claims:
  follows-the-distribution:
    says: Each element is a gamma draw with the shape parameter in its place.
    cite: {numpy: [summary, args.shape], paddle: [summary, args.x], mindspore: [summary, args.shape, args.alpha]}
    expect: {distribution: "gamma(x, 1)", shape: x}
    # Samplers treat a parameter below 1, and 1 itself, apart.
    cases:
      below-one: {with: {x: {float32: {shape: [280, 250], fill: 0.25}}}}
      one: {with: {x: {float32: {shape: [280, 250], fill: 1}}}}
      above-one: {with: {x: {float64: {shape: [280, 250], fill: 7.5}}}}
  keeps-floats:
    takes: [float16, float32, float64]
    cite: {paddle: [args.x, returns], mindspore: returns}
    expect: {like: x}
  size-repeats-the-parameters:
    says: The parameters are broadcast to the size that is given.
    cite: {numpy: args.size}
    cases:
      twice: {with: {shape: {tuple: [2, 2, 3]}}, expect: {shape: [2, 2, 3]}}
  is-not-negative:
    says: The parameter must not be negative.
    cite: {numpy: args.shape}
    cases:
      minus-one: {with: {x: {float32: [-1]}}, expect: {forbidden: true}}
