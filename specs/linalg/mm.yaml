format: 2
op: mm
summary: The product of two matrices, without batches.
traits: [differentiable]

calls:
  torch: torch.mm(x, y)
  paddle: paddle.mm(x, y)
  mindspore: mindspore.ops.mm(x, y)
also:
  torch: ["x.mm(y)"]
  paddle: ["x.mm(y)"]

args:
  x: {float32: [[1, 2], [3, 4]]}
  y: {float32: [[5, 6], [7, 8]]}

claims:
  matrix-product:
    says: Each element is the sum of the products of a row of x and a column of y.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: sum(x[..., None] * y, 1)
    inputs:
      x: numbers[m, k]
      y: numbers[k, n]
    dtypes: [floats, int64, complex64]
    cases:
      square: {expect: {equals: {any: [[19, 22], [43, 50]]}}}
      float64-beyond-float32:
        with: {x: {float64: [[16777217, 1]]}, y: {float64: [[1], [2]]}}
        expect: {equals: {any: [[16777219]]}}
  keeps-dtype:
    takes: [bfloat16, float16, float32, float64, int8, int32, int64, complex64, complex128]
    cite: {paddle: [args.input, args.mat2, returns]}
    expect: {dtype: x}
  does-not-broadcast:
    says: A batch of matrices is refused.
    cite: {torch: notes, mindspore: notes}
    cases:
      batch: {with: {x: &batch {float32: [[[1, 2]], [[3, 4]]]}}, expect: {forbidden: true}}
  takes-batches:
    says: A batch of matrices can be multiplied by one matrix or by a vector.
    cite: {paddle: [summary, returns]}
    cases:
      matrix: {with: {x: *batch}, expect: {equals: {any: [[[19, 22]], [[43, 50]]]}}}
      vector: {with: {x: *batch, y: {float32: [5, 7]}}, expect: {equals: {any: [[19], [43]]}}}

probes:
  zero-inner-length: {with: {x: {float32: {shape: [2, 0]}}, y: {float32: {shape: [0, 2]}}}}
  mixed-dtypes: {cast: {y: float64}}
