format: 2
op: argsort
summary: The positions that would put the elements in order along an axis.
traits: []

calls:
  numpy: numpy.argsort(x, axis=axis, stable=stable)
  torch: torch.argsort(x, dim=axis, descending=descending, stable=stable)
  paddle: paddle.argsort(x, axis=axis, descending=descending, stable=stable)
  mindspore: mindspore.ops.argsort(x, axis=axis, descending=descending)
also:
  numpy: ["x.argsort(axis=axis, stable=stable)"]
  torch: ["x.argsort(dim=axis, descending=descending, stable=stable)"]
  paddle: ["x.argsort(axis=axis, descending=descending, stable=stable)"]
  mindspore: ["x.argsort(axis=axis, descending=descending)"]

args:
  x: {float32: [[3, 1, 2], [0, 5, 4]]}

claims:
  ascending:
    says: The positions list each slice from smallest to largest, by default along the last axis.
    cite:
      numpy: [summary, args.axis]
      torch: [summary, signature]
      paddle: [summary, args.axis]
      mindspore: [summary, args.axis]
    formula: along(ordering.order, x, axis)
    inputs: {x: numbers(distinct=True), axis: any_axis(x)}
    defaults: {axis: -1}
    dtypes: [numbers, complex]
    cases:
      rows: {expect: {equals: {any: [[1, 2, 0], [0, 2, 1]]}}}
      columns: {with: {axis: 0}, expect: {equals: {any: [[1, 0, 0], [0, 1, 1]]}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993, 9007199254740992]}}
        expect: {equals: {any: [1, 0]}}
      float64-gap: {with: {x: {float64: [1.000000000001, 1]}}, expect: {equals: {any: [1, 0]}}}
  descending:
    says: With descending, the position of the largest element comes first.
    cite: {torch: args.descending, paddle: args.descending, mindspore: args.descending}
    formula: along(ordering.order, x, axis, False, descending)
    inputs: {x: numbers(distinct=True), axis: any_axis(x), descending: [true, false]}
    defaults: {axis: -1}
    dtypes: [float32, float64, uint8, int64]
    cases:
      unsigned: {with: {x: {uint8: [0, 255, 1]}, descending: true}, expect: {equals: {any: [1, 2, 0]}}}
      columns: {with: {axis: 0, descending: true}, expect: {equals: {any: [[0, 1, 1], [1, 0, 0]]}}}
  stable:
    says: With stable, equal elements stay in their original order.
    cite: {numpy: [args.stable, args.axis], torch: [summary, signature], paddle: [args.stable, args.axis]}
    formula: along(ordering.order, x, axis)
    inputs: {x: rint(numbers), axis: any_axis(x), stable: [true]}
    defaults: {axis: -1}
    dtypes: [numbers, bool]
    cases:
      past-insertion-sort:  # short inputs are often sorted stably by accident
        with: {x: {int32: [1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0]}, stable: true}
        expect: {equals: {any: [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18]}}
      zeros-of-both-signs:
        with: {x: {float32: [0.0, -0.0, 0.0, -1]}, stable: true}
        expect: {equals: {any: [3, 0, 1, 2]}}
      columns:
        with: {x: {int32: [[2, 1], [1, 1], [2, 0]]}, axis: 0, stable: true}
        expect: {equals: {any: [[1, 2], [0, 0], [2, 1]]}}
  stable-descending:
    says: A stable descending sort does not reverse equal elements.
    cite: {torch: [summary, signature], paddle: [args.descending, args.stable, args.axis]}
    formula: along(ordering.order, x, axis, False, descending)
    inputs: {x: rint(numbers), axis: any_axis(x), descending: [true], stable: [true]}
    defaults: {axis: -1}
    dtypes: [float32, float64, uint8, int64]
    cases:
      pairs:
        with: {x: {float32: [1, 2, 1, 2]}, descending: true, stable: true}
        expect: {equals: {any: [1, 3, 0, 2]}}
      columns:
        with: {x: {int32: [[2, 1], [1, 1], [2, 0]]}, axis: 0, descending: true, stable: true}
        expect: {equals: {any: [[0, 0], [2, 1], [1, 2]]}}
  indices-are-int64:
    says: Positions are int64, whatever the dtype of x.
    cite: {torch: [summary, {api: torch.sort, part: signature}], paddle: [args.x, returns]}
    expect: {equals: {int64: [[1, 2, 0], [0, 2, 1]]}}
    cases:
      listed: {cast: {x: [bfloat16, float16, float64, int16]}}
  none-flattens:
    says: Passing None as the axis sorts the flattened tensor.
    cite: {numpy: args.axis}
    cases:
      explicit: {with: {axis: null}, expect: {equals: {any: [3, 1, 2, 0, 5, 4]}}}
  nan-sorts-last:
    says: The position of a NaN comes after those of all numbers.
    cite: {numpy: [notes, {api: numpy.sort, part: notes}]}
    cases:
      first: {with: {x: {float32: [.nan, .inf, 1]}}, expect: {equals: {any: [2, 1, 0]}}}
  any-algorithm:
    says: Every algorithm gives the same order.
    cite: {numpy: args.kind}
    calls: {numpy: "numpy.argsort(x, kind=kind)"}
    expect: {equals: {any: [[1, 2, 0], [0, 2, 1]]}}
    cases:
      heapsort: {with: {kind: heapsort}}
      mergesort: {with: {kind: mergesort}}
  method-errors:
    says: The method raises ValueError for an axis out of range, and TypeError for an order that is no bool.
    cite: {mindspore: [raises.ValueError, raises.TypeError]}
    calls: {mindspore: "x.argsort(dim=axis, descending=descending)"}
    cases:
      past-the-end: {with: {axis: 2}, control: {with: {axis: 1}}, expect: {raises: ValueError}}
      text: {with: {descending: "yes"}, control: {with: {descending: true}}, expect: {raises: TypeError}}

probes:
  0-d: {with: {x: {float32: 3}}}

recipes:
  torch to mindspore:
    int32-indices:
      says: The indices are int32, not int64.
      from: [torch.argsort, torch.Tensor.argsort]
      write: mindspore.ops.argsort(x, axis=axis, descending=descending).astype(mindspore.int64)
