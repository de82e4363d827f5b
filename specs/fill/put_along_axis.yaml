format: 1
op: put_along_axis
summary: Write values at the positions that indices gives along one axis.

calls:
  numpy:
    call: numpy.put_along_axis(x, indices, values, axis)
    result: x
  torch:
    call: torch.scatter(x, axis, indices, values)
    docs: torch.Tensor.scatter_
  paddle: paddle.put_along_axis(x, indices, values, axis, reduce=reduce)
  mindspore: mindspore.ops.scatter(x, axis, indices, values)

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

probes:
  negative-axis: {with: {axis: -1}}
  negative-index: {with: {indices: {int64: [[-1], [0]]}}}
