format: 2
op: lu_factor
summary: The LU decomposition with row swaps, packed into one matrix.
traits: [differentiable]

calls:
  torch: torch.linalg.lu_factor(x, pivot=pivot)
  paddle: paddle.linalg.lu(x, pivot=pivot, get_infos=infos)
also:
  paddle: ["x.lu(pivot=pivot, get_infos=infos)"]

args:
  x: {float32: [[1, 3], [2, 2]]}

claims:
  partial-pivoting:
    says: L lies below the diagonal and U on and above it. Each step takes the largest pivot, and records its row from 1.
    cite: {torch: summary, paddle: [summary, examples]}
    formula: triangles.packed
    inputs:
      m: size(1, 33)
      n: size(1, 33)
      x: matrices.conditioned(floats(-4, 4, finite=True)[..., m, n])
      pivot: [true]
    defaults: {pivot: true}
    dtypes: [float32, float64]
    cases:
      one-swap: {expect: {close: [{any: [[2, 2], [0.5, 2]]}, {any: [2, 2]}]}}
  keeps-dtype: {takes: [float64, complex64, complex128], cite: {torch: summary, paddle: args.X}}
  singular-raises:
    says: A singular matrix raises RuntimeError.
    cite: {torch: raises.RuntimeError}
    cases:
      dependent-rows: {with: {x: &singular {float32: [[1, 2], [2, 4]]}}, expect: {raises: RuntimeError}}
  infos:
    says: get_infos adds a third output, with one entry for each matrix.
    cite: {paddle: [args.get_infos, returns]}
    cases:
      batch: {with: {x: {float32: [[[2]], [[3]]]}, infos: true}, expect: {outputs: [{}, {}, {shape: [2]}]}}
  nan-spreads:
    says: A NaN reaches the elements that are computed from it.
    cite: {torch: summary}
    cases:
      one: {with: {x: {float32: [[2, .nan]]}}, expect: {outputs: [{close: {any: [[2, .nan]]}}, {}]}}

probes:
  no-pivoting: {with: {pivot: false}}
