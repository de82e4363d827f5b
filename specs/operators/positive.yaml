format: 2
op: positive
summary: Each element as it is.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.positive(x)
  torch: torch.positive(x)
  paddle: paddle.positive(x)
  mindspore: mindspore.ops.positive(x)
also:
  numpy: [+x]
  torch: [x.positive(), +x]
  paddle: [+x]
  mindspore: [x.positive(), +x]

args:
  x: {float32: [-2, 0, 3]}

claims:
  changes-nothing:
    says: The result has the values of x.
    cite: {numpy: returns, torch: summary, paddle: summary, mindspore: summary}
    formula: x
    inputs: {x: numbers}
    dtypes: [numbers, complex]
    cases:
      float64:
        with: {x: {float64: [-0.1, -0.0, .inf]}}
        expect: {equals: {float64: [-0.1, -0.0, .inf]}, signed_zeros: true}
      int64-beyond-float64: {with: {x: {int64: [-9007199254740993]}}, expect: {equals: {int64: [-9007199254740993]}}}
  returns-the-input:
    says: The result is x itself, not a copy.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases:
      vector: {expect: {view_of: x}}
  copies:
    says: The result is a copy of x.
    cite: {numpy: notes}
    cases:
      vector: {expect: {copy_of: x}}
  no-bools:
    says: A bool tensor is ruled out.
    cite: {torch: summary, paddle: args.x}
    cases:
      pair: {with: &bools {x: {bool: [true, false]}}, expect: {forbidden: true}}
  bools-raise-runtime-error:
    says: A bool tensor raises RuntimeError.
    cite: {torch: summary}
    cases:
      pair: {with: *bools, expect: {raises: RuntimeError}}
