format: 2
op: kthvalue
summary: The k-th smallest element along an axis, with its position.
traits: [reduction, differentiable]

calls:
  torch: torch.kthvalue(x, k, dim=axis, keepdim=keepdim)
  paddle: paddle.kthvalue(x, k, axis=axis, keepdim=keepdim)
  # Documented for Ascend alone, so no claim cites it.
  mindspore: mindspore.mint.kthvalue(x, k, dim=axis, keepdim=keepdim)
also:
  torch: ["x.kthvalue(k, dim=axis, keepdim=keepdim)"]
  paddle: ["x.kthvalue(k, axis=axis, keepdim=keepdim)"]

args:
  x: {float32: [[3, 1, 7], [4, 6, 5]]}
  k: 2

claims:
  kth-smallest:
    says: Counting from one, the k-th smallest and its position are found, by default along the last axis.
    cite: {torch: [summary, args.keepdim], paddle: [summary, args.axis, args.keepdim]}
    formula: ordering.kth_smallest
    inputs:
      x: numbers
      axis: any_axis(x)
      k: between(1, count(x, axis))
      keepdim: [true, false]
    defaults: {axis: -1, keepdim: false}
    cases:
      rows: {expect: {equals: [{any: [3, 5]}, {any: [0, 2]}]}}
      first-of-columns:
        with: {k: 1, axis: 0}
        expect: {equals: [{any: [3, 1, 5]}, {any: [0, 0, 1]}]}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993, 9007199254740992]}}
        expect: {equals: [{any: 9007199254740993}, {any: 0}]}
      repeats-count:
        with: {x: {float32: [1, 9, 1, 4]}, k: 3}
        expect: {equals: [{any: 4}, {any: 3}]}
      kept: {with: {axis: 0, keepdim: true}, expect: {equals: [{any: [[4, 6, 7]]}, {any: [[1, 1, 0]]}]}}
  keepdim:
    says: With keepdim, both outputs keep the axis with length one.
    cite: {torch: summary, paddle: args.keepdim}
    cases:
      rows: {with: {keepdim: true}, expect: {equals: [{any: [[3], [5]]}, {any: [[0], [2]]}]}}
  result-dtypes:
    says: The values keep the dtype of x, and the positions are int64.
    cite: {paddle: [args.x, returns]}
    expect: {outputs: [{dtype: x, equals: {any: [3, 5]}}, {equals: {int64: [0, 2]}}]}
    cases:
      listed: {cast: {x: [float16, float32, int32]}}
  axis-range:
    says: The axis lies between minus the rank and the last axis; a negative one counts from the end.
    cite: {paddle: args.axis}
    cases:
      lowest: {with: {axis: -2}, expect: {equals: [{any: [4, 6, 7]}, {any: [1, 1, 0]}]}}
      too-high: {with: {axis: 2}, expect: {forbidden: true}}
  empty-batch:
    says: An empty batch gives an empty result of the usual shape.
    cite: {torch: summary}
    cases:
      no-rows: {with: {x: {float32: {shape: [0, 3]}}}, expect: {outputs: [{shape: [0]}, {shape: [0]}]}}

probes:
  k-zero: {with: {k: 0}}
  k-above-length: {with: {k: 4}}
  nan: {with: {x: {float32: [.nan, 2, 1]}}}
