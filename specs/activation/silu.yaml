format: 2
op: silu
summary: Weight each element by its own sigmoid. Also called swish.
traits: [elementwise, differentiable]

calls:
  torch: torch.nn.functional.silu(x, inplace=inplace)
  paddle: paddle.nn.functional.silu(x, inplace=inplace)
  mindspore: mindspore.ops.silu(x)

also:
  torch:
    - torch.nn.SiLU(inplace=inplace)(x)
  paddle:
    - paddle.nn.SiLU(inplace=inplace)(x)
    - paddle.nn.functional.swish(x)
    - paddle.nn.Swish()(x)
  mindspore:
    - mindspore.nn.SiLU()(x)
    - mindspore.mint.nn.functional.silu(x, inplace=inplace)
    - mindspore.mint.nn.SiLU(inplace=inplace)(x)

args:
  x: {float32: [-1, 0, 2]}

shares: [keeps-single-and-double, keeps-half-and-single, refuses-float64, refuses-integers, inplace-flag]

claims:
  times-sigmoid:
    says: Each element is multiplied by its sigmoid.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: x * activations.logistic(x)
    inputs: {x: floats}
    cases:
      vector: {expect: {close: {any: [-0.2689414213699951, 0, 1.7615941559557646]}}}
      tails: {with: {x: {float32: [-1000, 1000]}}, expect: {close: {any: [0, 1000]}}}
  complex:
    says: x may be complex, under the same formula.
    cite: {paddle: [summary, args.x]}
    cases:
      complex64: {with: {x: {complex64: [1+1j]}}, expect: {close: {any: [0.5800933429757363+0.9839897982917621j]}}}
  keeps-single-and-double:
    cite:
      paddle:
        - args.x
        - returns
        - {api: paddle.nn.functional.swish, part: args.x}
        - {api: paddle.nn.functional.swish, part: returns}
  keeps-half-and-single:
    cite:
      mindspore:
        - args.input
        - returns
        - {api: mindspore.nn.SiLU, part: args.input}
        - {api: mindspore.nn.SiLU, part: returns}
        - {api: mindspore.mint.nn.functional.silu, part: args.input}
        - {api: mindspore.mint.nn.functional.silu, part: returns}
  refuses-float64:
    cite:
      mindspore:
        - raises.TypeError
        - {api: mindspore.nn.SiLU, part: raises.TypeError}
        - {api: mindspore.mint.nn.functional.silu, part: raises.TypeError}
  refuses-integers:
    cite:
      mindspore:
        - raises.TypeError
        - {api: mindspore.nn.SiLU, part: raises.TypeError}
        - {api: mindspore.mint.nn.functional.silu, part: raises.TypeError}
  inplace-flag:
    cite: {paddle: [args.inplace, {api: paddle.nn.SiLU, part: args.inplace}]}
  mint-in-place:
    says: With inplace, the result is written into x.
    cite: {mindspore: args.inplace}
    calls:
      mindspore: mindspore.mint.nn.functional.silu(x, inplace=inplace)
    cases:
      vector: {with: {x: {float32: [-1000, 1000]}, inplace: true}, expect: {after: {x: {float32: [0, 1000]}}}}
  mint-layer-leaves-x-alone:
    says: Without inplace, the layer does not alter x.
    cite: {mindspore: args.inplace}
    calls:
      mindspore: mindspore.mint.nn.SiLU(inplace=inplace)(x)
    cases:
      cleared: {with: {inplace: false}, expect: {unchanged: [x], copy_of: x}}

probes:
  infinities: {with: {x: {float32: [-inf, inf]}}}

recipes:
  torch to mindspore:
    no-inplace-option:
      says: There is no inplace option; leave it out unless other code reads the input afterwards.
      from:
        - torch.nn.functional.silu(x.clone(), inplace=inplace)
        - torch.nn.SiLU(inplace=inplace)(x.clone())
      plain:
        - mindspore.ops.silu(x, inplace=inplace)
        - mindspore.nn.SiLU(inplace=inplace)(x)
      when: passed(inplace)
      write:
        - mindspore.ops.silu(x)
        - mindspore.nn.SiLU()(x)
      cases:
        set: {with: {x: {float32: [-2, 1]}, inplace: true}}
