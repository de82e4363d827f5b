format: 2
op: embedding
summary: Look up a row of a table for each index.
traits: [differentiable]

calls:
  torch: torch.nn.functional.embedding(index, weight, padding_idx=padding)
  paddle: paddle.nn.functional.embedding(index, weight, padding_idx=padding)
  mindspore:
    layer: mindspore.nn.Embedding(weight.shape[0], weight.shape[1], use_one_hot=one_hot, padding_idx=padding)
    state: {embedding_table: weight}
    call: layer(index)
also:
  torch:
    - layer: torch.nn.Embedding(weight.shape[0], weight.shape[1], padding_idx=padding, dtype=weight.dtype)
      state: {weight: weight}
      call: layer(index)
  paddle:
    - paddle.nn.functional.embedding(input=index, weight=weight, padding_idx=padding)
    - layer: paddle.nn.Embedding(weight.shape[0], weight.shape[1], padding_idx=padding)
      state: {weight: weight}
      call: layer(index)

args:
  weight: {float32: [[3, -4], [0.5, 0.25], [6, 8]]}
  index: {int64: [[2, 0, 2]]}

claims:
  looks-up-rows:
    says: Each index is replaced by that row of the table.
    cite: {torch: summary, paddle: [summary, returns], mindspore: [summary, returns]}
    formula: weight[index]
    inputs: {v: size(1), weight: "floats[v, d]", index: "positions(v)[2, ...]"}
    excludes: {mindspore: index.ndim != 2}
    cases:
      repeated: {expect: &rows {equals: {any: [[[6, 8], [3, -4], [6, 8]]]}}}
  index-dtypes: {takes: {index: [int32, int64]}, cite: {paddle: args.x, mindspore: args.x}, expect: {dtype: weight}}
  index-in-range:
    says: An index must lie between zero and the last row.
    cite: {paddle: [notes, args.x]}
    expect: {forbidden: true}
    cases:
      one-past-the-end: {with: {index: {int64: [[3]]}}}
      negative: {with: {index: {int64: [[-1]]}}}
  beyond-the-table:
    says: An index above the size of the table gives a row of zeros.
    cite: {mindspore: args.x}
    cases:
      four: {with: {index: {int64: [[0, 4]]}}, expect: {equals: {any: [[[3, -4], [0, 0]]]}}}
  padding-keeps-its-row:
    says: The row at padding_idx is looked up like any other.
    cite: {torch: [args.padding_idx, {api: torch.nn.Embedding, part: args.padding_idx}]}
    cases:
      first: {with: {padding: 0}, expect: *rows}
  padding-gives-zeros:
    says: The index padding_idx, which may count from the end, gives zeros whatever the table holds.
    cite: {paddle: [args.padding_idx, {api: paddle.nn.Embedding, part: args.padding_idx}]}
    cases:
      first: {with: {padding: 0}, expect: {equals: {any: [[[6, 8], [0, 0], [6, 8]]]}}}
      last: {with: {padding: -1}, expect: {equals: {any: [[[0, 0], [3, -4], [0, 0]]]}}}
  padding-in-range:
    says: padding_idx must be a row of the table.
    cite: {paddle: [args.padding_idx, {api: paddle.nn.Embedding, part: args.padding_idx}]}
    expect: {forbidden: true}
    cases:
      one-past-the-end: {with: {padding: 3}}
      before-the-start: {with: {padding: -4}}
  padding-error:
    says: A padding_idx below zero or past the last row raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      one-past-the-end: {with: {padding: 3}}
      negative: {with: {padding: -1}}
  padding-starts-at-zero:
    says: In a new layer, the row at padding_idx is zero.
    cite: {torch: args.padding_idx, paddle: args.padding_idx, mindspore: args.padding_idx}
    calls:
      torch: torch.nn.Embedding(3, 2, padding_idx=2)(index[:, :1])
      paddle: paddle.nn.Embedding(3, 2, padding_idx=2)(index[:, :1])
      mindspore: mindspore.nn.Embedding(3, 2, padding_idx=2)(index[:, :1])
    cases:
      last: {expect: {equals: {float32: [[[0, 0]]]}}}
  starts-standard-normal:
    says: The table starts with a standard deviation of one.
    cite: {torch: summary}
    calls:
      torch: {layer: "torch.nn.Embedding(1000, 64)", call: "round(float(layer.weight.std()), 1)"}
      paddle: {layer: "paddle.nn.Embedding(1000, 64)", call: "round(float(layer.weight.std()), 1)"}
      mindspore: {layer: "mindspore.nn.Embedding(1000, 64)", call: "round(float(layer.embedding_table.std()), 1)"}
    cases:
      large-table: {expect: {equals: 1.0}}
  one-hot:
    says: Looking up by a product with one-hot rows gives the same.
    cite: {mindspore: [args.use_one_hot, notes]}
    cases:
      int32: {with: {one_hot: true}, cast: {index: int32}, expect: *rows}
  one-hot-is-a-bool:
    says: use_one_hot must be a bool.
    cite: {mindspore: raises.TypeError}
    cases:
      int: {with: {one_hot: 0}, expect: {raises: TypeError}}
  given-table:
    says: A layer can start from a given table.
    cite: {torch: args.embeddings, paddle: [args.weight_attr, args.device], mindspore: args.embedding_table}
    calls:
      torch: torch.nn.Embedding.from_pretrained(weight)(index)
      paddle: paddle.nn.Embedding(3, 2, weight_attr=paddle.ParamAttr(initializer=paddle.nn.initializer.Assign(weight)), device="cpu")(index)
      mindspore: mindspore.nn.Embedding(3, 2, embedding_table=weight)(index)
    cases:
      tensor: {expect: *rows}
  frozen-table:
    says: A table that is passed as _weight is learnt unless it is frozen.
    cite: {paddle: [args._weight, args._freeze]}
    calls:
      torch: null
      paddle: y = paddle.nn.Embedding(3, 2, _weight=weight, _freeze=freeze)(index); (y, y.stop_gradient)
      mindspore: null
    cases:
      default: {expect: {outputs: [*rows, {equals: false}]}}
      frozen: {with: {freeze: true}, expect: {outputs: [*rows, {equals: true}]}}
  limits-the-norm:
    says: A row whose p-norm exceeds max_norm is scaled down to that. p is 2 by default.
    cite: {torch: [args.max_norm, args.norm_type], paddle: [args.max_norm, args.norm_type]}
    calls:
      torch: torch.nn.functional.embedding(index, weight.clone(), max_norm=bound, norm_type=p)
      paddle: paddle.nn.functional.embedding(index, weight.clone(), max_norm=bound, norm_type=p)
      mindspore: null
    formula: lookups.limited(weight, bound, p)[index]
    inputs: {v: "size(1, 65)", weight: "floats[v, d]", index: "positions(v)[2, 3]", bound: [2.5], p: [1.0, 3.0]}
    defaults: {p: 2}
    dtypes: [float32]
    gradient: false
    cases: &limited
      two-norm: {with: {index: {int64: [[0, 1]]}, bound: 2.5}, expect: {close: {any: [[[1.5, -2], [0.5, 0.25]]]}}}
      one-norm: {with: {index: {int64: [[0, 1]]}, bound: 3.5, p: 1.0}, expect: {close: {any: [[[1.5, -2], [0.5, 0.25]]]}}}
  layer-limits-the-norm:
    says: The layer limits the norms of its rows in the same way.
    cite: {torch: [args.max_norm, args.norm_type], paddle: [args.max_norm, args.norm_type]}
    calls:
      torch: {layer: "torch.nn.Embedding(3, 2, max_norm=bound, norm_type=p)", state: {weight: weight}, call: layer(index)}
      paddle: {layer: "paddle.nn.Embedding(3, 2, max_norm=bound, norm_type=p)", state: {weight: weight}, call: layer(index)}
      mindspore: null
    cases: *limited
  limits-in-place:
    says: The rows that are scaled down are changed in the table itself.
    cite: {torch: args.max_norm, paddle: args.max_norm}
    calls:
      torch: torch.nn.functional.embedding(index, weight, max_norm=2.5)
      paddle: paddle.nn.functional.embedding(index, weight, max_norm=2.5)
      mindspore: null
    cases:
      two-rows: {expect: {after_close: {weight: {float32: [[1.5, -2], [0.5, 0.25], [1.5, 2]]}}}}
  gradient-options:
    says: A row's gradient adds up over its lookups. That of padding_idx stays zero, and scale_grad_by_freq divides by their number. It is dense unless a sparse one is asked for.
    cite:
      torch: [args.padding_idx, args.scale_grad_by_freq, args.sparse]
      paddle: [args.padding_idx, args.scale_grad_by_freq]
    calls:
      torch: |
        w = weight.clone().requires_grad_()
        torch.nn.functional.embedding(index, w, padding_idx=padding, scale_grad_by_freq=by_count, sparse=sparse).sum().backward()
        w.grad
      paddle: |
        w = weight.detach()
        w.stop_gradient = False
        paddle.nn.functional.embedding(index, w, padding_idx=padding, scale_grad_by_freq=by_count, sparse=sparse).sum().backward()
        w.grad
      mindspore: null
    cases: &gradients
      dense: {with: {sparse: false}, expect: {equals: {float32: [[1, 1], [0, 0], [2, 2]]}}}
      padding: {with: {padding: 2}, expect: {equals: {float32: [[1, 1], [0, 0], [0, 0]]}}}
      by-count: {with: {by_count: true}, expect: {equals: {float32: [[1, 1], [0, 0], [1, 1]]}}}
  layer-gradient-options:
    says: The layer's gradient follows the same options.
    cite:
      torch: [args.padding_idx, args.scale_grad_by_freq]
      paddle: [args.padding_idx, args.scale_grad_by_freq]
    calls:
      torch:
        layer: torch.nn.Embedding(3, 2, padding_idx=padding, scale_grad_by_freq=by_count, sparse=sparse)
        call: layer(index).sum().backward(); layer.weight.grad
      paddle:
        layer: paddle.nn.Embedding(3, 2, padding_idx=padding, scale_grad_by_freq=by_count, sparse=sparse)
        call: layer(index).sum().backward(); layer.weight.grad
      mindspore: null
    cases: *gradients
  pretrained-options:
    says: A layer from a given table is frozen by default. Otherwise it takes the same options for its gradient.
    cite: {torch: [args.freeze, args.padding_idx, args.scale_grad_by_freq]}
    calls:
      torch:
        call: |
          m = torch.nn.Embedding.from_pretrained(weight.clone(), freeze=freeze, padding_idx=padding, scale_grad_by_freq=by_count)
          (m(index) + torch.zeros([1], requires_grad=True)).sum().backward()
          m.weight.grad
        api: torch.nn.Embedding.from_pretrained
      paddle: null
      mindspore: null
    cases:
      frozen: {expect: {equals: null}}
      padding: {with: {freeze: false, padding: 2}, expect: {equals: {float32: [[1, 1], [0, 0], [0, 0]]}}}
      by-count: {with: {freeze: false, by_count: true}, expect: {equals: {float32: [[1, 1], [0, 0], [1, 1]]}}}
  sparse-update:
    says: With a sparse gradient, a step of plain descent moves the same rows by the same amounts.
    cite: {torch: [args.sparse, notes], paddle: args.sparse}
    calls:
      torch:
        layer: torch.nn.Embedding(3, 2, sparse=True)
        state: {weight: weight}
        call: layer(index).sum().backward(); layer.weight.data.sub_(layer.weight.grad); layer.weight.grad.is_sparse
      paddle:
        layer: paddle.nn.Embedding(3, 2, sparse=True)
        state: {weight: weight}
        call: layer(index).sum().backward(); paddle.optimizer.SGD(1.0, [layer.weight]).step(); layer.weight.grad.is_selected_rows()
      mindspore: null
    cases:
      one-step: {expect: {equals: true, after: {weight: {float32: [[2, -5], [0.5, 0.25], [4, 6]]}}}}
  sparse-gradient:
    says: On request, the gradient of the weight is a sparse tensor.
    cite: {torch: args.sparse}
    calls:
      torch: |
        w = weight.clone().requires_grad_()
        torch.nn.functional.embedding(index, w, sparse=sparse).sum().backward()
        w.grad.is_sparse
      paddle: null
      mindspore: null
    cases:
      set:
        with: {sparse: true}
        expect: {equals: true}

