format: 2
op: swapaxes
summary: Exchange two axes.
traits: [differentiable]

calls:
  numpy: numpy.swapaxes(x, first, second)
  torch: torch.transpose(x, first, second)
  paddle: paddle.transpose(input=x, dim0=first, dim1=second)
  mindspore: mindspore.ops.swapaxes(x, first, second)
also:
  numpy: ["x.swapaxes(first, second)"]
  torch: ["x.transpose(first, second)", "torch.swapaxes(x, first, second)", "x.swapaxes(first, second)"]
  paddle: ["x.transpose(first, second)"]
  mindspore: ["x.swapaxes(first, second)", "mindspore.ops.swapdims(x, first, second)", "mindspore.mint.transpose(x, first, second)"]

args:
  x: {float32: [[[1, 2, 3], [4, 5, 6]]]}
  first: 1
  second: 2

shares: [is-a-view]
claims:
  swaps-two-axes:
    says: The two axes change places, and the others stay.
    cite: {numpy: summary, torch: summary, paddle: notes, mindspore: summary}
    formula: rearranging.swap_axes(x, first, second)
    inputs: {x: numbers, first: any_axis(x), second: "one_of(0, x.ndim - 1, -2)"}
    dtypes: [numbers, complex, bool]
    cases:
      last-two: {expect: {equals: {any: [[[1, 4], [2, 5], [3, 6]]]}}}
  is-a-view: {cite: {numpy: returns, torch: summary}}
  mint-raises-type-error:
    says: In the mint function, a list as x or an axis that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "mindspore.mint.transpose(x, first, second)"}
    expect: {raises: TypeError}
    cases:
      list: {with: {x: [[[1.0]]]}}
      float-axis: {with: {first: 1.0}}
  mint-raises-value-error:
    says: In the mint function, an axis out of range raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.mint.transpose(x, first, second)"}
    expect: {raises: ValueError}
    cases:
      three: {with: {second: 3}}

probes:
  out-of-range: {with: {second: 3}}

recipes:
  torch to mindspore:
    takes-a-permutation:
      says: ops.transpose takes an order for all the axes, not two axes to swap.
      from: torch.transpose
      plain: mindspore.ops.transpose(x, first, second)
      write: mindspore.ops.swapaxes(x, first, second)
