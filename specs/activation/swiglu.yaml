format: 2
op: swiglu
summary: Multiply the silu of the first half of the last axis by the second half.
traits: [differentiable]

calls:
  paddle: paddle.nn.functional.swiglu(x, y=y)
  mindspore: mindspore.ops.swiglu(x, dim=axis)

args:
  x: {float32: [[1, 2], [-1, 3]]}

shares: [tensor-only]

claims:
  gates-the-second-half:
    says: x is halved along its last axis, and the silu of the first half is multiplied by the second.
    cite: {paddle: [summary, args.y], mindspore: [summary, args.dim]}
    formula: activations.half(x, -1, 0) * activations.logistic(activations.half(x, -1, 0)) * activations.half(x, -1, 1)
    inputs: {x: "floats[..., 2 * n]"}
    cases:
      matrix: {expect: {close: {any: [[1.4621171572600098], [-0.8068242641099853]]}}}
      halves-not-pairs: {with: {x: {float32: [0, 1000, 2, 3]}}, expect: {close: {any: [0, 3000]}}}
  two-inputs:
    says: With y, the silu of the whole of x is multiplied by y.
    cite: {paddle: summary}
    formula: x * activations.logistic(x) * y
    inputs: {x: "floats[..., n]", y: "floats[x.shape]"}
    cases:
      vector:
        with: {x: {float32: [1, -1]}, y: {float32: [2, 3]}}
        expect: {close: {any: [1.4621171572600098, -0.8068242641099853]}}
  keeps-dtype:
    cite: {paddle: returns}
    takes: [float32, float64]
    expect: {dtype: x}
  other-axis:
    says: axis chooses where x is halved.
    cite: {mindspore: args.dim}
    cases:
      first: {with: {axis: 0}, expect: {close: {any: [[-0.7310585786300049, 5.284782467867294]]}}}

probes:
  odd-length: {with: {x: {float32: [[1, 2, 3]]}}}
