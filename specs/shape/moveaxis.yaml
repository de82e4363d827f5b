format: 2
op: moveaxis
summary: Move axes to new positions and keep the others in order.
traits: [differentiable]

calls:
  numpy: numpy.moveaxis(x, source, destination)
  torch: torch.movedim(x, source, destination)
  paddle: paddle.moveaxis(x, source, destination)
  mindspore: mindspore.ops.moveaxis(x, source, destination)
also:
  torch: ["x.movedim(source, destination)", "torch.moveaxis(x, source, destination)"]
  paddle: ["x.moveaxis(source, destination)"]
  mindspore: ["x.moveaxis(source, destination)", "mindspore.ops.movedim(x, source, destination)"]

args:
  x: {float32: [[[1, 2, 3], [4, 5, 6]]]}
  source: 2
  destination: 0

claims:
  moves-one-axis:
    says: The axis at source ends up at destination, and the others keep their order.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: [summary, examples]}
    formula: rearranging.move_axes(x, source, destination)
    inputs:
      x: numbers[..., m, n]
      source: any_axis(x)
      destination: one_of(0, x.ndim - 1, 1, -2)
    dtypes: [numbers, complex, bool]
    cases:
      last-to-first: {expect: &moved {equals: {any: [[[1, 4]], [[2, 5]], [[3, 6]]]}}}
      first-to-last:
        with: {source: 0, destination: 2}
        expect: {equals: {any: [[[1], [2], [3]], [[4], [5], [6]]]}}
  moves-several-axes:
    says: With sequences, each source axis goes to the matching destination.
    cite:
      numpy: args.destination
      torch: args.destination
      paddle: [args.source, args.destination]
      mindspore: {api: mindspore.ops.movedim, part: args.destination}
    formula: rearranging.move_axes(x, source, destination)
    inputs:
      x: numbers[..., m, n]
      source: one_of((0, -1), shuffled(x.ndim), shuffled(x.ndim)[1:])
      order: one_of(rearranging.cycled(x.ndim, 1), rearranging.from_end(shuffled(x.ndim), x.ndim))
      destination: order[:len(source)]
    dtypes: [float32]
    cases:
      two-of-four:
        with: {x: {float32: {shape: [1, 2, 3, 4]}}, source: {tuple: [0, 3]}, destination: {tuple: [2, 0]}}
        expect: {shape: [4, 2, 1, 3]}
      two-of-three:
        with: {source: {tuple: [0, 2]}, destination: {tuple: [2, 0]}}
        expect: {equals: {any: [[[1], [4]], [[2], [5]], [[3], [6]]]}}
  axes-are-unique:
    says: Neither source nor destination may name an axis twice.
    cite: {numpy: [args.source, args.destination], torch: [args.source, args.destination], paddle: [args.source, args.destination]}
    expect: {forbidden: true}
    cases:
      source: {with: {source: {tuple: [0, 0]}, destination: {tuple: [1, 2]}}}
      destination: {with: {source: {tuple: [0, 1]}, destination: {tuple: [2, 2]}}}
  is-a-view:
    says: The result is a view of x.
    cite: {numpy: returns}
    cases:
      last-to-first: {expect: {view_of: x}}
  x-dtypes:
    says: x may be a wide integer, a float or complex.
    cite: {paddle: args.x}
    expect: *moved
    cases:
      listed: {cast: {x: [int32, int64, float64, complex128]}}

probes:
  negative-axes: {with: {source: -1, destination: -3}}
  one-axis-under-two-numbers: {with: {source: {tuple: [2, -1]}, destination: {tuple: [0, 1]}}}
