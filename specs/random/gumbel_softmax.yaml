format: 2
op: gumbel_softmax
summary: The softmax of logits plus Gumbel noise, or the one-hot vector of its greatest element.
traits: [random]

calls:
  torch: torch.nn.functional.gumbel_softmax(x, tau=tau, hard=hard, dim=axis)
  paddle: paddle.nn.functional.gumbel_softmax(x, temperature=tau, hard=hard, axis=axis, name=name)
  mindspore: mindspore.ops.gumbel_softmax(x, tau=tau, hard=hard, dim=axis)

args:
  x: {float32: [[0, 100, 0], [50, 0, -50]]}

shares: [takes-a-name]

claims:
  # The difference of two Gumbel draws is logistic.
  adds-gumbel-noise:
    says: Each logit gets its own Gumbel noise and is divided by tau, 1 unless given, before the softmax.
    cite: {torch: [summary, args.logits, args.tau], paddle: [summary, args.x, args.temperature], mindspore: [summary, args.logits, args.tau]}
    calls:
      torch: y = torch.nn.functional.gumbel_softmax(x.tile((35000, 1)), tau=tau, hard=hard, dim=axis); (y[:, 0] / y[:, 1]).log()
      paddle: y = paddle.nn.functional.gumbel_softmax(x.tile((35000, 1)), temperature=tau, hard=hard, axis=axis); (y[:, 0] / y[:, 1]).log()
      mindspore: y = mindspore.ops.gumbel_softmax(x.tile((35000, 1)), tau=tau, hard=hard, dim=axis); (y[:, 0] / y[:, 1]).log()
    cases:
      default: {with: {x: &pair {float32: [[1, -0.5]]}}, expect: {distribution: "logistic(1.5, 1)"}}
      warm: {with: {x: *pair, tau: 4.0}, expect: {distribution: "logistic(1.5 / tau, 1 / tau)"}}
  hard-draws-by-softmax:
    says: With hard, each row is one-hot, at a position that is drawn by the softmax of the logits, whatever tau is.
    cite: {torch: [args.hard, returns], paddle: [args.hard, returns], mindspore: [summary, args.hard]}
    calls:
      torch: y = torch.nn.functional.gumbel_softmax(x.tile((35000, 1)), tau=tau, hard=hard, dim=axis); y[:, 1] + 2 * y[:, 2]
      paddle: y = paddle.nn.functional.gumbel_softmax(x.tile((35000, 1)), temperature=tau, hard=hard, axis=axis); y[:, 1] + 2 * y[:, 2]
      mindspore: y = mindspore.ops.gumbel_softmax(x.tile((35000, 1)), tau=tau, hard=hard, dim=axis); y[:, 1] + 2 * y[:, 2]
    expect: {distribution: "categorical(exp(x))"}
    cases:
      three: {with: {x: {float32: [[1, -0.5, 0.3]]}, hard: true, tau: 3.0}}
      masked: {with: {x: {float32: [[1, -inf, 0.3]]}, hard: true}}
  sums-to-one:
    says: The result sums to 1 along axis, the last one unless given.
    cite: {torch: [args.dim, returns], paddle: [args.axis, returns], mindspore: [summary, args.dim]}
    cases:
      # The gaps between these logits are beyond any noise.
      last: {with: {hard: true}, expect: {close: {float32: [[0, 1, 0], [1, 0, 0]]}}}
      first: {with: {hard: true, axis: 0}, expect: {close: {float32: [[0, 1, 1], [1, 0, 0]]}}}
      soft: {with: {x: {float32: [[1, 2, 3]]}, axis: 0}, expect: {close: {float32: [[1, 1, 1]]}}}
  # For two equal logits y is uniform, and so is one root of the gradient y (1 - y).
  hard-has-the-soft-gradient:
    says: With hard, the gradient is that of the soft sample.
    cite: {torch: args.hard, paddle: args.hard}
    calls:
      torch: |
        torch.nn.functional.gumbel_softmax(x.requires_grad_(), hard=straight)[:, 0].sum().backward()
        (1 - 4 * x.grad[:, 0]).abs().sqrt()
      paddle: |
        x.stop_gradient = False
        paddle.nn.functional.gumbel_softmax(x, hard=straight)[:, 0].sum().backward()
        (1 - 4 * x.grad[:, 0]).abs().sqrt()
    cases:
      even: {with: {x: {float32: {shape: [35000, 2], fill: 0}}, straight: true}, expect: {distribution: "uniform(0, 1)"}}
  keeps-floats:
    takes: [float16, float32]
    cite: {paddle: [args.x, returns], mindspore: [args.logits, returns]}
    expect: {like: x}
  checks-types:
    says: TypeError is raised for logits that are no float16 or float32 tensor, a tau that is no float, a hard that is no bool and an axis that is no int.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      list: {with: {x: [1.0, 2.0]}}
      other-dtypes: {cast: {x: [int32, float64]}}
      int-tau: {with: {tau: 2}}
      int-hard: {with: {hard: 1}}
      float-axis: {with: {axis: 1.0}}
  tau-is-positive:
    says: A tau that is not positive raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      zero: {with: {tau: 0.0}, expect: {raises: ValueError}}
  tau-is-not-negative:
    says: tau must not be negative.
    cite: {torch: args.tau, paddle: args.temperature, mindspore: args.tau}
    cases:
      minus-one: {with: {tau: -1.0}, expect: {forbidden: true}}
  follows-the-logits-in-any-layout:
    says: The result has the shape of x, and with hard is one-hot at a logit that leads by more than any noise.
    cite: {torch: [args.logits, args.hard, args.dim, returns]}
    cases:
      transposed:
        with: {x: {view: {float32: [[0, 100], [0, 0], [100, 0]]}, axes: [1, 0]}, hard: true}
        expect: {close: {float32: [[0, 0, 1], [1, 0, 0]]}}
      rank-4:
        with: {x: {float32: [[[[0, 100], [100, 0]]]]}, hard: true, axis: -1}
        expect: {close: {float32: [[[[0, 1], [1, 0]]]]}, unchanged: [x]}
      negative-axis: {with: {hard: true, axis: -1}, expect: {close: {float32: [[0, 1, 0], [1, 0, 0]]}}}
      no-rows: {with: {x: {float32: {shape: [0, 3]}}}, expect: {shape: [0, 3]}}
      float64:
        with: {x: {float64: [[1e12, 1000000000100], [1000000000100, 1e12]]}}
        expect: {close: {float64: [[0, 1], [1, 0]]}}
  nan-fills-its-row:
    says: A NaN logit enters the softmax's sum, so its whole row is NaN.
    cite: {paddle: summary}
    cases:
      one: {with: {x: {float32: [[nan, 1, 2]]}}, expect: {equals: {float32: [[nan, nan, nan]]}}}
  sum-has-no-gradient:
    says: The result always sums to 1, so the gradient of that sum is zero.
    cite: {torch: returns, paddle: returns}
    calls:
      torch: |
        torch.nn.functional.gumbel_softmax(logits.requires_grad_()).sum().backward()
        logits.grad + 1
      paddle: |
        logits.stop_gradient = False
        paddle.nn.functional.gumbel_softmax(logits).sum().backward()
        logits.grad + 1
    cases:
      row: {with: {logits: {float32: [[1, -0.5, 0.3]]}}, expect: {close: {float32: [[1, 1, 1]]}}}

