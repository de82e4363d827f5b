format: 2
op: ormqr
summary: Multiply a matrix by a product of Householder reflections.
traits: [differentiable]

calls:
  torch: torch.ormqr(x, tau, y, left=left, transpose=transpose)
  paddle: paddle.linalg.ormqr(x, tau, y, left=left, transpose=transpose)
  # Documented for GPU alone, so no claim cites it.
  mindspore: mindspore.ops.ormqr(x, tau, y, left=left, transpose=transpose)
also:
  torch: ["x.ormqr(tau, y, left=left, transpose=transpose)"]

args:
  # The reflections are [[0, -1], [-1, 0]] and [[1, 0], [0, -1]], so Q is [[0, 1], [-1, 0]].
  x: {float32: [[9, 9], [1, 9]]}
  tau: {float32: [1, 2]}
  y: {float32: [[1, 2], [3, 4]]}

claims:
  applies-q:
    says: The square matrix Q, or with transpose its adjoint, multiplies y, by default from the left.
    cite: {torch: summary, paddle: summary}
    formula: triangles.applied
    inputs:
      k: size(1, 4)
      j: size(0, 9)
      n: size(1, 9)
      batch: one_of((), (2,))
      left: [true, false]
      transpose: [true, false]
      x: floats(-1, 1, finite=True)[*batch, k + j, k]
      tau: floats(1.125, 2, finite=True)[*batch, k]  # above 1 no reflection is singular
      y: floats(-4, 4, finite=True)[*batch, k + j, n] if left else floats(-4, 4, finite=True)[*batch, n, k + j]
    defaults: {left: true, transpose: false}
    dtypes: [float32, float64]
    cases:
      left: {expect: {close: {any: [[3, 4], [-1, -2]]}}}
      transposed: {with: {transpose: true}, expect: {close: {any: [[-3, -4], [1, 2]]}}}
      right: {with: {left: false}, expect: {close: {any: [[-2, 1], [-4, 3]]}}}
  conjugates:
    says: transpose conjugates a complex Q too.
    cite: {torch: [summary, args.transpose], paddle: args.transpose}
    cases:
      one-element:
        with: {x: {complex64: [[9]]}, tau: {complex64: [1+1j]}, y: {complex64: [[2]]}, transpose: true}
        expect: {close: {any: [[0+2j]]}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one:
        with: {x: {float32: [[9]]}, tau: {float32: [2]}, y: {float32: [[3, .nan]]}}
        expect: {close: {any: [[-3, .nan]]}}
  batch-shapes:
    says: Leading axes are batch axes, however many there are and even if one is empty.
    cite: {torch: [summary, args.input]}
    cases:
      rank-4:
        with: {x: {float32: [[[[9, 9], [1, 9]]]]}, tau: {float32: [[[1, 2]]]}, y: {float32: [[[[1, 2], [3, 4]]]]}}
        expect: {close: {any: [[[[3, 4], [-1, -2]]]]}}
      empty:
        with: {x: {float32: {shape: [0, 2, 2]}}, tau: {float32: {shape: [0, 2]}}, y: {float32: {shape: [0, 2, 3]}}}
        expect: {shape: [0, 2, 3]}

recipes:
  torch to paddle:
    from-the-left: &thin-q
      says: It overwrites the diagonal of x, and for a tall x applies only the first columns of Q.
      # Its own argument keeps out generated inputs, on which torch's gradient loses digits.
      from: ["torch.ormqr(x, tau, other, left=left, transpose=transpose)", "x.ormqr(tau, other, left=left, transpose=transpose)"]
      plain: paddle.linalg.ormqr(x, tau, other, left=left, transpose=transpose)
      when: left
      defaults: {left: true}
      write: |
        m = x.shape[-2]; k = tau.shape[-1]; eye = paddle.eye(m, dtype=x.dtype)
        v = x[..., :k].tril(-1) + eye[:, :k]; w = tau[..., None] * v.mT
        q = eye - v @ paddle.linalg.solve(eye[:k, :k] + (w @ v).triu(1), w)
        paddle.matmul(q, other, transpose_x=transpose)
      holds: has_floats(x)
      cases:
        square: {with: {other: {float32: [[1, 2], [3, 4]]}}}
        tall: {with: &tall {x: {float32: [[9, 9], [0.5, 9], [-0.25, 0.75]]}, tau: {float32: [1.5, 1.25]}, other: {float32: {shape: [3, 3], start: 1}}}}
        transposed: {with: {<<: *tall, transpose: true}}
      covers: [applies-q, batch-shapes]
    from-the-right:
      <<: *thin-q
      when: not left
      write: |
        m = x.shape[-2]; k = tau.shape[-1]; eye = paddle.eye(m, dtype=x.dtype)
        v = x[..., :k].tril(-1) + eye[:, :k]; w = tau[..., None] * v.mT
        q = eye - v @ paddle.linalg.solve(eye[:k, :k] + (w @ v).triu(1), w)
        paddle.matmul(other, q, transpose_y=transpose)
      cases:
        tall: {with: {<<: *tall, left: false}}
        transposed: {with: {<<: *tall, left: false, transpose: true}}
      covers: applies-q/right
