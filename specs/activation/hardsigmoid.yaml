format: 2
op: hardsigmoid
summary: A straight ramp from zero to one that stands in for the sigmoid.
traits: [elementwise, differentiable]

calls:
  torch: torch.nn.functional.hardsigmoid(x, inplace=inplace)
  paddle: paddle.nn.functional.hardsigmoid(x, slope=slope, offset=offset)
  mindspore: mindspore.ops.hardsigmoid(x)

also:
  torch:
    - torch.nn.Hardsigmoid(inplace=inplace)(x)
  paddle:
    - paddle.nn.Hardsigmoid()(x)
  mindspore:
    - mindspore.nn.HSigmoid()(x)
    - mindspore.mint.nn.functional.hardsigmoid(x)
    - mindspore.mint.nn.Hardsigmoid()(x)

args:
  x: {float32: [-1.5, 0, 1.5]}

shares: [tensor-only, refuses-bools, gradient-ignores-position]

claims:
  ramp:
    says: Between -3 and 3 the result is a sixth of x plus a half.
    cite:
      torch: summary
      paddle: [summary, args.slope, args.offset, {api: paddle.nn.Hardsigmoid, part: summary}]
      mindspore: summary
    cases:
      float32: {expect: {close: {any: [0.25, 0.5, 0.75]}}}
  saturates:
    says: The result is zero up to -3 and one from 3 on.
    cite: {torch: summary, paddle: [summary, {api: paddle.nn.Hardsigmoid, part: summary}], mindspore: summary}
    cases:
      ends:
        with: {x: {float32: [-.inf, -4, -3, 3, 4, .inf]}}
        expect: {close: {any: [0, 0, 0, 1, 1, 1]}}
  slope-is-exactly-a-sixth:
    # Paddle documents a slope rounded to seven digits.
    says: The result rises from zero at -3 to one at 3, with a slope of one sixth to the dtype's full precision.
    cite: {torch: summary, mindspore: summary}
    formula: clip((x + 3) / 6, 0, 1)
    # MindSpore takes integers too, but promises a result of their dtype, which cannot hold the ramp.
    inputs: {x: floats}
    cases:
      float64: {cast: {x: float64}, expect: {close: {any: [0.25, 0.5, 0.75]}}}
      ends: {with: {x: {float32: [-4, 4]}}, expect: {equals: {any: [0, 1]}}}
  slope-and-offset:
    says: >-
      slope and offset, by default 0.1666667 and 0.5, set the line between -3 and 3. Outside, the
      result is still zero or one.
    cite: {paddle: [summary, args.slope, args.offset]}
    formula: where(x <= -3, 0, where(x >= 3, 1, slope * x + offset))
    inputs: {x: floats, slope: [0.125, 0.2], offset: [0.25, 0.5]}
    defaults: {slope: 0.1666667, offset: 0.5}
    cases:
      inside: {with: {slope: 0.125, offset: 0.25}, expect: {close: {any: [0.0625, 0.25, 0.4375]}}}
      outside:
        with: {x: {float32: [-3.5, 3.5]}, slope: 0.125}
        expect: {close: {any: [0, 1]}}
  keeps-layout:
    says: The result has the dtype and shape of x.
    cite:
      paddle: returns
      mindspore:
        - returns
        - {api: mindspore.nn.HSigmoid, part: returns}
        - {api: mindspore.mint.nn.functional.hardsigmoid, part: returns}
        - {api: mindspore.mint.nn.Hardsigmoid, part: returns}
    cases:
      0-d: {with: {x: {float64: 0}}, expect: {equals: {float64: 0.5}}}
  in-place:
    says: With inplace, the result is written into x.
    cite: {torch: [args.inplace, {api: torch.nn.Hardsigmoid, part: args.inplace}]}
    cases:
      vector:
        with: {x: {float32: [-4, 0, 4]}, inplace: true}
        expect: {after: {x: {float32: [0, 0.5, 1]}}}
  tensor-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.hardsigmoid, part: raises.TypeError}]}
  refuses-bools:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.hardsigmoid, part: raises.TypeError}]}
  gradient-ignores-position:
    calls:
      torch:
        call: |
          x.requires_grad_()
          y = torch.nn.functional.hardsigmoid(x)
          g = torch.autograd.grad(y.sum(), x)[0]
          torch.isclose(g[0], g[-1], equal_nan=True)
        api: torch.nn.functional.hardsigmoid
      paddle:
        call: |
          x.stop_gradient = False
          y = paddle.nn.functional.hardsigmoid(x)
          g = paddle.grad(y.sum(), x)[0]
          paddle.isclose(g[0], g[-1], equal_nan=True)
        api: paddle.nn.functional.hardsigmoid
      mindspore: null

probes:
  nan: {with: {x: {float32: [.nan]}}}
  integer-input: {with: {x: {int32: [-4, 0, 4]}}}

recipes:
  torch to paddle:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.hardsigmoid(x.clone(), inplace=inplace)
        - torch.nn.Hardsigmoid(inplace=inplace)(x.clone())
      plain:
        - paddle.nn.functional.hardsigmoid(x, inplace=inplace)
        - paddle.nn.Hardsigmoid(inplace=inplace)(x)
      when: passed(inplace)
      write:
        - paddle.nn.functional.hardsigmoid(x)
        - paddle.nn.Hardsigmoid()(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
    second-is-the-slope:
      says: The second argument is the slope, not inplace.
      from: torch.nn.functional.hardsigmoid(x.clone(), inplace)
      plain: paddle.nn.functional.hardsigmoid(x, inplace)
      when: by_position(inplace)
      write: paddle.nn.functional.hardsigmoid(x)
      cases:
        cleared: {with: {inplace: false}}
      covers: slope-and-offset
  torch to mindspore:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.hardsigmoid(x.clone(), inplace=inplace)
        - torch.nn.Hardsigmoid(inplace=inplace)(x.clone())
      plain:
        - mindspore.ops.hardsigmoid(x, inplace=inplace)
        - mindspore.nn.HSigmoid(inplace=inplace)(x)
      when: passed(inplace)
      write:
        - mindspore.ops.hardsigmoid(x)
        - mindspore.nn.HSigmoid()(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
