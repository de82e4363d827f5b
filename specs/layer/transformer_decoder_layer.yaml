format: 2
op: transformer_decoder_layer
summary: Self-attention, attention over a memory and a feed-forward network, each with a residual connection and a layer norm.
traits: [differentiable]

# transformers.py says which of the three matrices goes where. All get the batch first, which is Paddle's only layout.
calls:
  torch:
    layer: torch.nn.TransformerDecoderLayer(len(b), 2, len(b), dropout=dropout, activation=activation, layer_norm_eps=eps, norm_first=norm_first, batch_first=True)
    state: &torch-state {self_attn.out_proj.bias: b, multihead_attn.out_proj.bias: b, linear1.bias: b, linear2.bias: b}
    call: &torch-call |
      (layer.self_attn.in_proj_weight.data.copy_(w.reshape([-1, len(b)])), layer.self_attn.in_proj_bias.data.copy_(b.tile((3,))), layer.self_attn.out_proj.weight.data.copy_(w[0]))
      (layer.multihead_attn.in_proj_weight.data.copy_(w.reshape([-1, len(b)])), layer.multihead_attn.in_proj_bias.data.copy_(b.tile((3,))), layer.multihead_attn.out_proj.weight.data.copy_(w[0]))
      (layer.linear1.weight.data.copy_(w[1]), layer.linear2.weight.data.copy_(w[2]))
      layer.train(training)(x, memory, tgt_mask=mask, memory_mask=memory_mask, tgt_key_padding_mask=ignored, memory_key_padding_mask=memory_ignored)
  paddle:
    layer: paddle.nn.TransformerDecoderLayer(len(b), 2, len(b), dropout=dropout, activation=activation, layer_norm_eps=eps, normalize_before=norm_first, attn_dropout=attention_dropout, act_dropout=inner_dropout)
    state: &paddle-state {self_attn.q_proj.bias: b, self_attn.k_proj.bias: b, self_attn.v_proj.bias: b, self_attn.out_proj.bias: b, cross_attn.q_proj.bias: b, cross_attn.k_proj.bias: b, cross_attn.v_proj.bias: b, cross_attn.out_proj.bias: b, linear1.bias: b, linear2.bias: b}
    call: &paddle-call |
      m = layer.self_attn
      (m.q_proj.weight.set_value(w[0]), m.k_proj.weight.set_value(w[1]), m.v_proj.weight.set_value(w[2]), m.out_proj.weight.set_value(w[0]))
      m = layer.cross_attn
      (m.q_proj.weight.set_value(w[0]), m.k_proj.weight.set_value(w[1]), m.v_proj.weight.set_value(w[2]), m.out_proj.weight.set_value(w[0]))
      (layer.linear1.weight.set_value(w[1]), layer.linear2.weight.set_value(w[2]))
      layer.train(training)(x, memory, tgt_mask=mask, memory_mask=memory_mask)
  mindspore:
    layer: mindspore.nn.TransformerDecoderLayer(len(b), 2, len(b), dropout=dropout, activation=activation, layer_norm_eps=eps, norm_first=norm_first, batch_first=True)
    state: &mindspore-state {self_attn.out_proj.bias: b, multihead_attn.out_proj.bias: b, dense1.bias: b, dense2.bias: b}
    call: &mindspore-call |
      (mindspore.ops.assign(layer.self_attn.in_proj_weight, w.reshape([-1, len(b)])), mindspore.ops.assign(layer.self_attn.in_proj_bias, b.tile((3,))), mindspore.ops.assign(layer.self_attn.out_proj.weight, w[0]))
      (mindspore.ops.assign(layer.multihead_attn.in_proj_weight, w.reshape([-1, len(b)])), mindspore.ops.assign(layer.multihead_attn.in_proj_bias, b.tile((3,))), mindspore.ops.assign(layer.multihead_attn.out_proj.weight, w[0]))
      (mindspore.ops.assign(layer.dense1.weight, w[1]), mindspore.ops.assign(layer.dense2.weight, w[2]))
      layer.set_train(training)(x, memory, tgt_mask=mask, memory_mask=memory_mask, tgt_key_padding_mask=ignored, memory_key_padding_mask=memory_ignored)

args:
  # The matrices are diagonal, and each head has one feature.
  x: {float32: [[[5, 0], [0, 6]]]}
  memory: {float32: [[[0.5, 1], [-1, 0]]]}
  w: {float32: [[[1, 0], [0, 0.5]], [[0.5, 0], [0, -1]], [[-1, 0], [0, 0.5]]]}
  b: {float32: [0.25, 0.5]}
  eps: 0.0005
  norm_first: true
  training: false

