format: 2
op: sigmoid
summary: The logistic function of each element.
traits: [elementwise, differentiable]

calls:
  torch: torch.nn.functional.sigmoid(x)
  paddle: paddle.nn.functional.sigmoid(x)
  mindspore: mindspore.ops.sigmoid(x)

also:
  torch:
    - torch.sigmoid(x)
    - torch.special.expit(x)
    - x.sigmoid()
    - x.sigmoid_()
    - torch.nn.Sigmoid()(x)
  paddle:
    - x.sigmoid()
    - paddle.nn.Sigmoid()(x)
  mindspore:
    - x.sigmoid()
    - mindspore.nn.Sigmoid()(x)
    - mindspore.mint.sigmoid(x)
    - mindspore.mint.nn.Sigmoid()(x)

args:
  x: {float32: [-1, 0, 2]}

shares: [tensor-only]

claims:
  logistic:
    says: Each element becomes one over one plus the exponential of its negative.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: 1 / (1 + exp(-x))
    inputs: {x: numbers}
    dtypes: [numbers, complex]
    excludes:
      # torch's notes on accuracy let an intermediate result overflow. Here that is the exponential,
      # and unlike a real infinity, a complex one need not have zero as its reciprocal.
      torch: DTYPE == "complex64" and any(x.real < -88.7) or DTYPE == "complex128" and any(x.real < -709.7)
    expect: &values {close: {any: [0.2689414213699951, 0.5, 0.8807970779778824]}}
    cases:
      floats: {cast: {x: [float16, float32, float64]}}
      saturated:
        with: {x: {float32: [-.inf, -1000, 1000, .inf]}}
        expect: {close: {any: [0, 0, 1, 1]}}
      lower-tail:
        with: {x: {float64: [-20]}}
        expect: {close: {any: [2.0611536181902037e-09]}}
  complex:
    says: Complex input is accepted, under the same formula.
    cite:
      paddle: [summary, args.x]
      mindspore: [summary, args.input, {api: mindspore.nn.Sigmoid, part: args.input}]
    cases:
      complex64:
        with: {x: {complex64: [1+1j]}}
        expect: {close: {any: [0.7820415706337492+0.20194822765801287j]}}
  keeps-layout:
    says: The result has the dtype and shape of x, whatever its rank.
    cite: {mindspore: [args.input, returns]}
    cases:
      0-d: {with: {x: {float16: 0}}, expect: {equals: {float16: 0.5}}}
  integers-give-float32:
    says: Integer input gives a float32 result.
    cite: {paddle: returns}
    expect: {<<: *values, dtype: float32}
    cases:
      listed: {cast: {x: [int8, int64]}}
  integers-raise:
    says: Integer input raises TypeError.
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.Sigmoid, part: raises.TypeError}]}
    cases:
      int32: {cast: {x: int32}, expect: {raises: TypeError}}
  tensor-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.Sigmoid, part: raises.TypeError}]}

probes:
  nan: {with: {x: {float32: [.nan]}}}
