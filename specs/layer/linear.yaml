format: 2
op: linear
summary: Multiply the last axis by a matrix of weights, and add a bias.
traits: [differentiable]

calls:
  torch: torch.nn.functional.linear(x, weight, bias=bias)
  paddle: paddle.nn.functional.linear(x, weight, bias=bias)
  mindspore: mindspore.ops.dense(x, weight, bias=bias)
also:
  torch:
    - layer: torch.nn.Linear(weight.shape[1], weight.shape[0], dtype=x.dtype)
      state: {weight: weight, bias: bias}
      call: layer(x)
  paddle:
    - layer: paddle.nn.Linear(weight.shape[0], weight.shape[1]).to(dtype=x.dtype)
      state: {weight: weight, bias: bias}
      call: layer(x)
  mindspore:
    - mindspore.mint.nn.functional.linear(x, weight, bias=bias)
    - layer: mindspore.nn.Dense(weight.shape[1], weight.shape[0], dtype=x.dtype)
      state: {weight: weight, bias: bias}
      call: layer(x)
    - layer: mindspore.nn.Linear(weight.shape[1], weight.shape[0], dtype=x.dtype)
      state: {weight: weight, bias: bias}
      call: layer(x)

args:
  x: {float32: [[1, 0], [0.5, -2]]}
  weight: {float32: [[1, 2], [3, 4]]}
  bias: {float32: [10, 20]}

claims:
  weight-is-out-by-in:
    says: The result is x times the transpose of weight, plus bias if there is one.
    cite: {torch: summary, mindspore: [summary, returns]}
    formula: x @ weight.T + (0 if bias is None else bias)
    inputs: {x: "floats[..., k]", weight: "floats[n, k]", bias: "floats[n]"}
    defaults: {bias: null}
    cases:
      square: {expect: &out-by-in {equals: {any: [[11, 23], [6.5, 13.5]]}}}
      no-bias: {without: bias, expect: &no-bias {equals: {any: [[1, 3], [-3.5, -6.5]]}}}
  weight-is-in-by-out:
    says: The result is x times weight as it stands, plus bias if there is one.
    cite: {paddle: [summary, returns]}
    formula: x @ weight + (0 if bias is None else bias)
    inputs: {x: "floats[2, ..., k]", weight: "floats[k, n]", bias: "floats[n]"}
    defaults: {bias: null}
    cases:
      square: {expect: {equals: {any: [[11, 22], [4.5, 13]]}}}
      no-bias: {without: bias, expect: &paddle-no-bias {equals: {any: [[1, 2], [-5.5, -7]]}}}
  paddle-dtypes: {takes: [float16, float32, float64], cite: {paddle: [args.x, args.weight, args.bias, returns]}, expect: {like: x}}
  lower-ranks:
    says: The weight may be a vector, which drops the last axis, and the bias may be 0-d.
    cite: {torch: summary, mindspore: [args.weight, args.bias]}
    calls:
      torch: torch.nn.functional.linear(x, weight, bias)
      paddle: paddle.nn.functional.linear(x, weight, bias)
      mindspore: mindspore.ops.dense(x, weight, bias)
    cases:
      vector: {with: {weight: {float32: [3, 4]}}, without: bias, expect: {equals: {any: [3, -6.5]}}}
      scalar-bias: {with: {bias: {float32: 10}}, expect: {equals: {any: [[11, 13], [6.5, 3.5]]}}}
      both: {with: {weight: {float32: [3, 4]}, bias: {float32: 10}}, expect: {equals: {any: [13, 3.5]}}}
  takes-tensors:
    says: All three arguments must be tensors.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    calls: {mindspore: "mindspore.ops.dense(x, weight, bias)"}
    cases:
      x: {with: {x: [[1.0, 0.0]]}}
      weight: {with: {weight: [[1.0, 2.0], [3.0, 4.0]]}}
      bias: {with: {bias: [10.0, 20.0]}}
  layer-without-bias:
    says: A layer can be built without a bias.
    cite: {torch: args.bias, mindspore: args.has_bias}
    calls:
      torch: {layer: "torch.nn.Linear(2, 2, bias=False)", state: {weight: weight}, call: layer(x)}
      paddle: {layer: "paddle.nn.Linear(2, 2, bias_attr=False)", state: {weight: weight}, call: layer(x)}
      mindspore: {layer: "mindspore.nn.Dense(2, 2, has_bias=False)", state: {weight: weight}, call: layer(x)}
    cases:
      square: {expect: *no-bias}
  starts-uniform:
    says: With 100 inputs, the largest initial weight and bias are just below a tenth.
    cite: {torch: summary}
    calls:
      torch: {layer: "torch.nn.Linear(100, 1000)", call: &largest "(round(float(layer.weight.abs().max()), 2), round(float(layer.bias.abs().max()), 2))"}
      paddle: {layer: "paddle.nn.Linear(100, 1000)", call: *largest}
      mindspore: {layer: "mindspore.nn.Dense(100, 1000)", call: *largest}
    cases:
      hundred: {expect: {equals: [0.1, 0.1]}}
  layer-attributes:
    says: The layer's weight and bias come from their attributes. The bias is zero by default, and can be switched off.
    cite: {paddle: [args.weight_attr, args.bias_attr]}
    calls:
      torch: null
      paddle: paddle.nn.Linear(2, 2, weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)), bias_attr=has_bias)(x)
      mindspore: null
    expect: *paddle-no-bias
    cases:
      default:
      switched-off: {with: {has_bias: false}}
  dense-options:
    says: Dense starts from the weight and bias that it is given, and applies the activation that is named.
    cite: {mindspore: [args.weight_init, args.bias_init, args.activation]}
    calls: &dense
      torch: null
      paddle: null
      mindspore: mindspore.nn.Dense(2, 2, weight_init=weight, bias_init=bias, has_bias=has_bias, activation=activation)(x)
    cases:
      tensors: {expect: *out-by-in}
      numbers: {with: &numbers {weight: 2.0, bias: 0.5}, expect: &from-numbers {equals: {any: [[2.5, 2.5], [-2.5, -2.5]]}}}
      relu: {with: {<<: *numbers, activation: relu}, expect: {equals: {any: [[2.5, 2.5], [0, 0]]}}}
  dense-types:
    says: has_bias must be a bool, and the activation a name, a cell or a primitive.
    cite: {mindspore: raises.TypeError}
    calls: *dense
    expect: {raises: TypeError}
    cases:
      int-has-bias: {with: {has_bias: 1}}
      number-activation: {with: {activation: 1.0}}
  dense-shapes:
    says: An initial weight or bias must have the layer's shape.
    cite: {mindspore: raises.ValueError}
    calls: *dense
    expect: {raises: ValueError}
    cases:
      narrow-weight: {with: {weight: {float32: [[1], [3]]}}}
      short-bias: {with: {bias: {float32: [10]}}}
  linear-options:
    says: Linear starts from the weight and bias that it is given, and can be built without a bias.
    cite: {mindspore: [args.weight_init, args.bias_init, args.bias]}
    calls:
      torch: null
      paddle: null
      mindspore: mindspore.nn.Linear(2, 2, weight_init=weight, bias_init=bias, bias=has_bias)(x)
    cases:
      tensors: {expect: *out-by-in}
      numbers: {with: *numbers, expect: *from-numbers}
      no-bias: {with: {has_bias: false}, expect: *no-bias}

