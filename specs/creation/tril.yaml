format: 2
op: tril
summary: Keep the lower triangle of each matrix and zero the rest.
traits: [differentiable]

calls:
  numpy: numpy.tril(x, k=offset)
  torch: torch.tril(x, diagonal=offset)
  paddle: paddle.tril(x, diagonal=offset)
  mindspore: mindspore.ops.tril(x, diagonal=offset)
also:
  torch: [x.tril(diagonal=offset), x.tril_(diagonal=offset)]
  paddle: [x.tril(diagonal=offset), x.tril_(diagonal=offset)]
  mindspore: [x.tril(diagonal=offset), "mindspore.mint.tril(x, diagonal=offset)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}

claims:
  zeroes-above-the-diagonal:
    says: In each matrix, the diagonal at offset, by default the main one, and all below it stay, and the rest becomes 0.
    cite:
      numpy: [summary, args.k]
      torch: summary
      paddle: [summary, args.diagonal]
      mindspore: [summary, args.input, args.diagonal, examples]
    formula: where(patterns.diagonals(*x.shape[-2:]) <= offset, x, 0)
    inputs: {x: "numbers[..., m, n]", offset: "one_of(1, -1, 0, n // 2, -(m // 2), n + 1, -m - 1)"}
    defaults: {offset: 0}
    dtypes: [numbers, complex, bool]
    cases:
      wide: {expect: {equals: {any: [[1, 0, 0], [4, 5, 0]]}}}
      not-finite:
        with: {x: {float32: [[-.inf, .nan], [.nan, .inf]]}}
        expect: {equals: {any: [[-.inf, 0], [.nan, .inf]]}}
      one-more: {with: {offset: 1}, expect: {equals: {any: [[1, 2, 0], [4, 5, 6]]}}}
  offset:
    says: A positive offset keeps more diagonals, and a negative one fewer.
    cite: {numpy: args.k, torch: summary, paddle: args.diagonal, mindspore: [args.diagonal, examples]}
    cases:
      above: {with: {offset: 1}, expect: {equals: {any: [[1, 2, 0], [4, 5, 6]]}}}
      below: {with: {offset: -1}, expect: {equals: {any: [[0, 0, 0], [4, 0, 0]]}}}
      past-the-corner: {with: {offset: -5}, expect: {equals: {any: [[0, 0, 0], [0, 0, 0]]}}}
  batches:
    says: With more than two axes, each matrix in the last two is treated alone.
    cite: {numpy: summary, torch: summary, paddle: summary}
    cases:
      two:
        with: {x: {float32: {shape: [2, 2, 2], start: 1}}}
        expect: {equals: {any: [[[1, 0], [3, 4]], [[5, 0], [7, 8]]]}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {numpy: returns, paddle: [args.x, returns]}
    cases:
      listed:
        with: {x: {int32: [[1, 1], [1, 0]]}}
        cast: {x: [bool, float64, int32, int64, complex64, complex128]}
        expect: {like: x, equals: {any: [[1, 0], [1, 0]]}}
  at-least-2-d:
    says: x must have at least two axes.
    cite: {mindspore: args.input}
    cases:
      1-d: {with: {x: {float32: [1, 2]}}, expect: {forbidden: true}}
  in-place:
    says: The in-place form zeroes the elements of x itself.
    cite: {torch: summary, paddle: summary}
    calls:
      numpy: null
      torch: x.tril_()
      paddle: paddle.tril_(x)
      mindspore: null
    cases:
      wide: {expect: {after: {x: {float32: [[1, 0, 0], [4, 5, 0]]}}}}

probes:
  zero-size: {with: {x: {float32: {shape: [0, 3]}}}}
