format: 2
op: batch_norm
summary: Standardize each channel, by the batch's statistics in training and by running ones otherwise.
traits: [differentiable]

# The layers document more than the functions, so they come first. Those of other ranks get the same data reshaped.
calls:
  torch:
    layer: torch.nn.BatchNorm2d(x.shape[1], eps=eps, momentum=momentum, track_running_stats=track)
    state: {weight: weight, bias: bias, running_mean: mean, running_var: variance}
    call: layer.train(training)(x)
  paddle:
    layer: paddle.nn.BatchNorm2D(x.shape[1], epsilon=eps, momentum=momentum, use_global_stats=use_running, weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)), bias_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(bias)))
    state: {_mean: mean, _variance: variance}
    call: layer.train(training)(x)
  mindspore:
    layer: mindspore.nn.BatchNorm2d(x.shape[1], eps=eps, momentum=momentum, use_batch_statistics=use_batch, gamma_init=weight, beta_init=bias, moving_mean_init=first_mean, moving_var_init=first_variance)
    state: {moving_mean: mean, moving_variance: variance}
    call: layer.set_train(training)(x)
also:
  torch:
    - layer: torch.nn.BatchNorm1d(x.shape[1], eps=eps, momentum=momentum, track_running_stats=track)
      state: {weight: weight, bias: bias, running_mean: mean, running_var: variance}
      call: layer.train(training)(x.reshape([x.shape[0], x.shape[1], -1])).reshape(x.shape)
    - layer: torch.nn.BatchNorm3d(x.shape[1], eps=eps, momentum=momentum, track_running_stats=track)
      state: {weight: weight, bias: bias, running_mean: mean, running_var: variance}
      call: layer.train(training)(x.unsqueeze(3)).squeeze(3)
  paddle:
    - layer: paddle.nn.BatchNorm1D(x.shape[1], epsilon=eps, momentum=momentum, use_global_stats=use_running, weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)), bias_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(bias)))
      state: {_mean: mean, _variance: variance}
      call: layer.train(training)(x.reshape([x.shape[0], x.shape[1], -1])).reshape(x.shape)
    - layer: paddle.nn.BatchNorm3D(x.shape[1], epsilon=eps, momentum=momentum, use_global_stats=use_running, weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)), bias_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(bias)))
      state: {_mean: mean, _variance: variance}
      call: layer.train(training)(x.unsqueeze(3)).squeeze(3)
  mindspore:
    - layer: mindspore.nn.BatchNorm1d(x.shape[1], eps=eps, momentum=momentum, use_batch_statistics=use_batch, gamma_init=weight, beta_init=bias, moving_mean_init=first_mean, moving_var_init=first_variance)
      state: {moving_mean: mean, moving_variance: variance}
      call: layer.set_train(training)(x.reshape([x.shape[0], x.shape[1], -1])).reshape(x.shape)
    - layer: mindspore.nn.BatchNorm3d(x.shape[1], eps=eps, momentum=momentum, use_batch_statistics=use_batch, gamma_init=weight, beta_init=bias, moving_mean_init=first_mean, moving_var_init=first_variance)
      state: {bn2d.moving_mean: mean, bn2d.moving_variance: variance}
      call: layer.set_train(training)(x.unsqueeze(3)).squeeze(3)

args:
  # The channels' means are 2 and 5, and their biased variances 1 and 4.5.
  x: {float32: [[[[1, 3]], [[2, 5]]], [[[3, 1]], [[5, 8]]]]}
  training: true
  eps: 0.5625

