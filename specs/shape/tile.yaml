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

probes:
  zero-count: {with: {repeats: {tuple: [0, 2]}}}
  negative-count: {with: {repeats: {tuple: [-1, 2]}}}
