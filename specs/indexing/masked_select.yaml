format: 2
op: masked_select
summary: Collect the elements under a boolean mask into a vector.
traits: [differentiable]

calls:
  numpy: numpy.extract(mask, x)
  torch: torch.masked_select(x, mask)
  paddle: paddle.masked_select(x, mask)
  mindspore: mindspore.ops.masked_select(x, mask)
also:
  torch: [x.masked_select(mask)]
  paddle: [x.masked_select(mask)]
  mindspore: [x.masked_select(mask), "mindspore.mint.masked_select(x, mask)"]

args:
  x: {float32: [[1, 2], [3, 4]]}
  mask: {bool: [[false, true], [true, true]]}

claims:
  picks-under-the-mask:
    says: The result is a vector of the elements where mask is true.
    cite: {numpy: [summary, returns], torch: summary, paddle: summary, mindspore: summary}
    formula: x[mask]
    inputs: {x: numbers, mask: bools}
    dtypes: [numbers, complex, bool, uint16]
    cases:
      three: {expect: {equals: {any: [2, 3, 4]}}}
      none: {with: {mask: {bool: {shape: [2, 2]}}}, expect: {shape: [0]}}
      0-d: {with: {x: {float32: 7}, mask: {bool: true}}, expect: {equals: {any: [7]}}}
  broadcasts:
    says: x and mask are broadcast against each other.
    cite: {torch: summary, paddle: notes, mindspore: summary}
    formula: picking.under_mask
    inputs: {x: numbers, mask: bools}
    dtypes: [float32, float64]
    broadcast: true
    excludes:  # its docs ask for one size
      numpy: x.shape != mask.shape
    cases:
      smaller-mask: {with: {mask: {bool: [false, true]}}, expect: {equals: {any: [2, 4]}}}
      smaller-x: {with: {x: {float32: [1, 2]}}, expect: {equals: {any: [2, 1, 2]}}}
      incompatible: {with: {mask: {bool: [true, false, true]}}, expect: {forbidden: true}}
  mask-is-bool:
    says: mask must have dtype bool.
    cite: {torch: args.mask, paddle: args.mask, mindspore: args.mask}
    cases:
      int32: {cast: {mask: int32}, expect: {forbidden: true}}
  nonzero-is-true:
    says: mask may hold numbers, and any but 0 selects.
    cite: {numpy: args.condition}
    cases:
      ints: {with: {mask: {int32: [[0, 2], [-1, 0]]}}, expect: {equals: {any: [2, 3]}}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {paddle: [args.x, returns]}
    cases:
      listed: {cast: {x: [int32, int64, float16, float64]}, expect: {dtype: x, equals: {any: [2, 3, 4]}}}
  copies:
    says: The result has storage of its own, even if it takes all of x.
    cite: {torch: notes, paddle: summary, mindspore: summary}
    cases:
      everything: {with: {mask: {bool: [[true, true], [true, true]]}}, expect: {copy_of: x}}
