format: 2
op: normalize
summary: Scale the vectors along an axis to a norm of one.
traits: [differentiable]

calls:
  torch: torch.nn.functional.normalize(x, p=p, dim=axis, eps=eps)
  paddle: paddle.nn.functional.normalize(x, p=p, axis=axis, epsilon=eps)
  mindspore: mindspore.mint.nn.functional.normalize(x, p=p, dim=axis, eps=eps)
also:
  paddle: ["paddle.nn.functional.normalize(input=x, p=p, dim=axis)"]

args:
  x: {float32: [[3, -4], [0, 0.5]]}

claims:
  follows-the-formula:
    says: x is divided by its p-norm along the axis, or by eps where that is larger. By default this is the 2-norm along the second axis.
    cite: {torch: summary, paddle: [summary, returns], mindspore: [summary, returns]}
    formula: x / maximum(sum(abs(x) ** p, axis, True) ** (1 / p), eps)
    inputs: {x: "floats[n, ...]", p: [1.0, 3.0, 0.5], axis: any_axis(x), eps: [2.5]}
    defaults: {p: 2, axis: 1, eps: 1e-12}
    cases:
      rows: {expect: {close: {any: [[0.6, -0.8], [0, 1]]}}}
      below-eps: {with: {eps: 2.0}, expect: {close: {any: [[0.6, -0.8], [0, 0.25]]}}}
      columns: {with: {p: 1.0, axis: 0}, expect: {close: {any: [[1, -0.8888889], [0, 0.11111111]]}}}
      default-eps: {with: {x: {float32: [[0, 1e-13], [0, 0]]}}, expect: {close: {any: [[0, 0.1], [0, 0]]}}}
  largest-magnitude:
    says: With an infinite p, the norm is the largest magnitude.
    cite: {torch: [summary, args.p]}
    cases:
      rows: {with: {p: inf}, expect: {close: {any: [[0.75, -1], [0, 1]]}}}
  several-axes:
    says: The norm may be taken over several axes together.
    cite: {torch: args.dim}
    cases:
      both: {with: {x: {float32: [[3, 0], [0, -4]]}, axis: {tuple: [0, 1]}}, expect: {close: {any: [[0.6, 0], [0, -0.8]]}}}
  keeps-dtype: {takes: [float32, float64], cite: {paddle: [args.x, returns]}, expect: {like: x}}
  operator:
    says: x is divided by the root of its sum of squares along the axis, or of epsilon where that is larger. By default the axis is the first and epsilon is 1e-4.
    cite: {mindspore: [summary, returns]}
    calls: &operator {torch: null, paddle: null, mindspore: "mindspore.ops.L2Normalize(axis=axis, epsilon=eps)(x)"}
    formula: x / sqrt(maximum(sum(x * x, axis, True), eps))
    inputs: {x: "floats[n, ...]", axis: any_axis(x), eps: [2.5]}
    defaults: {axis: 0, eps: 1e-4}
    cases:
      below-epsilon: {with: {axis: 1, eps: 4.0}, expect: {close: {any: [[0.6, -0.8], [0, 0.25]]}}}
      defaults: {with: {x: {float32: [[3, 0.001], [-4, 0]]}}, expect: {close: {any: [[0.6, 0.1], [-0.8, 0]]}}}
  operator-types:
    says: x must be a tensor of floats, the axis an int or a sequence, and epsilon a float.
    cite: {mindspore: raises.TypeError}
    calls: *operator
    expect: {raises: TypeError}
    cases:
      list: {with: {x: [3.0, 4.0]}}
      int32: {with: {x: {int32: [[3, -4], [0, 1]]}}}
      float-axis: {with: {axis: 1.0}}
      int-epsilon: {with: {eps: 4}}
  operator-needs-an-axis:
    says: x must have at least one axis.
    cite: {mindspore: raises.ValueError}
    calls: *operator
    cases:
      scalar: {with: {x: {float32: 3}}, expect: {raises: ValueError}}

recipes:
  torch to paddle:
    eps-in-the-gradient:
      says: The gradient adds eps to the norm, which shows unless eps is tiny.
      from: torch.nn.functional.normalize
      when: kinds(eps) == ('float',) and eps >= 1e-4
      write: &divided x / paddle.linalg.vector_norm(x, p, axis, keepdim=True).clip(min=eps)
      defaults: &usual {p: 2.0, axis: 1, eps: 1e-12}
      cases:
        row: {with: {x: {float32: [[3, 4]]}, eps: 0.5}}
      covers: "follows-the-formula:gradient"
    several-axes:
      says: The axis must be one int.
      from: torch.nn.functional.normalize
      when: len(kinds(axis)) > 1
      write: *divided
      defaults: *usual
  torch to mindspore:
    no-cpu-kernel:
      says: The function has no kernel for a CPU.
      from: torch.nn.functional.normalize
      write: x / mindspore.ops.vector_norm(x, p, axis, keepdims=True).clamp(min=eps)
      defaults: *usual
