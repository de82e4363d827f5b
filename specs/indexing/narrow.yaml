format: 2
op: narrow
summary: Take a run of consecutive positions along one axis.
traits: [differentiable]

calls:
  torch: torch.narrow(x, axis, start, length)
  paddle: paddle.narrow(x, axis, start, length)
  mindspore: mindspore.ops.narrow(x, axis, start, length)
also:
  torch: ["x.narrow(axis, start, length)"]
  paddle: ["x.narrow(axis, start, length)"]
  mindspore: ["x.narrow(axis, start, length)", "mindspore.mint.narrow(x, axis, start, length)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  axis: 1
  start: 1
  length: 2

shares: [is-a-view]
claims:
  takes-a-run:
    says: The result has length positions of the axis, from start on.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: subscripts.read(x, *subscripts.on_axis(x, axis, subscripts.span(start, start + length)))
    inputs:
      x: numbers
      axis: any_axis(x)
      start: one_of(x.shape[axis] // 2, 0)
      length: one_of(x.shape[axis] - start, (x.shape[axis] - start + 1) // 2, 0)
    dtypes: [numbers, complex, bool]
    cases:
      last-two: {expect: &last-two {equals: {any: [[2, 3], [5, 6]]}}}
  negative-start:
    says: A negative start counts from the end.
    cite: {torch: args.start, paddle: args.start}
    cases:
      to-the-end: {with: {start: -2}, expect: *last-two}
  tensor-start:
    says: start may be a 0-d tensor.
    cite: {torch: args.start, paddle: args.start, mindspore: {api: mindspore.Tensor.narrow, part: args.start}}
    calls: &method {mindspore: "x.narrow(axis, start, length)"}
    cases:
      int64: {with: {start: {int64: 1}}, expect: *last-two}
  length-is-not-negative:
    says: length must not be negative.
    cite: {torch: args.length, paddle: args.length}
    cases:
      minus-one: {with: {length: -1}, expect: {forbidden: true}}
  out-of-range-raises-value-error:
    says: An axis, a start or a length that leaves x raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: *method
    expect: {raises: ValueError}
    cases:
      axis: {with: {axis: 2}}
      start: {with: {start: -4}}
      length: {with: {length: 3}}
  is-a-view: {cite: {torch: summary, paddle: returns}}
  mint-raises-value-error:
    says: In the mint function, an axis, a start or a length that leaves x raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.mint.narrow(x, axis, start, length)"}
    expect: {raises: ValueError}
    cases:
      axis: {with: {axis: 2}}
      start: {with: {start: -4}}
      length: {with: {length: 3}}

recipes:
  torch to paddle:
    start-of-a-view:
      says: On a view, it reads from the beginning of the storage and not from where the view starts.
      from: [torch.narrow, torch.Tensor.narrow]
      when: as_shown()
      holds: start >= 0
      write: paddle.slice(x, [axis], [start], [start + length])
      cases: {second-row: {with: {x: {view: {float32: [[1, 2], [3, 4]]}, index: [1]}, axis: 0, start: 0}}}
  torch to mindspore:
    start:
      says: The start must be an int that is not negative.
      from: [torch.narrow, torch.Tensor.narrow]
      when: kinds(start) == ('tensor',) or (kinds(start) == ('int',) and start < 0)
      write: x.narrow(axis, int(start) % x.shape[axis], length)
