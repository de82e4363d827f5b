format: 1
op: fill_
summary: Set every element of x to a value, in place.

calls:
  numpy:
    call: x.fill(value)
    result: x
  torch: x.fill_(value)
  paddle: x.fill_(value)
  mindspore: x.fill_(value)  # its docs list only Ascend

args:
  x: {float32: [1, 2]}
  value: 7

claims:
  fills-in-place:
    says: Afterwards every element of x is value, which may be any int or float.
    cite: {numpy: [summary, args.value], torch: summary, paddle: [summary, args.value]}
    cases:
      int:
        expect: {after: {x: {float32: [7, 7]}}}
      float64-tenth:
        with: {x: {float64: [1, 2]}, value: 0.1}
        expect: {after: {x: {float64: [0.1, 0.1]}}}
      minus-infinity:
        with: {value: -.inf}
        expect: {after: {x: {float32: [-.inf, -.inf]}}}
      nan:
        with: {value: .nan}
        expect: {after: {x: {float32: [.nan, .nan]}}}
