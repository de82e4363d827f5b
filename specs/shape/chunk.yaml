format: 2
op: chunk
summary: Cut x into a given number of pieces along one axis.
traits: [differentiable]

calls:
  numpy: numpy.array_split(x, chunks, axis=axis)
  torch: torch.chunk(x, chunks, dim=axis)
  paddle: paddle.chunk(x, chunks, axis=axis)
  mindspore: mindspore.ops.chunk(x, chunks, axis=axis)
also:
  torch: ["x.chunk(chunks, dim=axis)"]
  paddle: ["x.chunk(chunks, axis=axis)"]
  mindspore: ["x.chunk(chunks, dim=axis)", "mindspore.mint.chunk(x, chunks, dim=axis)"]

args:
  x: {float32: [[1, 2], [3, 4]]}
  chunks: 2

claims:
  equal-pieces:
    says: If chunks divides the axis, by default the first, there are that many equal pieces.
    cite:
      numpy: [summary, {api: numpy.split, part: args.axis}]
      torch: [summary, signature]
      paddle: [summary, args.axis]
      mindspore: [summary, args.chunks, args.axis]
    formula: rearranging.cut_evenly(x, chunks, axis)
    inputs:
      chunks: [2, 3, 1]
      axis: any_axis(len(any_shape))
      x: numbers[rearranging.scaled(any_shape, axis, chunks)]
    defaults: {axis: 0}
    dtypes: [numbers, complex, bool]
    excludes: {mindspore: "x.shape[axis] == 0"}  # it allows itself fewer pieces
    cases:
      rows: {expect: &rows {equals: [{any: [[1, 2]]}, {any: [[3, 4]]}]}}
      columns: {with: {axis: 1}, expect: &columns {equals: [{any: [[1], [3]]}, {any: [[2], [4]]}]}}
  last-piece-is-shorter:
    says: Each piece's length is the axis's over chunks, rounded up, and only the last may be shorter.
    cite: {torch: [summary, signature, examples]}
    formula: rearranging.cut_every(x, -(-rearranging.length(x, axis) // chunks), axis)
    inputs: {x: numbers, chunks: [2, 3, 6], axis: any_axis(x)}
    defaults: {axis: 0}
    dtypes: [float32]
    cases:
      seven-in-three:
        with: &seven {x: {float32: [1, 2, 3, 4, 5, 6, 7]}, chunks: 3}
        expect: {equals: [{any: [1, 2, 3]}, {any: [4, 5, 6]}, {any: [7]}]}
      three-columns-in-two:
        with: &three {x: {float32: [[1, 2, 3]]}, axis: 1}
        expect: &two-and-one {equals: [{any: [[1, 2]]}, {any: [[3]]}]}
  remainder-is-spread:
    says: If chunks does not divide the axis, the first pieces are each one longer.
    cite: {numpy: [summary, {api: numpy.split, part: args.axis}]}
    formula: rearranging.cut_evenly(x, chunks, axis)
    inputs: {x: numbers, chunks: [2, 3, 6], axis: any_axis(x)}
    defaults: {axis: 0}
    dtypes: [float32]
    gradient: false  # only numpy promises this, and it has no gradients
    cases:
      seven-in-three:
        with: *seven
        expect: {equals: [{any: [1, 2, 3]}, {any: [4, 5]}, {any: [6, 7]}]}
      more-pieces-than-rows:
        with: {chunks: 3}
        expect: {outputs: [{shape: [1, 2]}, {shape: [1, 2]}, {shape: [0, 2]}]}
      three-columns-in-two: {with: *three, expect: *two-and-one}
  negative-axis:
    says: A negative axis counts from the end.
    cite: {paddle: args.axis}
    cases:
      last: {with: {axis: -1}, expect: *columns}
  pieces-are-views:
    says: Each piece is a view of x.
    cite: {numpy: [summary, {api: numpy.split, part: returns}], torch: summary}
    calls:
      numpy: numpy.array_split(x, chunks)[0]
      torch: torch.chunk(x, chunks)[0]
      paddle: paddle.chunk(x, chunks)[0]
      mindspore: mindspore.ops.chunk(x, chunks)[0]
    cases:
      first: {expect: {view_of: x}}
  x-dtypes:
    says: x may be a float or a wide integer.
    cite: {paddle: args.x}
    expect: *rows
    cases:
      listed: {cast: {x: [float16, float64, int32, int64]}}
  method-raises-type-error:
    says: In the method, a count or an axis that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "x.chunk(chunks, dim=axis)"}
    expect: {raises: TypeError}
    cases:
      float-count: {with: {chunks: 2.0}}
      float-axis: {with: {axis: 0.0}}
  method-raises-value-error:
    says: In the method, an axis out of range or a count below 1 raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "x.chunk(chunks, dim=axis)"}
    expect: {raises: ValueError}
    cases:
      axis: {with: {axis: 2}}
      no-pieces: {with: {chunks: 0}}
  mint-raises-type-error:
    says: In the mint function, a count or an axis that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "mindspore.mint.chunk(x, chunks, dim=axis)"}
    expect: {raises: TypeError}
    cases:
      float-count: {with: {chunks: 2.0}}
      float-axis: {with: {axis: 0.0}}
  mint-raises-value-error:
    says: In the mint function, an axis out of range or a count below 1 raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.mint.chunk(x, chunks, dim=axis)"}
    expect: {raises: ValueError}
    cases:
      axis: {with: {axis: 2}}
      no-pieces: {with: {chunks: 0}}

probes:
  six-in-four: {with: {x: {float32: [1, 2, 3, 4, 5, 6]}, chunks: 4}}
  no-pieces: {with: {chunks: 0}}

recipes:
  torch to paddle:
    uneven:
      says: The number of pieces must divide the length of the axis.
      from: [torch.chunk, torch.Tensor.chunk]
      when: shape(x)[axis] % chunks != 0
      defaults: {axis: 0}
      write: paddle.compat.split(x, (x.shape[axis] + chunks - 1) // chunks, dim=axis)
    copies:
      says: The pieces are copies, so a write to one does not reach x.
      from: [torch.chunk, torch.Tensor.chunk]
      when: written() and shared(x)
      defaults: {axis: 0}
      holds: shape(x)[axis] % chunks == 0
      write: x.unflatten(axis, [chunks, -1]).unbind(axis % x.ndim)
      covers: pieces-are-views