shares: [ignores-a-large-mean]
claims:
  follows-the-formula:
    says: Each channel loses its mean, is divided by the root of its variance plus eps, and is scaled and shifted. Training uses the batch's mean and biased variance, and evaluation the running ones.
    cite: {torch: summary, paddle: summary, mindspore: [summary, returns]}
    formula: norms.batch_norm
    inputs:
      n: size(1, 3)
      c: size(1, 17)
      w: size(2, 257)
      x: floats[n, c, 2, w]
      mean: floats[c]
      variance: floats(0)[c]
      weight: floats(-2, 2)[c]
      bias: floats[c]
      training: [true, false]
      eps: [0.5625]
    defaults: {mean: null, variance: null, weight: null, bias: null, eps: 1e-5}
    dtypes: [float32]
    gradient: [x]
    cases:
      training:
        with: {weight: {float32: [5, 3]}, bias: {float32: [10, 20]}}
        expect: {close: {any: [[[[6, 14]], [[16, 20]]], [[[14, 6]], [[20, 24]]]]}}
      evaluation:
        with: {training: false, mean: &mean {float32: [1, 2]}, variance: &variance {float32: [0.4375, 3.4375]}}
        expect: &by-running {close: {any: [[[[0, 2]], [[0, 1.5]]], [[[2, 0]], [[1.5, 3]]]]}}
      default-eps:
        with: {x: {float32: [[[[-0.003, 0.003]]]]}}
        without: eps
        expect: {close: {any: [[[[-0.6882472, 0.6882472]]]]}}
  momentum-weights-the-batch:
    says: In training, each running statistic moves towards the batch's by the share momentum, 0.1 by default. The variance that is stored is the unbiased one.
    cite: {torch: [summary, notes, args.momentum, {api: torch.nn.BatchNorm1d, part: args.momentum}, {api: torch.nn.BatchNorm3d, part: args.momentum}]}
    cases:
      tenth:
        with: &tenth {mean: &old-mean {float32: [10, 20]}, variance: &old-variance {float32: [2, 3]}, momentum: 0.1}
        expect: &moved {after_close: {mean: {float32: [9.2, 18.5]}, variance: {float32: [1.9333333, 3.3]}}}
      half:
        with: {<<: *tenth, momentum: 0.5}
        expect: {after_close: {mean: {float32: [6, 12.5]}, variance: {float32: [1.6666667, 4.5]}}}
      default: {with: &old {mean: *old-mean, variance: *old-variance}, expect: *moved}
      plain-average:
        with: {<<: *tenth, momentum: null}
        expect: {after_close: {mean: {float32: [2, 5]}, variance: {float32: [1.3333333, 6]}}}
  momentum-weights-the-past:
    says: In training, the running mean keeps the share momentum of its old value, 0.9 by default, and takes the rest from the batch.
    cite:
      paddle: [summary, args.momentum, {api: paddle.nn.BatchNorm1D, part: args.momentum}, {api: paddle.nn.BatchNorm3D, part: args.momentum}]
      mindspore: [notes, args.momentum, {api: mindspore.nn.BatchNorm3d, part: notes}, {api: mindspore.nn.BatchNorm3d, part: args.momentum}]
    cases:
      tenth: {with: *tenth, expect: {after_close: {mean: {float32: [2.8, 6.5]}}}}
      default: {with: *old, expect: {after_close: {mean: {float32: [9.2, 18.5]}}}}
  stores-the-biased-variance:
    says: The running variance takes in the batch's biased variance.
    cite: {paddle: [summary, {api: paddle.nn.BatchNorm1D, part: summary}, {api: paddle.nn.BatchNorm3D, part: summary}]}
    cases:
      half: {with: {<<: *tenth, momentum: 0.5}, expect: {after_close: {variance: {float32: [1.5, 3.75]}}}}
  evaluation-keeps-statistics:
    says: Evaluation leaves the running statistics as they are.
    cite:
      torch: [summary, {api: torch.nn.BatchNorm1d, part: summary}, {api: torch.nn.BatchNorm3d, part: summary}]
      mindspore: [{api: mindspore.nn.BatchNorm1d, part: args.use_batch_statistics}, {api: mindspore.nn.BatchNorm2d, part: args.use_batch_statistics}, {api: mindspore.nn.BatchNorm3d, part: args.use_batch_statistics}]
    cases:
      loaded: {with: {training: false, mean: *mean, variance: *variance}, expect: {<<: *by-running, unchanged: [mean, variance]}}
  untracked:
    says: Without running statistics, evaluation uses the batch's too.
    cite: {torch: args.track_running_stats}
    cases:
      evaluation:
        with: {track: false, training: false}
        expect: &by-batch {close: {any: [[[[-0.8, 0.8]], [[-1.3333333, 0]]], [[[0.8, -0.8]], [[0, 1.3333333]]]]}}
  use-global-stats:
    says: use_global_stats picks the running statistics or the batch's, whatever the mode.
    cite: {paddle: args.use_global_stats}
    cases:
      running-in-training: {with: {use_running: true, mean: *mean, variance: *variance}, expect: *by-running}
      batch-in-evaluation: {with: {use_running: false, training: false}, expect: *by-batch}
  use-batch-statistics:
    says: use_batch_statistics picks the batch's statistics or the running ones, whatever the mode.
    cite: {mindspore: [{api: mindspore.nn.BatchNorm1d, part: args.use_batch_statistics}, {api: mindspore.nn.BatchNorm2d, part: args.use_batch_statistics}, {api: mindspore.nn.BatchNorm3d, part: args.use_batch_statistics}]}
    cases:
      running-in-training: {with: {use_batch: false, mean: *mean, variance: *variance}, expect: *by-running}
      batch-in-evaluation: {with: {use_batch: true, training: false}, expect: *by-batch}
  initial-statistics:
    says: The running statistics start from the values that are given for them.
    cite: {mindspore: [{api: mindspore.nn.BatchNorm1d, part: args.moving_mean_init}, {api: mindspore.nn.BatchNorm2d, part: args.moving_mean_init}, {api: mindspore.nn.BatchNorm3d, part: args.moving_mean_init}, {api: mindspore.nn.BatchNorm1d, part: args.moving_var_init}, {api: mindspore.nn.BatchNorm2d, part: args.moving_var_init}, {api: mindspore.nn.BatchNorm3d, part: args.moving_var_init}]}
    cases:
      tensors: {with: {training: false, first_mean: *mean, first_variance: *variance}, expect: *by-running}
  eps-is-a-float:
    says: eps must be a float.
    cite: {mindspore: raises.TypeError}
    cases:
      int: {with: {eps: 1}, expect: {raises: TypeError}}
  momentum-is-a-share:
    says: momentum must lie between 0 and 1.
    cite: {mindspore: [{api: mindspore.nn.BatchNorm1d, part: raises.ValueError}, {api: mindspore.nn.BatchNorm2d, part: raises.ValueError}, {api: mindspore.nn.BatchNorm3d, part: raises.ValueError}]}
    expect: {raises: ValueError}
    cases:
      above: {with: {momentum: 1.5}}
      below: {with: {momentum: -0.5}}
  new-1d-layer-trains:
    says: A new layer is in training mode, so it uses the batch's statistics.
    cite: {paddle: examples}
    calls: &new-1d
      torch: torch.nn.BatchNorm1d(2, eps=eps)(x)
      paddle: paddle.nn.BatchNorm1D(2, epsilon=eps)(x)
      mindspore: mindspore.nn.BatchNorm1d(2, eps=eps)(x)
    cases:
      called-at-once:
        with: &rank-1d {x: {float32: [[1, 2], [3, 5], [3, 5], [1, 8]]}}
        expect: {close: {any: [[-0.8, -1.3333333], [0.8, 0], [0.8, 0], [-0.8, 1.3333333]]}}
  new-2d-layer-trains:
    says: A new layer is in training mode, so it uses the batch's statistics.
    cite: {paddle: examples}
    calls: &new-2d
      torch: torch.nn.BatchNorm2d(2, eps=eps)(x)
      paddle: paddle.nn.BatchNorm2D(2, epsilon=eps)(x)
      mindspore: mindspore.nn.BatchNorm2d(2, eps=eps)(x)
    cases:
      called-at-once:
        with: &rank-2d {x: {float32: [[[[1, 3]], [[2, 5]]], [[[3, 1]], [[5, 8]]]]}}
        expect: {close: {any: [[[[-0.8, 0.8]], [[-1.3333333, 0]]], [[[0.8, -0.8]], [[0, 1.3333333]]]]}}
  new-3d-layer-trains:
    says: A new layer is in training mode, so it uses the batch's statistics.
    cite: {paddle: examples}
    calls:
      torch: torch.nn.BatchNorm3d(2, eps=eps)(x)
      paddle: paddle.nn.BatchNorm3D(2, epsilon=eps)(x)
      mindspore: mindspore.nn.BatchNorm3d(2, eps=eps)(x)
    cases:
      called-at-once:
        with: {x: {float32: [[[[[1], [3]]], [[[2], [5]]]], [[[[3], [1]]], [[[5], [8]]]]]}}
        expect: {close: {any: [[[[[-0.8], [0.8]]], [[[-1.3333333], [0]]]], [[[[0.8], [-0.8]]], [[[0], [1.3333333]]]]]}}
  new-1d-layer-evaluates:
    says: A new layer is in evaluation mode, so it uses a mean of 0 and a variance of 1.
    cite: {mindspore: examples}
    calls: *new-1d
    cases:
      called-at-once: {with: *rank-1d, expect: {close: {any: [[0.8, 1.6], [2.4, 4], [2.4, 4], [0.8, 6.4]]}}}
  new-2d-layer-evaluates:
    says: A new layer is in evaluation mode, so it uses a mean of 0 and a variance of 1.
    cite: {mindspore: examples}
    calls: *new-2d
    cases:
      called-at-once: {with: *rank-2d, expect: {close: {any: [[[[0.8, 2.4]], [[1.6, 4]]], [[[2.4, 0.8]], [[4, 6.4]]]]}}}
  parameters-1d:
    says: A layer learns a weight that starts at one and a bias that starts at zero, unless they are switched off.
    cite: {torch: [summary, args.num_features, args.affine], mindspore: [args.num_features, args.affine, args.dtype]}
    calls: &parameters-1d
      torch: list(torch.nn.BatchNorm1d(2, affine=affine, bias=has_bias, dtype=dtype).parameters())
      paddle: null
      mindspore: mindspore.nn.BatchNorm1d(2, affine=affine, dtype=dtype).trainable_params()
    cases: &parameters
      default: {expect: {equals: [{float32: [1, 1]}, {float32: [0, 0]}]}}
      float16: {with: {dtype: {dtype: float16}}, expect: {equals: [{float16: [1, 1]}, {float16: [0, 0]}]}}
      none: {with: {affine: false}, expect: {equals: []}}
  no-bias-1d:
    says: The bias can be switched off by itself.
    cite: {torch: args.bias}
    calls: *parameters-1d
    cases:
      no-bias: {with: {has_bias: false}, expect: {equals: [{float32: [1, 1]}]}}
  channels-last-1d:
    says: With a data_format that ends in C, the channels lie along the last axis.
    cite: {paddle: args.data_format}
    calls:
      torch: null
      paddle: paddle.nn.BatchNorm1D(2, epsilon=eps, data_format=layout)(x)
      mindspore: null
    cases:
      four-positions:
        with: {x: {float32: [[[1, 2], [3, 5], [3, 5], [1, 8]]]}, layout: NLC}
        expect: {close: {any: [[[-0.8, -1.3333333], [0.8, 0], [0.8, 0], [-0.8, 1.3333333]]]}}
  parameters-2d:
    says: A layer learns a weight that starts at one and a bias that starts at zero, unless they are switched off.
    cite: {torch: [summary, args.num_features, args.affine], mindspore: [args.num_features, args.affine, args.dtype]}
    calls: &parameters-2d
      torch: list(torch.nn.BatchNorm2d(2, affine=affine, bias=has_bias, dtype=dtype).parameters())
      paddle: null
      mindspore: mindspore.nn.BatchNorm2d(2, affine=affine, dtype=dtype).trainable_params()
    cases: *parameters
  no-bias-2d:
    says: The bias can be switched off by itself.
    cite: {torch: args.bias}
    calls: *parameters-2d
    cases:
      no-bias: {with: {has_bias: false}, expect: {equals: [{float32: [1, 1]}]}}
  channels-last-2d:
    says: With a data_format that ends in C, the channels lie along the last axis.
    cite: {paddle: args.data_format, mindspore: args.data_format}
    calls:
      torch: null
      paddle: paddle.nn.BatchNorm2D(2, epsilon=eps, data_format=layout)(x)
      mindspore: mindspore.nn.BatchNorm2d(2, eps=eps, data_format=layout).set_train()(x)
    cases:
      four-positions:
        with: {x: {float32: [[[[1, 2], [3, 5], [3, 5], [1, 8]]]]}, layout: NHWC}
        expect: {close: {any: [[[[-0.8, -1.3333333], [0.8, 0], [0.8, 0], [-0.8, 1.3333333]]]]}}
  parameters-3d:
    says: A layer learns a weight that starts at one and a bias that starts at zero, unless they are switched off.
    cite: {torch: [summary, args.num_features, args.affine], mindspore: [args.num_features, args.affine, args.dtype]}
    calls: &parameters-3d
      torch: list(torch.nn.BatchNorm3d(2, affine=affine, bias=has_bias, dtype=dtype).parameters())
      paddle: null
      mindspore: mindspore.nn.BatchNorm3d(2, affine=affine, dtype=dtype).trainable_params()
    cases: *parameters
  no-bias-3d:
    says: The bias can be switched off by itself.
    cite: {torch: args.bias}
    calls: *parameters-3d
    cases:
      no-bias: {with: {has_bias: false}, expect: {equals: [{float32: [1, 1]}]}}
  channels-last-3d:
    says: With a data_format that ends in C, the channels lie along the last axis.
    cite: {paddle: args.data_format}
    calls:
      torch: null
      paddle: paddle.nn.BatchNorm3D(2, epsilon=eps, data_format=layout)(x)
      mindspore: null
    cases:
      four-positions:
        with: {x: {float32: [[[[[1, 2], [3, 5], [3, 5], [1, 8]]]]]}, layout: NDHWC}
        expect: {close: {any: [[[[[-0.8, -1.3333333], [0.8, 0], [0.8, 0], [-0.8, 1.3333333]]]]]}}
  function:
    says: The function computes what the layer does. It evaluates by default.
    cite:
      torch: [summary, {api: torch.nn.BatchNorm2d, part: summary}]
      paddle: [summary, {api: paddle.nn.BatchNorm2D, part: summary}]
      mindspore: [summary, returns]
    calls: &function
      torch: torch.nn.functional.batch_norm(x, mean.clone(), variance.clone(), weight, bias, training=training, eps=eps)
      paddle: paddle.nn.functional.batch_norm(x, mean.clone(), variance.clone(), weight, bias, training=training, epsilon=eps, data_format=layout, use_global_stats=use_running)
      mindspore: mindspore.ops.batch_norm(x, mean, variance, weight, bias, training=training, momentum=momentum, eps=eps)
    formula: norms.batch_norm
    inputs:
      c: size(1, 65)
      n: size(2, 1025)
      x: floats[n, c, *any_shape[1:]]
      mean: floats[c]
      variance: floats(0)[c]
      weight: floats(-2, 2)[c]
      bias: floats[c]
      training: [false, true]
      eps: [0.5625]
    defaults: {training: false, eps: 1e-5}
    gradient: [x, weight, bias]
    # MindSpore documents two axes, and trains only on Parameters.
    excludes: {mindspore: x.ndim != 2 or training}
    cases:
      evaluation:
        with: &plain {x: {float32: [[1, 2], [3, 5], [3, 5], [1, 8]]}, mean: *mean, variance: *variance, weight: {float32: [5, 3]}, bias: {float32: [10, 20]}, training: false}
        expect: &evaluated {close: {any: [[10, 20], [20, 24.5], [20, 24.5], [10, 29]]}}
  function-trains:
    says: In training the function uses the batch's statistics, and moves the running mean towards the batch's by a tenth unless told otherwise.
    cite:
      torch: [summary, {api: torch.nn.BatchNorm2d, part: summary}]
      paddle: [args.training, args.momentum, {api: paddle.nn.BatchNorm2D, part: summary}]
      mindspore: [args.training, args.momentum, notes]
    calls: &updating
      torch: m = mean.clone(); y = torch.nn.functional.batch_norm(x, m, variance.clone(), weight, bias, training=training, momentum=momentum, eps=eps); (y, m)
      paddle: m = mean.clone(); y = paddle.nn.functional.batch_norm(x, m, variance.clone(), weight, bias, training=training, momentum=momentum, epsilon=eps); (y, m)
      mindspore: |
        m = mindspore.Parameter(mean.copy())
        y = mindspore.ops.batch_norm(x, m, mindspore.Parameter(variance.copy()), mindspore.Parameter(weight), mindspore.Parameter(bias), training=training, momentum=momentum, eps=eps)
        (y, m)
    cases:
      default:
        with: {<<: *plain, training: true}
        expect: {outputs: [&trained {close: {any: [[6, 16], [14, 20], [14, 20], [6, 24]]}}, {close: {any: [1.1, 2.3]}}]}
  function-momentum-weights-the-batch:
    says: The function's momentum is the share of the batch's mean in the new running mean.
    cite: {torch: [summary, {api: torch.nn.BatchNorm2d, part: notes}], mindspore: args.momentum}
    calls: *updating
    cases:
      quarter: {with: &quarter {<<: *plain, training: true, momentum: 0.25}, expect: {outputs: [{}, {close: {any: [1.25, 2.75]}}]}}
  function-momentum-weights-the-past:
    says: The function's momentum is the share of the old running mean in the new one.
    cite: {paddle: [args.momentum, {api: paddle.nn.BatchNorm2D, part: summary}]}
    calls: *updating
    cases:
      quarter: {with: *quarter, expect: {outputs: [{}, {close: {any: [1.75, 4.25]}}]}}
  function-options:
    says: The function takes channels last, and use_global_stats picks the statistics whatever the mode.
    cite: {paddle: [args.data_format, args.use_global_stats]}
    calls: *function
    cases:
      channels-last:
        with: {<<: *plain, x: {float32: [[[1, 2], [3, 5]]]}, layout: NLC}
        expect: {close: {any: [[[10, 20], [20, 24.5]]]}}
      running-in-training: {with: {<<: *plain, training: true, use_running: true}, expect: *evaluated}
      batch-in-evaluation: {with: {<<: *plain, use_running: false}, expect: *trained}
  function-types:
    says: training must be a bool, eps and momentum floats, and x a tensor of float16 or float32.
    cite: {mindspore: raises.TypeError}
    calls: *function
    expect: {raises: TypeError}
    cases:
      int-training: {with: {<<: *plain, training: 0}}
      int-eps: {with: {<<: *plain, eps: 1}}
      int-momentum: {with: {<<: *plain, momentum: 1}}
      list: {with: {<<: *plain, x: [[1.0, 2.0]]}}
      int32: {with: *plain, cast: {x: int32}}
  function-ranges:
    says: momentum must lie between 0 and 1, and eps above 0 and at most at 1.
    cite: {mindspore: [args.momentum, args.eps]}
    calls: *function
    expect: {forbidden: true}
    cases:
      large-momentum: {with: {<<: *plain, momentum: 1.5}}
      large-eps: {with: {<<: *plain, eps: 2.0}}
  ignores-a-large-mean:
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      torch: (2 * torch.nn.BatchNorm2d(1)(x)).round()
      paddle: (2 * paddle.nn.BatchNorm2D(1)(x)).round()
      mindspore: (2 * mindspore.nn.BatchNorm2d(1).set_train()(x)).round()

