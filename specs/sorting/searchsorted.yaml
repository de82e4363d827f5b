format: 2
op: searchsorted
summary: Where values would go in a sorted sequence.
traits: []

calls:
  numpy: numpy.searchsorted(sequence, values, side=side, sorter=sorter)
  torch: torch.searchsorted(sequence, values, side=side, right=right, sorter=sorter, out_int32=out_int32)
  paddle: paddle.searchsorted(sequence, values, side=side, right=right, sorter=sorter, out_int32=out_int32)
  mindspore: mindspore.ops.searchsorted(sequence, values, side=side, right=right, sorter=sorter, out_int32=out_int32)
also:
  numpy: ["sequence.searchsorted(values, side=side, sorter=sorter)"]
  mindspore: ["mindspore.mint.searchsorted(sequence, values, side=side, right=right, sorter=sorter, out_int32=out_int32)"]

args:
  sequence: {float32: [1, 3, 3, 7]}
  values: {float32: [0, 3, 5, 9]}

claims:
  first-place-by-default:
    says: Each value gets the first position at which it keeps the sequence in order or, on the right, the last.
    cite:
      numpy: [summary, args.side]
      torch: [summary, args.right, args.side]
      paddle: [summary, args.right, args.side]
      mindspore: [summary, args.right, args.side]
    formula: ordering.places
    inputs:
      sequence: ordering.increasing(ordering.with_repeats(numbers[n]))
      values: ordering.with_hits(numbers[..., m], sequence)
      side: [right, left]
      right: [true, false]
      out_int32: [true]
    defaults: {side: null, right: false, out_int32: false}
    dtypes: [numbers]
    excludes: &own-rule {paddle: not all(isfinite(values)) or not all(isfinite(sequence))}
    cases:
      vector: {expect: {equals: {any: [0, 1, 3, 4]}}}
      int64-beyond-float64:
        with: {sequence: {int64: [9007199254740992, 9007199254740994]}, values: {int64: [9007199254740993]}}
        expect: {equals: {any: [1]}}
      side: {with: {side: right}, expect: {equals: {any: [0, 3, 3, 4]}}}
      float64-gap: {with: {sequence: {float64: [1, 2]}, values: {float64: [1.000000000001]}}, expect: {equals: {any: [1]}}}
  right-side:
    says: On the right side, a value goes after the elements that equal it.
    cite: {numpy: args.side, torch: args.side, paddle: args.side, mindspore: args.side}
    cases:
      vector: {with: {side: right}, expect: {equals: {any: [0, 3, 3, 4]}}}
  side-and-right-agree:
    says: Asking for the left side while right is set is an error.
    cite: {torch: args.side, paddle: args.side, mindspore: args.side}
    cases:
      conflict: {with: {side: left, right: true}, expect: {forbidden: true}}
  index-dtype:
    says: Positions are int64, or int32 with out_int32.
    cite: {torch: args.out_int32, paddle: args.out_int32, mindspore: args.out_int32}
    cases:
      default: {expect: {dtype: int64}}
      int32: {with: {out_int32: true}, expect: {equals: {int32: [0, 1, 3, 4]}}}
  one-sequence-a-row:
    says: A matrix holds one sequence in each row, searched for that row's values.
    cite:
      torch: summary
      paddle: [summary, args.sorted_sequence, args.side]
      mindspore: [args.sorted_sequence, args.side]
    formula: ordering.places(sequence, values, side)
    inputs:
      sequence: ordering.increasing(numbers[2, ..., n])
      values: ordering.with_hits(numbers[2, ..., m], sequence)
      side: [right]
    defaults: {side: null}
    dtypes: [float32, int64]
    excludes: {<<: *own-rule, numpy: sequence.ndim > 1}
    cases:
      two-rows:
        with: {sequence: {float32: [[1, 3, 5], [2, 4, 6]]}, values: {float32: [[4], [4]]}}
        expect: {equals: {any: [[2], [1]]}}
      right:
        with: {sequence: {float32: [[1, 3, 5], [2, 4, 6]]}, values: {float32: [[3], [6]]}, side: right}
        expect: {equals: {any: [[2], [3]]}}
  sorter:
    # MindSpore rules a sorter out on CPU and GPU.
    says: An unsorted sequence is searched in the order that sorter gives.
    cite: {numpy: [args.sorter, args.side], torch: [args.sorter, args.side], paddle: [args.sorter, args.side]}
    formula: ordering.places(sequence[sorter], values, side)
    inputs:
      sequence: ordering.with_repeats(numbers[n])
      sorter: ordering.order(sequence)
      values: ordering.with_hits(numbers[..., m], sequence)
      side: [right]
    defaults: {side: null}
    dtypes: [float32, int64]
    excludes: {<<: *own-rule, mindspore: not omitted("sorter")}
    cases:
      shuffled:
        with: {sequence: {float32: [7, 1, 4]}, sorter: {int64: [1, 2, 0]}}
        expect: {equals: {any: [0, 1, 2, 3]}}
      right:
        with: {sequence: {float32: [7, 1, 3]}, sorter: {int64: [1, 2, 0]}, side: right}
        expect: {equals: {any: [0, 2, 2, 3]}}
  scalar-value:
    says: A plain number may be searched for.
    cite: {numpy: returns, torch: args.values}
    cases:
      float: {with: {values: 5.0}, expect: {equals: {any: 3}}}
  infinities-are-ordered:
    says: Minus infinity goes before every finite element.
    cite: {numpy: summary, torch: summary}
    cases:
      lowest: {with: {values: {float32: [-.inf]}}, expect: {equals: {any: [0]}}}

probes:
  nan: {with: {values: {float32: [.nan]}}}
  empty-sequence: {with: {sequence: {float32: {shape: [0]}}}}
  fraction-among-integers: {with: {sequence: {int64: [1, 3, 7]}, values: {float32: [3.5]}}}

recipes:
  torch to paddle:
    number-as-value:
      says: A number in place of the values raises.
      from: torch.searchsorted
      when: &number kinds(values) in (('int',), ('float',))
      write: paddle.searchsorted(sequence, paddle.to_tensor([values]), side=side, right=right, sorter=sorter, out_int32=out_int32)[0]
  torch to mindspore:
    number-as-value:
      says: A number in place of the values raises.
      from: torch.searchsorted
      when: *number
      write: (sequence < values).sum()
      holds: not right and side != 'right' and not out_int32
