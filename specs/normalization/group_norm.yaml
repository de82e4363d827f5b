format: 2
op: group_norm
summary: Standardize each group of channels of each sample, then scale and shift each channel.
traits: [differentiable]

calls:
  torch:
    call: torch.nn.functional.group_norm(x, groups, weight=weight, bias=bias, eps=eps)
    docs: torch.nn.GroupNorm
  paddle: paddle.nn.functional.group_norm(x, groups, weight=weight, bias=bias, epsilon=eps, data_format=layout)
  mindspore: mindspore.ops.group_norm(x, groups, weight=weight, bias=bias, eps=eps)
also:
  torch:
    - torch.nn.GroupNorm(groups, x.shape[1], eps=eps)(x)
    - &loaded
      layer: torch.nn.GroupNorm(groups, x.shape[1], eps=eps, dtype=x.dtype)
      state: {weight: weight, bias: bias}
      call: layer.eval()(x)
  paddle:
    - paddle.nn.GroupNorm(groups, x.shape[1], epsilon=eps)(x)
  mindspore:
    - mindspore.mint.nn.functional.group_norm(x, groups, weight=weight, bias=bias, eps=eps)
    - mindspore.nn.GroupNorm(groups, x.shape[1], eps=eps)(x)

args:
  # The groups' means are 2 and 5, and their biased variances 1 and 4.5.
  x: {float32: [[[1, 3], [3, 1], [2, 5], [5, 8]]]}
  groups: 2
  eps: 0.5625

