format: 2
op: scaled_dot_product_attention
summary: Mix the values for each query by the softmax of its scaled products with the keys.
traits: [differentiable]

calls:
  torch: torch.nn.functional.scaled_dot_product_attention(q, k, v, attn_mask=mask, dropout_p=dropout, is_causal=causal, scale=scale, enable_gqa=grouped)
  paddle: paddle.nn.functional.scaled_dot_product_attention(q, k, v, attn_mask=mask, dropout_p=dropout, is_causal=causal, scale=scale, enable_gqa=grouped, training=training)

args:
  # Both layouts can read these. The products are 0 or 2, and the default scale is a half.
  q: {float32: [[[[1, 0, 0, 0], [0, 0, 0, 0]], [[0, 0, 0, 0], [0, 1, 0, 0]]]]}
  k: {float32: [[[[2, 0, 0, 0], [0, 0, 0, 0]], [[0, 0, 0, 0], [0, 2, 0, 0]]]]}
  v: {float32: [[[[1, 0, 0, 0], [0, 1, 0, 0]], [[0, 0, 1, 0], [0, 0, 0, 1]]]]}

claims:
  heads-before-positions:
    says: With the heads before the positions, the result is the softmax of q times k transposed, scaled and masked, times v. The scale is one over the root of the number of features by default.
    cite: {torch: [summary, returns]}
    formula: attention.attended
    inputs:
      e: size(1, 65)
      l: size(1, 33)
      s: size(1, 129)
      q: floats(-4, 4)[1, 2, l, e]
      k: floats(-4, 4)[1, 2, s, e]
      v: floats[1, 2, s, e]
      mask: one_of(floats[l, s], floats[1, 2, 1, s])
      causal: [false, true]
      scale: [0.3]
    defaults: {mask: null, causal: false, scale: null}
    gradient: [q, k, v, mask]
    cases:
      plain:
        expect: {close: {any: [[[[0.7310586, 0.26894142, 0, 0], [0.5, 0.5, 0, 0]], [[0, 0, 0.5, 0.5], [0, 0, 0.26894142, 0.7310586]]]]}}
      causal:
        with: {causal: true}
        expect: &causal {close: {any: [[[[1, 0, 0, 0], [0.5, 0.5, 0, 0]], [[0, 0, 1, 0], [0, 0, 0.26894142, 0.7310586]]]]}}
      infinite-mask: {with: &infinities {mask: {float32: [[0, -inf], [0, 0]]}}, expect: *causal}
  positions-before-heads:
    says: With the positions before the heads, the result is the softmax of q times k transposed, scaled and masked, times v. The scale is one over the root of the number of features by default.
    cite: {paddle: [summary, notes, returns]}
    formula: attention.attended(q.swapaxes(1, 2), k.swapaxes(1, 2), v.swapaxes(1, 2), mask, causal, scale).swapaxes(1, 2)
    inputs:
      e: size(1, 65)
      s: size(1, 33)
      q: floats(-4, 4)[1, s, 2, e]
      k: floats(-4, 4)[q.shape]
      v: floats[q.shape]
      mask: one_of(floats[s, s], floats[1, 2, 1, s])
      causal: [false, true]
      scale: [0.3]
    defaults: {mask: null, causal: false, scale: null}
    gradient: [q, k, v]
    cases:
      plain:
        expect: &by-position {close: {any: [[[[0.7310586, 0, 0.26894142, 0], [0, 0.5, 0, 0.5]], [[0.5, 0, 0.5, 0], [0, 0.26894142, 0, 0.7310586]]]]}}
      causal:
        with: {causal: true}
        expect: &causal-by-position {close: {any: [[[[1, 0, 0, 0], [0, 1, 0, 0]], [[0.5, 0, 0.5, 0], [0, 0.26894142, 0, 0.7310586]]]]}}
      infinite-mask: {with: *infinities, expect: *causal-by-position}
  true-takes-part:
    says: With the heads before the positions, true in a mask marks the keys that take part.
    cite: {torch: args.attn_mask}
    cases:
      triangle: {with: &truths {mask: {bool: [[true, false], [true, true]]}}, expect: *causal}
  true-takes-part-by-position:
    says: With the positions before the heads, true in a mask marks the keys that take part.
    cite: {paddle: args.attn_mask}
    cases:
      triangle: {with: *truths, expect: *causal-by-position}
  three-axes:
    says: The batch axis may be left out.
    cite: {paddle: [args.query, args.key, args.value]}
    cases:
      one-head:
        with: {q: {float32: [[[1]], [[0]]]}, k: {float32: [[[1]], [[0]]]}, v: {float32: [[[1]], [[0]]]}}
        expect: {close: {any: [[[0.7310586]], [[0.5]]]}}
  wider-values:
    says: The values may have another number of features than the keys.
    cite: {torch: [args.value, returns]}
    computed: true
    cases:
      one-feature: {with: {v: {float32: [[[[1], [2]], [[3], [5]]]]}}}
  mask-or-causal:
    says: A mask cannot be given together with is_causal.
    cite: {torch: args.is_causal}
    cases:
      both: {with: {<<: *truths, causal: true}, expect: {forbidden: true}}
  causal-overrides-the-mask:
    says: With is_causal, a mask is ignored.
    cite: {paddle: notes}
    cases:
      both: {with: {mask: {float32: [[0, 5], [7, 0]]}, causal: true}, expect: *causal-by-position}
  shared-heads:
    says: With enable_gqa, neighbouring heads of the query share one head of the keys and values.
    cite: {torch: [summary, args.enable_gqa]}
    cases:
      four-on-two:
        with: {q: {float32: {shape: [1, 4, 1, 1]}}, k: {float32: {shape: [1, 2, 1, 1]}}, v: {float32: [[[[3]], [[5]]]]}, grouped: true}
        expect: {close: {any: [[[[3]], [[3]], [[5]], [[5]]]]}}
  shared-heads-by-default:
    says: By default, the query may have more heads than the keys and values.
    cite: {paddle: args.enable_gqa}
    cases:
      four-on-two:
        with: {q: {float32: {shape: [1, 1, 4, 1]}}, k: {float32: {shape: [1, 1, 2, 1]}}, v: {float32: [[[[3], [5]]]]}}
        expect: {close: {any: [[[[3], [3], [5], [5]]]]}}
  drops-every-share:
    says: A dropout probability of one leaves nothing of the values.
    cite: {torch: args.dropout_p, paddle: args.dropout_p}
    cases:
      one: {with: {dropout: 1.0}, expect: {equals: {float32: {shape: [1, 2, 2, 4]}}}}
  no-dropout-in-evaluation:
    says: Outside training nothing is dropped.
    cite: {paddle: args.training}
    cases:
      one: {with: {dropout: 1.0, training: false}, expect: *by-position}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: returns}
    cases:
      no-samples:
        with: {q: {float32: {shape: [0, 2, 2, 4]}}, k: {float32: {shape: [0, 2, 2, 4]}}, v: {float32: {shape: [0, 2, 2, 4]}}}
        expect: {shape: [0, 2, 2, 4]}

