format: 2
op: sort
summary: The elements in order along an axis.
traits: [differentiable]

calls:
  numpy: numpy.sort(x, axis=axis)
  torch: torch.sort(x, dim=axis, descending=descending).values
  paddle: paddle.sort(x, axis=axis, descending=descending)
  mindspore: mindspore.ops.sort(x, axis=axis, descending=descending)[0]
also:
  torch: ["x.sort(dim=axis, descending=descending).values"]
  paddle: ["x.sort(axis=axis, descending=descending)"]
  mindspore: ["x.sort(axis=axis, descending=descending)[0]"]

args:
  x: {int32: [[3, 1, 2], [0, 5, 4]]}  # MindSpore warns of lost accuracy in float32

claims:
  ascending:
    says: Each slice is put in ascending order, by default along the last axis.
    cite:
      numpy: [summary, args.axis]
      torch: summary
      paddle: [summary, args.axis]
      mindspore: [summary, args.axis, args.descending]
    formula: along(ordering.in_order, x, axis)
    inputs: {x: numbers, axis: any_axis(x)}
    defaults: {axis: -1}
    dtypes: [numbers, complex, bool]
    cases:
      rows: {expect: {equals: {any: [[1, 2, 3], [0, 4, 5]]}}}
      columns: {with: {axis: 0}, expect: {equals: {any: [[0, 1, 2], [3, 5, 4]]}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993, 9007199254740992, -9223372036854775808]}}
        expect: {equals: {any: [-9223372036854775808, 9007199254740992, 9007199254740993]}}
  descending:
    says: With descending, the largest element comes first.
    cite: {torch: summary, paddle: args.descending, mindspore: args.descending}
    formula: along(ordering.in_order, x, axis, False, descending)
    inputs: {x: numbers, axis: any_axis(x), descending: [true, false]}
    defaults: {axis: -1}
    dtypes: [float32, float64, uint8, int64]
    cases:
      ends-of-int32:
        with: {x: {int32: [0, -2147483648, 2147483647]}, descending: true}
        expect: {equals: {any: [2147483647, 0, -2147483648]}}
      columns: {with: {axis: 0, descending: true}, expect: {equals: {any: [[3, 5, 4], [0, 1, 2]]}}}
  values-and-indices:
    says: The call returns the sorted values and where each came from.
    cite: {torch: summary, paddle: [summary, returns], mindspore: [args.axis, args.descending, returns]}
    calls:
      torch: torch.sort(x, dim=axis, descending=descending)
      paddle: paddle.compat.sort(x, dim=axis, descending=descending)
      mindspore: mindspore.ops.sort(x, axis=axis, descending=descending)
      numpy: null
    formula: ordering.top(x, None, axis, descending)
    inputs: {x: numbers, axis: any_axis(x), descending: [true, false]}
    defaults: {axis: -1, descending: false}
    cases:
      rows: {expect: {equals: [{any: [[1, 2, 3], [0, 4, 5]]}, {any: [[1, 2, 0], [0, 2, 1]]}]}}
      columns-descending:
        with: {axis: 0, descending: true}
        expect: {equals: [{any: [[3, 5, 4], [0, 1, 2]]}, {any: [[0, 1, 1], [1, 0, 0]]}]}
  keeps-dtype:
    says: The sorted tensor has the dtype and shape of x.
    cite: {numpy: returns, paddle: [args.x, returns]}
    expect: {like: x, equals: {any: [[1, 2, 3], [0, 4, 5]]}}
    cases:
      listed: {cast: {x: [float32, float64, int16, uint8]}}
  nan-sorts-last:
    says: NaN comes after every number, infinity included.
    cite: {numpy: notes}
    cases:
      mixed:
        with: {x: {float32: [.nan, .inf, 1, .nan, -.inf]}}
        expect: {equals: {any: [-.inf, 1, .inf, .nan, .nan]}}
  complex-by-real-part-first:
    says: Complex numbers are ordered by real part, then by imaginary part.
    cite: {numpy: notes}
    cases:
      tied-real-parts:
        with: {x: {complex64: [2+0j, 1+9j, 1-1j]}}
        expect: {equals: {complex64: [1-1j, 1+9j, 2+0j]}}
  returns-a-copy:
    says: The result is a copy, and x keeps its order.
    cite: {numpy: summary}
    cases:
      rows: {expect: {unchanged: [x], copy_of: x}}
  method-sorts-in-place:
    says: The method form reorders x itself.
    cite: {numpy: summary}
    calls: {numpy: x.sort(), torch: x.sort(), paddle: x.sort(), mindspore: x.sort()}
    cases:
      rows: {expect: {after: {x: {int32: [[1, 2, 3], [0, 4, 5]]}}}}
  stable:
    says: With stable, equal elements keep their order.
    cite: {torch: args.stable, paddle: args.stable}
    calls:
      numpy: null
      torch: torch.sort(x, stable=True)[1]
      paddle: paddle.compat.sort(x, stable=True)[1]
      mindspore: x.sort(stable=True)[1]
    formula: along(ordering.order, x, -1)
    inputs: {x: "rint(floats(-2, 2, finite=True)[..., n])"}
    dtypes: [float32]
    gradient: false
    cases:
      ties: {with: {x: {float32: [1, 0, 1, 0]}}, expect: {equals: {any: [1, 3, 0, 2]}}}
  stable-zeros:
    says: With stable, the two zeros, which are equal, keep their order.
    cite: {numpy: args.stable, paddle: args.stable}
    calls:
      numpy: numpy.sort(x, stable=True)
      torch: torch.sort(x, stable=True).values
      paddle: paddle.sort(x, stable=True)
    cases:
      mixed: {with: {x: {float32: [0.0, -0.0, -1, 0.0]}}, expect: {equals: {any: [-1, 0.0, -0.0, 0.0]}, signed_zeros: true}}
  any-algorithm:
    says: Every algorithm gives the same order.
    cite: {numpy: args.kind}
    calls: {numpy: "numpy.sort(x, kind=kind)"}
    expect: {equals: {any: [[1, 2, 3], [0, 4, 5]]}}
    cases:
      heapsort: {with: {kind: heapsort}}
      mergesort: {with: {kind: mergesort}}
  in-place-options:
    says: The method takes the axis and the algorithm too.
    cite: {numpy: [args.axis, args.kind]}
    calls: {numpy: "x.sort(axis=axis, kind=kind)"}
    cases:
      columns: {with: {axis: 0, kind: heapsort}, expect: {after: {x: {int32: [[0, 1, 2], [3, 5, 4]]}}}}
  method-errors:
    says: The method raises ValueError for an axis out of range, and TypeError for an order that is no bool.
    cite: {mindspore: [raises.ValueError, raises.TypeError]}
    calls: {mindspore: "x.sort(axis=axis, descending=descending)[0]"}
    cases:
      past-the-end: {with: {axis: 2}, control: {with: {axis: 1}}, expect: {raises: ValueError}}
      text: {with: {descending: "yes"}, control: {with: {descending: true}}, expect: {raises: TypeError}}
  stable-in-place:
    says: With stable, the method keeps the two zeros in their order.
    cite: {numpy: args.stable}
    calls: {numpy: "x.sort(stable=True); x", torch: null, paddle: null, mindspore: null}
    cases:
      mixed: {with: {x: {float32: [0.0, -0.0, -1, 0.0]}}, expect: {equals: {any: [-1, 0.0, -0.0, 0.0]}, signed_zeros: true}}

