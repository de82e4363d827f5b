format: 2
op: channel_shuffle
summary: Interleave groups of channels.
traits: [differentiable]

calls:
  torch: torch.nn.functional.channel_shuffle(x, groups)
  paddle: paddle.nn.functional.channel_shuffle(x, groups, data_format=layout)
  mindspore: mindspore.ops.channel_shuffle(x, groups)
also:
  torch: ["torch.nn.ChannelShuffle(groups)(x)"]
  paddle: ["paddle.nn.ChannelShuffle(groups, data_format=layout)(x)"]
  mindspore: ["mindspore.nn.ChannelShuffle(groups)(x)"]

args:
  x: {float32: {shape: [1, 6, 1, 1], start: 1}}
  groups: 2

claims:
  interleaves-the-groups:
    says: The result has the first channel of every group, then the second of every group, and so on.
    cite:
      torch: [summary, {api: torch.nn.ChannelShuffle, part: summary}]
      paddle: [summary, {api: paddle.nn.ChannelShuffle, part: summary}]
      mindspore: summary
    formula: shuffles.interleave
    inputs:
      c: size(1, 17)
      n: size(1, 2)
      w: size(1, 33)
      groups: [2, 4, 1]
      x: numbers[n, c * groups, 1 + w % 2, w]
    cases:
      two: {expect: {equals: {any: [[[[1]], [[4]], [[2]], [[5]], [[3]], [[6]]]]}}}
  any-spatial-axes:
    says: The layer takes any number of axes after the channels.
    cite: {torch: {api: torch.nn.ChannelShuffle, part: summary}}
    computed: true
    cases:
      one: {with: {x: {float32: {shape: [2, 6, 2], start: 1}}}}
      three: {with: {x: {float32: {shape: [1, 6, 2, 1, 2], start: 1}}}}
  any-batch-axes:
    says: The channels are the third axis from the end, after any number of others.
    cite: {torch: summary, mindspore: summary}
    calls:
      torch: torch.nn.functional.channel_shuffle(x, groups)
    cases:
      two:
        with: {x: {float32: {shape: [1, 2, 4, 1, 1], start: 1}}}
        expect: {equals: {any: [[[[[1]], [[3]], [[2]], [[4]]], [[[5]], [[7]], [[6]], [[8]]]]]}}
  channels-last:
    says: data_format can put the channels last, in x and in the result.
    cite: {paddle: [args.data_format, {api: paddle.nn.ChannelShuffle, part: args.data_format}]}
    cases:
      last:
        with: {x: {float32: {shape: [1, 1, 1, 6], start: 1}}, layout: NHWC}
        expect: {equals: {any: [[[[1, 4, 2, 5, 3, 6]]]]}}
  paddle-dtypes:
    takes: [float32, float64]
    cite: {paddle: [args.x, {api: paddle.nn.ChannelShuffle, part: summary}]}
    expect: {like: x}
  layer-refuses-options:
    says: The layer raises TypeError unless groups is a whole number, and ValueError if it or the input does not fit.
    cite: {mindspore: [raises.TypeError, raises.ValueError, args.x]}
    calls:
      torch: torch.nn.ChannelShuffle(groups)(x)
      paddle: paddle.nn.ChannelShuffle(groups)(x)
      mindspore: mindspore.nn.ChannelShuffle(groups)(x)
    expect: {raises: ValueError}
    cases:
      float: {with: {groups: 2.0}, expect: {raises: TypeError}}
      zero: {with: {groups: 0}, expect: {raises: [TypeError, ValueError]}}
      no-divisor: {with: {groups: 4}}
      rank-2: {with: {x: {float32: {shape: [2, 6], fill: 1}}}}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.ChannelShuffle, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 6, 1, 2]}}}
        expect: {shape: [0, 6, 1, 2]}

recipes:
  torch to paddle:
    images-only:
      says: An input that is not 4-d is refused.
      from: [torch.nn.functional.channel_shuffle, torch.nn.ChannelShuffle]
      when: ndim(x) != 4
      write: paddle.nn.functional.channel_shuffle(x.flatten(2).unsqueeze(3), groups).reshape(x.shape)
