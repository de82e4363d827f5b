format: 2
op: index_fill
summary: Set whole slices along one axis to a value.
traits: [differentiable]

calls:
  numpy:
    reimplemented: index_fill
  torch:
    call: torch.index_fill(x, axis, index, value)
    docs: torch.Tensor.index_fill_  # the function has no docstring
  paddle: paddle.index_fill(x, index, axis, value)
  mindspore:
    call: mindspore.ops.index_fill(x, axis, index, value)
    cast: {index: int32}

args:
  x: {float32: [[0, 1, 2], [3, 4, 5]]}
  index: {int64: [0, 2]}
  axis: 1
  value: -1

claims:
  fills-the-slices:
    says: The indexed slices hold value, and the rest is x.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      columns:
        expect: {equals: {float32: [[-1, 1, -1], [-1, 4, -1]]}}
      rows:
        with: {axis: 0, index: {int64: [1]}}
        expect: {equals: {float32: [[0, 1, 2], [-1, -1, -1]]}}
      repeated-index:
        with: {index: {int64: [2, 2]}}
        expect: {equals: {float32: [[0, 1, -1], [3, 4, -1]]}}
      float64-tenth:
        with: {x: {float64: [1, 2]}, axis: 0, index: {int64: [1]}, value: 0.1}
        expect: {equals: {float64: [1, 0.1]}}
  leaves-x-alone:
    says: The result is a new tensor, and x keeps its values.
    cite: {torch: {api: torch.Tensor.index_fill, part: summary}}
    cases:
      columns:
        expect: {unchanged: [x], like: x}
  keeps-dtype:
    says: x may have any of five dtypes, and the result has its dtype and shape.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, equals: {any: [[-1, 1, -1], [-1, 4, -1]]}}
    cases:
      listed: {cast: {x: [int32, int64, float16, float32, float64]}}
  index-dtypes:
    says: index may be int32 or int64.
    cite: {paddle: args.index}
    expect: {equals: {float32: [[-1, 1, -1], [-1, 4, -1]]}}
    cases:
      listed: {cast: {index: [int32, int64]}}
  index-is-int32-or-int64:
    says: index has no dtype but int32 and int64.
    cite: {torch: args.index, paddle: args.index}
    expect: {forbidden: true}
    cases:
      other: {cast: {index: [int16, float32]}}
      bool: {with: {index: {bool: [true, false, true]}}}
  index-is-1d:
    says: index must have rank 1.
    cite: {paddle: args.index}
    expect: {forbidden: true}
    cases:
      rank-0: {with: {index: {int64: 1}}}
      rank-2: {with: {index: {int64: [[0], [2]]}}}
      rank-3: {with: {index: {int64: [[[0, 2]]]}}}
      reported-shapes-in-range:
        with: {x: {float64: [[0, 0]]}, index: {int32: {shape: [2, 4, 5], fill: 1}}}
        control: {with: {index: {int32: [1]}}}
  follows-the-formula:
    says: Along any axis, each slice that index names holds value, and the others are those of x.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: filling.slices(x, index, axis, value)
    inputs: &slices
      x: numbers
      axis: any_axis(x)
      index: positions(x.shape[axis])[x.shape[axis] // 2 + 1]
      value: number()
    dtypes: [numbers, complex, bool]
    cases:
      last-row:
        with: {axis: 0, index: {int64: [1, 1]}, value: 0.5}
        expect: {equals: {float32: [[0, 1, 2], [0.5, 0.5, 0.5]]}}
      columns: {expect: {equals: {float32: [[-1, 1, -1], [-1, 4, -1]]}}}
  fills-with-a-tensor:
    says: value may be a tensor, whose one element fills the slices.
    cite: {mindspore: [summary, args.value]}
    formula: filling.slices(x, index, axis, value)
    inputs: {<<: *slices, value: "numbers[()]"}
    dtypes: [float32, float64]
    cases:
      columns:
        with: {value: {float32: 0.5}}
        expect: {equals: {float32: [[0.5, 1, 0.5], [0.5, 4, 0.5]]}}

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
  negative-axis: {with: {axis: -1}}

recipes:
  torch to paddle:
    value-gradient:
      says: A repeated index counts more than once in the gradient of a tensor value.
      from: torch.index_fill
      when: is_tensor(value) and has_ties(index)
      write: paddle.index_fill(x, index.unique(), axis, value)
      cases: {twice: {with: {index: {int64: [0, 0]}, value: {float32: 0.5}}}}
      covers: "fills-with-a-tensor:gradient"
  torch to mindspore:
    changes-the-index:
      says: Negative indices are overwritten with their positive equivalents.
      from: torch.index_fill
      when: ndim(index) == 1 and min(index) < 0
      write: mindspore.ops.index_fill(x, axis, (index % x.shape[axis]).int(), value)
    int32-index:
      says: The index must be int32.
      from: torch.index_fill
      plain: mindspore.ops.index_fill(x, axis, index, value)
      write: mindspore.ops.index_fill(x, axis, index.int(), value)
