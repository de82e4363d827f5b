format: 2
op: gather_nd
summary: Read the elements or slices whose leading coordinates are the rows of index.
traits: [differentiable]

calls:
  paddle: paddle.gather_nd(x, index)
  mindspore: mindspore.ops.gather_nd(x, index)
also:
  paddle: [x.gather_nd(index)]
  mindspore: [x.gather_nd(index)]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  index: {int64: [[1, 2], [0, 1]]}

claims:
  picks-elements:
    says: Each set of coordinates picks an element, or a slice if there are fewer than x has axes, and the other axes of index shape the result.
    cite: {paddle: [summary, returns], mindspore: summary}
    formula: picking.by_rows
    inputs:
      x: numbers
      leading: x.shape[:between(1, x.ndim)]
      flat: positions(prod(leading))[one_of((prod(leading) + 2,), (2, 3))]
      index: picking.coordinate_rows(flat, leading)
    dtypes: [numbers, complex, bool]
    cases:
      two: {expect: {equals: {any: [6, 2]}}}
      rank-3-index: {with: {index: {int64: [[[1, 0]], [[0, 2]]]}}, expect: {equals: {any: [[4], [3]]}}}
      one-row: {with: {index: {int64: [[1]]}}, expect: {equals: {any: [[4, 5, 6]]}}}
  picks-slices:
    says: Fewer coordinates than x has axes pick a whole slice.
    cite: {paddle: [summary, returns], mindspore: summary}
    cases:
      rows: {with: {index: {int64: [[1], [0]]}}, expect: {equals: {any: [[4, 5, 6], [1, 2, 3]]}}}
  no-more-coordinates-than-axes:
    says: The last axis of index must not be longer than the rank of x.
    cite: {paddle: args.index, mindspore: summary}
    cases:
      three: {with: {index: {int64: [[0, 0, 0]]}}, expect: {forbidden: true}}
  x-dtypes:
    says: x may be bool, a float or a wide integer.
    cite: {paddle: args.x}
    cases:
      listed:
        with: {x: {int32: [[0, 0, 0], [0, 0, 1]]}}
        cast: {x: [bool, float16, float64, int32, int64]}
        expect: {equals: {any: [1, 0]}}
  index-dtypes:
    says: index is int32 or int64, and nothing else.
    cite: {paddle: args.index}
    cases:
      int32: {cast: {index: int32}, expect: {equals: {any: [6, 2]}}}
      float32: {cast: {index: float32}, expect: {forbidden: true}}

probes:
  negative-index: {with: {index: {int64: [[-1, -1]]}}}
  # Column 3 does not exist, but its flat position lies inside x.
  past-the-end-of-a-row: {with: {index: {int64: [[0, 3]]}}}
