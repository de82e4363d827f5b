format: 1
op: tile
summary: Repeat the whole of x a number of times along each axis.

calls:
  numpy: numpy.tile(x, repeats)
  torch: torch.tile(x, repeats)
  paddle: paddle.tile(x, repeats)
  mindspore: mindspore.ops.tile(x, repeats)

args:
  x: {float32: [[1, 2], [3, 4]]}
  repeats: {tuple: [1, 2]}

claims:
  repeats-the-block:
    says: Along each axis, x appears whole as many times as repeats gives.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      columns: {expect: &twice {equals: {any: [[1, 2, 1, 2], [3, 4, 3, 4]]}}}
      rows: {with: {repeats: {tuple: [2, 1]}}, expect: {equals: {any: [[1, 2], [3, 4], [1, 2], [3, 4]]}}}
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
