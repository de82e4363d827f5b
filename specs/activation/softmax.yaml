format: 2
op: softmax
summary: Exponentials scaled to add up to one along an axis.
traits: [differentiable]

calls:
  torch: torch.nn.functional.softmax(x, dim=axis, dtype=dtype)
  paddle: paddle.nn.functional.softmax(x, axis=axis, dtype=dtype)
  mindspore: mindspore.ops.softmax(x, axis=axis, dtype=dtype)

also:
  torch:
    - torch.softmax(x, dim=axis, dtype=dtype)
    - torch.special.softmax(x, dim=axis, dtype=dtype)
    - x.softmax(dim=axis)
    - torch.nn.Softmax(dim=axis)(x)
  paddle:
    - paddle.nn.Softmax(axis=axis)(x)
  mindspore:
    - mindspore.nn.Softmax(axis=axis)(x)
    - mindspore.mint.nn.functional.softmax(x, dim=axis, dtype=dtype)

args:
  x: {float32: [[0, 1], [2, 2]]}
  axis: 1

claims:
  normalized-exponentials:
    says: >-
      Each element becomes its exponential divided by the sum of those along axis.
      Where axis has a default, that is the last.
    cite: {torch: summary, paddle: [summary, args.axis], mindspore: [summary, args.axis]}
    formula: exp(x) / sum(exp(x), axis, True)
    inputs: {x: floats, axis: any_axis(x)}
    defaults: {axis: -1}
    excludes:
      torch: omitted("axis")
      paddle: any(isnan(x))  # its docs describe rows of real values
    cases:
      rows: {expect: &rows {close: {any: [[0.2689414213699951, 0.7310585786300049], [0.5, 0.5]]}}}
      columns:
        with: {axis: 0}
        expect:
          close: {any: [[0.11920292202211756, 0.2689414213699951], [0.8807970779778824, 0.7310585786300049]]}
      large-logits: {with: {x: {float32: [[1000, 1001], [-1000, -1000]]}}, expect: *rows}
      masked-with-minus-infinity:
        with: {x: {float32: [[0, -.inf, 0]]}}
        expect: {close: {any: [[0.5, 0, 0.5]]}}
  defaults-to-last-axis:
    says: With no axis, the last one is used.
    cite:
      paddle: [args.axis, {api: paddle.nn.Softmax, part: args.axis}]
      mindspore: [args.axis, {api: mindspore.nn.Softmax, part: args.axis}]
    cases:
      3-d:
        with: {x: {float32: [[[0, 1], [2, 2]]]}}
        without: [axis]
        expect: {close: {any: [[[0.2689414213699951, 0.7310585786300049], [0.5, 0.5]]]}}
  keeps-dtype:
    says: x may be half or double precision, and the result has its dtype.
    cite: {paddle: [args.x, returns]}
    expect: {<<: *rows, like: x}
    cases:
      listed: {cast: {x: [bfloat16, float16, float64]}}
  result-dtype:
    says: With dtype, the result has that dtype and its precision.
    cite:
      torch: [args.dtype, {api: torch.special.softmax, part: args.dtype}]
      paddle: [args.dtype, returns]
      mindspore: [args.dtype, {api: mindspore.mint.nn.functional.softmax, part: args.dtype}]
    cases:
      float16-to-float32:
        with: {dtype: {dtype: float32}}
        cast: {x: float16}
        expect: {<<: *rows, dtype: float32}
  axis-in-range:
    says: axis must name an axis of x.
    cite: {paddle: [args.axis, {api: paddle.nn.Softmax, part: args.axis}]}
    expect: {forbidden: true}
    cases:
      past-the-end: {with: {axis: 2}}
      before-the-start: {with: {axis: -3}}
  axis-is-an-int:
    says: An axis that is not an int raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      tuple: {with: {axis: {tuple: [1]}}, expect: {raises: TypeError}}
  torch-style:
    says: The form that takes dim computes the same along it.
    cite: {paddle: summary}
    calls:
      paddle: paddle.softmax(x, dim=axis, dtype=dtype)
    formula: exp(x) / sum(exp(x), axis, True)
    inputs: {x: floats, axis: any_axis(x)}
    dtypes: [float32]
    excludes: {paddle: any(isnan(x))}
    cases:
      rows: {expect: *rows}
      in-float64: {with: {dtype: {dtype: float64}}, expect: {<<: *rows, dtype: float64}}
  method:
    says: MindSpore's method computes the same.
    cite: {mindspore: {api: mindspore.ops.softmax, part: summary}}
    calls:
      mindspore: x.softmax(axis)
    cases:
      rows: {expect: *rows}
  axis-is-no-float:
    says: An axis that is a float raises TypeError.
    cite:
      mindspore:
        - raises.TypeError
        - {api: mindspore.nn.Softmax, part: raises.TypeError}
        - {api: mindspore.mint.nn.functional.softmax, part: raises.TypeError}
    cases:
      float: {with: {axis: 1.0}, expect: {raises: TypeError}}
  layer-tuple-axis:
    says: The layer raises ValueError for a tuple of axes that is empty or out of range.
    cite: {mindspore: raises.ValueError}
    calls:
      mindspore: mindspore.nn.Softmax(axis=axis)(x)
    expect: {raises: ValueError}
    cases:
      empty: {with: {axis: {tuple: []}}}
      past-the-end: {with: {axis: {tuple: [2]}}}

probes:
  all-masked: {with: {x: {float32: [[-.inf, -.inf]]}}}
  nan-among-eight: {with: {x: {float32: [[0, 0, 0, 0, 0, 0, 0, .nan]]}}}
  plus-infinity: {with: {x: {float32: [[.inf, 0]]}}}
  no-axis-in-3-d: {with: {x: {float32: [[[0, 1], [2, 2]]]}}, without: [axis]}

recipes:
  torch to paddle:
    default-axis:
      says: Without dim, the last axis is taken; torch takes axis 0 for a 3-d input and 1 for a 4-d one.
      from: [torch.nn.functional.softmax, torch.nn.Softmax]
      when: not passed(axis)
      write:
        - paddle.compat.nn.functional.softmax(x, dtype=dtype)
        - paddle.compat.nn.Softmax()(x)
  torch to mindspore:
    default-axis:
      says: Without dim, the last axis is taken; torch takes axis 0 for a 3-d input and 1 for a 4-d one.
      from: [torch.nn.functional.softmax, torch.nn.Softmax]
      when: not passed(axis)
      write:
        - mindspore.mint.nn.functional.softmax(x, dtype=dtype)
        - mindspore.mint.nn.Softmax()(x)
