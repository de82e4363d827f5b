format: 2
op: pinv
summary: The Moore-Penrose pseudo-inverse.
traits: [differentiable]

calls:
  numpy: numpy.linalg.pinv(x, rcond=rcond, rtol=rtol, hermitian=hermitian)
  torch: torch.linalg.pinv(x, rcond=rcond, atol=atol, rtol=rtol, hermitian=hermitian)
  paddle: paddle.linalg.pinv(x, rcond=rcond, hermitian=hermitian)
  mindspore: mindspore.ops.pinv(x, atol=atol, rtol=rtol, hermitian=hermitian)
also:
  torch: ["torch.pinverse(x, rcond=rcond)", "x.pinverse()"]
  paddle: ["x.pinv(rcond=rcond, hermitian=hermitian)"]

args:
  x: {float32: [[8, 0], [0, 2]]}

claims:
  full-rank:
    says: A matrix of full rank has the inverse that its normal equations give.
    cite: {numpy: [summary, notes], torch: summary, paddle: summary, mindspore: summary}
    formula: matrices.pseudo_inverse
    inputs:
      m: size(1, 33)
      n: size(1, 33)
      x: matrices.conditioned(floats(-4, 4, finite=True)[..., m, n])
    dtypes: [float32, float64, complex64]
    excludes: {paddle: &complex '"complex" in DTYPE', mindspore: *complex}  # Hermitian or real only
    cases:
      column: {with: {x: {float64: [[3], [4]]}}, expect: {close: {any: [[0.12, 0.16]]}}}
  zero-stays-zero:
    says: A singular value of zero is not inverted.
    cite: {numpy: notes, torch: summary, paddle: args.rcond, mindspore: summary}
    cases:
      rank-one: {with: {x: {float32: [[0, 2], [0, 0]]}}, expect: {close: {any: [[0, 0], [0.5, 0]]}}}
  rcond:
    says: A singular value below rcond times the largest counts as zero.
    cite: {numpy: args.rcond, torch: args.rcond, paddle: args.rcond}
    cases:
      half: {with: {rcond: 0.5}, expect: &dropped {close: {any: [[0.125, 0], [0, 0]]}}}
  rtol:
    says: A singular value below rtol times the largest counts as zero.
    cite: {numpy: args.rtol, torch: [summary, args.rtol], mindspore: [summary, args.rtol]}
    cases:
      half: {with: {rtol: 0.5}, expect: *dropped}
  atol:
    says: A singular value below atol counts as zero.
    cite: {torch: [summary, args.atol], mindspore: [summary, args.atol]}
    cases:
      above: {with: {atol: 3.0}, expect: *dropped}
      below: {with: {atol: 0.5}, expect: {close: {any: [[0.125, 0], [0, 0.5]]}}}
  cutoff-follows-the-dtype:
    says: By default the cutoff is the dtype's epsilon times the longer side.
    cite: {torch: summary, mindspore: summary}
    calls: {torch: torch.linalg.pinv(x)}  # the signature of pinverse has a cutoff of its own
    cases:
      float32: {with: {x: &faint {float32: [[8, 0], [0, 1e-8]]}}, expect: *dropped}
  cutoff-is-fixed:
    says: By default the cutoff is 1e-15, whatever the dtype.
    cite: {numpy: args.rcond, paddle: args.rcond}
    cases:
      float32: {with: {x: *faint}, expect: {close: {any: [[0.125, 0], [0, 1e8]]}}}
  hermitian:
    says: hermitian gives the same result for a symmetric matrix, even one with a negative eigenvalue.
    cite: {numpy: args.hermitian, torch: args.hermitian, paddle: args.hermitian, mindspore: args.hermitian}
    cases:
      indefinite: {with: {x: {float64: [[1, 3], [3, 1]]}, hermitian: true}, expect: &inverse {close: {any: [[-0.125, 0.375], [0.375, -0.125]]}}}
  hermitian-reads-the-lower-half:
    says: With hermitian, only the lower triangle is read.
    cite: {torch: summary, mindspore: summary}
    cases:
      asymmetric: {with: {x: {float64: [[1, 9], [3, 1]]}, hermitian: true}, expect: *inverse}

recipes:
  torch to paddle:
    tiny-cutoff:
      says: The default cutoff is 1e-15, so a singular float32 matrix gives huge values.
      from: torch.linalg.pinv
      when: not passed(rcond) and not passed(atol) and not passed(rtol)
      derive: {longest_side: "max(shape(x)[-2:])"}
      write: paddle.linalg.pinv(x, rcond=longest_side * paddle.finfo(x.dtype).eps, hermitian=hermitian)
      cases:
        singular: {with: {x: {float32: [[1, 2, 3], [4, 5, 6], [7, 8, 9]]}}}
