format: 2
op: histogramdd
summary: Counts, weights or densities of points over a grid of bins.
traits: [reduction]

calls:
  numpy: numpy.histogramdd(x, bins=bins, range=pairs, weights=weights, density=density)[0]
  torch: torch.histogramdd(x, bins=bins, range=bounds, weight=weights, density=density)[0]
  paddle: paddle.histogramdd(x, bins=bins, ranges=bounds, weights=weights, density=density)[0]
  mindspore: mindspore.numpy.histogramdd(x, bins=bins, range=pairs, weights=weights, density=density)[0]

args:
  x: {float32: [[0, 0], [1, 7], [4, 8], [0.5, 5]]}
  bins: [2, 2]

claims:
  spans-the-data:
    says: Equal bins span each column, and each cell gets the count, weight or density of its rows.
    cite:
      numpy: [args.bins, args.range, args.weights, args.density]
      torch: [summary, args.weight, args.density]
      paddle: [args.bins, args.ranges, args.weights, args.density]
      mindspore: [args.bins, args.range, args.weights, args.density]
    formula: reductions.grid_heights
    inputs:
      n: size(3, 300)
      # Whole numbers keep clear of the inner edges of 7 or 11 bins.
      x: rint(floats(-3, 3, finite=True)[n, 2])
      bins: [[7, 11], 7]
      weights: floats(1, 4, finite=True)[n]
      density: [true]
    defaults: {weights: null, density: false}
    dtypes: [float32, float64]
    cases:
      four-points: {expect: {equals: {any: [[1, 2], [0, 1]]}}}
      weighted-density:
        with: {weights: {float32: [1, 1, 4, 2]}, density: true}
        expect: {close: {any: [[0.015625, 0.046875], [0, 0.0625]]}}
  bounds-in-pairs:
    says: One pair for each column sets the outer edges, and points outside are not counted.
    cite: {numpy: args.range, mindspore: args.range}
    cases:
      narrower: {with: {pairs: [[0, 1.5], [0, 12]]}, expect: &narrower {equals: {any: [[2, 0], [0, 1]]}}}
  bounds-in-a-row:
    says: Two numbers for each column set the outer edges, and points outside are not counted.
    cite: {torch: [summary, args.range], paddle: args.ranges}
    cases:
      narrower: {with: {bounds: [0.0, 1.5, 0.0, 12.0]}, expect: *narrower}
  one-pair-each:
    says: Too few pairs raise ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      one: {with: {pairs: [[0, 1.5]]}, expect: {raises: ValueError}}
  ten-bins-by-default:
    says: By default each column has ten bins.
    cite: {mindspore: args.bins}
    cases:
      four-points: {without: [bins], expect: {shape: [10, 10], sums_to: 4}}
  nan-spreads:
    says: A bin sums its weights, so a NaN among them makes it NaN.
    cite: {torch: [summary, args.weight]}
    cases:
      one: {with: {weights: {float32: [.nan, 1, 2, 4]}}, expect: {close: {any: [[.nan, 5], [0, 2]]}}}
  result-shapes:
    says: All axes but the last list the points, and each bin counts those in it.
    cite: {torch: summary}
    cases:
      rank-4:
        with: {x: {float32: [[[[0, 0], [1, 7]], [[4, 8], [0.5, 5]]]]}}
        expect: {close: {any: [[1, 2], [0, 1]]}}
      no-points: {with: {x: {float32: {shape: [0, 2]}}}, expect: {close: {any: [[0, 0], [0, 0]]}}}
