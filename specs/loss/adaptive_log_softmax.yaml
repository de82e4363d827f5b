format: 2
op: adaptive_log_softmax
summary: Log-probabilities from a softmax over the frequent classes, and another within a cluster of rare ones.
traits: [differentiable]

# Two frequent classes and a cluster of three make every weight square, so either layout fits.
calls:
  torch:
    layer: torch.nn.AdaptiveLogSoftmaxWithLoss(3, 5, [2], div_value=1.0, dtype=x.dtype)
    call: |
      layer.head.weight.data = head
      layer.tail[0][0].weight.data = narrowing
      layer.tail[0][1].weight.data = tail
      layer(x, target)
  paddle: paddle.nn.functional.adaptive_log_softmax_with_loss(x, target, head, [[narrowing, tail]], [2, 5], head_bias=bias)

args:
  x: {float32: [[1, 0, 0], [1, 0, 0]]}
  target: {int64: [1, 3]}
  head: {float32: [[0, 1, 0], [0, 0, 0], [0, 0, 0]]}
  narrowing: {float32: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}
  tail: {float32: [[0, 2, 0], [0, 0, 0], [0, 0, 0]]}

claims:
  a-row-for-each-class:
    says: >-
      A frequent class has the head's log-softmax, and a rare one that of its cluster plus its own within it. The
      loss is minus their mean. Each weight has a row for each output.
    cite: {torch: [summary, returns, {api: torch.nn.Linear, part: summary}]}
    formula: losses.adaptive_log_softmax(x @ head.T, x @ narrowing.T @ tail.T, target)
    inputs: &inputs
      n: size(1, 300)
      x: floats(-2, 2, finite=True)[n, 3]
      target: positions(5)[n]
      head: floats(-2, 2, finite=True)[3, 3]
      narrowing: floats(-2, 2, finite=True)[3, 3]
      tail: floats(-2, 2, finite=True)[3, 3]
    dtypes: [float32, float64]
    gradient: [x]
    cases:
      frequent-and-rare:
        expect:
          outputs: [{close: {any: [-1.0986122886681098, -2.1972245773362196]}}, {close: {any: 1.6479184330021646}}]
  a-column-for-each-class:
    says: The same, where each weight has a column for each output, and bias is added to the head's scores.
    cite: {paddle: [summary, returns, args.cutoffs, args.head_weight, args.tail_weights, args.head_bias]}
    formula: losses.adaptive_log_softmax(x @ head + bias, x @ narrowing @ tail, target)
    inputs:
      <<: *inputs
      bias: floats(-2, 2, finite=True)[3]
    defaults: {bias: 0}
    dtypes: [float32, float64]
    cases:
      frequent-and-rare:
        expect:
          outputs: [{close: {any: [-0.5514447139320511, -1.7909894801539357]}}, {close: {any: 1.1712170970429934}}]
  float-labels:
    says: The labels may be float32 or float64.
    cite: {paddle: args.label}
    cases:
      listed: {cast: {target: [float32, float64]}, expect: {outputs: [{shape: [2]}, {shape: []}]}}
  new-layer:
    says: >-
      The classes below the cutoff share the head with one cluster, which holds the others. With no bias, the
      default, an x of zeros makes each softmax uniform.
    cite:
      torch: [summary, args.in_features, args.n_classes, args.cutoffs, args.head_bias]
      paddle: [summary, args.in_features, args.n_classes, args.cutoffs, args.head_bias]
    calls: &layers
      torch: torch.nn.AdaptiveLogSoftmaxWithLoss(4, 6, cutoffs)(x, target)
      paddle: paddle.nn.AdaptiveLogSoftmaxWithLoss(4, 6, cutoffs)(x, target)
    cases:
      zeros:
        with: &zeros {x: {float32: {shape: [2, 4]}}, target: {int64: [0, 4]}, cutoffs: [2]}
        expect:
          outputs: [{close: {any: [-1.0986122886681098, -2.4849066497880004]}}, {close: {any: 1.791759469228055}}]
  cutoffs-increase:
    says: The cutoffs must be in increasing order.
    cite: {torch: summary, paddle: summary}
    calls: *layers
    cases:
      falling:
        with: {<<: *zeros, cutoffs: [3, 2]}
        control: {with: *zeros}
        expect: {forbidden: true}
  cluster-width:
    says: >-
      The first cluster narrows x to its number of features over div_value, rounded down. That is 4 by default.
      The result counts the weights that do so.
    cite: {torch: [summary, args.div_value], paddle: [summary, args.div_value]}
    calls:
      torch:
        layer: torch.nn.AdaptiveLogSoftmaxWithLoss(9, 6, [2], div_value=divisor)
        call: layer.tail[0][0].weight.numel()
      paddle:
        layer: paddle.nn.AdaptiveLogSoftmaxWithLoss(9, 6, [2], div_value=divisor)
        call: int(layer.tail_weights[0][0].numel())
    cases:
      default: {expect: {equals: 18}}
      two: {with: {divisor: 2.0}, expect: {equals: 36}}

recipes:
  torch to paddle:
    weights-transposed:
      says: Each weight has a column for each class, so copied weights must be transposed.
      from:
        layer: torch.nn.AdaptiveLogSoftmaxWithLoss(3, 5, [2], div_value=1.0)
        call: |
          layer.head.weight.data = head
          layer.tail[0][0].weight.data = narrowing
          layer.tail[0][1].weight.data = tail
          layer(features, target)
      plain: paddle.nn.functional.adaptive_log_softmax_with_loss(features, target, head, [[narrowing, tail]], [2, 5])
      when: as_shown()
      write: paddle.nn.functional.adaptive_log_softmax_with_loss(features, target, head.detach().T, [[narrowing.detach().T, tail.detach().T]], [2, 5])
      cases:
        two-samples: {with: {features: {float32: [[1, 0, 0], [1, 0, 0]]}}}
        mixed: {with: {features: {float32: [[1, -2, 3], [0.5, 2, -1]]}, narrowing: {float32: [[1, 2, 0], [0, 1, -1], [3, 0, 1]]}}}
      covers: [a-column-for-each-class/frequent-and-rare, a-row-for-each-class/frequent-and-rare]
