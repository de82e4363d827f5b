format: 2
op: roll
summary: Shift elements along axes, bringing those that fall off one end in at the other.
traits: [differentiable]

calls:
  numpy: numpy.roll(x, shift, axis)
  torch: torch.roll(x, shift, axis)
  paddle: paddle.roll(x, shift, axis)
  mindspore: mindspore.numpy.roll(x, shift, axis)  # mindspore.ops.roll does not list CPU
also:
  torch: ["x.roll(shift, axis)"]
  paddle: ["x.roll(shift, axis)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  shift: 1
  axis: 1

claims:
  shifts-and-wraps:
    says: Elements move along each axis by its shift, or by default along the flattened x, and wrap around.
    cite:
      numpy: [summary, args.shift, args.axis]
      torch: [summary, args.shifts]
      paddle: [summary, args.shifts, args.axis]
      mindspore: [summary, args.shift, args.axis]
    formula: rearranging.roll(x, shift, axis)
    inputs:
      x: numbers
      axis: any_axes(x)
      places: [1, -2, 37, 0]
      shift: (places, 2, -1, 3, 1)[:len(axis)] if is_sequence(axis) else places
    defaults: {axis: null}
    dtypes: [numbers, complex, bool]
    cases:
      forwards: {expect: &rolled {equals: {any: [[3, 1, 2], [6, 4, 5]]}}}
      backwards: {with: {shift: -1}, expect: {equals: {any: [[2, 3, 1], [5, 6, 4]]}}}
      more-than-a-lap: {with: {shift: 7}, expect: *rolled}
      int64-beyond-float64:
        with: {x: {int64: [[9007199254740993, 1]]}}
        expect: {equals: {any: [[1, 9007199254740993]]}}
      flattened: {with: {shift: 2}, without: [axis], expect: {equals: {any: [[5, 6, 1], [2, 3, 4]]}}}
      two-axes:
        with: {shift: {tuple: [1, 1]}, axis: {tuple: [1, 0]}}
        expect: {equals: {any: [[6, 4, 5], [3, 1, 2]]}}
  flattens-by-default:
    says: With no axis, x is rolled as one vector and then gets its shape back.
    cite: {numpy: args.axis, torch: summary, paddle: summary, mindspore: args.axis}
    cases:
      matrix: {without: [axis], expect: {equals: {any: [[6, 1, 2], [3, 4, 5]]}}}
  one-shift-an-axis:
    says: With tuples, each axis is shifted by its own amount.
    cite: {numpy: args.shift, torch: args.shifts, paddle: [args.shifts, args.axis], mindspore: args.shift}
    cases:
      both:
        with: {shift: {tuple: [1, 2]}, axis: {tuple: [0, 1]}}
        expect: {equals: {any: [[5, 6, 4], [2, 3, 1]]}}
  one-shift-for-all:
    says: An int shift applies to every axis in a tuple.
    cite: {numpy: args.shift, mindspore: args.shift}
    cases:
      both: {with: {axis: {tuple: [0, 1]}}, expect: {equals: {any: [[6, 4, 5], [3, 1, 2]]}}}
  tuples-match:
    says: A tuple of shifts needs a tuple of as many axes.
    cite: {numpy: args.shift, torch: args.shifts, mindspore: [args.shift, raises.ValueError]}
    expect: {forbidden: true}
    cases:
      three-for-two: {with: {shift: {tuple: [1, 1, 1]}, axis: {tuple: [0, 1]}}}
  axes-do-not-broadcast:
    # MindSpore's docs promise an error only for tuples that cannot be broadcast.
    says: A tuple of one axis does not serve for several shifts.
    cite: {numpy: args.shift, torch: args.shifts}
    expect: {forbidden: true}
    cases:
      two-for-one: {with: {shift: {tuple: [1, 1]}, axis: {tuple: [1]}}}
  aliases:
    says: x and axis may be passed as input and dim.
    cite: {paddle: notes}
    calls:
      paddle: paddle.roll(input=x, shifts=shift, dim=axis)
    cases:
      keywords: {expect: *rolled}
  raises-type-error:
    says: A shift or an axis that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      float-shift: {with: {shift: 1.5}}
      float-axis: {with: {axis: 1.0}}

probes:
  zero-size: {with: {x: {float32: {shape: [2, 0]}}}}

recipes:
  torch to paddle:
    dim-keyword:
      says: The keyword for the axes is dims or axis, and dim is refused.
      from: [torch.roll, torch.Tensor.roll]
      plain: paddle.roll(input=x, shifts=shift, dim=axis)
      when: passed(axis) and as_shown()
      write: paddle.roll(x, shift, axis)
  torch to mindspore:
    no-kernel:
      says: ops.roll and the method have no CPU kernel.
      from: [torch.roll, torch.Tensor.roll]
      plain: ["mindspore.ops.roll(x, shift, axis)", "x.roll(shift, axis)"]
      write: mindspore.numpy.roll(x, shift, axis)
