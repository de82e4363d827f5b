format: 2
op: gcd
summary: The greatest common divisor of two integer tensors, element by element.
traits: [elementwise]

calls:
  numpy: numpy.gcd(x, y)
  torch: torch.gcd(x, y)
  paddle: paddle.gcd(x, y)
  mindspore: mindspore.ops.gcd(x, y)
also:
  torch: [x.gcd(y), x.gcd_(y)]
  paddle: [x.gcd(y), x.gcd_(y)]
  mindspore: [x.gcd(y), "mindspore.mint.gcd(x, y)"]

args:
  x: {int32: [12, 7]}
  y: {int32: [18, 5]}

claims:
  greatest-divisor:
    says: Each element is the largest integer that divides both x and y.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: elementary.greatest_common_divisor(x, y)
    inputs: {x: integers, y: integers}
    cases:
      negatives:
        with: {x: {int32: [-12, 12, -12]}, y: {int32: [18, -18, -18]}}
        expect: {equals: {any: [6, 6, 6]}}
      one-zero:
        with: {x: {int32: [0, -4]}, y: {int32: [-5, 0]}}
        expect: {equals: {any: [5, 4]}}
      int64-beyond-float64:
        with: {x: {int64: [18014398509481986]}, y: {int64: [27021597764222979]}}
        expect: {equals: {any: [9007199254740993]}}
  two-zeros:
    says: Two zeros give 0.
    cite: {torch: notes, paddle: notes}
    cases:
      int32: {with: {x: {int32: [0]}, y: {int32: [0]}}, expect: {equals: {any: [0]}}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, paddle: notes, mindspore: summary}
    cases:
      column-and-row:
        with: {x: {int32: [[12], [45]]}}
        expect: {equals: {any: [[6, 1], [9, 5]]}}
  integers-only:
    says: Float tensors are ruled out.
    cite: {numpy: args.x1, torch: summary, paddle: summary, mindspore: summary}
    cases:
      float32: {cast: {x: float32, y: float32}, expect: {forbidden: true}}
  keeps-dtype:
    says: x and y may be int32 or int64, which the result keeps.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, equals: {any: [6, 1]}}
    cases:
      listed: {cast: {x: [int32, int64], y: [int32, int64]}}
  promotes:
    says: x and y may have different integer dtypes.
    cite: {mindspore: summary}
    cases:
      int32-and-int64: {cast: {y: int64}, expect: {equals: {any: [6, 1]}}}

probes:
  uint8: {cast: {x: uint8, y: uint8}}
