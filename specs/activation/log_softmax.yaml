format: 2
op: log_softmax
summary: The logarithm of the softmax along an axis.
traits: [differentiable]

calls:
  torch: torch.nn.functional.log_softmax(x, dim=axis, dtype=dtype)
  paddle: paddle.nn.functional.log_softmax(x, axis=axis, dtype=dtype)
  mindspore: mindspore.ops.log_softmax(x, axis=axis)

also:
  torch:
    - torch.log_softmax(x, dim=axis, dtype=dtype)
    - torch.special.log_softmax(x, dim=axis, dtype=dtype)
    - x.log_softmax(dim=axis)
    - torch.nn.LogSoftmax(dim=axis)(x)
  paddle:
    - paddle.nn.LogSoftmax(axis=axis)(x)
  mindspore:
    - mindspore.nn.LogSoftmax(axis=axis)(x)

args:
  x: {float32: [[0, 1], [2, 2]]}
  axis: 1

claims:
  log-of-softmax:
    says: >-
      Each element is lowered by the log of the sum of exponentials along axis.
      Where axis has a default, that is the last.
    cite: {torch: summary, paddle: [summary, args.axis], mindspore: [summary, args.axis]}
    formula: activations.log_softmax(x, axis)
    inputs: {x: floats, axis: any_axis(x)}
    defaults: {axis: -1}
    excludes: {torch: omitted("axis")}
    cases:
      wide-gap:
        with: {x: {float32: [[0, -80]]}}
        expect: {close: {any: [[0, -80]]}}
      masked-with-minus-infinity:
        with: {x: {float32: [[0, -.inf]]}}
        expect: {close: {any: [[0, -.inf]]}}
      wide-gap-in-a-column:
        with: {x: {float32: [[0], [-40]]}, axis: 0}
        expect: {close: {any: [[0], [-40]]}}
  close-logits:
    # MindSpore's result has five right digits, and its docs promise no more.
    says: The formula holds where several elements share the probability.
    cite: {torch: summary, paddle: summary}
    cases:
      rows:
        expect: &rows
          close: {any: [[-1.3132616875182228, -0.3132616875182228], [-0.6931471805599453, -0.6931471805599453]]}
      columns:
        with: {x: {float32: [[0], [1]]}, axis: 0}
        expect: {close: {any: [[-1.3132616875182228], [-0.3132616875182228]]}}
  stable:
    says: The result stays right where the softmax itself would underflow to zero.
    cite: {torch: summary}
    cases:
      gap-of-1000:
        with: {x: {float32: [[1000, 0]]}}
        expect: {close: {any: [[0, -1000]]}}
  defaults-to-last-axis:
    says: With no axis, the last one is used.
    cite:
      paddle: [args.axis, {api: paddle.nn.LogSoftmax, part: args.axis}]
      mindspore: [args.axis, {api: mindspore.nn.LogSoftmax, part: args.axis}]
    cases:
      3-d:
        with: {x: {float32: [[[0, -40]]]}}
        without: [axis]
        expect: {close: {any: [[[0, -40]]]}}
  computes-in-dtype:
    says: x is converted to dtype first, and the result has that dtype.
    cite: {torch: [args.dtype, {api: torch.special.log_softmax, part: args.dtype}], paddle: args.dtype}
    cases:
      float64: {with: {dtype: {dtype: float64}}, expect: {<<: *rows, dtype: float64}}
  bad-axis-raises-value-error:
    says: An axis out of range, or an x with no axes, raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      past-the-end: {with: {axis: 2}}
      0-d: {with: {x: {float32: 1}, axis: -1}}
  half-or-single-only:
    says: float16 is accepted and kept, while float64 raises TypeError.
    cite:
      mindspore:
        - args.logits
        - returns
        - raises.TypeError
        - {api: mindspore.nn.LogSoftmax, part: args.x}
        - {api: mindspore.nn.LogSoftmax, part: returns}
        - {api: mindspore.nn.LogSoftmax, part: raises.TypeError}
    cases:
      float16: {cast: {x: float16}, expect: {<<: *rows, like: x}}
      float64: {cast: {x: float64}, expect: {raises: TypeError}}
  axis-is-an-int:
    says: An axis that is not an int raises TypeError.
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.LogSoftmax, part: raises.TypeError}]}
    cases:
      float: {with: {axis: 1.0}, expect: {raises: TypeError}}
  axis-in-range:
    says: axis must name an axis of x.
    cite: {paddle: [args.axis, {api: paddle.nn.LogSoftmax, part: args.axis}]}
    cases:
      past-the-end: {with: {axis: 2}, expect: {forbidden: true}}
  layer-axis-in-range:
    says: The layer raises ValueError for an axis out of range.
    cite: {mindspore: raises.ValueError}
    calls:
      mindspore: mindspore.nn.LogSoftmax(axis=axis)(x)
    cases:
      past-the-end: {with: {axis: 2}, expect: {raises: ValueError}}

probes:
  all-masked: {with: {x: {float32: [[-.inf, -.inf]]}}}

recipes:
  torch to paddle:
    default-axis:
      says: Without dim, the last axis is taken; torch takes axis 0 for a 3-d input and 1 for a 4-d one.
      from: [torch.nn.functional.log_softmax, torch.nn.LogSoftmax]
      when: not passed(axis)
      write: paddle.nn.functional.log_softmax(x, axis=1 - (x.ndim in (0, 1, 3)), dtype=dtype)
    stops-at-minus-64:
      says: An element more than 64 below the largest is raised to that bound.
      from:
        - torch.nn.functional.log_softmax
        - torch.log_softmax
        - torch.special.log_softmax
        - torch.Tensor.log_softmax
        - torch.nn.LogSoftmax
      when: max(x) - min(x) > 64
      write: |
        y = x - x.max(axis, keepdim=True).detach()
        y - y.exp().sum(axis, keepdim=True).log()
      holds: passed(axis) and not passed(dtype)
  torch to mindspore:
    default-axis:
      says: Without dim, the last axis is taken; torch takes axis 0 for a 3-d input and 1 for a 4-d one.
      from: [torch.nn.functional.log_softmax, torch.nn.LogSoftmax]
      when: not passed(axis)
      write: mindspore.ops.log_softmax(x, axis=1 - (x.ndim in (0, 1, 3)))
      holds: not passed(dtype)
