format: 2
op: weight_norm
summary: Split a layer's weight into a magnitude and a direction.
traits: []

# An embedding has the same layout everywhere, and looking up each row gives its whole weight.
calls:
  torch: |
    m = torch.nn.utils.weight_norm(torch.nn.Embedding(*v.shape), name="weight", dim=axis)
    m.weight_g.data.copy_(g.reshape(m.weight_g.shape))
    m.weight_v.data.copy_(v)
    m(torch.arange(len(v)))
  paddle: |
    m = paddle.nn.utils.weight_norm(paddle.nn.Embedding(*v.shape), name="weight", dim=axis)
    m.weight_g.set_value(g.numpy().reshape(m.weight_g.shape))
    m.weight_v.set_value(v.numpy())
    m(paddle.arange(len(v)))
also:
  torch:
    - |
      m = torch.nn.utils.parametrizations.weight_norm(torch.nn.Embedding(*v.shape), name="weight", dim=axis)
      parts = m.parametrizations.weight
      parts.original0.data.copy_(g.reshape(parts.original0.shape))
      parts.original1.data.copy_(v)
      m(torch.arange(len(v)))

args:
  v: {float32: [[3, -4], [0, 3]]}
  g: {float32: [10, 2]}

claims:
  follows-the-formula:
    says: The weight is g times v over its norm. By default each slice along the first axis has its own norm and its own g.
    cite: {torch: summary}
    formula: rescaling.with_magnitude
    inputs:
      m: size(1, 65)
      n: size(1, 257)
      v: floats(nonzero=True)[m, n]
      axis: [1, 0, null]
      g: floats[1 if axis is None else v.shape[axis]]
    defaults: {axis: 0}
    dtypes: [float32]
    cases:
      rows: {expect: {close: {any: [[6, -8], [0, 2]]}}}
      columns: {with: {axis: 1}, expect: {close: {any: [[10, -1.6], [0, 1.2]]}}}
  whole-tensor:
    says: Without an axis, one norm is taken over the whole tensor.
    cite: {torch: summary, paddle: [summary, args.layer, args.dim, returns]}
    cases:
      none: {with: {v: {float32: [[3, 0], [0, -4]]}, g: {float32: [10]}, axis: null}, expect: {close: {any: [[6, 0], [0, -8]]}}}
  keeps-the-weight:
    says: Splitting the parameter that is named does not change what the layer computes.
    cite: {torch: [summary, args.module, args.name], paddle: [summary, args.name]}
    calls:
      torch:
        layer: torch.nn.Linear(1, 2)
        state: {bias: g}
        call: m = torch.nn.utils.weight_norm(layer, name="bias", dim=None); (m(torch.zeros([1])), m.bias_v)
        api: torch.nn.utils.weight_norm
      paddle:
        layer: paddle.nn.Linear(1, 2)
        state: {bias: g}
        call: m = paddle.nn.utils.weight_norm(layer, name="bias", dim=None); (m(paddle.zeros([1])), m.bias_v)
        api: paddle.nn.utils.weight_norm
    cases:
      bias: {expect: {close: [{any: [10, 2]}, {any: [10, 2]}]}}
  parametrization-keeps-the-weight:
    says: The parametrization too leaves the value of the parameter that is named.
    cite: {torch: [summary, args.module, args.name]}
    calls:
      torch:
        layer: torch.nn.Linear(1, 2)
        state: {bias: g}
        call: m = torch.nn.utils.parametrizations.weight_norm(layer, name="bias", dim=None); (m.bias, m.parametrizations.bias.original1)
        api: torch.nn.utils.parametrizations.weight_norm
      paddle: null
    cases:
      bias: {expect: {close: [{any: [10, 2]}, {any: [10, 2]}]}}
  can-be-removed:
    says: Removing the split leaves one parameter, with the value that its two parts gave.
    cite: {torch: [summary, args.module, args.name], paddle: [summary, args.layer, args.name, returns]}
    calls:
      torch:
        call: |
          m = torch.nn.utils.weight_norm(torch.nn.Embedding(2, 2))
          m.weight_g.data.copy_(g.reshape([2, 1]))
          m.weight_v.data.copy_(v)
          list(torch.nn.utils.remove_weight_norm(m, name="weight").parameters())
        api: torch.nn.utils.remove_weight_norm
      paddle:
        call: |
          m = paddle.nn.utils.weight_norm(paddle.nn.Embedding(2, 2))
          m.weight_g.set_value(g)
          m.weight_v.set_value(v)
          paddle.nn.utils.remove_weight_norm(m, name="weight").parameters()
        api: paddle.nn.utils.remove_weight_norm
    cases:
      rows: {expect: {close: [{any: [[6, -8], [0, 2]]}]}}
