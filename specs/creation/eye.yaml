format: 2
op: eye
summary: A matrix of zeros with ones on its diagonal.
traits: []

calls:
  numpy: numpy.eye(rows, columns, k=offset, dtype=dtype)
  torch: torch.eye(rows, columns, dtype=dtype)
  paddle: paddle.eye(rows, columns, dtype=dtype)
  mindspore: mindspore.ops.eye(rows, columns, dtype=dtype)
also:
  mindspore: ["mindspore.mint.eye(rows, columns, dtype=dtype)"]

args:
  rows: 2
  columns: 3

claims:
  ones-on-the-diagonal:
    says: An element is 1 on the diagonal, by default the main one of a square matrix, and 0 elsewhere.
    cite:
      numpy: [summary, args.M, args.k]
      torch: [summary, args.m]
      paddle: [summary, args.num_columns]
      mindspore: [summary, args.m]
    formula: where(patterns.diagonals(rows, rows if columns is None else columns) == offset, 1.0, 0.0)
    inputs:
      rows: size(0, 130)
      m: size(0, 130)
      columns: one_of(m, rows + 2)
      offset: [1, -2, 0, 9]
      dtype: each_dtype
    defaults: {columns: null, offset: 0}
    dtypes: [numbers, complex, bool]
    cases:
      wide: {expect: {equals: {any: [[1, 0, 0], [0, 1, 0]]}}}
      tall: {with: {rows: 3, columns: 2}, expect: {equals: {any: [[1, 0], [0, 1], [0, 0]]}}}
      square: {without: [columns], expect: {equals: {any: [[1, 0], [0, 1]]}}}
  square-by-default:
    says: With no column count, the matrix is square.
    cite: {numpy: args.M, torch: args.m, paddle: args.num_columns, mindspore: args.m}
    cases:
      two: {without: [columns], expect: {equals: {any: [[1, 0], [0, 1]]}}}
  dtypes:
    says: dtype sets the dtype of the result.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      listed:
        with: {dtype: {dtype: int32}}
        cast: {dtype: [int32, int64, float16, float32, float64, complex64, complex128]}
        expect: {dtype: dtype, equals: {any: [[1, 0, 0], [0, 1, 0]]}}
  defaults-to-float32:
    says: With no dtype the result is float32.
    cite: {torch: [args.dtype, {api: torch.set_default_dtype, part: summary}], paddle: args.dtype}
    cases:
      wide: {expect: {dtype: float32}}
  offset:
    says: An offset moves the ones above the main diagonal or, if negative, below it.
    cite: {numpy: args.k, mindspore: args.k}
    calls:
      mindspore: mindspore.numpy.eye(rows, columns, k=offset)
    cases:
      above: {with: {offset: 1}, expect: {equals: {any: [[0, 1, 0], [0, 0, 1]]}}}
      below: {with: {offset: -1}, expect: {equals: {any: [[0, 0, 0], [1, 0, 0]]}}}
  aliases:
    says: The two counts may be passed as n and m.
    cite: {paddle: notes}
    calls:
      paddle: paddle.eye(n=rows, m=columns)
    cases:
      keywords: {expect: {equals: {any: [[1, 0, 0], [0, 1, 0]]}}}
  requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    calls:
      numpy: null
      torch: y = torch.eye(rows, columns, requires_grad=tracked); y.requires_grad
      paddle: y = paddle.eye(rows, columns, requires_grad=tracked); y.requires_grad
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  on-the-cpu:
    says: Asked for the CPU, it puts the result there.
    cite: {numpy: args.device, torch: args.device, paddle: args.device}
    calls:
      numpy: y = numpy.eye(rows, columns, device=device); y.device == "cpu"
      torch: y = torch.eye(rows, columns, device=device); y.is_cpu
      paddle: y = paddle.eye(rows, columns, device=device); y.place.is_cpu_place()
      mindspore: null
    cases:
      cpu: {with: {device: cpu}, expect: {equals: true}}
  on-another-device:
    says: The result is on the device asked for, and by default on the CPU.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.eye(rows, columns, device=device); y.device.type
      paddle: null
      mindspore: null
    cases:
      meta: {with: {device: meta}, expect: {equals: meta}}
      default: {expect: {equals: cpu}}
  no-other-device:
    says: The device must be the CPU.
    cite: {numpy: args.device}
    calls:
      numpy: numpy.eye(rows, columns, device=device)
      torch: null
      paddle: null
      mindspore: null
    cases:
      gpu: {with: {device: gpu}, control: {with: {device: cpu}}, expect: {forbidden: true}}
  not-pinned:
    says: The memory is not pinned unless that is asked for.
    cite: {paddle: args.pin_memory}
    calls:
      numpy: null
      torch: null
      paddle: y = paddle.eye(rows, columns, pin_memory=pinned); y.place.is_cuda_pinned_place()
      mindspore: null
    expect: {equals: false}
    cases:
      declined: {with: {pinned: false}}
      default:
  layout:
    says: Asked for the strided layout, it gives that.
    cite: {torch: args.layout}
    calls:
      numpy: null
      torch: y = torch.eye(rows, columns, layout=torch.strided); y.layout == torch.strided
      paddle: null
      mindspore: null
    cases:
      strided: {expect: {equals: true}}
  order:
    says: The result is stored by rows, or with order F by columns.
    cite: {numpy: args.order}
    calls:
      numpy: y = numpy.eye(rows, columns, order=order); [y.flags.c_contiguous, y.flags.f_contiguous]
      torch: null
      paddle: null
      mindspore: null
    cases:
      default: {expect: {equals: [true, false]}}
      columns: {with: {order: F}, expect: {equals: [false, true]}}
  like-an-array:
    says: With one of numpy's arrays as like, the result is one too, and takes nothing else from it.
    cite: {numpy: args.like}
    calls:
      numpy: numpy.eye(rows, columns, like=other)
      torch: null
      paddle: null
      mindspore: null
    cases:
      int8: {with: {other: {int8: [7]}}, expect: {equals: {float64: [[1, 0, 0], [0, 1, 0]]}}}
  numpy-style:
    says: MindSpore's numpy form is square by default, takes a dtype, and raises TypeError for a count that is no int.
    cite: {mindspore: [args.N, args.M, args.dtype, raises.TypeError]}
    calls:
      numpy: null
      torch: null
      paddle: null
      mindspore: mindspore.numpy.eye(rows, columns, dtype=dtype)
    cases:
      square-int32:
        without: [columns]
        with: {dtype: {dtype: int32}}
        expect: {equals: {int32: [[1, 0], [0, 1]]}}
      fraction: {with: {rows: 2.5}, expect: {raises: TypeError}}

probes:
  no-columns: {with: {columns: 0}}
  negative-columns: {with: {columns: -1}}
