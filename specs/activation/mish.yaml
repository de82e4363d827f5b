format: 2
op: mish
summary: Weight each element by the tanh of its softplus.
traits: [elementwise, differentiable]

calls:
  torch: torch.nn.functional.mish(x, inplace=inplace)
  paddle: paddle.nn.functional.mish(x)
  mindspore: mindspore.ops.mish(x)

also:
  torch:
    - torch.nn.Mish(inplace=inplace)(x)
  paddle:
    - paddle.nn.Mish()(x)
  mindspore:
    - mindspore.nn.Mish()(x)

args:
  x: {float32: [-1, 0, 2]}

shares: [keeps-single-and-double, keeps-half-and-single, refuses-integers]

claims:
  times-tanh-of-softplus:
    says: Each element is multiplied by the tanh of the log of one plus its exponential.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    # The tanh is one long before the exponential overflows.
    formula: x * tanh(log1p(exp(minimum(x, 40))))
    inputs: {x: floats}
    cases:
      vector: {expect: {close: {any: [-0.30340146137410895, 0, 1.9439589595339946]}}}
      tails: {with: {x: {float32: [-1000, 1000]}}, expect: {close: {any: [0, 1000]}}}
  keeps-double:
    # MindSpore's result has five right digits, and its docs promise no more.
    says: x may be float64, which the result keeps.
    cite: {mindspore: [args.x, returns]}
    cases:
      float64: {cast: {x: float64}, expect: {like: x}}
  keeps-half-and-single:
    cite: {mindspore: [args.x, returns]}

probes:
  in-place: {with: {x: {float32: [-1000, 1000]}, inplace: true}}
  infinities: {with: {x: {float32: [-inf, inf]}}}
  lower-tail: {with: {x: {float32: [-20]}}}

recipes:
  torch to paddle:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.mish(x.clone(), inplace=inplace)
        - torch.nn.Mish(inplace=inplace)(x.clone())
      plain:
        - paddle.nn.functional.mish(x, inplace=inplace)
        - paddle.nn.Mish(inplace=inplace)(x)
      when: passed(inplace)
      write:
        - paddle.nn.functional.mish(x)
        - paddle.nn.Mish()(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
  torch to mindspore:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.mish(x.clone(), inplace=inplace)
        - torch.nn.Mish(inplace=inplace)(x.clone())
      plain:
        - mindspore.ops.mish(x, inplace=inplace)
        - mindspore.nn.Mish(inplace=inplace)(x)
      when: passed(inplace)
      write:
        - mindspore.ops.mish(x)
        - mindspore.nn.Mish()(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
    overflow:
      says: A large element gives NaN, not itself.
      from: [torch.nn.functional.mish, torch.nn.Mish]
      when: max(x) > 44 and not inplace
      write: |
        e = mindspore.ops.exp(x.clip(max=20))
        x * (e * (e + 2) / (e * (e + 2) + 2))
      cases:
        large: {with: {x: {float32: [50, 87]}}}
