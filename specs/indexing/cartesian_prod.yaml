format: 2
op: cartesian_prod
summary: All the ways to take one element from each of some vectors.
traits: [differentiable]

calls:
  torch: torch.cartesian_prod(*tensors)
  paddle: paddle.cartesian_prod(tensors)
  mindspore: mindspore.ops.cartesian_prod(*tensors)

args:
  tensors: [{float32: [1, 2]}, {float32: [5, 4, 3]}]

claims:
  lists-as-itertools-does:
    says: There is one row for each choice, and the last vector changes fastest.
    cite: {torch: [summary, returns, args.tensors], paddle: summary, mindspore: [summary, args.inputs]}
    formula: placing.product
    inputs: {m: "size(1, 40)", n: "size(1, 40)", tensors: "[numbers[m], numbers[n], numbers[2]][:one_of(2, 3)]"}
    dtypes: [float32, float64, int64]
    cases:
      two: {expect: {equals: {any: [[1, 5], [1, 4], [1, 3], [2, 5], [2, 4], [2, 3]]}}}
  x-dtypes: {takes: [bfloat16, float16, float64, int32, int64, complex64, complex128], cite: {paddle: args.x}}
  vectors-only:
    says: Each tensor must have one axis.
    cite: {torch: args.tensors, paddle: args.x}
    cases:
      matrix: {with: {tensors: [{float32: [[1, 2]]}, {float32: [3]}]}, expect: {forbidden: true}}
  list-raises-type-error:
    says: A list in place of a tensor raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      lists: {with: {tensors: [[1.0, 2.0], [3.0]]}, expect: {raises: TypeError}}
  empty-vector:
    says: As in itertools, an empty vector leaves no choices.
    cite: {torch: returns}
    cases:
      second: {with: {tensors: [{float32: [1, 2]}, {float32: {shape: [0]}}]}, expect: {shape: [0, 2]}}

probes:
  one-vector: {with: {tensors: [{float32: [1, 2]}]}}

recipes:
  torch to mindspore:
    one-vector:
      says: The product of a single vector is a column, not a vector.
      from: torch.cartesian_prod
      when: kinds(tensors) == ('tensor',)
      write: mindspore.ops.cartesian_prod(*tensors).flatten()
