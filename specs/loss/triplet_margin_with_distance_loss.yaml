format: 2
op: triplet_margin_with_distance_loss
summary: The triplet margin loss under any distance function.
traits: [reduction, differentiable]

calls:
  torch:
    call: torch.nn.functional.triplet_margin_with_distance_loss(x, positive, negative, margin=margin, swap=swap, reduction=reduction)
    docs: torch.nn.TripletMarginWithDistanceLoss
  paddle: paddle.nn.functional.triplet_margin_with_distance_loss(x, positive, negative, margin=margin, swap=swap, reduction=reduction)
  mindspore: mindspore.nn.TripletMarginWithDistanceLoss(swap=swap, reduction=reduction, margin=margin)(x, positive, negative)

also:
  torch:
    - torch.nn.TripletMarginWithDistanceLoss(margin=margin, swap=swap, reduction=reduction)(x, positive, negative)
  paddle:
    - paddle.nn.TripletMarginWithDistanceLoss(margin=margin, swap=swap, reduction=reduction)(x, positive, negative)

args:
  x: {float32: [[0, 0], [0, 0]]}
  positive: {float32: [[30, 40], [0, 30]]}
  negative: {float32: [[0, 10], [0, 40]]}

shares: [known-reduction]

claims:
  euclidean-by-default:
    says: >-
      The loss is margin, 1 by default, plus the Euclidean distance to the positive less that to the negative,
      or zero. With swap, the negative's distance to the positive counts if it is less.
    cite: {paddle: [summary, args.distance_function], mindspore: [summary, args.distance_function]}
    formula: losses.reduced(distances.triplet(x, positive, negative, margin, swap), reduction)
    inputs: &inputs
      d: size(1)
      x: floats[n, d]
      positive: floats[n, d]
      negative: floats[n, d]
      margin: [2.5]
      swap: [true, false]
      reduction: [sum, none, mean]
    defaults: &defaults {margin: 1.0, swap: false, reduction: mean}
    dtypes: [float32]
    cases: &cases
      default: {expect: {close: {any: 20.5}}}
      swapped: {with: {swap: true, margin: 2.5, reduction: none}, expect: {close: {any: [42.5, 22.5]}}}
  pairwise-distance-by-default:
    says: The same, with the distance of PairwiseDistance, which adds 1e-6 to each difference.
    cite:
      torch:
        - summary
        - args.distance_function
        - {api: torch.nn.PairwiseDistance, part: summary}
        - {api: torch.nn.PairwiseDistance, part: args.eps}
    formula: losses.reduced(distances.triplet(x, positive, negative, margin, swap, 2, 1e-6), reduction)
    inputs: *inputs
    defaults: *defaults
    cases:
      default: {expect: {close: {any: 20.4999998}}}
      swapped: {with: {swap: true, margin: 2.5, reduction: none}, expect: {close: {any: [42.4999996, 22.5]}}}
  own-distance:
    says: distance_function replaces the distance. Here it is the cosine, which is not negative for these vectors.
    cite: {torch: args.distance_function, paddle: args.distance_function, mindspore: args.distance_function}
    calls:
      torch:
        call: torch.nn.functional.triplet_margin_with_distance_loss(x, positive, negative, distance_function=torch.nn.functional.cosine_similarity)
        docs: torch.nn.TripletMarginWithDistanceLoss
      paddle: paddle.nn.functional.triplet_margin_with_distance_loss(x, positive, negative, distance_function=paddle.nn.functional.cosine_similarity)
      mindspore: mindspore.nn.TripletMarginWithDistanceLoss(distance_function=mindspore.ops.cosine_similarity)(x, positive, negative)
    cases: &cosine
      one-triplet:
        with: {x: {float32: [[3, 4]]}, positive: {float32: [[0, 2]]}, negative: {float32: [[2, 0]]}}
        expect: {close: {any: 1.2}}
  layer-own-distance:
    says: The layer takes a distance_function too.
    cite: {torch: args.distance_function, paddle: args.distance_function}
    calls:
      torch: torch.nn.TripletMarginWithDistanceLoss(distance_function=torch.nn.functional.cosine_similarity)(x, positive, negative)
      paddle: paddle.nn.TripletMarginWithDistanceLoss(distance_function=paddle.nn.functional.cosine_similarity)(x, positive, negative)
      mindspore: null
    cases: *cosine
  margin-is-not-negative:
    says: margin must not be negative.
    cite:
      torch: args.margin
      paddle: [args.margin, {api: paddle.nn.TripletMarginWithDistanceLoss, part: args.margin}]
    cases:
      minus-one: {with: {margin: -1.0}, control: {with: {margin: 1.0}}, expect: {forbidden: true}}
  zero-margin:
    says: margin may be zero.
    cite:
      torch: args.margin
      paddle: [args.margin, {api: paddle.nn.TripletMarginWithDistanceLoss, part: args.margin}]
    cases:
      zero: {with: {margin: 0.0}, expect: {close: {any: 20}}}
  error-classes:
    says: >-
      An x that is no tensor or an int swap raises TypeError. Vectors, or shapes that do not broadcast, raise
      ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      text: {with: {x: text}, expect: {raises: TypeError}}
      swap: {with: {swap: 1}, expect: {raises: TypeError}}
      vectors:
        with: {x: {float32: [0, 0]}, positive: {float32: [30, 40]}, negative: {float32: [0, 10]}}
        expect: {raises: ValueError}
      shapes: {with: {negative: {float32: [[0, 10, 0], [0, 40, 0]]}}, expect: {raises: ValueError}}
  more-axes:
    says: The inputs may have more than two axes.
    cite: {paddle: args.input}
    cases:
      four:
        with: {x: {float32: [[[[0]]], [[[0]]]]}, positive: {float32: [[[[50]]], [[[30]]]]}, negative: {float32: [[[[10]]], [[[40]]]]}}
        expect: {close: {any: 20.5}}

recipes:
  torch to paddle:
    distance-dropped:
      says: The layer ignores distance_function, which the function uses.
      from: torch.nn.TripletMarginWithDistanceLoss(distance_function=torch.nn.functional.cosine_similarity, margin=margin, swap=swap, reduction=reduction)(x, positive, negative)
      plain: paddle.nn.TripletMarginWithDistanceLoss(distance_function=paddle.nn.functional.cosine_similarity, margin=margin, swap=swap, reduction=reduction)(x, positive, negative)
      when: as_shown()
      write: paddle.nn.functional.triplet_margin_with_distance_loss(x, positive, negative, distance_function=paddle.nn.functional.cosine_similarity, margin=margin, swap=swap, reduction=reduction)
      holds: min(x) >= 0 and min(positive) >= 0 and min(negative) >= 0 and max(x) > 0
      covers: [layer-own-distance]
