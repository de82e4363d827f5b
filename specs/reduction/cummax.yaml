format: 2
op: cummax
summary: The running maximum along an axis, and where it was reached.
traits: [differentiable]

calls:
  numpy: numpy.maximum.accumulate(x, axis=axis)
  torch: torch.cummax(x, dim=axis).values
  paddle: paddle.cummax(x, axis=axis)[0]
  mindspore: mindspore.ops.cummax(x, axis=axis)[0]
also:
  torch: ["x.cummax(dim=axis).values"]
  paddle: ["x.cummax(axis=axis)[0]"]
  mindspore: ["x.cummax(axis=axis)[0]"]

args:
  x: {float32: [[1, 5, 3], [4, 2, 6]]}
  axis: 1

claims:
  running-maximum:
    says: Each element of the result is the largest of x up to and including that position.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: along(reductions.running_max, x, axis)
    inputs: {x: numbers, axis: any_axis(x)}
    cases:
      columns: {with: {axis: 0}, expect: {equals: {any: [[1, 5, 3], [4, 5, 6]]}}}
      from-minus-infinity:
        with: {x: {float32: [[-.inf, -3, -4]]}}
        expect: {equals: {any: [[-.inf, -3, -3]]}}
      int64-beyond-float64:
        with: {x: {int64: [[9007199254740992, 9007199254740993]]}}
        expect: {equals: {any: [[9007199254740992, 9007199254740993]]}}
  indices:
    says: The second output tells where each running maximum was found.
    cite: {torch: summary, paddle: [returns, summary, args.dtype], mindspore: [summary, returns]}
    calls: &both
      torch: torch.cummax(x, dim=axis)
      paddle: paddle.cummax(x, axis=axis, dtype=dtype)
      mindspore: mindspore.ops.cummax(x, axis=axis)
    formula: reductions.open_at_ties(along(reductions.running_max_and_position, x, axis))
    inputs: {x: numbers, axis: any_axis(x), dtype: [{dtype: int32}]}
    defaults: {dtype: {dtype: int64}}
    dtypes: [float32, float64, int64]
    # numpy returns no positions.
    excludes: {numpy: "True"}
    cases:
      rows: {expect: {equals: [{any: [[1, 5, 5], [4, 4, 6]]}, {any: [[0, 1, 1], [0, 0, 2]]}]}}
  indices-are-int64:
    says: By default the positions are int64.
    cite: {torch: signature, paddle: args.dtype}
    calls: *both
    cases:
      rows: {expect: {outputs: [{}, {dtype: int64}]}}
  int32-on-request:
    says: dtype makes the positions int32, while the values keep the dtype of x.
    cite: {paddle: [args.dtype, returns]}
    calls: *both
    cases:
      rows:
        with: {dtype: {dtype: int32}}
        expect: {outputs: [{like: x}, {equals: {int32: [[0, 1, 1], [0, 0, 2]]}}]}
  flattens-by-default:
    says: With no axis, the maximum runs through the flattened tensor.
    cite: {paddle: args.axis}
    formula: reductions.running_max(x.ravel())
    inputs: {x: floats}
    defaults: {axis: null}
    dtypes: [float32]
    # These need an axis, or default to another.
    excludes: {numpy: omitted("axis"), torch: omitted("axis"), mindspore: omitted("axis")}
    cases:
      matrix: {without: [axis], expect: {equals: {any: [1, 5, 5, 5, 5, 6]}}}
  ufunc-options:
    says: The maximum runs along the first axis by default, and dtype sets the dtype of the result.
    cite: {numpy: [args.array, args.axis, args.dtype]}
    calls: {numpy: "numpy.maximum.accumulate(x, axis=axis, dtype=dtype)"}
    cases:
      columns:
        with: {x: {float32: [[3, 1], [2, 4]]}, dtype: {dtype: float64}}
        without: [axis]
        expect: {equals: {float64: [[3, 1], [3, 4]]}}

probes:
  nan: {with: {x: {float32: [[1, .nan, 2]]}}}
  empty-rows: {with: {x: {float32: {shape: [2, 0]}}}}

recipes:
  torch to paddle:
    plain-tuple: &plain-tuple
      says: The pair is a plain tuple, with [0] for .values and [1] for .indices.
      from: [torch.cummax, torch.Tensor.cummax]
      plain: x.cummax(axis).values
      when: uses('values', 'indices')
      write: x.cummax(axis)[0]
  torch to mindspore:
    plain-tuple: {<<: *plain-tuple, gradient: false}
