format: 2
op: divmod
summary: The floored quotient and the remainder at once.
traits: [elementwise]

calls:
  numpy: numpy.divmod(x, y)
  mindspore: mindspore.numpy.divmod(x, y, dtype=dtype)
also:
  numpy: ["divmod(x, y)"]

args:
  x: {int32: [7, -7, 7, -7]}
  y: {int32: [3, 3, -3, -3]}

claims:
  floors-and-keeps-the-rest:
    says: The outputs are the quotient rounded down, and what is left, which has the sign of y.
    cite: {numpy: [summary, returns], mindspore: [summary, returns]}
    formula: (x // y, x % y)
    inputs: {x: numbers(finite=True), y: "numbers(nonzero=True, finite=True)"}
    cases:
      signs:
        cast: {x: [int32, float32], y: [int32, float32]}
        expect: {outputs: [{equals: {any: [2, -3, -3, 2]}}, {equals: {any: [1, 2, -2, -1]}}]}
      int64-beyond-float64:
        with: {x: {int64: [18014398509481987]}, y: {int64: [2]}}
        expect: {outputs: [{equals: {any: [9007199254740993]}}, {equals: {any: [1]}}]}
  python-number:
    says: x may be a Python number.
    cite: {numpy: args.x1}
    cases:
      first:
        with: {x: -7, y: {int32: [3, -3]}}
        expect: {outputs: [{equals: {any: [-3, 2]}}, {equals: {any: [2, -1]}}]}
  python-divisor:
    says: y may be a Python number.
    cite: {numpy: args.x2, mindspore: args.x2}
    computed: true
    cases:
      int: {with: {y: 2}}
  dtype:
    says: dtype sets that of the outputs.
    cite: {mindspore: args.dtype}
    cases:
      float32:
        with: {dtype: {dtype: float32}}
        expect: {outputs: [{equals: {float32: [2, -3, -3, 2]}}, {equals: {float32: [1, 2, -2, -1]}}]}
  refuses-text:
    says: Text as y raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      text: {with: {y: two}, expect: {raises: TypeError}}
