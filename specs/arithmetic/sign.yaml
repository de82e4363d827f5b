format: 2
op: sign
summary: -1, 0 or 1, as each element is negative, zero or positive.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.sign(x)
  torch: torch.sign(x)
  paddle: paddle.sign(x)
  mindspore: mindspore.ops.sign(x)
also:
  torch: [x.sign(), x.sign_()]
  paddle: [x.sign()]
  mindspore: [x.sign(), x.sign_(), mindspore.mint.sign(x)]

args:
  x: {float32: [0, 5]}

claims:
  three-values:
    says: Negative elements give -1, zero gives 0 and positive elements give 1.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: elementary.direction(x)
    inputs: {x: numbers}
    cases:
      float64-extremes:
        with: {x: {float64: [-.inf, -1e-300, 0, 1e-300, .inf]}}
        expect: {equals: {any: [-1, -1, 0, 1, 1]}}
      int64-ends:
        with: {x: {int64: [-9223372036854775808, 0, 4294967296]}}
        expect: {equals: {any: [-1, 0, 1]}}
  nan-stays-nan:
    says: A float64 NaN gives NaN.
    cite: {numpy: summary, mindspore: notes}
    cases:
      float64: {with: {x: {float64: [.nan, -2]}}, expect: {equals: {any: [.nan, -1]}}}
  complex-direction:
    says: A complex element is scaled to length 1, and complex zero stays zero.
    cite: {numpy: summary, paddle: summary}
    formula: elementary.direction(x)
    inputs: {x: floats}
    dtypes: [complex]
    cases:
      complex64: {with: {x: {complex64: [3+4j, 0]}}, expect: {close: {any: [0.6+0.8j, 0]}}}
  keeps-dtype:
    says: x may have any of eleven dtypes, and the result has its dtype and shape.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, equals: {any: [0, 1]}}
    cases:
      listed:
        cast:
          x: [uint8, int8, int16, int32, int64, bfloat16, float16, float32, float64, complex64,
              complex128]

probes:
  float32-nan: {with: {x: {float32: [.nan]}}}

recipes:
  torch to mindspore:
    no-in-place-kernel:
      says: The in-place method does not run on a CPU.
      from: x.sign_()
      plain: x.sign_()
      write: x[...] = x.sign()
      cases:
        whole: {with: {x: {float32: [5, -3]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}}}
      covers: keeps-dtype
