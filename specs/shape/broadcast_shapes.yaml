format: 2
op: broadcast_shapes
summary: The shape that tensors of some shapes broadcast to.
traits: []

calls:
  numpy: numpy.broadcast_shapes(first, second)
  torch: torch.broadcast_shapes(first, second)
  paddle: paddle.broadcast_shapes(first, second)
also:
  paddle: ["paddle.broadcast_shape(first, second)"]

args:
  first: {tuple: [2, 1]}
  second: {tuple: [4, 1, 3]}

claims:
  lines-up-from-the-end:
    says: The shapes line up from their last axes, and a length of 1 gives way to any other, even to 0.
    cite: {numpy: [summary, args.args], torch: [summary, args.shapes], paddle: [summary, notes, args.shapes]}
    formula: stacking.common_shape(first, second)
    inputs:
      first: one_of((1, *any_shape), (*any_shape[:-1], 1))
      second: one_of(any_shape, (3, *any_shape), any_shape[-1:])
    cases:
      three-axes: {expect: {equals: [{any: 4}, {any: 2}, {any: 3}]}}
      zero: {with: {second: {tuple: [0]}}, expect: {equals: [{any: 2}, {any: 0}]}}
  misfit-raises-value-error:
    says: Shapes that do not broadcast raise ValueError.
    cite: {numpy: raises.ValueError}
    cases:
      two-and-three: {with: &misfit {second: {tuple: [3, 1]}}, expect: {raises: ValueError}}
  misfit-raises-runtime-error:
    says: Shapes that do not broadcast raise RuntimeError.
    cite: {torch: raises.RuntimeError}
    cases:
      two-and-three: {with: *misfit, expect: {raises: RuntimeError}}