probes:
  nan-descending: {with: {x: {float32: [1, .nan, 2]}, descending: true}}
  bool: {with: {x: {bool: [true, false, true]}}}

recipes:
  torch to paddle:
    values-only:
      says: It returns only the values, so [0] picks the first row of them.
      from: &calls ["torch.sort(x, dim=axis, descending=descending, stable=stable)", "x.sort(dim=axis, descending=descending, stable=stable)"]
      plain: [paddle.sort, paddle.Tensor.sort]
      when: kept()
      write: paddle.compat.sort(x, dim=axis, descending=descending, stable=stable)
      holds: not has_bools(x)
      cases: &ties
        stable: {with: {x: {float32: [1, 0, 1, 0]}, stable: true}}
  torch to mindspore:
    int32-indices:
      says: The indices are int32, not int64.
      from: *calls
      plain: ["mindspore.ops.sort(x, axis=axis, descending=descending)", "x.sort(axis=axis, descending=descending)"]
      when: kept() and (not uses('values', '[0]') or uses('indices', '[1]'))
      write: values, indices = mindspore.ops.sort(x, axis=axis, descending=descending); values, indices.astype(mindspore.int64)
      holds: not has_bools(x)
      cases: *ties
      covers: stable
    plain-tuple:
      says: The pair is a plain tuple, with [0] for .values and [1] for .indices.
      from: [torch.sort, torch.Tensor.sort]
      plain: x.sort(axis=axis, descending=descending).values
      when: uses('values', 'indices')
      write: x.sort(axis=axis, descending=descending)[0]
      holds: not has_bools(x)
