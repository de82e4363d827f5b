format: 2
op: all
summary: Whether every element along some axes is true.
traits: [reduction]

calls:
  numpy: numpy.all(x, axis=axis, keepdims=keepdim, where=where)
  torch: torch.all(x, dim=axis, keepdim=keepdim)
  paddle: paddle.all(x, axis=axis, keepdim=keepdim)
  mindspore: mindspore.ops.all(x, axis=axis, keep_dims=keepdim)
also:
  numpy: ["x.all(axis=axis, keepdims=keepdim, where=where)"]
  torch: ["x.all(dim=axis, keepdim=keepdim)"]
  paddle: ["x.all(axis=axis, keepdim=keepdim)"]
  mindspore: ["x.all(dim=axis, keepdim=keepdim)", "mindspore.mint.all(x, dim=axis, keepdim=keepdim)"]

args:
  x: {bool: [[true, true, true], [true, false, true]]}

claims:
  and-along-axes:
    says: The named axes, or all by default, reduce to true only where no element is false.
    cite:
      numpy: [summary, args.axis, args.keepdims]
      torch: [summary, args.dim, args.keepdim]
      paddle: [summary, args.axis, args.keepdim]
      mindspore: [summary, args.axis, args.keep_dims]
    formula: all(x != 0, axis, keepdim)
    inputs:
      x: reductions.rarely_zero(numbers(nonzero=True), positions(1000000))
      axis: any_axes(x)
      keepdim: [true, false]
    defaults: {axis: null, keepdim: false}
    dtypes: [numbers, complex, bool]
    excludes: {torch: omitted("axis") and not omitted("keepdim")}
    cases:
      everything: {expect: {equals: {any: false}}}
      keepdim: {with: {axis: 1, keepdim: true}, expect: {equals: {any: [[true], [false]]}}}
      two-axes:
        with: {x: {bool: [[[true, true], [true, true]], [[true, true], [false, true]]]}, axis: {tuple: [0, 2]}}
        expect: {equals: {any: [true, false]}}
  numbers-give-bool:
    says: A number is true unless it is zero, and the result is bool.
    cite: {numpy: [summary, returns], torch: [summary, notes], paddle: [args.x, returns]}
    expect: {equals: {bool: [true, false]}}
    cases:
      fractions: {with: {x: {float64: [[1e-300, -0.5], [1, -0.0]]}, axis: 1}}
      high-bits: {with: {x: {int64: [[4294967296, 2], [1, 0]]}, axis: 1}}
      imaginary: {with: {x: {complex64: [[0+1j, 1], [1, 0]]}, axis: 1}}
  nan-is-true:
    says: NaN and the infinities count as true.
    cite: {numpy: notes}
    cases:
      all-three: {with: {x: {float32: [.nan, .inf, -.inf]}}, expect: {equals: {any: true}}}
  uint8-stays-uint8:
    says: A uint8 x gives a uint8 result.
    cite: {torch: notes}
    cases:
      nonzero: {with: {x: {uint8: [2, 4]}}, expect: {equals: {uint8: 1}}}
  where-selects:
    says: Only the elements that where selects are tested.
    cite: {numpy: [args.where, args.axis, args.keepdims]}
    formula: all((x != 0) | ~where, axis, keepdim)
    inputs:
      x: reductions.rarely_zero(numbers(nonzero=True), positions(1000000))
      axis: any_axes(x)
      keepdim: [true, false]
      where: one_of(bools[x.shape], bools[x.shape[-1:]])
    defaults: {axis: null, keepdim: false}
    dtypes: [bool]
    cases:
      outer-columns: {with: {where: {bool: [true, false, true]}}, expect: {equals: {any: true}}}
      rows-kept:
        with: {axis: 1, keepdim: true, where: {bool: [[true, true, true], [false, true, false]]}}
        expect: {equals: {any: [[true], [false]]}}
  method-with-axis:
    says: The method also takes axis and keep_dims.
    cite: {mindspore: [args.axis, args.keep_dims]}
    calls: {mindspore: "x.all(axis=axis, keep_dims=keepdim)"}
    cases:
      rows: {with: {axis: 1, keepdim: true}, expect: {equals: {any: [[true], [false]]}}}

probes:
  empty-rows: {with: {x: {bool: {shape: [2, 0]}}, axis: 1}}
  no-axes: {with: {axis: {tuple: []}}}

recipes:
  torch to paddle:
    no-axes: &no-axes
      says: An empty tuple of axes reduces every axis, not none.
      from: [torch.all, torch.Tensor.all]
      when: len(axis) == 0 and as_shown()
      write: x != 0
  torch to mindspore:
    no-axes: *no-axes
