format: 2
op: instance_norm
summary: Standardize each channel of each sample, then scale and shift it.
traits: [differentiable]

calls:
  torch:
    call: torch.nn.functional.instance_norm(x, weight=weight, bias=bias, eps=eps)
    docs: torch.nn.InstanceNorm2d
  paddle: paddle.nn.functional.instance_norm(x, weight=weight, bias=bias, eps=eps)
# The layers of other ranks get the same data reshaped. MindSpore has its layers only on GPUs.
also:
  torch:
    - torch.nn.InstanceNorm1d(x.shape[1], eps=eps)(x.reshape([x.shape[0], x.shape[1], -1])).reshape(x.shape)
    - torch.nn.InstanceNorm2d(x.shape[1], eps=eps)(x)
    - torch.nn.InstanceNorm3d(x.shape[1], eps=eps)(x.unsqueeze(3)).squeeze(3)
  paddle:
    - paddle.nn.InstanceNorm1D(x.shape[1], epsilon=eps)(x.reshape([x.shape[0], x.shape[1], -1])).reshape(x.shape)
    - paddle.nn.InstanceNorm2D(x.shape[1], epsilon=eps)(x)
    - paddle.nn.InstanceNorm3D(x.shape[1], epsilon=eps)(x.unsqueeze(3)).squeeze(3)

args:
  # The channels' means are 2 and 5, and their biased variances 1 and 4.5.
  x: {float32: [[[[1, 3], [3, 1]], [[2, 5], [5, 8]]]]}
  eps: 0.5625

