format: 2
op: index_put
summary: Write or add values at the positions that one index vector an axis names.
traits: [differentiable]

calls:
  torch:
    call: x.index_put(indices, values)
    docs: torch.Tensor.index_put_
  paddle: paddle.index_put(x, indices, values)
  mindspore: x.index_put(indices, values)
also:
  torch: ["x.index_put_(indices, values)"]
  paddle: ["x.index_put_(indices, values)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  indices: {tuple: [{int64: [1, 0]}, {int64: [0, 2]}]}
  values: {float32: [10, 20]}

claims:
  puts-the-values:
    says: By default each value, or a single one, replaces the element or slice at its coordinates.
    cite:
      torch: summary
      paddle: [summary, args.accumulate]
      mindspore: [summary, args.indices, args.values, args.accumulate]
    formula: picking.put
    # The docs leave the result open where coordinates repeat.
    inputs:
      x: numbers[..., n]
      leading: x.shape[:one_of(x.ndim, 1)]
      flat: positions(prod(leading), distinct=True)[(prod(leading) + 1) // 2]
      indices: picking.coordinates(flat, leading)
      values: numbers[one_of((len(flat), *x.shape[len(leading):]), (1,))]
    dtypes: [numbers, complex, bool]
    excludes:  # its docs take only a vector of values
      mindspore: values.ndim > 1
    cases:
      two: {expect: &put {equals: {any: [[1, 2, 20], [10, 5, 6]]}}}
      one-value-in-a-row:
        with: {indices: {tuple: [{int64: [1]}]}, values: {float32: [9]}}
        expect: {equals: {any: [[1, 2, 3], [9, 9, 9]]}}
  broadcasts:
    says: Index vectors broadcast against each other, and a single value goes to every position.
    cite: {torch: summary, paddle: summary, mindspore: [args.indices, args.values]}
    cases:
      one-row-number:
        with: {indices: {tuple: [{int64: [1]}, {int64: [0, 2]}]}}
        expect: {equals: {any: [[1, 2, 3], [10, 5, 20]]}}
      one-value: {with: {values: {float32: [9]}}, expect: {equals: {any: [[1, 2, 9], [9, 5, 6]]}}}
  accumulates:
    says: With accumulate, values are added, once for each time that a position is named.
    cite: {numpy: summary, torch: [summary, args.accumulate], paddle: summary, mindspore: [args.accumulate, notes]}
    calls:
      numpy:
        call: numpy.add.at(x, indices, values)
        result: x
      torch:
        call: x.index_put(indices, values, accumulate=True)
        docs: torch.Tensor.index_put_
      paddle: paddle.index_put(x, indices, values, accumulate=True)
      mindspore: x.index_put(indices, values, accumulate=True)
    formula: picking.added
    inputs:
      x: numbers[..., n]
      leading: x.shape[:one_of(x.ndim, 1)]
      flat: positions(prod(leading))[prod(leading) + 1]
      indices: picking.coordinates(flat, leading)
      values: numbers[one_of((len(flat), *x.shape[len(leading):]), (1,))]
    dtypes: [numbers, complex, bool]
    excludes:  # its docs take only a vector of values
      mindspore: values.ndim > 1
    cases:
      repeated:
        with: {indices: {tuple: [{int64: [1, 1]}, {int64: [2, 2]}]}}
        expect: {equals: {any: [[1, 2, 3], [4, 5, 36]]}}
  keeps-dtype:
    says: The result has the dtype and shape of x.
    cite: {paddle: [args.x, returns], mindspore: returns}
    expect: {<<: *put, like: x}
    cases:
      listed:
        cast: {x: &listed [int32, int64, float16, float64], values: *listed}
  values-share-the-dtype:
    says: values must have the dtype of x.
    cite: {torch: args.values, mindspore: args.values}
    cases:
      float64-into-float32: {cast: {values: float64}, expect: {forbidden: true}}
  bool-index:
    says: An index may be a mask.
    cite: {paddle: args.indices}
    cases:
      rows:
        with: {indices: {tuple: [{bool: [false, true]}]}, values: {float32: [7, 8, 9]}}
        expect: {equals: {any: [[1, 2, 3], [7, 8, 9]]}}
  leaves-x-alone:
    says: The call returns a new tensor and does not alter x.
    cite: {torch: {api: torch.Tensor.index_put, part: summary}, paddle: examples, mindspore: summary}
    cases:
      two: {expect: {unchanged: [x], copy_of: x}}
  too-many-indices:
    says: More index vectors than x has axes raise ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      three:
        with: {indices: {tuple: [{int64: [0]}, {int64: [0]}, {int64: [0]}]}, values: {float32: [9]}}
        expect: {raises: ValueError}
  raises-type-error:
    says: A dtype of values other than that of x, or indices of floats or of two dtypes, raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      float64-values: {cast: {values: float64}}
      float-indices: {with: {indices: {tuple: [{float32: [1, 0]}, {float32: [0, 2]}]}}}
      two-dtypes: {with: {indices: {tuple: [{int32: [1, 0]}, {int64: [0, 2]}]}}}

probes:
  negative-index: {with: {indices: {tuple: [{int64: [-1, 0]}, {int64: [0, -1]}]}}}

recipes:
  torch to mindspore:
    changes-the-indices:
      says: Negative indices are overwritten with their positive equivalents.
      from: torch.Tensor.index_put
      when: min(indices) < 0 and as_shown()
      write: y = x.copy(); y[indices] = values
    no-kernel:
      says: The in-place method has no CPU kernel.
      from: torch.Tensor.index_put_
      plain: x.index_put_(indices, values)
      write: y = x.copy(); y[indices] = values; x[:] = y
