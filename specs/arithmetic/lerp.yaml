format: 2
op: lerp
summary: The point a given fraction of the way from one tensor to another.
traits: [elementwise, differentiable]

calls:
  torch: torch.lerp(x, y, weight)
  paddle: paddle.lerp(x, y, weight)
  mindspore: mindspore.ops.lerp(x, y, weight)
also:
  torch: ["x.lerp(y, weight)", "x.lerp_(y, weight)"]
  paddle: ["x.lerp(y, weight)", "x.lerp_(y, weight)"]
  mindspore: ["x.lerp(y, weight)", "mindspore.mint.lerp(x, y, weight)"]

args:
  x: {float32: [1, 10]}
  y: {float32: [5, 2]}
  weight: 0.25

claims:
  interpolates:
    says: Each element is x plus weight times the step from x to y, for any weight.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: x + weight * (y - x)
    inputs: {x: floats, y: floats, weight: "one_of(0.25, number(), 0.75, 0.0, 1.0, -1.5)"}
    excludes: &infinite-ends
      # Stepping back from y is the same sum in another order, and makes NaN of an infinite y.
      torch: &infinite any(isinf(x) | isinf(y))
      paddle: *infinite
      mindspore: *infinite
    cases:
      quarter: {expect: {close: {any: [2, 8]}}}
      beyond-the-end: {with: {weight: 1.5}, expect: {close: {any: [7, -2]}}}
  float64-precision:
    # MindSpore's docs name no dtypes, and it refuses float64.
    says: float64 tensors are interpolated with a Python weight at its full precision.
    cite: {torch: [summary, args.weight], paddle: [summary, args.x]}
    cases:
      tenth:
        with: {weight: 0.1}
        cast: {x: float64, y: float64}
        expect: {close: {any: [1.4, 9.2]}}
  tensor-weight:
    says: weight may be a tensor, with one fraction of the step from x to y for each element.
    cite: {torch: [summary, args.weight], paddle: [summary, args.weight], mindspore: [summary, args.weight]}
    formula: x + weight * (y - x)
    inputs: {x: floats, y: floats, weight: floats}
    excludes: *infinite-ends
    cases:
      ends: {with: {weight: {float32: [0, 1]}}, expect: {close: {any: [1, 2]}}}
      between: {with: {weight: {float32: [0.5, 0.25]}}, expect: {close: {any: [3, 8]}}}
  broadcasts:
    says: x, y and a tensor weight are all stretched to a common shape.
    cite: {torch: summary, mindspore: notes}
    cases:
      larger-weight:
        with: {weight: {float32: [[0.25], [0.5]]}}
        expect: {close: {any: [[2, 8], [3, 6]]}}
      incompatible: {with: {y: {float32: [1, 2, 3]}}, expect: {forbidden: true}}
  keeps-dtype:
    says: x and y may have any of four float dtypes, which the result keeps.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, close: {any: [2, 8]}}
    cases:
      listed: {cast: {x: &listed [bfloat16, float16, float32, float64], y: *listed}}
  mint-dtypes:
    says: TypeError is raised unless x and y are both float16 or both float32.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.lerp(x, y, weight)
    expect: {raises: TypeError}
    cases:
      float64: {cast: {x: float64, y: float64}}
      mixed: {cast: {y: float16}}
  mint-checks-its-arguments:
    says: >-
      A number as x, text as weight or a weight of another dtype raises TypeError. A y or a weight
      that does not broadcast raises ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore: mindspore.mint.lerp(x, y, weight)
    cases:
      number: {with: {x: 1.0}, expect: {raises: TypeError}}
      text: {with: {weight: half}, expect: {raises: TypeError}}
      weight-dtype:
        with: {weight: {float16: [0.5, 0.25]}}
        control: {cast: {weight: float32}}
        expect: {raises: TypeError}
      y-shape: {with: {y: {float32: [1, 2, 3]}}, expect: {raises: ValueError}}
      weight-shape: {with: {weight: {float32: [0, 0.5, 1]}}, expect: {raises: ValueError}}

probes:
  infinite-end: {with: {y: {float32: [.inf, .inf]}, weight: {float32: [0.25, 0.75]}}}
  weight-one-far-from-the-start: {with: {x: {float32: [1e10, 1]}, weight: 1.0}}

recipes:
  torch to paddle:
    weight-gets-no-gradient:
      says: No gradient reaches a tensor weight, so it is never trained.
      from: [torch.lerp, torch.Tensor.lerp]
      when: is_tensor(weight)
      write: x + weight * (y - x)
      cases: {learned: {with: {weight: {float32: [0.25, 0.5]}}}}
      covers: tensor-weight:gradient
