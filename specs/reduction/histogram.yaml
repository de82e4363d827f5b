format: 2
op: histogram
summary: Counts, weights or densities over bins, and the bins' edges.
traits: [reduction]

calls:
  numpy: numpy.histogram(x, bins=bins, weights=weights, density=density)[0]
  torch: torch.histogram(x, bins=bins, weight=weights, density=density)[0]
  paddle: paddle.histogram(x, bins=bins, weight=weights, density=density)
  mindspore: mindspore.numpy.histogram(x, bins=bins, weights=weights, density=density)[0]
also:
  torch: ["x.histogram(bins=bins, weight=weights, density=density)[0]"]
  paddle: ["x.histogram(bins=bins, weight=weights, density=density)"]

args:
  x: {float32: [1, 2, 2.5, 5]}
  bins: 2

claims:
  spans-the-data:
    says: With no range, equal bins run from the smallest element to the largest, and each gets its count, weight or density.
    cite:
      numpy: [args.bins, args.range, args.weights, args.density]
      torch: [summary, args.weight, args.density]
      paddle: [summary, args.weight, args.density]
      mindspore: [args.bins, args.range, args.weights, args.density]
    formula: reductions.heights(x, reductions.equal_edges(x, bins), weights, density)
    inputs:
      # Quarters keep clear of the inner edges of 7 or 11 bins.
      x: rint(numbers * 4) / 4
      bins: [7, 11, 1]
      weights: numbers(1, 4, finite=True)[x.shape]
      density: [true, false]
    defaults: {weights: null, density: false}
    cases:
      vector: {expect: {equals: {any: [3, 1]}}}
      float64-close-together:
        with: {x: {float64: [1, 1.0000000001, 1.000000001]}}
        expect: {equals: {any: [2, 1]}}
      weighted-density:
        with: {weights: {float32: [1, 2, 1, 4]}, density: true}
        expect: {close: {any: [0.25, 0.25]}}
  weights:
    says: Each element adds its weight to its bin, and the weights have the shape of x.
    cite: {numpy: args.weights, torch: args.weight, paddle: args.weight, mindspore: args.weights}
    cases:
      fractions: {with: {weights: {float32: [0.5, 0.25, 2, 4]}}, expect: {equals: {any: [2.75, 4]}}}
      too-few: {with: {weights: {float32: [1, 1]}}, expect: {forbidden: true}}
  density:
    says: With density, the heights are scaled so that the bins' areas add up to one.
    cite: {numpy: args.density, torch: args.density, paddle: args.density, mindspore: args.density}
    cases:
      width-two: {with: {density: true}, expect: {close: {any: [0.375, 0.125]}}}
  explicit-edges:
    says: bins may list the edges of uneven bins, and each gets its count, weight or density.
    cite:
      numpy: [args.bins, args.weights, args.density]
      torch: [args.bins, args.weight, args.density]
      mindspore: [args.bins, args.weights, args.density]
    formula: reductions.heights(x, bins, weights, density)
    inputs:
      # Quarters keep clear of the inner edges.
      x: rint(floats * 4) / 4
      bins: [{float32: [-3, -1.125, 0.375, 0.875, 3.5]}]
      weights: floats(1, 4, finite=True)[x.shape]
      density: [true, false]
    defaults: {weights: null, density: false}
    dtypes: [float32]
    # Paddle takes only a number of bins.
    excludes: {paddle: "True"}
    cases:
      uneven: {with: {bins: {float32: [0, 1.5, 2.25, 8]}}, expect: {equals: {any: [1, 1, 2]}}}
      weighted-density:
        with: {bins: {float32: [0, 4, 6]}, weights: {float32: [1, 2, 1, 4]}, density: true}
        expect: {close: {any: [0.125, 0.25]}}
  edges-increase:
    says: Listed edges must be in increasing order.
    cite: {numpy: args.bins, torch: summary}
    cases:
      shuffled: {with: {bins: {float32: [0, 6, 3]}}, expect: {forbidden: true}}
  returns-edges:
    says: The second output holds the edges, one more than there are bins.
    cite:
      numpy: [returns, args.range]
      torch: [returns, summary]
      mindspore: [returns, args.range]
    calls:
      numpy: numpy.histogram(x, bins=bins)
      torch: torch.histogram(x, bins=bins)
      mindspore: mindspore.numpy.histogram(x, bins=bins)
    formula: (reductions.heights(x, reductions.equal_edges(x, bins)), reductions.equal_edges(x, bins))
    inputs:
      # Quarters keep clear of the inner edges of 7 or 11 bins.
      x: rint(numbers * 4) / 4
      bins: [7, 11]
    dtypes: [float32, float64, int64]
    # Paddle returns no edges.
    excludes: {paddle: "True"}
    cases:
      vector: {expect: {close: [{any: [3, 1]}, {any: [1, 3, 5]}]}}
  ten-bins-by-default:
    says: By default there are ten bins.
    cite: {numpy: args.bins, mindspore: args.bins}
    cases:
      vector: {without: [bins], expect: {shape: [10], sums_to: 4}}
  bounds:
    says: range sets the outer edges, and elements outside are not counted.
    cite: {numpy: args.range, torch: [summary, args.range], mindspore: args.range}
    calls:
      numpy: numpy.histogram(x, bins=bins, range=bounds)[0]
      torch: torch.histogram(x, bins=bins, range=bounds)[0]
      mindspore: mindspore.numpy.histogram(x, bins=bins, range=bounds)[0]
    cases:
      narrower: {with: {bounds: {tuple: [0.0, 3.0]}}, expect: {equals: {any: [1, 2]}}}
  too-few-weights:
    says: Fewer weights than elements raise ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      two: {with: {weights: {float32: [1, 1]}}, expect: {raises: ValueError}}

probes:
  nan: {with: {x: {float32: [1, .nan, 5]}}}

recipes:
  torch to paddle:
    counts-only:
      says: It returns only the counts, as int64 if unweighted, and not a pair with the edges.
      from: ["torch.histogram(x, bins=bins, weight=weights, density=density)", "x.histogram(bins=bins, weight=weights, density=density)"]
      plain: paddle.histogram
      when: not is_tensor(bins)
      write: paddle.histogram(x, bins=bins, weight=weights, density=density).astype(x.dtype), paddle.histogram_bin_edges(x, bins=bins)
      holds: not density or min(x) < max(x)
  torch to mindspore:
    ten-bins:
      says: The default is 10 bins, not 100.
      from: &calls [torch.histogram, torch.Tensor.histogram]
      plain: mindspore.numpy.histogram
      when: not passed(bins)
      write: mindspore.numpy.histogram(x, bins=100, weights=weights, density=density)[0]
    unsorted-edges:
      says: Edges that do not increase give other counts.
      from: *calls
      plain: mindspore.numpy.histogram
      when: is_tensor(bins) and as_shown()
      none: Such edges define no bins, so neither count means anything; sort them first.
