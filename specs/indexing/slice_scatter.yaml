format: 2
op: slice_scatter
summary: Replace a slice of x along one axis.
traits: [differentiable]

calls:
  torch: torch.slice_scatter(x, src, dim=axis, start=start, end=end, step=step)
  paddle: paddle.slice_scatter(x, src, [axis], [start], [end], [step])
  mindspore: mindspore.ops.slice_scatter(x, src, axis=axis, start=start, end=end, step=step)
also:
  torch: ["x.slice_scatter(src, dim=axis, start=start, end=end, step=step)"]
  paddle: ["x.slice_scatter(src, [axis], [start], [end], [step])"]
  mindspore: ["x.slice_scatter(src, axis=axis, start=start, end=end, step=step)"]

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  src: {float32: [[10, 20], [30, 40]]}
  axis: 1
  start: 0
  end: 3
  step: 2

shares: [copies]
claims:
  embeds-a-slice:
    says: The result is x with src at start:end:step of the axis.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: subscripts.written(x, src, *subscripts.on_axis(x, axis, subscripts.span(start, end, step)))
    inputs:
      x: numbers
      axis: between(0, x.ndim - 1)
      start: one_of(x.shape[axis] // 3, 0)
      end: one_of(x.shape[axis], x.shape[axis] // 2 + 1)
      step: [2, 1]
      src: numbers[subscripts.read(x, *subscripts.on_axis(x, axis, subscripts.span(start, end, step))).shape]
    dtypes: [numbers, complex, bool]
    cases:
      outer-columns: {expect: {equals: {any: [[10, 2, 20], [30, 5, 40]]}}}
  defaults:
    says: By default the slice is the whole of the first axis.
    cite: {torch: signature, mindspore: [args.axis, args.start, args.end, args.step]}
    calls: {paddle: null}  # it has no defaults
    cases:
      from-the-second-row:
        with: {src: {float32: [[7, 8, 9]]}, start: 1}
        without: [axis, end, step]
        expect: {equals: {any: [[1, 2, 3], [7, 8, 9]]}}
      up-to-the-third-column: {with: {end: 2}, without: [start, step], expect: {equals: {any: [[10, 20, 3], [30, 40, 6]]}}}
  several-axes:
    says: Several axes can be sliced at once, each with its own bounds and step.
    cite: {paddle: [summary, args.axes, args.starts, args.ends, args.strides]}
    calls: {paddle: "paddle.slice_scatter(x, src, [0, axis], [1, start], [2, end], [1, step])", torch: null, mindspore: null}
    cases:
      corners: {with: {src: {float32: [[7, 8]]}}, expect: {equals: {any: [[1, 2, 3], [7, 5, 8]]}}}
  keeps-dtype:
    takes: [bfloat16, float16, float64, uint8, int8, int16, int32, int64, complex64, complex128]
    cite: {paddle: [args.x, args.value, returns]}
    expect: {like: x}
  copies: {cite: {torch: summary, paddle: summary}}

probes:
  negative-axis: {with: {axis: -1, start: 1, src: {float32: [[10], [30]]}}}
