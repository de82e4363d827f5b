format: 2
op: mse_loss
summary: The squared differences between a prediction and its target.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.mse_loss(x, target, size_average=size_average, reduce=reduce, reduction=reduction, weight=weight)
  paddle: paddle.nn.functional.mse_loss(x, target, reduction=reduction)
  mindspore: mindspore.ops.mse_loss(x, target, reduction=reduction)

also:
  torch:
    - torch.nn.MSELoss(size_average=size_average, reduce=reduce, reduction=reduction)(x, target)
  paddle:
    - paddle.nn.MSELoss(reduction=reduction)(x, target)
  mindspore:
    - mindspore.nn.MSELoss(reduction=reduction)(x, target)

args:
  x: {float32: [[1, 2], [3, 4]]}
  target: {float32: [[0, 4], [3, 1]]}

claims:
  squared-differences:
    says: Unreduced, each element is the square of the difference.
    cite: {torch: {api: torch.nn.MSELoss, part: summary}, paddle: summary, mindspore: [summary, args.reduction]}
    cases:
      matrix: {with: {reduction: none}, expect: {equals: {any: [[1, 4], [0, 9]]}}}
      float64-beyond-float32:
        with: {x: {float64: [16777217]}, target: {float64: [16777216]}, reduction: none}
        expect: {equals: {any: [1]}}
  reductions:
    says: The squared differences are averaged by default, added up with sum, and kept with none.
    cite:
      torch: [summary, args.reduction]
      paddle: [summary, args.reduction]
      mindspore: [summary, args.reduction, returns]
    formula: losses.reduced((x - target) ** 2, reduction)
    inputs: {x: floats, target: floats, reduction: [sum, none, mean]}
    defaults: {reduction: mean}
    cases:
      default: {expect: &mean {equals: {any: 3.5}}}
      sum: {with: {reduction: sum}, expect: &sum {equals: {any: 14}}}
      none: {with: {reduction: none}, expect: &unreduced {equals: {any: [[1, 4], [0, 9]]}}}
  broadcasts:
    says: x and target are broadcast to one shape.
    cite:
      mindspore:
        - args.target
        - returns
        - {api: mindspore.nn.MSELoss, part: args.labels}
        - {api: mindspore.nn.MSELoss, part: returns}
    cases:
      column-and-row:
        with: {x: {float32: [[1], [2]]}, target: {float32: [1, 4]}, reduction: none}
        expect: {equals: {any: [[0, 9], [1, 4]]}}
  raises-value-error:
    says: An unknown reduction, or shapes that do not broadcast, raise ValueError.
    cite: {mindspore: [raises.ValueError, {api: mindspore.nn.MSELoss, part: raises.ValueError}]}
    expect: {raises: ValueError}
    cases:
      batchmean: {with: {reduction: batchmean}}
      shapes: {with: {target: {float32: [1, 2, 3]}}}
  weights:
    says: weight scales each sample's squared difference.
    cite: {torch: [summary, args.weight]}
    formula: losses.reduced(weight * (x - target) ** 2, reduction)
    # The docs do not say what a weighted mean divides by.
    inputs: {x: floats, target: floats, weight: floats(0), reduction: [sum, none]}
    cases:
      sum:
        with: {x: {float32: [1, 2]}, target: {float32: [0, 4]}, weight: {float32: [2, 0.25]}, reduction: sum}
        expect: {equals: {any: 3}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - args.size_average
        - args.reduce
        - {api: torch.nn.MSELoss, part: args.size_average}
        - {api: torch.nn.MSELoss, part: args.reduce}
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: *unreduced}
  layer-takes-one-dtype:
    says: The layer raises TypeError for inputs of different dtypes.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.nn.MSELoss(reduction=reduction)(x, target)
    cases:
      float16: {cast: {target: float16}, expect: {raises: TypeError}}

probes:
  mean-of-nothing: {with: {x: {float32: {shape: [0]}}, target: {float32: {shape: [0]}}}}
  integer-input: {cast: {x: int32, target: int32}}
