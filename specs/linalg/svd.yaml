format: 2
op: svd
summary: The singular value decomposition, checked by what does not depend on the choice of vectors.
traits: [differentiable]

calls:
  numpy: numpy.linalg.svd(x, full_matrices=full)
  torch: torch.linalg.svd(x, full_matrices=full)
  paddle: paddle.linalg.svd(x, full_matrices=full)
  mindspore: mindspore.ops.svd(x, full_matrices=full)

args:
  # The columns are orthogonal, with lengths 5 and 10.
  x: {float64: [[3, -8], [4, 6], [0, 0]]}

claims:
  descending-singular-values:
    says: The singular values come largest first.
    cite: {numpy: returns, torch: returns}
    calls: &values
      numpy: numpy.linalg.svd(x)[1]
      torch: torch.linalg.svd(x)[1]
      paddle: paddle.linalg.svd(x)[1]
      mindspore: mindspore.ops.svd(x)[0]
    formula: matrices.singular_values
    inputs:
      m: size(0, 65)
      n: size(0, 65)
      x: numbers[..., m, n]
    dtypes: [float32, float64, complex, int64]
    cases:
      negative-diagonal:
        with: {x: {float32: [[1, 0, 0], [0, -3, 0], [0, 0, 2]]}}
        expect: {close: {any: [3, 2, 1]}}
  singular-values:
    says: There is one singular value for each row or column, whichever are fewer.
    cite: {numpy: returns, torch: summary, paddle: [summary, returns], mindspore: [summary, returns]}
    calls: *values
    cases:
      tall: {expect: {one_of: [{close: {any: [10, 5]}}, {close: {any: [5, 10]}}]}}
      batch-of-rows:
        with: {x: {float64: [[[1, 1]], [[0, -0.1]]]}}
        expect: {close: {any: [[1.4142135623730951], [0.1]]}}
  u-s-vh:
    says: The outputs are U, S and the transpose of V, and full_matrices makes U and V square.
    cite: {numpy: [args.full_matrices, returns], torch: [summary, returns], paddle: [args.full_matrices, returns]}
    cases:
      full:
        with: {x: &wide {float32: [[1, 2, 3], [4, 5, 6]]}, full: true}
        expect: {outputs: [{shape: [2, 2]}, {shape: [2]}, {shape: [3, 3]}]}
      reduced:
        with: {x: *wide, full: false}
        expect: {outputs: [{shape: [2, 2]}, {shape: [2]}, {shape: [2, 3]}]}
  s-u-v:
    says: The outputs are S, U and V, which is not transposed.
    cite: {mindspore: returns}
    cases:
      full:
        with: {x: *wide, full: true}
        expect: {outputs: [{shape: [2]}, {shape: [2, 2]}, {shape: [3, 3]}]}
      reduced:
        with: {x: *wide, full: false}
        expect: {outputs: [{shape: [2]}, {shape: [2, 2]}, {shape: [3, 2]}]}
  full-by-default:
    says: With full_matrices left out, U is square.
    cite: {numpy: args.full_matrices, torch: args.full_matrices}
    calls: &left-vectors
      numpy: numpy.linalg.svd(x)[0]
      torch: torch.linalg.svd(x)[0]
      paddle: paddle.linalg.svd(x)[0]
      mindspore: mindspore.ops.svd(x)[1]
    cases:
      tall: {expect: {shape: [3, 3]}}
  reduced-by-default:
    says: With full_matrices left out, U has one column for each singular value.
    cite: {paddle: args.full_matrices, mindspore: args.full_matrices}
    calls: *left-vectors
    cases:
      tall: {expect: {shape: [3, 2]}}
  values-only:
    says: With compute_uv false, the singular values are the only output.
    cite: {numpy: [args.compute_uv, returns], mindspore: [args.compute_uv, returns]}
    calls:
      numpy: numpy.linalg.svd(x, compute_uv=False)
      torch: torch.linalg.svdvals(x)
      paddle: paddle.linalg.svdvals(x)
      mindspore: mindspore.ops.svd(x, compute_uv=False)
    cases:
      row: {with: {x: {float32: [[3, -4]]}}, expect: {close: {any: [5]}}}
  complex-gives-real-values:
    says: A complex matrix has singular values of a real dtype.
    cite: {torch: returns}
    calls: *values
    cases:
      complex64: {with: {x: {complex64: [[3+4j, 0], [0, 0+1j]]}}, expect: {close: {float32: [5, 1]}}}
  at-least-2-d:
    says: x must have at least two axes.
    cite: {numpy: args.a, torch: args.A, paddle: args.x, mindspore: args.input}
    cases:
      1-d: {with: {x: {float32: [3, 4]}}, expect: {forbidden: true}}
  factors-fit:
    # U and V are not unique. This product is, and it needs them orthonormal and matched with S.
    # An SVD is accurate relative to the norm, not element by element. Adding twice the sum of the cubes
    # gives every element the size of the norm, and so that tolerance.
    says: U times diag(S) times the adjoint of V is x, so with S cubed it is x times its adjoint times x.
    cite:
      numpy: [summary, notes, args.full_matrices]
      torch: [summary, args.full_matrices]
      paddle: [summary, args.full_matrices]
      mindspore: [summary, returns]
    calls:
      numpy: |
        r = numpy.linalg.svd(x, full_matrices=full); s = r[1][..., None, :]; cubes = s * s * s; k = s.shape[-1]
        (r[0][..., :k] * cubes) @ r[2][..., :k, :] + 2 * cubes.sum(-1)[..., None]
      torch: |
        r = torch.linalg.svd(x, full_matrices=full); s = r[1][..., None, :]; cubes = s * s * s; k = s.shape[-1]
        (r[0][..., :k] * cubes) @ r[2][..., :k, :] + 2 * cubes.sum(-1)[..., None]
      paddle: |
        r = paddle.linalg.svd(x, full_matrices=full); s = r[1][..., None, :]; cubes = s * s * s; k = s.shape[-1]
        (r[0][..., :k] * cubes) @ r[2][..., :k, :] + 2 * cubes.sum(-1)[..., None]
      mindspore: |
        r = mindspore.ops.svd(x, full_matrices=full); s = r[0][..., None, :]; cubes = s * s * s; k = s.shape[-1]
        ((r[1][..., :k] * cubes)[..., None, :] * r[2][..., None, :, :k]).sum(-1) + 2 * cubes.sum(-1)[..., None]
    formula: matrices.shifted_cube
    inputs:
      m: size(1, 40)
      n: size(1, 40)
      x: floats[..., m, n]
      full: [false, true]
    dtypes: [float32, float64, complex]
    excludes: {mindspore: '"complex" in DTYPE'}  # its docs have a plain transpose
    cases:
      reduced:  # [[75, -800], [100, 600]] plus 2 * (125 + 1000)
        with: {x: {float64: [[3, -8], [4, 6]]}, full: false}
        expect: {close: {any: [[2325, 1450], [2350, 2850]]}}
      full: {with: {x: {float64: [[3], [4]]}, full: true}, expect: {close: {any: [[325], [350]]}}}
  hermitian:
    says: hermitian gives the same singular values for a symmetric matrix.
    cite: {numpy: args.hermitian}
    calls: {<<: *values, numpy: "numpy.linalg.svd(x, hermitian=True)[1]"}
    cases:
      negative-eigenvalue: {with: {x: {float64: [[-1, 3], [3, -1]]}}, expect: {close: {any: [4, 2]}}}
  writes-to-out:
    says: The three tensors of out get the factors.
    cite: {torch: args.out}
    calls:
      torch: torch.linalg.svd(x, full_matrices=False, out=out); (abs(out[0]), out[1], abs(out[2]))
      numpy: null
      paddle: null
      mindspore: null
    cases:
      filled:
        with: {out: {tuple: [{float64: {shape: [3, 2], fill: -99}}, {float64: {shape: [2], fill: -99}}, {float64: {shape: [2, 2], fill: -99}}]}}
        expect: {close: [{any: [[0.8, 0.6], [0.6, 0.8], [0, 0]]}, {any: [10, 5]}, {any: [[0, 1], [1, 0]]}]}

