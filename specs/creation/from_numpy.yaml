format: 2
op: from_numpy
summary: A tensor on the memory of one of numpy's arrays.
traits: []

calls:
  torch: torch.from_numpy(x.numpy())
  paddle: paddle.from_numpy(x.numpy())
  mindspore: mindspore.from_numpy(x.asnumpy())

args:
  x: {float32: [[1, 0, 1], [0, 0, 1]]}

claims:
  holds-the-data:
    says: The result has the shape and the values of the array.
    cite: {torch: summary, paddle: [summary, args.ndarray], mindspore: [summary, args.array]}
    formula: x
    inputs: {x: numbers(nan=True)}
    dtypes: [float16, float32, float64, integers, complex, bool]
    cases:
      matrix: {expect: {equals: {any: [[1, 0, 1], [0, 0, 1]]}}}
  keeps-dtype:
    takes: [bool, uint8, int8, int16, int32, int64, float16, float32, float64, complex64, complex128]
    cite: {mindspore: returns}
    expect: {like: x}
  shares-memory:
    says: A later change to the array shows in the tensor.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      torch: y = torch.from_numpy(array); array[0] = 7; y[...]
      paddle: y = paddle.from_numpy(array); array[0] = 7; y[...]
      mindspore: y = mindspore.from_numpy(array); array[0] = 7; y[...]
    cases:
      vector: {with: {array: {ndarray: {float32: [1, 2]}}}, expect: {equals: {float32: [7, 2]}}}

recipes:
  torch to paddle:
    copies:
      says: The array is copied, so a write to one does not reach the other.
      from: y = torch.from_numpy(array); array[0] = 7; y[...]
      plain: y = paddle.from_numpy(array); array[0] = 7; y[...]
      when: passed(array) and written() and shared(array)
      write: y = paddle.from_dlpack(array); array[0] = 7; y[...]
