format: 2
op: lgamma
summary: The logarithm of the size of the gamma function, for each element.
traits: [elementwise, differentiable]

calls:
  torch: torch.lgamma(x)
  paddle: paddle.lgamma(x)
  mindspore: mindspore.ops.lgamma(x)
also:
  torch: [x.lgamma(), x.lgamma_(), torch.special.gammaln(x)]
  paddle: [x.lgamma(), x.lgamma_(), paddle.gammaln(x), x.gammaln()]
  # The docstring of MindSpore's method is only a notice of deprecation, and promises nothing.

args:
  x: {float32: [1, 3, 5]}

claims:
  log-of-gamma:
    says: A positive element gives the logarithm of its gamma function.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: lgamma(x)
    inputs:
      x: numbers(0, open=True)
    cases:
      gamma-beyond-float32:
        with: {x: {float32: [0.5, 200]}}
        expect: {close: {any: [0.5723649429247001, 857.9336698258575]}}
      float64:
        with: {x: {float64: [0.1, 1.5]}}
        expect: {close: {any: [2.252712651734206, -0.12078223763524522]}}
  size-of-gamma:
    says: Where gamma is negative, the logarithm is taken of its absolute value.
    cite: {torch: summary, paddle: examples, mindspore: summary}
    # Gamma has no limit at minus infinity.
    formula: where(x == -inf, nan, lgamma(x))
    inputs:
      x: floats(-inf, 0)
    cases:
      minus-a-half: {with: {x: {float32: [-0.5]}}, expect: {close: {any: [1.2655121234846454]}}}
  gamma-of-size:
    # In both docstrings the formula says this, and the sentence above it says the previous claim.
    says: The absolute value is taken of x, before the gamma function.
    cite: {torch: summary, mindspore: summary}
    calls:
      torch: torch.special.gammaln(x)
    cases:
      minus-a-half: {with: {x: {float32: [-0.5]}}, expect: {close: {any: [0.5723649429247001]}}}
  floats-keep-dtype:
    says: x may be float16, float32 or float64, and the result has its dtype.
    cite: {paddle: [args.x, returns], mindspore: [args.input, returns]}
    expect: {like: x, close: &values {any: [0, 0.6931471805599453, 3.1780538303479458]}}
    cases:
      listed: {cast: {x: [float16, float32, float64]}}
  integers-give-float32:
    says: x may have any of five integer dtypes, and the result is float32.
    cite: {paddle: [args.x, returns]}
    expect: {dtype: float32, close: *values}
    cases:
      listed: {cast: {x: [uint8, int8, int16, int32, int64]}}
  integers-raise:
    says: An integer tensor raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      int32: {cast: {x: int32}, expect: {raises: TypeError}}
  refuses-a-list:
    says: x must be a tensor.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.ops.lgamma(x)
    cases:
      list: {with: {x: [1.0, 3.0]}, expect: {raises: TypeError}}

probes:
  poles-and-infinities: {with: {x: {float32: [0, -1, .inf, -.inf]}}}
