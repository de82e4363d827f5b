format: 2
op: log
summary: The natural logarithm of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.log(x)
  torch: torch.log(x)
  paddle: paddle.log(x)
  mindspore: mindspore.ops.log(x)
also:
  torch: [x.log(), x.log_()]
  paddle: [x.log()]
  mindspore: [mindspore.mint.log(x), x.log(), x.log_()]

args:
  x: {float32: [2, 10]}

claims:
  natural-logarithm:
    says: Each element is the power of e that gives x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: log(x)
    inputs:
      x: numbers if "complex" in DTYPE else numbers(0)
    dtypes: [numbers, complex]
    cases:
      float32:
        with: {x: {float32: [0.5, 1e30]}}
        expect: {close: {any: [-0.6931471805599453, 69.07755278982137]}}
      float64:
        with: {x: {float64: [0.1, 1e300]}}
        expect: {close: {any: [-2.3025850929940455, 690.7755278982137]}}
  outside-the-domain:
    says: A negative real element gives NaN, and zero gives minus infinity.
    cite: {numpy: [notes, examples]}
    cases:
      float32: {with: {x: {float32: [-1, 0]}}, expect: {equals: {any: [.nan, -.inf]}}}
  principal-branch:
    says: A complex result has its imaginary part above -pi and at most pi.
    cite: {numpy: notes}
    cases:
      on-the-cut: {with: {x: {complex128: [-1]}}, expect: {close: {any: [0+3.141592653589793j]}}}
  dtypes:
    says: x may have any of eight dtypes.
    cite: {paddle: args.x}
    expect: {close: {any: [0.6931471805599453, 2.302585092994046]}}
    cases:
      listed: {cast: {x: [int32, int64, float16, bfloat16, float32, float64, complex64, complex128]}}
  input-alias:
    says: x may be passed as input.
    cite: {paddle: args.x}
    calls:
      paddle: paddle.log(input=x)
    cases:
      keyword: {expect: {like: x, close: {any: [0.6931471805599453, 2.302585092994046]}}}
  paddle-in-place:
    says: The in-place form leaves the result in a float x.
    cite: {paddle: summary}
    calls:
      numpy: null
      torch: null
      mindspore: null
      paddle: x.log_()
    cases:
      listed:
        with: {x: {float32: [1, 2]}}
        cast: {x: [float32, float64]}
        expect: {after_close: {x: {any: [0, 0.6931471805599453]}}}

probes:
  infinity-and-nan: {with: {x: {float32: [.inf, .nan]}}}
  subnormal: {with: {x: {float32: [1e-42]}}}

recipes:
  torch to mindspore:
    no-in-place-kernel:
      says: The in-place method does not run on a CPU.
      from: x.log_()
      plain: x.log_()
      write: x[...] = x.log()
      cases:
        whole: {with: {x: {float32: [0.5, 2.5]}}}
        slice: {with: {x: {view: {float32: [0.5, 2.5, 1]}, index: [":2"]}}}
      covers: [dtypes, input-alias]
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.log, torch.Tensor.log]
      when: has_integers(x) or has_bools(x)
      write: mindspore.ops.log(x.float())
