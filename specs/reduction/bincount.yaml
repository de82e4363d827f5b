format: 2
op: bincount
summary: How often each non-negative integer occurs.
traits: [reduction, differentiable]

calls:
  numpy: numpy.bincount(x, weights=weights, minlength=minlength)
  torch: torch.bincount(x, weights=weights, minlength=minlength)
  paddle: paddle.bincount(x, weights=weights, minlength=minlength)
  mindspore: mindspore.ops.bincount(x, weights=weights, minlength=minlength)
also:
  torch: ["x.bincount(weights=weights, minlength=minlength)"]
  paddle: ["x.bincount(weights=weights, minlength=minlength)"]
  mindspore: ["x.bincount(weights=weights, minlength=minlength)"]

args:
  x: {int64: [1, 3, 1, 0]}

claims:
  counts-each-value:
    says: Position n holds how often n occurs, or the total of its weights, up to the largest value or to minlength.
    cite:
      numpy: summary
      torch: summary
      paddle: [summary, args.weights, args.minlength]
      mindspore: summary
    formula: reductions.occurrences
    inputs:
      x: integers(0, 100)[n]
      weights: floats[n]
      minlength: [120, 3]
    defaults: {weights: null, minlength: 0}
    # The floats are those of the weights.
    dtypes: [integers, float32, float64]
    # MindSpore's docs give an empty x both no bins and minlength bins.
    excludes: {mindspore: x.size == 0 and minlength > 0}
    expect: {equals: {any: [1, 2, 0, 1]}}
    cases:
      int64:
      int32: {cast: {x: int32}}
      weighted-and-padded:
        with: {weights: {float32: [0.5, -2, 0.25, 4]}, minlength: 5}
        expect: {equals: {any: [4, 0.75, 0, -2, 0]}}
  weights:
    says: With weights, each occurrence adds its weight.
    cite: {numpy: summary, torch: summary, paddle: args.weights, mindspore: summary}
    cases:
      signed: {with: {weights: {float32: [0.5, -2, 0.25, 4]}}, expect: {equals: {any: [4, 0.75, 0, -2]}}}
      float64-tenth:
        with: {x: {int64: [1]}, weights: {float64: [0.1]}}
        expect: {equals: {any: [0, 0.1]}}
  minlength:
    says: minlength pads the counts with zeros, and never cuts them short.
    cite: {numpy: summary, torch: summary, paddle: args.minlength, mindspore: summary}
    cases:
      longer: {with: {minlength: 6}, expect: {equals: {any: [1, 2, 0, 1, 0, 0]}}}
      shorter: {with: {minlength: 2}, expect: {equals: {any: [1, 2, 0, 1]}}}
  empty-gives-empty:
    says: An empty x gives no bins.
    cite: {torch: returns, mindspore: returns}
    cases:
      zero-size: {with: {x: {int64: {shape: [0]}}}, expect: {shape: [0]}}
  empty-with-minlength:
    says: An empty x still gives minlength bins, all zero.
    cite: {numpy: summary, torch: summary, paddle: args.minlength}
    cases:
      zero-size: {with: {x: {int64: {shape: [0]}}, minlength: 2}, expect: {equals: {any: [0, 0]}}}
  vector-only:
    says: x must have exactly one axis.
    cite: {numpy: args.x, torch: args.input, paddle: args.x, mindspore: args.input}
    cases:
      matrix: {with: {x: {int64: [[1, 3], [1, 0]]}}, expect: {forbidden: true}}
  nothing-negative:
    # MindSpore leaves negative elements undefined.
    says: Neither an element nor minlength may be negative.
    cite: {numpy: raises.ValueError, torch: [summary, args.minlength], paddle: [args.x, args.minlength]}
    expect: {forbidden: true}
    cases:
      element: {with: {x: {int64: [1, -1]}}}
      minlength: {with: {minlength: -1}}
  floats-raise-type-error:
    says: A floating-point x raises TypeError.
    cite: {numpy: raises.TypeError}
    cases:
      whole-numbers: {cast: {x: float32}, expect: {raises: TypeError}}

probes:
  integer-weights: {with: {weights: {int32: [1, 2, 3, 4]}}}

recipes:
  torch to mindspore:
    float-counts:
      says: The counts are float32, not int64.
      from: [torch.bincount, torch.Tensor.bincount]
      when: not passed(weights)
      write: mindspore.ops.bincount(x, minlength=minlength).astype(mindspore.int64)
