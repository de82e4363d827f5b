format: 2
op: lu_unpack
summary: The three matrices that a packed LU decomposition holds.
traits: [differentiable]

calls:
  torch:
    call: torch.lu_unpack(lu, pivots, unpack_data=data, unpack_pivots=order)
    cast: {pivots: int32}
  paddle:
    call: paddle.linalg.lu_unpack(lu, pivots, unpack_ludata=data, unpack_pivots=order)
    cast: {pivots: int32}
  mindspore:
    call: mindspore.ops.lu_unpack(lu, pivots, unpack_data=data, unpack_pivots=order)
    cast: {pivots: int32}

args:
  lu: {float32: [[4, 5, 6], [0.5, 7, 8], [0.25, 0.75, 9]]}
  pivots: {int64: [2, 3, 3]}

claims:
  p-l-u:
    says: P undoes the swaps, L is the part below the diagonal with ones on it, and U is the rest.
    cite: {torch: [summary, returns], paddle: [summary, returns], mindspore: [summary, returns]}
    formula: triangles.unpacked
    inputs:
      m: size(1, 33)
      n: size(1, 33)
      lu: floats(finite=True)[..., m, n]
      pivots: triangles.swaps(positions(1000)[*lu.shape[:-2], m if m < n else n])
      data: [true]
      order: [true]
    defaults: {data: true, order: true}
    dtypes: [float32, float64]
    cases:
      two-swaps:
        expect:
          equals:
            - {any: [[0, 0, 1], [1, 0, 0], [0, 1, 0]]}
            - {any: [[1, 0, 0], [0.5, 1, 0], [0.25, 0.75, 1]]}
            - {any: [[4, 5, 6], [0, 7, 8], [0, 0, 9]]}
  unwanted-parts-are-empty:
    says: A part that is not asked for is an empty tensor.
    cite: {torch: [args.unpack_data, args.unpack_pivots]}
    cases:
      no-data: {with: {data: false}, expect: {outputs: [{shape: [3, 3]}, {shape: [0]}, {shape: [0]}]}}
      no-pivots: {with: {order: false}, expect: {outputs: [{shape: [0]}, {shape: [3, 3]}, {shape: [3, 3]}]}}
  unwanted-parts-are-none:
    says: A part that is not asked for is None.
    cite: {mindspore: [args.unpack_data, args.unpack_pivots]}
    cases:
      no-data: {with: {data: false}, expect: {outputs: [{shape: [3, 3]}, {equals: null}, {equals: null}]}}
      no-pivots: {with: {order: false}, expect: {outputs: [{equals: null}, {shape: [3, 3]}, {shape: [3, 3]}]}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one:
        with: {lu: {float32: [[4, .nan], [0.5, 7]]}, pivots: {int64: [1, 2]}}
        expect: {outputs: [{}, {close: {any: [[1, 0], [0.5, 1]]}}, {close: {any: [[4, .nan], [0, 7]]}}]}
