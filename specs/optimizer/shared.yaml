format: 2
shared:
  rate-type:
    says: A learning rate that is no number, tensor, iterable or schedule raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      none: {with: {lr: null}, expect: {raises: TypeError}}
  decay-type:
    says: A weight decay that is no number raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      text: {with: {weight_decay: some}, expect: {raises: TypeError}}
  decay-sign:
    says: A negative weight decay raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      negative: {with: {weight_decay: -0.5}, expect: {raises: ValueError}}
  loss-scale:
    says: loss_scale is a positive float. Another type raises TypeError, and zero raises ValueError.
    cite: {mindspore: [args.loss_scale, raises.TypeError, raises.ValueError]}
    cases:
      text: {with: {loss_scale: some}, expect: {raises: TypeError}}
      zero: {with: {loss_scale: 0.0}, expect: {raises: ValueError}}
  moment-errors:
    says: >-
      The betas and eps are floats, or TypeError is raised. A beta that is not strictly between 0 and 1, or an eps
      that is not positive, raises ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      whole-eps: {with: {eps: 1}, expect: {raises: TypeError}}
      text-beta: {with: {betas: {tuple: [some, 0.5]}}, expect: {raises: TypeError}}
      zero-eps: {with: {eps: 0.0}, expect: {raises: ValueError}}
      first-beta-0: {with: {betas: {tuple: [0.0, 0.5]}}, expect: {raises: ValueError}}
      second-beta-1: {with: {betas: {tuple: [0.5, 1.0]}}, expect: {raises: ValueError}}
  experimental-errors:
    says: A rate that is negative or no number, a negative eps, or a beta outside [0, 1) raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      negative-rate: {with: {lr: -0.5}}
      text-rate: {with: {lr: some}}
      negative-eps: {with: {eps: -0.5}}
      first-beta-1: {with: {betas: {tuple: [1.0, 0.5]}}}
      negative-second-beta: {with: {betas: {tuple: [0.5, -0.5]}}}
