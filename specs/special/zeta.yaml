format: 2
op: zeta
summary: The Hurwitz zeta function.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.zeta(x, q)
  mindspore: mindspore.ops.zeta(x, q)

args:
  x: {float32: [2, 4]}
  q: {float32: [1, 0.5]}

claims:
  sum-of-powers:
    says: Each element is the sum of (k + q) to the power -x over all k from 0.
    cite: {torch: summary, mindspore: summary}
    formula: functions.zeta
    inputs: {x: "numbers(1, open=True, finite=True)", q: "numbers(0, open=True, finite=True)"}
    # torch has no derivative for x.
    gradient: [q]
    cases:
      float32: {expect: {close: {any: [1.6449340668482264, 16.234848505667074]}}}
      float64:
        with: {x: {float64: [1.5, 3]}, q: {float64: [0.1, 20]}}
        expect: {close: {any: [34.0529755150756, 0.0013140612011573274]}}
  takes-a-number:
    says: Either input may be a Python number.
    cite: {mindspore: [args.input, args.other]}
    computed: true
    cases:
      x: {with: {x: 3.0}}
      q: {with: {q: 2.0}}
  nan-stays:
    says: A NaN in an input gives NaN at its position.
    cite: {torch: summary}
    cases:
      in-q: {with: {x: {float32: [2]}, q: {float32: [nan]}}, expect: {equals: {any: [nan]}}}

probes:
  diverges: {with: {x: {float32: [1, 0.5]}}}
  q-not-positive: {with: {q: {float32: [0, -1.5]}}}
