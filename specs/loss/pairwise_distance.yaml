format: 2
op: pairwise_distance
summary: The p-norm distance between each row of x and the same row of y.
traits: [reduction, differentiable]

calls:
  torch:
    call: torch.nn.functional.pairwise_distance(x, y, p=p, eps=eps, keepdim=keepdim)
    docs: torch.nn.PairwiseDistance
  paddle: paddle.nn.functional.pairwise_distance(x, y, p=p, epsilon=eps, keepdim=keepdim)

also:
  torch:
    - torch.nn.PairwiseDistance(p=p, eps=eps, keepdim=keepdim)(x, y)
  paddle:
    - paddle.nn.PairwiseDistance(p=p, epsilon=eps, keepdim=keepdim)(x, y)

args:
  x: {float32: [[3, 4], [1, 1]]}
  y: {float32: [[0, 0], [6, 13]]}

claims:
  norm-of-the-difference:
    says: The result is the p-norm of x less y along the last axis, which keepdim keeps. p is 2 by default.
    cite: {torch: summary, paddle: summary}
    formula: distances.norm(x - y + eps, p, keepdim)
    inputs:
      d: size(1)
      x: floats[*any_shape[:1], d]
      y: floats[x.shape]
      p: [1.0, 3.0, 0.5, -1.0]
      eps: [0.0, 0.25]
      keepdim: [true, false]
    defaults: {p: 2.0, eps: 1e-6, keepdim: false}
    excludes: {paddle: eps != 0}  # its docs do not say where eps is added
    cases:
      euclidean: {with: {eps: 0.0}, expect: {close: {any: [5, 13]}}}
      kept: {with: {eps: 0.0, p: 1.0, keepdim: true}, expect: {close: {any: [[7], [17]]}}}
  eps-is-added-to-each-difference:
    says: eps, 1e-6 by default, is added to each difference before the norm is taken.
    cite: {torch: [summary, args.eps]}
    cases:
      one: {with: {eps: 1.0, p: 1.0}, expect: {close: {any: [9, 15]}}}
      default: {with: {x: {float64: [1, 1, 1, 1]}, y: {float64: [1, 1, 1, 1]}}, expect: {close: {any: 2e-6}}}
  keeps-dtype:
    says: The result has the dtype of the inputs.
    cite: {paddle: [args.x, args.y, returns]}
    cases:
      listed: {cast: {x: [float32, float64], y: [float32, float64]}, expect: {dtype: x, shape: [2]}}

probes:
  infinite-p: {with: {p: inf, eps: 0.0}}
  zero-p: {with: {p: 0.0, eps: 0.0}}
