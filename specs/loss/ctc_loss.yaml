format: 2
op: ctc_loss
summary: The negative log probability of all alignments of a label sequence with a longer input.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.ctc_loss(x, target, x_lengths, target_lengths, blank=blank, reduction=reduction, zero_infinity=zero_infinity)
  paddle:
    call: paddle.nn.functional.ctc_loss(x, target, x_lengths, target_lengths, blank=blank, reduction=reduction, norm_by_times=norm_by_times, zero_infinity=zero_infinity)
    cast: {target: int32}
  mindspore: mindspore.ops.ctc_loss(x, target, x_lengths, target_lengths, blank=blank, reduction=reduction, zero_infinity=zero_infinity)[0]

also:
  torch:
    - torch.nn.CTCLoss(blank=blank, reduction=reduction, zero_infinity=zero_infinity)(x, target, x_lengths, target_lengths)
  paddle:
    - paddle.nn.CTCLoss(blank=blank, reduction=reduction, zero_infinity=zero_infinity)(x, target, x_lengths, target_lengths)
  mindspore:
    - mindspore.nn.CTCLoss(blank=blank, reduction=reduction, zero_infinity=zero_infinity)(x, target, x_lengths, target_lengths)

args:
  # Two frames of two samples. Each gives the blank a half, and both labels a quarter.
  x: {float32: [[&frame [-0.6931471805599453, -1.3862943611198906, -1.3862943611198906], *frame], [*frame, *frame]]}
  target: {int64: [[1, 1], [1, 2]]}
  x_lengths: {int64: [2, 2]}
  target_lengths: {int64: [1, 2]}

shares: [reduction-is-text]

