format: 2
op: householder_product
summary: The first columns of a product of Householder reflections.
traits: [differentiable]

calls:
  torch: torch.linalg.householder_product(x, tau)
  paddle: paddle.linalg.householder_product(x, tau)
  mindspore: mindspore.ops.orgqr(x, tau)
also:
  torch: ["torch.orgqr(x, tau)", "x.orgqr(tau)"]
  paddle: ["x.householder_product(tau)"]
  mindspore: ["x.orgqr(tau)"]

args:
  x: {float32: [[9, 9], [2, 9]]}
  tau: {float32: [0.5]}

claims:
  reflections:
    says: Each column below the diagonal, under a 1, gives a reflection with its tau, and these are multiplied in order.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: triangles.reflected
    inputs:
      k: size(1, 5)
      i: size(0, 2)
      j: size(0, 17)
      batch: one_of((), (2,))
      x: floats(-1, 1, finite=True)[*batch, k + i + j, k + i]
      tau: floats(1.125, 2, finite=True)[*batch, k]  # above 1 no reflection is singular
    dtypes: [float32, float64]
    cases:
      one: {expect: {close: {any: [[0.5, -1], [-1, -1]]}}}
  conjugates:
    says: A complex vector meets its conjugate.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      complex64:
        with: {x: {complex64: [[9, 9], [0+2j, 9]]}, tau: {complex64: [0.5]}}
        expect: {close: {any: [[0.5, 0+1j], [0-1j, -1]]}}
  sizes-in-order:
    says: More columns than rows, or more reflections than columns, raise RuntimeError.
    cite: {torch: raises.RuntimeError}
    expect: {raises: RuntimeError}
    cases:
      wide: {with: {x: {float32: [[9, 9]]}}}
      long-tau: {with: {tau: {float32: [0.5, 0.5, 0.5]}}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one:
        with: {x: {float32: [[9], [2]]}, tau: {float32: [.nan]}}
        expect: {close: {any: [[.nan], [.nan]]}}
  batch-shapes:
    says: Leading axes are batch axes, however many there are and even if one is empty.
    cite: {torch: [summary, args.A]}
    cases:
      rank-4:
        with: {x: {float32: [[[[9], [2]]]]}, tau: {float32: [[[0.5]]]}}
        expect: {close: {any: [[[[0.5], [-1]]]]}}
      empty:
        with: {x: {float32: {shape: [0, 3, 2]}}, tau: {float32: {shape: [0, 2]}}}
        expect: {shape: [0, 3, 2]}

recipes:
  torch to paddle:
    changes-input:
      says: It overwrites the diagonal of its input with ones.
      from: [torch.linalg.householder_product, torch.orgqr, torch.Tensor.orgqr]
      plain: paddle.linalg.householder_product
      # On a clone the values are right too, but the backward pass raises.
      write: |
        m, n = x.shape[-2:]; k = tau.shape[-1]; eye = paddle.eye(m, dtype=x.dtype)
        v = x[..., :k].tril(-1) + eye[:, :k]; w = tau[..., None] * v.mT.conj()
        (eye - v @ paddle.linalg.inv(eye[:k, :k] + (w @ v).triu(1)) @ w)[..., :n]