claims:
  follows-the-formula:
    says: Each part's result is added to its input. The layer norm comes after that by default, or else before the part. The activation is ReLU by default, and a mask of numbers is added to the scores.
    cite:
      torch: [summary, args.d_model, args.nhead, args.dim_feedforward, args.batch_first]
      paddle: [summary, args.d_model, args.nhead, args.dim_feedforward]
      mindspore: [summary, args.d_model, args.nhead, args.dim_feedforward, args.batch_first, returns]
    formula: transformers.decoded(x, memory, w, b, (mask, memory_mask), activation, eps, norm_first)
    inputs:
      n: size(1, 2)
      l: size(1, 9)
      s: size(1, 9)
      x: floats(-2, 2)[n, l, 4]
      memory: floats(-2, 2)[n, s, 4]
      w: transformers.symmetric(floats(-1, 1)[3, 4, 4])
      b: floats(-1, 1)[4]
      mask: floats(-4, 4)[l, l]
      memory_mask: floats(-4, 4)[l, s]
      activation: [gelu]
      eps: [0.0005]
      norm_first: [true]
    defaults: {mask: null, memory_mask: null, activation: relu, eps: 1e-5, norm_first: false}
    dtypes: [float32]
    gradient: [x]
    cases:
      norm-first: {expect: &plain {close: {any: [[[4.8676107, 2.8749591], [2.0638664, 7.8768506]]]}}}
      norm-last: {without: norm_first, expect: {close: {any: [[[-0.99980242, 0.99980242], [-0.99980243, 0.99980243]]]}}}
      gelu: {with: {activation: gelu}, expect: {close: {any: [[[5.0375812, 2.8248491], [2.1641849, 7.7997183]]]}}}
      triangle: {with: {mask: {float32: [[0, -inf], [0, 0]]}}, expect: &triangle {close: {any: [[[4.4222024, 2.6249683], [2.0638664, 7.8768506]]]}}}
  true-masks-out:
    says: True in a mask, or in a padding mask, leaves that position out.
    cite:
      torch: {api: torch.nn.Transformer.forward, part: notes}
      mindspore: [args.tgt_mask, args.tgt_key_padding_mask, args.memory_mask, args.memory_key_padding_mask, {api: mindspore.nn.MultiheadAttention, part: args.attn_mask}, {api: mindspore.nn.MultiheadAttention, part: args.key_padding_mask}]
    cases:
      mask: {with: {mask: {bool: [[false, true], [false, false]]}}, expect: *triangle}
      padding: {with: {ignored: {bool: [[false, true]]}}, expect: {close: {any: [[[4.4222024, 2.6249683], [0.70558088, 7.8172459]]]}}}
      memory-mask: {with: {memory_mask: {bool: [[false, true], [false, false]]}}, expect: {close: {any: [[[4.4455027, 2.9999476], [2.0638664, 7.8768506]]]}}}
      memory-padding: {with: {memory_ignored: {bool: [[false, true]]}}, expect: {close: {any: [[[4.4455027, 2.9999476], [1.1083282, 8.0596145]]]}}}
  false-masks-out:
    says: False in a mask leaves that position out.
    cite: {paddle: {api: paddle.nn.TransformerDecoderLayer.forward, part: args.tgt_mask}}
    cases:
      mask: {with: {mask: {bool: [[true, false], [true, true]]}}, expect: *triangle}
  time-first-by-default:
    says: By default the first axis is time.
    cite: {torch: args.batch_first, mindspore: args.batch_first}
    calls:
      torch:
        layer: torch.nn.TransformerDecoderLayer(len(b), 2, len(b), dropout=dropout, activation=activation, layer_norm_eps=eps, norm_first=norm_first)
        state: *torch-state
        call: *torch-call
      mindspore:
        layer: mindspore.nn.TransformerDecoderLayer(len(b), 2, len(b), dropout=dropout, activation=activation, layer_norm_eps=eps, norm_first=norm_first)
        state: *mindspore-state
        call: *mindspore-call
    cases:
      one-sample:
        with: {x: {float32: [[[5, 0]], [[0, 6]]]}, memory: {float32: [[[0.5, 1]], [[-1, 0]]]}}
        expect: {close: {any: [[[4.8676107, 2.8749591]], [[2.0638664, 7.8768506]]]}}
  unbatched:
    says: The batch axis may be left out.
    cite: {mindspore: args.tgt}
    cases:
      matrix:
        with: {x: {float32: [[5, 0], [0, 6]]}, memory: {float32: [[0.5, 1], [-1, 0]]}}
        expect: {close: {any: [[4.8676107, 2.8749591], [2.0638664, 7.8768506]]}}
  dropout:
    says: In training, a dropout probability of zero drops nothing, and one drops the result of every part.
    cite: {torch: args.dropout, paddle: args.dropout}
    cases:
      zero: {with: &no-dropout {training: true, dropout: 0.0}, expect: *plain}
      one: {with: {training: true, dropout: 1.0}, expect: {equals: {any: [[[5, 0], [0, 6]]]}}}
  dropout-only-in-training:
    says: Nothing is dropped in evaluation.
    cite: {torch: args.dropout, paddle: args.dropout, mindspore: args.dropout}
    cases:
      evaluation: {with: {dropout: 0.9}, expect: *plain}
  inner-dropouts:
    says: The shares of attention and the activation's results each have their own dropout probability.
    cite: {paddle: [args.attn_dropout, args.act_dropout]}
    cases:
      attention: {with: {<<: *no-dropout, attention_dropout: 1.0}, expect: {close: {any: [[[5.0000247, 2.2499753], [0.75, 7.5]]]}}}
      activation: {with: {<<: *no-dropout, inner_dropout: 1.0}, expect: {close: {any: [[[5.617575, 2.1249948], [2.0638664, 7.8768506]]]}}}
  no-bias:
    says: Without biases, only the weights are parameters.
    cite: {torch: args.bias}
    calls:
      torch: len(list(torch.nn.TransformerDecoderLayer(2, 2, 2, bias=False).parameters()))
      paddle: null
      mindspore: null
    cases:
      counted: {expect: {equals: 9}}
  attributes:
    says: Each part's weights and biases come from its own attribute in a list. With weights of zero, each part adds its bias.
    cite: {paddle: [args.weight_attr, args.bias_attr]}
    calls:
      torch: null
      paddle: |
        zero, one, ten = paddle.nn.initializer.Constant(0.0), paddle.nn.initializer.Constant(1.0), paddle.nn.initializer.Constant(10.0)
        paddle.nn.TransformerDecoderLayer(2, 2, 2, dropout=0.0, normalize_before=True, weight_attr=[zero, zero, zero], bias_attr=[one, False, ten])(x, memory)
      mindspore: null
    cases:
      constants: {expect: {close: {any: [[[16, 11], [11, 17]]]}}}
  two-activations:
    says: An activation other than ReLU or GELU raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      tanh: {with: {activation: tanh}}
      number: {with: {activation: 1}}

