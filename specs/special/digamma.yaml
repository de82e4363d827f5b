format: 2
op: digamma
summary: The derivative of the logarithm of the gamma function, for each element.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.digamma(x)
    docs: torch.special.digamma
  paddle: paddle.digamma(x)
  mindspore: mindspore.ops.digamma(x)
also:
  torch: [torch.special.digamma(x), x.digamma(), x.digamma_(), torch.special.psi(x)]
  paddle: [x.digamma(), x.digamma_()]
  mindspore: [x.digamma()]

args:
  x: {float32: [1, 3, 20]}

shares: [keeps-floats, integers-give-float32]

claims:
  derivative-of-log-gamma:
    says: Each element is the derivative of gamma at x, over gamma of x.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    # A pole has no one value.
    formula: where((x <= 0) & (x == floor(x)), nan, digamma(x))
    inputs: {x: numbers}
    cases:
      float32:
        expect: {close: {any: [-0.5772156649015329, 0.9227843350984671, 2.970523992242149]}}
      float64:
        with: {x: {float64: [0.1, -0.25]}}
        expect: {close: {any: [-10.423754940411076, 2.9141391202135276]}}
  zero:
    says: Zero gives minus infinity.
    cite: {torch: notes}
    cases:
      float32: {with: {x: {float32: [0]}}, expect: {equals: {any: [-inf]}}}

probes:
  poles: {with: {x: {float32: [-0.0, -1, -2]}}}
