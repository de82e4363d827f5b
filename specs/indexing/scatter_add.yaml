format: 2
op: scatter_add
summary: Add each element of src at the position that index names along one axis.
traits: [differentiable]

calls:
  torch:
    call: torch.scatter_add(x, axis, index, src)
    docs: torch.Tensor.scatter_add_
  paddle: paddle.scatter_add(x, axis, index, src)
  mindspore: mindspore.ops.tensor_scatter_elements(x, index, src, axis, "add")
also:
  torch: ["x.scatter_add(axis, index, src)", "x.scatter_add_(axis, index, src)"]
  paddle: ["x.scatter_add(axis, index, src)", "x.scatter_add_(axis, index, src)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  index: {int64: [[2, 0], [1, 2]]}
  src: {float32: [[10, 20], [30, 40]]}
  axis: 1

claims:
  adds-at-the-indices:
    says: Each element of src is added where index points along axis, its other coordinates unchanged.
    cite: {torch: summary, paddle: summary, mindspore: [summary, args.reduction]}
    formula: picking.scattered
    inputs:
      x: numbers
      axis: any_axis(x)
      # The next claim has the indices that repeat.
      lanes: positions(x.shape[axis], distinct=True)[*x.swapaxes(axis, -1).shape[:-1], (x.shape[axis] + 1) // 2]
      index: lanes.swapaxes(axis, -1)
      src: numbers[index.shape]
    dtypes: [numbers, complex]
    cases:
      columns: {expect: &added {equals: {any: [[21, 2, 13], [4, 35, 46]]}}}
      rows:
        with: {axis: 0, index: {int64: [[1, 0, 1]]}, src: {float32: [[10, 20, 30]]}}
        expect: {equals: {any: [[1, 22, 3], [14, 5, 36]]}}
  repeats-accumulate:
    # MindSpore's docs leave a repeated position undetermined.
    says: Elements sent to one position are all added.
    cite: {torch: summary, paddle: [summary, examples]}
    formula: picking.scattered
    inputs:
      x: numbers
      axis: any_axis(x)
      index: positions(x.shape[axis])[picking.resized(x.shape, axis, x.shape[axis] + 2)]
      src: numbers[index.shape]
    cases:
      twice: {with: {index: {int64: [[0, 0], [2, 2]]}}, expect: {equals: {any: [[31, 2, 3], [4, 5, 76]]}}}
  index-may-be-smaller:
    says: index may be smaller than x and src; it is not broadcast, and the rest of src is ignored.
    cite: {torch: summary, mindspore: [summary, args.index, args.src]}
    calls:
      mindspore: mindspore.mint.scatter_add(x, axis, index, src)
    formula: picking.scattered
    inputs:
      x: numbers
      axis: any_axis(x)
      index: positions(x.shape[axis])[picking.shortened(x.shape)]
      src: numbers[x.shape]
    dtypes: [float32, int64]
    gradient: false  # torch's docs offer one only where src has the shape of index
    cases:
      one-element: {with: {index: {int64: [[2]]}}, expect: {equals: {any: [[1, 2, 13], [4, 5, 6]]}}}
  same-rank:
    says: index must have the rank of x.
    cite: {torch: summary, paddle: args.index}
    cases:
      rank-1: {with: {index: {int64: [2, 0]}, src: {float32: [10, 20]}}, expect: {forbidden: true}}
  keeps-dtype:
    says: x and src share a dtype, which the result has too.
    cite: {paddle: [args.input, args.src, returns]}
    expect: {<<: *added, like: x}
    cases:
      listed:
        cast: {x: &listed [float16, float64, int32, int64, uint8], src: *listed}
  leaves-x-alone:
    says: The call returns a new tensor and does not alter x.
    cite: {torch: {api: torch.scatter_add, part: summary}, mindspore: summary}
    cases:
      columns: {expect: {unchanged: [x], copy_of: x}}
  ignores-out-of-range:
    says: An index past the end is no error; its element is dropped.
    cite: {mindspore: notes}
    cases:
      one-past:
        with: {index: {int64: [[3, 0], [1, 2]]}}
        expect: {equals: {any: [[21, 2, 3], [4, 35, 46]]}}
  mint-raises-type-error:
    says: In the mint function, an index of floats raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "mindspore.mint.scatter_add(x, axis, index, src)"}
    expect: {raises: TypeError}
    cases:
      float-index: {cast: {index: float32}}
  mint-raises-value-error:
    says: In the mint function, an index of another rank than x raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.mint.scatter_add(x, axis, index, src)"}
    expect: {raises: ValueError}
    cases:
      rank-1: {with: {index: {int64: [2, 0]}}}

probes:
  negative-index: {with: {index: {int64: [[-1, 0], [1, 2]]}}}

recipes:
  torch to mindspore:
    no-kernel:
      says: The methods have no CPU kernel, and ops.scatter_add is another op, which takes no axis.
      from: [torch.scatter_add, torch.Tensor.scatter_add, torch.Tensor.scatter_add_]
      plain: ["mindspore.mint.scatter_add(x, axis, index, src)", "x.scatter_add(axis, index, src)", "x.scatter_add_(axis, index, src)"]
      holds: shape(src) == shape(index)
      write:
        - &added mindspore.ops.tensor_scatter_elements(x, index, src, axis, "add")
        - *added
        - x[:] = mindspore.ops.tensor_scatter_elements(x, index, src, axis, "add")
    larger-src:
      says: The kernel that the CPU has needs src in the shape of the index.
      from: [torch.scatter_add, torch.Tensor.scatter_add]
      plain: *added
      when: shape(src) != shape(index)
      write: |
        src = mindspore.ops.slice(src, mindspore.ops.zeros(src.ndim, mindspore.int64), index.shape)
        mindspore.ops.tensor_scatter_elements(x, index, src, axis, "add")
