format: 2
op: frac
summary: The fractional part of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.modf(x)[0]
  torch: torch.frac(x)
  paddle: paddle.frac(x)
  mindspore: mindspore.ops.frac(x)
also:
  torch: [x.frac(), x.frac_()]
  paddle: [x.frac(), x.frac_()]
  mindspore: [x.frac(), mindspore.mint.frac(x)]

args:
  x: {float32: [1.75, 3]}

claims:
  drops-the-whole-part:
    says: An element keeps only its sign and what follows the point.
    cite: {numpy: summary, torch: summary, paddle: [summary, examples], mindspore: [summary, examples]}
    formula: x - trunc(x)
    inputs: {x: numbers}
    cases:
      float32: {expect: {equals: {any: [0.75, 0]}}}
      float64-extremes:
        with: {x: {float64: [0.1, 16777217.5, 1e300]}}
        expect: {equals: {any: [0.1, 0.5, 0]}}
      negative: {with: {x: {float32: [-1.75]}}, expect: {equals: {any: [-0.75]}}}
  keeps-the-sign:
    says: A negative element has a negative fraction.
    cite: {numpy: summary, torch: summary, paddle: examples, mindspore: examples}
    cases:
      negative: {with: {x: {float32: [-2.25, -0.5]}}, expect: {equals: {any: [-0.25, -0.5]}}}
  integers-give-zero:
    says: x may be int32 or int64, which has no fraction.
    cite: {numpy: notes, paddle: args.x}
    expect: {equals: {any: [0, 0]}}
    cases:
      listed: {with: {x: {int32: [16777217, -3]}}, cast: {x: [int32, int64]}}
  mint-keeps-dtype:
    says: The result has the dtype and shape of x.
    cite: {mindspore: returns}
    calls:
      mindspore: mindspore.mint.frac(x)
    cases:
      float64: {cast: {x: float64}, expect: {equals: {float64: [0.75, 0]}}}
  mint-needs-a-tensor:
    says: A Python number as x raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.frac(x)
    cases:
      float: {with: {x: 1.5}, expect: {raises: TypeError}}
  masked-out:
    says: The fractions and the whole parts go into two given arrays, only where a mask is true.
    cite: {numpy: [args.out, args.where]}
    calls:
      numpy: numpy.modf(x, out=(fraction, whole), where=mask)
    cases:
      first-only:
        with: {fraction: {float32: [9, 9]}, whole: {float32: [9, 9]}, mask: {bool: [true, false]}}
        expect: {after: {fraction: {float32: [0.75, 9]}, whole: {float32: [1, 9]}}}

probes:
  not-finite: {with: {x: {float32: [.inf, -.inf, .nan]}}}
  negative-whole-number: {with: {x: {float32: [-3]}}}
