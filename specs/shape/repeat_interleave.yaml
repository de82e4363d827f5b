format: 2
op: repeat_interleave
summary: Repeat each element or slice right after itself.
traits: [differentiable]

calls:
  numpy: numpy.repeat(x, repeats, axis=axis)
  torch: torch.repeat_interleave(x, repeats, dim=axis)
  paddle: paddle.repeat_interleave(x, repeats, axis=axis)
  mindspore: mindspore.ops.repeat_interleave(x, repeats, axis=axis)
also:
  numpy: ["x.repeat(repeats, axis=axis)"]
  torch: ["x.repeat_interleave(repeats, dim=axis)"]
  paddle: ["x.repeat_interleave(repeats, axis=axis)"]
  mindspore: ["x.repeat_interleave(repeats, dim=axis)"]

args:
  x: {float32: [[1, 2], [3, 4]]}
  repeats: 2
  axis: 1

claims:
  repeats-each-slice:
    says: Each slice along axis, or by default each element, appears as often as its count says.
    cite:
      numpy: [summary, args.repeats, args.axis]
      torch: [summary, args.repeats, args.dim]
      paddle: [summary, args.repeats, args.axis]
      mindspore: [summary, args.repeats, args.axis]
    formula: rearranging.repeat(x, repeats, axis)
    inputs:
      x: numbers
      axis: any_axis(x)
      counts: positions(3)[rearranging.length(x, axis)]
      repeats: one_of(2, counts + 1, 3, 1, counts)
    defaults: {axis: null}
    dtypes: [numbers, complex, bool]
    excludes: {mindspore: any(repeats == 0)}
    cases:
      columns: {expect: &doubled {equals: {any: [[1, 1, 2, 2], [3, 3, 4, 4]]}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740993]}, axis: 0}
        expect: {equals: {any: [9007199254740993, 9007199254740993]}}
      own-counts-flattened:
        with: {repeats: {int64: [1, 2, 1, 3]}}
        without: [axis]
        expect: {equals: {any: [1, 2, 2, 3, 4, 4, 4]}}
  one-count-a-slice:
    says: A vector of counts gives each slice its own.
    cite: {numpy: args.repeats, torch: args.repeats, paddle: [summary, args.repeats], mindspore: [summary, args.repeats]}
    cases:
      rows: {with: {repeats: {int64: [1, 2]}, axis: 0}, expect: {equals: {any: [[1, 2], [3, 4], [3, 4]]}}}
  counts-broadcast:
    says: A vector with one count applies to every slice.
    cite: {numpy: args.repeats, torch: args.repeats, paddle: args.repeats}
    cases:
      one-element: {with: {repeats: {int64: [2]}}, expect: *doubled}
  flattens-by-default:
    says: With no axis, x is flattened first.
    cite: {numpy: args.axis, torch: args.dim, paddle: args.axis, mindspore: args.axis}
    cases:
      matrix: {without: [axis], expect: {equals: {any: [1, 1, 2, 2, 3, 3, 4, 4]}}}
  counts-are-positive:
    says: A count must be above 0.
    cite: {mindspore: args.repeats}
    expect: {forbidden: true}
    cases:
      zero: {with: {repeats: {int64: [0, 2]}}}
      negative: {with: {repeats: -1}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {paddle: [args.x, returns]}
    expect: {<<: *doubled, dtype: x}
    cases:
      listed: {cast: {x: [float32, float64, int32, int64]}}
  output-size:
    says: Giving the length that the axis will have does not change the result.
    cite: {torch: args.output_size, paddle: args.output_size, mindspore: args.output_size}
    calls:
      numpy: null
      torch: torch.repeat_interleave(x, repeats, dim=axis, output_size=total)
      paddle: paddle.repeat_interleave(x, repeats, axis=axis, output_size=total)
      mindspore: x.repeat_interleave(repeats, dim=axis, output_size=total)
    cases:
      own-counts: {with: {repeats: {int64: [1, 2]}, total: 3}, expect: {equals: {any: [[1, 2, 2], [3, 4, 4]]}}}

probes:
  too-many-counts: {with: {repeats: {int64: [1, 2, 3]}}}

recipes:
  torch to paddle:
    one-count:
      says: A tensor with one count is not broadcast along the axis.
      from: [torch.repeat_interleave, torch.Tensor.repeat_interleave]
      when: shape(repeats) == (1,)
      write: x.repeat_interleave(repeats.item(), axis=axis)
  torch to mindspore:
    output-size:
      says: The form with output_size has no CPU kernel.
      from: torch.repeat_interleave(x, repeats, dim=axis, output_size=total)
      plain: x.repeat_interleave(repeats, dim=axis, output_size=total)
      when: passed(total)
      write: mindspore.ops.repeat_interleave(x, repeats, axis=axis)
