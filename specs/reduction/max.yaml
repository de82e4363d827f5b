format: 2
op: max
summary: The largest element along one axis, in some frameworks with its position.
traits: [reduction, differentiable]

calls:
  numpy: numpy.max(x, axis=axis, keepdims=keepdim)
  torch: torch.max(x, dim=axis, keepdim=keepdim).values
  paddle: paddle.max(x, axis=axis, keepdim=keepdim)
  mindspore: mindspore.ops.max(x, axis=axis, keepdims=keepdim)[0]
also:
  numpy: ["x.max(axis=axis, keepdims=keepdim)"]
  torch: ["x.max(dim=axis, keepdim=keepdim).values"]
  paddle: ["x.max(axis=axis, keepdim=keepdim)"]
  mindspore: ["x.max(dim=axis, keepdim=keepdim)[0]", "mindspore.mint.max(x, dim=axis, keepdim=keepdim)[0]"]

args:
  x: {float32: [[1, 7, 3], [6, 2, 4]]}
  axis: 1

shares: [keepdim-is-a-bool]
claims:
  largest-along-the-axis:
    says: Each slice gives its largest element, and the axis goes unless keepdim is set.
    cite:
      numpy: [summary, args.keepdims, args.axis]
      torch: summary
      paddle: [summary, args.keepdim, args.axis]
      mindspore: [summary, args.keepdims]
    formula: max(x, axis, keepdim)
    inputs: {x: numbers, axis: any_axes(x), keepdim: [true, false]}
    defaults: {keepdim: false}
    dtypes: [numbers, bool]
    excludes: {torch: is_sequence(axis), mindspore: is_sequence(axis)}
    cases:
      keepdim: {with: {axis: 0, keepdim: true}, expect: {equals: {any: [[6, 7, 4]]}}}
      only-minus-infinity:
        with: {x: {float32: [[-.inf, -.inf], [-3, -2]]}}
        expect: {equals: {any: [-.inf, -2]}}
      int64-beyond-float64:
        with: {x: {int64: [[9007199254740992, 9007199254740993]]}}
        expect: {equals: {any: [9007199254740993]}}
  whole-tensor:
    says: With no axis, the result is one tensor that holds the largest element.
    cite: {numpy: returns, torch: summary, paddle: args.axis, mindspore: summary}
    calls:
      torch: torch.max(x)
      mindspore: mindspore.mint.max(x)
    formula: max(x)
    inputs: {x: numbers}
    defaults: {axis: null}
    dtypes: [float32, float64, int64]
    cases:
      matrix: {without: [axis], expect: {equals: {any: 7}}}
  values-and-indices:
    says: Given an axis, the call returns the maxima and where they are.
    cite:
      torch: summary
      paddle: [summary, returns, args.keepdim]
      mindspore: [summary, returns, args.keepdims]
    calls: &both
      torch: torch.max(x, dim=axis, keepdim=keepdim)
      paddle: paddle.compat.max(x, dim=axis, keepdim=keepdim)
      mindspore: mindspore.ops.max(x, axis=axis, keepdims=keepdim)
    formula: reductions.open_at_ties(along(reductions.largest_and_position, x, axis, keepdim))
    inputs: {x: numbers, axis: any_axis(x), keepdim: [true, false]}
    defaults: {keepdim: false}
    # numpy returns no positions.
    excludes: {numpy: "True"}
    cases:
      rows: {expect: {equals: [{any: [7, 6]}, {any: [1, 0]}]}}
      columns-kept:
        with: {axis: 0, keepdim: true}
        expect: {equals: [{any: [[6, 7, 4]]}, {any: [[1, 0, 1]]}]}
  first-of-ties:
    says: Of several equal maxima, the position of the first is returned.
    cite: {torch: notes}
    calls: *both
    cases:
      twice:
        with: {x: {float32: [[1, 5, 5], [5, 1, 5]]}}
        expect: {equals: [{any: [5, 5]}, {any: [1, 0]}]}
  keeps-dtype:
    says: x may have any listed dtype, and the maxima keep it.
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x, equals: {any: [7, 6]}}
    cases:
      listed: {cast: {x: [bfloat16, float16, float64, int32]}}
  propagates-nan:
    says: A slice that holds a NaN has NaN as its maximum.
    cite: {numpy: notes}
    cases:
      each-position:
        with: {x: {float32: [[.nan, 1, 2], [1, .nan, 2], [1, 2, .nan]]}}
        expect: {equals: {any: [.nan, .nan, .nan]}}
  empty-needs-initial:
    says: A slice without elements has no maximum of its own.
    cite: {numpy: args.initial}
    cases:
      empty-rows: {with: {x: {float32: {shape: [2, 0]}}}, expect: {forbidden: true}}
  method-gives-a-pair:
    says: The method, given an axis by position, returns the values and where they are.
    cite: {torch: {api: torch.max, part: summary}, mindspore: [summary, returns]}
    calls: {numpy: x.max(axis), torch: x.max(axis), paddle: x.max(axis), mindspore: x.max(axis)}
    cases:
      rows: {expect: {equals: [{any: [7, 6]}, {any: [1, 0]}]}}
  two-tensors:
    says: A second tensor in place of the axis gives the elementwise maximum.
    cite: {torch: summary}
    calls:
      numpy: numpy.max(x, y)
      torch: torch.max(x, y)
      paddle: paddle.max(x, y)
      mindspore: mindspore.ops.max(x, y)
    cases:
      broadcast: &two-tensors
        with: {y: {int64: [5]}}
        cast: {x: int64}
        expect: {equals: {any: [[5, 7, 5], [6, 5, 5]]}}
  two-tensors-as-in-torch:
    says: The form that follows torch takes a second tensor too.
    cite: {paddle: args.other, mindspore: summary}
    calls:
      numpy: null
      torch: torch.max(x, y)
      paddle: paddle.compat.max(x, y)
      mindspore: mindspore.mint.max(x, y)
    cases:
      broadcast: *two-tensors
  mask-and-initial:
    says: Only the elements under the mask count, and initial counts as one more.
    cite: {numpy: [args.initial, args.where], mindspore: [args.initial, args.where]}
    calls:
      numpy: numpy.max(x, axis=axis, initial=initial, where=where)
      mindspore: mindspore.ops.max(x, axis=axis, initial=initial, where=where)[0]
    cases:
      outer-columns: &masked
        with: {initial: 4.0, where: {bool: [true, false, true]}}
        expect: {equals: {any: [4, 6]}}
  method-with-axis:
    says: The method also takes numpy's keywords, and then gives positions only on request.
    cite: {mindspore: [args.axis, args.keepdims, args.initial, args.where, args.return_indices]}
    calls: {mindspore: "x.max(axis=axis, keepdims=keepdim, initial=initial, where=where, return_indices=indices)"}
    cases:
      outer-columns: *masked
      kept: {with: {keepdim: true}, expect: {equals: {any: [[7], [6]]}}}
      positions: {with: {indices: true}, expect: {equals: [{any: [7, 6]}, {any: [1, 0]}]}}
  keepdim-is-a-bool:
    calls: {mindspore: "x.max(dim=axis, keepdim=keepdim)"}

