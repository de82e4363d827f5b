format: 2
op: array_equal
summary: Test whether two tensors have the same shape and elements.
traits: [reduction]

calls:
  numpy: numpy.array_equal(x, y, equal_nan=equal_nan)
  torch: torch.equal(x, y)
  paddle: paddle.equal_all(x, y)
  mindspore: mindspore.numpy.array_equal(x, y, equal_nan=equal_nan)
also:
  torch: [x.equal(y)]
  paddle: [x.equal_all(y)]

args:
  x: {float32: [1, 2]}
  y: {float32: [1, 2]}

claims:
  all-elements-match:
    says: For tensors of one shape, the answer is true only if no element differs.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: all(x == y)
    inputs:
      stray: [none, last, first, middle]
      y: numbers
      x: predicates.with_stray(numbers[y.shape], y, stray)
    dtypes: [numbers, bool]
    cases:
      zeros-and-infinities:
        with: {x: {float32: [0.0, .inf]}, y: {float32: [-0.0, .inf]}}
        expect: {equals: {any: true}}
      float64-one-ulp-apart:
        with: {x: {float64: [1, 0.1]}, y: {float64: [1, 0.10000000000000002]}}
        expect: {equals: {any: false}}
      tiny: {with: {x: {float32: [1e-10]}, y: {float32: [0]}}, expect: {equals: {any: false}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993]}, y: {int64: [9007199254740992]}}
        expect: {equals: {any: false}}
  shapes-must-match:
    says: Tensors of different shapes are unequal, even if they broadcast.
    cite: {numpy: summary, torch: summary, mindspore: summary}
    expect: {equals: {any: false}}
    cases:
      extra-axis: {with: {x: {float32: [[1, 2]]}}}
      longer: {with: {x: {float32: [1, 2, 3]}}}
  nan-is-unequal:
    says: By default, a NaN makes the tensors unequal.
    cite: {torch: notes, mindspore: args.equal_nan}
    cases:
      same-place: {with: {x: &nan {float32: [1, .nan]}, y: *nan}, expect: {equals: {any: false}}}
  equal-nan:
    says: NaNs in the same place match if equal_nan is set, and not if it is unset.
    cite: {numpy: args.equal_nan, mindspore: args.equal_nan}
    cases:
      set: {with: {x: *nan, y: *nan, equal_nan: true}, expect: {equals: {any: true}}}
      unset: {with: {x: *nan, y: *nan, equal_nan: false}, expect: {equals: {any: false}}}
      one-sided: {with: {x: *nan, equal_nan: true}, expect: {equals: {any: false}}}
  dtypes-may-differ:
    says: Equal numbers match whatever their dtypes.
    cite: {torch: notes}
    cases:
      int32: {cast: {y: int32}, expect: {equals: {any: true}}}
  python-bool:
    says: The answer is a Python bool, not a tensor.
    cite: {numpy: returns, torch: signature}
    cases:
      same: {expect: {equals: true}}
  bool-tensor:
    says: The answer is a tensor of dtype bool.
    cite: {paddle: returns, mindspore: returns}
    cases:
      same: {expect: {dtype: bool}}
  refuses-text:
    says: Text as y raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      text: {with: {y: two}, expect: {raises: TypeError}}

recipes:
  torch to paddle:
    elementwise:
      says: equal compares element by element and gives a tensor, not one Python bool.
      from: [torch.equal, torch.Tensor.equal]
      plain: ["paddle.equal(x, y)", x.equal(y)]
      write: bool(paddle.equal_all(x, y))
  torch to mindspore:
    elementwise:
      says: equal compares element by element and gives a tensor, not one Python bool.
      from: [torch.equal, torch.Tensor.equal]
      plain: ["mindspore.ops.equal(x, y)", x.equal(y)]
      write: bool(mindspore.numpy.array_equal(x, y))