claims:
  sums-over-alignments:
    says: >-
      Each loss is minus the log of the summed probabilities of the paths that give the labels, once repeats
      are merged and blanks dropped. The blank is class 0 by default.
    cite: {torch: {api: torch.nn.CTCLoss, part: summary}, mindspore: summary}
    formula: sequences.ctc(x, target, x_lengths, target_lengths, blank, reduction, zero_infinity)
    inputs: &inputs
      t: size(1, 12)
      n: size(1, 9)
      c: size(2, 17)
      s: size(1, 4)
      x: sequences.log_probabilities(floats(-8, 8, finite=True)[t, n, c])
      blank: one_of(c - 1, 0)
      target: (positions(c - 1)[n, s] + blank + 1) % c
      x_lengths: t - positions(t)[n] // 3
      target_lengths: minimum(positions(s)[n] + 1, x_lengths)
      zero_infinity: [true, false]
      reduction: [sum, none]
    defaults: &defaults {blank: 0, zero_infinity: false}
    dtypes: [float32, float64]
    cases:
      none: {with: {reduction: none}, expect: &unreduced {close: {any: [1.1631508098056809, 2.772588722239781]}}}
      sum: {with: {reduction: sum}, expect: &sum {close: {any: 3.935739532045462}}}
      shorter-input:
        with: {x_lengths: {int64: [1, 2]}, reduction: none}
        expect: {close: {any: [1.3862943611198906, 2.772588722239781]}}
      other-blank:
        with: {target: {int64: [[0, 0], [0, 1]]}, blank: 2, reduction: none}
        expect: {close: {any: [0.6931471805599453, 2.0794415416798357]}}
  takes-logits:
    says: The same, after a softmax over the classes of x.
    cite: {paddle: summary}
    formula: sequences.ctc(sequences.log_probabilities(x), target, x_lengths, target_lengths, blank, reduction, zero_infinity)
    inputs:
      <<: *inputs
      x: floats(-8, 8, finite=True)[t, n, c]
    defaults: *defaults
    dtypes: [float32]
    cases:
      normalized: {with: {reduction: none}, expect: *unreduced}
      equal-logits:
        with: {x: {float32: {shape: [2, 2, 3]}}, reduction: none}
        expect: {close: {any: [1.0986122886681098, 2.1972245773362196]}}
  mean-per-label:
    says: The mean, the default, first divides each loss by the length of its target.
    cite:
      torch: [args.reduction, {api: torch.nn.CTCLoss, part: args.reduction}]
      paddle: [args.reduction, {api: paddle.nn.CTCLoss, part: args.reduction}]
    cases:
      default: {expect: {close: {any: 1.2747225854627857}}}
  plain-mean:
    says: The mean, the default, is that of the unreduced losses.
    cite: {mindspore: [args.reduction, {api: mindspore.nn.CTCLoss, part: args.reduction}]}
    cases:
      default: {expect: {close: {any: 1.967869766022731}}}
  impossible-alignment:
    says: >-
      A repeated label needs a blank between, so two frames give an infinite loss. zero_infinity turns it into
      zero.
    cite:
      torch: [args.zero_infinity, {api: torch.nn.CTCLoss, part: args.zero_infinity}]
      paddle: args.zero_infinity
      mindspore: [args.zero_infinity, {api: mindspore.nn.CTCLoss, part: args.zero_infinity}]
    cases:
      default:
        with: {target_lengths: {int64: [2, 2]}, reduction: none}
        expect: {close: {any: [inf, 2.772588722239781]}}
      zeroed:
        with: {target_lengths: {int64: [2, 2]}, zero_infinity: true, reduction: none}
        expect: {close: {any: [0, 2.772588722239781]}}
  norm-by-times-keeps-the-loss:
    says: norm_by_times acts on the gradients alone.
    cite: {paddle: args.norm_by_times}
    cases:
      set: {with: {norm_by_times: true, reduction: none}, expect: *unreduced}
  empty-target:
    says: With no labels, the only path is all blanks.
    cite: {torch: args.targets, mindspore: raises.RuntimeError}
    cases:
      zero:
        with: {target_lengths: {int64: [0, 2]}, reduction: none}
        expect: {close: {any: [1.3862943611198906, 2.772588722239781]}}
  tuple-lengths:
    says: The lengths may be tuples.
    cite:
      torch: {api: torch.nn.CTCLoss, part: summary}
      mindspore:
        - args.input_lengths
        - args.target_lengths
        - {api: mindspore.nn.CTCLoss, part: args.input_lengths}
        - {api: mindspore.nn.CTCLoss, part: args.target_lengths}
    cases:
      both: {with: {x_lengths: {tuple: [2, 2]}, target_lengths: {tuple: [1, 2]}, reduction: sum}, expect: *sum}
  joined-targets:
    says: The targets may be joined into one vector.
    cite: {torch: [args.targets, {api: torch.nn.CTCLoss, part: summary}], mindspore: args.targets}
    calls:
      mindspore: mindspore.nn.CTCLoss(blank=blank, reduction=reduction, zero_infinity=zero_infinity)(x, target, x_lengths, target_lengths)
    cases:
      vector: {with: {target: {int64: [1, 1, 2]}, reduction: sum}, expect: *sum}
  lengths-within-the-input:
    says: No input length may exceed the number of frames.
    cite: {torch: [args.input_lengths, {api: torch.nn.CTCLoss, part: summary}]}
    cases:
      three: {with: {x_lengths: {int64: [3, 2]}}, expect: {forbidden: true}}
  target-is-not-blank:
    says: A target must not hold the blank.
    cite: {torch: {api: torch.nn.CTCLoss, part: summary}}
    cases:
      zero: {with: {target: {int64: [[0, 1], [1, 2]]}}, expect: {forbidden: true}}
  blank-in-range:
    says: blank must be one of the classes.
    cite: {paddle: [args.blank, {api: paddle.nn.CTCLoss, part: args.blank}]}
    cases:
      three: {with: {blank: 3}, expect: {forbidden: true}}
  error-classes:
    says: >-
      An int zero_infinity or float targets raise TypeError, a blank out of range ValueError, and a length out
      of range RuntimeError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - raises.RuntimeError
        - {api: mindspore.nn.CTCLoss, part: raises.TypeError}
        - {api: mindspore.nn.CTCLoss, part: raises.ValueError}
        - {api: mindspore.nn.CTCLoss, part: raises.RuntimeError}
    cases:
      int-flag: {with: {zero_infinity: 1}, expect: {raises: TypeError}}
      float-target: {cast: {target: float32}, expect: {raises: TypeError}}
      blank: {with: {blank: 3}, expect: {raises: ValueError}}
      long-input: {with: {x_lengths: {int64: [3, 2]}}, expect: {raises: RuntimeError}}
      long-target: {with: {x_lengths: {int64: [2, 1]}}, expect: {raises: RuntimeError}}
  reduction-is-text:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.CTCLoss, part: raises.TypeError}]}
  no-labels:
    says: Only the path of blanks gives an empty sequence of labels.
    cite: {torch: {api: torch.nn.CTCLoss, part: summary}}
    cases:
      two-frames:
        with: {target: {int64: {shape: [2, 0]}}, target_lengths: {int64: [0, 0]}, reduction: none}
        expect: {close: {any: [1.3862943611198906, 1.3862943611198906]}}
  nan-reaches-the-loss:
    says: A NaN on a path that gives the labels makes the loss of that sample NaN.
    cite: {torch: {api: torch.nn.CTCLoss, part: summary}}
    cases:
      first-sample:
        with: {x: {float32: [[[-1, nan], [-1, -0.5]]]}, target: {int64: [[1], [1]]}, x_lengths: {int64: [1, 1]}, target_lengths: {int64: [1, 1]}, reduction: none}
        expect: {close: {any: [nan, 0.5]}}

