format: 2
op: pad
summary: Add a border of a constant value around x.
traits: [differentiable]

calls:
  numpy: numpy.pad(x, pads, constant_values=value)
  torch: torch.nn.functional.pad(x, pads, value=value)
  paddle: paddle.nn.functional.pad(x, pads, value=value)
  mindspore: mindspore.ops.pad(x, pads, value=value)

args:
  x: {float32: [1, 2]}
  pads: {tuple: [1, 2]}

claims:
  surrounds-a-matrix:
    says: Each side of a matrix gets a border of its own width, which holds value or by default 0.
    cite:
      numpy: [args.pad_width, args.constant_values]
      torch: [summary, args.value]
      paddle: [notes, args.value, args.pad_from_left_axis]
      mindspore: [args.padding, args.value]
    calls:
      numpy: numpy.pad(x, ((top, bottom), (left, right)), constant_values=value)
      torch: torch.nn.functional.pad(x, (left, right, top, bottom), value=value)
      paddle: paddle.nn.functional.pad(x, (top, bottom, left, right), value=value)
      mindspore: mindspore.ops.pad(x, (left, right, top, bottom), value=value)
    formula: rearranging.pad(x, (left, right, top, bottom), value)
    inputs:
      x: numbers[m, n]
      widths: [[1, 2, 3, 0], [0, 5, 1, 2], [0, 0, 0, 0]]
      left: widths[0]
      right: widths[1]
      top: widths[2]
      bottom: widths[3]
      value: number(nonzero=True)
    defaults: {value: 0}
    dtypes: [numbers, complex, bool]
    # Both declare value as a float.
    excludes: &value-is-a-float {torch: abs(value) > 2 ** 53, paddle: abs(value) > 2 ** 53}
    cases:
      nines:
        with: {x: {float32: [[1]]}, left: 1, right: 2, top: 0, bottom: 1, value: 9.0}
        expect: {equals: {any: [[9, 1, 9, 9], [9, 9, 9, 9]]}}
      top: {with: {x: {float32: [[1]]}, left: 0, right: 0, top: 1, bottom: 0}, expect: {equals: {any: [[0], [1]]}}}
  pads-from-the-last-axis:
    says: With fewer pairs than axes, they pad the last axis and those before it, with value or 0.
    cite: {torch: [summary, args.value], paddle: [notes, args.value], mindspore: [args.padding, args.value]}
    formula: rearranging.pad(x, pads, value)
    inputs:
      x: numbers[..., m, n]
      pairs: one_of(1, x.ndim - 1, x.ndim // 2)
      pads: one_of((1, 2, 3, 0, 0, 1, 2, 1), (0, 3, 1, 1, 2, 0, 0, 1))[:2 * pairs]
      value: number(nonzero=True)
    defaults: {value: 0}
    dtypes: [float32, float64, int64]
    excludes: {<<: *value-is-a-float, numpy: len(pads) > 2}
    cases:
      two-of-three:
        with: {x: {float32: [[[1, 2]]]}, pads: {tuple: [1, 0, 0, 1]}, value: 9.0}
        expect: {equals: {any: [[[9, 1, 2], [9, 9, 9]]]}}
  zeros-by-default:
    says: A pair gives the widths before and after a vector, and the border is 0 by default.
    cite:
      numpy: [args.pad_width, args.constant_values]
      torch: [summary, args.value]
      paddle: [notes, args.value]
      mindspore: [args.padding, args.value]
    cases:
      vector: {expect: {equals: {any: [0, 1, 2, 0, 0]}}}
  value:
    says: The border holds value.
    cite: {numpy: args.constant_values, torch: args.value, paddle: args.value, mindspore: args.value}
    cases:
      minus-infinity: {with: {value: -.inf}, expect: {equals: {any: [-.inf, 1, 2, -.inf, -.inf]}}}
      float64-tenth:
        with: {x: {float64: [1, 2]}, value: 0.1}
        expect: {equals: {any: [0.1, 1, 2, 0.1, 0.1]}}
      int64-beyond-float32:
        with: {x: {int64: [1, 2]}, value: 16777217.0}
        expect: {equals: {any: [16777217, 1, 2, 16777217, 16777217]}}
  one-pair-pads-the-last-axis:
    says: A single pair pads only the last axis.
    cite: {torch: summary, paddle: notes, mindspore: args.padding}
    cases:
      matrix: {with: &row {x: {float32: [[1, 2]]}, pads: {tuple: [1, 0]}}, expect: {equals: {any: [[0, 1, 2]]}}}
  one-pair-pads-every-axis:
    says: A single pair pads every axis.
    cite: {numpy: args.pad_width}
    cases:
      matrix: {with: *row, expect: {equals: {any: [[0, 0, 0], [0, 1, 2]]}}}
  last-axis-first:
    says: With a pair for every axis, the first pair belongs to the last axis.
    cite: {torch: summary, mindspore: args.padding}
    calls: &two-pairs
      numpy: numpy.pad(x, ((before, 0), (0, after)))
      torch: torch.nn.functional.pad(x, (before, 0, 0, after))
      paddle: paddle.nn.functional.pad(x, (before, 0, 0, after))
      mindspore: mindspore.ops.pad(x, (before, 0, 0, after))
    cases:
      matrix:
        with: &matrix {x: {float32: [[1, 2]]}, before: 1, after: 1}
        expect: &from-the-last {equals: {any: [[0, 1, 2], [0, 0, 0]]}}
  first-axis-first:
    says: With a pair for every axis, the first pair belongs to the first axis.
    cite: {numpy: args.pad_width, paddle: [notes, args.pad_from_left_axis]}
    calls: *two-pairs
    cases:
      matrix: {with: *matrix, expect: {equals: {any: [[0, 0, 0], [1, 2, 0]]}}}
  order-can-be-reversed:
    says: With pad_from_left_axis off, the first pair belongs to the last axis.
    cite: {paddle: args.pad_from_left_axis}
    calls:
      <<: *two-pairs
      paddle: paddle.nn.functional.pad(x, (before, 0, 0, after), pad_from_left_axis=False)
    cases:
      matrix: {with: *matrix, expect: *from-the-last}
  image-order:
    says: For a 4-D x, four widths mean left, right, top and bottom.
    cite: {torch: summary, paddle: notes, mindspore: args.padding}
    cases:
      one-image:
        with: {x: {float32: [[[[1, 2]]]]}, pads: {tuple: [1, 0, 0, 1]}}
        expect: {equals: {any: [[[[0, 1, 2], [0, 0, 0]]]]}}
  widths-come-in-pairs:
    says: The number of widths must be even.
    cite: {torch: args.pad, paddle: notes, mindspore: raises.ValueError}
    cases:
      three:
        with: {x: {float32: [[1, 2]]}, pads: {tuple: [1, 0, 1]}}
        control: {with: {pads: {tuple: [1, 0, 1, 0]}}}
        expect: {forbidden: true}
  raises-type-error:
    says: A list as x, or widths that are no ints, raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      list: {with: {x: [1.0, 2.0]}}
      float-widths: {with: {pads: {tuple: [1.5, 2.5]}}}
  input-alias:
    says: x may be passed as input.
    cite: {paddle: args.input}
    calls: {paddle: "paddle.nn.functional.pad(input=x, pad=pads)"}
    cases:
      keyword: {expect: {equals: {any: [0, 1, 2, 0, 0]}}}

probes:
  negative-width: {with: {pads: {tuple: [-1, 1]}}}

recipes:
  torch to paddle:
    first-axis-first:
      says: Widths for every axis are read from the first axis on, not from the last.
      from: torch.nn.functional.pad
      when: len(pads) > 2 and len(pads) == 2 * ndim(x)
      write: paddle.nn.functional.pad(x, pads, value=value, pad_from_left_axis=False)
      holds: min(pads) >= 0
      cases:
        matrix: {with: {x: {float32: [[1, 2]]}, pads: {tuple: [1, 0, 0, 1]}}}
        cube: {with: {x: {float32: {shape: [2, 1, 3], start: 1}}, pads: {tuple: [1, 2, 0, 1, 2, 0]}, value: 9.0}}
      covers: [first-axis-first, last-axis-first]
    negative-width:
      says: A negative width is refused, unless the widths cover all axes but the first two.
      from: torch.nn.functional.pad
      when: min(pads) < 0 and len(pads) != 2 * (ndim(x) - 2)
      holds: len(pads) == 2
      write: |
        left, right = pads
        y = paddle.nn.functional.pad(x, (abs(left), abs(right)), value=value)
        y[..., abs(left) - left : y.shape[-1] - abs(right) + right]
      cases: &shift {shift: {with: {x: {float32: [[1, 2, 3]]}, pads: {tuple: [1, -1]}}}}
  torch to mindspore:
    negative-width:
      says: A second call with the same negative width crops too much.
      from: torch.nn.functional.pad
      plain: mindspore.ops.pad(x, pads, value=value); mindspore.ops.pad(x, pads, value=value)
      when: min(pads) < 0 and ndim(x) > 0
      holds: len(pads) == 2
      write: |
        left, right = pads
        y = mindspore.ops.pad(x, (abs(left), abs(right)), value=value)
        y[..., abs(left) - left : y.shape[-1] - abs(right) + right]
      cases: *shift
