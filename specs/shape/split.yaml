format: 2
op: split
summary: Cut x into pieces along one axis, by a number or a list whose meaning varies by framework.
traits: [differentiable]

calls:
  numpy: numpy.split(x, parts, axis=axis)
  torch: torch.split(x, parts, dim=axis)
  paddle: paddle.split(x, parts, axis=axis)
  mindspore: mindspore.ops.split(x, parts, axis=axis)
also:
  torch: ["x.split(parts, dim=axis)"]
  paddle: ["x.split(parts, axis=axis)"]
  mindspore: ["x.split(parts, dim=axis)", "mindspore.mint.split(x, parts, dim=axis)"]

args:
  x: {float32: [1, 2, 3, 4, 5, 6]}
  parts: 2

claims:
  int-is-a-count:
    says: An int is the number of equal pieces along axis, by default the first.
    cite: {numpy: [args.indices_or_sections, args.axis], paddle: [args.num_or_sections, args.axis]}
    formula: rearranging.cut_evenly(x, parts, axis)
    inputs:
      parts: [2, 3, 1]
      axis: any_axis(len(any_shape))
      x: numbers[rearranging.scaled(any_shape, axis, parts)]
    defaults: {axis: 0}
    dtypes: [float32, float64, int64]
    cases:
      two: {expect: {equals: [{any: [1, 2, 3]}, {any: [4, 5, 6]}]}}
      columns:
        with: {x: {float32: [[1, 2, 3]]}, parts: 3, axis: 1}
        expect: {equals: [{any: [[1]]}, {any: [[2]]}, {any: [[3]]}]}
  int-is-a-length:
    says: An int is the length of each piece along axis, by default the first, and the last piece takes what is left.
    cite: {torch: [summary, args.dim, examples], mindspore: [notes, args.axis]}
    formula: rearranging.cut_every(x, parts, axis)
    inputs:
      x: numbers
      axis: any_axis(x)
      whole: rearranging.length(x, axis)
      parts: one_of((whole + 1) // 2, whole // 7 + 1, whole, whole + 2)
    defaults: {axis: 0}
    dtypes: [float32, float64, int64]
    cases:
      two: {expect: {equals: [{any: [1, 2]}, {any: [3, 4]}, {any: [5, 6]}]}}
      remainder: {with: {parts: 4}, expect: &four-and-two {equals: [{any: [1, 2, 3, 4]}, {any: [5, 6]}]}}
      columns:
        with: {x: {float32: [[1, 2, 3]]}, axis: 1}
        expect: &two-and-one {equals: [{any: [[1, 2]]}, {any: [[3]]}]}
  count-must-divide:
    says: The number of pieces must divide the length of the axis.
    cite: {numpy: raises.ValueError, paddle: args.num_or_sections}
    cases:
      four: {with: {parts: 4}, expect: {forbidden: true}}
  list-holds-lengths:
    says: A list gives the length of each piece along axis, by default the first.
    cite:
      torch: [summary, args.dim, examples]
      paddle: [args.num_or_sections, args.axis]
      mindspore: [notes, args.axis]
    formula: rearranging.cut(x, parts, axis)
    inputs:
      x: numbers
      axis: any_axis(x)
      whole: rearranging.length(x, axis)
      parts: one_of([1, whole - 1], [whole // 3, 1, whole - whole // 3 - 1], [whole], [whole, 0])
    defaults: {axis: 0}
    dtypes: [numbers, complex, bool]
    excludes: {paddle: len(parts) > whole}
    cases:
      two: {with: {parts: [2, 4]}, expect: {equals: [{any: [1, 2]}, {any: [3, 4, 5, 6]}]}}
      columns: {with: {x: {float32: [[1, 2, 3]]}, parts: [2, 1], axis: 1}, expect: *two-and-one}
  list-holds-positions:
    says: A list gives the positions of the cuts, and one past the end gives an empty piece.
    cite: {numpy: args.indices_or_sections}
    cases:
      two: {with: {parts: [2, 4]}, expect: {equals: [{any: [1, 2]}, {any: [3, 4]}, {any: [5, 6]}]}}
      past-the-end: {with: {parts: [9]}, expect: {outputs: [{shape: [6]}, {shape: [0]}]}}
  axis:
    says: The cuts are made along axis.
    cite: {numpy: args.axis, torch: args.dim, paddle: args.axis, mindspore: args.axis}
    cases:
      # With four columns, 2 means the same as a count and as a length.
      columns:
        with: {x: {float32: [[1, 2, 3, 4], [5, 6, 7, 8]]}, axis: 1}
        expect: {equals: [{any: [[1, 2], [5, 6]]}, {any: [[3, 4], [7, 8]]}]}
  pieces-are-views:
    says: Each piece is a view of x.
    cite: {numpy: returns, torch: summary}
    calls:
      numpy: numpy.split(x, parts)[0]
      torch: torch.split(x, parts)[0]
      paddle: paddle.split(x, parts)[0]
      mindspore: mindspore.ops.split(x, parts)[0]
    cases:
      first: {expect: {view_of: x}}
  compat-takes-a-length:
    says: paddle.compat.split reads an int as the length of each piece.
    cite: {paddle: args.split_size_or_sections}
    calls:
      paddle: paddle.compat.split(x, parts)
    cases:
      remainder: {with: {parts: 4}, expect: *four-and-two}
  method-raises-type-error:
    says: In the method, a length or an axis that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "x.split(parts, dim=axis)"}
    expect: {raises: TypeError}
    cases:
      float-length: {with: {parts: 2.5}}
      float-axis: {with: {axis: 0.0}}
  method-raises-value-error:
    says: In the method, an axis out of range or a list of lengths with the wrong sum raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "x.split(parts, dim=axis)"}
    expect: {raises: ValueError}
    cases:
      axis: {with: {axis: 1}}
      short-sum: {with: {parts: [2, 3]}}
  mint-raises-type-error:
    says: In the mint function, a length or an axis that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "mindspore.mint.split(x, parts, dim=axis)"}
    expect: {raises: TypeError}
    cases:
      float-length: {with: {parts: 2.5}}
      float-axis: {with: {axis: 0.0}}
  mint-raises-value-error:
    says: In the mint function, an axis out of range or a list of lengths with the wrong sum raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.mint.split(x, parts, dim=axis)"}
    expect: {raises: ValueError}
    cases:
      axis: {with: {axis: 1}}
      short-sum: {with: {parts: [2, 3]}}
  compat-takes-an-axis:
    says: paddle.compat.split cuts along dim, which may be negative, in any of the listed dtypes.
    cite: {paddle: [args.tensor, args.dim]}
    calls: {paddle: "paddle.compat.split(x, parts, dim=axis)"}
    cases:
      last: {with: {x: {float32: [[1, 2, 3]]}, axis: -1}, cast: {x: [float32, float64, int8, int64]}, expect: *two-and-one}

probes:
  lengths-fall-short: {with: {parts: [2, 3]}}
  minus-one-in-the-list: {with: {parts: [2, -1]}}

recipes:
  torch to paddle:
    piece-length:
      says: An int is the number of pieces, not their length.
      from: [torch.split, torch.Tensor.split]
      when: is_int(parts)
      write: paddle.compat.split(x, parts, dim=axis)
      covers: pieces-are-views
    dim-keyword:
      says: Unlike most functions, split refuses the keyword dim.
      from: [torch.split, torch.Tensor.split]
      plain: ["paddle.split(x, parts, dim=axis)", "x.split(parts, dim=axis)"]
      when: is_sequence(parts) and passed(axis) and (not by_position(axis) or as_shown())
      write: paddle.compat.split(x, parts, dim=axis)
    copies:
      says: The pieces are copies, so a write to one does not reach x.
      from: [torch.split, torch.Tensor.split]
      plain: paddle.compat.split(x, parts, dim=axis)
      when: written() and shared(x)
      defaults: {axis: 0}
      holds: is_int(parts) and shape(x)[axis] % parts == 0
      write: x.unflatten(axis, [-1, parts]).unbind(axis % x.ndim)
