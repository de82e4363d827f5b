format: 2
op: diag
summary: Turn a vector into a diagonal matrix, or read a diagonal from a matrix.
traits: [differentiable]

calls:
  numpy: numpy.diag(x, k=offset)
  torch: torch.diag(x, diagonal=offset)
  paddle: paddle.diag(x, offset=offset, padding_value=fill)
  mindspore: mindspore.numpy.diag(x, k=offset)
also:
  torch: [x.diag(diagonal=offset)]
  paddle: ["x.diag(offset=offset, padding_value=fill)"]

args:
  x: {float32: [1, 2]}

claims:
  builds-a-matrix:
    says: A vector becomes the diagonal at offset, by default the main one, of a square matrix that is otherwise 0 by default.
    cite:
      numpy: [args.v, args.k]
      torch: summary
      paddle: [summary, args.offset, args.padding_value]
      mindspore: [args.v, args.k]
    formula: patterns.on_diagonal(x, offset, fill)
    inputs: {n: "size(0, 70)", x: "numbers[n]", offset: [1, -2, 0, 5], fill: number(nonzero=True)}
    defaults: {offset: 0, fill: 0}
    dtypes: [numbers, complex, bool]
    cases:
      two: {expect: {equals: {any: [[1, 0], [0, 2]]}}}
      not-finite:
        with: {x: {float32: [.inf, .nan]}}
        expect: {equals: {any: [[.inf, 0], [0, .nan]]}}
      below: {with: {offset: -1}, expect: {equals: {any: [[0, 0, 0], [1, 0, 0], [0, 2, 0]]}}}
  reads-a-diagonal:
    says: A matrix gives the vector of its diagonal at offset, by default the main one.
    cite:
      numpy: [args.v, args.k]
      torch: summary
      paddle: [summary, args.offset]
      mindspore: [args.v, args.k]
    formula: patterns.from_diagonal(x, offset)
    inputs: {x: "numbers[m, n]", offset: "one_of(1, -1, 0, n - 1, 1 - m)"}
    defaults: {offset: 0}
    dtypes: [numbers, complex, bool]
    cases:
      wide: {with: {x: &wide {float32: [[1, 2, 3], [4, 5, 6]]}}, expect: {equals: {any: [1, 5]}}}
      infinity-off-the-diagonal:
        with: {x: {float32: [[1, .inf], [.inf, 2]]}}
        expect: {equals: {any: [1, 2]}}
      above: {with: {x: *wide, offset: 1}, expect: {equals: {any: [2, 6]}}}
  offset:
    says: A positive offset means a diagonal above the main one, and a negative one below.
    cite: {numpy: args.k, torch: summary, paddle: args.offset, mindspore: args.k}
    cases:
      build-above: {with: {offset: 1}, expect: {equals: {any: [[0, 1, 0], [0, 0, 2], [0, 0, 0]]}}}
      read-below: {with: {x: *wide, offset: -1}, expect: {equals: {any: [4]}}}
  always-builds:
    says: mindspore.ops.diag puts any x on a diagonal, so a matrix gives four axes.
    cite: {mindspore: [summary, args.input, examples]}
    calls:
      mindspore: mindspore.ops.diag(x)
    cases:
      matrix:
        with: {x: {float32: [[1, 2]]}}
        expect: {equals: {any: [[[[1, 0]], [[0, 2]]]]}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {paddle: [args.x, returns]}
    expect: {dtype: x, equals: {any: [[1, 0], [0, 2]]}}
    cases:
      listed: {cast: {x: [float16, float64, int32, int64, complex64, complex128]}}
  one-or-two-axes:
    says: x must have one axis or two.
    cite: {paddle: args.x, mindspore: raises.ValueError}
    cases:
      3-d: {with: {x: {float32: {shape: [2, 2, 2]}}}, expect: {forbidden: true}}
  fill:
    says: A padding value takes the place of the zeros.
    cite: {paddle: args.padding_value}
    cases:
      float64-tenth:
        with: {x: {float64: [1, 2]}, fill: 0.1}
        expect: {equals: {float64: [[1, 0.1], [0.1, 2]]}}

probes:
  offset-past-the-corner: {with: {x: *wide, offset: 4}}

recipes:
  torch to mindspore:
    matrix:
      says: ops.diag always builds a diagonal tensor, and never reads a matrix's diagonal.
      from: [torch.diag, torch.Tensor.diag]
      plain: [mindspore.ops.diag(x), x.diag()]
      when: ndim(x) == 2
      write: x.diagonal(offset=offset)
