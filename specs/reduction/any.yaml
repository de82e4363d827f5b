format: 2
op: any
summary: Whether some element along some axes is true.
traits: [reduction]

calls:
  numpy: numpy.any(x, axis=axis, keepdims=keepdim, where=where)
  torch: torch.any(x, dim=axis, keepdim=keepdim)
  paddle: paddle.any(x, axis=axis, keepdim=keepdim)
  mindspore: mindspore.ops.any(x, axis=axis, keep_dims=keepdim)
also:
  numpy: ["x.any(axis=axis, keepdims=keepdim)"]
  torch: ["x.any(dim=axis, keepdim=keepdim)"]
  paddle: ["x.any(axis=axis, keepdim=keepdim)"]
  mindspore: ["x.any(axis=axis, keep_dims=keepdim)"]

args:
  x: {bool: [[false, false, false], [false, true, false]]}

claims:
  or-along-axes:
    says: The named axes, or all by default, reduce to false only where no element is true.
    cite:
      numpy: [summary, args.axis, args.keepdims]
      torch: [summary, args.dim, args.keepdim]
      paddle: [summary, args.axis, args.keepdim]
      mindspore: [summary, args.axis, args.keep_dims]
    formula: any(x != 0, axis, keepdim)
    inputs:
      x: reductions.mostly_zero(numbers(nonzero=True), positions(1000000))
      axis: any_axes(x)
      keepdim: [true, false]
    defaults: {axis: null, keepdim: false}
    dtypes: [numbers, complex, bool]
    excludes:
      torch: omitted("axis") and not omitted("keepdim")
      # A 0-d uint8 comes back as it is. That has the right truth value, and the docs name no dtype.
      mindspore: DTYPE == "uint8" and x.ndim == 0
    cases:
      explicit-none: {with: {axis: null}, expect: {equals: {any: true}}}
      columns: {with: {axis: 0}, expect: {equals: {any: [false, true, false]}}}
      two-axes-kept:
        with: {axis: {tuple: [0, 1]}, keepdim: true}
        expect: {equals: {any: [[true]]}}
  numbers-give-bool:
    says: A number is true unless it is zero, and the result is bool.
    cite: {numpy: [summary, returns], torch: [summary, notes], paddle: [args.x, returns]}
    expect: {equals: {bool: [true, false]}}
    cases:
      tiny: {with: {x: {float64: [[0, 1e-300], [0, -0.0]]}, axis: 1}}
      cancelling: {with: {x: {int32: [[256, -256], [0, 0]]}, axis: 1}}
      imaginary: {with: {x: {complex128: [[0+1j, 0], [0, 0]]}, axis: 1}}
  nan-is-true:
    says: NaN counts as true.
    cite: {numpy: notes}
    cases:
      among-zeros: {with: {x: {float32: [0, .nan]}}, expect: {equals: {any: true}}}
  uint8-stays-uint8:
    says: A uint8 x gives a uint8 result.
    cite: {torch: notes}
    cases:
      nonzero: {with: {x: {uint8: [0, 4]}}, expect: {equals: {uint8: 1}}}
  dim-keyword:
    says: The tensor and the axis may be passed as input and dim.
    cite: {torch: signature, paddle: notes, mindspore: [args.input, args.dim]}
    calls:
      torch: torch.any(input=x, dim=axis)
      paddle: paddle.any(input=x, dim=axis)
      mindspore: mindspore.mint.any(input=x, dim=axis)
    cases:
      rows: {with: {axis: 1}, expect: {equals: {any: [false, true]}}}
  mint-keeps-the-axis:
    says: The form that follows torch takes one axis, and keepdim.
    cite: {mindspore: [args.dim, args.keepdim]}
    calls: {mindspore: "mindspore.mint.any(x, dim=axis, keepdim=keepdim)"}
    cases:
      rows: {with: {axis: 1, keepdim: true}, expect: {equals: {any: [[false], [true]]}}}
  mask:
    says: Only the elements under the mask count.
    cite: {numpy: args.where}
    cases:
      some: {with: {where: {bool: [true, false, true]}}, expect: {equals: {any: false}}}

probes:
  zero-size: {with: {x: {bool: {shape: [0]}}}}

recipes:
  torch to mindspore:
    numbers-missed:
      says: In a tensor that is not bool, elements other than zero can be missed.
      from: [torch.any, torch.Tensor.any]
      when: not has_bools(x)
      write: mindspore.ops.any(x != 0, axis=axis, keep_dims=keepdim)
      cases:
        last: {with: {x: {int64: [[0, 0, 0], [0, 0, 0], [0, 0, 1]]}}}
