format: 2
op: triu
summary: Keep the upper triangle of each matrix and zero the rest.
traits: [differentiable]

calls:
  numpy: numpy.triu(x, k=offset)
  torch: torch.triu(x, diagonal=offset)
  paddle: paddle.triu(x, diagonal=offset)
  mindspore: mindspore.ops.triu(x, diagonal=offset)
also:
  torch: [x.triu(diagonal=offset), x.triu_(diagonal=offset)]
  paddle: [x.triu(diagonal=offset), x.triu_(diagonal=offset)]
  mindspore: [x.triu(diagonal=offset), "mindspore.mint.triu(x, diagonal=offset)"]

args:
  x: {float32: [[1, 2], [3, 4], [5, 6]]}

claims:
  zeroes-below-the-diagonal:
    says: In each matrix, the diagonal at offset, by default the main one, and all above it stay, and the rest becomes 0.
    cite:
      numpy: [summary, {api: numpy.tril, part: args.k}]
      torch: summary
      paddle: [summary, args.diagonal]
      mindspore: [summary, args.diagonal, examples]
    formula: where(patterns.diagonals(*x.shape[-2:]) >= offset, x, 0)
    inputs: {x: "numbers[..., m, n]", offset: "one_of(1, -1, 0, n // 2, -(m // 2), n + 1, -m - 1)"}
    defaults: {offset: 0}
    dtypes: [numbers, complex, bool]
    cases:
      tall: {expect: {equals: {any: [[1, 2], [0, 4], [0, 0]]}}}
      int64-beyond-float64:
        with: {x: {int64: [[9007199254740993, 1], [2, 3]]}}
        expect: {equals: {any: [[9007199254740993, 1], [0, 3]]}}
      one-fewer: {with: {offset: 1}, expect: {equals: {any: [[0, 2], [0, 0], [0, 0]]}}}
  offset:
    says: A positive offset keeps fewer diagonals, and a negative one more.
    cite: {numpy: [summary, {api: numpy.tril, part: args.k}], torch: summary, paddle: args.diagonal, mindspore: [args.diagonal, examples]}
    cases:
      causal-mask:
        with: {x: {float32: {shape: [2, 2], fill: -.inf}}, offset: 1}
        expect: {equals: {any: [[0, -.inf], [0, 0]]}}
      below: {with: {offset: -1}, expect: {equals: {any: [[1, 2], [3, 4], [0, 6]]}}}
      past-the-corner: {with: {offset: 5}, expect: {equals: {any: [[0, 0], [0, 0], [0, 0]]}}}
  batches:
    says: With more than two axes, each matrix in the last two is treated alone.
    cite: {numpy: summary, torch: summary, paddle: summary}
    cases:
      two:
        with: {x: {float32: {shape: [2, 2, 2], start: 1}}}
        expect: {equals: {any: [[[1, 2], [0, 4]], [[5, 6], [0, 8]]]}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {numpy: [summary, {api: numpy.tril, part: returns}], paddle: [args.x, returns]}
    expect: {like: x, equals: {any: [[1, 2], [0, 4], [0, 0]]}}
    cases:
      listed: {cast: {x: [float64, int32, int64, complex64, complex128]}}
  copies:
    says: The result is a copy, even where nothing needs zeroing.
    cite: {numpy: summary}
    cases:
      all-kept: {with: {offset: -5}, expect: {copy_of: x, unchanged: [x]}}

probes:
  1-d: {with: {x: {float32: [1, 2]}}}
  bool: {with: {x: {bool: [[true, true], [true, true]]}}}
