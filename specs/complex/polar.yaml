format: 2
op: polar
summary: Complex numbers from their sizes and angles.
traits: [elementwise]

calls:
  torch: torch.polar(x, y)
  paddle: paddle.polar(x, y)
  mindspore: mindspore.ops.polar(x, y)
also:
  paddle: [x.polar(y)]
  mindspore: ["mindspore.mint.polar(x, y)"]

args:
  x: {float32: [2, 3]}
  y: {float32: [0, 1]}

shares: [two-precisions, one-dtype, floats-only]

claims:
  from-size-and-angle:
    says: The real part is x times the cosine of y, and the imaginary part x times its sine.
    cite: {torch: summary, paddle: [summary, notes], mindspore: summary}
    formula: parts.joined(x * cos(y), x * sin(y))
    inputs: {x: "floats(0, inf, finite=True)", y: floats(finite=True)}
    dtypes: [float32, float64]
    # Only Paddle says that the inputs broadcast.
    excludes: {torch: x.shape != y.shape, mindspore: x.shape != y.shape}
    cases:
      vector: {expect: {close: {any: [2+0j, 1.6209069176044193+2.5244129544236893j]}}}
  broadcasts:
    says: The inputs broadcast.
    cite: {paddle: notes}
    computed: true
    cases:
      one-size: {with: {x: {float32: [3]}}}
  one-dtype: {cite: {torch: args.angle, paddle: args.angle}}
  floats-only: {cite: {torch: args.abs, paddle: args.abs}}
  nan-stays:
    says: A NaN size or angle gives a result that is NaN.
    cite: {torch: summary}
    calls:
      torch: z = torch.polar(x, y); z.isnan()
      paddle: null
      mindspore: null
    cases:
      each: {with: {x: {float32: [nan, 1, 1]}, y: {float32: [1, nan, 1]}}, expect: {equals: {any: [true, true, false]}}}

probes:
  negative-size: {with: {x: {float32: [-2, -3]}}}

recipes:
  torch to mindspore:
    no-broadcasting:
      says: Inputs of different shapes are not broadcast, and give arbitrary values.
      from: torch.polar
      when: shape(x) != shape(y)
      write: mindspore.ops.polar(x * mindspore.ops.ones_like(y), y * mindspore.ops.ones_like(x))
