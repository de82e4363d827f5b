format: 2
op: squeeze
summary: Remove axes of length 1.
traits: [differentiable]

calls:
  numpy: numpy.squeeze(x, axis)
  torch: torch.squeeze(x, axis)
  paddle: paddle.squeeze(x, axis)
  mindspore: mindspore.ops.squeeze(x, axis)
also:
  numpy: [x.squeeze(axis)]
  torch: [x.squeeze(axis)]
  paddle: [x.squeeze(axis)]
  mindspore: [x.squeeze(axis)]

args:
  x: {float32: [[[1], [2]]]}

claims:
  all-by-default:
    says: With no axis, every axis of length 1 goes.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      both-ends: {expect: {equals: {any: [1, 2]}}}
      to-0-d: {with: {x: {float32: [[7]]}}, expect: {equals: {any: 7}}}
  only-those-named:
    says: Of the axes of length 1, only those named go, or by default all.
    cite:
      numpy: [summary, args.axis]
      torch: [summary, args.dim]
      paddle: [summary, args.axis]
      mindspore: [summary, args.axis]
    formula: rearranging.squeeze(x, axis)
    inputs:
      x: numbers[one_of((1, ..., 1), (1, ...), (...,), (2, 1, ...))]
      axis: one_of(-1, 0, (0, -1), 1, (x.ndim - 1,), shuffled(x.ndim))
    defaults: {axis: null}
    dtypes: [numbers, complex, bool]
    # Only torch and Paddle say that a longer axis may be named, and stays.
    excludes:
      numpy: rearranging.names_longer_axis(x, axis)
      mindspore: rearranging.names_longer_axis(x, axis)
    cases:
      first: {with: {axis: 0}, expect: {equals: {any: [[1], [2]]}}}
      two-of-three:
        with: {x: {float32: {shape: [1, 2, 1, 1]}}, axis: {tuple: [0, 3]}}
        expect: {shape: [2, 1]}
      none-named: {expect: {equals: {any: [1, 2]}}}
  negative-axis:
    says: A negative axis counts from the end.
    cite: {paddle: args.axis, mindspore: notes}
    cases:
      last: {with: {axis: -1}, expect: {equals: {any: [[1, 2]]}}}
  longer-axis-stays:
    says: A named axis that is longer than 1 is left as it is.
    cite: {torch: summary, paddle: summary}
    cases:
      middle: {with: {axis: 1}, expect: {equals: {any: [[[1], [2]]]}}}
  longer-axis-raises-value-error:
    says: A named axis that is longer than 1 raises ValueError.
    cite: {numpy: raises.ValueError}
    cases:
      middle: {with: {axis: 1}, expect: {raises: ValueError}}
  axis-in-range:
    says: axis must be one of the axes of x.
    cite: {paddle: args.axis, mindspore: notes}
    cases:
      past-the-last: {with: {axis: 4}, expect: {forbidden: true}}
  is-a-view:
    says: The result shares its data with x.
    cite: {numpy: returns, torch: notes, paddle: summary, mindspore: notes}
    cases:
      both-ends: {expect: {view_of: x}}

probes:
  empty-tuple: {with: {axis: {tuple: []}}}

recipes:
  torch to paddle:
    no-axes:
      says: An empty list of axes drops every axis of length 1, not none.
      from: &both [torch.squeeze, torch.Tensor.squeeze]
      when: kinds(axis) == ()
      write: x.reshape(x.shape)
  torch to mindspore:
    no-axes:
      says: An empty list of axes drops every axis of length 1, not none.
      from: *both
      when: kinds(axis) == ()
      write: x.reshape(x.shape)