probes:
  large-eps: {with: {eps: 0.01}}

recipes:
  torch to paddle:
    batch-first:
      says: The batch always comes first; there is no batch_first.
      from:
        layer: torch.nn.TransformerDecoderLayer(width, heads, hidden, dropout=dropout, activation=activation, layer_norm_eps=eps, norm_first=norm_first, batch_first=batch_first)
        state: *torch-state
        call: *torch-call
      plain: &paddle-layer
        layer: &built paddle.nn.TransformerDecoderLayer(width, heads, hidden, dropout=dropout, activation=activation, layer_norm_eps=eps, normalize_before=norm_first)
        state: *paddle-state
        call: *paddle-call
      when: not batch_first
      write:
        layer: *built
        state: *paddle-state
        call: |
          m = layer.self_attn
          (m.q_proj.weight.set_value(w[0]), m.k_proj.weight.set_value(w[1]), m.v_proj.weight.set_value(w[2]), m.out_proj.weight.set_value(w[0]))
          m = layer.cross_attn
          (m.q_proj.weight.set_value(w[0]), m.k_proj.weight.set_value(w[1]), m.v_proj.weight.set_value(w[2]), m.out_proj.weight.set_value(w[0]))
          (layer.linear1.weight.set_value(w[1]), layer.linear2.weight.set_value(w[2]))
          layer.train(training)(x.swapaxes(0, 1), memory.swapaxes(0, 1), tgt_mask=mask, memory_mask=memory_mask).swapaxes(0, 1)
      holds: ndim(x) == 3 and eps <= 0.001 and not has_bools(mask) and not passed(ignored) and not passed(memory_ignored) and not has_bools(memory_mask)
      defaults: &usual {hidden: 2048, eps: 1e-5, batch_first: false}
      derive: &sizes {width: "len(b)", heads: "2", hidden: "len(b)"}
      cases:
        one-sample: {with: {x: {float32: [[[5, 0]], [[0, 6]]]}, memory: {float32: [[[0.5, 1]], [[-1, 0]]]}, batch_first: false}}
      covers: time-first-by-default
    true-takes-part:
      says: A bool mask is True for the keys that take part, not for those that are left out.
      from: &batch-first
        layer: torch.nn.TransformerDecoderLayer(width, heads, hidden, dropout=dropout, activation=activation, layer_norm_eps=eps, norm_first=norm_first, batch_first=True)
        state: *torch-state
        call: *torch-call
      plain: *paddle-layer
      when: has_bools(mask) or has_bools(memory_mask)
      write:
        layer: *built
        state: *paddle-state
        call: |
          m = layer.self_attn
          (m.q_proj.weight.set_value(w[0]), m.k_proj.weight.set_value(w[1]), m.v_proj.weight.set_value(w[2]), m.out_proj.weight.set_value(w[0]))
          m = layer.cross_attn
          (m.q_proj.weight.set_value(w[0]), m.k_proj.weight.set_value(w[1]), m.v_proj.weight.set_value(w[2]), m.out_proj.weight.set_value(w[0]))
          (layer.linear1.weight.set_value(w[1]), layer.linear2.weight.set_value(w[2]))
          layer.train(training)(x, memory, tgt_mask=~mask, memory_mask=~memory_mask)
      holds: not passed(mask) or min(mask[-1]) == 0
      defaults: *usual
      derive: *sizes
    every-key-masked: &every-key-masked
      says: A position whose keys are all masked out does not get zeros from the attention.
      from: *batch-first
      plain:
        layer: *built
        state: *paddle-state
        call: |
          m = layer.self_attn
          (m.q_proj.weight.set_value(w[0]), m.k_proj.weight.set_value(w[1]), m.v_proj.weight.set_value(w[2]), m.out_proj.weight.set_value(w[0]))
          m = layer.cross_attn
          (m.q_proj.weight.set_value(w[0]), m.k_proj.weight.set_value(w[1]), m.v_proj.weight.set_value(w[2]), m.out_proj.weight.set_value(w[0]))
          (layer.linear1.weight.set_value(w[1]), layer.linear2.weight.set_value(w[2]))
          layer.train(training)(x, memory, tgt_mask=~mask, memory_mask=~memory_mask)
      when: has_bools(mask) and min(mask[-1]) == 1
      none: The layer has no way to zero the attention of one position.
      derive: *sizes
    unbatched:
      says: The input must have a batch axis.
      from: *batch-first
      plain: *paddle-layer
      when: ndim(x) == 2
      write:
        layer: *built
        state: *paddle-state
        call: |
          m = layer.self_attn
          (m.q_proj.weight.set_value(w[0]), m.k_proj.weight.set_value(w[1]), m.v_proj.weight.set_value(w[2]), m.out_proj.weight.set_value(w[0]))
          m = layer.cross_attn
          (m.q_proj.weight.set_value(w[0]), m.k_proj.weight.set_value(w[1]), m.v_proj.weight.set_value(w[2]), m.out_proj.weight.set_value(w[0]))
          (layer.linear1.weight.set_value(w[1]), layer.linear2.weight.set_value(w[2]))
          layer.train(training)(x[None], memory[None], tgt_mask=mask, memory_mask=memory_mask)[0]
      holds: not has_bools(mask) and not passed(ignored) and not passed(memory_ignored) and not has_bools(memory_mask)
      defaults: *usual
      derive: *sizes
    large-eps:
      says: A layer_norm_eps above 0.001 is refused.
      from: *batch-first
      plain: *paddle-layer
      when: kinds(eps) == ('float',) and eps > 0.001
      none: The layer's norms take no larger value.
      derive: *sizes
  torch to mindspore:
    starts-in-inference:
      says: A new layer is in inference mode, and drops nothing until set_train().
      from: torch.nn.TransformerDecoderLayer(width, heads, hidden, dropout=dropout, activation=activation, layer_norm_eps=eps, batch_first=batch_first, norm_first=norm_first).training
      plain: mindspore.nn.TransformerDecoderLayer(width, heads, hidden, dropout=dropout, activation=activation, layer_norm_eps=eps, batch_first=batch_first, norm_first=norm_first).training
      when: dropout > 0 and not uses('eval', 'train')
      write: mindspore.nn.TransformerDecoderLayer(width, heads, hidden, dropout=dropout, activation=activation, layer_norm_eps=eps, batch_first=batch_first, norm_first=norm_first).set_train().training
      holds: dropout < 1 and not is_number(activation)
      defaults: {dropout: 0.1}
      derive: *sizes
      cases:
        time-first: {with: {batch_first: false}}
    every-key-masked:
      <<: *every-key-masked
      plain: mindspore.nn.TransformerDecoderLayer
