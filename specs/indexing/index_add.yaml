format: 2
op: index_add
summary: Add the slices of src to the slices of x that index names along one axis.
traits: [differentiable]

calls:
  numpy:
    call: numpy.add.at(x, index, src)  # in place, and along the first axis
    result: x
  torch:
    call: torch.index_add(x, axis, index, src, alpha=alpha)
    docs: torch.Tensor.index_add_
  paddle: paddle.index_add(x, index, axis, src, alpha=alpha)
  mindspore:
    call: mindspore.ops.index_add(x, index, src, axis)
    cast: {index: int32}
also:
  torch: ["x.index_add(axis, index, src, alpha=alpha)", "x.index_add_(axis, index, src, alpha=alpha)"]
  paddle: ["x.index_add(index, axis, src, alpha=alpha)"]

args:
  x: {float32: [[1, 2], [3, 4], [5, 6]]}
  index: {int64: [2, 0]}
  src: {float32: [[10, 20], [30, 40]]}
  axis: 0

claims:
  adds-the-slices:
    says: Slice i of src is added to the slice of x that index names at i.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      mindspore:  # its docs add into x itself, and an input that is overwritten has no gradient
        call: mindspore.ops.index_add(x.copy(), index, src, axis)
        cast: {index: int32}
    formula: picking.slices_added
    inputs: &slices
      x: numbers
      axis: any_axis(x)
      length: one_of(x.shape[axis] + 2, (x.shape[axis] + 1) // 2)
      index: positions(x.shape[axis])[length]
      src: numbers[picking.resized(x.shape, axis, length)]
    dtypes: [numbers, complex]
    cases:
      rows: {expect: &added {equals: {any: [[31, 42], [3, 4], [15, 26]]}}}
      column:
        with: {axis: 1, index: {int64: [1]}, src: {float32: [[10], [20], [30]]}}
        expect: {equals: {any: [[1, 12], [3, 24], [5, 36]]}}
      repeated-row:
        with: {index: {int64: [1, 1]}}
        expect: {equals: {any: [[1, 2], [43, 64], [5, 6]]}}
  alpha:
    says: src is multiplied by alpha first.
    # mint.index_add is documented for Ascend only, and adds into x itself.
    cite: {torch: [summary, args.alpha], paddle: args.alpha}
    calls:
      mindspore:
        call: mindspore.mint.index_add(x.copy(), axis, index, src, alpha=alpha)
        cast: {index: int32}
    formula: picking.slices_added(x, index, alpha * src, axis)
    inputs:
      <<: *slices
      alpha: one_of(3, 2 if "int" in DTYPE else -0.3)
    defaults: {alpha: 1}
    cases:
      minus-half: {with: {alpha: -0.5}, expect: {equals: {any: [[-14, -18], [3, 4], [0, -4]]}}}
      int64-beyond-float64:
        with: {x: {int64: [1]}, index: {int64: [0]}, src: {int64: [9007199254740993]}, alpha: 2}
        expect: {equals: {any: [18014398509481987]}}
  keeps-dtype:
    says: The result has the dtype and shape of x.
    cite: {paddle: [args.x, returns]}
    expect: {<<: *added, like: x}
    cases:
      listed:
        cast: {x: &listed [int32, int64, float16, float64], src: *listed}
  one-index-a-slice:
    says: index must be as long as src is on axis.
    cite: {torch: summary, mindspore: notes}
    cases:
      too-short: {with: {index: {int64: [2]}}, expect: {forbidden: true}}
  index-is-1d:
    says: index must have rank 1.
    cite: {torch: summary, paddle: args.index, mindspore: notes}
    cases:
      # One row, so that src still fits and only the rank is wrong.
      rank-2: {with: {index: {int64: [[2, 0]]}}, expect: {forbidden: true}}
  index-in-range:
    says: An index must lie between 0 and the length of the axis less one.
    cite: {mindspore: [notes, args.check_index_bound]}
    expect: {forbidden: true}
    cases:
      one-past: {with: {index: {int64: [3, 0]}}}
      negative: {with: {index: {int64: [-1, 0]}}}
  leaves-x-alone:
    says: The call does not alter x.
    cite: {torch: {api: torch.Tensor.index_add, part: summary}}
    cases:
      rows: {expect: {<<: *added, unchanged: [x]}}
  in-place:
    says: The in-place form adds to x itself.
    cite: {numpy: summary, torch: summary, paddle: summary}
    calls:
      torch: x.index_add_(axis, index, src)
      paddle: paddle.index_add_(x, index, axis, src)
      mindspore:
        call: mindspore.ops.index_add(x, index, src, axis)
        cast: {index: int32}
        result: x
    formula: picking.slices_added(x, index, src, axis)
    inputs:  # axis stays 0, as numpy's call has none
      x: numbers[..., n]
      index: positions(len(x))[len(x) + 1]
      src: numbers[len(index), *x.shape[1:]]
    gradient: false  # an input that is overwritten has none
    cases:
      rows: {expect: {after: {x: {float32: [[31, 42], [3, 4], [15, 26]]}}}}
      repeated-row:
        with: {index: {int64: [1, 1]}}
        expect: {equals: {any: [[1, 2], [43, 64], [5, 6]]}}
  mint-raises-type-error:
    says: In the mint function, a list as src raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: {call: "mindspore.mint.index_add(x, axis, index, src)", cast: {index: int32}}}
    expect: {raises: TypeError}
    cases:
      list: {with: {src: [[10.0, 20.0], [30.0, 40.0]]}}
  mint-raises-value-error:
    says: In the mint function, an axis out of range or an index of the wrong length raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: {call: "mindspore.mint.index_add(x, axis, index, src)", cast: {index: int32}}}
    expect: {raises: ValueError}
    cases:
      axis: {with: {axis: 2}}
      too-short: {with: {index: {int64: [2]}}}
  mint-adds-the-slices:
    says: The mint function adds alpha times each slice of src too.
    cite: {mindspore: [summary, args.input, args.dim, args.index, args.source, args.alpha]}
    calls:
      mindspore: {call: "mindspore.mint.index_add(x, axis, index, src, alpha=alpha)", cast: {index: int32}}
    cases:
      default: {expect: *added}
      twice: {with: {alpha: 2}, expect: {equals: {any: [[61, 82], [3, 4], [25, 46]]}}}

recipes:
  torch to mindspore:
    changes-x:
      says: It adds into x itself, and the index must be int32.
      from: [torch.index_add, torch.Tensor.index_add]
      plain: ["mindspore.ops.index_add(x, index.int(), src, axis)", "x.index_add(axis, index.int(), src, alpha=alpha)"]
      defaults: {alpha: 1}
      write: mindspore.ops.index_add(x.copy(), index.int(), alpha * src, axis)
    no-kernel:
      says: The in-place method has no CPU kernel.
      from: torch.Tensor.index_add_
      plain: x.index_add_(axis, index, src, alpha=alpha)
      defaults: {alpha: 1}
      write: x[:] = mindspore.ops.index_add(x.copy(), index.int(), alpha * src, axis)
