format: 2
op: bucketize
summary: The number of the bucket that each element falls in.
traits: []

calls:
  numpy: numpy.digitize(x, boundaries, right=right)
  torch: torch.bucketize(x, boundaries, right=right, out_int32=out_int32)
  paddle: paddle.bucketize(x, boundaries, right=right, out_int32=out_int32)
  mindspore: mindspore.ops.bucketize(x, boundary_list, right=right)
also:
  paddle: ["x.bucketize(boundaries, right=right, out_int32=out_int32)"]

args:
  x: {float32: [[0, 2], [4, 9]]}
  boundaries: {float32: [1, 3, 5]}
  boundary_list: [1.0, 3.0, 5.0]  # MindSpore takes a list

claims:
  finds-the-bucket:
    says: An element strictly inside a bucket gets the count of the boundaries below it.
    cite: {numpy: summary, torch: summary, paddle: [summary, returns], mindspore: summary}
    cases:
      matrix: {expect: {equals: {any: [[0, 1], [2, 3]]}}}
      next-to-a-boundary:
        with: {x: {float64: [2.9999999999999996, 3.0000000000000004]}}
        expect: {equals: {any: [1, 2]}}
  boundary-goes-below:
    says: Each element gets the count of the boundaries below it or, with right, of those not above it.
    cite: {torch: summary, paddle: [summary, args.right], mindspore: summary}
    calls:
      mindspore: mindspore.ops.bucketize(x, boundaries.tolist(), right=right)
    formula: ordering.places(boundaries, x, right=right)
    inputs:
      boundaries: ordering.distinct(numbers[n], None)
      x: ordering.with_hits(numbers[..., m], boundaries)
      right: [true, false]
      out_int32: [true]
    defaults: {right: false, out_int32: false}
    dtypes: [numbers]
    excludes: {paddle: not all(isfinite(x)) or not all(isfinite(boundaries))}  # it has a rule of its own
    cases:
      default: {with: {x: &on {float32: [1, 3, 5]}}, expect: {equals: {any: [0, 1, 2]}}}
      right: {with: {x: *on, right: true}, expect: {equals: {any: [1, 2, 3]}}}
      between: {expect: {equals: {any: [[0, 1], [2, 3]]}}}
  boundary-goes-above:
    says: An element on a boundary belongs to the bucket above it, or with right to the one below.
    cite: {numpy: summary}
    formula: ordering.bins
    inputs:
      step: [1, -1]
      boundaries: ordering.distinct(numbers[n], None)[::step]
      x: ordering.with_hits(numbers[..., m], boundaries)
      right: [true, false]
    defaults: {right: false}
    dtypes: [numbers]
    excludes: {torch: step < 0, paddle: step < 0}
    cases:
      default: {with: {x: *on}, expect: {equals: {any: [1, 2, 3]}}}
      right: {with: {x: *on, right: true}, expect: {equals: {any: [0, 1, 2]}}}
      decreasing: {with: {x: *on, boundaries: {float32: [5, 3, 1]}}, expect: {equals: {any: [2, 1, 0]}}}
  index-dtype:
    says: Bucket numbers are int64, or int32 with out_int32.
    cite: {torch: args.out_int32, paddle: args.out_int32}
    cases:
      default: {expect: {dtype: int64}}
      int32: {with: {out_int32: true}, expect: {equals: {int32: [[0, 1], [2, 3]]}}}
  boundaries-are-a-vector:
    says: The boundaries must have exactly one axis.
    cite: {numpy: args.bins, torch: args.boundaries, paddle: args.sorted_sequence}
    cases:
      matrix: {with: {boundaries: {float32: [[1, 3], [5, 7]]}}, expect: {forbidden: true}}
  either-direction:
    says: Boundaries may decrease throughout, but ones that change direction raise ValueError.
    cite: {numpy: [summary, raises.ValueError]}
    cases:
      decreasing: {with: {boundaries: {float32: [5, 3, 1]}}, expect: {equals: {any: [[3, 2], [1, 0]]}}}
      shuffled: {with: {boundaries: {float32: [1, 5, 3]}}, expect: {raises: ValueError}}
  refuses-complex:
    says: A complex x raises TypeError.
    cite: {numpy: raises.TypeError}
    cases:
      complex64: {cast: {x: complex64}, expect: {raises: TypeError}}

probes:
  nan: {with: {x: {float32: [.nan]}}}
  infinities: {with: {x: {float32: [-.inf, .inf]}}}

recipes:
  torch to mindspore:
    int32-indices:
      says: The indices are int32, not int64.
      from: torch.bucketize
      plain: mindspore.ops.bucketize(x, boundaries, right=right)
      when: not out_int32
      write: mindspore.ops.bucketize(x, boundaries, right=right).astype(mindspore.int64)
