format: 2
op: min
summary: The smallest element along one axis, in some frameworks with its position.
traits: [reduction, differentiable]

calls:
  numpy: numpy.min(x, axis=axis, keepdims=keepdim)
  torch: torch.min(x, dim=axis, keepdim=keepdim).values
  paddle: paddle.min(x, axis=axis, keepdim=keepdim)
  mindspore: mindspore.ops.min(x, axis=axis, keepdims=keepdim)[0]
also:
  numpy: ["x.min(axis=axis, keepdims=keepdim)"]
  torch: ["x.min(dim=axis, keepdim=keepdim).values"]
  paddle: ["x.min(axis=axis, keepdim=keepdim)"]
  mindspore: ["x.min(dim=axis, keepdim=keepdim)[0]", "mindspore.mint.min(x, dim=axis, keepdim=keepdim)[0]"]

args:
  x: {float32: [[5, 7, 3], [6, 2, 4]]}
  axis: 1

shares: [keepdim-is-a-bool]
claims:
  smallest-along-the-axis:
    says: Each slice gives its smallest element, and the axis goes unless keepdim is set.
    cite:
      numpy: [summary, args.keepdims, args.axis]
      torch: summary
      paddle: [summary, args.keepdim, args.axis]
      mindspore: [summary, args.keepdims]
    formula: min(x, axis, keepdim)
    inputs: {x: numbers, axis: any_axes(x), keepdim: [true, false]}
    defaults: {keepdim: false}
    dtypes: [numbers, bool]
    excludes: {torch: is_sequence(axis), mindspore: is_sequence(axis)}
    cases:
      keepdim: {with: {axis: 0, keepdim: true}, expect: {equals: {any: [[5, 2, 3]]}}}
      only-infinity:
        with: {x: {float32: [[.inf, .inf], [3, 2]]}}
        expect: {equals: {any: [.inf, 2]}}
      bottom-of-int64:
        with: {x: {int64: [[-9223372036854775806, -9223372036854775807]]}}
        expect: {equals: {any: [-9223372036854775807]}}
  whole-tensor:
    says: With no axis, the result is one tensor that holds the smallest element.
    cite: {numpy: returns, torch: summary, paddle: args.axis, mindspore: summary}
    calls:
      torch: torch.min(x)
      mindspore: mindspore.mint.min(x)
    formula: min(x)
    inputs: {x: numbers}
    defaults: {axis: null}
    dtypes: [float32, float64, int64]
    cases:
      matrix: {without: [axis], expect: {equals: {any: 2}}}
  values-and-indices:
    says: Given an axis, the call returns the minima and where they are.
    cite:
      torch: summary
      paddle: [summary, returns, args.keepdim]
      mindspore: [summary, returns, args.keepdims]
    calls: &both
      torch: torch.min(x, dim=axis, keepdim=keepdim)
      paddle: paddle.compat.min(x, dim=axis, keepdim=keepdim)
      mindspore: mindspore.ops.min(x, axis=axis, keepdims=keepdim)
    formula: reductions.open_at_ties(along(reductions.smallest_and_position, x, axis, keepdim))
    inputs: {x: numbers, axis: any_axis(x), keepdim: [true, false]}
    defaults: {keepdim: false}
    # numpy returns no positions.
    excludes: {numpy: "True"}
    cases:
      rows: {expect: {equals: [{any: [3, 2]}, {any: [2, 1]}]}}
      columns-kept:
        with: {axis: 0, keepdim: true}
        expect: {equals: [{any: [[5, 2, 3]]}, {any: [[0, 1, 0]]}]}
  first-of-ties:
    says: Of several equal minima, the position of the first is returned.
    cite: {torch: notes}
    calls: *both
    cases:
      twice:
        with: {x: {float32: [[5, 1, 1], [1, 5, 1]]}}
        expect: {equals: [{any: [1, 1]}, {any: [1, 0]}]}
  pair-without-axis:
    # MindSpore's example shows 0 as the index wherever the minimum is, so the index is not checked.
    says: With no axis, the call still returns a pair, led by the minimum of all elements.
    cite: {mindspore: [summary, args.axis, returns]}
    calls:
      torch: torch.min(x)
      mindspore: mindspore.ops.min(x)
    cases:
      vector:
        with: {x: {float32: [5, 7, 3]}}
        without: [axis]
        expect: {outputs: [{equals: {any: 3}}, {}]}
  keeps-dtype:
    says: x may have any listed dtype, and the minima keep it.
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x, equals: {any: [3, 2]}}
    cases:
      listed: {cast: {x: [bfloat16, float16, float64, int32]}}
  propagates-nan:
    says: A slice that holds a NaN has NaN as its minimum.
    cite: {numpy: notes}
    cases:
      each-position:
        with: {x: {float32: [[.nan, 1, 2], [1, .nan, 2], [1, 2, .nan]]}}
        expect: {equals: {any: [.nan, .nan, .nan]}}
  method-gives-a-pair:
    says: The method, given an axis by position, returns the values and where they are.
    cite: {torch: {api: torch.min, part: summary}, mindspore: [summary, returns]}
    calls: {numpy: x.min(axis), torch: x.min(axis), paddle: x.min(axis), mindspore: x.min(axis)}
    cases:
      rows: {expect: {equals: [{any: [3, 2]}, {any: [2, 1]}]}}
  two-tensors:
    says: A second tensor in place of the axis gives the elementwise minimum.
    cite: {torch: summary}
    calls:
      numpy: numpy.min(x, y)
      torch: torch.min(x, y)
      paddle: paddle.min(x, y)
      mindspore: mindspore.ops.min(x, y)
    cases:
      broadcast: &two-tensors
        with: {y: {int64: [5]}}
        cast: {x: int64}
        expect: {equals: {any: [[5, 5, 3], [5, 2, 4]]}}
  two-tensors-as-in-torch:
    says: The form that follows torch takes a second tensor too.
    cite: {paddle: args.other, mindspore: summary}
    calls:
      numpy: null
      torch: torch.min(x, y)
      paddle: paddle.compat.min(x, y)
      mindspore: mindspore.mint.min(x, y)
    cases:
      broadcast: *two-tensors
  mask-and-initial:
    says: Only the elements under the mask count, and initial counts as one more.
    cite: {numpy: [args.initial, args.where], mindspore: [args.initial, args.where]}
    calls:
      numpy: numpy.min(x, axis=axis, initial=initial, where=where)
      mindspore: mindspore.ops.min(x, axis=axis, initial=initial, where=where)[0]
    cases:
      outer-columns: &masked
        with: {initial: 3.5, where: {bool: [true, false, true]}}
        expect: {equals: {any: [3, 3.5]}}
  method-with-axis:
    says: The method also takes numpy's keywords, and then gives positions only on request.
    cite: {mindspore: [args.axis, args.keepdims, args.initial, args.where, args.return_indices]}
    calls: {mindspore: "x.min(axis=axis, keepdims=keepdim, initial=initial, where=where, return_indices=indices)"}
    cases:
      outer-columns: *masked
      kept: {with: {keepdim: true}, expect: {equals: {any: [[3], [2]]}}}
      positions: {with: {indices: true}, expect: {equals: [{any: [3, 2]}, {any: [2, 1]}]}}
  keepdim-is-a-bool:
    calls: {mindspore: "x.min(dim=axis, keepdim=keepdim)"}

