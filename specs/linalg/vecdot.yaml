format: 2
op: vecdot
summary: The dot products of two batches of vectors.
traits: [differentiable]

calls:
  numpy: numpy.linalg.vecdot(x, y, axis=axis)
  torch: torch.linalg.vecdot(x, y, dim=axis)
  paddle: paddle.linalg.vecdot(x, y, axis=axis)
  mindspore: mindspore.ops.vecdot(x, y, axis=axis)
also:
  numpy: ["numpy.vecdot(x, y, axis=axis)"]

args:
  x: {float32: [[1, 2], [3, 4]]}
  y: {float32: [[5, 6], [7, 8]]}

claims:
  along-an-axis:
    says: The conjugate of x times y is summed along an axis, by default the last.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: sum(conj(x) * y, axis)
    inputs: {x: "numbers[..., n]", y: "numbers[..., n]", axis: any_axis(x)}
    defaults: {axis: -1}
    dtypes: [floats, int64, complex64]
    excludes: {paddle: '"complex" in DTYPE'}  # its docs have no conjugate
    cases:
      rows: {expect: {equals: {any: [17, 53]}}}
      columns: {with: {axis: 0}, expect: {equals: {any: [26, 44]}}}
  broadcasts:
    says: The batch axes broadcast.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    computed: true
    cases:
      one-vector: {with: {y: {float32: [5, 6]}}}
      both-ways: {with: {x: {float32: [[[1, 2]], [[3, 4]]]}}}
  plain-products:
    says: Complex elements are multiplied as they are.
    cite: {paddle: [summary, args.x]}
    cases:
      complex64: {with: {x: {complex64: [1+2j]}, y: {complex64: [3+1j]}}, expect: {equals: {any: 1+7j}}}
  paddle-dtypes: {takes: [float32, float64, int32, int64, complex64, complex128], cite: {paddle: args.x}}
  torch-dtypes: {takes: [float16, bfloat16, float64, complex128, int8, int32], cite: {torch: summary}}
  lengths-match:
    says: Vectors of different lengths raise ValueError.
    cite: {numpy: {api: numpy.vecdot, part: raises.ValueError}}
    cases:
      one: {with: {y: {float32: [5]}}, expect: {raises: ValueError}}
