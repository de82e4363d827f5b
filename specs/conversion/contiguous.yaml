format: 2
op: contiguous
summary: x with its elements next to each other in memory, in row-major order.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.ascontiguousarray(x, dtype=dtype)
  torch: x.contiguous()
  paddle: x.contiguous()
  mindspore: x.contiguous()

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}

claims:
  keeps-the-elements:
    says: The result has the shape and elements of x.
    cite: {numpy: returns, torch: summary, paddle: summary, mindspore: summary}
    formula: x
    inputs: {x: numbers}
    dtypes: [float32, float64, int64, bool, complex64]
    excludes: {numpy: x.ndim == 0}  # its docs add an axis
    cases:
      transposed:
        with: &transposed {x: {view: {float32: [[1, 2, 3], [4, 5, 6]]}, axes: [1, 0]}}
        expect: {equals: {float32: [[1, 4], [2, 5], [3, 6]]}}
  is-contiguous:
    says: The result is contiguous even if x is not.
    cite: {numpy: summary, torch: [summary, args.memory_format], paddle: summary, mindspore: summary}
    calls:
      numpy: {call: numpy.ascontiguousarray(x).flags.c_contiguous, api: numpy.ascontiguousarray}
      torch: x.contiguous().is_contiguous()
      paddle: x.contiguous().is_contiguous()
      mindspore: x.contiguous().is_contiguous()
    cases:
      transposed: {with: *transposed, expect: {equals: true}}
  copies-only-if-needed:
    says: A contiguous x is not copied.
    cite: {numpy: examples, torch: summary, paddle: summary}
    cases:
      matrix: {expect: {view_of: x}}
  dtype:
    says: The result has the dtype that is given.
    cite: {numpy: args.dtype}
    cases:
      int32: {with: {dtype: {dtype: int32}}, expect: {equals: {int32: [[1, 2, 3], [4, 5, 6]]}}}
