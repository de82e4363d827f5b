format: 2
op: multigammaln
summary: The logarithm of the multivariate gamma function of dimension p.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.multigammaln(x, p)
  paddle: paddle.multigammaln(x, p)
  mindspore: mindspore.ops.mvlgamma(x, p)
also:
  torch: ["torch.mvlgamma(x, p)", x.mvlgamma(p), x.mvlgamma_(p)]
  paddle: [x.multigammaln(p), x.multigammaln_(p)]
  mindspore: [x.mvlgamma(p)]

args:
  x: {float32: [1, 4, 7]}
  p: 2

shares: [takes-floats]

claims:
  sum-of-log-gammas:
    says: Each element is the sum of log gamma(x - i/2) for i below p, plus p(p - 1)/4 times log pi.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: functions.multigammaln
    inputs: {p: [2, 1, 5], x: "numbers((p - 1) / 2, open=True)"}
    cases:
      two: {expect: {close: {any: [1.1447298858494002, 3.565098014499829, 12.814178214791943]}}}
      three:
        with: {x: {float64: [1.1, 5]}, p: 3}
        expect: {close: {any: [4.3181688973177, 9.140644699192544]}}
  takes-floats: {takes: [float16, float32, float64]}
  x-is-large-enough:
    says: Each element must be greater than (p - 1) / 2.
    cite: {mindspore: args.input}
    cases:
      a-quarter: {with: {x: {float32: [0.25, 4, 7]}}, expect: {forbidden: true}}
  p-is-positive:
    says: p must be at least 1.
    cite: {mindspore: args.p}
    cases:
      zero: {with: {p: 0}, expect: {forbidden: true}}
