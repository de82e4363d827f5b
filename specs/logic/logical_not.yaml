format: 2
op: logical_not
summary: True where the element is false.
traits: [elementwise]

calls:
  numpy: numpy.logical_not(x)
  torch: torch.logical_not(x)
  paddle: paddle.logical_not(x)
  mindspore: mindspore.ops.logical_not(x)
also:
  torch: [x.logical_not(), x.logical_not_()]
  paddle: [x.logical_not(), x.logical_not_()]
  mindspore: [x.logical_not(), mindspore.mint.logical_not(x)]

args:
  x: {bool: [true, false]}

claims:
  negates:
    says: Each truth value is flipped, and the shape stays.
    cite: {numpy: returns, torch: summary, paddle: summary, mindspore: summary}
    formula: where(x, False, True)
    inputs: {x: bools}
    cases:
      vector: {expect: {equals: {bool: [false, true]}}}
      0-d: {with: {x: {bool: false}}, expect: {equals: {bool: true}}}
  only-zero-is-false:
    says: Numbers are accepted, and the bool result is true only at zero.
    cite: {numpy: [summary, returns], torch: summary, paddle: [summary, args.x]}
    formula: x == 0
    inputs:
      x: predicates.with_zeros(numbers, bools(0.3))
    dtypes: [numbers, complex]
    expect: {equals: {bool: [false, true, false]}}
    cases:
      signed: {with: {x: {int32: [2, 0, -1]}}, cast: {x: [int8, int32, float16]}}
      high-bits-only: {with: {x: {int64: [4294967296, 0, 256]}}}
      tiny-and-infinite: {with: {x: {float64: [1e-300, -0.0, -.inf]}}}
      imaginary: {with: {x: {complex64: [0+1j, 0, 1]}}}
  out:
    says: The result is written into out.
    cite: {numpy: args.out, torch: args.out, paddle: args.out}
    calls:
      numpy: numpy.logical_not(x, out=out)
      torch: torch.logical_not(x, out=out)
      paddle: paddle.logical_not(x, out=out)
    cases:
      bool:
        with: {out: {bool: [true, false]}}
        expect: {after: {out: {bool: [false, true]}}}
  input-keyword:
    says: The tensor may be passed as input.
    cite: {torch: signature, paddle: notes, mindspore: args.input}
    calls:
      torch: torch.logical_not(input=x)
      paddle: paddle.logical_not(input=x)
      mindspore: mindspore.ops.logical_not(input=x)
    cases:
      keyword: {expect: {equals: {bool: [false, true]}}}

probes:
  nan: {with: {x: {float32: [.nan]}}}
