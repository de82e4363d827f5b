format: 2
op: ifftshift
summary: Move the zero frequency from the middle back to the front.
traits: [differentiable]

calls:
  numpy: numpy.fft.ifftshift(x, axes=axes)
  torch: torch.fft.ifftshift(x, dim=axes)
  paddle: paddle.fft.ifftshift(x, axes=axes)
  mindspore: mindspore.ops.ifftshift(x, dim=axes)

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}

shares: [refuses-a-list]

claims:
  rotates-by-half:
    says: Each axis chosen, by default all, is rotated back by half its length, rounded down.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: transforms.shifted(x, axes, -1)
    inputs: {x: "numbers(nan=True)[..., n]", axes: "one_of(0, -1, (0,), tuple([0, -1][:x.ndim]))"}
    defaults: {axes: null}
    dtypes: [floats, int32, int64, complex]
    cases:
      all: {expect: {equals: {any: [[5, 6, 4], [2, 3, 1]]}}}
      last: {with: {axes: 1}, expect: {equals: {any: [[2, 3, 1], [5, 6, 4]]}}}
  keeps-dtype: {takes: [float64, int32, complex64], cite: {mindspore: returns}, expect: {like: x}}
  bad-axes:
    says: An axis that is no int raises TypeError, and one that x lacks raises ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      fraction: {with: {axes: 0.5}, expect: {raises: TypeError}}
      five: {with: {axes: 5}, expect: {raises: ValueError}}
  aliases:
    says: x may be passed as input, and axes as dim.
    cite: {paddle: [args.x, args.axes]}
    calls:
      paddle: paddle.fft.ifftshift(input=x, dim=axes)
    cases:
      keywords: {with: {axes: 1}, expect: {equals: {any: [[2, 3, 1], [5, 6, 4]]}}}

recipes:
  torch to paddle:
    single-axis:
      says: A shift along a single axis moves by the wrong amount or raises an error.
      from: torch.fft.ifftshift
      plain: paddle.fft.ifftshift(x, dim=axes)
      when: is_int(axes)
      write: paddle.roll(x, -(x.shape[axes] // 2), axes)
      cases:
        four: {with: {x: {float32: [1, 2, 3, 4]}, axes: 0}}
