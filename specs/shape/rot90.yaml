format: 2
op: rot90
summary: Turn x by quarter turns in the plane of two axes.
traits: [differentiable]

calls:
  numpy: numpy.rot90(x, k=turns, axes=axes)
  torch: torch.rot90(x, k=turns, dims=axes)
  paddle: paddle.rot90(x, k=turns, axes=axes)
  mindspore: mindspore.ops.rot90(x, k=turns, dims=axes)
also:
  torch: ["x.rot90(k=turns, dims=axes)"]
  paddle: ["x.rot90(k=turns, axes=axes)"]
  mindspore: ["x.rot90(k=turns, dims=axes)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  turns: 1
  axes: [0, 1]

claims:
  turns-towards-the-second-axis:
    says: Each turn goes from the first of the two axes towards the second, or back for a negative count.
    cite: {numpy: [summary, notes], torch: summary, paddle: summary, mindspore: summary}
    formula: rearranging.rotate(x, turns, axes)
    inputs:
      x: numbers[..., m, n]
      turns: [1, 3, 2, 0, -1, -6, 5]
      axes: one_of([0, 1], [x.ndim - 1, 0], [x.ndim - 2, x.ndim - 1], [-1, -2])
    dtypes: [numbers, complex, bool]
    cases:
      once: {expect: &left {equals: {any: [[3, 6], [2, 5], [1, 4]]}}}
      six-times: {with: {turns: 6}, expect: {equals: {any: [[6, 5, 4], [3, 2, 1]]}}}
      axes-exchanged: {with: {axes: [1, 0]}, expect: &right {equals: {any: [[4, 1], [5, 2], [6, 3]]}}}
      last-two-of-three:
        with: {x: {float32: [[[1, 2], [3, 4]]]}, axes: [1, 2]}
        expect: {equals: {any: [[[2, 4], [1, 3]]]}}
      back: {with: {turns: -1}, expect: *right}
  negative-turns:
    says: A negative count turns the other way.
    cite: {numpy: notes, torch: summary, paddle: summary, mindspore: summary}
    cases:
      once: {with: {turns: -1}, expect: *right}
  defaults:
    says: The default is one turn in the plane of the first two axes.
    cite: {numpy: summary, torch: [args.k, args.dims], paddle: [args.k, args.axes]}
    formula: rearranging.rotate(x, turns, axes)
    inputs: {x: "numbers[..., m, n]", turns: [3, 2], axes: [[1, 0]]}
    defaults: {turns: 1, axes: [0, 1]}
    dtypes: [float32]
    excludes: {mindspore: omitted("turns") or omitted("axes")}
    cases:
      matrix: {without: [turns, axes], expect: *left}
      only-turns: {with: {turns: 3}, without: [axes], expect: *right}
      only-axes: {with: {axes: [1, 0]}, without: [turns], expect: *right}
  exactly-two-axes:
    says: axes must name two axes.
    cite: {numpy: args.axes, paddle: args.axes}
    cases:
      three: {with: {x: {float32: {shape: [2, 2, 2]}}, axes: [0, 1, 2]}, expect: {forbidden: true}}
  axes-differ:
    says: The two axes must not be the same.
    cite: {numpy: args.axes}
    cases:
      same: {with: {axes: [1, 1]}, expect: {forbidden: true}}
  is-a-view:
    says: The result is a view of x.
    cite: {numpy: returns}
    cases:
      once: {expect: {view_of: x}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {paddle: [args.x, returns]}
    expect: {<<: *left, dtype: x}
    cases:
      listed: {cast: {x: [float64, int32, int64]}}

probes:
  negative-axes: {with: {axes: [-2, -1]}}

recipes:
  torch to mindspore:
    no-defaults:
      says: The number of turns and the axes have no defaults.
      from: [torch.rot90, torch.Tensor.rot90]
      when: not passed(turns) or not passed(axes)
      defaults: {turns: 1, axes: [0, 1]}
      write: mindspore.ops.rot90(x, turns, axes)
