format: 2
op: addcdiv
summary: A tensor plus a multiple of the quotient of two others.
traits: [elementwise, differentiable]

calls:
  torch: torch.addcdiv(x, y, z, value=value)
  mindspore: mindspore.ops.addcdiv(x, y, z, value=value)
also:
  torch: ["x.addcdiv(y, z, value=value)", "x.addcdiv_(y, z, value=value)"]
  mindspore: ["x.addcdiv(y, z, value=value)", "mindspore.mint.addcdiv(x, y, z, value=value)"]

args:
  x: {float32: [1, 2]}
  y: {float32: [3, -3]}
  z: {float32: [2, 4]}

claims:
  adds-the-quotient:
    says: Each element is x plus value times the quotient of y and z. value is 1 by default.
    cite: {torch: [signature, summary], mindspore: [summary, args.value]}
    formula: x + value * (y / z)
    inputs: {x: floats, y: floats, z: floats(nonzero=True), value: number(nonzero=True)}
    defaults: {value: 1}
    cases:
      default: {expect: {close: {any: [2.5, 1.25]}}}
      negative-half: {with: {value: -0.5}, expect: {close: {any: [0.25, 2.375]}}}
      float64-tenth:
        with: {value: 0.1}
        cast: {x: float64, y: float64, z: float64}
        expect: {close: {any: [1.15, 1.925]}}
  shapes-must-fit:
    says: Shapes that cannot be broadcast are ruled out.
    cite: {torch: summary}
    cases:
      two-and-three: {with: &three {z: {float32: [1, 2, 3]}}, expect: {forbidden: true}}
  tensor-value:
    says: value may be a tensor, with one factor for each element.
    cite: {mindspore: [summary, args.value]}
    computed: true
    cases:
      vector: {with: {value: {float32: [2, 0.5]}}}
  no-integer-division:
    says: Integer tensors are ruled out.
    cite: {torch: notes}
    cases:
      int32: {cast: {x: int32, y: int32, z: int32}, expect: {forbidden: true}}
  mint-checks-its-arguments:
    says: A Python number as y raises TypeError, and shapes that do not broadcast raise ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore: mindspore.mint.addcdiv(x, y, z, value=value)
    cases:
      number: {with: {y: 2.0}, expect: {raises: TypeError}}
      z-shape: {with: *three, expect: {raises: ValueError}}
      x-shape: {with: {x: {float32: [1, 2, 3]}}, expect: {raises: ValueError}}
