format: 2
op: trunc
summary: Round each element toward zero.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.trunc(x)
  torch: torch.trunc(x)
  paddle: paddle.trunc(x)
  mindspore: mindspore.ops.trunc(x)
also:
  numpy: [numpy.fix(x)]
  torch: [x.trunc(), x.trunc_(), torch.fix(x)]
  paddle: [x.trunc(), x.trunc_()]
  mindspore: [x.trunc(), mindspore.mint.trunc(x)]

args:
  x: {float32: [1.75, -2.75, 3]}

claims:
  drops-the-fraction:
    says: Each element loses its fraction and keeps its whole part.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: trunc(x)
    inputs: {x: numbers}
    cases:
      signs: {expect: {equals: {any: [1, -2, 3]}}}
      float64-extremes:
        with: {x: {float64: [0.9999999999999999, -16777217.5, 1e300]}}
        expect: {equals: {any: [0, -16777217, 1e300]}}
      float32-beyond-int64: {with: {x: {float32: [-1e30]}}, expect: {equals: {any: [-1e30]}}}
  integers-keep-their-values:
    says: x may be int32 or int64, and its values then come back as they are.
    cite: {torch: summary, paddle: [summary, args.input]}
    cases:
      int32-beyond-float32: {with: {x: {int32: [16777217]}}, expect: {equals: {any: [16777217]}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993]}}
        expect: {equals: {any: [9007199254740993]}}
  new-tensor:
    says: The result is a new tensor, even if there is nothing to drop.
    cite: {torch: summary, paddle: summary}
    expect: {copy_of: x, unchanged: [x]}
    cases:
      floats:
      integers: {with: {x: {int32: [1, -2]}}}

probes:
  not-finite-and-up-to-zero: {with: {x: {float32: [.nan, .inf, -.inf, -0.5]}}}
