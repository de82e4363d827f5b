format: 2
op: cdist
summary: The distance from each row of one matrix to each row of another.
traits: [differentiable]

calls:
  torch: torch.cdist(x, y, p=p, compute_mode=mode)
  paddle: paddle.cdist(x, y, p=p, compute_mode=mode)
  mindspore: mindspore.ops.cdist(x, y, p=p)
also:
  paddle: ["x.cdist(y, p=p, compute_mode=mode)"]
  mindspore: ["mindspore.mint.cdist(x, y, p=p, compute_mode=mode)"]

args:
  x: {float32: [[0, 0], [3, 0]]}
  y: {float32: [[3, 4]]}

claims:
  every-pair:
    says: Each element is the p-norm of a row of x less a row of y, by default the Euclidean one.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: distances.across
    inputs:
      m: size(0, 33)
      n: size(0, 33)
      k: size(1, 70)
      batch: one_of((), (2,))
      x: floats(-8, 8, finite=True)[*batch, m, k]
      y: floats(-8, 8, finite=True)[*batch, n, k]
      p: [1.0, 3.0, .inf, 0.0, 0.5]
      mode: [donot_use_mm_for_euclid_dist, use_mm_for_euclid_dist]
    defaults: {p: 2.0, mode: use_mm_for_euclid_dist_if_necessary}
    dtypes: [float32, float64]
    cases:
      euclidean: {expect: {close: {any: [[5], [4]]}}}
      changed-elements: {with: {p: 0.0}, expect: {equals: {any: [[2], [1]]}}}
  few-rows-are-subtracted:
    says: With up to 25 rows the default takes differences, so close points far from zero keep their distance.
    cite: {torch: args.compute_mode, paddle: args.compute_mode}
    cases:
      far-out: {with: {x: {float32: [[10000, 10003]]}, y: {float32: [[10004, 10000]]}}, expect: {close: {any: [[5]]}}}
  bad-values:
    says: A negative p, or rows of different lengths, raise ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      negative-p: {with: {p: -1.0}}
      longer-rows: {with: {y: {float32: [[3, 4, 5]]}}}
  two-or-three-axes:
    says: Ranks that differ or exceed three, or batches that do not broadcast, raise ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      two-and-three: {with: {y: {float32: [[[3, 4]]]}}}
      four: {with: {x: {float32: [[[[0, 0]]]]}, y: {float32: [[[[3, 4]]]]}}}
      two-against-three: {with: {x: {float32: {shape: [2, 1, 2]}}, y: {float32: {shape: [3, 1, 2]}}}}
  bad-types:
    says: An integer p, or integer tensors, raise TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      int-p: {with: {p: 2}}
      int32: {cast: {x: int32, y: int32}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[0, 0], [.nan, 0]]}}, expect: {close: {any: [[5], [.nan]]}}}
  batch-shapes:
    says: There may be several batch axes.
    cite: {torch: args.x1}
    cases:
      rank-4:
        with: {x: {float32: [[[[0, 0]], [[3, 0]]]]}, y: {float32: [[[[3, 4]], [[3, 2]]]]}}
        expect: {close: {any: [[[[5]], [[2]]]]}}
  direct-mode:
    says: Told not to use a matrix product, it keeps small distances between many large points.
    cite: {torch: args.compute_mode}
    cases:
      26-rows:
        with: {x: {float32: {shape: [26, 1], fill: 4097}}, y: {float32: [[4096]]}, mode: donot_use_mm_for_euclid_dist}
        expect: {close: {float32: {shape: [26, 1], fill: 1}}}

recipes:
  torch to mindspore:
    int-order:
      says: The order must be a float; an int raises.
      from: torch.cdist
      when: kinds(p) == ('int',)
      write: mindspore.ops.cdist(x, y, p=float(p))
      holds: ndim(x) == ndim(y) < 4
