format: 2
op: round
summary: Round each element to a whole number, or to a number of decimal places.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.round(x, decimals=decimals)
  torch: torch.round(x, decimals=decimals)
  paddle: paddle.round(x, decimals=decimals)
  mindspore: mindspore.ops.round(x, decimals=decimals)
also:
  numpy: [x.round(decimals=decimals)]
  torch: [x.round(decimals=decimals), x.round_(decimals=decimals)]
  paddle: [x.round(decimals=decimals), x.round_(decimals=decimals)]
  mindspore: [x.round(decimals=decimals), "mindspore.mint.round(x, decimals=decimals)"]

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
    says: Each element goes to the closest whole number, and from halfway between two to the even one.
    cite: {numpy: [summary, notes], torch: [summary, notes]}
    formula: rint(x)
    inputs: {x: floats}
    cases:
      halves:
        with: {x: {float32: [0.5, 1.5, 2.5, -0.5, -2.5]}}
        expect: {equals: {any: [0, 2, 2, 0, -2]}}
  decimals:
    says: Each element goes to the closest number with that many decimals, by default none.
    cite:
      numpy: [summary, args.decimals]
      torch: [summary, args.decimals]
      paddle: [summary, args.decimals]
      mindspore: [summary, args.decimals]
    formula: decimal_places.nearest(x, decimals)
    inputs:
      decimals: [1, 2, -1, 0]
      # Paddle and MindSpore do not say where a tie goes.
      x: decimal_places.without_ties(numbers(-120, 120) if decimals < 0 else numbers, decimals)
    defaults: {decimals: 0}
    dtypes: [numbers, complex]
    excludes:
      paddle: decimals < 0
      torch: decimals < 0 and "int" in DTYPE  # its docs have integers copied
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

recipes:
  torch to mindspore:
    no-decimals:
      says: On a CPU, decimals must be 0.
      from: [torch.round, torch.Tensor.round]
      when: passed(decimals) and decimals != 0
      write: mindspore.ops.round(x * 10 ** decimals) / 10 ** decimals
      holds: has_floats(x)
      cases: {two: {with: {x: {float32: [3.14159, -2.71828]}, decimals: 2}}}
