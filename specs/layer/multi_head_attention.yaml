format: 2
op: multi_head_attention
summary: Project queries, keys and values, attend in several heads, and project the joined result.
traits: [differentiable]

calls:
  torch:
    layer: torch.nn.MultiheadAttention(q.shape[-1], heads, dropout=dropout, add_zero_attn=zero_key, batch_first=batch_first, dtype=q.dtype)
    state: &state {in_proj_weight: w_in, in_proj_bias: b_in, out_proj.weight: w_out, out_proj.bias: b_out}
    call: layer.train(training)(q, k, v, key_padding_mask=ignored, attn_mask=mask, average_attn_weights=average)
  mindspore:
    layer: mindspore.nn.MultiheadAttention(q.shape[-1], heads, dropout=dropout, add_zero_attn=zero_key, batch_first=batch_first, dtype=q.dtype)
    state: *state
    call: layer.set_train(training)(q, k, v, key_padding_mask=ignored, attn_mask=mask, average_attn_weights=average)
  # Paddle keeps its projections apart, so every one of them gets w_out and b_out.
  paddle:
    layer: paddle.nn.MultiHeadAttention(q.shape[-1], heads, dropout=dropout, need_weights=True)
    state:
      {q_proj.weight: w_out, k_proj.weight: w_out, v_proj.weight: w_out, out_proj.weight: w_out,
       q_proj.bias: b_out, k_proj.bias: b_out, v_proj.bias: b_out, out_proj.bias: b_out}
    call: layer.train(training)(q, k, v, attn_mask=mask)

args:
  # Every projection is the identity, and each head has one feature.
  q: {float32: [[[1, 0]], [[0, 0]]]}
  k: {float32: [[[1, 0]], [[0, 2]]]}
  v: {float32: [[[1, 4]], [[0, 2]]]}
  w_in: {float32: [[1, 0], [0, 1], [1, 0], [0, 1], [1, 0], [0, 1]]}
  b_in: {float32: [0, 0, 0, 0, 0, 0]}
  w_out: {float32: [[1, 0], [0, 1]]}
  b_out: {float32: [0, 0]}
  heads: 2
  training: true

