format: 2
op: flatten
summary: Merge a run of axes into one.
traits: [differentiable]

calls:
  numpy: x.flatten(order=order)
  torch: torch.flatten(x, start_dim=start, end_dim=end)
  paddle: paddle.flatten(x, start_axis=start, stop_axis=end)
  mindspore: mindspore.ops.flatten(x, order=order, start_dim=start, end_dim=end)
also:
  torch: ["x.flatten(start_dim=start, end_dim=end)"]
  paddle: ["x.flatten(start_axis=start, stop_axis=end)"]

args:
  x: {float32: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]}

claims:
  all-axes-by-default:
    says: By default every axis is merged, in row-major order.
    cite: {numpy: [summary, args.order], torch: summary, mindspore: [args.start_dim, args.end_dim]}
    calls:
      mindspore: x.flatten()
    formula: rearranging.reshape(x, [x.size])
    inputs: {x: numbers}
    dtypes: [numbers, complex, bool]
    cases:
      cube: {expect: {equals: {any: [1, 2, 3, 4, 5, 6, 7, 8]}}}
  keeps-the-first-axis-by-default:
    says: By default merging runs from axis 1 to the last.
    cite: {mindspore: [args.start_dim, args.end_dim]}
    cases:
      cube: {expect: &rows {equals: {any: [[1, 2, 3, 4], [5, 6, 7, 8]]}}}
  merges-a-range:
    says: The axes from start to end, both included, become one.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: rearranging.flatten(x, start, end)
    inputs: {x: numbers, start: [0, 1, -2, -1], end: "one_of(-1, x.ndim - 1, 1, -2)"}
    dtypes: [numbers, complex, bool]
    cases:
      first-two: {with: {start: 0, end: 1}, expect: {equals: {any: [[1, 2], [3, 4], [5, 6], [7, 8]]}}}
      to-the-last: {with: {start: 1, end: -1}, expect: *rows}
      zero-size: {with: {x: {float32: {shape: [0, 2, 3]}}, start: 1, end: 2}, expect: {shape: [0, 6]}}
  0-d-becomes-1-d:
    says: A 0-d x gives a vector of one element.
    cite: {numpy: returns, torch: notes, mindspore: returns}
    cases:
      seven: {with: {x: {float32: 7}}, expect: {equals: {any: [7]}}}
  is-a-view:
    says: A contiguous x is not copied.
    cite: {torch: summary, paddle: notes}
    cases:
      cube: {expect: {view_of: x}}
  copies:
    says: The result is a copy.
    cite: {numpy: returns}
    cases:
      cube: {expect: {copy_of: x}}
  column-major:
    says: With order F, the first axis changes fastest, and with C the last.
    cite: {numpy: args.order, mindspore: args.order}
    calls:
      mindspore: mindspore.ops.flatten(x, order=order, start_dim=0)
    formula: rearranging.reshape(x, [x.size], order)
    inputs: {x: numbers, order: [F, C]}
    dtypes: [float32]
    cases:
      cube: {with: {order: F}, expect: {equals: {any: [1, 5, 3, 7, 2, 6, 4, 8]}}}
  bad-range-raises-value-error:
    says: A range that runs backwards or leaves the axes of x raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      backwards: {with: {start: 2, end: 1}}
      past-the-last: {with: {start: 0, end: 3}}
  raises-type-error:
    says: A list as x, an order that is no text or an axis that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      list: {with: {x: [[1.0], [2.0]]}}
      int-order: {with: {order: 1}}
      float-axis: {with: {start: 1.0}}
  method-raises-type-error:
    says: In the method, an axis that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "x.flatten(start_dim=start, end_dim=end)"}
    expect: {raises: TypeError}
    cases:
      float-axis: {with: {start: 1.0}}
  method-raises-value-error:
    says: In the method, a range that runs backwards or leaves the axes of x raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "x.flatten(start_dim=start, end_dim=end)"}
    expect: {raises: ValueError}
    cases:
      backwards: {with: {start: 2, end: 1}}
      past-the-last: {with: {start: 0, end: 3}}
  layer-raises-type-error:
    says: In the layer, an axis that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "mindspore.nn.Flatten(start_dim=start, end_dim=end)(x)"}
    expect: {raises: TypeError}
    cases:
      float-axis: {with: {start: 1.0}}
  layer-raises-value-error:
    says: In the layer, a range that runs backwards or leaves the axes of x raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.nn.Flatten(start_dim=start, end_dim=end)(x)"}
    expect: {raises: ValueError}
    cases:
      backwards: {with: {start: 2, end: 1}}
      past-the-last: {with: {start: 0, end: 3}}
  layer-keeps-the-batch:
    says: The layer merges the axes from start to end, by default all but the first.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      numpy: null
      torch: torch.nn.Flatten(start_dim=start, end_dim=end)(x)
      paddle: paddle.nn.Flatten(start_axis=start, stop_axis=end)(x)
      mindspore: mindspore.nn.Flatten(start_dim=start, end_dim=end)(x)
    formula: rearranging.flatten(x, start, end)
    inputs: {x: "numbers[m, n, ...]", start: [0, -2], end: [1, -2]}
    defaults: {start: 1, end: -1}
    dtypes: [float32, int64]
    cases:
      cube: {expect: *rows}
  method-takes-an-order:
    says: The method too reads in column-major order if asked.
    cite: {mindspore: args.order}
    calls: {mindspore: x.flatten(order=order)}
    cases:
      cube: {with: {order: F}, expect: {equals: {any: [1, 5, 3, 7, 2, 6, 4, 8]}}}

recipes:
  torch to mindspore:
    keeps-the-first-axis:
      says: By default ops.flatten starts at axis 1, not 0.
      from: torch.flatten
      when: not passed(start)
      write: &method x.flatten(start_dim=start, end_dim=end)
      covers: [copies, is-a-view]
    function-for-the-method:
      says: The method is like torch's, but ops.flatten starts at axis 1 by default.
      from: torch.Tensor.flatten
      plain: mindspore.ops.flatten(x, start_dim=start, end_dim=end)
      when: not passed(start) and as_shown()
      write: *method
      covers: [copies, is-a-view]
    start-by-position:
      says: The second argument of ops.flatten is the order, not the first axis.
      from: torch.flatten(x, start, end)
      plain: mindspore.ops.flatten(x, start, end)
      when: by_position(start)
      write: *method
