format: 2
op: unravel_index
summary: Turn positions in a flattened tensor into coordinates.
traits: []

calls:
  numpy: numpy.unravel_index(index, shape, order=order)
  torch: torch.unravel_index(index, shape)
  mindspore: tuple(mindspore.numpy.unravel_index(index, shape, order=order))  # it may stack them

args:
  index: {int64: [5, 1]}
  shape: {tuple: [2, 3]}

claims:
  gives-coordinates:
    says: Output i has the shape of index and holds the coordinates on axis i, by default in row-major order.
    cite: {numpy: [summary, returns], torch: [summary, returns], mindspore: [summary, returns]}
    formula: picking.coordinates(index, shape) if order == "C" else picking.coordinates(index, shape[::-1])[::-1]
    inputs:
      shape: one_of((3, 4), (2, 1, 5), (7,), (6, 41, 97))
      index: positions(prod(shape))[..., n]
      order: [F, C]
    defaults: {order: C}
    cases:
      matrix: {expect: {equals: [{any: [1, 0]}, {any: [2, 1]}]}}
      beyond-float32:
        with: {index: {int64: [16777217]}, shape: {tuple: [4097, 4096]}}
        expect: {equals: [{any: [4096]}, {any: [1]}]}
  column-major:
    says: With order F, the first axis changes fastest.
    cite: {numpy: args.order, mindspore: args.order}
    cases:
      matrix: {with: {order: F}, expect: {equals: [{any: [1, 1]}, {any: [2, 0]}]}}
  index-in-range:
    says: A position must lie within the shape.
    cite: {torch: args.indices}
    cases:
      one-past: {with: {index: {int64: [6]}}, expect: {forbidden: true}}
  clips:
    says: A position past the end is clipped to the last element.
    cite: {mindspore: notes}
    cases:
      one-past: {with: {index: {int64: [6]}}, expect: {equals: [{any: [1]}, {any: [2]}]}}
  bad-order-raises-value-error:
    says: Any order but C and F raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      k: {with: {order: K}, expect: {raises: ValueError}}

recipes:
  torch to mindspore:
    clips:
      says: An index past the end is clipped, and does not wrap around.
      from: torch.unravel_index
      when: as_shown()
      write: tuple(mindspore.numpy.unravel_index(index % mindspore.tensor(shape).prod(), shape))
