format: 2
op: floor
summary: Round each element toward minus infinity.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.floor(x)
  torch: torch.floor(x)
  paddle: paddle.floor(x)
  mindspore: mindspore.ops.floor(x)
also:
  torch: [x.floor(), x.floor_()]
  paddle: [x.floor(), x.floor_()]
  mindspore: [x.floor(), x.floor_(), mindspore.mint.floor(x)]

args:
  x: {float32: [1.75, -2.5, 3]}

claims:
  rounds-down:
    says: Each element goes to the nearest whole number that is not above it.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: floor(x)
    inputs: {x: numbers}
    cases:
      signs: {expect: {equals: {any: [1, -3, 3]}}}
      float64-extremes:
        with: {x: {float64: [0.9999999999999999, -1e-300, 16777217.5, 1e300]}}
        expect: {equals: {any: [0, -1, 16777217, 1e300]}}
  integers-are-copied:
    says: An integer tensor comes back as an exact copy.
    cite: {torch: summary}
    cases:
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993]}}
        expect: {equals: {int64: [9007199254740993]}, copy_of: x}
  integers-give-float32:
    says: x may have any of five integer dtypes, and the result is float32.
    cite: {paddle: [args.x, returns]}
    expect: {equals: {float32: [0, 7]}}
    cases:
      listed: {with: {x: {int32: [0, 7]}}, cast: {x: [uint8, int8, int16, int32, int64]}}
  in-place:
    says: The in-place form leaves the rounded values in x.
    cite: {numpy: args.out, torch: summary, paddle: summary, mindspore: summary}
    calls:
      numpy: numpy.floor(x, out=x)
      torch: x.floor_()
      paddle: x.floor_()
      mindspore: x.floor_()
    cases:
      signs: {expect: {after: {x: {float32: [1, -3, 3]}}}}

probes:
  not-finite-and-negative-zero: {with: {x: {float32: [.nan, .inf, -.inf, -0.0]}}}

recipes:
  torch to mindspore:
    no-in-place-kernel:
      says: The in-place method does not run on a CPU.
      from: x.floor_()
      plain: x.floor_()
      write: x[...] = x.floor()
      holds: has_floats(x)
      cases:
        whole: {with: {x: {float32: [0.5, 2.5]}}}
        slice: {with: {x: {view: {float32: [0.5, 2.5, 1]}, index: [":2"]}}}
      covers: [in-place, rounds-down]
