format: 2
op: getitem
summary: Read the part of x that a subscript selects.
traits: [differentiable]

calls:
  numpy: x[index]
  torch: x[index]
  paddle: x[index]
  mindspore: x[index]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  index: 1

claims:
  int-drops-an-axis:
    says: An int picks one position on its axis, counting from the end if negative, and the axis goes.
    cite: &guides
      numpy: &numpy {url: "https://numpy.org/doc/stable/user/basics.indexing.html"}
      torch: &torch {url: "https://docs.pytorch.org/docs/stable/tensor_view.html"}  # it defers to numpy's guide
      paddle: &paddle {url: "https://paddlepaddle.org.cn/documentation/guides/beginner/tensor_index_cn.html"}
      mindspore: &mindspore {url: "https://mindspore.cn/docs/en/r2.5.0/model_train/model_building/tensor_and_parameter.html"}
    formula: subscripts.read(x, index)
    inputs: {x: "numbers[n, ...]", index: "one_of(n - 1, 0, -1, -n, n // 2)"}
    dtypes: [numbers, complex, bool]
    cases:
      row: {expect: {equals: {float32: [4, 5, 6]}}}
      negative: {with: {index: -2}, expect: {equals: {float32: [1, 2, 3]}}}
  ints-pick-an-element:
    says: With an int for every axis, the result is one element.
    cite: *guides
    cases:
      corner: {with: {index: {tuple: [1, -1]}}, expect: {equals: {any: 6}}}
      0-d-tensor: {with: {index: {tuple: [{int64: 1}, 0]}}, expect: {equals: {any: 4}}}
  slices-forwards:
    says: A slice keeps its axis, and runs from start up to but not including stop.
    cite: *guides
    calls:
      numpy: x[..., start:stop:step]
      torch: x[..., start:stop:step]
      paddle: x[..., start:stop:step]
      mindspore: x[..., start:stop:step]
    formula: subscripts.read(x, ..., subscripts.span(start, stop, step))
    inputs: {x: "numbers[..., n]", start: "one_of(1 % (n + 1), None, n // 2)", stop: "one_of(None, n, (n + 1) // 2)", step: [2, null, 3]}
    dtypes: [float32, int64, bool]
    cases:
      every-other: {with: {start: 0, stop: 3, step: 2}, expect: {equals: {any: [[1, 3], [4, 6]]}}}
      one-column: {with: {start: 1, stop: 2, step: 1}, expect: {equals: {any: [[2], [5]]}}}
  slices-are-clamped:
    says: As in Python, a negative bound counts from the end, and one outside the axis is clamped.
    cite: &not-mindspore {numpy: *numpy, torch: *torch, paddle: *paddle}
    calls:
      numpy: x[start:stop:step]
      torch: x[start:stop:step]
      paddle: x[start:stop:step]
      mindspore: x[start:stop:step]
    formula: subscripts.read(x, subscripts.span(start, stop, step))
    inputs: {x: "numbers[n, ...]", start: "one_of(-n - 3, -2, n + 2)", stop: "one_of(n + 5, -1, -n - 1)", step: [1, 2]}
    dtypes: [float32]
    cases:
      both-ends: {with: {x: &four {float32: [1, 2, 3, 4]}, start: -9, stop: 9, step: 3}, expect: {equals: {any: [1, 4]}}}
      start-after-stop: {with: {x: *four, start: 3, stop: 1, step: 1}, expect: {shape: [0]}}
  slices-backwards:
    says: A negative step walks backwards, by default from the last element through the first.
    cite: &numpy-and-paddle {numpy: *numpy, paddle: *paddle}
    calls:
      numpy: x[start:stop:step]
      torch: x[start:stop:step]
      paddle: x[start:stop:step]
      mindspore: x[start:stop:step]
    formula: subscripts.read(x, subscripts.span(start, stop, step))
    inputs: {x: "numbers[n, ...]", start: "one_of(None, -2, n + 2, -n - 2)", stop: "one_of(None, 0, -n - 1, -n - 5, -1)", step: [-1, -2]}
    dtypes: [float32]
    cases:
      reversed: {with: {x: *four, start: null, stop: null, step: -1}, expect: &reversed {equals: {any: [4, 3, 2, 1]}}}
      stop-before-the-first: {with: {x: *four, start: 3, stop: -9, step: -1}, expect: *reversed}
      stop-at-the-first: {with: {x: *four, start: 9, stop: 0, step: -2}, expect: {equals: {any: [4, 2]}}}
  none-adds-an-axis:
    says: None inserts an axis of length 1, and an ellipsis stands for all the axes that are not named.
    cite: *guides
    calls:
      numpy: x[None, ..., None, index]
      torch: x[None, ..., None, index]
      paddle: x[None, ..., None, index]
      mindspore: x[None, ..., None, index]
    formula: subscripts.read(x, None, ..., None, index)
    inputs: {x: "numbers[..., n]", index: "one_of(n - 1, 0)"}
    dtypes: [float32]
    cases:
      column: {expect: {equals: {any: [[[2], [5]]]}}}
  tensor-picks-slices:
    says: An index tensor picks slices of the first axis, which may repeat, and its axes replace that one.
    cite: *guides
    formula: subscripts.read(x, index)
    inputs: {x: "numbers[n, ...]", index: "positions(n)[one_of((n + 2,), (2, 3))]"}
    dtypes: [numbers, complex, bool]
    cases:
      repeated: {with: {index: {int64: [1, 1, 0]}}, expect: {equals: {any: [[4, 5, 6], [4, 5, 6], [1, 2, 3]]}}}
      int32-matrix: {with: {index: {int32: [[1], [0]]}}, expect: {equals: {any: [[[4, 5, 6]], [[1, 2, 3]]]}}}
  list-picks-slices:
    says: A list of ints acts as an index tensor, and a list of bools as a mask.
    cite: *guides
    cases:
      ints: {with: {index: [1, 0]}, expect: {equals: {any: [[4, 5, 6], [1, 2, 3]]}}}
      bools: {with: {index: [false, true]}, expect: {equals: {any: [[4, 5, 6]]}}}
  negative-positions:
    says: A negative element of an index tensor counts from the end.
    cite: {numpy: *numpy, torch: *torch}
    calls:
      numpy: x[..., index]
      torch: x[..., index]
      paddle: x[..., index]
      mindspore: x[..., index]
    formula: subscripts.read(x, ..., index)
    inputs: {x: "numbers[..., n]", index: "positions(n, negative=True)[n + 1]"}
    dtypes: [float32]
    cases:
      both-ends: {with: {index: {int64: [-1, -3]}}, expect: {equals: {any: [[3, 1], [6, 4]]}}}
  neighbours-stay-in-place:
    says: Index tensors broadcast, and if they are neighbours their axes take their place.
    cite: *guides
    calls:
      numpy: x[:, i, j]
      torch: x[:, i, j]
      paddle: x[:, i, j]
      mindspore: x[:, i, j]
    formula: subscripts.read(x, subscripts.span(), i, j)
    inputs: {x: "numbers[2, m, n, ...]", i: "positions(m)[one_of((3, 1), (4,))]", j: "positions(n)[4]"}
    dtypes: [float32]
    cases:
      pairs:
        with: {x: &cube {float32: {shape: [2, 3, 4], start: 0}}, i: {int64: [2, 0]}, j: {int64: [1]}}
        expect: {equals: {any: [[9, 1], [21, 13]]}}
  separated-tensors-go-first:
    says: If a slice lies between index tensors, their axes come first.
    cite: *guides
    calls:
      numpy: x[:, i, :, j]
      torch: x[:, i, :, j]
      paddle: x[:, i, :, j]
      mindspore: x[:, i, :, j]
    formula: subscripts.read(x, subscripts.span(), i, subscripts.span(), j)
    inputs: {x: "numbers[2, m, 3, n]", i: "positions(m)[one_of((4,), (2, 1))]", j: "positions(n)[4]"}
    dtypes: [float32]
    cases:
      one-pair:
        with: {x: {float32: {shape: [2, 2, 2, 2], start: 0}}, i: {int64: [1]}, j: {int64: [0]}}
        expect: {equals: {any: [[[4, 6], [12, 14]]]}}
  none-beside-a-tensor:
    says: None does not change which axis of x an index tensor applies to.
    cite: *guides
    cases:
      before:
        with: {index: {tuple: [null, &all {slice: ":"}, &swap {int64: [1, 0]}]}}
        expect: {equals: {any: [[[2, 1], [5, 4]]]}}
      after: {with: {index: {tuple: [*swap, null]}}, expect: {equals: {any: [[[4, 5, 6]], [[1, 2, 3]]]}}}
  slice-beside-a-tensor:
    says: Slices and index tensors can be mixed, each on its own axis.
    cite: *guides
    calls:
      numpy: x[1::2, index]
      torch: x[1::2, index]
      paddle: x[1::2, index]
      mindspore: x[1::2, index]
    formula: subscripts.read(x, subscripts.span(1, None, 2), index)
    inputs: {m: size(2), x: "numbers[m, n, ...]", index: "positions(n)[one_of((3,), (2, 2))]"}
    dtypes: [float32]
    cases:
      second-row: {with: {index: {int64: [2, 0]}}, expect: {equals: {any: [[6, 4]]}}}
  int-counts-as-a-tensor:
    says: An int counts as an index tensor, so a slice between it and another sends their axes first.
    cite: {numpy: *numpy, mindspore: *mindspore}
    cases:
      apart: {with: &apart {x: *cube, index: {tuple: [1, *all, {int64: [3, 0]}]}}, expect: {equals: {any: [[15, 19, 23], [12, 16, 20]]}}}
  int-is-applied-first:
    says: Ints and slices are applied before index tensors, so an int does not move their axes.
    cite: {paddle: *paddle}
    cases:
      apart: {with: *apart, expect: {equals: {any: [[15, 12], [19, 16], [23, 20]]}}}
  mask-picks-in-order:
    says: A mask over the first axes picks their true positions in row-major order, along one axis.
    cite: *not-mindspore
    formula: subscripts.read(x, index)
    inputs: {x: "numbers[n, ...]", index: "bools[x.shape[:one_of(x.ndim, 1, 2)]]"}
    dtypes: [float32, float64, int64, bool]
    cases:
      elements: {with: {index: {bool: [[false, true, false], [true, false, true]]}}, expect: {equals: {any: [2, 4, 6]}}}
      no-rows: {with: {index: {bool: [false, false]}}, expect: {shape: [0, 3]}}
  mask-on-a-later-axis:
    says: A mask after a slice applies to the next axis.
    cite: *not-mindspore
    cases:
      columns: {with: {index: {tuple: [*all, {bool: [true, false, true]}]}}, expect: {equals: {any: [[1, 3], [4, 6]]}}}
      beside-a-tensor: {with: {index: {tuple: [*swap, {bool: [true, false, true]}]}}, expect: {equals: {any: [4, 3]}}}
  true-adds-an-axis:
    says: True selects everything, under a new first axis of length 1.
    cite: {paddle: *paddle, mindspore: *mindspore}
    cases:
      matrix: {with: {index: true}, expect: {equals: {any: [[[1, 2, 3], [4, 5, 6]]]}}}
  false-selects-nothing:
    says: False gives a new first axis of length 0.
    cite: {paddle: *paddle}
    cases:
      matrix: {with: {index: false}, expect: {shape: [0, 2, 3]}}
  basic-gives-a-view:
    says: Ints, slices and None give a view of x.
    cite: *not-mindspore
    expect: {view_of: x}
    cases:
      int:
      stepped: {with: {index: {tuple: [*all, {slice: "::2"}]}}}
      none: {with: {index: {tuple: [null, 1]}}}
  advanced-gives-a-copy:
    says: An index tensor or a mask gives a copy.
    cite: *not-mindspore
    expect: {copy_of: x}
    cases:
      every-row: {with: {index: {int64: [0, 1]}}}
      mask: {with: {index: {bool: [true, true]}}}
  shapes-must-fit:
    says: Index tensors must broadcast, and a mask must have the lengths of the axes that it covers.
    cite: *numpy-and-paddle
    expect: {forbidden: true}
    cases:
      two-and-three:
        with: {index: {tuple: [*swap, {int64: [0, 1, 2]}]}}
        control: {with: {index: {tuple: [*swap, *swap]}}}
      short-mask: {with: {index: {bool: [true]}}}
  index-in-range:
    says: An index must be less than the length of its axis.
    cite: {numpy: *numpy, mindspore: *mindspore}
    expect: {forbidden: true}
    cases:
      int: {with: {index: 2}}
      tensor: {with: {index: {int64: [2]}}}

