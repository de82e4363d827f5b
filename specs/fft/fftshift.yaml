format: 2
op: fftshift
summary: Move the zero frequency to the middle.
traits: [differentiable]

calls:
  numpy: numpy.fft.fftshift(x, axes=axes)
  torch: torch.fft.fftshift(x, dim=axes)
  paddle: paddle.fft.fftshift(x, axes=axes)
  mindspore: mindspore.ops.fftshift(x, dim=axes)

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}

shares: [refuses-a-list]

claims:
  rotates-by-half:
    says: Each axis chosen, by default all, is rotated forward by half its length, rounded down.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: transforms.shifted(x, axes, 1)
    inputs: {x: "numbers(nan=True)[..., n]", axes: "one_of(0, -1, (0,), tuple([0, -1][:x.ndim]))"}
    defaults: {axes: null}
    dtypes: [floats, int32, int64, complex]
    cases:
      all: {expect: {equals: {any: [[6, 4, 5], [3, 1, 2]]}}}
      last: {with: {axes: 1}, expect: {equals: {any: [[3, 1, 2], [6, 4, 5]]}}}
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
      paddle: paddle.fft.fftshift(input=x, dim=axes)
    cases:
      keywords: {with: {axes: 1}, expect: {equals: {any: [[3, 1, 2], [6, 4, 5]]}}}

recipes:
  torch to paddle:
    single-axis:
      says: A shift along a single axis moves by the wrong amount or raises an error.
      from: torch.fft.fftshift
      plain: paddle.fft.fftshift(x, dim=axes)
      when: is_int(axes)
      write: paddle.roll(x, x.shape[axes] // 2, axes)
      covers: aliases