recipes:
  torch to paddle:
    int32-labels:
      says: The labels must be int32.
      from: [torch.nn.functional.ctc_loss, torch.nn.CTCLoss]
      plain:
        - paddle.nn.functional.ctc_loss(x, target, x_lengths, target_lengths, blank=blank, reduction=reduction, zero_infinity=zero_infinity)
        - paddle.nn.CTCLoss(blank=blank, reduction=reduction, zero_infinity=zero_infinity)(x, target, x_lengths, target_lengths)
      write:
        - paddle.nn.functional.ctc_loss(x, target.astype('int32'), x_lengths, target_lengths, blank=blank, reduction=reduction, zero_infinity=zero_infinity)
        - paddle.nn.CTCLoss(blank=blank, reduction=reduction, zero_infinity=zero_infinity)(x, target.astype('int32'), x_lengths, target_lengths)
      holds: max(x) < 0 and ndim(x) == 3 and ndim(target) == 2
    normalises:
      says: It applies a softmax first, which shows if the input is no log-probability.
      from: [torch.nn.functional.ctc_loss, torch.nn.CTCLoss]
      when: max(x) >= 0
      write: |
        losses = paddle.nn.functional.ctc_loss(
            x, target.astype('int32'), x_lengths, target_lengths, blank=blank, reduction='none')
        is_frame = paddle.arange(x.shape[0]).unsqueeze(1) < x_lengths
        losses - (x.logsumexp(-1) * is_frame.astype(x.dtype)).sum(0)
      holds: reduction == 'none' and not zero_infinity
      gradient: false
  torch to mindspore:
    returns-a-pair:
      says: The function returns a pair, of which the loss is the first.
      from: torch.nn.functional.ctc_loss
      plain: mindspore.ops.ctc_loss(x, target, x_lengths, target_lengths, blank=blank, reduction=reduction, zero_infinity=zero_infinity)
      when: not zero_infinity
      write: mindspore.ops.ctc_loss(x, target, x_lengths, target_lengths, blank=blank, reduction=reduction)[0]
      holds: ndim(x) == 3 and ndim(target) == 2
    infinity-stays:
      says: zero_infinity leaves the loss of an impossible alignment infinite.
      from: [torch.nn.functional.ctc_loss, torch.nn.CTCLoss]
      when: zero_infinity
      write: |
        losses = mindspore.ops.ctc_loss(
            x, target, x_lengths, target_lengths, blank=blank, reduction='none', zero_infinity=True)[0]
        losses = losses.masked_fill(losses.isinf(), 0.0)
        losses = losses / target_lengths.clamp(min=1).astype(x.dtype) ** int(reduction == 'mean')
        mindspore.ops.l1_loss(losses, mindspore.ops.zeros_like(losses), reduction=reduction)  # only reduces
      defaults: {reduction: mean}
      covers: [sums-over-alignments]
