format: 2
op: gather
summary: Read, for each position of index, the element that it names along one axis.
traits: [differentiable]

calls:
  numpy: numpy.take_along_axis(x, index, axis)
  torch: torch.gather(x, axis, index)
  paddle: paddle.take_along_axis(x, index, axis)
  mindspore: mindspore.mint.gather(x, axis, index)
also:
  torch: ["x.gather(axis, index)"]
  paddle: ["x.take_along_axis(index, axis)"]
  mindspore: ["x.gather(axis, index)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  index: {int64: [[2, 0], [1, 1]]}
  axis: 1

claims:
  picks-along-the-axis:
    says: index replaces the coordinate on axis, and the other coordinates stay.
    cite: {numpy: [summary, notes], torch: summary, paddle: summary, mindspore: summary}
    formula: picking.gathered
    inputs:
      x: numbers
      axis: any_axis(x)
      length: one_of(x.shape[axis] + 2, (x.shape[axis] + 1) // 2)
      index: positions(x.shape[axis])[picking.resized(x.shape, axis, length)]
    dtypes: [numbers, complex, bool]
    cases:
      columns: {expect: &picked {equals: {any: [[3, 1], [5, 5]]}}}
      more-rows-than-x:
        with: {axis: 0, index: {int64: [[1, 0, 1], [0, 0, 0], [1, 1, 0]]}}
        expect: {equals: {any: [[4, 2, 6], [1, 2, 3], [4, 5, 3]]}}
  index-broadcasts:
    says: Off the axis, a length of 1 in index is broadcast against x.
    cite: {numpy: args.indices, paddle: args.indices, mindspore: args.indices}
    calls:
      mindspore: mindspore.numpy.take_along_axis(x, index, axis)
    formula: picking.gathered_broadcast
    inputs:
      x: numbers
      axis: any_axis(x)
      index: positions(x.shape[axis])[picking.resized((1,) * x.ndim, axis, x.shape[axis] + 1)]
    dtypes: [float32, float64]
    excludes:  # its docs rule broadcasting out
      torch: x.size != x.shape[axis]
    cases:
      one-row: {with: {index: {int64: [[2, 0]]}}, expect: {equals: {any: [[3, 1], [6, 4]]}}}
  shape-of-index:
    says: Nothing is broadcast, so the result has the shape of index even where that is smaller than x.
    cite: {torch: summary, paddle: summary, mindspore: [args.index, returns]}
    calls:
      paddle: paddle.gather(x, axis, index)
    formula: picking.gathered
    inputs:
      x: numbers
      axis: any_axis(x)
      index: positions(x.shape[axis])[picking.shortened(x.shape)]
    dtypes: [float32, float64]
    excludes:  # its docs broadcast a shorter index, or rule it out
      numpy: picking.resized(x.shape, axis, 0) != picking.resized(index.shape, axis, 0)
    cases:
      one-row: {with: {index: {int64: [[2, 0]]}}, expect: {equals: {any: [[3, 1]]}}}
  same-rank:
    says: index must have the rank of x.
    cite: {numpy: args.indices, torch: summary, paddle: args.indices, mindspore: args.index}
    cases:
      rank-1: {with: {index: {int64: [2, 0]}}, expect: {forbidden: true}}
  no-longer-than-x:
    says: Off the axis, index must not be longer than x.
    cite: {torch: summary, mindspore: args.index}
    cases:
      three-rows: {with: {index: {int64: [[0], [1], [2]]}}, expect: {forbidden: true}}
  negative-index:
    says: A negative index counts from the end.
    cite: {numpy: notes, mindspore: args.index}
    cases:
      both-ends: {with: {index: {int64: [[-1], [-3]]}}, expect: {equals: {any: [[3], [4]]}}}
  out-of-range-raises-value-error:
    says: An index past the end raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      one-past: {with: {index: {int64: [[3], [0]]}}, expect: {raises: ValueError}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {paddle: [args.arr, returns], mindspore: returns}
    expect: {<<: *picked, dtype: x}
    cases:
      listed: {cast: {x: [float16, float64, int32, int64, uint8]}}
  int32-index:
    says: index may be int32.
    cite: {paddle: args.indices, mindspore: args.index}
    cases:
      columns: {cast: {index: int32}, expect: *picked}
  raises-type-error:
    says: An index of floats raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      float-index: {cast: {index: float32}}
  method-raises-type-error:
    says: In the method, an index of floats raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "x.gather(axis, index)"}
    expect: {raises: TypeError}
    cases:
      float-index: {cast: {index: float32}}
  method-raises-value-error:
    says: In the method, an axis out of range or an index of another rank raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "x.gather(axis, index)"}
    expect: {raises: ValueError}
    cases:
      axis: {with: {axis: 2}}
      rank-1: {with: {index: {int64: [2, 0]}}}
  numpy-style-raises-type-error:
    says: In take_along_axis, a list as x raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "mindspore.numpy.take_along_axis(x, index, axis)"}
    expect: {raises: TypeError}
    cases:
      list: {with: {x: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]}}
  numpy-style-raises-value-error:
    says: In take_along_axis, an index of another rank raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.numpy.take_along_axis(x, index, axis)"}
    expect: {raises: ValueError}
    cases:
      rank-1: {with: {index: {int64: [2, 0]}}}
  sparse-gradient:
    says: The gradient of x is sparse only if sparse_grad is set.
    cite: {torch: args.sparse_grad}
    calls:
      numpy: null
      torch: y = x.clone().requires_grad_(); torch.autograd.grad(torch.gather(y, axis, index, sparse_grad=sparse).sum(), y)[0].is_sparse
      paddle: null
      mindspore: null
    cases:
      default: {expect: {equals: false}}
      set: {with: {sparse: true}, expect: {equals: true}}
  vector-picks-slices:
    says: With the index before the axis, a vector picks whole slices, whatever the name.
    cite: {paddle: [summary, args.index, args.axis, args.name]}
    calls: {paddle: "paddle.gather(x, index, axis, name=label)"}
    cases:
      columns: {with: {index: {int64: [2, 0]}}, expect: &slices {equals: {any: [[3, 1], [6, 4]]}}}
      named: {with: {index: {int64: [2, 0]}, label: picked}, expect: *slices}

probes:
  negative-axis: {with: {axis: -1}}

recipes:
  torch to paddle:
    index-broadcasts:
      says: take_along_axis broadcasts an index of length 1 along the other axes of x.
      from: &both [torch.gather, torch.Tensor.gather]
      when: &short ndim(x) > 1 and 1 in shape(index)
      write: paddle.gather(x, axis, index)
      cases: &row {one-row: {with: {index: {int64: [[2, 0]]}}}}
  torch to mindspore:
    picks-slices:
      says: ops.gather takes the index before the axis, and picks whole slices as index_select does.
      from: torch.gather
      plain: mindspore.ops.gather(x, index, axis)
      write: mindspore.ops.gather_elements(x, axis, index)
    index-broadcasts:
      says: numpy.take_along_axis broadcasts an index of length 1 along the other axes of x.
      from: torch.Tensor.gather
      plain: mindspore.numpy.take_along_axis(x, index, axis)
      when: *short
      write: x.gather(axis, index)
      cases: *row
