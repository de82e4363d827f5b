format: 2
shared:
  axis-in-range:
    says: An axis out of range raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      past-the-end: {with: {axis: 2}, control: {with: {axis: -1}}}
  keepdim-is-a-bool:
    says: A keepdim that is no bool raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      text: {with: {axis: 0, keepdim: "yes"}, control: {with: {axis: 0, keepdim: true}}}
  overwriting-keeps-the-result:
    says: Allowing x to be overwritten does not change the result.
    cite: {numpy: args.overwrite_input}
    computed: true
    cases:
      allowed: {with: {overwrite: true}}
  no-correction-by-default:
    says: By default the divisor is the number of elements.
    cite: {mindspore: args.ddof}
  bessel-by-default:
    says: By default the divisor is one less than the number of elements.
    cite: {torch: args.correction}
  uneven-points:
    says: x gives the points, as a vector or with the shape of y.
    cite: {numpy: [summary, args.x], torch: [summary, args.x], paddle: args.x, mindspore: args.x}
    inputs:
      y: floats(finite=True)[..., n]
      axis: any_axis(y)
      x: one_of(floats(-8, 8, finite=True)[y.shape], floats(-8, 8, finite=True)[y.shape[axis]])
    defaults: {axis: -1}
    dtypes: [float32]
  points-or-spacing:
    says: x and dx cannot both be given.
    cite: {torch: summary}
    cases:
      both: {with: {x: {float32: [0, 1, 4]}, dx: 2.0}, expect: {forbidden: true}}
