format: 2
op: isin
summary: Whether each element occurs among some candidates.
traits: []

calls:
  numpy: numpy.isin(x, candidates, invert=invert, assume_unique=assume_unique, kind=kind)
  torch: torch.isin(x, candidates, invert=invert, assume_unique=assume_unique)
  paddle: paddle.isin(x, candidates, invert=invert, assume_unique=assume_unique)
  mindspore: mindspore.numpy.isin(x, candidates, invert=invert)
also:
  paddle: ["x.isin(candidates, invert=invert, assume_unique=assume_unique)"]

args:
  x: {float32: [[1, 2], [3, 2]]}
  candidates: {float32: [2, 9, 1]}

claims:
  marks-members:
    says: The result is a bool tensor shaped like x, true where the element is a candidate or, with invert, is none.
    cite:
      numpy: [summary, args.invert]
      torch: [summary, args.invert]
      paddle: [summary, args.invert, returns]
      mindspore: [summary, args.invert]
    formula: &members any(x[..., None] == candidates.ravel(), -1) != invert
    inputs:
      candidates: one_of(numbers[n], numbers[2, n])
      x: ordering.with_hits(numbers[..., m], candidates.ravel())
      invert: [true, false]
    defaults: {invert: false}
    dtypes: [numbers, bool]
    cases:
      matrix: {expect: {equals: {bool: [[true, true], [false, true]]}}}
      many-candidates:  # enough for an implementation to switch to sorting
        with: {x: {int64: [-1, 5, -1, 99]}, candidates: {int64: {shape: [4, 16], start: 0}}}
        expect: {equals: {bool: [false, true, false, false]}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992, 9007199254740993]}, candidates: {int64: [9007199254740993]}}
        expect: {equals: {bool: [false, true]}}
      float64-neighbours:
        with: {x: {float64: [0.1, 0.10000000000000002]}, candidates: {float64: [0.1]}}
        expect: {equals: {bool: [true, false]}}
      inverted: {with: {invert: true}, expect: {equals: {bool: [[false, false], [true, false]]}}}
  invert:
    says: With invert, the elements that are not candidates are marked.
    cite: {numpy: args.invert, torch: args.invert, paddle: args.invert, mindspore: args.invert}
    cases:
      matrix: {with: {invert: true}, expect: {equals: {bool: [[false, false], [true, false]]}}}
  assume-unique:
    says: For inputs without duplicates, assume_unique does not change the answer.
    cite:
      numpy: [args.assume_unique, args.invert]
      torch: [args.assume_unique, args.invert]
      paddle: [args.assume_unique, args.invert]
    formula: *members
    inputs:
      candidates: ordering.without_repeats(numbers[n])
      x: ordering.without_repeats(ordering.with_hits(numbers[m], candidates))
      invert: [true]
      assume_unique: [true]
    defaults: {invert: false}
    dtypes: [float32, float64, int32, int64]
    cases:
      many-candidates:
        with: {x: {int64: [99, 5, -1]}, candidates: {int64: {shape: [64], start: 0}}, assume_unique: true}
        expect: {equals: {bool: [false, true, false]}}
      inverted:
        with: {x: {float32: [1, 3]}, assume_unique: true, invert: true}
        expect: {equals: {bool: [false, true]}}
  scalar-candidate:
    says: The candidates may be one plain number.
    cite: {torch: args.test_elements, mindspore: args.test_elements}
    cases:
      float: {with: {candidates: 2.0}, expect: {equals: {bool: [[false, true], [false, true]]}}}
  dtypes:
    says: Both tensors may have any listed dtype.
    cite: {paddle: [args.x, args.test_x]}
    expect: {equals: {any: [[true, true], [false, true]]}}
    cases:
      listed: {cast: {x: &listed [bfloat16, float16, int32], candidates: *listed}}
  any-algorithm:
    says: The algorithm does not change the result.
    cite: {numpy: args.kind}
    computed: true
    cases:
      table: {with: {kind: table}, cast: {x: int64, candidates: int64}}
      sort: {with: {kind: sort}}

probes:
  nan: {with: {x: {float32: [.nan, 1]}, candidates: {float32: [.nan]}}}
  no-candidates: {with: {candidates: {float32: {shape: [0]}}}}
  fraction-among-integers: {with: {x: {float32: [1.5, 1]}, candidates: {int64: [1]}}}

recipes:
  torch to paddle:
    number-as-candidate:
      says: A number in place of the candidates raises.
      from: torch.isin
      when: kinds(candidates) in (('int',), ('float',))
      write: paddle.isin(x, paddle.to_tensor([candidates], x.dtype), invert=invert)
      holds: has_floats(x) or is_int(candidates)
