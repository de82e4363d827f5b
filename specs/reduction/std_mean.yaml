format: 2
op: std_mean
summary: The standard deviation and the mean along some axes.
traits: [reduction, differentiable]

calls:
  torch: torch.std_mean(x, dim=axis, correction=correction, keepdim=keepdim)
  mindspore: mindspore.ops.std_mean(x, axis=axis, ddof=correction, keepdims=keepdim)

args:
  x: {float32: [1, 7]}
  correction: 1

shares: [no-correction-by-default, bessel-by-default]
claims:
  both-moments:
    says: The outputs are the root of the variance, whose divisor is the count less the correction, and the mean.
    cite: {torch: [summary, returns], mindspore: [summary, returns]}
    formula: (sqrt(along(reductions.variance, x, axis, keepdim, correction)), mean(x, axis, keepdim))
    inputs: {x: floats, axis: any_axes(x), keepdim: [true], correction: [1, 0, 2]}
    defaults: {axis: null, keepdim: false}
    cases:
      pair: {expect: &sample {close: [{any: 4.242640687119285}, {any: 4}]}}
  no-correction-by-default:
    cases:
      pair: {without: [correction], expect: {close: [{any: 3}, {any: 4}]}}
  bessel-by-default:
    cases:
      pair: {without: [correction], expect: *sample}
  takes-out:
    says: A tensor may be given as out.
    cite: {torch: args.out}
    calls:
      torch: torch.std_mean(x, out=out)
      mindspore: null
    cases:
      filled:
        with: {out: {float32: -99}}
        expect: {close: [{any: 4.242640687119285}, {any: 4}]}

recipes:
  torch to mindspore:
    divides-by-n:
      says: By default it divides by n, not by n - 1.
      from: torch.std_mean
      when: not passed(correction)
      write: mindspore.ops.std_mean(x, axis=axis, ddof=1, keepdims=keepdim)
