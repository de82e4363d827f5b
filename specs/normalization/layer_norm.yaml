format: 2
op: layer_norm
summary: Standardize over the last axes, then scale and shift each of their elements.
traits: [differentiable]

calls:
  torch:
    call: torch.nn.functional.layer_norm(x, shape, weight=weight, bias=bias, eps=eps)
    docs: torch.nn.LayerNorm
  paddle: paddle.nn.functional.layer_norm(x, shape, weight=weight, bias=bias, epsilon=eps)
  mindspore: mindspore.ops.layer_norm(x, shape, weight=weight, bias=bias, eps=eps)
also:
  torch:
    - torch.nn.LayerNorm(shape, eps=eps)(x)
    - layer: torch.nn.LayerNorm(shape, eps=eps, dtype=x.dtype)
      state: {weight: weight, bias: bias}
      call: layer.eval()(x)
  paddle:
    - paddle.nn.functional.layer_norm(input=x, normalized_shape=shape, weight=weight, bias=bias, eps=eps)
    - paddle.nn.LayerNorm(shape, epsilon=eps)(x)
  mindspore:
    - mindspore.mint.nn.functional.layer_norm(x, shape, weight=weight, bias=bias, eps=eps)

args:
  # In 32nds the rows are 1 3 3 1 and 2 5 5 8. In 1024ths their biased variances are 1 and 4.5, and eps is 0.5625.
  x: {float32: [[0.03125, 0.09375, 0.09375, 0.03125], [0.0625, 0.15625, 0.15625, 0.25]]}
  shape: [4]
  eps: 0.00054931640625

