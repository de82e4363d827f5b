format: 2
op: msort
summary: The elements in order along the first axis.
traits: [differentiable]

calls:
  torch: torch.msort(x)
  paddle: paddle.msort(x)
  mindspore: mindspore.ops.msort(x)
also:
  torch: ["x.msort()"]
  paddle: ["x.msort()"]
  mindspore: ["x.msort()"]

args:
  x: {float32: [[3, 1, 2], [0, 5, 4]]}

claims:
  ascending:
    says: Each slice along the first axis is put in ascending order.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: along(ordering.in_order, x, 0)
    inputs: {x: "numbers[n, ...]"}
    dtypes: [float32, float64, int32, int64]
    cases:
      columns: {expect: {equals: {any: [[0, 1, 2], [3, 5, 4]]}}}
  keeps-dtype: {takes: [float64, int16, int32, int64, uint8], cite: {paddle: [args.input, returns]}, expect: {like: x}}