probes:
  uint8: {with: {x: {uint8: [[255, 128, 127]]}}}
  0-d: {with: {x: {float32: 3}, axis: 0}}

recipes:
  torch to paddle:
    values-only:
      says: Given an axis, it returns only the values, so [0] picks the first of them.
      from: ["torch.min(x, dim=axis, keepdim=keepdim)", "x.min(dim=axis, keepdim=keepdim)"]
      when: is_int(axis)
      plain: [paddle.min, paddle.Tensor.min]
      write: paddle.compat.min(x, dim=axis, keepdim=keepdim)
      holds: not has_bools(x)
      covers: method-gives-a-pair
    gradient-at-a-tie:
      says: At a tie along the axis the gradient is shared, not all given to the returned index.
      from: &values [torch.min, torch.Tensor.min]
      when: is_int(axis)
      write: paddle.compat.min(x, dim=axis, keepdim=keepdim).values
      holds: not has_bools(x)
      cases:
        tie: {with: {x: {float32: [[1, 1, 2]]}}}
    two-tensors: &two-tensor-form
      says: A second tensor is taken for the axis, and raises.
      from: &pairwise ["torch.min(x, y)", "x.min(y)"]
      plain: ["paddle.min(x, y)", "x.min(y)"]
      when: by_position(y) and is_tensor(y)
      write: paddle.minimum(x, y)
      cases:
        row: {with: {y: {float32: [4, 5, 1]}}}
        bound: {with: {y: {float32: 4.5}}}
    two-integer-tensors:
      says: A second tensor of integers is taken for the axes to reduce.
      from: *pairwise
      plain: ["paddle.min(x, y)", "x.min(y)"]
      when: by_position(y) and is_tensor(y) and has_integers(y)
      write: paddle.minimum(x, y)
      cases:
        zero: {with: {y: {int64: [0]}}, cast: {x: int64}}
  torch to mindspore:
    pair-without-axis:
      says: With no axis, it still returns a pair, of the value and a 0.
      from: torch.min(x, dim=axis)
      plain: mindspore.ops.min(x, axis=axis)
      when: not passed(axis)
      write: x.min()
    plain-tuple:
      says: The pair is a plain tuple, with [0] for .values and [1] for .indices.
      from: *values
      plain: ["mindspore.ops.min(x, axis=axis, keepdims=keepdim).values", "x.min(dim=axis, keepdim=keepdim).values"]
      when: is_int(axis) and uses('values', 'indices')
      write: x.min(dim=axis, keepdim=keepdim)[0]
      holds: not has_bools(x)
    two-tensors:
      <<: *two-tensor-form
      plain: ["mindspore.ops.min(x, y)", "x.min(y)"]
      write: mindspore.ops.minimum(x, y)