probes:
  zero-size: {with: {x: {float32: {shape: [0, 2]}}, full: false}}

recipes:
  torch to paddle:
    reduced-by-default:
      says: By default U and Vh are reduced, not square.
      # The vectors are not unique, so only their shapes can be compared.
      from: &factors u, s, vh = torch.linalg.svd(x, full_matrices=full); list(u.shape), s, list(vh.shape)
      plain: u, s, vh = paddle.linalg.svd(x); list(u.shape), s, list(vh.shape)
      when: not passed(full)
      write: u, s, vh = paddle.linalg.svd(x, full_matrices=True); list(u.shape), s, list(vh.shape)
      covers: [full-by-default, reduced-by-default]
    other-signs:
      says: A pair of singular vectors may have the opposite sign.
      from: torch.linalg.svd
      when: passed(full)
      none: The vectors are defined only up to sign, so code must not depend on it.
      cases:
        wide: {with: {x: *wide, full: false}}
  torch to mindspore:
    s-u-v:
      says: It returns S, U and V, not U, S and Vh, and by default they are reduced.
      from: *factors
      plain: u, s, vh = mindspore.ops.svd(x, full_matrices=full); list(u.shape), s, list(vh.shape)
      defaults: {full: true}
      write: s, u, v = mindspore.ops.svd(x, full_matrices=full); vh = v.swapaxes(-1, -2); list(u.shape), s, list(vh.shape)
      covers: [full-by-default, reduced-by-default]
