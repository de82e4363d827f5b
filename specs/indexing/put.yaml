format: 2
op: put
summary: Write values at some row-major positions of x, in place.
traits: [in-place]

calls:
  numpy: {call: "numpy.put(x, index, src, mode=mode)", result: x}
  torch: x.put_(index, src, accumulate=accumulate)
  mindspore: x.put_(index, src, accumulate=accumulate)  # its docs list only Ascend

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  index: {int64: [4, 0]}
  src: {float32: [10, 20]}

claims:
  writes-the-flat-tensor:
    says: x is read as one vector, and each value replaces the element at its position.
    cite: {numpy: summary, torch: summary, mindspore: summary}
    formula: placing.at_positions(x, index, src)
    inputs: {x: numbers, index: "positions(x.size, distinct=True)[(x.size + 1) // 2]", src: "numbers[index.shape]"}
    dtypes: [numbers, complex, bool]
    cases:
      two: {expect: {equals: &put {float32: [[20, 2, 3], [4, 10, 6]]}, after: {x: *put}}}
  accumulates:
    says: With accumulate, the values are added.
    cite: {torch: [summary, args.accumulate], mindspore: args.accumulate}
    cases:
      repeated: {with: {index: {int64: [4, 4]}, accumulate: true}, expect: {equals: {any: [[1, 2, 3], [4, 35, 6]]}}}
  modes:
    says: A position out of range is an error, unless mode wraps or clips it.
    cite: {numpy: args.mode}
    cases:
      default: {with: {index: {int64: [6, 0]}}, expect: {forbidden: true}}
      wrap: {with: {index: {int64: [10, -6]}, mode: wrap}, expect: {equals: *put}}
      clip: {with: {index: {int64: [10, -1]}, mode: clip}, expect: {equals: {any: [[20, 2, 3], [4, 5, 10]]}}}
  values-repeat:
    says: Too few values are used again from the start.
    cite: {numpy: args.v}
    cases:
      three-for-two: {with: {index: {int64: [4, 0, 1]}}, expect: {equals: {any: [[20, 10, 3], [4, 10, 6]]}}}
  one-value-a-position:
    says: index and src must have equally many elements.
    cite: {torch: summary, mindspore: summary}
    cases:
      three-for-two: {with: {index: {int64: [4, 0, 1]}}, expect: {forbidden: true}}
  raises-type-error:
    says: An index that is not int64, or a src of another dtype than x, raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      float-index: {cast: {index: float32}}
      float64-src: {cast: {src: float64}}
  writes-into-a-copy:
    says: A copy of x that is written to holds src at the positions, and x elsewhere.
    cite: {torch: summary}
    calls:
      numpy: null
      torch: x.clone().put_(index, src)
      mindspore: null
    formula: placing.at_positions(x, index, src)
    inputs: {x: floats, index: "positions(x.size, distinct=True)[(x.size + 1) // 2]", src: "floats[index.shape]"}
    dtypes: [float32, float64]
    gradient: [src]
    cases:
      two: {expect: {equals: {any: [[20, 2, 3], [4, 10, 6]]}}}
