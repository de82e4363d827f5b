format: 2
op: diff
summary: The differences between neighbours along an axis.
traits: [differentiable]

calls:
  numpy: numpy.diff(x, n=n, axis=axis, prepend=prepend, append=append)
  torch: torch.diff(x, n=n, dim=axis, prepend=prepend, append=append)
  paddle: paddle.diff(x, n=n, axis=axis, prepend=prepend, append=append)
  mindspore: mindspore.ops.diff(x, n=n, axis=axis, prepend=prepend, append=append)
also:
  torch: ["x.diff(n=n, dim=axis, prepend=prepend, append=append)"]
  paddle: ["x.diff(n=n, axis=axis, prepend=prepend, append=append)"]
  mindspore: ["x.diff(n=n, axis=axis, prepend=prepend, append=append)"]

args:
  x: {float32: [[1, 4, 9], [2, 3, 1]]}

claims:
  next-minus-this:
    says: Once prepend and append are joined on, each element is subtracted from the next, n times over, by default along the last axis.
    cite:
      numpy: [summary, args.axis, args.n, args.prepend]
      torch: [summary, args.dim, args.n, args.prepend]
      paddle: [summary, args.axis, args.n, args.prepend, args.append]
      mindspore: [summary, args.axis, args.n, args.prepend, args.append]
    formula: reductions.differences
    inputs:
      x: numbers
      n: [1, 2, 3]
      axis: any_axis(x)
      prepend: numbers[reductions.resized(x.shape, axis, 2)]
      append: numbers[reductions.resized(x.shape, axis, 1)]
    defaults: {n: 1, axis: -1, prepend: null, append: null}
    dtypes: [numbers, complex, bool]
    excludes:
      # It takes only the first order, and rules out empty tensors, which one element would give.
      mindspore: >-
        n != 1 or x.size == 0
        or (x.ndim and x.shape[axis] == 1 and omitted("prepend") and omitted("append"))
    cases:
      rows: {expect: {equals: {any: [[3, 5], [1, -2]]}}}
      columns: {with: {axis: 0}, expect: {equals: {any: [[1, -1, -8]]}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992, 9007199254740993]}}
        expect: {equals: {any: [1]}}
      with-ends:
        with: {n: 1, prepend: {float32: [[0], [5]]}, append: {float32: [[10], [1]]}}
        expect: {equals: {any: [[1, 3, 5, 1], [-3, 1, -2, 0]]}}
  higher-orders:
    says: n repeats the differencing that many times.
    cite: {numpy: [summary, args.n], torch: [summary, args.n], paddle: [summary, args.n]}
    cases:
      second: {with: {n: 2}, expect: {equals: {any: [[2], [-3]]}}}
      second-with-prepend:
        with: {n: 2, prepend: {float32: [[0], [0]]}}
        expect: {equals: {any: [[2, 2], [-1, -3]]}}
  order-zero:
    says: With n of zero, x comes back unchanged.
    cite: {numpy: args.n}
    cases:
      zero: {with: {n: 0}, expect: {equals: {float32: [[1, 4, 9], [2, 3, 1]]}}}
  prepend-and-append:
    says: prepend and append, which match x off the axis, are joined to it before differencing.
    cite:
      numpy: args.prepend
      torch: args.prepend
      paddle: [args.prepend, args.append]
      mindspore: [args.prepend, args.append]
    cases:
      both:
        with: {prepend: {float32: [[0], [5]]}, append: {float32: [[10], [1]]}}
        expect: {equals: {any: [[1, 3, 5, 1], [-3, 1, -2, 0]]}}
      too-many-rows: {with: {prepend: {float32: [[0], [0], [0]]}}, expect: {forbidden: true}}
  keeps-dtype:
    says: The differences have the dtype of x.
    cite: {numpy: returns, paddle: [args.x, returns], mindspore: returns}
    expect: {dtype: x, equals: {any: [[3, 5], [1, -2]]}}
    cases:
      listed: {cast: {x: [float16, float64, int32]}}
  bool-marks-changes:
    says: For bool, the result is true where neighbours differ.
    cite: {numpy: notes}
    cases:
      each-pair:
        with: {x: {bool: [false, true, true, false]}}
        expect: {equals: {bool: [true, false, true]}}
  unsigned-wraps:
    says: Unsigned differences stay unsigned and wrap around.
    cite: {numpy: notes}
    cases:
      uint8: {with: {x: {uint8: [5, 3]}}, expect: {equals: {uint8: [254]}}}
  empty-raises-value-error:
    says: A tensor without elements raises ValueError.
    cite: {mindspore: notes}
    cases:
      zero-size: {with: {x: {float32: {shape: [0]}}}, expect: {raises: ValueError}}

probes:
  order-above-length: {with: {n: 4}}

recipes:
  torch to mindspore:
    second-order:
      says: Any order but 1 raises.
      from: [torch.diff, torch.Tensor.diff]
      when: passed(n) and n != 1
      holds: n == 2
      write: x.diff(axis=axis, prepend=prepend, append=append).diff(axis=axis)
