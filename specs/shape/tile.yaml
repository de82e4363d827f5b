format: 2
op: tile
summary: Repeat the whole of x a number of times along each axis.
traits: [differentiable]

calls:
  numpy: numpy.tile(x, repeats)
  torch: torch.tile(x, repeats)
  paddle: paddle.tile(x, repeats)
  mindspore: mindspore.ops.tile(x, repeats)
also:
  torch: [x.tile(repeats)]
  paddle: [x.tile(repeats)]
  mindspore: [x.tile(repeats), "mindspore.mint.tile(x, repeats)"]

args:
  x: {float32: [[1, 2], [3, 4]]}
  repeats: {tuple: [1, 2]}

claims:
  repeats-the-block:
    says: Along each axis, x appears whole as many times as repeats gives. The counts line up with the last axes.
    cite: {numpy: summary, torch: summary, paddle: [summary, examples], mindspore: [summary, notes]}
    formula: rearranging.tile(x, repeats)
    inputs:
      x: numbers
      counts: (2, 3, 1, 2, 1)[:x.ndim]
      repeats: one_of(counts, (2, *counts[::-1]), (3,), (1,) * x.ndim, (*counts[1:], 0))
    dtypes: [numbers, complex, bool]
    excludes: {paddle: len(repeats) < x.ndim}
    cases:
      columns: {expect: &twice {equals: {any: [[1, 2, 1, 2], [3, 4, 3, 4]]}}}
      rows: {with: {repeats: {tuple: [2, 1]}}, expect: {equals: {any: [[1, 2], [3, 4], [1, 2], [3, 4]]}}}
      new-axis: {with: {x: {float32: [1, 2]}, repeats: {tuple: [2, 1]}}, expect: {equals: {any: [[1, 2], [1, 2]]}}}
  fewer-counts:
    says: Too few counts apply to the last axes.
    cite: {numpy: summary, torch: summary, mindspore: notes}
    cases:
      one: {with: {repeats: {tuple: [2]}}, expect: *twice}
  more-counts:
    says: Extra counts add axes in front.
    cite: {numpy: summary, torch: summary, mindspore: notes}
    cases:
      vector:
        with: {x: {float32: [1, 2]}, repeats: {tuple: [2, 2]}}
        expect: {equals: {any: [[1, 2, 1, 2], [1, 2, 1, 2]]}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {paddle: [args.x, returns]}
    expect: {<<: *twice, dtype: x}
    cases:
      listed: {cast: {x: [float16, float64, int32, int64, complex64]}}
  at-most-six-axes:
    says: repeats must not have more than six counts.
    cite: {paddle: summary}
    cases:
      seven: {with: {repeats: {tuple: [1, 1, 1, 1, 1, 1, 2]}}, expect: {forbidden: true}}
  copies:
    says: The result is a new tensor, even if every count is 1.
    cite: {paddle: summary, mindspore: summary}
    cases:
      ones: {with: {repeats: {tuple: [1, 1]}}, expect: {copy_of: x}}
  method-raises-type-error:
    says: In the method, a count that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "x.tile(repeats)"}
    expect: {raises: TypeError}
    cases:
      float: {with: {repeats: {tuple: [1, 2.5]}}}
  method-raises-value-error:
    says: In the method, a negative count raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "x.tile(repeats)"}
    expect: {raises: ValueError}
    cases:
      minus-one: {with: {repeats: {tuple: [-1, 2]}}}
  repeat-method:
    says: The method repeat tiles x too, given a count for every axis.
    cite: {torch: [summary, args.repeat], paddle: [summary, args.input, args.repeats], mindspore: [summary, args.repeats]}
    calls: &repeat {numpy: null, torch: x.repeat(*repeats), paddle: x.repeat(*repeats), mindspore: x.repeat(*repeats)}
    formula: rearranging.tile(x, repeats)
    inputs:
      x: numbers[..., n]
      counts: (2, 3, 1, 2, 1, 1)[:x.ndim]
      repeats: one_of(counts, (2, *counts[::-1]), (1,) * x.ndim)
    dtypes: [float32, int64, bool]
    excludes: {paddle: len(repeats) != x.ndim}
    cases:
      columns: {expect: *twice}
  repeat-needs-every-count:
    says: Fewer counts than axes, or a negative one, make repeat raise RuntimeError.
    cite: {mindspore: raises.RuntimeError}
    calls: *repeat
    expect: {raises: RuntimeError}
    cases:
      one: {with: {repeats: {tuple: [2]}}}
      negative: {with: {repeats: {tuple: [-1, 2]}}}
  repeat-takes-ints:
    says: A count that is no int makes repeat raise TypeError.
    cite: {mindspore: raises.TypeError}
    calls: *repeat
    cases:
      float: {with: {repeats: {tuple: [1, 2.5]}}, expect: {raises: TypeError}}
  one-count-repeats-the-first-axis:
    says: Given a single int, repeat applies it to the first axis.
    cite: {paddle: [args.repeats, notes]}
    calls: *repeat
    cases:
      matrix: {with: {repeats: {tuple: [2]}}, expect: {equals: {any: [[1, 2], [3, 4], [1, 2], [3, 4]]}}}

probes:
  zero-count: {with: {repeats: {tuple: [0, 2]}}}
  negative-count: {with: {repeats: {tuple: [-1, 2]}}}

recipes:
  torch to paddle:
    counts-as-arguments:
      says: Of two counts given as separate arguments, the second is ignored.
      from: x.tile(first, *rest)
      plain: x.tile(first, *rest)
      when: passed(rest) and rest != ()
      derive: {first: "repeats[0]", rest: "repeats[1:]"}
      write: x.tile([first, *rest])
  torch to mindspore:
    repeat-has-no-kernel:
      says: The method repeat has no CPU kernel.
      from: x.repeat(*repeats)
      plain: x.repeat(*repeats)
      write: x.tile(repeats)
