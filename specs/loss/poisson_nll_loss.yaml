format: 2
op: poisson_nll_loss
summary: The negative log likelihood of counts under Poisson distributions.
traits: [reduction, differentiable]

calls:
  torch: torch.nn.functional.poisson_nll_loss(x, target, log_input=log_input, full=full, size_average=size_average, eps=eps, reduce=reduce, reduction=reduction)
  paddle: paddle.nn.functional.poisson_nll_loss(x, target, log_input=log_input, full=full, epsilon=eps, reduction=reduction)
  mindspore: mindspore.nn.PoissonNLLLoss(log_input=log_input, full=full, eps=eps, reduction=reduction)(x, target)

also:
  torch:
    - torch.nn.PoissonNLLLoss(log_input=log_input, full=full, size_average=size_average, eps=eps, reduce=reduce, reduction=reduction)(x, target)
  paddle:
    - paddle.nn.PoissonNLLLoss(log_input=log_input, full=full, epsilon=eps, reduction=reduction)(x, target)

args:
  x: {float32: [0.5, 1, 2]}
  target: {float32: [0, 1, 3]}

shares: [single-and-double, tensors-only, reduction-is-text]

claims:
  log-rates:
    says: >-
      By default x is the log of the rate, each loss is its exponential less target times x, and the mean is
      taken.
    cite:
      torch: [args.log_input, args.full]
      paddle: [args.log_input, args.full]
      mindspore: [summary, args.log_input, args.full]
    formula: losses.reduced(exp(x) - target * x, reduction)
    inputs: {x: floats, target: floats(0), reduction: [sum, none, mean]}
    defaults: {reduction: mean}
    cases:
      default: {expect: &mean {close: {any: 1.5853530660299413}}}
      sum: {with: {reduction: sum}, expect: &sum {close: {any: 4.756059198089824}}}
      none:
        with: {x: {float32: [0.5, -2, -1]}, reduction: none}
        expect: {close: {any: [1.6487212707001282, 2.135335283236613, 3.3678794411714423]}}
  older-keywords:
    says: >-
      size_average and reduce override reduction. The first chooses between the mean and the sum, and the
      second turns both off.
    cite:
      torch:
        - args.size_average
        - args.reduce
        - {api: torch.nn.PoissonNLLLoss, part: args.size_average}
        - {api: torch.nn.PoissonNLLLoss, part: args.reduce}
    cases:
      summed: {with: {size_average: false, reduction: mean}, expect: *sum}
      averaged: {with: {size_average: true, reduction: sum}, expect: *mean}
      unreduced: {with: {reduce: false, size_average: false, reduction: mean}, expect: {shape: x}}
  eps-is-added:
    says: Without log_input, each loss is x less target times the log of x plus eps, which is 1e-8 by default.
    cite: {torch: [args.log_input, args.eps], paddle: [args.log_input, args.epsilon]}
    formula: x - target * log(x + eps)
    inputs: {x: floats(0), target: floats(0), log_input: [false], eps: [0.25], reduction: [none]}
    defaults: {eps: 1e-8}
    cases:
      quarter:
        with: {log_input: false, eps: 0.25, reduction: none}
        expect: {close: {any: [0.5, 0.7768564486857903, -0.4327906486489863]}}
      zero-rate:
        with: {x: {float32: [0]}, target: {float32: [1]}, log_input: false, reduction: none}
        expect: &zero-rate {close: {any: [18.420680743952367]}}
  eps-is-a-floor:
    says: Without log_input, the log is taken of x or of eps, whichever is greater.
    cite: {mindspore: [summary, args.eps]}
    cases:
      quarter:
        with: {log_input: false, eps: 0.25, reduction: none}
        expect: {close: {any: [0.5, 1, -0.07944154167983575]}}
      zero-rate:
        with: {x: {float32: [0]}, target: {float32: [1]}, log_input: false, reduction: none}
        expect: *zero-rate
  stirling-term:
    says: With full, Stirling's approximation of the log of the factorial is added where target exceeds one.
    cite:
      torch: [args.full, {api: torch.nn.PoissonNLLLoss, part: summary}]
      paddle: [args.full, {api: paddle.nn.PoissonNLLLoss, part: summary}]
    formula: exp(x) - target * x + losses.stirling(target)
    inputs: {x: floats, target: floats(0), full: [true], reduction: [none]}
    dtypes: [float32]
    gradient: [x]  # target is a count
    cases:
      counts:
        with: {full: true, reduction: none}
        expect: {close: {any: [1.6487212707001282, 1.718281828459045, 3.153137642473707]}}
  stirling-term-of-larger-counts:
    says: With full, Stirling's approximation of the log of the factorial is added.
    cite: {mindspore: [summary, args.full]}
    cases:
      three:
        with: {x: {float32: [0]}, target: {float32: [3]}, full: true}
        expect: {close: {any: 2.764081543543057}}
  eps-is-positive:
    says: eps must be positive.
    cite: {paddle: [args.epsilon, {api: paddle.nn.PoissonNLLLoss, part: args.epsilon}]}
    cases:
      zero: {with: {eps: 0.0}, expect: {forbidden: true}}
  tensors-only:
    cases:
      both: {with: {x: text, target: text}}