probes:
  every-key-masked: {with: {mask: {bool: [[false, false], [true, true]]}}}

recipes:
  torch to paddle:
    positions-before-heads:
      says: The layout is [batch, position, head, feature], not [batch, head, position, feature].
      from: &attention torch.nn.functional.scaled_dot_product_attention
      write: paddle.compat.nn.functional.scaled_dot_product_attention(q, k, v, attn_mask=mask, dropout_p=dropout, is_causal=causal, scale=scale, enable_gqa=grouped)
      # With a scale far above the default, rounding alone sets two float32 gradients apart.
      holds: >-
        not (causal and passed(mask) or has_bools(mask) and max(mask[0]) == 0)
        and not scale * scale * shape(q)[-1] > 5
    causal-drops-the-mask:
      says: With is_causal=True the mask is ignored, where torch applies both.
      from: *attention
      plain: &swapped paddle.nn.functional.scaled_dot_product_attention(q.swapaxes(1, 2), k.swapaxes(1, 2), v.swapaxes(1, 2), attn_mask=mask, is_causal=causal).swapaxes(1, 2)
      when: causal and has_floats(mask)
      write: |
        future = paddle.full([q.shape[-2], k.shape[-2]], float("-inf"), q.dtype).triu(1)
        paddle.compat.nn.functional.scaled_dot_product_attention(q, k, v, attn_mask=mask + future, dropout_p=dropout, scale=scale, enable_gqa=grouped)
    bool-mask:
      says: A bool mask is ignored with is_causal=True, and a row of it with no True gives NaN.
      from: *attention
      plain: *swapped
      when: has_bools(mask) and (causal or max(mask[0]) == 0)
      write: |
        allowed = mask & (causal * paddle.ones([q.shape[-2], k.shape[-2]]).triu(1) == 0)
        sees = allowed.any(-1, keepdim=True)
        y = paddle.compat.nn.functional.scaled_dot_product_attention(q, k, v, attn_mask=allowed | ~sees, dropout_p=dropout, scale=scale, enable_gqa=grouped)
        y * sees.astype(y.dtype)
      defaults: {causal: false}
      cases:
        own-key: {with: {mask: {bool: [[true, true], [false, true]]}, causal: true}}
  torch to mindspore:
    absent:
      says: There is no such function.
      from: *attention
      plain: &absent mindspore.ops.scaled_dot_product_attention(q, k, v)
      when: not passed(scale)
      write: |
        scores = q @ k.swapaxes(-1, -2) * q.shape[-1] ** -0.5 + mask
        scores = scores.masked_fill((causal * mindspore.ops.ones(scores.shape[-2:]).triu(1)).bool(), float("-inf"))
        mindspore.ops.dropout(mindspore.ops.softmax(scores, -1), float(dropout)) @ v
      holds: not has_bools(mask) and not grouped and dropout < 1
      defaults: &usual {dropout: 0.0, causal: false, grouped: false, mask: 0}
    absent-with-a-scale:
      says: There is no such function.
      from: *attention
      plain: *absent
      when: passed(scale)
      write: |
        scores = q @ k.swapaxes(-1, -2) * scale + mask
        scores = scores.masked_fill((causal * mindspore.ops.ones(scores.shape[-2:]).triu(1)).bool(), float("-inf"))
        mindspore.ops.dropout(mindspore.ops.softmax(scores, -1), float(dropout)) @ v
      holds: not has_bools(mask) and not grouped and dropout < 1 and scale * scale * shape(q)[-1] <= 5
      defaults: *usual
    absent-with-a-bool-mask:
      says: There is no such function; a bool mask is True where a key takes part.
      from: *attention
      plain: *absent
      when: passed(mask) and not passed(scale)
      write: |
        scores = q @ k.swapaxes(-1, -2) * q.shape[-1] ** -0.5
        scores = scores.masked_fill(~mask, -1e30)
        mindspore.ops.dropout(mindspore.ops.softmax(scores, -1) * mask, float(dropout)) @ v
      holds: has_bools(mask) and not causal and not grouped and dropout < 1
      defaults: *usual
