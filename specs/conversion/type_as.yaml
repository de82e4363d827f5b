format: 2
op: type_as
summary: Convert the elements of x to the dtype of another tensor.
traits: [differentiable]

calls:
  torch: x.type_as(other)
  paddle: x.type_as(other)
  mindspore: x.type_as(other)

args:
  x: {float32: [1.5, -2.75]}
  other: {float64: [0, 0]}

claims:
  takes-the-dtype:
    says: The result has the values and shape of x, and the dtype of other.
    cite: {torch: summary, mindspore: [summary, returns]}
    formula: converting.converted(x, "float32")
    inputs: {x: integers, other: floats}
    dtypes: [int64, int32, uint8]
    cases:
      wider: {expect: {equals: {float64: [1.5, -2.75]}}}
      from-ints: {with: {x: {int64: [16777217, -3]}, other: {float32: [0, 0]}}, expect: {equals: {float32: [16777216, -3]}}}
  same-dtype-returns-x:
    says: x is not copied if it has the dtype already.
    cite: {torch: summary}
    cases:
      float32: {cast: {other: float32}, expect: {view_of: x}}
  other-is-a-tensor:
    says: A list in place of the tensor other raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      list: {with: {other: [0.0, 0.0]}, expect: {raises: TypeError}}
  between-floats:
    says: A float keeps its value in float64, even if that is NaN.
    cite: {torch: summary}
    formula: x
    inputs: {x: floats(nan=True)}
    dtypes: [float32, float64]
    gradient: [x]
    cases:
      tenth: {with: {x: {float64: [0.1, nan]}}, expect: {equals: {float64: [0.1, nan]}}}

probes:
  to-integers: {cast: {other: int32}}