probes:
  zero-step: {with: {index: {slice: "::0"}}}
  too-many-indices: {with: {index: {tuple: [0, 0, 0]}}}
  uint8-tensor: {with: {index: {uint8: [1, 0]}}}
  float-tensor: {with: {index: {float32: [1, 0]}}}
  nested-list: {with: {index: [[1, 0], [0, 1]]}}

recipes:
  torch to paddle:
    none-first:
      says: After a None, a tensor in the index is applied to the wrong axis.
      from: x[index]
      when: kinds(index)[0] == 'none' and 'tensor' in kinds(index)
      holds: "'none' not in kinds(index)[1:]"
      write: x[None][(slice(None), *index[1:])]
    none-second:
      says: After a None, a tensor in the index is applied to the wrong axis.
      from: x[index]
      when: kinds(index)[:2] == ('slice', 'none') and 'tensor' in kinds(index)
      holds: "'none' not in kinds(index)[2:]"
      write: x[:, None][(index[0], slice(None), *index[2:])]
      cases: {column: {with: {index: {tuple: [*all, null, {int64: [0]}]}}}}
    nested-list:
      says: A list of lists is one index for the first axis, not one index an axis.
      from: x[index]
      when: kinds(index)[0] == 'sequence' and as_shown()
      write: x[tuple(index)]
    tensor-in-a-view:
      says: On a transposed or sliced view, a tensor that indexes a later axis picks wrong elements.
      from: ["x[..., index]", "x[1::2, index]"]
      plain: ["x[..., index]", "x[1::2, index]"]
      when: is_tensor(index) and has_integers(index) and as_shown()
      write: ["x.contiguous()[..., index]", "x.contiguous()[1::2, index]"]
      cases:
        transposed: {with: {x: {view: {float32: [[1, 2], [3, 4]]}, axes: [1, 0]}, index: {int64: [0]}}}
    int-after-none:
      says: With an int after two Nones that a slice parts, the axes come in another order.
      from: x[None, ..., None, index]
      plain: x[None, ..., None, index]
      when: is_int(index) and as_shown()
      write: x[..., index][None, ..., None]
  torch to mindspore:
    int-counts-as-a-tensor:
      says: If a slice parts an int from a tensor, the tensor's axis moves to the front, as in NumPy.
      from: x[index]
      when: kinds(index)[:2] == ('int', 'slice') and 'tensor' in kinds(index)
      write: x[index[0]][index[1:]]
