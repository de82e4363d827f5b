format: 2
op: cholesky
summary: The triangular factor of a positive-definite matrix.
traits: [differentiable]

calls:
  numpy: numpy.linalg.cholesky(x, upper=upper)
  torch: torch.linalg.cholesky(x, upper=upper)
  paddle: paddle.linalg.cholesky(x, upper=upper)
  mindspore: mindspore.ops.cholesky(x, upper=upper)
also:
  paddle: ["x.cholesky(upper=upper)"]
  mindspore: ["x.cholesky(upper=upper)"]

args:
  x: {float32: [[4, 2], [2, 10]]}

claims:
  lower-by-default:
    says: The result is the lower triangular matrix that, times its adjoint, gives x. With upper it is that adjoint.
    cite: {numpy: [summary, args.upper], torch: [summary, signature, args.upper], paddle: [summary, args.upper], mindspore: [summary, args.upper]}
    formula: matrices.cholesky
    inputs:
      n: size(0, 130)
      x: matrices.positive_definite(numbers[..., n, n])
      upper: [true, false]
    defaults: {upper: false}
    dtypes: [float32, float64, complex, int64]
    gradient: false  # a step in one element leaves the symmetric matrices; see symmetric-part
    cases:
      float32: {expect: {close: {any: [[2, 0], [1, 3]]}}}
      float64-root-two:
        with: {x: {float64: [[1, 1], [1, 3]]}}
        expect: {close: {any: [[1, 0], [1, 1.4142135623730951]]}}
      upper: {with: {upper: true}, expect: {close: {any: [[2, 1], [0, 3]]}}}
  upper:
    says: With upper, the result is the transpose of the lower factor.
    cite: {numpy: args.upper, torch: args.upper, paddle: summary, mindspore: args.upper}
    cases:
      real: {with: {upper: true}, expect: {close: {any: [[2, 1], [0, 3]]}}}
  batches:
    says: Leading axes are batch axes.
    cite: {numpy: [args.a, returns], torch: summary, paddle: args.x, mindspore: args.input_x}
    cases:
      two:
        with: {x: {float32: [[[4, 2], [2, 10]], [[1, -2], [-2, 8]]]}}
        expect: {close: {any: [[[2, 0], [1, 3]], [[1, 0], [-2, 2]]]}}
  hermitian:
    says: A complex Hermitian matrix is factored with the conjugate transpose.
    cite: {numpy: summary, torch: summary}
    cases:
      upper:
        with: {x: {complex128: [[4, 0-2j], [0+2j, 10]]}, upper: true}
        expect: {close: {any: [[2, 0-1j], [0, 3]]}}
  positive-definite-only:
    says: A symmetric matrix that is not positive-definite is refused.
    cite: {numpy: raises.LinAlgError, torch: raises.RuntimeError, paddle: args.x, mindspore: summary}
    expect: {forbidden: true}
    cases:
      indefinite: {with: {x: {float32: [[1, 2], [2, 1]]}}}
      semidefinite: {with: {x: {float32: [[1, 1], [1, 1]]}}}
  reads-one-triangle:
    says: Symmetry is not checked, and the lower factor depends on the lower triangle alone.
    cite: {numpy: summary}
    cases:
      asymmetric:
        with: {x: &asymmetric {float32: [[4, 99], [2, 10]]}}
        expect: {close: {any: [[2, 0], [1, 3]]}}
  asymmetry-raises:
    says: A matrix that is not symmetric raises RuntimeError.
    cite: {torch: raises.RuntimeError}
    cases:
      asymmetric: {with: {x: *asymmetric}, expect: {raises: RuntimeError}}
  symmetric-part:
    says: The symmetric part of x is factored like any matrix, which gives each element one derivative.
    cite: {torch: [summary, args.upper], paddle: summary, mindspore: summary}
    calls:
      numpy: null
      torch: torch.linalg.cholesky((x + x.mT) / 2, upper=upper)
      paddle: paddle.linalg.cholesky((x + x.mT) / 2, upper=upper)
      mindspore: mindspore.ops.cholesky((x + x.swapaxes(-1, -2)) / 2, upper=upper)
    formula: matrices.cholesky((x + x.swapaxes(-1, -2)) / 2, upper)
    inputs:
      n: size(1, 33)
      x: matrices.positive_definite(floats[..., n, n])
      upper: [true, false]
    dtypes: [float32, float64]
    cases:
      lower: {with: {x: &uneven {float32: [[4, 3], [1, 10]]}, upper: false}, expect: {close: {any: [[2, 0], [1, 3]]}}}
      upper: {with: {x: *uneven, upper: true}, expect: {close: {any: [[2, 1], [0, 3]]}}}
  strided-view:
    says: A view is factored by its own elements, whatever lies between them.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      corners:
        with: {x: {view: {float32: [[4, 1, 2], [7, 0, 0], [2, 0, 10]]}, index: ["::2", "::2"]}}
        expect: {close: {any: [[2, 0], [1, 3]]}}

probes:
  nan: {with: {x: {float32: [[.nan, 0], [0, 1]]}}}

recipes:
  torch to mindspore:
    asymmetric:
      says: A matrix that is not symmetric raises, where torch reads only one triangle.
      from: torch.linalg.cholesky
      when: not upper and as_shown()
      write: mindspore.ops.cholesky(x.tril() + x.tril(-1).swapaxes(-1, -2))
      gradient: false
