format: 2
op: unique_consecutive
summary: Collapse each run of equal elements into one.
traits: []

calls:
  torch: torch.unique_consecutive(x, return_inverse=inverse, return_counts=counts, dim=axis)
  paddle: paddle.unique_consecutive(x, return_inverse=inverse, return_counts=counts, axis=axis, dtype=dtype)
  mindspore: mindspore.ops.unique_consecutive(x, return_inverse=inverse, return_counts=counts, dim=axis)
also:
  torch: ["x.unique_consecutive(return_inverse=inverse, return_counts=counts, dim=axis)"]
  paddle: ["x.unique_consecutive(return_inverse=inverse, return_counts=counts, axis=axis, dtype=dtype)"]
  mindspore:
    - x.unique_consecutive(return_inverse=inverse, return_counts=counts, dim=axis)
    - mindspore.mint.unique_consecutive(x, return_inverse=inverse, return_counts=counts, dim=axis)

args:
  x: {int64: [7, 7, 2, 7, 5, 5, 5]}

claims:
  collapses-runs:
    says: >-
      Only the first element or slice of each run stays, on request with the inverse and the counts. By
      default runs go through the flattened tensor.
    cite:
      torch: [summary, args.dim, returns]
      paddle: [summary, args.axis, returns]
      mindspore: [summary, args.dim, returns]
    formula: ordering.runs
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
      vector: {expect: {equals: {any: [7, 2, 7, 5]}}}
      across-rows: {with: {x: {float32: [[1, 2], [2, 3]]}}, expect: {equals: {any: [1, 2, 3]}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992, 9007199254740993]}}
        expect: {equals: {any: [9007199254740992, 9007199254740993]}}
      all-outputs:
        with: {inverse: true, counts: true}
        expect: {equals: [{any: [7, 2, 7, 5]}, {any: [0, 0, 1, 2, 3, 3, 3]}, {any: [2, 1, 1, 3]}]}
      rows:
        with: {x: {int64: [[2, 1], [2, 1], [2, 9]]}, axis: 0, counts: true}
        expect: {equals: [{any: [[2, 1], [2, 9]]}, {any: [2, 1]}]}
  inverse:
    says: The inverse gives the number of the run that each element belongs to.
    cite: {torch: returns, paddle: returns, mindspore: returns}
    cases:
      vector:
        with: {inverse: true}
        expect: {equals: [{any: [7, 2, 7, 5]}, {any: [0, 0, 1, 2, 3, 3, 3]}]}
  counts:
    says: The counts are the lengths of the runs.
    cite: {torch: returns, paddle: returns, mindspore: returns}
    cases:
      vector: {with: {counts: true}, expect: {equals: [{any: [7, 2, 7, 5]}, {any: [2, 1, 1, 3]}]}}
  runs-of-slices:
    says: Given an axis, runs of equal slices are collapsed.
    cite: {torch: args.dim, paddle: args.axis, mindspore: args.dim}
    cases:
      rows:
        with: {x: {int64: [[2, 1], [2, 1], [2, 9], [2, 1]]}, axis: 0}
        expect: {equals: {any: [[2, 1], [2, 9], [2, 1]]}}
      columns:
        with: {x: {int64: [[2, 2, 2], [1, 1, 9]]}, axis: 1}
        expect: {equals: {any: [[2, 2], [1, 9]]}}
  inverse-dtype:
    says: The inverse is int64 unless dtype asks for int32.
    cite: {paddle: args.dtype}
    cases:
      default: {with: {inverse: true}, expect: {outputs: [{}, {dtype: int64}]}}
      int32: {with: {inverse: true, dtype: {dtype: int32}}, expect: {outputs: [{}, {dtype: int32}]}}
  documented-errors:
    says: An axis out of range raises ValueError, and a flag that is not a bool raises TypeError.
    cite: {mindspore: [raises.ValueError, raises.TypeError]}
    calls:
      mindspore: mindspore.mint.unique_consecutive(x, return_counts=counts, dim=axis)
    cases:
      axis-too-high: {with: {axis: 1}, expect: {raises: ValueError}}
      text-flag: {with: {counts: "yes"}, expect: {raises: TypeError}}
  mint-errors:
    says: An axis out of range raises ValueError, and a flag that is no bool TypeError.
    cite: {mindspore: [raises.ValueError, raises.TypeError]}
    calls: {mindspore: "mindspore.mint.unique_consecutive(x, return_counts=counts, dim=axis)"}
    cases:
      past-the-end: {with: {axis: 1}, control: {with: {axis: 0}}, expect: {raises: ValueError}}
      text: {with: {counts: "yes"}, control: {with: {counts: true}}, expect: {raises: TypeError}}
  nan-is-not-zero:
    says: A NaN ends a run of zeros.
    cite: {torch: summary}
    cases:
      between-zeros: {with: {x: {float32: [0, nan, 0]}}, expect: {equals: {any: [0, nan, 0]}}}

probes:
  nan-run: {with: {x: {float32: [.nan, .nan, 1]}}}
  zero-size: {with: {x: {int64: {shape: [0]}}}}

recipes:
  torch to paddle:
    flat-inverse:
      says: The inverse indices are flat, not in the shape of the input.
      from: &calls [torch.unique_consecutive, torch.Tensor.unique_consecutive]
      when: inverse and not passed(axis) and ndim(x) > 1
      write: found = paddle.unique_consecutive(x, return_inverse=True, return_counts=counts); (found[0], found[1].reshape(x.shape)) + found[2:]
      cases:
        matrix: {with: {x: {int64: [[7, 7], [2, 5]]}, inverse: true}}
        counted: {with: {x: {int64: [[7, 7], [2, 5]]}, inverse: true, counts: true}}
