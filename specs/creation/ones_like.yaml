format: 2
op: ones_like
summary: A new tensor with the shape of x, all ones.
traits: []

calls:
  numpy: numpy.ones_like(x, dtype=dtype)
  torch: torch.ones_like(x, dtype=dtype)
  paddle: paddle.ones_like(x, dtype=dtype)
  mindspore: mindspore.ops.ones_like(x, dtype=dtype)

args:
  x: {float32: [[0, 1, 0]]}

claims:
  fills-the-shape:
    says: The result has the shape of x and holds only ones, whatever x holds.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: patterns.filled(x.shape, 1)
    inputs:
      x: numbers(nan=True)
      dtype: [{dtype: int32}, {dtype: float64}, {dtype: bool}]
    defaults: {dtype: null}
    dtypes: [numbers, complex, bool]
    cases:
      not-finite: {with: {x: {float32: [[.nan, .inf, -2]]}}, expect: {equals: {any: [[1, 1, 1]]}}}
      0-d: {with: {x: {float32: 5}}, expect: {equals: {any: 1}}}
      zero-size: {with: {x: {float32: {shape: [2, 0]}}}, expect: {shape: [2, 0]}}
  keeps-dtype:
    says: With no dtype, the result has the dtype of x.
    cite: {numpy: returns, torch: args.dtype, paddle: [args.x, args.dtype], mindspore: args.dtype}
    expect: {like: x, equals: {any: [[1, 1, 1]]}}
    cases:
      listed: {cast: {x: [bool, float16, float32, float64, int32, int64]}}
  dtype-overrides:
    says: dtype sets the dtype of the result.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      float-to-int: {with: {dtype: {dtype: int64}}, expect: {equals: {int64: [[1, 1, 1]]}}}
  input-alias:
    says: x may be passed as input.
    cite: {paddle: notes}
    calls:
      paddle: paddle.ones_like(input=x)
    cases:
      keyword: {expect: {equals: {float32: [[1, 1, 1]]}}}
  x-must-be-a-tensor:
    says: An x that is no tensor raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.ones_like(x)
    cases:
      list: {with: {x: [1.0, 2.0]}, expect: {raises: TypeError}}
