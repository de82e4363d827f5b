format: 2
op: polygamma
summary: The nth derivative of the digamma function, for each element.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.polygamma(n, x)
  paddle: paddle.polygamma(x, n)
  mindspore: mindspore.ops.polygamma(mindspore.Tensor(n), x)
also:
  torch: ["torch.polygamma(n, x)", x.polygamma(n), x.polygamma_(n)]
  paddle: [x.polygamma(n), x.polygamma_(n)]

args:
  x: {float32: [1, 2, 7]}
  n: 1

shares: [keeps-floats, integers-give-float32]

claims:
  derivative-of-digamma:
    says: Each element is the nth derivative of digamma at x.
    cite: {torch: summary, paddle: examples, mindspore: summary}
    formula: functions.polygamma
    inputs: {x: "numbers(0, open=True, finite=True)", n: [1, 0, 2, 5]}
    cases:
      first: {expect: {close: {any: [1.6449340668482264, 0.6449340668482264, 0.15354517795933756]}}}
      second:
        with: {x: {float64: [0.1, 3]}, n: 2}
        expect: {close: {any: [-2001.8614573783436, -0.15411380631918858]}}
      negative: {with: {x: {float32: [-0.25]}}, expect: {close: {any: [18.541879647671607]}}}
  derivative-of-log-gamma:
    says: Each element is the nth derivative of the logarithm of gamma, so that 1 gives digamma.
    cite: {paddle: summary}
    cases:
      first:
        expect: {close: {any: [-0.5772156649015329, 0.42278433509846713, 1.8727843350984672]}}
  keeps-floats: {takes: [float32, float64]}
  order-is-whole:
    says: n must be an integer.
    cite: {torch: notes, paddle: args.n}
    cases:
      fraction: {with: {n: 1.5}, expect: {forbidden: true}}
  order-is-not-negative:
    says: n must not be negative.
    cite: {torch: notes}
    cases:
      minus-one: {with: {n: -1}, expect: {forbidden: true}}
  nan-stays:
    says: A NaN in an input gives NaN at its position.
    cite: {torch: summary}
    cases:
      first-derivative: {with: {x: {float32: [nan]}}, expect: {equals: {any: [nan]}}}

probes:
  infinity: {with: {x: {float32: [inf]}}}
  poles: {with: {x: {float32: [0, -1]}}}
