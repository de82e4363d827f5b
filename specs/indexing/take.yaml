format: 2
op: take
summary: Read elements of x by their position in row-major order.
traits: [differentiable]

calls:
  numpy: numpy.take(x, index, mode=mode)
  torch: torch.take(x, index)
  paddle: paddle.take(x, index, mode=mode)
  mindspore: x.take(index, axis=None, mode=mode)  # axis picks the overload that has a mode

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  index: {int64: [4, 0]}

claims:
  reads-the-flat-tensor:
    says: x is read as one vector, and the result has the shape of index.
    cite: {numpy: [args.axis, returns], torch: summary, paddle: summary, mindspore: [args.indices, args.axis]}
    formula: x.ravel()[index]
    inputs:
      x: numbers
      index: positions(x.size)[one_of((x.size + 2,), (3, 2), ())]
    dtypes: [numbers, complex, bool]
    cases:
      vector: {expect: {equals: {any: [5, 1]}}}
      matrix: {with: {index: {int64: [[5], [2]]}}, expect: {equals: {any: [[6], [3]]}}}
      transposed-x:
        with: {x: {view: {float32: [[1, 2, 3], [4, 5, 6]]}, axes: [1, 0]}, index: {int64: [1, 4]}}
        expect: {equals: {any: [4, 3]}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {numpy: returns, paddle: [args.x, returns]}
    cases:
      listed: {cast: {x: [int32, int64, float32, float64]}, expect: {dtype: x, equals: {any: [5, 1]}}}
  raise-mode:
    says: In raise mode, an index past the end is an error, and the others are read as usual.
    cite: &mode {numpy: args.mode, paddle: args.mode, mindspore: args.mode}
    cases:
      in-range: {with: {mode: raise}, expect: {equals: {any: [5, 1]}}}
      one-past: {with: {index: {int64: [6]}, mode: raise}, expect: {forbidden: true}}
  wrap-mode:
    says: In wrap mode, an index is taken modulo the size of x.
    cite: *mode
    formula: x.ravel()[index % x.size]
    inputs:
      x: numbers
      index: positions(5 * x.size)[one_of((x.size + 2,), (3, 4))] - 2 * x.size
      mode: [wrap]
    dtypes: [float32, float64, int32, int64]
    cases:
      both-sides:
        with: {index: {int64: [6, 13, -1, -8]}, mode: wrap}
        expect: {equals: {any: [1, 2, 6, 5]}}
  clip-mode:
    says: In clip mode, a large index means the last element and a negative one the first.
    cite: *mode
    formula: x.ravel()[clip(index, 0, x.size - 1)]
    inputs:
      x: numbers
      index: positions(5 * x.size)[one_of((x.size + 2,), (3, 4))] - 2 * x.size
      mode: [clip]
    dtypes: [float32, float64, int32, int64]
    cases:
      both-sides: {with: {index: {int64: [9, -1]}, mode: clip}, expect: {equals: {any: [6, 1]}}}
  raises-by-default:
    says: With no mode, an index past the end is an error.
    cite: {numpy: args.mode, paddle: args.mode}
    cases:
      one-past: {with: {index: {int64: [6]}}, expect: {forbidden: true}}
  clips-by-default:
    says: With no mode, an index past the end means the last element.
    cite: {mindspore: args.mode}
    cases:
      one-past: {with: {index: {int64: [6]}}, expect: {equals: {any: [6]}}}
  only-three-modes:
    says: No other mode exists.
    cite: *mode
    cases:
      reflect: {with: {mode: reflect}, expect: {forbidden: true}}
  bad-mode-raises-value-error:
    says: An unknown mode raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      mirror: {with: {mode: mirror}, expect: {raises: ValueError}}
  empty-index:
    says: An empty index gives an empty result of its shape.
    cite: {numpy: returns, torch: summary}
    cases:
      vector: {with: {index: {int64: {shape: [0]}}}, expect: {shape: [0]}}

probes:
  negative-index: {with: {index: {int64: [-1]}}}
