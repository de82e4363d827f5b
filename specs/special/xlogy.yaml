format: 2
op: xlogy
summary: Multiply x by the logarithm of y.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.xlogy(x, y)
    docs: torch.special.xlogy
  mindspore: mindspore.ops.xlogy(x, y)
also:
  torch: ["torch.special.xlogy(x, y)", x.xlogy(y), x.xlogy_(y)]
  mindspore: ["mindspore.mint.xlogy(x, y)", x.xlogy(y)]

args:
  x: {float32: [2, -3]}
  y: {float32: [4, 0.5]}

claims:
  x-times-log-y:
    says: Each element is x times the natural logarithm of y.
    cite: {torch: summary, mindspore: summary}
    formula: x * log(y)
    inputs: {x: numbers, y: numbers(0)}
    cases:
      float32: {expect: {close: {any: [2.772588722239781, 2.0794415416798357]}}}
      float64:
        with: {x: {float64: [0.1, 0]}, y: {float64: [0.2, 3]}}
        expect: {close: {any: [-0.16094379124341004, 0]}}
  zero-wins:
    says: Where x is 0 the result is 0, even if y has no finite logarithm.
    cite: {torch: summary, mindspore: summary}
    calls:
      mindspore: mindspore.mint.xlogy(x, y)
    cases:
      zero-infinite-and-negative:
        with: {x: {float32: [0, 0, 0]}, y: {float32: [0, inf, -1]}}
        expect: {equals: {any: [0, 0, 0]}}
  nan-wins:
    says: Where y is NaN the result is NaN, even if x is 0.
    cite: {torch: summary}
    cases:
      zero: {with: {x: {float32: [0]}, y: {float32: [nan]}}, expect: {equals: {any: [nan]}}}
  takes-a-number:
    says: y may be a Python number.
    cite: {torch: args.other, mindspore: args.other}
    computed: true
    cases:
      y: {with: {y: 3.0}}
  number-first:
    says: x may be a Python number.
    cite: {torch: args.input, mindspore: args.input}
    calls:
      torch: torch.special.xlogy(x, y)
      mindspore: mindspore.ops.xlogy(x, y)
    cases:
      three: {with: {x: 3.0}, expect: {close: {any: [4.1588830833596715, -2.0794415416798357]}}}
  needs-a-tensor:
    says: At least one input must be a tensor.
    cite: {torch: notes}
    calls:
      torch: torch.special.xlogy(x, y)
      mindspore: mindspore.ops.xlogy(x, y)
    cases:
      two-numbers: {with: {x: 2.0, y: 3.0}, expect: {forbidden: true}}
  mint-errors:
    says: A list raises TypeError, and shapes that do not broadcast raise ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore: mindspore.mint.xlogy(x, y)
    cases:
      list: {with: {y: [4.0, 0.5]}, expect: {raises: TypeError}}
      lengths: {with: {y: {float32: [1, 2, 3]}}, expect: {raises: ValueError}}

probes:
  zero-times-log-zero: {with: {x: {float32: [0]}, y: {float32: [0]}}}

recipes:
  torch to mindspore:
    zero-times-log-zero:
      says: Where x and y are both 0 the result is NaN, not 0.
      from: [torch.xlogy, torch.special.xlogy, torch.Tensor.xlogy]
      when: is_tensor(y)
      write: mindspore.ops.xlogy(x, mindspore.ops.where((x == 0) & (y <= 0), 1.0, y))
      holds: is_tensor(x) and has_floats(y)
