format: 2
op: concat
summary: Join tensors along an axis that they already have.
traits: [differentiable]

calls:
  numpy: numpy.concatenate(tensors, axis=axis, dtype=dtype, casting=casting)
  torch: torch.cat(tensors, dim=axis)
  paddle: paddle.concat(tensors, axis=axis)
  mindspore: mindspore.ops.cat(tensors, axis=axis)
also:
  torch: ["torch.concat(tensors, dim=axis)", "torch.concatenate(tensors, axis=axis)"]
  paddle: ["paddle.cat(tensors, dim=axis)"]
  mindspore: ["mindspore.ops.concat(tensors, axis=axis)", "mindspore.mint.cat(tensors, dim=axis)"]

args:
  tensors: [{float32: [[1, 2]]}, {float32: [[3, 4]]}]

shares: [casts-to-dtype]
claims:
  joins-along-the-axis:
    says: The tensors follow each other along axis, by default the first, where their lengths may differ.
    cite: {numpy: [summary, args.axis], torch: [summary, signature], paddle: [summary, args.axis], mindspore: [summary, args.axis]}
    formula: rearranging.concat(tensors, axis)
    inputs:
      axis: any_axis(len(any_shape))
      second: rearranging.resized(any_shape, axis, one_of(1, 5, 0))
      tensors: "[numbers, numbers[second], numbers][:one_of(3, 2, 1)]"
    defaults: {axis: 0}
    dtypes: [numbers, complex, bool, uint16]
    cases:
      default: {expect: {equals: {any: [[1, 2], [3, 4]]}}}
      uneven-columns:
        with: {tensors: [{float32: [[1], [2]]}, {float32: [[3, 4], [5, 6]]}], axis: 1}
        expect: {equals: {any: [[1, 3, 4], [2, 5, 6]]}}
      no-rows:
        with: {tensors: [{float32: {shape: [0, 2]}}, {float32: [[3, 4]]}]}
        expect: {equals: {any: [[3, 4]]}}
  negative-axis:
    says: A negative axis counts from the end.
    cite: {paddle: args.axis, mindspore: args.dim}
    calls:
      mindspore: mindspore.mint.cat(tensors, dim=axis)
    cases:
      last: {with: {axis: -1}, expect: {equals: {any: [[1, 2, 3, 4]]}}}
  other-lengths-agree:
    says: Off the axis, the tensors must have the same lengths.
    cite: {numpy: args.a1, torch: summary, mindspore: args.tensors}
    cases:
      columns: {with: {tensors: [{float32: [[1, 2]]}, {float32: [[3]]}]}, expect: {forbidden: true}}
  skips-an-empty-vector:
    says: An empty vector may be joined with tensors of any shape.
    cite: {torch: summary}
    cases:
      beside-a-matrix:
        with: {tensors: [{float32: []}, {float32: [[3, 4]]}]}
        expect: {equals: {any: [[3, 4]]}}
  one-dtype:
    says: All the tensors must have one dtype.
    cite: {paddle: args.x}
    cases:
      two-floats: {with: {tensors: [{float32: [1]}, {float64: [0.1]}]}, expect: {forbidden: true}}
  keeps-dtype:
    says: The result has the dtype of the tensors.
    cite: {paddle: [args.x, returns]}
    cases:
      int8: {with: {tensors: [{int8: [-128]}, {int8: [127]}]}, expect: {equals: {int8: [-128, 127]}}}
      bool: {with: {tensors: [{bool: [true]}, {bool: [false]}]}, expect: {equals: {bool: [true, false]}}}
      complex128:
        with: {tensors: [{complex128: [0.1+1j]}, {complex128: [2]}]}
        expect: {equals: {complex128: [0.1+1j, 2]}}
  no-0-d:
    says: 0-d tensors cannot be joined.
    cite: {paddle: summary}
    cases:
      two: {with: {tensors: [{float32: 1}, {float32: 2}]}, expect: {forbidden: true}}
  empty-list-raises-value-error:
    says: A list with no tensors raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls:
      mindspore: mindspore.mint.cat(tensors)
    cases:
      nothing: {with: {tensors: []}, expect: {raises: ValueError}}
  mint-raises-type-error:
    says: In the mint function, an axis that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "mindspore.mint.cat(tensors, dim=axis)"}
    expect: {raises: TypeError}
    cases:
      float-axis: {with: {axis: 0.0}}
