format: 2
op: sliding_windows
summary: All the windows of one width along an axis, a step apart.
traits: [differentiable]

calls:
  numpy: numpy.lib.stride_tricks.sliding_window_view(x, width, axis=axis)
  torch: x.unfold(axis, width, step)
  paddle: x.unfold(axis, width, step)
also:
  paddle: ["paddle.unfold(x, axis, width, step)"]

args:
  x: {float32: [[1, 2, 3, 4, 5]]}
  axis: 1
  width: 2
  step: 1

shares: [is-a-view]
claims:
  slides:
    says: The axis counts the windows that fit, and a new last axis holds the elements of each.
    cite: {numpy: [summary, returns], torch: summary, paddle: [summary, examples]}
    formula: rearranging.windows(x, axis, width, 1)
    inputs: {x: numbers, axis: any_axis(x), width: [2, 3, 1]}
    dtypes: [float32, float64, int64, bool]
    cases:
      pairs: {expect: {equals: {any: [[[1, 2], [2, 3], [3, 4], [4, 5]]]}}}
  steps:
    says: The windows start step apart, and elements that fill no whole window are dropped.
    cite: {torch: summary, paddle: [summary, args.step]}
    formula: rearranging.windows
    inputs: {x: numbers, axis: any_axis(x), width: [2, 3], step: [2, 3]}
    dtypes: [float32]
    cases:
      remainder: {with: {step: 2}, expect: {equals: {any: [[[1, 2], [3, 4]]]}}}
  keeps-dtype: {takes: [float32, float64, int32, int64], cite: {paddle: [args.x, returns]}, expect: {dtype: x}}
  is-a-view: {cite: {numpy: summary, torch: summary, paddle: summary}}

probes:
  wider-than-the-axis: {with: {width: 6}}

recipes:
  torch to paddle:
    overlap-gradient:
      says: Where windows overlap, an element gets the gradient of one window, not of them all.
      from: torch.Tensor.unfold
      when: step < width
      write: |
        index = paddle.arange(0, x.shape[axis] - width + 1, step)[:, None] + paddle.arange(width)
        x.index_select(index.flatten(), axis=axis).unflatten(axis, index.shape).moveaxis(axis % x.ndim + 1, -1)
      cases: {pairs: {with: {x: {float32: [1, 2, 3]}, axis: 0}}}
  torch to mindspore:
    image-patches:
      says: The method unfold cuts an image into patches, as torch.nn.functional.unfold does.
      from: torch.Tensor.unfold
      plain: x.unfold(axis, width, step)
      write: |
        index = mindspore.ops.arange(0, x.shape[axis] - width + 1, step)[:, None] + mindspore.ops.arange(width)
        mindspore.ops.gather(x, index, axis).moveaxis(axis % x.ndim + 1, -1)
