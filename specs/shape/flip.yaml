format: 2
op: flip
summary: Reverse the order of the elements along some axes.
traits: [differentiable]

calls:
  numpy: numpy.flip(x, axes)
  torch: torch.flip(x, axes)
  paddle: paddle.flip(x, axes)
  mindspore: mindspore.ops.flip(x, axes)
also:
  torch: [x.flip(axes)]
  paddle: [x.flip(axes)]
  mindspore: [x.flip(axes), "mindspore.mint.flip(x, axes)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  axes: {tuple: [1]}

claims:
  reverses:
    says: Every axis that is named runs backwards.
    cite:
      numpy: [summary, args.axis]
      torch: summary
      paddle: [summary, args.axis]
      mindspore: summary
    formula: rearranging.flip(x, axes)
    inputs:
      x: numbers
      axes: one_of((x.ndim - 1,), (0,), (0, -1), (-2,), shuffled(x.ndim), -1)
    dtypes: [numbers, complex, bool]
    excludes: {torch: not is_sequence(axes), mindspore: not is_sequence(axes)}
    cases:
      columns: {expect: &mirrored {equals: {any: [[3, 2, 1], [6, 5, 4]]}}}
      both: {with: {axes: {tuple: [0, 1]}}, expect: &both {equals: {any: [[6, 5, 4], [3, 2, 1]]}}}
  int-axis:
    says: A single axis may be a plain int.
    cite: {numpy: args.axis, paddle: args.axis}
    cases:
      rows: {with: {axes: 0}, expect: {equals: {any: [[4, 5, 6], [1, 2, 3]]}}}
  negative-axis:
    says: A negative axis counts from the end.
    cite: {numpy: args.axis, paddle: args.axis}
    cases:
      last: {with: {axes: {tuple: [-1]}}, expect: *mirrored}
  all-axes-by-default:
    says: With no axes, all are reversed.
    cite: {numpy: args.axis}
    cases:
      matrix: {without: [axes], expect: *both}
  is-a-view:
    says: The result is a view of x.
    cite: {numpy: returns}
    cases:
      columns: {expect: {view_of: x}}
  copies:
    says: The result is a copy.
    cite: {torch: notes}
    cases:
      columns: {expect: {copy_of: x}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {paddle: [args.x, returns]}
    cases:
      listed:
        with: {x: {int32: [[1, 0, 0]]}}
        cast: {x: [bool, int32, int64, float64]}
        expect: {like: x, equals: {any: [[0, 0, 1]]}}

probes:
  one-axis-twice: {with: {axes: {tuple: [1, 1]}}}
  empty-tuple: {with: {axes: {tuple: []}}}

recipes:
  torch to paddle:
    axes-as-arguments:
      says: Of two axes given as separate arguments, only the first is flipped.
      from: x.flip(first, *rest)
      plain: x.flip(first, *rest)
      when: passed(rest) and (len(rest) == 1 or is_int(rest))
      derive: {first: "axes[0]", rest: "axes[1:]"}
      write: x.flip([first, *rest])
      cases: {both: {with: {axes: {tuple: [0, 1]}}}}
  torch to mindspore:
    int-axis:
      says: The axes must be a list or a tuple, even if there is only one.
      from: torch.Tensor.flip
      when: kinds(axes) == ('int',) and is_int(axes)
      write: x.flip([axes])
