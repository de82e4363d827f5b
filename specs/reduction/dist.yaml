format: 2
op: dist
summary: The p-norm of the difference of two tensors.
traits: [reduction, differentiable]

calls:
  torch: torch.dist(x, y, p=p)
  paddle: paddle.dist(x, y, p=p)
  mindspore: mindspore.ops.dist(x, y, p=p)
also:
  torch: ["x.dist(y, p=p)"]
  paddle: ["x.dist(y, p=p)"]

args:
  x: {float32: [4, 1]}
  y: {float32: [1, 5]}

claims:
  norm-of-the-difference:
    says: x and y broadcast, and all their differences form one vector, whose norm is by default Euclidean.
    cite: {torch: [summary, signature], paddle: summary}
    formula: distances.length((x - y).ravel(), p)
    inputs: {x: "floats[..., n]", y: "floats[..., n]", p: [1, 3, .inf, -.inf, 0]}
    defaults: {p: 2}
    broadcast: true
    cases:
      euclidean: {expect: {close: {any: 5}}}
      one: {with: {p: 1}, expect: {close: {any: 7}}}
  one-element-result:
    says: The distance comes as a vector of one element, in the dtype of x.
    cite: {mindspore: [args.input, args.other, args.p, returns]}
    cases:
      euclidean: {expect: {close: {float32: [5]}}}
  narrow-floats-and-whole-orders:
    says: float64, or a p that is no whole number from 0 up, raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      float64: {cast: {x: float64, y: float64}}
      fraction: {with: {p: 1.5}}
      negative: {with: {p: -1}}
