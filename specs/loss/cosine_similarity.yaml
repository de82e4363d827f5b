format: 2
op: cosine_similarity
summary: The cosine of the angle between vectors along an axis.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.cosine_similarity(x, y, dim=axis, eps=eps)
  paddle: paddle.nn.functional.cosine_similarity(x, y, axis=axis, eps=eps)
  mindspore: mindspore.ops.cosine_similarity(x, y, dim=axis, eps=eps)

also:
  torch:
    - torch.nn.CosineSimilarity(dim=axis, eps=eps)(x, y)
  paddle:
    - paddle.nn.CosineSimilarity(axis=axis, eps=eps)(x, y)

args:
  x: {float32: [[3, 4], [4, -3]]}
  y: {float32: [[0, 2], [-2, 0]]}

claims:
  dot-over-norms:
    says: The dot product along axis, the second by default, is divided by both lengths.
    cite: {torch: [summary, args.dim], paddle: [summary, args.axis], mindspore: [summary, args.dim]}
    formula: distances.cosine(x, y, axis)
    inputs: {x: "floats[n, d, ...]", y: "floats[x.shape]", axis: any_axis(x)}
    defaults: {axis: 1}
    cases:
      rows: {expect: {close: {any: [0.8, -0.8]}}}
      columns: {with: {axis: 0}, expect: {close: {any: [-0.8, 0.8]}}}
  zero-vector:
    says: eps keeps a vector of zeros from being divided by zero.
    cite:
      torch: [args.eps, {api: torch.nn.CosineSimilarity, part: args.eps}]
      paddle: [args.eps, {api: paddle.nn.CosineSimilarity, part: args.eps}]
      mindspore: args.eps
    cases:
      default: {with: {x: {float32: [[0, 0], [4, -3]]}}, expect: {close: {any: [0, -0.8]}}}
  eps-bounds-each-length:
    says: Each length counts as at least eps, which is 1e-8 by default.
    cite: {torch: [summary, args.eps]}
    cases:
      four: {with: {eps: 4.0}, expect: {close: {any: [0.4, -0.4]}}}
      default: {with: {x: {float32: [[1e-9]]}, y: {float32: [[100]]}}, expect: {close: {any: [0.1]}}}
  eps-bounds-the-product:
    says: The product of the lengths counts as at least eps, which is 1e-8 by default.
    cite: {torch: [summary, args.eps], mindspore: [summary, args.eps]}
    calls:
      torch: torch.nn.CosineSimilarity(dim=axis, eps=eps)(x, y)
    cases:
      twenty: {with: {eps: 20.0}, expect: {close: {any: [0.4, -0.4]}}}
      default: {with: {x: {float32: [[1e-5]]}, y: {float32: [[1e-4]]}}, expect: {close: {any: [0.1]}}}
  broadcasts:
    says: x and y are broadcast to one shape.
    cite: {torch: [summary, {api: torch.nn.CosineSimilarity, part: summary}]}
    cases:
      one-row: {with: {y: {float32: [[0, 2]]}}, expect: {close: {any: [0.8, -0.6]}}}
  promotes:
    says: Inputs of different dtypes are promoted.
    cite: {torch: summary}
    cases:
      float64: {cast: {y: float64}, expect: {dtype: float64}}

probes:
  tiny-vectors: {with: {x: {float32: [[1e-5]]}, y: {float32: [[1e-5]]}}}

recipes:
  torch to paddle:
    eps-on-the-product:
      says: eps bounds the product of the two lengths, not each one, which shows on short vectors.
      from: [torch.nn.functional.cosine_similarity, torch.nn.CosineSimilarity]
      when: eps > 1e-3 or passed(eps) and as_shown()
      write: |
        a, b = x.norm(2, axis, keepdim=True), y.norm(2, axis, keepdim=True)
        a, b = a + (a.clip(min=eps) - a).detach(), b + (b.clip(min=eps) - b).detach()
        (x / a * (y / b)).sum(axis)
      defaults: {axis: 1}
  torch to mindspore:
    eps-on-the-product:
      says: eps bounds the product of the two lengths, not each one, which shows on short vectors.
      from: [torch.nn.functional.cosine_similarity, torch.nn.CosineSimilarity]
      plain: mindspore.ops.cosine_similarity
      when: eps > 1e-3 or passed(eps) and as_shown()
      write: |
        a, b = (x * x).sum(axis, keepdims=True).sqrt(), (y * y).sum(axis, keepdims=True).sqrt()
        a, b = a + mindspore.ops.stop_gradient(
            a.clamp(min=eps) - a), b + mindspore.ops.stop_gradient(b.clamp(min=eps) - b)
        (x / a * (y / b)).sum(axis)
      defaults: {axis: 1}
    layer-is-a-metric:
      says: nn.CosineSimilarity is a metric that compares the rows of one matrix.
      from: torch.nn.CosineSimilarity
      plain: mindspore.nn.CosineSimilarity()(x, y)
      write: mindspore.ops.cosine_similarity(x, y, dim=axis, eps=eps)
      holds: not eps > 1e-3
