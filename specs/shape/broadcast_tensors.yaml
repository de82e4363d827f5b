format: 2
op: broadcast_tensors
summary: Stretch some tensors to the one shape that they all broadcast to.
traits: [differentiable]

calls:
  numpy: numpy.broadcast_arrays(x, y)
  torch: torch.broadcast_tensors(x, y)
  paddle: paddle.broadcast_tensors([x, y])
  mindspore: mindspore.numpy.broadcast_arrays(x, y)

args:
  x: {float32: [[1], [2]]}
  y: {float32: [3, 4, 5]}

claims:
  stretches-each:
    says: Each output is its input with new axes in front, and with those of length 1 repeated.
    cite: {numpy: [summary, args.args], torch: [summary, args.tensors], paddle: [summary, notes], mindspore: [summary, args.args]}
    formula: (rearranging.broadcast(x, stacking.common_shape(x.shape, y.shape)), rearranging.broadcast(y, stacking.common_shape(x.shape, y.shape)))
    inputs: {x: numbers, y: numbers}
    broadcast: true
    dtypes: [float32, float64, int64, bool]
    cases:
      column-and-row: {expect: {equals: [{any: [[1, 1, 1], [2, 2, 2]]}, {any: [[3, 4, 5], [3, 4, 5]]}]}}
  misfit-raises-value-error:
    says: Shapes that do not broadcast raise ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      two-and-three: {with: {x: {float32: [1, 2]}}, expect: {raises: ValueError}}
  one-dtype:
    says: All the tensors must have one dtype.
    cite: {paddle: args.input}
    cases:
      two-floats: {cast: {y: float64}, expect: {forbidden: true}}
  input-dtypes: {takes: [float16, float64, int32, int64, complex64, complex128], cite: {paddle: args.input}}
