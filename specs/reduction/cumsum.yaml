format: 2
op: cumsum
summary: The running sum along an axis.
traits: [differentiable]

calls:
  numpy: numpy.cumsum(x, axis=axis, dtype=dtype)
  torch: torch.cumsum(x, dim=axis, dtype=dtype)
  paddle: paddle.cumsum(x, axis=axis, dtype=dtype)
  mindspore: mindspore.ops.cumsum(x, axis=axis, dtype=dtype)
also:
  numpy: ["x.cumsum(axis=axis, dtype=dtype)"]
  torch: ["x.cumsum(dim=axis, dtype=dtype)", "x.cumsum_(dim=axis)"]
  paddle: ["x.cumsum(axis=axis, dtype=dtype)"]
  mindspore: ["x.cumsum(dim=axis, dtype=dtype)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  axis: 1

shares: [axis-in-range]
claims:
  running-sum:
    says: Each element of the result is the sum of x up to and including that position.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: cumsum(x, axis)
    inputs: {x: numbers, axis: any_axis(x)}
    dtypes: [numbers, complex, bool]
    cases:
      columns: {with: {axis: 0}, expect: {equals: {any: [[1, 2, 3], [5, 7, 9]]}}}
      int64-beyond-float64:
        with: {x: {int64: [[9007199254740992, 1]]}}
        expect: {equals: {any: [[9007199254740992, 9007199254740993]]}}
      after-infinity:
        with: {x: {float32: [[1, .inf, 1, 1]]}}
        expect: {equals: {any: [[1, .inf, .inf, .inf]]}}
  flattens-by-default:
    says: With no axis, the sum runs through the flattened tensor.
    cite: {numpy: args.axis, paddle: args.axis}
    formula: cumsum(x)
    inputs: {x: floats}
    defaults: {axis: null}
    dtypes: [float32]
    excludes: {torch: omitted("axis"), mindspore: omitted("axis")}
    cases:
      matrix: {without: [axis], expect: {equals: {any: [1, 3, 6, 10, 15, 21]}}}
  result-dtype:
    says: dtype sets the dtype of the result.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      float64:
        with: {dtype: {dtype: float64}}
        expect: {equals: {float64: [[1, 3, 6], [4, 9, 15]]}}
  accumulates-in-dtype:
    says: The additions themselves are done in dtype.
    cite: {numpy: [summary, args.dtype], torch: [summary, args.dtype], paddle: [summary, args.dtype]}
    formula: cumsum(x, axis)
    inputs:
      x: numbers
      axis: any_axis(x)
      dtype: [{dtype: float64}]
    dtypes: [float32, int32]
    cases:
      beyond-float32:
        with: {x: {float32: [[16777216, 1]]}, dtype: {dtype: float64}}
        expect: {equals: {float64: [[16777216, 16777217]]}}
  widens-signed-integers:
    says: With no dtype, narrow signed integers are summed as int64.
    cite: {numpy: args.dtype, paddle: args.dtype}
    expect: {equals: {int64: [[127, 254]]}}
    cases:
      narrow: {with: {x: {int8: [[127, 127]]}}, cast: {x: [int8, int16, int32]}}
  in-place:
    says: The in-place form leaves the running sum in x.
    # The docstring of Paddle's in-place form describes cumprod.
    cite: {numpy: args.out, torch: summary}
    calls:
      numpy: numpy.cumsum(x, axis=axis, out=x)
      torch: x.cumsum_(axis)
      paddle: x.cumsum_(axis)
      mindspore: null
    cases:
      rows: {expect: {after: {x: {float32: [[1, 3, 6], [4, 9, 15]]}}}}
  axis-in-range:
    calls: {mindspore: x.cumsum(dim=axis)}
  method-with-axis:
    says: The method also takes numpy's keywords.
    cite: {mindspore: [args.axis]}
    calls: {mindspore: "x.cumsum(axis=axis)"}
    cases:
      rows: {with: {axis: -1}, expect: {equals: {any: [[1, 3, 6], [4, 9, 15]]}}}

probes:
  bool: {with: {x: {bool: [[true, true, false]]}}}
  uint8: {with: {x: {uint8: [[255, 1]]}}}

recipes:
  torch to paddle:
    bool-input:
      says: A bool tensor raises unless dtype is given.
      from: [torch.cumsum, torch.Tensor.cumsum]
      when: &mask has_bools(x) and not passed(dtype)
      write: x.cumsum(axis, dtype='int64')
  torch to mindspore:
    bool-input:
      says: A bool tensor raises.
      from: torch.cumsum
      when: *mask
      write: x.astype(mindspore.int64).cumsum(axis)
    int32-sums:
      says: The sums of a bool or int32 tensor are int32, not int64.
      from: torch.Tensor.cumsum
      when: (has_bools(x) or dtype(x) == 'int32') and not passed(dtype)
      write: x.astype(mindspore.int64).cumsum(axis)
