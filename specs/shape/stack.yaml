format: 2
op: stack
summary: Join tensors of one shape along a new axis.
traits: [differentiable]

calls:
  numpy: numpy.stack(tensors, axis=axis, dtype=dtype, casting=casting)
  torch: torch.stack(tensors, dim=axis)
  paddle: paddle.stack(tensors, axis=axis)
  mindspore: mindspore.ops.stack(tensors, axis=axis)
also:
  mindspore: ["mindspore.mint.stack(tensors, dim=axis)"]

args:
  tensors: [{float32: [1, 2, 3]}, {float32: [4, 5, 6]}]

shares: [casts-to-dtype]
claims:
  joins-along-a-new-axis:
    says: The result has a new axis, by default the first, with one slice a tensor.
    cite: {numpy: summary, torch: [summary, args.dim], paddle: [summary, args.axis], mindspore: [summary, args.axis]}
    formula: rearranging.stack(tensors, axis)
    inputs:
      tensors: "[numbers, numbers, numbers][:one_of(3, 2, 1)]"
      rank: tensors[0].ndim
      axis: one_of(rank, 0, (rank + 1) // 2, -1, -rank - 1)
    defaults: {axis: 0}
    dtypes: [numbers, complex, bool]
    excludes: {torch: axis < 0}
    cases:
      default: {expect: {equals: {any: [[1, 2, 3], [4, 5, 6]]}}}
      after-the-last: {with: {axis: 1}, expect: &pairs {equals: {any: [[1, 4], [2, 5], [3, 6]]}}}
      0-d: {with: {tensors: [{float32: 1}, {float32: 2}]}, expect: {equals: {any: [1, 2]}}}
  negative-axis:
    says: A negative axis counts from the end of the result.
    cite: {numpy: summary, paddle: args.axis}
    cases:
      last: {with: {axis: -1}, expect: *pairs}
  one-shape:
    says: All the tensors must have one shape.
    cite: {numpy: args.arrays, torch: summary, paddle: args.x}
    expect: {forbidden: true}
    cases:
      lengths: {with: {tensors: [{float32: [1, 2]}, {float32: [3]}]}}
      same-size: {with: {tensors: [{float32: [[1, 2]]}, {float32: [[3], [4]]}]}}
  one-dtype:
    says: All the tensors must have one dtype.
    cite: {paddle: args.x}
    cases:
      two-floats: {with: {tensors: [{float32: [1]}, {float64: [0.1]}]}, expect: {forbidden: true}}
  axis-in-range:
    says: axis must not exceed the rank of the tensors.
    cite: {torch: args.dim, paddle: args.axis}
    cases:
      one-past: {with: {axis: 2}, expect: {forbidden: true}}
  zero-size:
    says: Tensors with no elements can be stacked.
    cite: {paddle: summary}
    cases:
      second-axis:
        with: {tensors: [{float32: {shape: [0, 3]}}, {float32: {shape: [0, 3]}}], axis: 1}
        expect: {shape: [0, 2, 3]}
  mint-raises-value-error:
    says: In the mint function, an axis out of range or a mix of shapes raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.mint.stack(tensors, dim=axis)"}
    expect: {raises: ValueError}
    cases:
      axis: {with: {axis: 2}}
      lengths: {with: {tensors: [{float32: [1, 2]}, {float32: [3]}]}}

probes:
  no-tensors: {with: {tensors: []}}