probes:
  infinite-weight: {with: {weight: {float32: [inf, 1]}}}
  one-value-a-channel: {with: {x: {float32: [[[[1]], [[2]]]]}}}

recipes:
  torch to paddle:
    momentum:
      says: momentum weights the old statistic, not the batch's, and it comes before epsilon.
      from:
        - layer: torch.nn.BatchNorm1d(channels, eps=eps, momentum=momentum)
          state: {running_mean: mean}
          call: layer(x)
        - layer: torch.nn.BatchNorm2d(channels, eps=eps, momentum=momentum)
          state: {running_mean: mean}
          call: layer(x)
        - layer: torch.nn.BatchNorm3d(channels, eps=eps, momentum=momentum)
          state: {running_mean: mean}
          call: layer(x)
      plain:
        - layer: paddle.nn.BatchNorm1D(channels, epsilon=eps, momentum=momentum)
          state: {_mean: mean}
          call: layer(x)
        - layer: paddle.nn.BatchNorm2D(channels, epsilon=eps, momentum=momentum)
          state: {_mean: mean}
          call: layer(x)
        - layer: paddle.nn.BatchNorm3D(channels, epsilon=eps, momentum=momentum)
          state: {_mean: mean}
          call: layer(x)
      when: is_number(momentum) and passed(momentum) and momentum != 0.5 or by_position(eps)
      write:
        - layer: paddle.nn.BatchNorm1D(channels, momentum=1 - momentum, epsilon=eps)
          state: {_mean: mean}
          call: layer(x)
        - layer: paddle.nn.BatchNorm2D(channels, momentum=1 - momentum, epsilon=eps)
          state: {_mean: mean}
          call: layer(x)
        - layer: paddle.nn.BatchNorm3D(channels, momentum=1 - momentum, epsilon=eps)
          state: {_mean: mean}
          call: layer(x)
      holds: momentum is not None and max(x) > min(x)
      defaults: &defaults {momentum: 0.1}
      derive: &channels {channels: "shape(x)[1]"}
      cases:
        images: {with: {x: {float32: [[[[1, 3]]], [[[5, 7]]]]}, mean: {float32: [0]}, momentum: 0.1}}
        rows: {with: {x: {float32: [[1], [3], [5], [7]]}, mean: {float32: [0]}, momentum: 0.1}}
        sequences: {with: {x: {float32: [[[1, 3]], [[5, 7]]]}, mean: {float32: [0]}, momentum: 0.1}}
        volumes: {with: {x: {float32: [[[[[1, 3]]]], [[[[5, 7]]]]]}, mean: {float32: [0]}, momentum: 0.1}}
    biased-running-variance:
      says: The running variance takes in the batch's biased variance, so it comes out smaller.
      from: &layers
        - layer: torch.nn.BatchNorm1d(channels, eps=eps, momentum=momentum)
          state: {weight: weight, bias: bias, running_mean: mean, running_var: variance}
          call: layer(x)
        - layer: torch.nn.BatchNorm2d(channels, eps=eps, momentum=momentum)
          state: {weight: weight, bias: bias, running_mean: mean, running_var: variance}
          call: layer(x)
        - layer: torch.nn.BatchNorm3d(channels, eps=eps, momentum=momentum)
          state: {weight: weight, bias: bias, running_mean: mean, running_var: variance}
          call: layer(x)
      plain: &paddle-layers
        - layer: paddle.nn.BatchNorm1D(channels, momentum=1 - momentum, epsilon=eps)
          state: {weight: weight, bias: bias, _mean: mean, _variance: variance}
          call: layer(x)
        - layer: paddle.nn.BatchNorm2D(channels, momentum=1 - momentum, epsilon=eps)
          state: {weight: weight, bias: bias, _mean: mean, _variance: variance}
          call: layer(x)
        - layer: paddle.nn.BatchNorm3D(channels, momentum=1 - momentum, epsilon=eps)
          state: {weight: weight, bias: bias, _mean: mean, _variance: variance}
          call: layer(x)
      write:
        - layer: paddle.nn.BatchNorm1D(channels, momentum=1 - momentum, epsilon=eps)
          state: {weight: weight, bias: bias, _mean: mean, _variance: variance}
          call: &unbiased |
            y = layer(x)
            values = x.detach().swapaxes(0, 1).flatten(1)
            running = layer.state_dict()["_variance"]
            running.set_value(running + layer.training * momentum * values.var(1) / values.shape[1])
            y
        - layer: paddle.nn.BatchNorm2D(channels, momentum=1 - momentum, epsilon=eps)
          state: {weight: weight, bias: bias, _mean: mean, _variance: variance}
          call: *unbiased
        - layer: paddle.nn.BatchNorm3D(channels, momentum=1 - momentum, epsilon=eps)
          state: {weight: weight, bias: bias, _mean: mean, _variance: variance}
          call: *unbiased
      holds: momentum is not None and max(x) > min(x)
      defaults: *defaults
      derive: *channels
      cases: &tracked
        images: {with: {x: {float32: [[[[1, 3]]], [[[5, 7]]]]}, mean: {float32: [0]}, variance: {float32: [1]}, momentum: 0.1}}
        rows: {with: {x: {float32: [[1], [3], [5], [7]]}, mean: {float32: [0]}, variance: {float32: [1]}, momentum: 0.1}}
        sequences: {with: {x: {float32: [[[1, 3]], [[5, 7]]]}, mean: {float32: [0]}, variance: {float32: [1]}, momentum: 0.1}}
        volumes: {with: {x: {float32: [[[[[1, 3]]]], [[[[5, 7]]]]]}, mean: {float32: [0]}, variance: {float32: [1]}, momentum: 0.1}}
        scaled: {with: {weight: {float32: [5, -3]}, bias: {float32: [10, 20]}}}
      covers: [momentum-weights-the-batch/default, momentum-weights-the-batch/half, momentum-weights-the-batch/tenth, momentum-weights-the-past, stores-the-biased-variance]
    cumulative-average: &cumulative
      says: momentum=None, for a plain average of all batches, is refused.
      from: *layers
      plain:
        - paddle.nn.BatchNorm1D(channels, momentum=momentum).train()(x)
        - paddle.nn.BatchNorm2D(channels, momentum=momentum).train()(x)
        - paddle.nn.BatchNorm3D(channels, momentum=momentum).train()(x)
      when: kinds(momentum) == ('none',)
      none: The layer keeps no count of its batches.
      defaults: *defaults
      derive: *channels
      cases:
        images: {with: {x: {float32: [[[[1, 3]]], [[[5, 7]]]]}, momentum: null}}
        rows: {with: {x: {float32: [[1], [3], [5], [7]]}, momentum: null}}
        sequences: {with: {x: {float32: [[[1, 3]], [[5, 7]]]}, momentum: null}}
        volumes: {with: {x: {float32: [[[[[1, 3]]]], [[[[5, 7]]]]]}, momentum: null}}
      covers: momentum-weights-the-batch/plain-average
    large-mean: &large-mean
      says: Long sums lose digits, which shows where the mean is large beside the spread.
      from: torch.nn.BatchNorm2d(channels, eps=eps)(x)
      plain: paddle.nn.BatchNorm2D(channels, epsilon=eps)(x)
      when: as_shown()
      write: paddle.nn.BatchNorm2D(channels, epsilon=eps).to(dtype="float64")(x.astype("float64")).astype(x.dtype)
      derive: *channels
      cases:
        constant: {with: {x: {float32: {shape: [1, 1, 150, 150], fill: 77.7}}}}
      covers: ignores-a-large-mean
    function-momentum:
      says: momentum weights the old statistic, not the batch's.
      from: &batch-norm torch.nn.functional.batch_norm(x, mean, variance, weight, bias, training=training, momentum=momentum, eps=eps)
      plain: paddle.nn.functional.batch_norm(x, mean, variance, weight, bias, training=training, momentum=momentum, epsilon=eps)
      when: training and passed(momentum) and momentum != 0.5
      write: &corrected |
        y = paddle.nn.functional.batch_norm(x, mean.clone(), variance.clone(), weight, bias, training=training, epsilon=eps)
        values = x.detach().swapaxes(0, 1).flatten(1)
        mean.add_(training * momentum * (values.mean(1) - mean))
        variance.add_(training * momentum * (values.var(1) - variance))
        y
      covers: [function-momentum-weights-the-batch, function-momentum-weights-the-past]
    function-biased-variance:
      says: The running variance takes in the batch's biased variance, so it comes out smaller.
      from: *batch-norm
      plain: paddle.nn.functional.batch_norm(x, mean, variance, weight, bias, training=training, momentum=1 - momentum, epsilon=eps)
      when: training and passed(variance)
      write: *corrected
      defaults: *defaults
    frozen-weight-or-bias:
      says: Unless both the weight and the bias need a gradient, neither gets one.
      from: torch.nn.functional.batch_norm(x, mean, variance, weight, bias.detach(), eps=eps)
      plain: paddle.nn.functional.batch_norm(x, mean, variance, weight, bias.detach(), epsilon=eps)
      when: passed(weight) and passed(bias) and as_shown()
      write: |
        y = paddle.nn.functional.batch_norm(x, mean, variance, None, None, epsilon=eps)
        (y.moveaxis(1, -1) * weight + bias.detach()).moveaxis(-1, 1)
      cases:
        frozen-bias: {with: {x: {float32: [[1], [3]]}, mean: {float32: [0]}, variance: {float32: [1]}, weight: {float32: [2]}, bias: {float32: [1]}}}
      covers: "function:gradient"
  torch to mindspore:
    starts-in-inference:
      says: A new layer is in inference mode, and uses its running statistics until set_train().
      from: *layers
      plain:
        - layer: mindspore.nn.BatchNorm1d(channels, eps=eps)
          state: {gamma: weight, beta: bias, moving_mean: mean, moving_variance: variance}
          call: layer(x)
        - layer: mindspore.nn.BatchNorm2d(channels, eps=eps)
          state: {gamma: weight, beta: bias, moving_mean: mean, moving_variance: variance}
          call: layer(x)
        - layer: mindspore.nn.BatchNorm3d(channels, eps=eps)
          state: {bn2d.gamma: weight, bn2d.beta: bias, bn2d.moving_mean: mean, bn2d.moving_variance: variance}
          call: layer(x)
      when: not uses('eval', 'train')
      write: &training
        - layer: mindspore.nn.BatchNorm1d(channels, eps=eps, momentum=1 - momentum).set_train()
          state: {gamma: weight, beta: bias, moving_mean: mean, moving_variance: variance}
          call: layer(x)
        - layer: mindspore.nn.BatchNorm2d(channels, eps=eps, momentum=1 - momentum).set_train()
          state: {gamma: weight, beta: bias, moving_mean: mean, moving_variance: variance}
          call: layer(x)
        - layer: mindspore.nn.BatchNorm3d(channels, eps=eps, momentum=1 - momentum).set_train()
          state: {bn2d.gamma: weight, bn2d.beta: bias, bn2d.moving_mean: mean, bn2d.moving_variance: variance}
          call: layer(x)
      holds: &in-range 0 <= momentum <= 1 and is_float(eps) and max(x) > min(x)
      defaults: &floats {momentum: 0.1, eps: 1e-5}
      derive: *channels
      cases: *tracked
      covers: [new-1d-layer-trains, new-2d-layer-trains, new-3d-layer-trains, new-1d-layer-evaluates, new-2d-layer-evaluates]
    momentum:
      says: momentum weights the old statistic, not the batch's.
      from: *layers
      plain: &as-written
        - layer: mindspore.nn.BatchNorm1d(channels, eps=eps, momentum=momentum).set_train()
          state: {gamma: weight, beta: bias, moving_mean: mean, moving_variance: variance}
          call: layer(x)
        - layer: mindspore.nn.BatchNorm2d(channels, eps=eps, momentum=momentum).set_train()
          state: {gamma: weight, beta: bias, moving_mean: mean, moving_variance: variance}
          call: layer(x)
        - layer: mindspore.nn.BatchNorm3d(channels, eps=eps, momentum=momentum).set_train()
          state: {bn2d.gamma: weight, bn2d.beta: bias, bn2d.moving_mean: mean, bn2d.moving_variance: variance}
          call: layer(x)
      when: passed(momentum) and momentum != 0.5
      write: *training
      holds: *in-range
      defaults: *floats
      derive: *channels
      cases: *tracked
      covers: [momentum-weights-the-batch/tenth, momentum-weights-the-past/tenth]
    cumulative-average:
      <<: *cumulative
      plain: *as-written
    large-mean:
      <<: *large-mean
      from:
        layer: torch.nn.BatchNorm2d(channels, eps=eps, momentum=momentum)
        state: {running_mean: mean}
        call: layer(x)
      plain: mindspore.nn.BatchNorm2d(channels, eps=eps).set_train()(x)
      write:
        layer: mindspore.nn.BatchNorm2d(channels, eps=eps, momentum=1 - momentum).set_train()
        state: {moving_mean: mean}
        call: |
          shift = mindspore.ops.stop_gradient(x.mean((0, 2, 3)))
          y = layer(x - shift[:, None, None])
          mindspore.ops.assign_add(layer.moving_mean, layer.training * momentum * shift)
          y
      holds: 0 <= momentum <= 1 and is_float(eps)
      defaults: *floats
    option-out-of-range:
      says: An int for eps is refused, and so is a momentum outside 0 to 1.
      from: *layers
      plain: *as-written
      when: kinds(eps) == ('int',) or kinds(momentum) == ('float',) and not 0 <= momentum <= 1
      write:
        - layer: mindspore.nn.BatchNorm1d(channels, eps=float(eps), momentum=1 - momentum).set_train()
          state: {gamma: weight, beta: bias, moving_mean: mean, moving_variance: variance}
          call: layer(x)
        - layer: mindspore.nn.BatchNorm2d(channels, eps=float(eps), momentum=1 - momentum).set_train()
          state: {gamma: weight, beta: bias, moving_mean: mean, moving_variance: variance}
          call: layer(x)
        - layer: mindspore.nn.BatchNorm3d(channels, eps=float(eps), momentum=1 - momentum).set_train()
          state: {bn2d.gamma: weight, bn2d.beta: bias, bn2d.moving_mean: mean, bn2d.moving_variance: variance}
          call: layer(x)
      holds: 0 <= momentum <= 1
      defaults: *floats
      derive: *channels
      cases:
        images: {with: {x: {float32: [[[[1, 3]]], [[[5, 7]]]]}, eps: 1}}
        rows: {with: {x: {float32: [[1], [3], [5], [7]]}, eps: 1}}
        sequences: {with: {x: {float32: [[[1, 3]], [[5, 7]]]}, eps: 1}}
        volumes: {with: {x: {float32: [[[[[1, 3]]]], [[[[5, 7]]]]]}, eps: 1}}
      covers: [eps-is-a-float, momentum-is-a-share]
