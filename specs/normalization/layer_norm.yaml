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

recipes:
  torch to paddle:
    frozen-weight:
      says: &wrong-gradient On a CPU, the input's gradient is wrong where the weight gets none, as when it is frozen.
      from: torch.nn.functional.layer_norm(x, shape, weight=weight.detach(), bias=bias, eps=eps)
      plain: paddle.nn.functional.layer_norm(x, shape, weight=weight.detach(), bias=bias, epsilon=eps)
      when: passed(weight) and as_shown()
      write: paddle.nn.functional.layer_norm(x, shape, epsilon=eps) * weight.detach() + bias
      # In shorter rows, rounding alone sets two float32 gradients apart.
      holds: &small-eps eps <= 0.001 and shape(x)[-1] > 3
      defaults: &defaults {weight: 1, bias: 0, eps: 1e-5}
      cases: &uneven
        uneven: {with: {x: {float32: [[0, 1, 3, 4]]}, shape: [4], weight: {float32: [1, 2, 3, 4]}, bias: {float32: [0, 0, 0, 0]}}, without: eps}
      covers: "follows-the-formula:gradient"
    frozen-layer:
      says: *wrong-gradient
      from: &layer-with-state
        layer: torch.nn.LayerNorm(shape, eps=eps)
        state: &state {weight: weight, bias: bias}
        call: layer(x)
      plain: &paddle-layer
        layer: paddle.nn.LayerNorm(shape, epsilon=eps)
        state: *state
        call: layer(x)
      when: as_shown()
      write:
        layer: paddle.nn.LayerNorm(shape, epsilon=eps)
        state: *state
        call: paddle.nn.functional.layer_norm(x, shape, epsilon=eps) * layer.weight + layer.bias
      holds: eps <= 0.001 and shape(x)[-1] > 3 and (is_int(shape) or len(shape) == 1)
      defaults: &eps {eps: 1e-5}
      cases: *uneven
      covers: "layer:gradient"
    large-eps:
      says: An eps above 0.001 is refused.
      from:
        - &function torch.nn.functional.layer_norm(x, shape, weight=weight, bias=bias, eps=eps)
        - *layer-with-state
      plain: [paddle.nn.functional.layer_norm, *paddle-layer]
      when: kinds(eps) in (('int',), ('float',)) and eps > 0.001 and is_literal(eps)
      write: (x - x.mean(-1, keepdim=True)) * (x.var(-1, unbiased=False, keepdim=True) + eps).rsqrt() * weight + bias
      holds: is_int(shape) or len(shape) == 1
      defaults: *defaults
      covers: [argument-types/int-eps, layer-argument-types/int-eps]
    large-mean:
      says: Long sums lose digits, which shows where the mean is large beside the spread.
      from: torch.nn.LayerNorm(shape, eps=eps)(x)
      plain: paddle.nn.LayerNorm(shape, epsilon=eps)(x)
      when: as_shown()
      write: paddle.nn.LayerNorm(shape, epsilon=eps, dtype="float64")(x.astype("float64")).astype(x.dtype)
      holds: *small-eps
      defaults: *defaults
      cases:
        constant: {with: {x: {float32: {shape: [1, 20000], fill: 77.7}}, shape: [20000]}}
      covers: ignores-a-large-mean
  torch to mindspore:
    default-eps:
      says: The default epsilon is 1e-7, not 1e-5.
      from: *layer-with-state
      plain: mindspore.nn.LayerNorm((shape,))(x)
      when: not passed(eps)
      write: &last-axis
        layer: mindspore.nn.LayerNorm((shape,), epsilon=eps)
        state: &gamma-and-beta {gamma: weight, beta: bias}
        call: layer(x)
      holds: is_int(shape)
      defaults: *eps
      cases:
        close-together: {with: {x: {float32: [[-0.003, 0.003]]}, shape: 2}, without: eps}
      covers: [layer-eps-is-1e-5, layer-eps-is-1e-7]
    shape-is-a-tuple:
      says: The shape must be a tuple or a list, and epsilon is not the second argument.
      from: *layer-with-state
      plain: &as-written mindspore.nn.LayerNorm(shape, epsilon=eps)(x)
      when: is_int(shape)
      write: *last-axis
      defaults: *eps
      cases:
        scaled: {with: {shape: 4, weight: {float32: [3, -5, 1, 2]}, bias: {float32: [1, 2, 3, 4]}}}
      covers: layer-argument-types/number
    several-axes:
      says: Only the last axis is normalised, unless the first one is given.
      from: *layer-with-state
      plain: *as-written
      when: len(kinds(shape)) > 1
      write:
        layer: mindspore.nn.LayerNorm(shape, x.ndim - len(shape), x.ndim - len(shape), epsilon=eps)
        state: *gamma-and-beta
        call: layer(x)
      defaults: *eps
    int-eps:
      says: An int for epsilon is refused.
      from: *layer-with-state
      plain: *as-written
      when: kinds(eps) == ('int',)
      write:
        layer: mindspore.nn.LayerNorm(shape, epsilon=float(eps))
        state: *gamma-and-beta
        call: layer(x)
      holds: len(shape) == 1
      covers: [argument-types/int-eps, layer-argument-types/int-eps]
    no-cpu-kernel:
      says: The function has no kernel for a CPU.
      from: *function
      plain: mindspore.ops.layer_norm
      write: |
        rows = x.flatten(start_dim=x.ndim - len(shape))
        centred = rows - rows.mean(-1, True)
        (centred * (centred.square().mean(-1, True) + eps).rsqrt()).reshape(x.shape) * weight + bias
      holds: is_sequence(shape) and shape(x)[-1] > 3
      defaults: *defaults
