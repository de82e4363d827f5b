format: 2
shared:
  single-and-double:
    takes: [float32, float64]
    cite: {paddle: [args.input, args.label]}
  half-and-single:
    takes: [float16, float32]
    cite: {mindspore: [args.input, args.target]}
  tensors-only:
    says: An x or a target that is not a tensor raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      x: {with: {x: text}}
      target: {with: {target: text}}
  refuses-float64:
    says: float64 inputs raise TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      float64: {cast: {x: float64, target: float64}, expect: {raises: TypeError}}
  known-reduction:
    says: A reduction of another name raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      max: {with: {reduction: max}, expect: {raises: ValueError}}
  reduction-is-text:
    says: A reduction that is not a string raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      number: {with: {reduction: 1}, expect: {raises: TypeError}}
