format: 2
op: put_along_axis
summary: Write values at the positions that indices gives along one axis.
traits: [differentiable]

calls:
  numpy:
    call: numpy.put_along_axis(x, indices, values, axis)
    result: x
  torch:
    call: torch.scatter(x, axis, indices, values)
    docs: torch.Tensor.scatter_
  paddle: paddle.put_along_axis(x, indices, values, axis, reduce=reduce)
  mindspore: mindspore.ops.scatter(x, axis, indices, values)
also:
  torch: ["x.scatter(axis, indices, values)", "x.scatter_(axis, indices, values)"]
  paddle: ["x.put_along_axis(indices, values, axis, reduce=reduce)"]
  mindspore: ["x.scatter(axis, indices, values)", "mindspore.mint.scatter(x, axis, indices, values)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  indices: {int64: [[2], [0]]}
  values: {float32: [[10], [20]]}
  axis: 1

claims:
  puts-the-values:
    says: Each value replaces the element that its index names along the axis.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      along-columns:
        expect: {equals: {float32: [[1, 2, 10], [20, 5, 6]]}}
      along-rows:
        with: {axis: 0, indices: {int64: [[1, 0, 1]]}, values: {float32: [[7, 8, 9]]}}
        expect: {equals: {float32: [[1, 8, 3], [7, 5, 9]]}}
      int64-beyond-float64:
        with: {x: {int64: [1, 2]}, axis: 0, indices: {int64: [1]}, values: {int64: [9007199254740993]}}
        expect: {equals: {int64: [1, 9007199254740993]}}
  dtypes:
    says: x may have any of seven dtypes, which values and the result share.
    cite: {paddle: [args.arr, args.values, returns]}
    expect: {like: x, equals: {any: [[1, 2, 10], [20, 5, 6]]}}
    cases:
      listed:
        cast:
          x: &listed [bfloat16, float16, float32, float64, int32, int64, uint8]
          values: *listed
  float-scalar:
    says: values may be a Python float.
    cite: {numpy: args.values, paddle: [args.values, args.arr], mindspore: args.src}
    cases:
      float32:
        with: {values: 0.5}
        expect: {equals: {float32: [[1, 2, 0.5], [0.5, 5, 6]]}}
      float64:
        with: {x: {float64: [1, 2]}, axis: 0, indices: {int64: [0]}, values: 0.1}
        expect: {equals: {float64: [0.1, 2]}}
  int-scalar:
    says: values may be a Python int.
    cite: {numpy: args.values, paddle: [args.values, args.arr]}
    expect: {like: x, equals: {any: [[1, 2, 9], [9, 5, 6]]}}
    cases:
      into: {with: {values: 9}, cast: {x: [int32, int64]}}
  int-scalar-into-floats:
    # Paddle's docs ask for values of the same type as x.
    says: A Python int may be written into a float x.
    cite: {numpy: args.values}
    cases:
      float32: {with: {values: 9}, expect: {equals: {float32: [[1, 2, 9], [9, 5, 6]]}}}
  index-dtypes:
    says: indices may be int32 or int64.
    cite: {paddle: args.indices, mindspore: args.index}
    expect: {equals: {float32: [[1, 2, 10], [20, 5, 6]]}}
    cases:
      listed: {cast: {indices: [int32, int64]}}
  indices-broadcast:
    says: An axis of length 1 in indices is broadcast against x.
    cite: {numpy: args.indices, paddle: args.indices}
    cases:
      one-row:
        with: {indices: {int64: [[2]]}, values: {float32: [[10]]}}
        expect: {equals: {float32: [[1, 2, 10], [4, 5, 10]]}}
  same-rank:
    says: indices must have the rank of x.
    cite: {numpy: args.indices, paddle: args.indices}
    cases:
      rank-1:
        with: {indices: {int64: [2, 0]}, values: {float32: [10, 20]}}
        expect: {forbidden: true}
  index-in-range:
    says: An index must lie between 0 and the length of the axis less one.
    cite: {torch: summary}
    expect: {forbidden: true}
    cases:
      past-the-end: {with: {indices: {int64: [[3], [0]]}}}
  leaves-x-alone:
    says: The call returns a new tensor and does not alter x.
    cite: {torch: {api: torch.scatter, part: summary}}
    cases:
      valid:
        expect: {unchanged: [x], like: x}
  reduces:
    says: With reduce, a value is combined with the element that is already there.
    cite: {paddle: [args.reduce, args.include_self]}
    cases:
      add:
        with: {reduce: add}
        expect: {equals: {float32: [[1, 2, 13], [24, 5, 6]]}}
      mul:
        with: {reduce: mul}
        expect: {equals: {float32: [[1, 2, 30], [80, 5, 6]]}}
      amin:
        with: {reduce: amin}
        expect: {equals: {float32: [[1, 2, 3], [4, 5, 6]]}}
  follows-the-formula:
    says: Along any axis, each value replaces the element that its index names, and the rest is x.
    cite:
      numpy: [summary, notes]
      torch: summary
      paddle: summary
      mindspore: [summary, {api: mindspore.ops.tensor_scatter_elements, part: summary}]
    formula: filling.along_axis(x, indices, values, axis)
    inputs:
      x: numbers
      axis: any_axis(x)
      # The docs do not agree on which value a repeated index leaves.
      lanes: positions(x.shape[axis], distinct=True)[*filling.other_lengths(x, axis), x.shape[axis] * 2 // 3 or x.shape[axis]]
      indices: lanes.swapaxes(axis, -1)
      values: numbers[indices.shape]
    dtypes: [numbers, complex, bool]
    cases:
      columns: {expect: {equals: {float32: [[1, 2, 10], [20, 5, 6]]}}}
      rows:
        with: {axis: 0, indices: {int64: [[0, 1, 1]]}, values: {float32: [[7, 8, 9]]}}
        expect: {equals: {float32: [[7, 2, 3], [4, 8, 9]]}}
  puts-in-every-lane:
    says: Indices and values of length 1 off the axis are written into every lane of x.
    cite: {numpy: [args.indices, args.values], paddle: [args.indices, args.broadcast]}
    formula: filling.along_axis(x, indices, values, axis)
    inputs:
      x: numbers
      axis: any_axis(x)
      lanes: positions(x.shape[axis], distinct=True)[*[1] * (x.ndim - 1), (x.shape[axis] + 1) // 2]
      indices: lanes.swapaxes(axis, -1)
      values: numbers[indices.shape]
    dtypes: [float32, float64]
    excludes:  # their docs write only at the positions of indices
      torch: x.size != x.shape[axis]
      mindspore: x.size != x.shape[axis]
    cases:
      two-columns:
        with: {indices: {int64: [[2, 0]]}, values: {float32: [[10, 20]]}}
        expect: {equals: {float32: [[20, 2, 10], [20, 5, 10]]}}
  ignores-earlier-calls:
    says: Each value goes where its index points, whatever shape an earlier call had.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    calls:
      numpy:
        call: numpy.put_along_axis(matrix, columns, 0, 1); numpy.put_along_axis(x, indices, values, axis)
        result: x
      torch:
        call: torch.scatter(matrix, 1, columns, matrix); torch.scatter(x, axis, indices, values)
        docs: torch.Tensor.scatter_
      paddle: paddle.put_along_axis(matrix, columns, matrix, 1); paddle.put_along_axis(x, indices, values, axis)
      mindspore: mindspore.ops.scatter(matrix, 1, columns, matrix); mindspore.ops.scatter(x, axis, indices, values)
    cases:
      vector-after-a-matrix:
        with:
          matrix: {float32: [[1, 2], [3, 4]]}
          columns: {int64: [[0, 1], [1, 0]]}
          x: {float32: [0, 0, 0]}
          indices: {int64: [1]}
          values: {float32: [9]}
          axis: 0
        expect: {equals: {float32: [0, 9, 0]}}
  reduces-every-value:
    says: With reduce, an element of x and all the values sent to it are reduced together.
    cite: {paddle: [args.reduce, args.include_self]}
    formula: filling.along_axis(x, indices, values, axis, reduce)
    inputs:
      x: numbers
      axis: any_axis(x)
      lanes: positions(x.shape[axis])[*filling.other_lengths(x, axis), x.shape[axis] + 1]
      indices: lanes.swapaxes(axis, -1)
      values: numbers[indices.shape]
      reduce: [mul, add, multiply, mean, amin, amax]
    excludes:  # the docs do not say how a mean of whole numbers is rounded
      paddle: reduce == "mean" and "int" in DTYPE
    cases:
      add:
        with: &twice {x: {float32: [1, 2]}, axis: 0, indices: {int64: [1, 1]}, values: {float32: [3, 7]}, reduce: add}
        expect: {equals: {float32: [1, 12]}}
      multiply: {with: {<<: *twice, reduce: multiply}, expect: {equals: {float32: [1, 42]}}}
      mean: {with: {<<: *twice, reduce: mean}, expect: {close: {float32: [1, 4]}}}
      amin: {with: {<<: *twice, reduce: amin}, expect: {equals: {float32: [1, 2]}}}
      amax: {with: {<<: *twice, reduce: amax}, expect: {equals: {float32: [1, 7]}}}
  method-raises-type-error:
    says: In the method, an index of floats or values of another dtype raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "x.scatter(axis, indices, values)"}
    expect: {raises: TypeError}
    cases:
      float-index: {cast: {indices: float32}}
      float64-values: {cast: {values: float64}}
  method-raises-value-error:
    says: In the method, values of another rank than x raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "x.scatter(axis, indices, values)"}
    expect: {raises: ValueError}
    cases:
      rank-1: {with: {values: {float32: [10, 20]}}}
  mint-raises-type-error:
    says: In the mint function, an index of floats or values of another dtype raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "mindspore.mint.scatter(x, axis, indices, values)"}
    expect: {raises: TypeError}
    cases:
      float-index: {cast: {indices: float32}}
      float64-values: {cast: {values: float64}}
  mint-raises-value-error:
    says: In the mint function, values of another rank than x raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.mint.scatter(x, axis, indices, values)"}
    expect: {raises: ValueError}
    cases:
      rank-1: {with: {values: {float32: [10, 20]}}}
  reduces-in-place:
    says: The in-place method adds or multiplies if reduce says so.
    cite: {torch: args.reduce}
    calls: {numpy: null, torch: "x.scatter_(axis, indices, values, reduce=reduce)", paddle: null, mindspore: null}
    cases:
      add: {with: {reduce: add}, expect: {equals: {any: [[1, 2, 13], [24, 5, 6]]}}}
      multiply: {with: {reduce: multiply}, expect: {equals: {any: [[1, 2, 30], [80, 5, 6]]}}}

