format: 2
op: fill_
summary: Set every element of x to a value, in place.
traits: [in-place, differentiable]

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
  follows-the-formula:
    says: x keeps its shape, and every element becomes value.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: filling.constant(x.shape, value)
    inputs: {x: numbers, value: number()}
    dtypes: [numbers, complex, bool]
    gradient: false  # an input that is overwritten has none; the next claim fills a copy
    cases:
      matrix:
        with: {x: {float32: [[1], [2]]}, value: -0.5}
        expect: {equals: {float32: [[-0.5], [-0.5]]}}
  fills-a-copy:
    says: A copy of x that is filled holds only value, so nothing of x is left in it.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      torch: x.clone().fill_(value)
      paddle: x.clone().fill_(value)
      mindspore: x.copy().fill_(value)
    formula: filling.constant(x.shape, value)
    inputs: {x: floats, value: [-0.5]}
    dtypes: [float32, float64]
    cases:
      vector: {expect: {equals: {float32: [7, 7]}}}
  raises-runtime-error:
    says: A tensor of several elements as the value raises RuntimeError.
    cite: {mindspore: raises.RuntimeError}
    expect: {raises: RuntimeError}
    cases:
      two: {with: {value: {float32: [7, 8]}}}
  fills-with-a-tensor:
    says: A 0-d tensor gives its value to every element.
    cite: {torch: summary}
    calls:
      numpy: null
      torch: x.clone().fill_(value)
      paddle: null
      mindspore: null
    formula: where(isnan(x), value, value)
    inputs: {x: "floats[n]", value: "floats[()]"}
    dtypes: [float32, float64]
    gradient: [value]
    cases:
      nan: {with: {value: {float32: nan}}, expect: {equals: {any: [nan, nan]}}}

recipes:
  torch to mindspore:
    no-kernel:
      says: The method has no CPU kernel.
      from: torch.Tensor.fill_
      holds: ndim(x) > 0
      write: x[:] = value
      covers: fills-a-copy
