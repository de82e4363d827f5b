format: 2
op: relu
summary: Replace negative elements with zero.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.nn.functional.relu(x)
    docs: torch.nn.ReLU
  paddle: paddle.nn.functional.relu(x)
  mindspore: mindspore.ops.relu(x)

also:
  torch:
    - torch.nn.ReLU()(x)
    - torch.relu(x)
    - x.relu()
    - x.relu_()
    - torch.nn.functional.relu_(x)
  paddle:
    - paddle.nn.ReLU()(x)
  mindspore:
    - mindspore.nn.ReLU()(x)
    - mindspore.mint.nn.functional.relu(x)
    - mindspore.mint.nn.ReLU()(x)

args:
  x: {float32: [-2, 0, 3]}

shares: [keeps-single-and-double, tensor-only, gradient-ignores-position]

claims:
  clips-at-zero:
    says: Each element becomes the larger of itself and zero.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: maximum(x, 0)
    inputs: {x: numbers}
    dtypes: [numbers, uint16, uint32, uint64]
    cases:
      extremes:
        with: {x: {float32: [-.inf, -1e-30, 1e-30, .inf]}}
        expect: {equals: {any: [0, 0, 1e-30, .inf]}}
      float64-tenth:
        with: {x: {float64: [-0.1, 0.1]}}
        expect: {equals: {any: [0, 0.1]}}
  keeps-shape:
    says: The result has the shape of x, whatever its rank.
    cite: {torch: summary, paddle: returns, mindspore: returns}
    expect: {shape: x}
    cases:
      0-d: {with: {x: {float32: -1}}}
      zero-size: {with: {x: {float32: {shape: [0, 2]}}}}
  any-number-dtype:
    says: x may have any numeric dtype, which the result keeps.
    cite:
      mindspore:
        - returns
        - raises.TypeError
        - {api: mindspore.mint.nn.functional.relu, part: returns}
        - {api: mindspore.mint.nn.functional.relu, part: raises.TypeError}
    expect: {like: x, equals: {any: [0, 0, 3]}}
    cases:
      others: {cast: {x: [float16, int8, int64]}}
  leaves-x-alone:
    says: By default the call does not alter x.
    cite:
      torch: args.inplace
      mindspore: [args.inplace, {api: mindspore.mint.nn.functional.relu, part: args.inplace}]
    cases:
      default: {expect: {unchanged: [x], shape: x}}
  in-place:
    says: The in-place form writes the result into x.
    cite: {torch: args.inplace, paddle: summary, mindspore: args.inplace}
    calls:
      torch: {call: "torch.nn.functional.relu(x, inplace=True)", docs: torch.nn.ReLU}
      paddle: paddle.nn.functional.relu_(x)
      mindspore: mindspore.ops.relu(x, inplace=True)
    cases:
      vector: {expect: {after: {x: {float32: [0, 0, 3]}}}}
  layer-in-place:
    says: With inplace, the layer writes its result into x.
    cite: {torch: args.inplace}
    calls:
      torch: torch.nn.ReLU(inplace=True)(x)
    cases:
      vector: {expect: {after: {x: {float32: [0, 0, 3]}}}}
  tensor-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.relu, part: raises.TypeError}]}
  gradient-ignores-position:
    calls:
      torch:
        call: |
          x.requires_grad_()
          y = torch.nn.functional.relu(x)
          g = torch.autograd.grad(y.sum(), x)[0]
          torch.isclose(g[0], g[-1], equal_nan=True)
        api: torch.nn.functional.relu
      paddle:
        call: |
          x.stop_gradient = False
          y = paddle.nn.functional.relu(x)
          g = paddle.grad(y.sum(), x)[0]
          paddle.isclose(g[0], g[-1], equal_nan=True)
        api: paddle.nn.functional.relu
      mindspore: null

probes:
  nan: {with: {x: {float32: [.nan, -1]}}}
  minus-zero: {with: {x: {float32: [-0.0]}}}

recipes:
  torch to paddle:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.relu(x.clone(), inplace=inplace)
        - torch.nn.ReLU(inplace=inplace)(x.clone())
      plain:
        - paddle.nn.functional.relu(x, inplace=inplace)
        - paddle.nn.ReLU(inplace=inplace)(x)
      when: passed(inplace) and (not by_position(inplace) or as_shown())
      write:
        - paddle.nn.functional.relu(x)
        - paddle.nn.ReLU()(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
    input-is-kept:
      says: The input is not overwritten, so other names for it keep the old values.
      from:
        - torch.nn.functional.relu(x, inplace=True)
        - torch.nn.ReLU(inplace=True)(x)
      plain:
        - paddle.nn.functional.relu(x)
        - paddle.nn.ReLU()(x)
      when: shared(x) or not kept()
      write: paddle.nn.functional.relu_(x)
      holds: has_floats(x)
      covers: layer-in-place
  torch to mindspore:
    no-inplace-option:
      says: inplace raises an error; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.relu(x.clone(), inplace=inplace)
        - torch.nn.ReLU(inplace=inplace)(x.clone())
      plain:
        - mindspore.ops.relu(x, inplace=inplace)
        - mindspore.nn.ReLU(inplace=inplace)(x)
      when: passed(inplace)
      write:
        - mindspore.ops.relu(x)
        - mindspore.nn.ReLU()(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
    input-is-kept:
      says: The input is not overwritten, so other names for it keep the old values.
      from:
        - torch.nn.functional.relu(x, inplace=True)
        - torch.nn.ReLU(inplace=True)(x)
      plain:
        - mindspore.ops.relu(x)
        - mindspore.nn.ReLU()(x)
      when: shared(x) or not kept()
      write: x[:] = mindspore.ops.relu(x)
      covers: [layer-in-place, in-place]
