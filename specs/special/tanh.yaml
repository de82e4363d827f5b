format: 2
op: tanh
summary: The hyperbolic tangent of each element.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.tanh(x)
  torch: torch.tanh(x)
  paddle: paddle.tanh(x)
  mindspore: mindspore.ops.tanh(x)
also:
  torch: [x.tanh(), x.tanh_(), torch.nn.functional.tanh(x), torch.nn.Tanh()(x)]
  paddle: [x.tanh(), x.tanh_(), paddle.nn.functional.tanh(x), paddle.nn.Tanh()(x)]
  mindspore:
    - mindspore.mint.tanh(x)
    - x.tanh()
    - mindspore.mint.nn.functional.tanh(x)
    - mindspore.nn.Tanh()(x)
    - mindspore.mint.nn.Tanh()(x)

args:
  x: {float32: [0, 1, 2]}

shares: [keeps-floats, integers-give-float32]

claims:
  hyperbolic-tangent:
    says: Each element is exp(x) less exp(-x), over their sum.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: tanh(x)
    inputs: {x: numbers}
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: &values {any: [0, 0.7615941559557649, 0.9640275800758169]}}}
      float64:
        with: {x: {float64: [0.1, -3, 1e-10]}}
        expect: {close: {any: [0.09966799462495582, -0.9950547536867305, 1e-10]}}
  nears-one:
    says: Where it has all but reached 1, the result is still the formula's.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      near-five:
        with: {x: {float32: [4.5, 4.875, -5.25]}}
        expect: {close: {any: [0.9997532108480275, 0.9998834174686777, -0.9999449286177708]}}
      far-out: {with: {x: {float32: [100, -100]}}, expect: {close: {any: [1, -1]}}}
  mindspore-keeps-dtype: {takes: [float16, float32], cite: {mindspore: returns}, expect: {like: x}}
  input-alias:
    says: x may be passed as input.
    cite: {paddle: notes}
    calls:
      paddle: paddle.tanh(input=x)
    cases:
      keyword: {expect: {like: x, close: *values}}
  layer-takes-two-dtypes:
    says: The layer raises TypeError unless x is float16 or float32.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.nn.Tanh()(x)
    cases:
      others: {cast: {x: [float64, int32]}, expect: {raises: TypeError}}
  layer-name:
    says: The layer's name does not change its values.
    cite: {paddle: args.name}
    calls:
      paddle: paddle.nn.Tanh(name="squash")(x)
    cases:
      named: {expect: {close: *values}}

probes:
  infinities: {with: {x: {float32: [inf, -inf]}}}

recipes:
  torch to mindspore:
    no-in-place-kernel:
      says: The in-place method does not run on a CPU.
      from: x.tanh_()
      plain: x.tanh_()
      write: x[...] = x.double().tanh().to(x.dtype)
      holds: has_floats(x)
      cases:
        whole: {with: {x: {float32: [0.5, 2.5]}}}
        slice: {with: {x: {view: {float32: [0.5, 2.5, 1]}, index: [":2"]}}}
    inexact-near-five:
      says: For inputs near -5 or 5, float32 results are off in the fifth decimal.
      from: [torch.tanh, torch.Tensor.tanh, torch.nn.Tanh, torch.nn.functional.tanh]
      when: dtype(x) == 'float32' and max(abs(x)) > 4
      write: mindspore.ops.tanh(x.double()).to(x.dtype)
