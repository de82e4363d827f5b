format: 2
op: softmax_with_cross_entropy
summary: The unreduced cross entropy of a softmax, in the older form that predates cross_entropy.
traits: [reduction, differentiable]

calls:
  paddle: paddle.nn.functional.softmax_with_cross_entropy(x, target, soft_label=True, numeric_stable_mode=numeric_stable_mode, return_softmax=return_softmax, axis=axis)
  mindspore: mindspore.nn.SoftmaxCrossEntropyWithLogits(sparse=sparse, reduction=reduction)(x, target)

args:
  x: {float32: [[0, 1], [2, 2]]}
  target: {float32: [[1, 0], [0, 1]]}

shares: [known-reduction]

claims:
  keeps-the-class-axis:
    says: >-
      Each loss is minus the log-softmax, added up in the proportions target. The class axis, the last by
      default, stays with length one.
    cite: {paddle: [summary, args.soft_label, returns]}
    formula: losses.soft_cross_entropy(x, target, None, "none")[:, None]
    inputs:
      c: size(1)
      x: floats[n, c]
      target: losses.distributions(floats(0, 1, nonzero=True, finite=True)[n, c])
      numeric_stable_mode: [true, false]
    defaults: {numeric_stable_mode: true}
    gradient: [x]
    cases:
      one-hot: {expect: &column {close: {any: [[1.3132616875182228], [0.6931471805599453]]}}}
  one-loss-a-sample:
    says: Each loss is minus the log-softmax at the class that target marks. There is no reduction by default.
    cite: {mindspore: [summary, args.reduction]}
    formula: losses.soft_cross_entropy(x, target, None, reduction)
    inputs:
      c: size(1)
      x: floats[n, c]
      target: losses.one_hot(floats(distinct=True, finite=True)[n, c])
      reduction: [sum, none, mean]
    defaults: {reduction: none}
    gradient: [x]
    cases:
      default: {expect: &vector {close: {any: [1.3132616875182228, 0.6931471805599453]}}}
      mean: {with: {reduction: mean}, expect: {close: {any: 1.003204434039084}}}
  other-axis:
    says: axis chooses where the classes lie.
    cite: {paddle: args.axis}
    cases:
      first: {with: {axis: 0}, expect: {close: {any: [[2.1269280110429727, 0.31326168751822286]]}}}
  returns-the-softmax:
    says: With return_softmax, the softmax is a second result.
    cite: {paddle: [args.return_softmax, returns]}
    cases:
      set:
        with: {return_softmax: true}
        expect: {outputs: [*column, {close: {any: [[0.2689414213699951, 0.7310585786300049], [0.5, 0.5]]}}]}
  hard-labels:
    says: >-
      By default target holds a class index for each sample, and one equal to ignore_index, -100 by default,
      costs nothing.
    cite: {paddle: [summary, args.soft_label, args.ignore_index]}
    calls:
      paddle: paddle.nn.functional.softmax_with_cross_entropy(x, target, ignore_index=ignore)
    cases:
      indices: {with: {target: {int64: [[0], [1]]}}, expect: *column}
      default:
        with: {target: {int64: [[0], [-100]]}}
        expect: &ignored {close: {any: [[1.3132616875182228], [0]]}}
      class-one: {with: {target: {int64: [[0], [1]]}, ignore: 1}, expect: *ignored}
  sparse-labels:
    says: With sparse, target holds a class index for each sample.
    cite: {mindspore: [args.sparse, args.labels]}
    cases:
      listed: {with: {target: {int64: [0, 1]}, sparse: true}, cast: {target: [int32, int64]}, expect: *vector}
  sparse-is-a-bool:
    says: A sparse that is no bool raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      int: {with: {sparse: 0}, expect: {raises: TypeError}}
