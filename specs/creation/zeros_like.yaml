format: 2
op: zeros_like
summary: A new tensor with the shape of x, all zeros.
traits: []

calls:
  numpy: numpy.zeros_like(x, dtype=dtype)
  torch: torch.zeros_like(x, dtype=dtype)
  paddle: paddle.zeros_like(x, dtype=dtype)
  mindspore: mindspore.ops.zeros_like(x, dtype=dtype)
also:
  mindspore: ["mindspore.mint.zeros_like(x, dtype=dtype)"]

args:
  x: {float32: [[0, 1, 0], [1, 1, 0]]}

claims:
  fills-the-shape:
    says: The result has the shape of x and holds only zeros, whatever x holds.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: patterns.filled(x.shape, 0)
    inputs:
      x: numbers(nan=True)
      dtype: [{dtype: int32}, {dtype: float64}, {dtype: bool}]
    defaults: {dtype: null}
    dtypes: [numbers, complex, bool]
    cases:
      not-finite: {with: {x: {float32: [[.nan, .inf, -2]]}}, expect: {equals: {any: [[0, 0, 0]]}}}
      0-d: {with: {x: {float32: 5}}, expect: {equals: {any: 0}}}
      zero-size: {with: {x: {float32: {shape: [2, 0]}}}, expect: {shape: [2, 0]}}
  keeps-dtype:
    says: With no dtype, the result has the dtype of x.
    cite: {numpy: returns, torch: args.dtype, paddle: [args.x, args.dtype], mindspore: args.dtype}
    expect: {like: x, equals: {any: [[0, 0, 0], [0, 0, 0]]}}
    cases:
      listed: {cast: {x: [bool, float16, float32, float64, int32, int64]}}
  dtype-overrides:
    says: dtype sets the dtype of the result.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      float-to-int: {with: {dtype: {dtype: int64}}, expect: {equals: {int64: [[0, 0, 0], [0, 0, 0]]}}}
  input-alias:
    says: x may be passed as input.
    cite: {paddle: notes}
    calls:
      paddle: paddle.zeros_like(input=x)
    cases:
      keyword: {expect: {equals: {float32: [[0, 0, 0], [0, 0, 0]]}}}
  dtype-is-a-dtype:
    says: A dtype that is none of MindSpore's raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.zeros_like(x, dtype=dtype)
    cases:
      text: {with: {dtype: wide}, control: {with: {dtype: {dtype: int32}}}, expect: {raises: TypeError}}
  requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    calls:
      numpy: null
      torch: y = torch.zeros_like(x, requires_grad=tracked); y.requires_grad
      paddle: y = paddle.zeros_like(x, requires_grad=tracked); y.requires_grad
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  on-the-cpu:
    says: Asked for the CPU, it puts the result there.
    cite: {numpy: args.device, torch: args.device, paddle: args.device}
    calls:
      numpy: y = numpy.zeros_like(x, device=device); y.device == "cpu"
      torch: y = torch.zeros_like(x, device=device); y.is_cpu
      paddle: y = paddle.zeros_like(x, device=device); y.place.is_cpu_place()
      mindspore: null
    cases:
      cpu: {with: {device: cpu}, expect: {equals: true}}
  on-another-device:
    says: The result is on the device asked for, and by default on the CPU.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.zeros_like(x, device=device); y.device.type
      paddle: null
      mindspore: null
    cases:
      meta: {with: {device: meta}, expect: {equals: meta}}
      default: {expect: {equals: cpu}}
  no-other-device:
    says: The device must be the CPU.
    cite: {numpy: args.device}
    calls:
      numpy: numpy.zeros_like(x, device=device)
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
      paddle: y = paddle.zeros_like(x, pin_memory=pinned); y.place.is_cuda_pinned_place()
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
      torch: y = torch.zeros_like(x, layout=torch.strided); y.layout == torch.strided
      paddle: null
      mindspore: null
    cases:
      strided: {expect: {equals: true}}
  order:
    says: The result is stored as x is, unless order says by rows or by columns.
    cite: {numpy: args.order}
    calls:
      numpy: y = numpy.zeros_like(x, order=order); [y.flags.c_contiguous, y.flags.f_contiguous]
      torch: null
      paddle: null
      mindspore: null
    cases:
      kept: {with: {x: &transposed {view: {float32: {shape: [2, 3]}}, axes: [1, 0]}}, expect: {equals: [false, true]}}
      rows: {with: {x: *transposed, order: C}, expect: {equals: [true, false]}}
      columns: {with: {order: F}, expect: {equals: [false, true]}}
  memory-format:
    says: The result has the strides of a dense x, unless another memory format is asked for.
    cite: {torch: [args.memory_format, {api: torch.empty_like, part: notes}]}
    calls:
      numpy: null
      torch: "[torch.zeros_like(x).stride(), torch.zeros_like(x, memory_format=torch.contiguous_format).stride()]"
      paddle: null
      mindspore: null
    cases:
      default-then-contiguous: {with: {x: *transposed}, expect: {equals: [[1, 3], [2, 1]]}}
  keeps-the-subclass:
    says: The result has the class of x, unless subok is off.
    cite: {numpy: args.subok}
    calls:
      numpy: numpy.ma.isMaskedArray(numpy.zeros_like(numpy.ma.array(x), subok=subok))
      torch: null
      paddle: null
      mindspore: null
    cases:
      default: {expect: {equals: true}}
      declined: {with: {subok: false}, expect: {equals: false}}
  shape-overrides:
    says: shape sets the shape of the result.
    cite: {numpy: args.shape}
    calls:
      numpy: numpy.zeros_like(x, shape=shape)
      torch: null
      paddle: null
      mindspore: null
    cases:
      vector: {with: {shape: 2}, expect: {equals: {float32: [0, 0]}}}
  sparse-layout:
    says: Asked for a sparse layout, it gives that.
    cite: {torch: args.layout}
    calls:
      numpy: null
      torch: y = torch.zeros_like(x, layout=torch.sparse_coo); y.is_sparse
      paddle: null
      mindspore: null
    cases:
      coo: {expect: {equals: true}}
