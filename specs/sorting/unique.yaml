format: 2
op: unique
summary: The distinct elements of a tensor.
traits: []

calls:
  numpy: numpy.unique(x, return_index=index, return_inverse=inverse, return_counts=counts, axis=axis)
  torch: torch.unique(x, return_inverse=inverse, return_counts=counts, dim=axis)
  paddle: paddle.unique(x, return_index=index, return_inverse=inverse, return_counts=counts, axis=axis)
  mindspore: mindspore.ops.unique(x)[0]
also:
  torch: ["x.unique(return_inverse=inverse, return_counts=counts, dim=axis)"]
  paddle: ["x.unique(return_index=index, return_inverse=inverse, return_counts=counts, axis=axis)"]

args:
  x: {float32: [7, 2, 7, 5, 2, 7]}

claims:
  drops-duplicates:
    says: Each distinct value appears once.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      vector: {expect: {unordered: {any: [2, 5, 7]}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993, 9007199254740992, 9007199254740993]}}
        expect: {unordered: {any: [9007199254740992, 9007199254740993]}}
  flattened-and-sorted:
    says: By default the distinct values of the whole tensor come in ascending order.
    cite: {numpy: [summary, args.ar], torch: [signature, args.sorted, args.dim], paddle: [summary, args.axis]}
    cases:
      matrix: {with: {x: {float32: [[7, 2, 7], [5, 2, -.inf]]}}, expect: {equals: {any: [-.inf, 2, 5, 7]}}}
  inverse:
    says: The inverse gives each element's position among the distinct values.
    cite: {numpy: returns, torch: args.return_inverse, paddle: args.return_inverse, mindspore: returns}
    calls:
      numpy: numpy.unique(x, return_inverse=True)
      torch: torch.unique(x, return_inverse=True)
      paddle: paddle.unique(x, return_inverse=True)
      mindspore: mindspore.ops.unique(x)
    cases:
      two-values:
        with: {x: {int32: [7, 2, 7]}}
        expect:
          one_of:
            - {equals: [{any: [2, 7]}, {any: [1, 0, 1]}]}
            - {equals: [{any: [7, 2]}, {any: [0, 1, 0]}]}
  inverse-has-the-shape-of-x:
    says: With no axis, the inverse is shaped like x.
    cite: {numpy: notes, torch: returns, mindspore: returns}
    calls: &mint
      mindspore: mindspore.mint.unique(x, return_inverse=inverse, return_counts=counts, dim=axis)
    cases:
      matrix:
        with: {x: {float32: [[7, 2], [7, 5]]}, inverse: true}
        expect: {equals: [{any: [2, 5, 7]}, {any: [[2, 0], [2, 1]]}]}
  counts:
    says: The counts tell how often each distinct value occurs.
    cite: {numpy: returns, torch: returns, paddle: args.return_counts, mindspore: returns}
    calls: *mint
    cases:
      vector: {with: {counts: true}, expect: {equals: [{any: [2, 5, 7]}, {any: [2, 1, 3]}]}}
  first-occurrences:
    says: The index output points at the first occurrence of each distinct value or slice.
    cite: {numpy: [returns, args.axis]}
    formula: ordering.distinct(x, axis, index)
    inputs:
      axis: any_axis(len(any_shape))
      x: ordering.with_repeats(numbers, axis)
      index: [true]
    defaults: {axis: null}
    dtypes: [float32, int64]
    cases:
      vector: {with: {index: true}, expect: {equals: [{any: [2, 5, 7]}, {any: [1, 3, 0]}]}}
      rows:
        with: {x: {int64: [[2, 1], [1, 9], [2, 1]]}, axis: 0, index: true}
        expect: {equals: [{any: [[1, 9], [2, 1]]}, {any: [1, 0]}]}
  distinct-slices:
    says: Given an axis, whole slices are compared and sorted.
    cite: {numpy: [args.axis, notes], torch: [args.dim, args.sorted], paddle: [summary, args.axis]}
    calls: *mint
    cases:
      rows:
        with: {x: {int64: [[2, 1], [1, 9], [2, 1]]}, axis: 0}
        expect: {equals: {any: [[1, 9], [2, 1]]}}
      columns:
        with: {x: {int64: [[2, 1, 2], [1, 9, 1]]}, axis: 1}
        expect: {equals: {any: [[1, 2], [9, 1]]}}
  nans-collapse:
    says: By default all NaNs count as one value, which comes last.
    cite: {numpy: [args.equal_nan, notes]}
    cases:
      two: {with: {x: {float32: [.nan, 1, .nan]}}, expect: {equals: {any: [1, .nan]}}}
  sorted-with-inverse-and-counts:
    says: The distinct elements or slices come in ascending order, on request with the inverse and the counts.
    cite:
      numpy: [summary, args.axis, returns, notes]
      torch: [signature, args.sorted, args.dim, returns]
      paddle: [summary, args.return_inverse, args.return_counts, args.axis]
    calls: *mint
    formula: ordering.distinct(x, axis, False, inverse, counts)
    inputs:
      axis: any_axis(len(any_shape))
      x: ordering.with_repeats(numbers, axis)
      inverse: [true, false]
      counts: [true, false]
    defaults: {axis: null, inverse: false, counts: false}
    dtypes: [numbers, bool]
    excludes:  # where the docs give the inverse another shape, or none
      torch: inverse and x.ndim > 1 and axis is not None
      paddle: inverse and x.ndim != 1 and axis is None
    cases:
      vector:
        with: {inverse: true, counts: true}
        expect: {equals: [{any: [2, 5, 7]}, {any: [2, 0, 2, 1, 0, 2]}, {any: [2, 1, 3]}]}
      rows:
        with: {x: {int64: [[2, 1], [1, 9], [2, 1]]}, axis: 0, counts: true}
        expect: {equals: [{any: [[1, 9], [2, 1]]}, {any: [1, 2]}]}
  rebuilds-x:
    says: There is one element for each distinct value, in any order, and the inverse picks x from them.
    cite: {mindspore: [summary, returns]}
    calls:
      numpy: null
      torch: null
      paddle: null
      mindspore: r = mindspore.ops.unique(x); (len(r[0]), mindspore.ops.gather(r[0], r[1], 0))
    formula: (len(ordering.distinct(x, None)), x)
    inputs:
      x: ordering.with_repeats(numbers[n])
    cases:
      vector: {expect: {equals: [{any: 3}, {any: [7, 2, 7, 5, 2, 7]}]}}
  positions-in-dtype:
    says: return_index gives the position of each value, in dtype, and sorted changes nothing.
    cite: {paddle: [args.return_index, args.dtype, args.sorted]}
    calls: {paddle: "paddle.unique(x, return_index=index, dtype=dtype, sorted=False)"}
    cases:
      int32:
        with: {x: {float32: [7, 2, 5]}, index: true, dtype: {dtype: int32}}
        expect: {equals: [{any: [2, 5, 7]}, {int32: [1, 2, 0]}]}
  sorted-on-request:
    says: With sorted, the values ascend.
    cite: {numpy: args.sorted}
    calls: {numpy: "numpy.unique(x, sorted=True)"}
    cases:
      vector: {expect: {equals: {any: [2, 5, 7]}}}
  nan-is-not-zero:
    says: A NaN and a zero are distinct elements.
    cite: {numpy: summary, torch: summary}
    cases:
      one-of-each: {with: {x: {float32: [0, nan]}}, expect: {shape: [2]}}

probes:
  zeros-of-both-signs: {with: {x: {float32: [0.0, -0.0]}}}
  zero-size: {with: {x: {float32: {shape: [0]}}}}

recipes:
  torch to paddle:
    flat-inverse:
      says: The inverse indices are flat, not in the shape of the input.
      from: &calls [torch.unique, torch.Tensor.unique]
      when: inverse and not passed(axis) and ndim(x) > 1
      write: found = paddle.unique(x, return_inverse=True, return_counts=counts); (found[0], found[1].reshape(x.shape)) + found[2:]
      cases:
        matrix: {with: {x: {int64: [[7, 7], [2, 5]]}, inverse: true}}
        counted: {with: {x: {int64: [[7, 7], [2, 5]]}, inverse: true, counts: true}}
  torch to mindspore:
    unsorted-pair:
      says: It returns a pair, of the values in order of appearance and the inverse indices.
      from: *calls
      plain: mindspore.ops.unique(x)
      when: not inverse and not counts and not passed(axis)
      write: mindspore.ops.unique(x.flatten())[0].sort()[0]
