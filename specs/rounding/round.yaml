format: 1
op: round
summary: Round each element to a whole number, or to a number of decimal places.

calls:
  numpy: numpy.round(x, decimals=decimals)
  torch: torch.round(x, decimals=decimals)
  paddle: paddle.round(x, decimals=decimals)
  mindspore: mindspore.ops.round(x, decimals=decimals)

args:
  x: {float32: [1.25, -2.75]}

claims:
  nearest:
    says: By default each element goes to the closest whole number.
    cite: {numpy: [summary, args.decimals], torch: summary, paddle: summary, mindspore: summary}
    cases:
      just-off-a-half:
        with: {x: {float64: [0.49999999999999994, 2.5000000000000004, -1.4999999999999998]}}
        expect: {equals: {any: [0, 3, -1]}}
      large-and-whole:
        with: {x: {float64: [4503599627370497, 1e300]}}
        expect: {equals: {any: [4503599627370497, 1e300]}}
  ties-to-even:
    says: A value halfway between two whole numbers goes to the even one.
    cite: {numpy: notes, torch: notes}
    cases:
      halves:
        with: {x: {float32: [0.5, 1.5, 2.5, -0.5, -2.5]}}
        expect: {equals: {any: [0, 2, 2, 0, -2]}}
  decimals:
    says: decimals is the number of places kept after the point.
    cite: {numpy: args.decimals, torch: args.decimals, paddle: args.decimals, mindspore: args.decimals}
    cases:
      two:
        with: {x: {float64: [3.14159, -2.71828]}, decimals: 2}
        expect: {close: {any: [3.14, -2.72]}}
  negative-decimals:
    says: A negative decimals rounds to tens, hundreds and so on.
    cite: {numpy: args.decimals, torch: args.decimals, mindspore: args.decimals}
    cases:
      hundreds:
        with: {x: {float32: [1234, -1278]}, decimals: -2}
        expect: {close: {any: [1200, -1300]}}
  keeps-dtype:
    says: The result has the dtype of x, and integers keep their values.
    cite: {numpy: returns, torch: summary}
    cases:
      float16: {cast: {x: float16}, expect: {equals: {float16: [1, -3]}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993]}}
        expect: {equals: {int64: [9007199254740993]}}
  dtypes:
    says: x may have any of six real dtypes.
    cite: {paddle: args.x}
    cases:
      floats: {cast: {x: [bfloat16, float16, float32, float64]}, expect: {equals: {any: [1, -3]}}}
      integers:
        with: {x: {int32: [7, -3]}}
        cast: {x: [int32, int64]}
        expect: {equals: {any: [7, -3]}}
  complex-parts:
    says: A complex element has each of its parts rounded.
    cite: {numpy: returns, paddle: [summary, args.x]}
    cases:
      complex64: {with: {x: {complex64: [1.25-2.75j]}}, expect: {equals: {any: [1-3j]}}}

probes:
  integers-to-tens: {with: {x: {int32: [14, 25, -36]}, decimals: -1}}
  tie-in-the-decimals: {with: {x: {float64: [0.125, 0.375]}, decimals: 2}}
