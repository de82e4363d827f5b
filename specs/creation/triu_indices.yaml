format: 2
op: triu_indices
summary: The rows and columns of the elements on and above a diagonal.
traits: []

calls:
  numpy: numpy.triu_indices(rows, k=offset, m=columns)
  torch: torch.triu_indices(rows, columns, offset=offset, dtype=dtype)
  paddle: paddle.triu_indices(rows, columns, offset=offset, dtype=dtype)
  mindspore: mindspore.ops.triu_indices(rows, columns, offset=offset, dtype=dtype)

args:
  rows: 2
  columns: 3

claims:
  as-a-matrix:
    says: A matrix of two rows lists, in reading order, the places on and above the diagonal at offset, by default the main one.
    cite: {torch: summary, paddle: [summary, returns], mindspore: summary}
    formula: patterns.places(patterns.diagonals(rows, columns) >= offset)
    inputs:
      rows: size(1, 40)
      columns: size(1, 40)
      offset: one_of(1, -1, 0, columns // 2, -(rows // 2), columns + 1, -rows - 1)
    defaults: {offset: 0}
    dtypes: [int64]
    cases:
      wide: {expect: {equals: {any: &main [[0, 0, 0, 1, 1], [0, 1, 2, 1, 2]]}}}
      above: {with: {offset: 1}, expect: {equals: {any: [[0, 0, 1], [1, 2, 2]]}}}
      below: {with: {offset: -1}, expect: {equals: {any: [[0, 0, 0, 1, 1, 1], [0, 1, 2, 0, 1, 2]]}}}
  as-a-pair:
    says: The rows and the columns of those places are two outputs.
    cite: {numpy: [summary, returns]}
    calls:
      numpy: numpy.triu_indices(rows, k=offset, m=columns)
      torch: null
      paddle: null
      mindspore: null
    formula: tuple(patterns.places(patterns.diagonals(rows, columns) >= offset))
    inputs:
      rows: size(1, 40)
      columns: size(1, 40)
      offset: one_of(1, -1, 0, columns // 2, -(rows // 2), columns + 1, -rows - 1)
    defaults: {offset: 0}
    dtypes: [int64]
    cases:
      wide: {expect: {equals: [{any: [0, 0, 0, 1, 1]}, {any: [0, 1, 2, 1, 2]}]}}
  defaults-to-int64:
    says: With no dtype the result is int64.
    cite: {torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      wide: {expect: {equals: {int64: *main}}}
  dtype:
    says: The result is int32 on request.
    cite: {torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      int32: {with: {dtype: {dtype: int32}}, expect: {equals: {int32: *main}}}
  two-dtypes:
    says: dtype must be int32 or int64.
    cite: {torch: args.dtype}
    cases:
      float32: {with: {dtype: {dtype: float32}}, expect: {forbidden: true}}
  on-the-cpu:
    says: Asked for the CPU, it puts the result there.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.triu_indices(rows, columns, device=device); y.is_cpu
      paddle: null
      mindspore: null
    cases:
      cpu: {with: {device: cpu}, expect: {equals: true}}
  on-another-device:
    says: The result is on the device asked for, and by default on the CPU.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.triu_indices(rows, columns, device=device); y.device.type
      paddle: null
      mindspore: null
    cases:
      meta: {with: {device: meta}, expect: {equals: meta}}
      default: {expect: {equals: cpu}}
  layout:
    says: Asked for the strided layout, it gives that.
    cite: {torch: args.layout}
    calls:
      numpy: null
      torch: y = torch.triu_indices(rows, columns, layout=torch.strided); y.layout == torch.strided
      paddle: null
      mindspore: null
    cases:
      strided: {expect: {equals: true}}
  square-by-default:
    says: With no column count, the matrix is square.
    cite: {paddle: args.col}
    calls:
      numpy: null
      torch: null
      paddle: paddle.triu_indices(rows, columns, offset=offset, dtype=dtype)
      mindspore: null
    cases:
      two: {without: [columns], expect: {equals: {any: [[0, 0, 1], [0, 1, 1]]}}}

probes:
  no-rows: {with: {rows: 0}}
  negative-rows: {with: {rows: -1}}
