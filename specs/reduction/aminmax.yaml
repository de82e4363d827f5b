format: 2
op: aminmax
summary: The smallest and the largest element along an axis.
traits: [reduction, differentiable]

calls:
  torch: torch.aminmax(x, dim=axis, keepdim=keepdim)
  mindspore: mindspore.ops.aminmax(x, axis=axis, keepdims=keepdim)
also:
  torch: ["x.aminmax(dim=axis, keepdim=keepdim)"]
  mindspore: ["x.aminmax(axis=axis, keepdims=keepdim)"]

args:
  x: {float32: [[1, 7, 3], [6, 2, 4]]}
  axis: 1

claims:
  both-ends:
    says: Each slice gives its minimum and its maximum, and the axis goes unless keepdim is set.
    cite: {torch: [summary, returns], mindspore: [summary, returns]}
    formula: (min(x, axis, keepdim), max(x, axis, keepdim))
    inputs: {x: numbers, axis: "one_of(any_axis(x), -1, None)", keepdim: [true, false]}
    defaults: {keepdim: false}
    dtypes: [floats, int32, int64]
    cases:
      rows: {expect: {equals: [{any: [1, 2]}, {any: [7, 6]}]}}
  whole-tensor-by-default:
    says: With no axis, all elements count.
    cite: {torch: args.dim}
    cases:
      matrix: {without: [axis], expect: {equals: [{any: 1}, {any: 7}]}}
  first-axis-by-default:
    says: With no axis, the first one is reduced.
    cite: {mindspore: args.axis}
    cases:
      matrix: {without: [axis], expect: {equals: [{any: [1, 2, 3]}, {any: [6, 7, 4]}]}}
  propagates-nan:
    says: A slice that holds a NaN gives NaN twice.
    cite: {torch: notes}
    cases:
      middle: {with: {x: {float32: [[1, .nan, 2]]}}, expect: {equals: [{any: [.nan]}, {any: [.nan]}]}}
  empty-raises:
    says: An axis without elements raises RuntimeError.
    cite: {torch: raises.RuntimeError}
    cases:
      empty-rows: {with: {x: {float32: {shape: [2, 0]}}}, expect: {raises: RuntimeError}}

recipes:
  torch to mindspore:
    first-axis:
      says: With no axis given, only the first is reduced, not all of them.
      from: [torch.aminmax, torch.Tensor.aminmax]
      when: not passed(axis)
      write: x.amin(keepdims=keepdim), x.amax(keepdims=keepdim)
