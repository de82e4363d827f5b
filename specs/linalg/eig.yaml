format: 2
op: eig
summary: The eigenvalues and eigenvectors of any square matrix, checked by what does not depend on their order or phase.
traits: []

calls:
  numpy: numpy.linalg.eig(x)
  torch: torch.linalg.eig(x)
  paddle: paddle.linalg.eig(x)
  mindspore: mindspore.ops.eig(x)
also:
  paddle: ["x.eig()"]

args:
  x: {float32: [[1, -2], [2, 1]]}

shares: [square-only]
claims:
  roots:
    says: The first output holds each eigenvalue, and those of a real matrix may be complex.
    cite: {numpy: returns, torch: [summary, notes], paddle: [notes, returns], mindspore: returns}
    cases:
      rotation:
        expect:
          outputs:
            - one_of: [{close: {any: [1+2j, 1-2j]}}, {close: {any: [1-2j, 1+2j]}}]
            - shape: [2, 2]
  vectors-fit:
    # Each unit column v has x v = w v, so the conjugate of v times x v is w, and these add up to the trace.
    # Adding 64 gives the sum the tolerance of the norm.
    says: The columns of the second output are eigenvectors of length one.
    cite: {numpy: returns, torch: [summary, notes, returns], mindspore: returns}
    calls:
      numpy: v = numpy.linalg.eig(x)[1]; abs((v.conj() * (x @ v)).sum((-2, -1)) + 64)
      torch: v = torch.linalg.eig(x)[1]; abs((v.conj() * (x.to(v.dtype) @ v)).sum((-2, -1)) + 64)
      paddle: v = paddle.linalg.eig(x)[1]; abs((v.conj() * (x.astype(v.dtype) @ v)).sum((-2, -1)) + 64)
      mindspore: v = mindspore.ops.eig(x)[1]; abs((v.conj() * (x.astype(v.dtype) @ v)).sum((-2, -1)) + 64)
    formula: abs(matrices.trace(x, 0, -2, -1) + 64)
    inputs:
      n: size(1, 9)
      batch: one_of((), (2,), (3, 1, 2))
      x: floats(-2, 2, finite=True, distinct=True)[*batch, n, n]
    dtypes: [float32, float64, complex64]
    cases:
      triangular: {with: {x: {float32: [[1, 3], [0, 5]]}}, expect: {close: {any: 70}}}
  always-complex:
    says: Both outputs are complex even if every eigenvalue is real.
    cite: {torch: returns, paddle: notes}
    cases:
      one-element: {with: {x: &one {float64: [[0.1]]}}, expect: {outputs: [{close: {complex128: [0.1]}}, {dtype: complex128}]}}
  real-where-possible:
    says: The eigenvalues have a real dtype if none has an imaginary part.
    cite: {numpy: returns}
    cases:
      one-element: {with: {x: *one}, expect: {outputs: [{close: {float64: [0.1]}}, {}]}}
  square-only:
    cite: {numpy: args.a, torch: args.A, paddle: args.x, mindspore: args.A}
  error-classes:
    says: Integers or a list raise TypeError, and a matrix that is not square ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      int32: {cast: {x: int32}, expect: {raises: TypeError}}
      list: {with: {x: [[1.0, -2.0], [2.0, 1.0]]}, expect: {raises: TypeError}}
      wide: {with: {x: {float32: [[2, 1, 0], [1, 2, 0]]}}, expect: {raises: ValueError}}
  batch-shapes:
    says: Leading axes are batch axes, however many there are and even if one is empty.
    cite: {torch: [summary, args.A]}
    cases:
      rank-4:
        with: {x: {float32: [[[[2]], [[-3]]]]}}
        expect: {outputs: [{close: {any: [[[2], [-3]]]}}, {shape: [1, 2, 1, 1]}]}
      empty:
        with: {x: {float32: {shape: [0, 2, 2]}}}
        expect: {outputs: [{shape: [0, 2]}, {shape: [0, 2, 2]}]}
  writes-to-out:
    says: The two tensors of out get the eigenvalues and the eigenvectors.
    cite: {torch: args.out}
    calls:
      torch: torch.linalg.eig(x, out=out); (out[0], abs(out[1]))
      numpy: null
      paddle: null
      mindspore: null
    cases:
      filled:
        with: {x: {float32: [[3]]}, out: {tuple: [{complex64: [-99]}, {complex64: [[-99]]}]}}
        expect: {close: [{any: [3]}, {any: [[1]]}]}

recipes:
  torch to mindspore:
    other-phase:
      says: An eigenvector may have another sign or complex phase.
      from: torch.linalg.eig
      none: Eigenvectors are defined only up to such a factor, so code must not depend on it.
