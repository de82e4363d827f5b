format: 2
op: parameters_to_vector
summary: Flatten some parameters into one vector, or fill them from one.
traits: [differentiable]

calls:
  torch: torch.nn.utils.parameters_to_vector([a, b])
  paddle: paddle.nn.utils.parameters_to_vector([a, b])

args:
  a: {float32: [[1, 2], [3, 4]]}
  b: {float32: [0.1]}

claims:
  flattens-in-order:
    says: The result has each parameter's elements in turn.
    cite: {torch: [summary, args.parameters, returns], paddle: [summary, args.parameters, returns]}
    formula: vectors.joined
    inputs: {a: floats, b: "floats[3]"}
    dtypes: [float32, float64]
    cases:
      matrix-and-vector: {expect: {equals: {any: [1, 2, 3, 4, 0.1]}, unchanged: [a, b]}}
  fills-in-order:
    says: The inverse gives each parameter its run of the vector, in its own shape.
    cite: {torch: [summary, args.vec, args.parameters], paddle: [summary, args.vec, args.parameters, args.name]}
    calls:
      torch:
        call: u, v = a.clone(), b.clone(); torch.nn.utils.vector_to_parameters(vector, [u, v]); (u, v)
        api: torch.nn.utils.vector_to_parameters
      paddle:
        call: u, v = a.clone(), b.clone(); paddle.nn.utils.vector_to_parameters(vector, [u, v], name="fill"); (u, v)
        api: paddle.nn.utils.vector_to_parameters
    cases:
      five: {with: {vector: {float32: [5, 6, 7, 8, 9]}}, expect: {equals: [{any: [[5, 6], [7, 8]]}, {any: [9]}]}}

recipes:
  torch to paddle:
    no-gradient:
      says: No gradient flows back from the vector to the parameters.
      from: torch.nn.utils.parameters_to_vector
      write: paddle.concat([a.flatten(), b.flatten()])
      covers: "flattens-in-order:gradient"
