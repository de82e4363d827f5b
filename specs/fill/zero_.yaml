format: 2
op: zero_
summary: Set every element of x to zero, in place.
traits: [in-place]

calls:
  torch: x.zero_()
  paddle: x.zero_()
  mindspore: x.zero_()  # its docs list only Ascend

args:
  x: {float32: [1, 2]}

claims:
  zeroes-in-place:
    says: Afterwards every element of x is zero, whatever it was.
    cite: {torch: summary, paddle: summary, mindspore: [summary, returns]}
    formula: filling.constant(x.shape, 0)
    inputs: {x: numbers}
    dtypes: [numbers, complex, bool]
    cases:
      nan-and-infinity: {with: {x: {float32: [.nan, -.inf]}}, expect: {equals: &zeros {float32: [0, 0]}, after: {x: *zeros}}}
      column-of-a-matrix:
        with: {x: {view: {float32: [[1, 2], [3, 4]]}, index: [":", 1]}}
        expect: {after: {x.base: {float32: [[1, 0], [3, 0]]}}}

recipes:
  torch to mindspore:
    no-kernel:
      says: The method has no CPU kernel.
      from: torch.Tensor.zero_
      holds: ndim(x) > 0
      write: x[:] = 0
