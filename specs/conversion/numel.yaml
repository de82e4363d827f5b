format: 2
op: numel
summary: How many elements x has.
traits: []

calls:
  numpy: numpy.size(x, axis=axis)
  torch: torch.numel(x)
  paddle: paddle.numel(x)
  mindspore: mindspore.ops.numel(x)
also: {numpy: [x.size], torch: [x.numel()], paddle: [x.numel()], mindspore: [x.numel(), mindspore.ops.size(x)]}

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}

claims:
  counts:
    says: The result is the product of the lengths of x.
    cite: {numpy: [summary, args.axis], torch: summary, paddle: summary, mindspore: summary}
    formula: x.size
    inputs: {x: numbers}
    dtypes: [float32, bool]
    cases:
      matrix: {expect: {equals: {any: 6}}}
      0-d: {with: {x: {float32: 7}}, expect: {equals: {any: 1}}}
  gives-an-int:
    says: The result is a Python int.
    cite: {numpy: returns, torch: signature}
    cases:
      matrix: {expect: {equals: 6}}
  gives-a-tensor:
    says: The result is a 0-d int64 tensor.
    cite: {paddle: summary}
    cases:
      matrix: {expect: {equals: {int64: 6}}}
  along-an-axis:
    says: With an axis, only its length is counted.
    cite: {numpy: args.axis}
    cases:
      columns: {with: {axis: 1}, expect: {equals: 3}}

recipes:
  torch to paddle:
    gives-a-tensor:
      says: The count is a 0-d tensor, not an int.
      from: [torch.numel, torch.Tensor.numel]
      when: not uses('operator')
      write: int(x.size)
  torch to mindspore:
    size-of-an-axis:
      says: size is the number of elements, and cannot be called.
      from: x.size(axis)
      plain: x.size(axis)
      when: passed(axis)
      write: x.shape[axis]
      cases: {rows: {with: {axis: 0}}}
    size-as-shape:
      says: size is the number of elements, and cannot be called.
      from: x.size(axis)
      plain: x.size()
      when: not passed(axis)
      write: x.shape