probes:
  bool: {with: {x: {bool: [[false, true], [false, false]]}}}

recipes:
  torch to paddle:
    values-only:
      says: Given an axis, it returns only the values, so [0] picks the first of them.
      from: ["torch.max(x, dim=axis, keepdim=keepdim)", "x.max(dim=axis, keepdim=keepdim)"]
      when: is_int(axis)
      plain: [paddle.max, paddle.Tensor.max]
      write: paddle.compat.max(x, dim=axis, keepdim=keepdim)
      holds: not has_bools(x)
      covers: method-gives-a-pair
    gradient-at-a-tie:
      says: At a tie along the axis the gradient is shared, not all given to the returned index.
      from: &values [torch.max, torch.Tensor.max]
      when: is_int(axis)
      write: paddle.compat.max(x, dim=axis, keepdim=keepdim).values
      holds: not has_bools(x)
      cases:
        tie: {with: {x: {float32: [[2, 2, 1]]}}}
    two-tensors: &two-tensor-form
      says: A second tensor is taken for the axis, and raises.
      from: &pairwise ["torch.max(x, y)", "x.max(y)"]
      plain: ["paddle.max(x, y)", "x.max(y)"]
      when: by_position(y) and is_tensor(y)
      write: paddle.maximum(x, y)
      cases:
        row: {with: {y: {float32: [4, 5, 1]}}}
        bound: {with: {y: {float32: 4.5}}}
    two-integer-tensors:
      says: A second tensor of integers is taken for the axes to reduce.
      from: *pairwise
      plain: ["paddle.max(x, y)", "x.max(y)"]
      when: by_position(y) and is_tensor(y) and has_integers(y)
      write: paddle.maximum(x, y)
      cases:
        zero: {with: {y: {int64: [0]}}, cast: {x: int64}}
  torch to mindspore:
    pair-without-axis:
      says: With no axis, it still returns a pair, of the value and a 0.
      from: torch.max(x, dim=axis)
      plain: mindspore.ops.max(x, axis=axis)
      when: not passed(axis)
      write: x.max()
    plain-tuple:
      says: The pair is a plain tuple, with [0] for .values and [1] for .indices.
      from: *values
      plain: ["mindspore.ops.max(x, axis=axis, keepdims=keepdim).values", "x.max(dim=axis, keepdim=keepdim).values"]
      when: is_int(axis) and uses('values', 'indices')
      write: x.max(dim=axis, keepdim=keepdim)[0]
      holds: not has_bools(x)
    two-tensors:
      <<: *two-tensor-form
      plain: ["mindspore.ops.max(x, y)", "x.max(y)"]
      write: mindspore.ops.maximum(x, y)
