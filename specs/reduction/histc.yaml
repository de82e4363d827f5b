format: 2
op: histc
summary: Count the elements in equal bins between two bounds.
traits: [reduction]

calls:
  numpy: numpy.histogram(x, bins=bins, range=(low, high))[0]
  torch: torch.histc(x, bins=bins, min=low, max=high)
  paddle: paddle.histogram(x, bins=bins, min=low, max=high)
  mindspore: mindspore.ops.histc(x, bins=bins, min=low, max=high)
also:
  torch: ["x.histc(bins=bins, min=low, max=high)"]
  mindspore: ["x.histc(bins=bins, min=low, max=high)"]

args:
  x: {float32: [0.5, 1.5, 1.25, 3.5]}
  bins: 4
  low: 0.0
  high: 4.0

claims:
  counts-equal-bins:
    says: The range, with its bounds, is cut into bins of one width, and each gets its count of elements.
    cite:
      numpy: [args.bins, args.range, notes]
      torch: [summary, args.min, args.max]
      paddle: [summary, args.min, args.max]
      mindspore: summary
    formula: reductions.heights(x, reductions.equal_edges(x, bins, low, high))
    inputs:
      # Quarters keep clear of the inner edges of 7 or 11 bins.
      x: rint(numbers * 4) / 4
      bins: [7, 11, 1]
      low: [-3.0, 0.5]
      high: [3.5, 2.0]
    cases:
      vector: {expect: {equals: {any: [1, 2, 0, 1]}}}
      matrix:
        with: {x: {float32: [[0.5, 1.5], [1.25, 3.5]]}}
        expect: {equals: {any: [1, 2, 0, 1]}}
      fractional-bounds:
        with: {bins: 2, low: 0.25, high: 1.75, x: {float32: [0.5, 0.75, 1.5]}}
        expect: {equals: {any: [2, 1]}}
  bounds-are-inclusive:
    says: An element equal to either bound is counted.
    cite: {numpy: notes, torch: [args.min, args.max], paddle: [args.min, args.max]}
    cases:
      both: {with: {x: {float32: [0, 4, 4]}}, expect: {equals: {any: [1, 0, 0, 2]}}}
  ignores-outliers:
    says: Elements outside the bounds are not counted.
    cite: {numpy: args.range, torch: summary, mindspore: summary}
    cases:
      both-sides: {with: {x: {float32: [-0.5, 1.5, 4.5]}}, expect: {equals: {any: [0, 1, 0, 0]}}}
  ignores-nan:
    says: NaN is not counted.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [.nan, 1.5]}}, expect: {equals: {any: [0, 1, 0, 0]}}}
  zero-bounds-span-the-data:
    says: If both bounds are zero, the bins run from the smallest element to the largest.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: reductions.heights(x, reductions.equal_edges(x, bins))
    inputs:
      # Quarters keep clear of the inner edges of 7 or 11 bins.
      x: rint(numbers * 4) / 4
      bins: [7, 11]
      low: [0.0]
      high: [0.0]
    dtypes: [float32, float64, int64]
    # To numpy, two zeros are a range like any other.
    excludes: {numpy: low == high}
    cases:
      explicit:
        with: {x: {float32: [10, 11, 16]}, bins: 2, low: 0.0, high: 0.0}
        expect: {equals: {any: [2, 1]}}
  hundred-bins-by-default:
    says: By default there are 100 bins.
    cite: {torch: signature, paddle: args.bins, mindspore: args.bins}
    cases:
      vector: {without: [bins], expect: {shape: [100], sums_to: 4}}
  keeps-double-digits:
    says: A float64 element just below an edge counts in the lower bin.
    cite: {numpy: notes, torch: summary}
    cases:
      below-one: {with: {x: {float64: [0.999999999, 2.5]}}, expect: {equals: {any: [1, 0, 1, 0]}}}

probes:
  on-inner-edges: {with: {x: {float32: [1, 2, 3]}}}
  constant-data: {with: {x: {float32: [2, 2]}}, without: [low, high]}
  bounds-reversed: {with: {low: 4.0, high: 0.0}}

recipes:
  torch to paddle:
    int-counts:
      says: The counterpart, histogram, gives int64 counts, not those of the input's dtype.
      from: [torch.histc, torch.Tensor.histc]
      plain: paddle.histogram(x, bins=bins, min=low, max=high)
      write: paddle.histogram(x, bins=bins, min=low, max=high).astype(x.dtype)
