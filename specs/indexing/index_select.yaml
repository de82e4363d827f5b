format: 2
op: index_select
summary: Pick whole slices along one axis.
traits: [differentiable]

calls:
  numpy: numpy.take(x, index, axis=axis)
  torch: torch.index_select(x, axis, index)
  paddle: paddle.index_select(x, index, axis=axis)
  mindspore: mindspore.ops.index_select(x, axis, index)
also:
  torch: ["x.index_select(axis, index)"]
  paddle: ["x.index_select(index, axis=axis)"]
  mindspore: ["x.index_select(axis, index)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  index: {int64: [2, 0]}
  axis: 1

claims:
  picks-the-slices:
    says: The result has the slices that index names, in that order, and the rank of x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: [summary, notes]}
    formula: x.swapaxes(axis, 0)[index].swapaxes(axis, 0)
    inputs:
      x: numbers
      axis: any_axis(x)
      length: one_of(x.shape[axis] + 2, (x.shape[axis] + 1) // 2)
      index: positions(x.shape[axis])[length]
    dtypes: [numbers, complex, bool]
    cases:
      columns: {expect: &picked {equals: {any: [[3, 1], [6, 4]]}}}
      repeated-rows:
        with: {axis: 0, index: {int64: [1, 1, 0]}}
        expect: {equals: {any: [[4, 5, 6], [4, 5, 6], [1, 2, 3]]}}
      no-slices: {with: {index: {int64: []}}, expect: {shape: [2, 0]}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {numpy: returns, paddle: [args.x, returns]}
    expect: {<<: *picked, dtype: x}
    cases:
      listed: {cast: {x: [float16, float64, int32, int64, complex64, complex128]}}
  int32-index:
    says: index may be int32.
    cite: {torch: args.index, paddle: args.index}
    cases:
      columns: {cast: {index: int32}, expect: *picked}
  index-is-1d:
    says: index must have rank 1.
    cite: {torch: args.index, paddle: args.index, mindspore: args.index}
    cases:
      rank-2: {with: {index: {int64: [[2], [0]]}}, expect: {forbidden: true}}
  copies:
    says: The result has storage of its own, even if it takes all of x.
    cite: {torch: notes, paddle: summary, mindspore: summary}
    cases:
      every-row: {with: {axis: 0, index: {int64: [0, 1]}}, expect: {copy_of: x}}
  axis-before-index:
    says: The axis may also come before the index.
    cite: {paddle: notes}
    calls:
      numpy: null
      paddle: paddle.index_select(x, axis, index)
    cases:
      positional: {expect: *picked}
  first-axis-by-default:
    says: With no axis, slices are picked along the first.
    cite: {paddle: args.axis}
    calls: {torch: null, mindspore: null}  # they require an axis
    cases:
      second-row: {with: {index: {int64: [1]}}, without: [axis], expect: {equals: {any: [[4, 5, 6]]}}}
  method-raises-type-error:
    says: In the method, a list as index or an axis that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "x.index_select(axis, index)"}
    expect: {raises: TypeError}
    cases:
      list: {with: {index: [2, 0]}}
      float-axis: {with: {axis: 1.0}}
  method-raises-value-error:
    says: In the method, an axis out of range or an index that is no vector raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "x.index_select(axis, index)"}
    expect: {raises: ValueError}
    cases:
      axis: {with: {axis: 2}}
      rank-2: {with: {index: {int64: [[2], [0]]}}}

probes:
  negative-index: {with: {index: {int64: [-1]}}}
  out-of-range: {with: {index: {int64: [3]}}}
