format: 2
op: clone
summary: A copy of x.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.copy(x, order=order)
  torch: torch.clone(x)
  paddle: paddle.clone(x)
  mindspore: x.copy()
also:
  numpy: [x.copy(order=order)]
  torch: [x.clone()]
  paddle: [x.clone()]
  mindspore: [x.clone(), mindspore.mint.clone(x)]

args:
  x: {float32: [[1, 2], [3, 4]]}

claims:
  copies:
    says: The result has the elements of x, in storage of its own.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x
    inputs: {x: numbers, order: [F, C]}
    defaults: {order: K}
    dtypes: [numbers, complex, bool]
    cases:
      matrix: {expect: {equals: {float32: [[1, 2], [3, 4]]}, copy_of: x}}
      special-values: {with: {x: &special {float64: [-0.0, .nan, 5e-324]}}, expect: {equals: *special, signed_zeros: true}}
  keeps-the-strides:
    says: By default a dense tensor keeps its strides, and memory_format can make the copy contiguous.
    cite: {torch: [notes, args.memory_format]}
    calls:
      numpy: null
      torch: (torch.clone(x).stride(), torch.clone(x, memory_format=torch.contiguous_format).stride())
      paddle: null
      mindspore: null
    cases:
      transposed: {with: {x: {view: {float32: {shape: [2, 3]}}, axes: [1, 0]}}, expect: {equals: [[1, 3], [2, 1]]}}
  mint-raises-type-error:
    says: In the mint function, a list raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "mindspore.mint.clone(x)"}
    expect: {raises: TypeError}
    cases:
      list: {with: {x: [1.0, 2.0]}}

recipes:
  torch to mindspore:
    no-kernel:
      says: clone has no CPU kernel.
      from: [torch.clone, torch.Tensor.clone]
      plain: [mindspore.mint.clone(x), x.clone()]
      write: x.copy()
      covers: copies
