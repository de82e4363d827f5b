format: 2
op: exp
summary: e to the power of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.exp(x)
  torch: torch.exp(x)
  paddle: paddle.exp(x)
  mindspore: mindspore.ops.exp(x)
also:
  torch: [x.exp(), x.exp_()]
  paddle: [x.exp()]
  mindspore: [mindspore.mint.exp(x), x.exp(), x.exp_()]

args:
  x: {float32: [-1, 0, 2]}

claims:
  exponential:
    says: Each element is e to the power x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: exp(x)
    inputs: {x: numbers}
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: &values {any: [0.36787944117144233, 1, 7.38905609893065]}}}
      float64:
        with: {x: {float64: [0.1, 700]}}
        expect: {close: {any: [1.1051709180756477, 1.0142320547350045e304]}}
  complex:
    says: For a complex x, the real part sets the size of the result and the imaginary part its angle.
    cite: {numpy: notes, paddle: [summary, args.x]}
    expect: {close: {any: [-1.1312043837568135+2.4717266720048188j]}}
    cases:
      listed: {with: {x: {complex128: [1+2j]}}, cast: {x: [complex64, complex128]}}
  dtypes:
    says: x may have any of six real dtypes.
    cite: {paddle: args.x}
    expect: {close: *values}
    cases:
      listed: {cast: {x: [int32, int64, bfloat16, float16, float32, float64]}}
  input-alias:
    says: x may be passed as input.
    cite: {paddle: notes}
    calls:
      paddle: paddle.exp(input=x)
    cases:
      keyword: {expect: {close: *values}}
  paddle-in-place:
    says: The in-place form leaves the result in a float x.
    cite: {paddle: summary}
    calls:
      numpy: null
      torch: null
      mindspore: null
      paddle: x.exp_()
    cases:
      listed:
        with: {x: {float32: [0, 2]}}
        cast: {x: [float32, float64]}
        expect: {after_close: {x: {any: [1, 7.38905609893065]}}}

probes:
  complex-infinity: {with: {x: {complex64: [inf+0j, -inf+0j]}}}
  float32-far-out: {with: {x: {float32: [-80, 80]}}}
  overflow-and-infinities: {with: {x: {float32: [100, -200, .inf, -.inf, .nan]}}}

recipes:
  torch to mindspore:
    not-in-place:
      says: On a CPU the method returns a new tensor and leaves its own unchanged.
      from: x.exp_()
      plain: x.exp_()
      when: shared(x) or not kept()
      write: x[...] = x.exp()
      cases:
        whole: {with: {x: {float32: [5, -3]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}}}
      covers: [dtypes, exponential, input-alias, probes/float32-far-out]
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.exp, torch.Tensor.exp]
      when: has_integers(x) or has_bools(x)
      write: mindspore.ops.exp(x.float())
