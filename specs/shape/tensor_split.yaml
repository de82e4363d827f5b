format: 2
op: tensor_split
summary: Cut x along one axis into nearly equal pieces, or at given positions.
traits: [differentiable]

calls:
  numpy: numpy.array_split(x, parts, axis=axis)
  torch: torch.tensor_split(x, parts, dim=axis)
  paddle: paddle.tensor_split(x, parts, axis=axis)
  mindspore: mindspore.ops.tensor_split(x, parts, axis=axis)
also:
  torch: ["x.tensor_split(parts, dim=axis)"]
  paddle: ["x.tensor_split(parts, axis=axis)"]
  mindspore: ["x.tensor_split(parts, axis=axis)"]

args:
  x: {float32: [1, 2, 3, 4, 5]}
  parts: 3

shares: [is-a-view, split-dtypes]
claims:
  int-is-a-count:
    says: An int is the number of pieces along axis, by default the first, and the first pieces share any remainder.
    cite: &parts {numpy: summary, torch: summary, paddle: args.num_or_indices, mindspore: args.indices_or_sections}
    formula: rearranging.cut_evenly(x, parts, axis)
    inputs: {x: numbers, parts: [2, 3, 5], axis: any_axis(x)}
    defaults: {axis: 0}
    dtypes: [float32, float64, int64, bool]
    cases:
      three: {expect: {equals: [{any: [1, 2]}, {any: [3, 4]}, {any: [5]}]}}
  list-holds-positions:
    says: A list gives the positions of the cuts.
    cite: *parts
    formula: rearranging.cut(x, stacking.lengths_between(parts, x.shape[axis]), axis)
    inputs: {x: "numbers[..., n]", axis: any_axis(x), parts: "one_of([1, x.shape[axis] // 2 + 1], [x.shape[axis] // 3])"}
    defaults: {axis: 0}
    dtypes: [float32]
    cases:
      two: {with: {parts: [1, 3]}, expect: {equals: [{any: [1]}, {any: [2, 3]}, {any: [4, 5]}]}}
  positions-are-slice-bounds:
    says: The pieces are slices between the positions, so one past the end gives an empty piece.
    cite: {numpy: [summary, {api: numpy.split, part: args.indices_or_sections}], torch: summary, paddle: args.num_or_indices}
    cases:
      past-the-end: {with: {parts: [2, 9]}, expect: {outputs: [{shape: [2]}, {shape: [3]}, {shape: [0]}]}}
  is-a-view: {cite: {torch: summary}}

probes:
  descending: {with: {parts: [3, 1]}}
  negative-position: {with: {parts: [-2]}}
  no-pieces: {with: {parts: 0}}

recipes:
  torch to paddle:
    copies:
      says: The pieces are copies, so a write to one does not reach x.
      from: [torch.tensor_split, torch.Tensor.tensor_split]
      when: written() and shared(x)
      defaults: {axis: 0}
      holds: is_int(parts)
      write: |
        pieces, views, start = paddle.tensor_split(x, parts, axis), [], 0
        for piece in pieces: views += [x.slice([axis], [start], [start + piece.shape[axis]])]; start += piece.shape[axis]
        views
