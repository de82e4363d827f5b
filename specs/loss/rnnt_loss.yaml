format: 2
op: rnnt_loss
summary: The negative log probability of all paths of a transducer through its frames and labels.
traits: [reduction, differentiable]

calls:
  paddle:
    call: paddle.nn.functional.rnnt_loss(x, target, x_lengths, target_lengths, blank=blank, fastemit_lambda=fastemit, reduction=reduction)
    cast: &int32 {target: int32, x_lengths: int32, target_lengths: int32}
  mindspore:
    call: mindspore.ops.RNNTLoss(blank_label=blank)(x, target, x_lengths, target_lengths)[0]
    cast: *int32

also:
  paddle:
    - paddle.nn.RNNTLoss(blank=blank, fastemit_lambda=fastemit, reduction=reduction)(x, target, x_lengths, target_lengths)

args:
  # One sample of two frames and two labels. Each step gives the blank a half, and both labels a quarter.
  x: {float32: [[&frame [&step [-0.6931471805599453, -1.3862943611198906, -1.3862943611198906], *step, *step], *frame]]}
  target: {int64: [[1, 2]]}
  x_lengths: {int64: [2]}
  target_lengths: {int64: [2]}
  fastemit: 0.0

claims:
  sums-over-paths:
    says: >-
      Each loss is minus the log of the summed probabilities of the paths that emit the labels in order, and end
      each frame with a blank. The blank is class 0 by default, and the sum is divided by the batch size.
    cite: {paddle: [summary, args.input, args.reduction]}
    formula: losses.reduced(sequences.transducer(x, target, blank), reduction)
    inputs:
      n: size(1, 5)
      t: size(1, 6)
      s: size(1, 3)
      c: size(2, 9)
      x: sequences.log_probabilities(floats(-8, 8, finite=True)[n, t, s + 1, c])
      blank: one_of(c - 1, 0)
      target: (positions(c - 1)[n, s] + blank + 1) % c
      x_lengths: positions(1)[n] + t
      target_lengths: positions(1)[n] + s
      reduction: [sum, none]
    defaults: {blank: 0, reduction: mean}
    dtypes: [float32, float64]
    cases:
      # Three paths, each of two labels and two blanks: 3 / 64.
      none: {with: {reduction: none}, expect: &unreduced {close: {any: [3.060270794691562]}}}
  int64-lengths:
    says: The lengths may be int64.
    cite: {paddle: [args.input_lengths, args.label_lengths]}
    cases:
      both: {with: {reduction: none}, cast: {x_lengths: int64, target_lengths: int64}, expect: *unreduced}
  int32-labels-only:
    says: The labels must be int32.
    cite: {paddle: args.label}
    cases:
      int64: {cast: {target: int64}, expect: {forbidden: true}}
  layer-mean-per-label:
    says: The layer's mean, the default, first divides each loss by the length of its target.
    cite: {paddle: args.reduction}
    calls:
      paddle:
        call: paddle.nn.RNNTLoss(fastemit_lambda=fastemit)(x, target, x_lengths, target_lengths)
        cast: *int32
    cases:
      default: {expect: {close: {any: 1.530135397345781}}}

probes:
  default-fastemit: {without: [fastemit]}
