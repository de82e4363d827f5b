format: 2
op: expand_as
summary: Stretch x to the shape of another tensor by repeating its axes of length 1.
traits: [differentiable]

calls:
  torch: x.expand_as(other)
  paddle: paddle.expand_as(x, other)
  mindspore: x.expand_as(other)
also: {paddle: [x.expand_as(other)]}

args:
  x: {float32: [[1], [2]]}
  other: {float32: {shape: [2, 3]}}

shares: [is-a-view, other-is-a-tensor]
claims:
  stretches:
    says: Axes of length 1 are repeated to fit other, and new axes go in front.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: rearranging.broadcast(x, other.shape)
    inputs:
      x: numbers[one_of((..., 1), (1, ...), (...,))]
      other: numbers[one_of(rearranging.replaced(x.shape, 3), (2, *rearranging.replaced(x.shape, 2)))]
    dtypes: [float32, float64, int64, bool]
    gradient: [x]
    cases:
      columns: {expect: {equals: {any: [[1, 1, 1], [2, 2, 2]]}}}
  keeps-dtype:
    takes: {x: [float64, int32, int64]}
    cite: {paddle: [args.x, returns], mindspore: returns}
    expect: {dtype: x}
  misfit-raises-value-error:
    says: A shape that x does not broadcast to raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      more-rows: {with: {other: {float32: {shape: [4, 3]}}}, expect: {raises: ValueError}}
  is-a-view: {cite: {torch: [summary, {api: torch.Tensor.expand, part: summary}]}}

recipes:
  torch to paddle:
    copies:
      says: The result is a copy, so a write to it does not reach x.
      from: torch.Tensor.expand_as
      when: written() and shared(x)
      none: No broadcast tensor passes a write on to its source, so write to x and broadcast afterwards.