shares: [parameters, no-parameters, no-bias, ignores-a-large-mean]
claims:
  follows-the-formula:
    says: Each group of neighbouring channels of a sample loses its mean and is divided by the root of its biased variance plus eps. Each channel has its own weight and bias.
    cite: {torch: summary, paddle: [summary, returns, {api: paddle.nn.GroupNorm, part: summary}], mindspore: [summary, returns]}
    formula: norms.group_norm
    inputs:
      c: size(1, 9)
      w: size(1, 4099)
      x: floats[2, 2 * c, *any_shape[1:], w]
      groups: one_of(2, 1, 2 * c)
      weight: floats(-2, 2)[2 * c]
      bias: floats[2 * c]
      eps: [0.5625]
    defaults: {weight: null, bias: null, eps: 1e-5}
    cases:
      two-groups: {expect: {close: {any: [[[-0.8, 0.8], [0.8, -0.8], [-1.3333333, 0], [0, 1.3333333]]]}}}
      affine:
        with: &affine {weight: {float32: [5, 10, 3, 6]}, bias: {float32: [1, 2, 3, 4]}}
        expect: &scaled {close: {any: [[[-3, 5], [10, -6], [-1, 3], [4, 12]]]}}
      default-eps:
        with: {x: {float32: [[[-0.003, 0.003]]]}, groups: 1}
        without: eps
        expect: {close: {any: [[[-0.6882472, 0.6882472]]]}}
  two-axes:
    says: x needs no axes beyond the batch and the channels.
    cite: {torch: summary, paddle: args.x, mindspore: args.input}
    computed: true
    cases:
      rows: {with: {x: {float32: [[1, 3, 2, 8]]}}}
  channels-last:
    says: With a data_format that ends in C, the channels lie along the last axis.
    cite: {paddle: args.data_format}
    cases: &channels-last
      nlc:
        with: {x: {float32: [[[1, 3, 2, 5], [3, 1, 5, 8]]]}, layout: NLC}
        expect: {close: {any: [[[-0.8, 0.8, -1.3333333, 0], [0.8, -0.8, 0, 1.3333333]]]}}
      nhwc:
        with: {x: {float32: [[[[1, 3, 2, 5], [3, 1, 5, 8]]]]}, layout: NHWC}
        expect: {close: {any: [[[[-0.8, 0.8, -1.3333333, 0], [0.8, -0.8, 0, 1.3333333]]]]}}
  groups-divide-the-channels:
    says: The number of groups must divide the number of channels.
    cite: {torch: summary}
    cases:
      three: {with: {groups: 3}, expect: {forbidden: true}}
  bad-groups:
    says: The number of groups must be at least 1 and divide the number of channels.
    cite: {mindspore: [raises.ValueError, {api: mindspore.nn.GroupNorm, part: raises.ValueError}, {api: mindspore.mint.nn.functional.group_norm, part: raises.ValueError}]}
    expect: {raises: ValueError}
    cases:
      three: {with: {groups: 3}}
      zero: {with: {groups: 0}}
  argument-types:
    says: The number of groups must be an int, and eps a float.
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.GroupNorm, part: raises.TypeError}, {api: mindspore.mint.nn.functional.group_norm, part: raises.TypeError}]}
    expect: {raises: TypeError}
    cases:
      float-groups: {with: {groups: 2.0}}
      int-eps: {with: {eps: 1}}
  positional-weight:
    says: The weight and the bias may follow the number of groups by position.
    cite: {paddle: summary}
    calls:
      torch: torch.nn.functional.group_norm(x, groups, weight, bias, eps)
      paddle: paddle.nn.functional.group_norm(x, groups, weight, bias, eps)
      mindspore: mindspore.ops.group_norm(x, groups, weight, bias, eps)
    cases:
      affine: {with: *affine, expect: *scaled}
  layer-with-parameters:
    says: A layer scales and shifts each channel by the weight and bias that it is given.
    cite: {torch: summary, paddle: [args.weight_attr, args.bias_attr], mindspore: [args.gamma_init, args.beta_init]}
    calls:
      torch: *loaded
      paddle: paddle.nn.GroupNorm(groups, 4, epsilon=eps, weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)), bias_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(bias)))(x)
      mindspore: mindspore.nn.GroupNorm(groups, 4, eps=eps, gamma_init=weight, beta_init=bias)(x)
    cases:
      affine: {with: *affine, expect: *scaled}
  layer-channels-last:
    says: The layer too takes channels along the last axis.
    cite: {paddle: args.data_format}
    calls: {paddle: "paddle.nn.GroupNorm(groups, 4, epsilon=eps, data_format=layout)(x)"}
    cases: *channels-last
  parameters:
    cite:
      torch: args.affine
      paddle: [args.weight_attr, args.bias_attr, args.dtype, args.device]
      mindspore: [args.gamma_init, args.beta_init, args.dtype]
    calls: &parameters
      torch: list(torch.nn.GroupNorm(1, 2, affine=affine, bias=has_bias, dtype=dtype).parameters())
      paddle: paddle.nn.GroupNorm(1, 2, affine=affine, bias_attr=has_bias, dtype=dtype, device="cpu").parameters()
      mindspore: mindspore.nn.GroupNorm(1, 2, affine=affine, dtype=dtype).trainable_params()
  no-parameters: {cite: {torch: args.affine, paddle: args.affine, mindspore: args.affine}, calls: *parameters}
  no-bias: {cite: {torch: args.bias, paddle: args.bias_attr}, calls: *parameters}
  ignores-a-large-mean:
    cite: {torch: [summary, {api: torch.nn.GroupNorm, part: summary}], paddle: [summary, {api: paddle.nn.GroupNorm, part: summary}], mindspore: summary}
    calls:
      torch: (2 * torch.nn.functional.group_norm(x, 1)).round()
      paddle: (2 * paddle.nn.functional.group_norm(x, 1)).round()
      mindspore: (2 * mindspore.ops.group_norm(x, 1)).round()
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: summary}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 4, 2]}}}
        expect: {shape: [0, 4, 2]}

probes:
  infinite-weight: {with: {weight: {float32: [inf, 1, 1, 1]}}}

recipes:
  torch to paddle:
    int-eps: &int-eps
      says: An int for epsilon is refused.
      from: &layer-call torch.nn.GroupNorm(groups, channels, eps=eps)(x)
      plain: paddle.nn.GroupNorm(groups, channels, epsilon=eps)(x)
      when: kinds(eps) == ('int',)
      write: paddle.nn.GroupNorm(groups, channels, epsilon=float(eps))(x)
      derive: {channels: "shape(x)[1]"}
  torch to mindspore:
    int-eps:
      <<: *int-eps
      from: [torch.nn.functional.group_norm, *layer-call]
      plain: [mindspore.ops.group_norm, "mindspore.nn.GroupNorm(groups, channels, eps=eps)(x)"]
      write:
        - mindspore.ops.group_norm(x, groups, weight=weight, bias=bias, eps=float(eps))
        - mindspore.nn.GroupNorm(groups, channels, eps=float(eps))(x)