recipes:
  torch to paddle:
    hard-has-no-gradient:
      says: With hard, the gradient is 0, not that of the soft sample.
      from: |
        y = torch.nn.functional.gumbel_softmax(x.requires_grad_(), tau=tau, hard=hard, dim=axis)
        torch.autograd.grad(y[..., 0].sum(), x)[0]
      plain: |
        x.stop_gradient = False
        y = paddle.nn.functional.gumbel_softmax(x, temperature=tau, hard=hard, axis=axis)
        paddle.grad(y[..., 0].sum(), x)[0]
      when: hard
      defaults: {axis: -1}
      write: |
        x.stop_gradient = False
        soft = paddle.nn.functional.gumbel_softmax(x, temperature=tau, axis=axis)
        y = (soft == soft.max(axis, keepdim=True)).astype(soft.dtype) - soft.detach() + soft
        paddle.grad(y[..., 0].sum(), x)[0]
      random: true
      cases:
        even: {with: {x: {float32: {shape: [35000, 2], fill: 0}}, hard: true}}
      covers: hard-has-the-soft-gradient
    negative-tau: &negative-tau
      says: A negative temperature raises.
      from: torch.nn.functional.gumbel_softmax
      when: tau < 0 and as_shown()
      none: It would favour the least likely class; negate the logits if that is meant.
    int-hard:
      says: hard must be a bool; an int raises.
      from: torch.nn.functional.gumbel_softmax
      when: kinds(hard) == ('int',)
      write: paddle.nn.functional.gumbel_softmax(x, temperature=tau, hard=bool(hard), axis=axis)
      cases:
        int-hard: {with: {x: {float32: {shape: [35000, 2], fill: 0}}, hard: 1}}
  torch to mindspore:
    negative-tau: *negative-tau
    int-options:
      says: tau must be a float and hard a bool; an int raises.
      from: torch.nn.functional.gumbel_softmax
      when: kinds(hard) == ('int',) or kinds(tau) == ('int',)
      defaults: {tau: 1.0, hard: false}
      write: mindspore.ops.gumbel_softmax(x, tau=float(tau), hard=bool(hard), dim=axis)
      cases:
        whole-tau: {with: {x: {float32: {shape: [35000, 2], fill: 0}}, tau: 2}}
