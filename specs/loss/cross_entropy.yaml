format: 1
op: cross_entropy
summary: The negative log of the softmax probability of each sample's class.

calls:
  torch:
    call: torch.nn.functional.cross_entropy(x, target, weight=weight, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)
    docs: torch.nn.CrossEntropyLoss
  paddle: paddle.nn.functional.cross_entropy(x, target, weight=weight, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)
  mindspore:
    call: mindspore.ops.cross_entropy(x, target, weight=weight, ignore_index=ignore, reduction=reduction, label_smoothing=smoothing)
    cast: {target: int32}

args:
  x: {float32: [[1, 2, 3], [0, 0, 2]]}
  target: {int64: [2, 0]}

claims:
  loss-of-each-sample:
    says: Unreduced, each sample's loss is the log of the sum of its exponentials, less its class's logit.
    cite: {torch: summary, paddle: [summary, returns], mindspore: summary}
    cases:
      two-samples:
        with: {reduction: none}
        expect: {close: {any: [0.4076059644443803, 2.2395447662218846]}}
      confidently-wrong:
        with: {x: {float32: [[80, 0]]}, target: {int64: [1]}, reduction: none}
        expect: {close: {any: [80]}}
  reductions:
    says: The losses are averaged by default, and added up with sum.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      default: {expect: {close: {any: 1.3235753653331324}}}
      sum: {with: {reduction: sum}, expect: {close: {any: 2.6471507306662647}}}
  class-weights:
    says: Each loss is scaled by its class's weight, and the mean divides by the sum of the weights used.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      mean:
        with: {weight: {float32: [1, 2, 4]}}
        expect: {close: {any: 0.7739937247998812}}
  ignored-samples:
    says: A sample whose class is ignore_index, -100 by default, is left out of the mean altogether.
    cite: {torch: [summary, {api: torch.nn.functional.cross_entropy, part: args.ignore_index}], mindspore: [summary, args.ignore_index]}
    expect: {close: {any: 0.4076059644443803}}
    cases:
      default: {with: {target: {int64: [2, -100]}}}
      class-zero: {with: {ignore: 0}}
  label-smoothing:
    says: With smoothing, that share of each target is spread evenly over all classes.
    cite: {torch: args.label_smoothing, paddle: args.label_smoothing}
    cases:
      quarter: {with: {smoothing: 0.25}, expect: {close: {any: 1.365242031999799}}}
  probability-targets:
    says: target may hold a probability for each class, which weights that class's log.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      paddle: paddle.nn.functional.cross_entropy(x, target, soft_label=True)
    cases:
      mean:
        with: {target: {float32: [[0.25, 0.25, 0.5], [1, 0, 0]]}}
        expect: {close: {any: 1.6985753653331324}}
  classes-on-axis-one:
    says: With more than two axes, the classes lie along the second.
    cite: {torch: summary, mindspore: args.input}
    cases:
      3-d:
        with: &ambiguous {x: {float32: [[[0, 0], [1, 2]]]}, target: {int64: [[0, 0]]}, reduction: none}
        expect: {close: {any: [[1.3132616875182228, 2.1269280110429727]]}}
  classes-on-last-axis:
    says: With more than two axes, the classes lie along the last.
    cite: {paddle: [args.input, args.axis]}
    cases:
      3-d:
        with: *ambiguous
        expect: {close: {any: [[0.6931471805599453, 1.3132616875182228]]}}
  target-in-range:
    says: A class index must lie between zero and the last class.
    cite: {torch: summary, paddle: args.label, mindspore: summary}
    expect: {forbidden: true}
    cases:
      one-past-the-end: {with: {target: {int64: [3, 0]}}}
      minus-one: {with: {target: {int64: [-1, 0]}}}

probes:
  all-ignored: {with: {target: {int64: [-100, -100]}}}
  other-class-masked: {with: {x: {float32: [[-.inf, 2, 3], [0, 0, 2]]}}}
