format: 2
op: qr
summary: The QR decomposition, checked by what does not depend on the choice of signs.
traits: [differentiable]

calls:
  numpy: numpy.linalg.qr(x, mode=mode)
  torch: torch.linalg.qr(x, mode=mode)
  paddle: paddle.linalg.qr(x, mode=mode)
  mindspore: mindspore.ops.qr(x, mode=mode)
also:
  paddle: ["x.qr(mode=mode)"]

args:
  x: {float32: [[3, 2], [4, 11], [0, 0]]}

claims:
  factors-fit:
    # A factorisation is accurate relative to the norm. Adding 16 gives every element that tolerance.
    says: Q times R is x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    calls:
      numpy: r = numpy.linalg.qr(x, mode=mode); r[0] @ r[1] + 16
      torch: r = torch.linalg.qr(x, mode=mode); r[0] @ r[1] + 16
      paddle: r = paddle.linalg.qr(x, mode=mode); r[0] @ r[1] + 16
      mindspore: r = mindspore.ops.qr(x, mode=mode); r[0] @ r[1] + 16
    formula: x + 16
    inputs:
      m: size(1, 33)
      n: size(1, 33)
      x: matrices.conditioned(floats(-4, 4, finite=True)[..., m, n])
      mode: [reduced, complete]
    defaults: {mode: reduced}
    dtypes: [float32, float64, complex64]
    gradient: false  # the complete one has none, and triangular-factor checks the other
    cases:
      tall: {expect: {close: {any: [[19, 18], [20, 27], [16, 16]]}}}
  triangular-factor:
    says: Q has orthonormal columns, so that up to signs R is the Cholesky factor of the adjoint of x times x.
    cite: {numpy: returns, torch: summary, paddle: summary, mindspore: returns}
    calls:
      numpy: abs(numpy.linalg.qr(x)[1])
      torch: abs(torch.linalg.qr(x)[1])
      paddle: abs(paddle.linalg.qr(x)[1])
      mindspore: abs(mindspore.ops.qr(x)[1])
    formula: abs(matrices.cholesky(matrices.adjoint(x) @ x, True))
    inputs:
      n: size(1, 20)
      k: size(0, 13)
      x: matrices.conditioned(floats(-4, 4, finite=True)[..., n + k, n])
    dtypes: [float32, float64]
    cases:
      tall: {expect: {close: {any: [[5, 10], [0, 5]]}}}
  shapes:
    says: By default Q has as many columns as the shorter side, and in the complete mode it is square.
    cite: {numpy: args.mode, torch: [summary, args.mode], paddle: args.mode, mindspore: [args.mode, returns]}
    cases:
      default: {expect: {outputs: [{shape: [3, 2]}, {shape: [2, 2]}]}}
      complete: {with: {mode: complete}, expect: {outputs: [{shape: [3, 3]}, {shape: [3, 2]}]}}
  r-alone:
    says: The mode r returns R alone.
    cite: {numpy: args.mode, paddle: returns}
    cases:
      tall: {with: {mode: r}, expect: {shape: [2, 2]}}
  r-with-an-empty-q:
    says: The mode r returns an empty Q and R.
    cite: {torch: summary}
    cases:
      tall: {with: {mode: r}, expect: {outputs: [{shape: [0]}, {shape: [2, 2]}]}}
  keeps-dtype:
    takes: [float16, float64, complex64, complex128]
    says: x may have any listed dtype, and both factors keep it.
    cite: {mindspore: [args.input, returns]}
    computed: false
    expect: {outputs: [{dtype: x}, {dtype: x}]}
  at-least-2-d:
    says: x must have at least two axes.
    cite: {numpy: args.a, torch: args.A, paddle: args.x, mindspore: raises.ValueError}
    cases:
      1-d: {with: {x: {float32: [3, 4]}}, expect: {forbidden: true}}
  unknown-mode:
    says: Another mode raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      thin: {with: {mode: thin}, expect: {raises: TypeError}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[.nan]]}}, expect: {outputs: [{}, {close: {any: [[.nan]]}}]}}
  writes-to-out:
    says: The two tensors of out get the factors.
    cite: {torch: args.out}
    calls:
      torch: torch.linalg.qr(x, out=out); (abs(out[0]), abs(out[1]))
      numpy: null
      paddle: null
      mindspore: null
    cases:
      filled:
        with: {out: {tuple: [{float32: {shape: [3, 2], fill: -99}}, {float32: {shape: [2, 2], fill: -99}}]}}
        expect: {close: [{any: [[0.6, 0.8], [0.8, 0.6], [0, 0]]}, {any: [[5, 10], [0, 5]]}]}
