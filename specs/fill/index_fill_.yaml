format: 2
op: index_fill_
summary: Set whole slices of x along one axis to a value, in place.
traits: [in-place, differentiable]

calls:
  numpy:
    reimplemented: index_fill_
  torch: x.index_fill_(axis, index, value)
  paddle: paddle.index_fill_(x, index, axis, value)
  mindspore: x.index_fill_(axis, index, value)

args:
  x: {float32: [[0, 1, 2], [3, 4, 5]]}
  index: {int64: [0, 2]}
  axis: 1
  value: -1

claims:
  fills-in-place:
    says: The indexed slices of x itself hold value afterwards.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      columns:
        expect: {after: {x: {float32: [[-1, 1, -1], [-1, 4, -1]]}}}
      rows:
        with: {axis: 0, index: {int64: [1]}}
        expect: {after: {x: {float32: [[0, 1, 2], [-1, -1, -1]]}}}
  returns-the-result:
    says: The call returns the filled tensor, with the dtype and shape of x.
    cite: {paddle: [summary, {api: paddle.index_fill, part: returns}], mindspore: returns}
    expect: {like: x, equals: {any: [[-1, 1, -1], [-1, 4, -1]]}}
    cases:
      dtypes: {cast: {x: [int32, int64, float16, float32, float64]}}
  index-is-1d:
    says: index must have rank 1.
    cite: {paddle: {api: paddle.index_fill, part: args.index}}
    expect: {forbidden: true}
    cases:
      rank-0: {with: {index: {int64: 1}}}
      rank-2: {with: {index: {int64: [[0], [2]]}}}
      rank-3: {with: {index: {int64: [[[0, 2]]]}}}
      reported-shapes-in-range:
        with: {x: {float64: [[0, 0]]}, index: {int32: {shape: [2, 4, 5], fill: 1}}}
        control: {with: {index: {int32: [1]}}}
  index-rank-at-most-1:
    says: An index of rank above 1 raises RuntimeError.
    cite: {mindspore: raises.RuntimeError}
    cases:
      rank-2:
        with: {index: {int64: [[0], [2]]}}
        expect: {raises: RuntimeError}
  changes-only-the-slices:
    says: Only indexed slices change, so a call that fills none leaves x as it was.
    cite: {paddle: [summary, {api: paddle.index_fill, part: summary}]}
    cases:
      refused-on-axis-0:
        with: {axis: 0, index: {float32: [1]}}
        expect: {unchanged: [x]}
      refused-on-axis-1:
        with: {index: {float32: [0, 2]}}
        expect: {unchanged: [x]}
      rank-0-refused-on-axis-1:
        with: {index: {float32: 1}}
        expect: {unchanged: [x]}
      refused-on-a-square:
        with: {x: {float32: [[1, 2], [3, 4]]}, index: {float32: [0]}}
        expect: {unchanged: [x]}
      index-past-a-view:
        with: {x: {view: {float32: [[0, 1, 2], [3, 4, 5]]}, index: [0]}, axis: 0, index: {int64: [3]}}
        expect: {unchanged: [x.base]}
  follows-the-formula:
    says: Along any axis, each slice that index names becomes value, and the others stay.
    cite: &in-place
      torch: summary
      paddle: [summary, {api: paddle.index_fill, part: summary}]
      mindspore: summary
    formula: filling.slices(x, index, axis, value)
    inputs: &slices
      x: numbers
      axis: any_axis(x)
      index: positions(x.shape[axis])[x.shape[axis] // 2 + 1]
      value: number()
    dtypes: [numbers, complex, bool]
    gradient: false  # an input that is overwritten has none; the next claim fills a copy
    cases:
      last-row:
        with: {axis: 0, index: {int64: [1, 1]}, value: 0.5}
        expect: {equals: {float32: [[0, 1, 2], [0.5, 0.5, 0.5]]}}
      columns: {expect: {equals: {float32: [[-1, 1, -1], [-1, 4, -1]]}}}
  fills-a-copy:
    says: A copy of x that is filled holds value in the indexed slices, and x elsewhere.
    cite: *in-place
    calls:
      torch: x.clone().index_fill_(axis, index, value)
      paddle: paddle.index_fill_(x.clone(), index, axis, value)
      mindspore: x.copy().index_fill_(axis, index, value)
    formula: filling.slices(x, index, axis, value)
    inputs: {<<: *slices, value: [-0.5]}
    dtypes: [float32, float64]
    cases:
      columns: {expect: {equals: {float32: [[-1, 1, -1], [-1, 4, -1]]}}}

probes:
  negative-index: {with: {index: {int64: [-1]}}}
  empty-index: {with: {index: {int64: []}}}
  # An index value out of range, with every documented rule obeyed.
  just-out-of-range: {with: {index: {int64: [3]}}}
  below-range: {with: {index: {int64: [-4]}}}
  far-out-of-range: {with: {index: {int64: [1000000000]}}}
  # The same fault at other ranks.
  rank-2-out-of-range: {with: {index: {int64: [[0, 3]]}}}
  rank-3-out-of-range: {with: {index: {int64: [[[0, 1000000000]]]}}}
  # The shapes of https://github.com/PaddlePaddle/Paddle/issues/65044, which break both rules.
  reported-shapes-axis-0:
    with: &reported
      x: {float64: [[0, 0]]}
      index: {int32: {shape: [2, 4, 5], start: 0}}
      axis: 0
      value: 0.5
  reported-shapes-axis-1: {with: {<<: *reported, axis: 1}}
  reported-values-at-rank-1: {with: {<<: *reported, index: {int32: {shape: [40], start: 0}}}}

recipes:
  torch to mindspore:
    no-kernel:
      says: The in-place method has no CPU kernel.
      from: torch.Tensor.index_fill_
      write: x[:] = mindspore.ops.index_fill(x, axis, index.int(), value)
      covers: fills-a-copy
