format: 2
op: mse_loss
summary: The squared differences between a prediction and its target.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.mse_loss(x, target, reduction=reduction, weight=weight)
  paddle: paddle.nn.functional.mse_loss(x, target, reduction=reduction)
  mindspore: mindspore.ops.mse_loss(x, target, reduction=reduction)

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
      default: {expect: {equals: {any: 3.5}}}
      sum: {with: {reduction: sum}, expect: {equals: {any: 14}}}
      none: {with: {reduction: none}, expect: {equals: {any: [[1, 4], [0, 9]]}}}
  broadcasts:
    says: x and target are broadcast to one shape.
    cite: {mindspore: [args.target, returns]}
    cases:
      column-and-row:
        with: {x: {float32: [[1], [2]]}, target: {float32: [1, 4]}, reduction: none}
        expect: {equals: {any: [[0, 9], [1, 4]]}}
  raises-value-error:
    says: An unknown reduction, or shapes that do not broadcast, raise ValueError.
    cite: {mindspore: raises.ValueError}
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

probes:
  mean-of-nothing: {with: {x: {float32: {shape: [0]}}, target: {float32: {shape: [0]}}}}
  integer-input: {cast: {x: int32, target: int32}}