claims:
  time-first:
    says: Each head attends over its share of the projected features, and the joined heads are projected again. Time is the first axis by default, a mask of numbers is added to the scores, and the shares are averaged over the heads by default.
    cite:
      torch: [summary, {api: torch.nn.MultiheadAttention.forward, part: args.attn_mask}, {api: torch.nn.MultiheadAttention.forward, part: args.key_padding_mask}]
      mindspore: [summary, returns]
    formula: attention.time_first
    inputs:
      l: size(1, 9)
      n: size(1, 2)
      s: size(1, 17)
      batch_first: [true]
      q: floats(-2, 2)[(n, l, 4) if batch_first else (l, n, 4)]
      k: floats(-2, 2)[(n, s, 4) if batch_first else (s, n, 4)]
      v: floats(-2, 2)[k.shape]
      w_in: floats(-1, 1)[12, 4]
      b_in: floats(-1, 1)[12]
      w_out: floats(-1, 1)[4, 4]
      b_out: floats(-1, 1)[4]
      heads: [2, 1]
      mask: floats[l, s]
      ignored: floats[n, s]
      average: [false]
    defaults: {batch_first: false, mask: null, ignored: null, average: true}
    excludes: {paddle: "True"}
    dtypes: [float32, float64]
    gradient: [k]
    cases:
      plain:
        expect: &plain
          outputs: [{close: {any: [[[0.7310586, 3]], [[0.5, 3]]]}}, {close: {any: [[[0.6155293, 0.3844707], [0.5, 0.5]]]}}]
  true-masks-out:
    says: True in a mask, or in the padding mask, leaves that key out.
    cite:
      torch: [{api: torch.nn.MultiheadAttention.forward, part: args.attn_mask}, {api: torch.nn.MultiheadAttention.forward, part: args.key_padding_mask}]
      mindspore: [args.attn_mask, args.key_padding_mask]
    cases:
      mask:
        with: {mask: {bool: [[false, true], [false, false]]}}
        expect: {outputs: [{close: {any: [[[1, 4]], [[0.5, 3]]]}}, {close: {any: [[[1, 0], [0.5, 0.5]]]}}]}
      padding:
        with: {ignored: {bool: [[true, false]]}}
        expect: {outputs: [{close: {any: [[[0, 2]], [[0, 2]]]}}, {close: {any: [[[0, 1], [0, 1]]]}}]}
  batch-first:
    says: Each head attends over its share of the projected features, and the joined heads are projected again. The batch is the first axis, false in a mask leaves a key out, and each head's shares are returned.
    cite: {paddle: [summary, args.need_weights, {api: paddle.nn.MultiHeadAttention.forward, part: args.attn_mask}, {api: paddle.nn.MultiHeadAttention.forward, part: returns}]}
    formula: attention.one_projection
    inputs:
      l: size(1, 9)
      n: size(1, 2)
      s: size(1, 17)
      q: floats(-2, 2)[n, l, 4]
      k: floats(-2, 2)[n, s, 4]
      v: floats(-2, 2)[k.shape]
      w_out: floats(-1, 1)[4, 4]
      b_out: floats(-1, 1)[4]
      heads: [2, 1]
      mask: bools(0.8)[l, s]
    defaults: {mask: null}
    excludes: {torch: "True", mindspore: "True"}
    dtypes: [float32]
    gradient: [k]
    cases:
      one-position-each:
        expect: {outputs: [{close: {any: [[[1, 4]], [[0, 2]]]}}, {close: {any: [[[[1]], [[1]]], [[[1]], [[1]]]]}}]}
      false-masks-out:
        with: {q: {float32: [[[1, 0], [0, 0]]]}, k: {float32: [[[1, 0], [0, 2]]]}, v: {float32: [[[1, 4], [0, 2]]]}, mask: {bool: [[true, false], [true, true]]}}
        expect: {outputs: [{close: {any: [[[1, 4], [0.5, 3]]]}}, {}]}
  unbatched:
    says: The batch axis may be left out.
    cite: {torch: {api: torch.nn.MultiheadAttention.forward, part: args.query}, mindspore: [args.query, args.key, args.value]}
    cases:
      matrices:
        with: {q: {float32: [[1, 0], [0, 0]]}, k: {float32: [[1, 0], [0, 2]]}, v: {float32: [[1, 4], [0, 2]]}}
        expect: {outputs: [{close: {any: [[0.7310586, 3], [0.5, 3]]}}, {close: {any: [[0.6155293, 0.3844707], [0.5, 0.5]]}}]}
  zero-key:
    says: add_zero_attn adds one more position, whose key and value are zero.
    cite: {torch: args.add_zero_attn, mindspore: args.add_zero_attn}
    cases:
      three-keys: {with: {zero_key: true}, expect: {outputs: [{close: {any: [[[0.5761169, 2]], [[0.33333333, 2]]]}}, {shape: [1, 2, 3]}]}}
  learnt-key:
    says: add_bias_kv adds one more position, whose key and value are parameters.
    cite: {torch: args.add_bias_kv, mindspore: args.add_bias_kv}
    calls:
      torch:
        layer: torch.nn.MultiheadAttention(2, 2, add_bias_kv=True)
        state: &with-key {<<: *state, bias_k: extra_key, bias_v: extra_value}
        call: layer(q, k, v)
      mindspore: {layer: "mindspore.nn.MultiheadAttention(2, 2, add_bias_kv=True)", state: *with-key, call: "layer(q, k, v)"}
      paddle: null
    cases:
      three-keys:
        with: {extra_key: {float32: [[[0, 0]]]}, extra_value: {float32: [[[0, 3]]]}}
        expect: {outputs: [{close: {any: [[[0.5761169, 3]], [[0.33333333, 3]]]}}, {shape: [1, 2, 3]}]}
  dropout-only-in-training:
    says: Dropout is off in evaluation.
    cite: {torch: args.dropout, mindspore: args.dropout}
    cases:
      evaluation: {with: {dropout: 0.9, training: false}, expect: *plain}
  drops-every-share:
    says: In training, a dropout probability of one leaves only the last bias.
    cite: {torch: args.dropout, paddle: args.dropout}
    cases:
      one: {with: {dropout: 1.0}, expect: {outputs: [{equals: {any: [[[0, 0]], [[0, 0]]]}}, {}]}}
  other-widths:
    says: Keys and values may have their own numbers of features. Without biases, values of zero give zero.
    cite:
      torch: [args.kdim, args.vdim, args.bias]
      paddle: [args.kdim, args.vdim, args.bias_attr, args.need_weights]
      mindspore: [args.kdim, args.vdim, args.has_bias, args.need_weights]
    calls:
      torch:
        layer: torch.nn.MultiheadAttention(2, 2, kdim=3, vdim=1, bias=False)
        call: (layer(q, k, v, need_weights=False)[0], len(list(layer.parameters())))
      paddle:
        layer: paddle.nn.MultiHeadAttention(2, 2, kdim=3, vdim=1, bias_attr=False)
        call: (layer(q, k, v), len(layer.parameters()))
      mindspore:
        layer: mindspore.nn.MultiheadAttention(2, 2, kdim=3, vdim=1, has_bias=False)
        call: (layer(q, k, v, need_weights=False)[0], len(layer.trainable_params()))
    cases:
      three-and-one:
        with: {k: {float32: [[[1, 2, 3]], [[4, 5, 6]]]}, v: {float32: [[[0]], [[0]]]}}
        expect: {outputs: [{equals: {any: [[[0, 0]], [[0, 0]]]}}, {equals: 4}]}
  weight-attribute:
    says: Every projection's weight comes from weight_attr.
    cite: {paddle: args.weight_attr}
    calls:
      torch: null
      paddle: paddle.nn.MultiHeadAttention(2, 2, weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(2.0)), bias_attr=False)(q, k, v)
      mindspore: null
    cases:
      twos: {expect: {close: {any: [[[40, 40]], [[16, 16]]]}}}
  heads-divide-the-features:
    says: A number of heads that does not divide the features raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      three: {with: {heads: 3}, expect: {raises: ValueError}}
  padding-dtype:
    says: A padding mask that holds neither truth values nor floats raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      int32: {with: {ignored: {int32: [[1, 0]]}}, expect: {raises: TypeError}}

