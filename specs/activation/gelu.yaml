format: 2
op: gelu
summary: Weight each element by the standard normal probability of lying below it.
traits: [elementwise, differentiable]

calls:
  torch: torch.nn.functional.gelu(x, approximate=approximate)
  paddle:
    call: paddle.nn.functional.gelu(x, approximate=approximate)
    docs: paddle.nn.GELU  # the function has no docstring
  mindspore: mindspore.ops.gelu(x, approximate=approximate)

# MindSpore's layer has another default, so it has claims of its own.
also:
  torch:
    - torch.nn.GELU(approximate=approximate)(x)
  paddle:
    - paddle.nn.GELU(approximate=approximate)(x)
  mindspore:
    - mindspore.mint.nn.functional.gelu(x, approximate=approximate)
    - mindspore.mint.nn.GELU(approximate=approximate)(x)

args:
  x: {float32: [-0.5, 0, 1, 2]}

shares: [refuses-integers, tensor-only]

claims:
  exact-by-default:
    says: Unless an approximation is asked for, the result is x times the normal distribution function of x.
    cite: {torch: [summary, signature], paddle: [summary, args.approximate], mindspore: [summary, args.approximate]}
    formula: x * erfc(-x / sqrt(2)) / 2
    inputs: {x: floats, approximate: [none]}
    defaults: {approximate: none}
    expect: {close: {any: [-0.15426876936299344, 0, 0.8413447460685429, 1.9544997361036416]}}
    cases:
      default: {cast: {x: [float32, float64]}}
      named: {with: {approximate: none}}
      far-from-zero:
        with: {x: {float32: [-1e20, 1e20]}}
        expect: {close: {any: [0, 1e20]}}
  tanh-approximation:
    says: With tanh, the cubic formula with coefficient 0.044715 is used.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: x * activations.logistic(2 * sqrt(2 / pi) * (x + 0.044715 * x**3))
    inputs: {x: floats, approximate: [tanh]}
    expect: &tanh {close: {any: [-0.15428599017485609, 0, 0.8411919906082767, 1.954597694087775]}}
    cases:
      named: {with: {approximate: tanh}}
  tanh-in-float64:
    # MindSpore's result has eleven right digits, and its docs promise no more.
    says: The tanh formula holds for a float64 x too.
    cite: {torch: summary, paddle: summary}
    cases:
      named: {with: {approximate: tanh}, cast: {x: float64}, expect: *tanh}
  bool-approximate:
    says: approximate may be true, which means tanh.
    cite: {paddle: summary}
    cases:
      flag: {with: {approximate: true}, expect: *tanh}
  unknown-approximation:
    says: Any other name for approximate raises ValueError.
    cite: {mindspore: [raises.ValueError, {api: mindspore.mint.nn.functional.gelu, part: raises.ValueError}]}
    cases:
      sigmoid: {with: {approximate: sigmoid}, expect: {raises: ValueError}}
  keeps-layout:
    says: The result has the dtype and shape of x.
    cite: {mindspore: returns}
    expect: {like: x}
    cases:
      float16: {cast: {x: float16}}
      0-d: {with: {x: {float32: 1}}}
  layer-approximates-by-default:
    says: The layer uses the tanh formula unless approximate is false.
    cite: {mindspore: args.approximate}
    calls:
      torch: torch.nn.GELU(approximate=approximate)(x)
      paddle: paddle.nn.GELU(approximate=approximate)(x)
      mindspore: mindspore.nn.GELU(approximate=approximate)(x)
    formula: x * (activations.logistic(2 * sqrt(2 / pi) * (x + 0.044715 * x**3)) if approximate else erfc(-x / sqrt(2)) / 2)
    inputs: {x: floats, approximate: [false, true]}
    defaults: {approximate: true}
    dtypes: [float32]
    cases:
      default: {expect: *tanh}
      exact:
        with: {approximate: false}
        expect: {close: {any: [-0.15426876936299344, 0, 0.8413447460685429, 1.9544997361036416]}}
  refuses-integers:
    calls:
      mindspore: mindspore.nn.GELU()(x)
  tensor-only:
    cite: {mindspore: [raises.TypeError, {api: mindspore.mint.nn.functional.gelu, part: raises.TypeError}]}

probes:
  infinities: {with: {x: {float32: [-.inf, .inf]}}}

recipes:
  torch to mindspore:
    approximate-by-default:
      says: The layer uses the tanh approximation by default.
      from: torch.nn.GELU
      plain: mindspore.nn.GELU()(x)
      when: not passed(approximate)
      write: mindspore.nn.GELU(approximate=False)(x)
      covers: layer-approximates-by-default
    approximate-is-a-bool:
      says: The layer's approximate is a bool, and text is refused.
      from: torch.nn.GELU
      plain: mindspore.nn.GELU(approximate=approximate)(x)
      when: passed(approximate)
      write: mindspore.nn.GELU(approximate=(approximate == "tanh"))(x)
