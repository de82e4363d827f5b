format: 2
op: combinations
summary: All the ways to choose r elements of a vector.
traits: [differentiable]

calls:
  torch: torch.combinations(x, r=r, with_replacement=with_replacement)
  paddle: paddle.combinations(x, r=r, with_replacement=with_replacement)
  mindspore: mindspore.ops.combinations(x, r=r, with_replacement=with_replacement)

args:
  x: {float32: [3, 1, 2]}

claims:
  lists-as-itertools-does:
    says: The rows are the choices of r elements, by default 2 and without replacement, in the order of itertools.
    cite: {torch: [summary, returns], paddle: summary, mindspore: summary}
    formula: placing.combinations
    inputs: {n: "size(1, 9)", x: "numbers[n]", r: [3, 1], with_replacement: [true, false]}
    defaults: {r: 2, with_replacement: false}
    dtypes: [float32, float64, int64]
    cases:
      pairs: {expect: {equals: {any: [[3, 1], [3, 2], [1, 2]]}}}
      with-replacement: {with: {x: {float32: [3, 1]}, with_replacement: true}, expect: {equals: {any: [[3, 3], [3, 1], [1, 1]]}}}
  keeps-dtype: {takes: [float16, float32, float64, int32, int64], cite: {paddle: [args.x, returns]}, expect: {dtype: x}}
  x-is-a-vector:
    says: x must have one axis.
    cite: {torch: args.input, paddle: args.x, mindspore: args.input}
    cases:
      matrix: {with: {x: {float32: [[3, 1], [2, 4]]}}, expect: {forbidden: true}}
  empty-vector:
    says: As in itertools, an empty vector has no pairs.
    cite: {torch: returns}
    cases:
      pairs: {with: {x: {float32: {shape: [0]}}}, expect: {one_of: [{shape: [0, 2]}, {shape: [0]}]}}

probes:
  more-than-there-are: {with: {r: 4}}
  none: {with: {r: 0}}
