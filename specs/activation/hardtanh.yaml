format: 2
op: hardtanh
summary: Clip each element to a range, by default from minus one to one.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.nn.functional.hardtanh(x, min_val=low, max_val=high, inplace=inplace)
    docs: torch.nn.Hardtanh
  paddle: paddle.nn.functional.hardtanh(x, min=low, max=high)
  mindspore: mindspore.ops.hardtanh(x, min_val=low, max_val=high)

also:
  torch:
    - torch.nn.Hardtanh(min_val=low, max_val=high, inplace=inplace)(x)
    - torch.nn.functional.hardtanh_(x, min_val=low, max_val=high)
  paddle:
    - paddle.nn.Hardtanh(min=low, max=high)(x)
    - paddle.nn.functional.hardtanh_(x, min=low, max=high)
  mindspore:
    - mindspore.nn.Hardtanh(min_val=low, max_val=high)(x)

args:
  x: {float32: [-3, -0.5, 0.75, 3]}

shares: [keeps-single-and-double, keeps-half-and-single, tensor-only, inplace-flag, gradient-ignores-position]

claims:
  clips:
    says: An element beyond a bound becomes that bound. The bounds are -1 and 1 by default.
    cite:
      torch: [summary, args.min_val, args.max_val]
      paddle: [summary, args.min, args.max]
      mindspore: [summary, args.min_val, args.max_val]
    formula: clip(x, low, high)
    inputs: {x: floats, low: [-2.5, 0.25], high: [0.5, 3.0]}
    defaults: {low: -1.0, high: 1.0}
    cases:
      default: {expect: {equals: {any: [-1, -0.5, 0.75, 1]}}}
      other-bounds: {with: {low: -2.5, high: 0.5}, expect: {equals: {any: [-2.5, -0.5, 0.5, 0.5]}}}
      infinities: {with: {x: {float32: [-inf, inf]}}, expect: {equals: {any: [-1, 1]}}}
  exact-bounds:
    says: A float64 x is clipped to the very bound that was given.
    cite: {torch: summary, paddle: [summary, args.x], mindspore: summary}
    cases:
      tenth: {with: {low: -0.1, high: 0.1}, cast: {x: float64}, expect: {equals: {any: [-0.1, -0.1, 0.1, 0.1]}}}
  bounds-are-numbers:
    says: A bound may be an int, and one that is no number raises TypeError.
    cite:
      mindspore:
        - args.min_val
        - args.max_val
        - raises.TypeError
        - {api: mindspore.nn.Hardtanh, part: args.min_val}
        - {api: mindspore.nn.Hardtanh, part: args.max_val}
        - {api: mindspore.nn.Hardtanh, part: raises.TypeError}
    cases:
      ints: {with: {low: -2, high: 2}, expect: {equals: {any: [-2, -0.5, 0.75, 2]}}}
      text-low: {with: {low: none}, expect: {raises: TypeError}}
      text-high: {with: {high: none}, expect: {raises: TypeError}}
  layer-errors:
    says: The layer raises ValueError unless the lower bound is below the upper, and TypeError for float64.
    cite: {mindspore: [raises.ValueError, raises.TypeError]}
    calls:
      mindspore: mindspore.nn.Hardtanh(min_val=low, max_val=high)(x)
    cases:
      equal: {with: {low: 1.0, high: 1.0}, expect: {raises: ValueError}}
      crossed: {with: {low: 2.0, high: 1.0}, expect: {raises: ValueError}}
      float64: {cast: {x: float64}, expect: {raises: TypeError}}
  keeps-half-and-single:
    cite:
      mindspore: [returns, {api: mindspore.nn.Hardtanh, part: args.x}, {api: mindspore.nn.Hardtanh, part: returns}]
  tensor-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.Hardtanh, part: raises.TypeError}]}
  gradient-ignores-position:
    calls:
      torch:
        call: |
          x.requires_grad_()
          y = torch.nn.functional.hardtanh(x)
          g = torch.autograd.grad(y.sum(), x)[0]
          torch.isclose(g[0], g[-1], equal_nan=True)
        api: torch.nn.functional.hardtanh
      paddle:
        call: |
          x.stop_gradient = False
          y = paddle.nn.functional.hardtanh(x)
          g = paddle.grad(y.sum(), x)[0]
          paddle.isclose(g[0], g[-1], equal_nan=True)
        api: paddle.nn.functional.hardtanh
      mindspore: null

probes:
  nan: {with: {x: {float32: [nan]}}}

recipes:
  torch to paddle:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.hardtanh(x.clone(), min_val=low, max_val=high, inplace=inplace)
        - torch.nn.Hardtanh(min_val=low, max_val=high, inplace=inplace)(x.clone())
      plain:
        - paddle.nn.functional.hardtanh(x, min=low, max=high, inplace=inplace)
        - paddle.nn.Hardtanh(min=low, max=high, inplace=inplace)(x)
      when: passed(inplace)
      write:
        - paddle.nn.functional.hardtanh(x, min=low, max=high)
        - paddle.nn.Hardtanh(min=low, max=high)(x)
      cases:
        set: {with: {x: {float32: [-2, 0.5]}, inplace: true}}
  torch to mindspore:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.hardtanh(x.clone(), min_val=low, max_val=high, inplace=inplace)
        - torch.nn.Hardtanh(min_val=low, max_val=high, inplace=inplace)(x.clone())
      plain:
        - mindspore.ops.hardtanh(x, min_val=low, max_val=high, inplace=inplace)
        - mindspore.nn.Hardtanh(min_val=low, max_val=high, inplace=inplace)(x)
      when: passed(inplace)
      write:
        - mindspore.ops.hardtanh(x, min_val=low, max_val=high)
        - mindspore.nn.Hardtanh(min_val=low, max_val=high)(x)
      cases:
        set: {with: {x: {float32: [-2, 0.5]}, inplace: true}}
    gradient-at-the-bounds:
      says: The gradient exactly at a bound is a half, not 0.
      from: [torch.nn.functional.hardtanh, torch.nn.Hardtanh]
      when: not inplace and as_shown()
      write: |
        y = mindspore.ops.hardtanh(x, min_val=low, max_val=high)
        mindspore.ops.where((x > low) & (x < high), x, mindspore.ops.stop_gradient(y))
      defaults: {low: -1.0, high: 1.0}
      cases:
        bounds: {with: {x: {float32: [-1, 1]}}}