shares: [parameters, no-parameters, no-bias, ignores-a-large-mean]
claims:
  follows-the-formula:
    says: Over the last axes, x loses its mean and is divided by the root of its biased variance plus eps. Each element there has its own weight and bias.
    cite: {torch: summary, paddle: [summary, {api: paddle.nn.LayerNorm, part: summary}], mindspore: [summary, returns]}
    formula: norms.layer_norm
    inputs:
      x: floats[2, ..., n]
      shape: one_of(list(x.shape[-1:]), list(x.shape[1:]))
      weight: floats(-2, 2)[shape]
      bias: floats[shape]
      eps: [0.0005]
    defaults: {weight: null, bias: null, eps: 1e-5}
    cases:
      rows: {expect: &rows {close: {any: [[-0.8, 0.8, 0.8, -0.8], [-1.3333333, 0, 0, 1.3333333]]}}}
      affine:
        with: &affine {weight: {float32: [3, 5, 10, 15]}, bias: {float32: [1, 2, 3, 4]}}
        expect: &scaled {close: {any: [[-1.4, 6, 11, -8], [-3, 2, 3, 24]]}}
      default-eps:
        with: &close-together {x: {float32: [[-0.003, 0.003]]}, shape: [2]}
        without: eps
        expect: &by-1e-5 {close: {any: [[-0.6882472, 0.6882472]]}}
  shape-may-be-a-number:
    says: A single number stands for the length of the last axis.
    cite: {paddle: [args.normalized_shape, {api: paddle.nn.LayerNorm, part: args.normalized_shape}], mindspore: args.normalized_shape}
    cases:
      four: {with: {shape: 4}, expect: *rows}
  shape-must-match:
    says: The last axes of x must have the normalized shape.
    cite: {torch: args.normalized_shape, paddle: args.normalized_shape}
    cases:
      three: {with: {shape: [3]}, expect: {forbidden: true}}
  paddle-dtypes: {takes: [bfloat16, float16, float32, float64], cite: {paddle: args.x}}
  argument-types:
    says: x must be a tensor, the shape a number or a sequence, and eps a float.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      list: {with: {x: [[1.0, 3.0, 3.0, 1.0]]}}
      float-shape: {with: {shape: 4.0}}
      int-eps: {with: {eps: 1}}
  layer:
    says: A layer with a given weight and bias computes the same over its normalized shape.
    cite: {torch: summary, paddle: [summary, returns], mindspore: [summary, returns]}
    calls: &layer
      torch:
        layer: torch.nn.LayerNorm(shape, eps=eps)
        state: {weight: weight, bias: bias}
        call: layer(x)
      paddle: paddle.nn.LayerNorm(shape, epsilon=eps, weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)), bias_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(bias)))(x)
      mindspore: mindspore.nn.LayerNorm(shape, gamma_init=weight, beta_init=bias, epsilon=eps, begin_norm_axis=axis, begin_params_axis=axis)(x)
    formula: norms.layer_norm
    inputs:
      x: floats[2, ..., n]
      shape: list(x.shape[-1:])
      weight: floats(-2, 2)[shape]
      bias: floats[shape]
      eps: [0.0005, 1e-5]
    defaults: {weight: null, bias: null}
    dtypes: [float32]
    gradient: [x]
    cases:
      affine: {with: *affine, expect: *scaled}
  layer-eps-is-1e-5:
    says: The layer's eps is 1e-5 by default.
    cite: {torch: args.eps, paddle: args.epsilon}
    calls: *layer
    cases:
      default: {with: *close-together, without: eps, expect: *by-1e-5}
  layer-eps-is-1e-7:
    says: The layer's epsilon is 1e-7 by default.
    cite: {mindspore: args.epsilon}
    calls: *layer
    cases:
      default: {with: *close-together, without: eps, expect: {close: {any: [[-0.9944903, 0.9944903]]}}}
  layer-covers-its-shape:
    says: A layer with a shape of two axes standardizes over the last two.
    cite: {torch: [summary, args.normalized_shape], paddle: args.normalized_shape}
    calls: *layer
    cases:
      two-axes:
        with: &two-axes {x: {float32: [[[0.0625, 0.15625], [0.15625, 0.25]]]}, shape: [2, 2]}
        expect: &over-both {close: {any: [[[-1.3333333, 0], [0, 1.3333333]]]}}
  layer-begins-at-an-axis:
    says: The axes to standardize, and those of the parameters, begin where they are told to.
    cite: {mindspore: [args.begin_norm_axis, args.begin_params_axis]}
    calls: *layer
    cases:
      second: {with: {<<: *two-axes, axis: 1}, expect: *over-both}
  layer-argument-types:
    says: The layer's shape must be a sequence, its axes ints and its epsilon a float.
    cite: {mindspore: raises.TypeError}
    calls: *layer
    expect: {raises: TypeError}
    cases:
      number: {with: {shape: 4}}
      float-axis: {with: {axis: 1.0}}
      int-eps: {with: {eps: 1}}
  parameters:
    cite: {torch: args.elementwise_affine, paddle: [args.weight_attr, args.bias_attr], mindspore: [args.gamma_init, args.beta_init, args.dtype]}
    calls: &parameters
      torch: list(torch.nn.LayerNorm(2, elementwise_affine=affine, bias=has_bias, dtype=dtype).parameters())
      paddle: paddle.nn.LayerNorm(2, elementwise_affine=affine, bias=has_bias, dtype=dtype).parameters()
      mindspore: mindspore.nn.LayerNorm([2], dtype=dtype).trainable_params()
  no-parameters: {cite: {torch: args.elementwise_affine, paddle: args.elementwise_affine}, calls: *parameters}
  no-bias: {cite: {torch: args.bias, paddle: args.bias}, calls: *parameters}
  ignores-a-large-mean:
    cite: {torch: summary, paddle: [summary, {api: paddle.nn.LayerNorm, part: summary}], mindspore: summary}
    calls:
      torch: (2 * torch.nn.LayerNorm(list(x.shape[2:]))(x)).round()
      paddle: (2 * paddle.nn.functional.layer_norm(x, x.shape[2:])).round()
      mindspore: (2 * mindspore.nn.LayerNorm(x.shape[2:], 2, 2, epsilon=1e-5)(x)).round()
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: summary}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 4]}}}
        expect: {shape: [0, 4]}

probes:
  large-eps: {with: {eps: 0.01}}
  infinite-weight: {with: {weight: {float32: [inf, 1, 1, 1]}}}
