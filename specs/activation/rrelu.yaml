format: 2
op: rrelu
summary: Scale negative elements by random slopes in training, and by their mean otherwise.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.nn.functional.rrelu(x, lower=lower, upper=upper, training=training, inplace=inplace)
    docs: torch.nn.RReLU
  paddle: paddle.nn.functional.rrelu(x, lower=lower, upper=upper, training=training)
  mindspore: mindspore.ops.rrelu(x, lower=lower, upper=upper)

args:
  x: {float32: [-48, 0, 2]}

claims:
  mean-slope-in-evaluation:
    says: Outside training, the slope is the mean of lower and upper, which are an eighth and a third by default.
    cite: {torch: [summary, args.lower, args.upper], paddle: [summary, args.lower, args.upper, args.training]}
    formula: where(x < 0, (lower + upper) / 2 * x, x)
    inputs: {x: floats, training: [false], lower: [0.25, 0.0], upper: [0.5]}
    defaults: {lower: 0.125, upper: 0.3333333333333333}
    cases:
      default-range: {with: {training: false}, expect: &evaluated {close: {any: [-11, 0, 2]}}}
      other-range: {with: {lower: 0.25, upper: 0.5, training: false}, expect: {close: {any: [-18, 0, 2]}}}
  evaluates-by-default:
    says: The function does not draw slopes unless training is set.
    cite: {torch: {api: torch.nn.functional.rrelu, part: signature}}
    cases:
      default: {expect: *evaluated}
  layer-in-evaluation:
    says: In evaluation mode, the layer's slope is the mean of lower and upper.
    cite: {torch: [summary, args.lower, args.upper], paddle: [summary, args.lower, args.upper]}
    calls:
      torch:
        layer: torch.nn.RReLU(lower=lower, upper=upper)
        call: layer.eval(); layer(x)
      paddle:
        layer: paddle.nn.RReLU(lower=lower, upper=upper)
        call: layer.eval(); layer(x)
      mindspore:
        layer: mindspore.nn.RReLU(lower=lower, upper=upper)
        call: layer.set_train(False); layer(x)
    cases:
      default-range: {expect: *evaluated}
      other-range: {with: {lower: 0.25, upper: 0.5}, expect: {close: {any: [-18, 0, 2]}}}
  uniform-slopes:
    says: In training, each negative element has its own slope, drawn evenly from lower to upper.
    cite:
      torch: [summary, args.lower, args.upper]
      paddle: [summary, args.lower, args.upper]
      mindspore: [summary, args.lower, args.upper]
    calls:
      torch:
        call: torch.nn.functional.rrelu(x, lower=lower, upper=upper, training=True)
        docs: torch.nn.RReLU
    cases: &draws
      default-range:
        with: {x: {float32: {shape: [100000], fill: -96}}}
        expect: {distribution: "uniform(-32, -12)"}
      other-range:
        with: {x: {float32: {shape: [100000], fill: -40}}, lower: 0.25, upper: 0.5}
        expect: {distribution: "uniform(-20, -10)"}
  layer-in-training:
    says: In training mode, the layer draws its slopes evenly from lower to upper.
    cite:
      torch: [summary, args.lower, args.upper]
      paddle: [summary, args.lower, args.upper]
      mindspore: [summary, args.lower, args.upper]
    calls:
      torch:
        layer: torch.nn.RReLU(lower=lower, upper=upper)
        call: layer.train(); layer(x)
      paddle:
        layer: paddle.nn.RReLU(lower=lower, upper=upper)
        call: layer.train(); layer(x)
      mindspore:
        layer: mindspore.nn.RReLU(lower=lower, upper=upper)
        call: layer.set_train(True); layer(x)
    cases: *draws
  keeps-the-rest:
    says: Elements that are not negative stay as they are, and the result has the dtype of x.
    cite: {torch: summary, paddle: [summary, args.x, returns], mindspore: [summary, args.input, returns]}
    cases:
      vector: {with: {x: {float32: [0, 0.1, 2]}}, expect: {equals: {float32: [0, 0.1, 2]}}}
  error-classes:
    says: >-
      A bound that is no number or an x that is no float16 or float32 tensor raises TypeError, and crossed
      bounds raise ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases: &errors
      text-lower: {with: {lower: none}, expect: {raises: TypeError}}
      text-upper: {with: {upper: none}, expect: {raises: TypeError}}
      list: {with: {x: [1.0, 2.0]}, expect: {raises: TypeError}}
      float64: {cast: {x: float64}, expect: {raises: TypeError}}
      crossed: {with: {lower: 0.5, upper: 0.25}, expect: {raises: ValueError}}
  layer-errors:
    says: The layer raises the same errors.
    cite: {mindspore: [args.x, raises.TypeError, raises.ValueError]}
    calls:
      mindspore: mindspore.nn.RReLU(lower=lower, upper=upper)(x)
    cases: *errors
  in-place:
    says: With inplace, the result is written into x.
    cite: {torch: args.inplace}
    calls:
      torch:
        layer: torch.nn.RReLU(inplace=inplace)
        call: layer.eval(); layer(x)
    cases:
      vector: {with: {inplace: true}, expect: {after_close: {x: {float32: [-11, 0, 2]}}}}
  function-in-place:
    says: With inplace, the function too writes its result into x.
    cite: {torch: args.inplace}
    cases:
      vector:
        with: {inplace: true}
        expect: {after_close: {x: {float32: [-11, 0, 2]}}}

recipes:
  torch to paddle:
    trains-by-default:
      says: The function draws random slopes by default; torch uses their mean.
      from: torch.nn.functional.rrelu
      when: not passed(training)
      write: paddle.where(x > 0, x, (lower + upper) / 2 * x)
      holds: not inplace
      defaults: {lower: 0.125, upper: 0.3333333333333333}
  torch to mindspore:
    always-random:
      says: The slopes are random outside training too; there, use their mean.
      from:
        - torch.nn.functional.rrelu
        - layer: torch.nn.RReLU(lower=lower, upper=upper)
          call: layer.eval(); layer(x)
      plain:
        - mindspore.ops.rrelu
        - layer: mindspore.nn.RReLU(lower=lower, upper=upper)
          call: layer.set_train(False); layer(x)
      when: not training
      write: mindspore.ops.where(x > 0, x, (lower + upper) / 2 * x)
      holds: not inplace
      defaults: {lower: 0.125, upper: 0.3333333333333333}
      covers: layer-in-evaluation
