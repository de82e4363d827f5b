format: 2
op: tensordot
summary: Sums of products over pairs of axes.
traits: [differentiable]

calls:
  numpy: numpy.tensordot(x, y, axes=axes)
  torch: torch.tensordot(x, y, dims=axes)
  paddle: paddle.tensordot(x, y, axes=axes)
  mindspore: mindspore.numpy.tensordot(x, y, axes=axes)
also:
  numpy: ["numpy.linalg.tensordot(x, y, axes=axes)"]
  paddle: ["x.tensordot(y, axes=axes)"]

args:
  x: {float32: [[1, 2], [3, 4]]}
  y: {float32: [[5, 6], [7, 8]]}

claims:
  last-with-first:
    says: A number n, by default 2, pairs the last n axes of x with the first n of y.
    cite:
      numpy: [summary, {api: numpy.linalg.tensordot, part: args.axes}]
      torch: summary
      paddle: args.axes
      mindspore: summary
    formula: contractions.paired
    inputs:
      axes: [1, 2, 0]
      x: numbers[..., j, k]
      y: numbers[j, k, n] if axes == 2 else numbers[k, n]
    defaults: {axes: 2}
    dtypes: [floats, int64]
    cases:
      both: {expect: {equals: {any: 70}}}
      one: {with: {axes: 1}, expect: {equals: {any: [[19, 22], [43, 50]]}}}
  listed-pairs:
    says: Two lists name the axes of x and of y to pair, in order.
    cite: {numpy: args.axes, torch: args.dims, paddle: args.axes, mindspore: args.axes}
    formula: contractions.paired
    inputs:
      axes: [[[0], [2]], [[2, 0], [0, 2]], [[0, 2], [2, 0]]]
      x: floats[j, m, k]
      y: floats[k, n, j]
    dtypes: [float32]
    cases:
      crossed: {with: {axes: [[0, 1], [1, 0]]}, expect: {equals: {any: 69}}}
  keeps-dtype: {takes: [float16, float32, float64], cite: {paddle: [args.x, args.y]}}
  one-list-serves-both:
    says: A flat list names the same axes of both.
    cite: {paddle: args.axes}
    cases:
      first-two: {with: {axes: [0, 1]}, expect: {equals: {any: 70}}}
  length-one-broadcasts:
    says: A paired axis of length 1 is broadcast.
    cite: {torch: summary, paddle: notes}
    cases:
      one-row: {with: {y: {float32: [[5, 6]]}, axes: 1}, expect: {equals: {any: [[15, 18], [35, 42]]}}}
  lengths-match:
    says: Paired axes must be equally long.
    cite: {numpy: args.axes, torch: summary, mindspore: args.axes}
    cases:
      three: {with: {y: {float32: [5, 6, 7]}, axes: 1}, control: {with: {y: {float32: [5, 6]}, axes: 1}}, expect: {forbidden: true}}