recipes:
  torch to paddle:
    batch-first:
      says: MultiHeadAttention takes the batch first, and its bool masks are True for what is kept.
      from:
        layer: torch.nn.MultiheadAttention(width, heads, dropout=dropout, add_zero_attn=zero_key, batch_first=batch_first)
        state: *state
        call: &attend layer.train(training)(q, k, v, key_padding_mask=ignored, attn_mask=mask, average_attn_weights=average)
      plain: paddle.nn.MultiHeadAttention
      write:
        layer: paddle.compat.nn.MultiheadAttention(width, heads, dropout=dropout, add_zero_attn=zero_key, batch_first=batch_first)
        state: *state
        call: *attend
      derive: &width {width: "shape(q)[-1]"}
  torch to mindspore:
    starts-in-inference:
      says: A new layer is in inference mode, and drops nothing until set_train().
      from: torch.nn.MultiheadAttention(width, heads, dropout=dropout, batch_first=batch_first).training
      plain: mindspore.nn.MultiheadAttention(width, heads, dropout=dropout, batch_first=batch_first).training
      when: dropout > 0 and not uses('eval', 'train')
      write: mindspore.nn.MultiheadAttention(width, heads, dropout=dropout, batch_first=batch_first).set_train().training
      derive: *width
      cases:
        tenth: {with: {dropout: 0.1}}
    initial-bias:
      says: The bias of the output projection starts at random, not at zero.
      from: torch.nn.MultiheadAttention(width, heads, dropout=dropout, bias=biased, batch_first=batch_first).out_proj.bias
      plain: mindspore.nn.MultiheadAttention(width, heads, dropout=dropout, batch_first=batch_first).out_proj.bias
      when: biased
      write: |
        layer = mindspore.nn.MultiheadAttention(width, heads, dropout=dropout, batch_first=batch_first)
        layer.out_proj.bias.set_data(mindspore.ops.zeros(width))
        layer.out_proj.bias
      defaults: {biased: true}
      derive: *width
      cases:
        biased: {with: {biased: true}}