recipes:
  torch to paddle:
    weight-is-transposed:
      says: The weight is [in, out], not [out, in], so a square one gives other numbers.
      from:
        - torch.nn.functional.linear
        - &torch-layer
          layer: torch.nn.Linear(width, features, bias=biased)
          state: &state {weight: weight, bias: bias}
          call: layer(x)
      plain:
        - paddle.nn.functional.linear
        - layer: paddle.nn.Linear(width, features, bias_attr=biased)
          state: *state
          call: layer(x)
      write:
        - paddle.compat.nn.functional.linear(x, weight, bias=bias)
        - &compatible
          layer: paddle.compat.nn.Linear(width, features, bias=biased)
          state: *state
          call: layer(x)
      derive: &sizes
        width: shape(weight)[1]
        features: shape(weight)[0]
        biased: (False, None)[passed(bias)]  # left out, unless there is no bias
      covers: layer-without-bias
    initial-weights:
      says: New weights are drawn with another spread, and the bias starts at zero.
      from: layer = torch.nn.Linear(width, features, bias=biased); (layer.weight.flatten(), layer.bias)
      plain: layer = paddle.nn.Linear(width, features, bias_attr=biased); (layer.weight.flatten(), layer.bias)
      write: |
        layer = paddle.compat.nn.Linear(width, features, bias=biased)
        paddle.nn.init.uniform_(layer.weight, -width ** -0.5, width ** -0.5)
        (layer.weight.flatten(), layer.bias)
      random: true
      cases:
        wide: {with: {width: 4, features: 20000}}
        no-bias: {with: {width: 400, features: 64, biased: false}}
      covers: starts-uniform
    bias-argument:
      says: There is no bias argument, and the third position is weight_attr.
      from: *torch-layer
      plain: paddle.nn.Linear(width, features, bias=biased)(x)
      when: passed(biased)
      write: *compatible
      derive: *sizes
