format: 1
op: mode
summary: The most frequent element along an axis, with a position where it occurs.

calls:
  torch: torch.mode(x, dim=axis, keepdim=keepdim)
  paddle: paddle.mode(x, axis=axis, keepdim=keepdim)

args:
  x: {float32: [[2, 7, 7], [4, 9, 4]]}

claims:
  most-frequent:
    says: Each slice gives its commonest value, by default along the last axis.
    cite: {torch: summary, paddle: [summary, args.axis]}
    cases:
      rows: {expect: {outputs: [{equals: {any: [7, 4]}}, {shape: [2]}]}}
      columns:
        with: {x: {float32: [[1, 5], [3, 5], [3, 2]]}, axis: 0}
        expect: {outputs: [{equals: {any: [3, 5]}}, {shape: [2]}]}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993, 9007199254740992, 9007199254740993]}}
        expect: {outputs: [{equals: {any: 9007199254740993}}, {}]}
  index-of-an-occurrence:
    says: The position is one at which the mode occurs.
    cite: {torch: summary, paddle: summary}
    cases:
      twice:
        with: {x: {float32: [9, 4, 1, 4, 0]}}
        expect: {outputs: [{}, {one_of: [{equals: {any: 1}}, {equals: {any: 3}}]}]}
  keepdim:
    says: With keepdim, both outputs keep the axis with length one.
    cite: {torch: summary, paddle: args.keepdim}
    cases:
      rows:
        with: {keepdim: true}
        expect: {outputs: [{equals: {any: [[7], [4]]}}, {shape: [2, 1]}]}
  result-dtypes:
    says: The values keep the dtype of x, and the positions are int64.
    cite: {paddle: [args.x, returns]}
    expect: {outputs: [{dtype: x, equals: {any: [7, 4]}}, {dtype: int64}]}
    cases:
      listed: {cast: {x: [float32, float64, int32, int64]}}

probes:
  two-modes: {with: {x: {float32: [5, 5, 1, 1]}}}
  all-distinct: {with: {x: {float32: [2, 3, 1]}}}
  mostly-nan: {with: {x: {float32: [.nan, 1, .nan]}}}
