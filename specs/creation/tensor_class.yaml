format: 2
op: tensor_class
summary: Call the tensor class itself on some data.
traits: []

calls:
  torch: torch.Tensor(data)
  paddle: paddle.Tensor(data)
  mindspore: mindspore.Tensor(data)
also:
  torch: [torch.FloatTensor(data)]
  paddle: [paddle.FloatTensor(data)]

args:
  data: [[1, 2.5], [-3, 4]]

claims:
  holds-the-data:
    says: The result has the shape and the values of the data.
    cite:
      torch: &page {url: "https://pytorch.org/docs/stable/tensors.html"}
      mindspore: args.input_data
    formula: patterns.held_in_array(data)
    inputs: {data: "numbers[m, n]"}
    dtypes: [float32]
    cases:
      nested-lists: {expect: {equals: {any: [[1, 2.5], [-3, 4]]}}}
  always-float32:
    says: Even a list of ints gives float32.
    cite: {torch: *page}
    cases:
      ints: {with: {data: [2, 3]}, expect: {equals: {float32: [2, 3]}}}
  keeps-the-dtype:
    says: The result has the dtype of the data.
    cite: {mindspore: args.dtype}
    cases:
      int32: {with: {data: {ndarray: {int32: [2, 3]}}}, expect: {equals: {int32: [2, 3]}}}
  a-number-is-data:
    says: A single int is the value of a 0-d tensor, and not a length.
    cite: {mindspore: args.input_data}
    cases:
      zero: {with: {data: 0}, expect: {equals: {any: 0}}}
  initialiser:
    says: A shape, a dtype and an initialiser may stand in for the data.
    cite: {mindspore: [args.shape, args.init]}
    calls:
      torch: null
      paddle: null
      mindspore:
        call: mindspore.Tensor(shape=shape, dtype=dtype, init=mindspore.common.initializer.One()).init_data()
        api: mindspore.Tensor
    cases:
      ones: {with: {shape: {tuple: [1, 2]}, dtype: {dtype: float32}}, expect: {equals: {float32: [[1, 1]]}}}

recipes:
  torch to mindspore:
    infers-the-dtype:
      says: The dtype follows the data, so ints give int64 and not float32.
      from: [torch.Tensor(data), torch.FloatTensor(data)]
      plain: mindspore.Tensor(data)
      when: is_sequence(data) and 'int' in kinds(data) and 'float' not in kinds(data)
      write: mindspore.Tensor(data, mindspore.float32)
    int-is-a-value:
      says: An int is the value of a 0-d tensor, not the length of an uninitialised vector.
      from:
        - {call: torch.Tensor(data).zero_(), api: torch.Tensor}
        - {call: torch.FloatTensor(data).zero_(), api: torch.FloatTensor}
      plain: mindspore.ops.zeros_like(mindspore.Tensor(data))
      when: is_int(data) and kinds(data) == ('int',)
      write: mindspore.ops.zeros(data)
      cases: {three: {with: {data: 3}}}
