format: 2
op: softmin
summary: The softmax of the negated elements along an axis.
traits: [differentiable]

calls:
  torch: torch.nn.functional.softmin(x, dim=axis, dtype=dtype)
  mindspore: mindspore.ops.softmin(x, axis=axis, dtype=dtype)

also:
  torch:
    - torch.nn.Softmin(dim=axis)(x)
  mindspore:
    - mindspore.nn.Softmin(axis=axis)(x)

args:
  x: {float32: [[0, 1], [2, 2]]}
  axis: 1

shares: [keeps-half-and-single, refuses-float64, refuses-integers]

claims:
  softmax-of-the-negative:
    says: >-
      The exponentials of minus x are scaled to add up to one along axis. Where axis has a default, that is
      the last.
    cite: {torch: summary, mindspore: [summary, args.axis]}
    formula: exp(-x) / sum(exp(-x), axis, True)
    inputs: {x: floats, axis: any_axis(x)}
    defaults: {axis: -1}
    excludes: {torch: omitted("axis")}
    cases:
      rows: {expect: &rows {close: {any: [[0.7310585786300049, 0.2689414213699951], [0.5, 0.5]]}}}
      columns:
        with: {axis: 0}
        expect: {close: {any: [[0.8807970779778823, 0.7310585786300049], [0.11920292202211755, 0.2689414213699951]]}}
      large-values: {with: {x: {float32: [[1000, 1001], [-1000, -1000]]}}, expect: *rows}
      masked-with-infinity: {with: {x: {float32: [[0, inf, 0]]}}, expect: {close: {any: [[0.5, 0, 0.5]]}}}
  result-dtype:
    says: x is converted to dtype first, and the result has that dtype.
    cite: {torch: args.dtype, mindspore: args.dtype}
    cases:
      float16-to-float32: {with: {dtype: {dtype: float32}}, cast: {x: float16}, expect: {<<: *rows, dtype: float32}}
  tuple-axis:
    says: axis may be a tuple.
    cite: {mindspore: args.axis}
    cases:
      one: {with: {axis: {tuple: [1]}}, expect: *rows}
  bad-axis:
    says: >-
      An axis that is neither an int nor a tuple raises TypeError, and a tuple that is empty or out of range
      raises ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.nn.Softmin, part: raises.TypeError}
        - {api: mindspore.nn.Softmin, part: raises.ValueError}
    cases:
      float: {with: {axis: 1.0}, expect: {raises: TypeError}}
      empty: {with: {axis: {tuple: []}}, control: {with: {axis: 1}}, expect: {raises: ValueError}}
      past-the-end: {with: {axis: {tuple: [2]}}, control: {with: {axis: 1}}, expect: {raises: ValueError}}
  keeps-half-and-single:
    cite:
      mindspore:
        - args.x
        - returns
        - {api: mindspore.nn.Softmin, part: args.x}
        - {api: mindspore.nn.Softmin, part: returns}
  refuses-float64:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.Softmin, part: raises.TypeError}]}
  refuses-integers:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.Softmin, part: raises.TypeError}]}

probes:
  no-axis-in-3-d: {with: {x: {float32: [[[0, 1], [2, 2]]]}}, without: [axis]}

recipes:
  torch to mindspore:
    default-axis:
      says: Without dim, the last axis is taken; torch takes axis 0 for a 3-d input and 1 for a 4-d one.
      from: [torch.nn.functional.softmin, torch.nn.Softmin]
      when: not passed(axis)
      write: mindspore.mint.nn.functional.softmax(-x, dtype=dtype)
