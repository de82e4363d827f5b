format: 2
op: bilinear
summary: For each output, a quadratic form of two inputs, plus a bias.
traits: [differentiable]

calls:
  torch: torch.nn.functional.bilinear(x, y, weight, bias=bias)
  paddle: paddle.nn.functional.bilinear(x, y, weight, bias=bias)
  mindspore: mindspore.ops.bidense(x, y, weight, bias=bias)
also:
  torch:
    - layer: torch.nn.Bilinear(weight.shape[1], weight.shape[2], weight.shape[0], dtype=x.dtype)
      state: {weight: weight, bias: bias}
      call: layer(x, y)
  mindspore:
    - layer: mindspore.nn.BiDense(weight.shape[1], weight.shape[2], weight.shape[0], dtype=x.dtype)
      state: {weight: weight, bias: bias}
      call: layer(x, y)

args:
  x: {float32: [[1, 2]]}
  y: {float32: [[3, -1]]}
  weight: {float32: [[[1, 2], [3, 4]], [[0, 1], [0, 0]]]}

claims:
  follows-the-formula:
    says: Each output is x times its matrix of weights times y, plus its bias, which is a vector.
    cite: {torch: summary, mindspore: [summary, returns]}
    formula: &formula sum(x[..., None, :, None] * weight * y[..., None, None, :], (-2, -1)) + (0 if bias is None else bias)
    inputs:
      n: size(1, 9)
      j: size(1, 33)
      k: size(1, 65)
      x: floats[2, *any_shape[1:], j]
      y: floats[*x.shape[:-1], k]
      weight: floats[n, j, k]
      bias: floats[n]
    defaults: {bias: null}
    cases:
      no-bias: {expect: {equals: {any: [[11, -1]]}}}
      bias: {with: &bias {bias: {float32: [10, 20]}}, expect: &shifted {equals: {any: [[21, 19]]}}}
  bias-is-a-row:
    says: Each output is x times its matrix of weights times y, plus its bias, which is a matrix of one row.
    cite: {paddle: [summary, returns, {api: paddle.nn.Bilinear, part: summary}]}
    formula: *formula
    inputs:
      n: size(1, 9)
      j: size(1, 33)
      k: size(1, 65)
      x: floats[2, j]
      y: floats[2, k]
      weight: floats[n, j, k]
      bias: floats[1, n]
    defaults: {bias: null}
    dtypes: [float32, float64]
    cases:
      bias: {with: {bias: {float32: [[10, 20]]}}, expect: *shifted}
  takes-tensors:
    says: All four arguments must be tensors.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "mindspore.ops.bidense(x, y, weight, bias)"}
    expect: {raises: TypeError}
    cases:
      x: {with: {x: [[1.0, 2.0]]}}
      y: {with: {y: [[3.0, -1.0]]}}
      weight: {with: {weight: [[[1.0, 2.0], [3.0, 4.0]]]}}
      bias: {with: {bias: [10.0, 20.0]}}
  batches-must-match:
    says: x and y must agree in all axes but the last.
    cite: {torch: summary, mindspore: [args.input1, args.input2]}
    cases:
      two-rows: {with: &two-rows {y: {float32: [[3, -1], [1, 1]]}}, expect: {forbidden: true}}
  mismatch-error:
    says: A mismatch in those axes raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      two-rows: {with: *two-rows, expect: {raises: ValueError}}
  layer-without-bias:
    says: A layer can be built without a bias.
    cite:
      torch: args.bias
      paddle: [summary, args.in1_features, args.in2_features, args.out_features, args.weight_attr, args.bias_attr, args.name]
      mindspore: [args.has_bias, args.weight_init]
    calls:
      torch: {layer: "torch.nn.Bilinear(2, 1, 2, bias=False)", state: {weight: weight}, call: "layer(x, y)"}
      paddle: paddle.nn.Bilinear(2, 1, 2, weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)), bias_attr=False, name="form")(x, y)
      mindspore: mindspore.nn.BiDense(2, 1, 2, weight_init=weight, has_bias=False)(x, y)
    cases:
      one-column: {with: {y: {float32: [[3]]}, weight: {float32: [[[1], [3]], [[0], [-1]]]}}, expect: {equals: {any: [[21, -6]]}}}
  layer-bias:
    says: The layer starts from the bias that it is given.
    cite: {mindspore: args.bias_init}
    calls: &layer
      torch: null
      paddle: null
      mindspore: mindspore.nn.BiDense(2, 2, 2, weight_init=weight, bias_init=bias, has_bias=has_bias)(x, y)
    cases:
      tensor: {with: *bias, expect: *shifted}
  layer-types:
    says: has_bias must be a bool.
    cite: {mindspore: raises.TypeError}
    calls: *layer
    cases:
      int: {with: {<<: *bias, has_bias: 1}, expect: {raises: TypeError}}
  layer-shapes:
    says: An initial weight or bias must have the layer's shape.
    cite: {mindspore: raises.ValueError}
    calls: *layer
    expect: {raises: ValueError}
    cases:
      flat-weight: {with: {<<: *bias, weight: {float32: [[1, 2], [3, 4]]}}}
      short-bias: {with: {bias: {float32: [10]}}}

recipes:
  torch to paddle:
    bias-is-a-row:
      says: The bias must have the shape [1, out].
      from: torch.nn.functional.bilinear
      when: passed(bias)
      write: paddle.nn.functional.bilinear(x, y, weight, bias=bias.reshape([1, -1]))
      holds: ndim(x) == 2
    initial-weights:
      says: New weights are drawn with another spread, and the bias starts at zero.
      from: layer = torch.nn.Bilinear(first, second, features); (layer.weight, layer.bias)
      plain: layer = paddle.nn.Bilinear(first, second, features); (layer.weight, layer.bias[0])
      write: |
        start = paddle.nn.initializer.Uniform(-first ** -0.5, first ** -0.5)
        layer = paddle.nn.Bilinear(first, second, features, weight_attr=start, bias_attr=start)
        (layer.weight, layer.bias[0])
      random: true
      cases:
        wide: {with: {first: 4, second: 2, features: 20000}}
