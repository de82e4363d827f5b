format: 2
op: leaky_relu
summary: Scale negative elements by a slope, and keep the others.
traits: [elementwise, differentiable]

calls:
  torch: torch.nn.functional.leaky_relu(x, slope)
  paddle: paddle.nn.functional.leaky_relu(x, slope)
  mindspore: mindspore.ops.leaky_relu(x, slope)

args:
  x: {float32: [-2, 0, 3]}
  slope: 0.25

claims:
  scales-negatives:
    says: A negative element is multiplied by slope, and any other stays as it is.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: where(x < 0, slope * x, x)
    inputs: {x: floats, slope: [0.25, 2.0, -0.5, 0.1, 0.0]}
    cases:
      quarter: {expect: {equals: {any: [-0.5, 0, 3]}}}
      slope-above-one: {with: {slope: 2.0}, expect: {equals: {any: [-4, 0, 3]}}}
      negative-slope: {with: {slope: -0.5}, expect: {equals: {any: [1, 0, 3]}}}
      infinities:
        with: {x: {float32: [-.inf, .inf]}}
        expect: {equals: {any: [-.inf, .inf]}}
      float64-tenth:
        with: {slope: 0.1}
        cast: {x: float64}
        expect: {close: {any: [-0.2, 0, 3]}}
  default-slope-is-a-hundredth:
    says: slope defaults to 0.01.
    cite: {torch: signature, paddle: args.negative_slope}
    cases:
      default: {without: [slope], expect: {close: {any: [-0.02, 0, 3]}}}
  default-slope-is-a-fifth:
    says: slope defaults to 0.2.
    cite: {mindspore: args.alpha}
    cases:
      default: {without: [slope], expect: {close: {any: [-0.4, 0, 3]}}}
  keeps-layout:
    says: The result has the dtype and shape of x.
    cite: {paddle: returns, mindspore: returns}
    expect: {like: x}
    cases:
      0-d: {with: {x: {float32: -1}}}
  int-slope:
    says: slope may be an int.
    cite: {mindspore: args.alpha}
    cases:
      one: {with: {slope: 1}, expect: {equals: {any: [-2, 0, 3]}}}

probes:
  nan: {with: {x: {float32: [.nan, -1]}}}
  integer-input: {with: {x: {int32: [-8, 3]}}}