shares: [ignores-a-large-mean]
claims:
  follows-the-formula:
    says: Each channel of each sample loses its mean, is divided by the root of its biased variance plus eps, and is scaled and shifted.
    cite: {torch: summary, paddle: [summary, {api: paddle.nn.InstanceNorm2D, part: summary}]}
    formula: norms.instance_norm
    inputs:
      n: size(1, 3)
      c: size(1, 17)
      w: size(2, 1025)
      x: floats[n, c, 2, w]
      weight: floats(-2, 2)[c]
      bias: floats[c]
      eps: [0.5625]
    defaults: {weight: null, bias: null, eps: 1e-5}
    cases:
      two-channels: {expect: &standardized {close: {any: [[[[-0.8, 0.8], [0.8, -0.8]], [[-1.3333333, 0], [0, 1.3333333]]]]}}}
      default-eps:
        with: {x: {float32: [[[[-0.003, 0.003]]]]}}
        without: eps
        expect: {close: {any: [[[[-0.6882472, 0.6882472]]]]}}
  other-ranks:
    says: The function takes one axis or three after the channels too.
    cite: {torch: summary, paddle: args.data_format}
    calls:
      torch: torch.nn.functional.instance_norm(x, weight=weight, bias=bias, eps=eps)
      paddle: paddle.nn.functional.instance_norm(x, weight=weight, bias=bias, eps=eps, data_format=["NCL", "NCHW", "NCDHW"][x.ndim - 3])
    cases:
      rank-3:
        with: {x: {float32: [[[1, 3, 3, 1], [2, 5, 5, 8]]]}, weight: {float32: [5, 3]}, bias: {float32: [10, 20]}}
        expect: {close: {any: [[[6, 14, 14, 6], [16, 20, 20, 24]]]}}
      rank-5:
        with: {x: {float32: [[[[[1], [3]], [[3], [1]]], [[[2], [5]], [[5], [8]]]]]}, weight: {float32: [5, 3]}, bias: {float32: [10, 20]}}
        expect: {close: {any: [[[[[6], [14]], [[14], [6]]], [[[16], [20]], [[20], [24]]]]]}}
  can-use-running-statistics:
    says: When told not to use the input's statistics, the function uses the running ones.
    cite: {torch: [summary, {api: torch.nn.InstanceNorm2d, part: summary}]}
    calls: &running
      torch: torch.nn.functional.instance_norm(x, mean, variance, use_input_stats=False, momentum=0.5, eps=eps)
      paddle: paddle.nn.functional.instance_norm(x, mean, variance, use_input_stats=False, momentum=0.5, eps=eps)
    cases:
      given:
        with: &statistics {mean: {float32: [1, 2]}, variance: {float32: [0.4375, 3.4375]}}
        expect: {close: {any: [[[[0, 2], [2, 0]], [[0, 1.5], [1.5, 3]]]]}}
  ignores-running-statistics:
    says: The running statistics and the switch for them no longer have any effect.
    cite: {paddle: [args.running_mean, args.running_var, args.use_input_stats]}
    calls: *running
    cases:
      given: {with: *statistics, expect: *standardized}
  affine-1d:
    says: A layer scales and shifts each channel by the weight and bias that it is given, in evaluation too.
    cite: {torch: [summary, args.affine], paddle: [summary, args.weight_attr, args.bias_attr, args.data_format]}
    calls:
      torch:
        layer: torch.nn.InstanceNorm1d(2, eps=eps, affine=True)
        state: {weight: weight, bias: bias}
        call: layer.eval()(x)
      paddle: paddle.nn.InstanceNorm1D(2, epsilon=eps, data_format="NCL", weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)), bias_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(bias))).eval()(x)
    cases:
      loaded:
        with: {x: {float32: [[[1, 3, 3, 1], [2, 5, 5, 8]]]}, weight: {float32: [5, 3]}, bias: {float32: [10, 20]}}
        expect: {close: {any: [[[6, 14, 14, 6], [16, 20, 20, 24]]]}}
  tracks-1d:
    says: If asked to, a layer moves its running mean towards the input's by the share momentum, 0.1 by default.
    cite: {torch: [notes, args.momentum, args.track_running_stats]}
    calls:
      torch:
        layer: torch.nn.InstanceNorm1d(2, momentum=momentum, track_running_stats=True)
        state: {running_mean: mean}
        call: layer(x.reshape([x.shape[0], x.shape[1], -1])).reshape(x.shape)
      paddle: null
    cases: &tracks
      default: {with: {mean: {float32: [10, 20]}}, expect: {after_close: {mean: {float32: [9.2, 18.5]}}}}
      quarter: {with: {mean: {float32: [10, 20]}, momentum: 0.25}, expect: {after_close: {mean: {float32: [8, 16.25]}}}}
  no-parameters-1d:
    says: A layer has no parameters unless it is made affine. It then has a weight of ones and, unless that is switched off, a bias of zeros.
    cite: {torch: [args.affine, args.bias]}
    calls:
      torch: list(torch.nn.InstanceNorm1d(2, affine=affine, bias=has_bias).parameters())
      paddle: paddle.nn.InstanceNorm1D(2).parameters()
    cases: &no-parameters
      default: {expect: {equals: []}}
      affine: {with: {affine: true}, expect: {equals: [{float32: [1, 1]}, {float32: [0, 0]}]}}
      no-bias: {with: {affine: true, has_bias: false}, expect: {equals: [{float32: [1, 1]}]}}
  affine-2d:
    says: A layer scales and shifts each channel by the weight and bias that it is given, in evaluation too.
    cite: {torch: [summary, args.affine], paddle: [summary, args.weight_attr, args.bias_attr, args.data_format]}
    calls:
      torch:
        layer: torch.nn.InstanceNorm2d(2, eps=eps, affine=True)
        state: {weight: weight, bias: bias}
        call: layer.eval()(x)
      paddle: paddle.nn.InstanceNorm2D(2, epsilon=eps, data_format="NCHW", weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)), bias_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(bias))).eval()(x)
    cases:
      loaded:
        with: {x: {float32: [[[[1, 3], [3, 1]], [[2, 5], [5, 8]]]]}, weight: {float32: [5, 3]}, bias: {float32: [10, 20]}}
        expect: {close: {any: [[[[6, 14], [14, 6]], [[16, 20], [20, 24]]]]}}
  tracks-2d:
    says: If asked to, a layer moves its running mean towards the input's by the share momentum, 0.1 by default.
    cite: {torch: [notes, args.momentum, args.track_running_stats]}
    calls:
      torch:
        layer: torch.nn.InstanceNorm2d(2, momentum=momentum, track_running_stats=True)
        state: {running_mean: mean}
        call: layer(x)
      paddle: null
    cases: *tracks
  no-parameters-2d:
    says: A layer has no parameters unless it is made affine. It then has a weight of ones and, unless that is switched off, a bias of zeros.
    cite: {torch: [args.affine, args.bias]}
    calls:
      torch: list(torch.nn.InstanceNorm2d(2, affine=affine, bias=has_bias).parameters())
      paddle: paddle.nn.InstanceNorm2D(2).parameters()
    cases: *no-parameters
  affine-3d:
    says: A layer scales and shifts each channel by the weight and bias that it is given, in evaluation too.
    cite: {torch: [summary, args.affine], paddle: [summary, args.weight_attr, args.bias_attr, args.data_format]}
    calls:
      torch:
        layer: torch.nn.InstanceNorm3d(2, eps=eps, affine=True)
        state: {weight: weight, bias: bias}
        call: layer.eval()(x)
      paddle: paddle.nn.InstanceNorm3D(2, epsilon=eps, data_format="NCDHW", weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)), bias_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(bias))).eval()(x)
    cases:
      loaded:
        with: {x: {float32: [[[[[1], [3]], [[3], [1]]], [[[2], [5]], [[5], [8]]]]]}, weight: {float32: [5, 3]}, bias: {float32: [10, 20]}}
        expect: {close: {any: [[[[[6], [14]], [[14], [6]]], [[[16], [20]], [[20], [24]]]]]}}
  tracks-3d:
    says: If asked to, a layer moves its running mean towards the input's by the share momentum, 0.1 by default.
    cite: {torch: [notes, args.momentum, args.track_running_stats]}
    calls:
      torch:
        layer: torch.nn.InstanceNorm3d(2, momentum=momentum, track_running_stats=True)
        state: {running_mean: mean}
        call: layer(x.unsqueeze(3)).squeeze(3)
      paddle: null
    cases: *tracks
  no-parameters-3d:
    says: A layer has no parameters unless it is made affine. It then has a weight of ones and, unless that is switched off, a bias of zeros.
    cite: {torch: [args.affine, args.bias]}
    calls:
      torch: list(torch.nn.InstanceNorm3d(2, affine=affine, bias=has_bias).parameters())
      paddle: paddle.nn.InstanceNorm3D(2).parameters()
    cases: *no-parameters
  parameters-by-default:
    says: A layer has a weight of ones and a bias of zeros, each unless it is switched off.
    cite: {paddle: [args.weight_attr, args.bias_attr]}
    calls:
      torch: list(torch.nn.InstanceNorm2d(2).parameters())
      paddle: paddle.nn.InstanceNorm2D(2, bias_attr=has_bias).parameters()
    cases:
      default: {expect: {equals: [{float32: [1, 1]}, {float32: [0, 0]}]}}
      no-bias: {with: {has_bias: false}, expect: {equals: [{float32: [1, 1]}]}}
  unbatched:
    says: A layer takes a sample without a batch axis.
    cite: {torch: [summary, args.num_features]}
    calls:
      torch: torch.nn.InstanceNorm2d(1, eps=eps)(x)
      paddle: paddle.nn.InstanceNorm2D(1, epsilon=eps)(x)
    cases:
      one-channel: {with: {x: {float32: [[[1, 3]]]}}, expect: {close: {any: [[[-0.8, 0.8]]]}}}
  ignores-a-large-mean:
    cite: {torch: [summary, {api: torch.nn.InstanceNorm2d, part: summary}], paddle: [summary, {api: paddle.nn.InstanceNorm2D, part: summary}]}
    calls:
      torch: (2 * torch.nn.functional.instance_norm(x)).round()
      paddle: (2 * paddle.nn.functional.instance_norm(x)).round()
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: summary}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 2, 2, 2]}}}
        expect: {shape: [0, 2, 2, 2]}
  function-tracks:
    says: The function moves a given running mean towards the input's by the share momentum.
    cite: {torch: [{api: torch.nn.InstanceNorm2d, part: notes}, {api: torch.nn.InstanceNorm2d, part: args.momentum}]}
    calls:
      torch: torch.nn.functional.instance_norm(x, mean, variance, momentum=momentum)
      paddle: null
    cases:
      quarter:
        with: {mean: {float32: [10, 20]}, variance: {float32: [1, 1]}, momentum: 0.25}
        expect: {after_close: {mean: {float32: [8, 16.25]}}}

