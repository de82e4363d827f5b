format: 2
op: mode
summary: The most frequent element along an axis, with a position where it occurs.
traits: [reduction, differentiable]

calls:
  torch: torch.mode(x, dim=axis, keepdim=keepdim)
  paddle: paddle.mode(x, axis=axis, keepdim=keepdim)
also:
  torch: ["x.mode(dim=axis, keepdim=keepdim)"]
  paddle: ["x.mode(axis=axis, keepdim=keepdim)"]

args:
  x: {float32: [[2, 7, 7], [4, 9, 4]]}

claims:
  most-frequent:
    says: Each slice gives its commonest value, by default along the last axis.
    cite: {torch: [summary, args.keepdim], paddle: [summary, args.axis, args.keepdim]}
    formula: (along(ordering.commonest, x, axis, keepdim), None)
    inputs:
      axis: any_axis(len(any_shape))
      x: along(ordering.with_one_mode, numbers, axis)
      keepdim: [true, false]
    defaults: {axis: -1, keepdim: false}
    dtypes: [numbers, bool]
    gradient: false  # a step in one copy of the mode makes it another value; see found-among-copies
    cases:
      rows: {expect: {outputs: [{equals: {any: [7, 4]}}, {shape: [2]}]}}
      columns:
        with: {x: {float32: [[1, 5], [3, 5], [3, 2]]}, axis: 0}
        expect: {outputs: [{equals: {any: [3, 5]}}, {shape: [2]}]}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993, 9007199254740992, 9007199254740993]}}
        expect: {outputs: [{equals: {any: 9007199254740993}}, {}]}
      kept: {with: {keepdim: true}, expect: {outputs: [{equals: {any: [[7], [4]]}}, {}]}}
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
  found-among-copies:
    # Copies of one element of x move together, so their mode has a derivative.
    says: Both the value returned and the element at the position returned are the commonest value.
    cite: {torch: summary, paddle: summary}
    calls:
      torch: |
        y = x[picks]; r = torch.mode(y, dim=axis, keepdim=True)
        (r[0], torch.gather(y, axis, r[1]))
      paddle: |
        y = x[picks]; r = paddle.mode(y, axis=axis, keepdim=True)
        (r[0], paddle.take_along_axis(y, r[1], axis))
    formula: (along(ordering.commonest, x[picks], axis, True),) * 2
    inputs:
      x: numbers(distinct=True)[4]
      axis: any_axis(len(any_shape))
      picks: along(ordering.with_one_mode, positions(4), axis)
    dtypes: [float32, float64, int64]
    cases:
      columns:
        with: {x: {float32: [5, 7, 9]}, picks: {int64: [[0, 2], [1, 2], [1, 0]]}, axis: 0}
        expect: {equals: [{any: [[7, 9]]}, {any: [[7, 9]]}]}
  nan-is-not-zero:
    says: NaNs do not count towards any number.
    cite: {torch: summary}
    cases:
      outnumbered: {with: {x: {float32: [[0, 0, 1, 1, 1, nan, nan]]}}, expect: {outputs: [{equals: {any: [1]}}, {}]}}
  writes-to-out:
    says: The two tensors of out get the values and their positions.
    cite: {torch: args.out}
    calls:
      torch: torch.mode(x, out=out); out
      paddle: null
    cases:
      filled:
        with: {x: {float32: [9, 4, 1, 4, 0]}, out: {tuple: [{float32: -99}, {int64: -99}]}}
        expect: {outputs: [{equals: {any: 4}}, {one_of: [{equals: {any: 1}}, {equals: {any: 3}}]}]}

probes:
  two-modes: {with: {x: {float32: [5, 5, 1, 1]}}}
  all-distinct: {with: {x: {float32: [2, 3, 1]}}}
  mostly-nan: {with: {x: {float32: [.nan, 1, .nan]}}}
