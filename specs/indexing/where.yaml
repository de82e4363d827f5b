format: 2
op: where
summary: Choose each element from x or y by a condition.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.where(condition, x, y)
  torch: torch.where(condition, x, y)
  paddle: paddle.where(condition, x, y)
  mindspore: mindspore.ops.where(condition, x, y)
also:
  mindspore: ["mindspore.mint.where(condition, x, y)"]

args:
  condition: {bool: [true, false]}
  x: {float32: [1, 2]}
  y: {float32: [10, 20]}

claims:
  chooses:
    says: An element comes from x where condition is true, and from y elsewhere.
    cite: {numpy: returns, torch: summary, paddle: summary, mindspore: summary}
    formula: picking.chosen
    inputs: {condition: bools, x: numbers, y: numbers}
    dtypes: [numbers, complex, bool]
    broadcast: false  # Paddle's docs do not offer it, so it has the next claim
    cases:
      vector: {expect: {equals: {any: [1, 20]}}}
      nan-not-chosen:
        with: {x: {float32: [1, .nan]}, y: {float32: [.inf, 20]}}
        expect: {equals: {any: [1, 20]}}
  broadcasts:
    says: All three inputs are broadcast to one shape.
    cite: {numpy: args.x, torch: [notes, returns], mindspore: summary}
    formula: picking.chosen
    inputs: {condition: bools, x: numbers, y: numbers}
    dtypes: [float32, float64]
    cases:
      column-x: {with: {x: {float32: [[1], [2]]}}, expect: {equals: {any: [[1, 20], [2, 20]]}}}
      incompatible: {with: {y: {float32: [10, 20, 30]}}, expect: {forbidden: true}}
  scalar-branch:
    says: A branch may be a Python number, which is chosen as it is.
    cite: {numpy: args.y, torch: args.other, paddle: [summary, args.y], mindspore: [summary, args.other]}
    formula: picking.chosen
    inputs: {condition: bools, x: numbers, y: number()}
    broadcast: false
    cases:
      minus-infinity: {with: {y: -.inf}, expect: {equals: {any: [1, -.inf]}}}
      float64-tenth: {with: {x: {float64: [1, 2]}, y: 0.1}, expect: {equals: {any: [1, 0.1]}}}
      int64-beyond-float64:
        with: {x: {int64: [1, 2]}, y: 9007199254740993}
        expect: {equals: {any: [1, 9007199254740993]}}
      int-beside-int32:
        with: {x: {int32: [1, 2]}, y: 5}
        expect: {equals: {any: [1, 5]}}
  keeps-dtype:
    says: The result has the dtype that x and y share.
    cite: {paddle: [args.x, returns]}
    cases:
      listed:
        cast: {x: &listed [float16, float64, int32, int64], y: *listed}
        expect: {like: x, equals: {any: [1, 20]}}
  condition-is-bool:
    says: condition must have dtype bool.
    cite: {torch: args.condition, paddle: args.condition, mindspore: args.condition}
    cases:
      float32: {cast: {condition: float32}, expect: {forbidden: true}}
  condition-alone:
    says: Without x and y, the result is one index vector an axis, naming the true elements.
    cite: {numpy: notes, torch: summary, paddle: [notes, args.x]}
    cases:
      matrix:
        with: {condition: {bool: [[false, true], [true, true]]}}
        without: [x, y]
        expect: {equals: [{any: [0, 1, 1]}, {any: [1, 0, 1]}]}
  two-scalars-raise-type-error:
    says: Python numbers for both branches raise TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.where(condition, x, y)
    cases:
      floats: {with: {x: 1.0, y: 0.0}, expect: {raises: TypeError}}
  mint-raises-value-error:
    says: In the mint function, a shape that does not broadcast raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.mint.where(condition, x, y)"}
    expect: {raises: ValueError}
    cases:
      three: {with: {y: {float32: [10, 20, 30]}}}

probes:
  int-and-float-branches: {cast: {x: int64}}
  fraction-beside-ints: {with: {x: {int32: [1, 2]}, y: 0.5}}

recipes:
  torch to paddle:
    int-beside-floats:
      says: An int is refused beside a tensor of floats.
      from: torch.where
      when: has_floats(x) and is_int(y)
      write: paddle.where(condition, x, float(y))
      cases: {zero: {with: {y: 0}}}
  torch to mindspore:
    condition-alone:
      says: There is no form that takes only the condition.
      from: torch.where
      when: not passed(x) and not passed(y)
      write: condition.nonzero().unbind(1)
      covers: condition-alone
