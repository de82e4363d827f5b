format: 2
op: setitem
summary: Overwrite the part of x that a subscript selects.
traits: [in-place, differentiable]

calls:
  numpy: x[index] = value
  torch: x[index] = value
  paddle: x[index] = value
  mindspore: x[index] = value

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  index: 1
  value: 9.0

claims:
  number-fills-the-selection:
    says: A number replaces every selected element of x itself.
    cite: &guides
      numpy: &numpy {url: "https://numpy.org/doc/stable/user/basics.indexing.html"}
      torch: &torch {url: "https://docs.pytorch.org/docs/stable/tensor_view.html"}  # it defers to numpy's guide
      paddle: &paddle {url: "https://paddlepaddle.org.cn/documentation/guides/beginner/tensor_index_cn.html"}
      mindspore: &mindspore {url: "https://mindspore.cn/docs/en/r2.5.0/model_train/model_building/tensor_and_parameter.html"}
    formula: subscripts.written(x, value, index)
    inputs:
      x: numbers[n, ...]
      index: one_of(n - 1, -n, positions(n)[(n + 1) // 2])
      value: number()
    dtypes: [numbers, complex, bool]
    gradient: false  # an input that is overwritten has none; later claims write into a copy
    cases:
      row: {expect: {equals: &row {float32: [[1, 2, 3], [9, 9, 9]]}, after: {x: *row}}}
      minus-infinity: {with: {value: -.inf}, expect: {equals: {float32: [[1, 2, 3], [-.inf, -.inf, -.inf]]}}}
      float64-tenth: {with: {x: {float64: [1, 2]}, value: 0.1}, expect: {equals: {float64: [1, 0.1]}}}
      int64-beyond-float64:
        with: {x: {int64: [1, 2]}, value: 9007199254740993}
        expect: {equals: {int64: [1, 9007199254740993]}}
  writes-a-slice:
    says: A tensor is broadcast to the slice and replaces it.
    cite: *guides
    calls:
      numpy: y = x.copy(); y[..., start::step] = value
      torch: y = x.clone(); y[..., start::step] = value
      paddle: y = x.clone(); y[..., start::step] = value
      mindspore: y = x.copy(); y[..., start::step] = value
    formula: subscripts.written(x, value, ..., subscripts.span(start, None, step))
    inputs:
      x: numbers[..., n]
      start: one_of(n // 2, 0)
      step: [2, 1]
      whole: subscripts.read(x, ..., subscripts.span(start, None, step)).shape
      value: numbers[one_of(whole, whole[-1:], (*whole[:-1], 1), ())]
    dtypes: [float32, float64, int64]
    cases:
      outer-columns: {with: {start: 0, step: 2, value: {float32: [7, 8]}}, expect: {equals: {any: [[7, 2, 8], [7, 5, 8]]}}}
  slices-are-clamped:
    says: As in Python, a bound outside the axis is clamped, so a slice may select nothing.
    cite: &not-mindspore {numpy: *numpy, torch: *torch, paddle: *paddle}
    cases:
      both-ends: {with: {x: &four {float32: [1, 2, 3, 4]}, index: {slice: "-9:9:3"}}, expect: {equals: {any: [9, 2, 3, 9]}}}
      start-after-stop: {with: {x: *four, index: {slice: "3:1"}}, expect: {equals: {any: [1, 2, 3, 4]}}}
  writes-backwards:
    says: With a negative step, the values are written from the end towards the start.
    cite: {numpy: *numpy, paddle: *paddle}
    calls:
      numpy: y = x.copy(); y[start:stop:step] = value
      torch: y = x.clone(); y[start:stop:step] = value
      paddle: y = x.clone(); y[start:stop:step] = value
      mindspore: y = x.copy(); y[start:stop:step] = value
    formula: subscripts.written(x, value, subscripts.span(start, stop, step))
    inputs:
      x: numbers[n, ...]
      start: one_of(None, -2, n + 2)
      stop: one_of(None, 0, -n - 5)
      step: [-1, -2]
      value: numbers[subscripts.read(x, subscripts.span(start, stop, step)).shape]
    dtypes: [float32]
    cases:
      stop-before-the-first:
        with: {x: *four, start: 2, stop: -9, step: -1, value: {float32: [7, 8, 9]}}
        expect: {equals: {any: [9, 8, 7, 4]}}
  writes-at-positions:
    says: Each slice of the value goes where an index tensor points.
    cite: *guides
    calls:
      numpy: y = x.copy(); y[index] = value
      torch: y = x.clone(); y[index] = value
      paddle: y = x.clone(); y[index] = value
      mindspore: y = x.copy(); y[index] = value
    formula: subscripts.written(x, value, index)
    inputs:
      x: numbers[n, ...]
      index: positions(n, distinct=True)[(n + 1) // 2]
      value: numbers[one_of((len(index), *x.shape[1:]), x.shape[1:], ())]
    dtypes: [float32, float64, int64]
    cases:
      reversed-rows:
        with: {index: &swap {int64: [1, 0]}, value: {float32: [[7], [8]]}}
        expect: {equals: {any: [[8, 8, 8], [7, 7, 7]]}}
  slice-beside-a-tensor:
    says: Slices and index tensors can be mixed, and select what they would read.
    cite: *guides
    calls:
      numpy: y = x.copy(); y[1::2, index] = value
      torch: y = x.clone(); y[1::2, index] = value
      paddle: y = x.clone(); y[1::2, index] = value
      mindspore: y = x.copy(); y[1::2, index] = value
    formula: subscripts.written(x, value, subscripts.span(1, None, 2), index)
    inputs:
      m: size(2)
      x: numbers[m, n, ...]
      index: positions(n, distinct=True)[(n + 1) // 2]
      value: numbers[one_of((m // 2, len(index), *x.shape[2:]), (len(index), *x.shape[2:]))]
    dtypes: [float32]
    cases:
      second-row: {with: {index: {int64: [2, 0]}, value: {float32: [7, 8]}}, expect: {equals: {any: [[1, 2, 3], [8, 5, 7]]}}}
  several-tensors:
    says: Index tensors broadcast, and if a slice lies between them the value has their axes first.
    cite: *guides
    cases:
      pairs:
        with: {index: {tuple: [*swap, {int64: [0, 2]}]}, value: {float32: [7, 8]}}
        expect: {equals: {any: [[1, 2, 8], [7, 5, 6]]}}
      apart:
        with:
          x: {float32: {shape: [2, 2, 2]}}
          index: {tuple: [*swap, &all {slice: ":"}, {int64: [1]}]}
          value: {float32: [[1, 2], [3, 4]]}
        expect: {equals: {any: [[[0, 3], [0, 4]], [[0, 1], [0, 2]]]}}
  writes-under-a-mask:
    says: The values go to the true positions of a mask, in row-major order.
    cite: *not-mindspore
    calls:
      numpy: y = x.copy(); y[index] = value
      torch: y = x.clone(); y[index] = value
      paddle: y = x.clone(); y[index] = value
      mindspore: y = x.copy(); y[index] = value
    formula: subscripts.written(x, value, index)
    inputs:
      x: numbers[n, ...]
      index: bools[x.shape[:one_of(x.ndim, 1)]]
      value: numbers[one_of(subscripts.read(x, index).shape, ())]
    dtypes: [float32, int64]
    cases:
      elements:
        with: {index: &mask {bool: [[false, true, false], [true, false, false]]}, value: {float32: [7, 8]}}
        expect: {equals: {any: [[1, 7, 3], [8, 5, 6]]}}
  number-under-a-mask:
    says: A number replaces the elements under a mask, and no others.
    cite: *not-mindspore
    cases:
      minus-infinity: {with: {index: *mask, value: -.inf}, expect: {equals: {any: [[1, -.inf, 3], [-.inf, 5, 6]]}}}
      float64-tenth: {with: {index: *mask, value: 0.1}, cast: {x: float64}, expect: {equals: {float64: [[1, 0.1, 3], [0.1, 5, 6]]}}}
      columns: {with: {index: {tuple: [*all, {bool: [true, false, true]}]}}, expect: {equals: {any: [[9, 2, 9], [9, 5, 9]]}}}
      nothing: {with: {index: {bool: [false, false]}}, expect: {equals: {any: [[1, 2, 3], [4, 5, 6]]}}}
  none-selects-everything:
    says: None adds an axis to the selection and leaves the shape of x alone.
    cite: *guides
    cases:
      alone: {with: {index: null, value: {float32: [7, 8, 9]}}, expect: {equals: {any: [[7, 8, 9], [7, 8, 9]]}}}
  writes-through-a-view:
    says: In a view, the selected elements change, and with them those of the tensor behind it.
    cite: *not-mindspore
    cases:
      int-in-a-transpose:
        with: {x: &transposed {view: {float32: [[1, 2], [3, 4]]}, axes: [1, 0]}, index: 0, value: {float32: [8, 9]}}
        expect: &column {after: {x.base: {float32: [[8, 2], [9, 4]]}}}
      tensor-in-a-transpose: {with: {x: *transposed, index: {int64: [0]}, value: {float32: [8, 9]}}, expect: *column}
      mask-in-a-transpose:
        with: {x: *transposed, index: {bool: [[false, true], [false, false]]}}
        expect: {after: {x.base: {float32: [[1, 2], [9, 4]]}}}
      tensor-in-a-stepped-slice:
        with: {x: {view: *four, index: ["1::2"]}, index: {int64: [1]}}
        expect: {after: {x.base: {float32: [1, 2, 3, 9]}}}
  keeps-dtype:
    says: The value is converted to the dtype of x.
    cite: {numpy: *numpy, paddle: *paddle, mindspore: *mindspore}
    cases:
      fraction-into-ints: {with: {x: {int32: [1, 2]}, value: 7.75}, expect: {equals: {int32: [1, 7]}}}
      ints-into-floats: {with: {value: {int64: [7, 8, 9]}}, expect: {equals: &counted {float32: [[1, 2, 3], [7, 8, 9]]}}}
      float64-at-positions: {with: {index: {int64: [1]}, value: {float64: [7, 8, 9]}}, expect: {equals: *counted}}
  value-must-fit:
    says: A tensor value must broadcast to the shape of the selection.
    cite: {numpy: *numpy, paddle: *paddle, mindspore: *mindspore}
    expect: {forbidden: true}
    cases:
      too-short: {with: {value: {float32: [7, 8]}}}
      too-many-rows: {with: {value: {float32: {shape: [2, 3]}}}}
  last-value-stays:
    says: Where a position repeats, the last value for it stays.
    cite: {numpy: *numpy}
    cases:
      twice: {with: {x: *four, index: {int64: [1, 1]}, value: {float32: [7, 8]}}, expect: {equals: {any: [1, 8, 3, 4]}}}
  augmented:
    says: An augmented assignment reads the selection, combines it with the value and writes it back.
    cite: {numpy: *numpy, mindspore: *mindspore}
    calls:
      numpy: x[index] += value
      torch: x[index] += value
      paddle: x[index] += value
      mindspore: x[index] += value
    cases:
      row: {expect: &raised {after: {x: {float32: [[1, 2, 3], [13, 14, 15]]}}}}
      positions: {with: {index: {int64: [1]}}, expect: *raised}

probes:
  negative-position: {with: {index: {int64: [-1]}}}
  int-out-of-range: {with: {index: 2}}

recipes:
  torch to paddle:
    tensor-in-a-view:
      says: In a transposed or sliced view, a tensor index writes to the wrong elements.
      from: x[index] = value
      when: is_tensor(index) and shared(x) and as_shown()
      write: y = x.clone(); y[index] = value; x[:] = y
  torch to mindspore:
    tensor-in-a-view:
      says: A write by a tensor index can part x from its views and from the tensor that it views.
      from: x[index] = value
      when: is_tensor(index) and shared(x) and as_shown()
      write: y = x.copy(); y[index] = value; x[:] = y