recipes:
  torch to paddle:
    initial-weights:
      says: New weights are small and uniform, not drawn from the unit normal.
      from: &new-table torch.nn.Embedding(rows, width, padding_idx=padding).weight
      plain: paddle.nn.Embedding(rows, width, padding_idx=padding).weight
      write: paddle.nn.Embedding(rows, width, padding_idx=padding, weight_attr=paddle.nn.initializer.Normal(0.0, 1.0)).weight
      random: true
      cases: &tables
        table: {with: {rows: 400, width: 64}}
        padded: {with: {rows: 400, width: 64, padding: 0}}
      covers: starts-standard-normal
    padding-gives-zeros:
      says: The padding index gives zeros, whatever its row of the weight holds.
      from:
        - torch.nn.functional.embedding
        - &torch-layer
          layer: torch.nn.Embedding(rows, width, padding_idx=padding)
          state: {weight: weight}
          call: layer(index)
      plain:
        - paddle.nn.functional.embedding
        - layer: paddle.nn.Embedding(rows, width, padding_idx=padding)
          state: {weight: weight}
          call: layer(index)
      when: passed(padding)
      write:
        - |
          y = paddle.nn.functional.embedding(index, weight)
          paddle.where((index == padding % len(weight)).unsqueeze(-1), y.detach(), y)
        - layer: paddle.nn.Embedding(rows, width, padding_idx=padding, weight_attr=paddle.nn.initializer.Normal(0.0, 1.0))
          state: {weight: weight}
          call: |
            y = paddle.nn.functional.embedding(index, layer.weight)
            paddle.where((index == padding % rows).unsqueeze(-1), y.detach(), y)
      derive: &sizes {rows: "shape(weight)[0]", width: "shape(weight)[1]"}
      cases: &first-row
        first: {with: {padding: 0}}
  torch to mindspore:
    initial-weights:
      says: New weights have a standard deviation of 0.01, not 1.
      from: *new-table
      plain: mindspore.nn.Embedding(rows, width, padding_idx=padding).embedding_table
      write: mindspore.nn.Embedding(rows, width, embedding_table=mindspore.ops.randn(rows, width), padding_idx=padding).embedding_table
      random: true
      cases: *tables
      covers: starts-standard-normal
    padding-row-learns:
      says: The padding row gets a gradient like any other, so it does not stay at zero.
      from: |
        layer = torch.nn.Embedding(rows, width, padding_idx=padding)
        torch.autograd.grad(layer(index).sum(), layer.weight)[0]
      plain: |
        layer = mindspore.nn.Embedding(rows, width, padding_idx=padding)
        mindspore.grad(layer, None, layer.embedding_table)(index)
      when: passed(padding)
      write: |
        layer = mindspore.nn.Embedding(rows, width, embedding_table=mindspore.ops.randn(rows, width), padding_idx=padding % rows)
        learns = (mindspore.ops.arange(rows) != padding % rows).float().unsqueeze(1)
        layer.embedding_table.register_hook(learns.mul)
        mindspore.grad(layer, None, layer.embedding_table)(index)
      derive: *sizes
      cases: *first-row
    padding-argument:
      says: The third argument is use_one_hot, and a negative padding_idx is refused.
      from: *torch-layer
      plain: mindspore.nn.Embedding(rows, width, padding)(index)
      when: by_position(padding) or kinds(padding) == ('int',) and padding < 0
      write:
        layer: mindspore.nn.Embedding(rows, width, padding_idx=padding % rows)
        state: {embedding_table: weight}
        call: layer(index)
      derive: *sizes
    no-cpu-kernel:
      says: The function has no kernel for a CPU.
      from: torch.nn.functional.embedding
      plain: &function mindspore.ops.embedding(index, weight, padding_idx=padding)
      when: not passed(padding)
      write: mindspore.ops.gather(weight, index, 0)
    no-cpu-kernel-with-padding:
      says: The function has no kernel for a CPU, and a gather lets the padding row learn.
      from: torch.nn.functional.embedding
      plain: *function
      when: passed(padding)
      write: |
        y = mindspore.ops.gather(weight, index, 0)
        mindspore.ops.where((index == padding % len(weight)).unsqueeze(-1), mindspore.ops.stop_gradient(y), y)
      cases: *first-row