probes:
  negative-axis: {with: {axis: -1}}
  negative-index: {with: {indices: {int64: [[-1], [0]]}}}

recipes:
  torch to paddle:
    indices-broadcast:
      says: put_along_axis broadcasts indices of length 1 along the other axes of x.
      from: &both [torch.scatter, torch.Tensor.scatter]
      when: ndim(x) > 1 and 1 in shape(indices) and is_tensor(values)
      write: paddle.scatter(x, axis, indices, values)
    int-into-floats:
      says: put_along_axis refuses an int for a tensor of floats, but scatter takes it.
      from: *both
      when: is_int(values) and has_floats(x) and as_shown()
      write: paddle.scatter(x, axis, indices, values)
  torch to mindspore:
    earlier-calls:
      says: After a call on a tensor of another rank, scatter can write to the wrong positions.
      from: *both
      plain: mindspore.ops.scatter(x[None], axis % x.ndim + 1, indices[None], values[None]); mindspore.ops.scatter(x, axis, indices, values)
      when: is_tensor(values) and as_shown()
      holds: shape(values) == shape(indices)
      write: mindspore.ops.tensor_scatter_elements(x, indices, values, axis)
      cases: {vector: {with: {x: {float32: [0, 0, 0]}, indices: {int64: [1, 0]}, values: {float32: [9, 8]}, axis: 0}}}
      covers: ignores-earlier-calls
    int-value:
      says: A value that is an int has no CPU kernel.
      from: *both
      when: kinds(values) == ('int',)
      write: mindspore.ops.tensor_scatter_elements(x, indices, mindspore.ops.full(indices.shape, values, dtype=x.dtype), axis)
    no-kernel:
      says: The in-place method has no CPU kernel.
      from: torch.Tensor.scatter_
      plain: x.scatter_(axis, indices, values)
      holds: is_number(values) or shape(values) == shape(indices)
      write: |
        values = mindspore.ops.zeros(indices.shape, x.dtype) + values
        x[:] = mindspore.ops.tensor_scatter_elements(x, indices, values.to(x.dtype), axis)
