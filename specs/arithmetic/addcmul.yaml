format: 2
op: addcmul
summary: A tensor plus a multiple of the product of two others.
traits: [elementwise, differentiable]

calls:
  torch: torch.addcmul(x, y, z, value=value)
  mindspore: mindspore.ops.addcmul(x, y, z, value=value)
also:
  torch: ["x.addcmul(y, z, value=value)", "x.addcmul_(y, z, value=value)"]
  mindspore: ["x.addcmul(y, z, value=value)", "mindspore.mint.addcmul(x, y, z, value=value)"]

args:
  x: {float32: [1, 2]}
  y: {float32: [3, -3]}
  z: {float32: [2, 4]}

claims:
  adds-the-product:
    says: Each element is x plus value times the product of y and z. value is 1 by default.
    cite: {torch: [signature, summary], mindspore: [summary, args.value]}
    formula: x + value * (y * z)
    inputs: {x: numbers, y: numbers, z: numbers, value: number(nonzero=True)}
    defaults: {value: 1}
    cases:
      default: {expect: {close: {any: [7, -10]}}}
      negative-half: {with: {value: -0.5}, expect: {close: {any: [-2, 8]}}}
      float64-tenth:
        with: {value: 0.1}
        cast: {x: float64, y: float64, z: float64}
        expect: {close: {any: [1.6, 0.8]}}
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
  integers-need-an-integer-value:
    says: With integer tensors, value must be an integer.
    cite: {torch: summary}
    cases:
      half:
        with: {value: 0.5}
        cast: {x: int32, y: int32, z: int32}
        control: {with: {value: 2}}
        expect: {forbidden: true}
  mint-checks-its-arguments:
    says: A Python number as y raises TypeError, and shapes that do not broadcast raise ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore: mindspore.mint.addcmul(x, y, z, value=value)
    cases:
      number: {with: {y: 2.0}, expect: {raises: TypeError}}
      z-shape: {with: *three, expect: {raises: ValueError}}
      x-shape: {with: {x: {float32: [1, 2, 3]}}, expect: {raises: ValueError}}