probes:
  infinite-weight: {with: {weight: {float32: [inf, 1]}}}

recipes:
  torch to paddle:
    learns-by-default-1d:
      says: The layer learns a weight and a bias unless both are switched off.
      from: layer = torch.nn.InstanceNorm1d(channels, eps=eps, affine=affine); (layer(x), list(layer.parameters()))
      plain: layer = paddle.nn.InstanceNorm1D(channels, epsilon=eps); (layer(x), layer.parameters())
      when: not affine
      write: layer = paddle.nn.InstanceNorm1D(channels, epsilon=eps, weight_attr=False, bias_attr=False); (layer(x), layer.parameters())
      holds: ndim(x) == 3 and max(x) > min(x)
      derive: &channels {channels: "shape(x)[1]"}
      cases: &pair-1d
        pair: {with: {x: {float32: [[[1, 3]]]}, affine: false}}
      covers: [no-parameters-1d/default, parameters-by-default]
    learns-by-default-2d:
      says: The layer learns a weight and a bias unless both are switched off.
      from: layer = torch.nn.InstanceNorm2d(channels, eps=eps, affine=affine); (layer(x), list(layer.parameters()))
      plain: layer = paddle.nn.InstanceNorm2D(channels, epsilon=eps); (layer(x), layer.parameters())
      when: not affine
      write: layer = paddle.nn.InstanceNorm2D(channels, epsilon=eps, weight_attr=False, bias_attr=False); (layer(x), layer.parameters())
      holds: ndim(x) == 4 and max(x) > min(x)
      derive: *channels
      cases: &pair-2d
        pair: {with: {x: {float32: [[[[1, 3]]]]}, affine: false}}
      covers: [no-parameters-2d/default, parameters-by-default]
    learns-by-default-3d:
      says: The layer learns a weight and a bias unless both are switched off.
      from: layer = torch.nn.InstanceNorm3d(channels, eps=eps, affine=affine); (layer(x), list(layer.parameters()))
      plain: layer = paddle.nn.InstanceNorm3D(channels, epsilon=eps); (layer(x), layer.parameters())
      when: not affine
      write: layer = paddle.nn.InstanceNorm3D(channels, epsilon=eps, weight_attr=False, bias_attr=False); (layer(x), layer.parameters())
      holds: ndim(x) == 5 and max(x) > min(x)
      derive: *channels
      cases: &pair-3d
        pair: {with: {x: {float32: [[[[[1, 3]]]]]}, affine: false}}
      covers: [no-parameters-3d/default, parameters-by-default]
    running-statistics-unused:
      says: use_input_stats=False is ignored, so the running statistics are never used.
      from: torch.nn.functional.instance_norm(x, mean, variance, weight=weight, bias=bias, use_input_stats=False, eps=eps)
      plain: paddle.nn.functional.instance_norm(x, mean, variance, weight=weight, bias=bias, use_input_stats=False, eps=eps)
      write: paddle.nn.functional.batch_norm(x, mean, variance, weight=weight, bias=bias, epsilon=eps)
      covers: [can-use-running-statistics, ignores-running-statistics]
    large-mean:
      says: Long sums lose digits, which shows where the mean is large beside the spread.
      from: torch.nn.functional.instance_norm(x, eps=eps)
      plain: paddle.nn.functional.instance_norm(x, eps=eps)
      when: as_shown()
      write: paddle.nn.functional.instance_norm(x.astype("float64"), eps=eps).astype(x.dtype)
      cases:
        constant: {with: {x: {float32: {shape: [1, 1, 150, 150], fill: 77.7}}, eps: 0.25}}
      covers: ignores-a-large-mean
  torch to mindspore:
    no-cpu-kernel-1d:
      says: The layer has no kernel for a CPU.
      from: torch.nn.InstanceNorm1d(channels, eps=eps, affine=affine)(x)
      plain: mindspore.nn.InstanceNorm1d(channels, eps=eps, affine=affine)(x)
      write: mindspore.nn.GroupNorm(channels, channels, eps=eps, affine=affine)(x)
      holds: ndim(x) == 3
      defaults: {affine: false}
      derive: *channels
      cases: *pair-1d
    no-cpu-kernel-2d:
      says: The layer has no kernel for a CPU.
      from: torch.nn.InstanceNorm2d(channels, eps=eps, affine=affine)(x)
      plain: mindspore.nn.InstanceNorm2d(channels, eps=eps, affine=affine)(x)
      write: mindspore.nn.GroupNorm(channels, channels, eps=eps, affine=affine)(x)
      holds: ndim(x) == 4
      defaults: {affine: false}
      derive: *channels
      cases: *pair-2d
    no-cpu-kernel-3d:
      says: The layer has no kernel for a CPU.
      from: torch.nn.InstanceNorm3d(channels, eps=eps, affine=affine)(x)
      plain: mindspore.nn.InstanceNorm3d(channels, eps=eps, affine=affine)(x)
      write: mindspore.nn.GroupNorm(channels, channels, eps=eps, affine=affine)(x)
      holds: ndim(x) == 5
      defaults: {affine: false}
      derive: *channels
      cases: *pair-3d
