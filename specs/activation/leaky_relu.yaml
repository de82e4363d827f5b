format: 2
op: leaky_relu
summary: Scale negative elements by a slope, and keep the others.
traits: [elementwise, differentiable]

calls:
  torch: torch.nn.functional.leaky_relu(x, slope, inplace=inplace)
  paddle: paddle.nn.functional.leaky_relu(x, slope)
  mindspore: mindspore.ops.leaky_relu(x, slope)

also:
  torch:
    - torch.nn.LeakyReLU(slope, inplace=inplace)(x)
    - torch.nn.functional.leaky_relu_(x, slope)
  paddle:
    - paddle.nn.LeakyReLU(slope)(x)
    - paddle.nn.functional.leaky_relu_(x, slope)
  mindspore:
    - mindspore.nn.LeakyReLU(slope)(x)

args:
  x: {float32: [-2, 0, 3]}
  slope: 0.25

shares: [keeps-single-and-double, tensor-only, inplace-flag, gradient-ignores-position]

claims:
  scales-negatives:
    says: A negative element is multiplied by slope, and any other stays as it is.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: where(x < 0, slope * x, x)
    inputs: {x: floats, slope: [0.25, 2.0, -0.5, 0.1, 0.0]}
    cases:
      quarter: {expect: {equals: {any: [-0.5, 0, 3]}}}
      slope-above-one: {with: {slope: 2.0}, expect: {equals: {any: [-4, 0, 3]}}}
      negative-slope: {with: {slope: -0.5}, expect: {equals: {any: [1, 0, 3]}}}
      infinities:
        with: {x: {float32: [-.inf, .inf]}}
        expect: {equals: {any: [-.inf, .inf]}}
      float64-tenth:
        with: {slope: 0.1}
        cast: {x: float64}
        expect: {close: {any: [-0.2, 0, 3]}}
  default-slope-is-a-hundredth:
    says: slope defaults to 0.01.
    cite:
      torch: [signature, {api: torch.nn.LeakyReLU, part: args.negative_slope}]
      paddle: [args.negative_slope, {api: paddle.nn.LeakyReLU, part: args.negative_slope}]
    cases:
      default: {without: [slope], expect: {close: {any: [-0.02, 0, 3]}}}
  default-slope-is-a-fifth:
    says: slope defaults to 0.2.
    cite: {mindspore: [args.alpha, {api: mindspore.nn.LeakyReLU, part: args.alpha}]}
    cases:
      default: {without: [slope], expect: {close: {any: [-0.4, 0, 3]}}}
  keeps-layout:
    says: The result has the dtype and shape of x.
    cite: {paddle: returns, mindspore: returns}
    expect: {like: x}
    cases:
      0-d: {with: {x: {float32: -1}}}
  int-slope:
    says: slope may be an int.
    cite: {mindspore: [args.alpha, {api: mindspore.nn.LeakyReLU, part: args.alpha}]}
    cases:
      one: {with: {slope: 1}, expect: {equals: {any: [-2, 0, 3]}}}
  slope-is-a-number:
    says: A slope that is no number raises TypeError.
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.LeakyReLU, part: raises.TypeError}]}
    cases:
      text: {with: {slope: none}, expect: {raises: TypeError}}
  inplace-flag:
    cite: {torch: {api: torch.nn.LeakyReLU, part: args.inplace}}
  gradient-ignores-position:
    calls:
      torch:
        call: |
          x.requires_grad_()
          y = torch.nn.functional.leaky_relu(x, slope)
          g = torch.autograd.grad(y.sum(), x)[0]
          torch.isclose(g[0], g[-1], equal_nan=True)
        api: torch.nn.functional.leaky_relu
      paddle:
        call: |
          x.stop_gradient = False
          y = paddle.nn.functional.leaky_relu(x, slope)
          g = paddle.grad(y.sum(), x)[0]
          paddle.isclose(g[0], g[-1], equal_nan=True)
        api: paddle.nn.functional.leaky_relu
      mindspore: null

probes:
  nan: {with: {x: {float32: [.nan, -1]}}}
  integer-input: {with: {x: {int32: [-8, 3]}}}

recipes:
  torch to paddle:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.leaky_relu(x.clone(), slope, inplace=inplace)
        - torch.nn.LeakyReLU(slope, inplace=inplace)(x.clone())
      plain:
        - paddle.nn.functional.leaky_relu(x, slope, inplace=inplace)
        - paddle.nn.LeakyReLU(slope, inplace=inplace)(x)
      when: passed(inplace)
      write:
        - paddle.nn.functional.leaky_relu(x, slope)
        - paddle.nn.LeakyReLU(slope)(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
    input-is-kept:
      says: The input is not overwritten, so other names for it keep the old values.
      from: [torch.nn.functional.leaky_relu, torch.nn.LeakyReLU]
      when: inplace and (shared(x) or not kept())
      write: paddle.nn.functional.leaky_relu_(x, slope)
      cases:
        set: {with: {inplace: true}}
    gradient-at-zero:
      says: The gradient at exactly zero is 1, not the slope.
      from: [torch.nn.functional.leaky_relu, torch.nn.LeakyReLU]
      when: not inplace and as_shown()
      write: paddle.where(x > 0, x, slope * x)
      defaults: {slope: 0.01}
      cases:
        zero: {with: {x: {float32: [0]}}}
  torch to mindspore:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.leaky_relu(x.clone(), slope, inplace=inplace)
        - torch.nn.LeakyReLU(slope, inplace=inplace)(x.clone())
      plain:
        - mindspore.ops.leaky_relu(x, slope, inplace=inplace)
        - mindspore.nn.LeakyReLU(slope, inplace=inplace)(x)
      when: passed(inplace)
      write:
        - mindspore.ops.leaky_relu(x, slope)
        - mindspore.nn.LeakyReLU(slope)(x)
      defaults: {slope: 0.01}
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
    default-slope:
      says: The slope is 0.2 by default, not 0.01.
      from: [torch.nn.functional.leaky_relu, torch.nn.LeakyReLU]
      when: not passed(slope)
      write:
        - mindspore.ops.leaky_relu(x, 0.01)
        - mindspore.nn.LeakyReLU(0.01)(x)
      holds: min(abs(x)) > 0
      cases:
        negative: {with: {x: {float32: [-2, 3]}}, without: [slope]}
      covers: [default-slope-is-a-fifth, default-slope-is-a-hundredth]
    gradient-at-zero:
      says: The gradient at exactly zero is halfway between the slope and 1, not the slope.
      from: [torch.nn.functional.leaky_relu, torch.nn.LeakyReLU]
      when: passed(slope) and not inplace and as_shown()
      write: mindspore.ops.where(x > 0, x, slope * x)
      cases:
        zero: {with: {x: {float32: [0]}}}
