format: 2
op: softsign
summary: Divide each element by one more than its size.
traits: [elementwise, differentiable]

calls:
  torch: torch.nn.functional.softsign(x)
  paddle: paddle.nn.functional.softsign(x)
  mindspore: mindspore.ops.softsign(x)

also:
  torch:
    - torch.nn.Softsign()(x)
  paddle:
    - paddle.nn.Softsign()(x)
  mindspore:
    - mindspore.nn.Softsign()(x)

args:
  x: {float32: [-3, 0, 0.25]}

shares: [keeps-single-and-double, keeps-half-and-single, tensor-only, refuses-float64, refuses-integers]

claims:
  over-one-plus-size:
    says: Each element is divided by one plus its absolute value.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: x / (1 + abs(x))
    inputs: {x: floats}
    cases:
      vector: {expect: {close: {any: [-0.75, 0, 0.2]}}}
      tails: {with: {x: {float32: [-1e30, 1e-30, 1e30]}}, expect: {close: {any: [-1, 1e-30, 1]}}}
  complex:
    says: x may be complex, and is then divided by one plus its modulus.
    cite: {paddle: [summary, args.x, returns]}
    cases:
      listed:
        with: {x: {complex64: [3+4j]}}
        cast: {x: [complex64, complex128]}
        expect: {like: x, close: {any: [0.5+0.6666666666666666j]}}
  keeps-half-and-single:
    cite: {mindspore: [args.x, returns]}

probes:
  infinities: {with: {x: {float32: [-inf, inf]}}}
