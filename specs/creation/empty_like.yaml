format: 2
op: empty_like
summary: A new tensor with the shape of x, whose elements are not set.
traits: [random]

calls:
  numpy: numpy.empty_like(x, dtype=dtype)
  torch: torch.empty_like(x, dtype=dtype)
  paddle: paddle.empty_like(x, dtype=dtype)
  mindspore: mindspore.mint.empty_like(x, dtype=dtype)

args:
  x: {float32: [[0, 1, 0], [1, 1, 0]]}

claims:
  has-the-shape:
    says: The result has the shape of x.
    cite: {numpy: args.prototype, torch: args.input, paddle: summary, mindspore: [summary, args.input]}
    cases:
      matrix: {expect: {shape: [2, 3]}}
      0-d: {with: {x: {float32: 5}}, expect: {shape: []}}
      zero-size: {with: {x: {float32: {shape: [2, 0]}}}, expect: {shape: [2, 0]}}
  keeps-dtype:
    says: With no dtype, the result has the dtype of x.
    cite: {numpy: returns, torch: args.dtype, paddle: [args.x, args.dtype], mindspore: args.dtype}
    cases:
      listed: {cast: {x: [bool, float16, float32, float64, int32, int64]}, expect: {like: x}}
  is-new:
    says: The result shares no memory with x.
    cite: {numpy: summary}
    cases:
      matrix: {expect: {copy_of: x}}
  dtypes:
    says: dtype sets the dtype of the result.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      listed:
        with: {dtype: {dtype: bool}}
        cast: {dtype: [bool, float16, float32, float64, int32, int64]}
        expect: {dtype: dtype, shape: [2, 3]}
  input-alias:
    says: x may be passed as input.
    cite: {paddle: notes}
    calls:
      numpy: null
      torch: null
      paddle: paddle.empty_like(input=x)
      mindspore: null
    cases:
      keyword: {expect: {like: x}}
  x-must-be-a-tensor:
    says: An x that is no tensor raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      list: {with: {x: [1.0, 2.0]}, expect: {raises: TypeError}}
  requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    calls:
      numpy: null
      torch: y = torch.empty_like(x, requires_grad=tracked); y.requires_grad
      paddle: y = paddle.empty_like(x, requires_grad=tracked); y.requires_grad
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  on-the-cpu:
    says: Asked for the CPU, it puts the result there.
    cite: {numpy: args.device, torch: args.device, paddle: args.device}
    calls:
      numpy: y = numpy.empty_like(x, device=device); y.device == "cpu"
      torch: y = torch.empty_like(x, device=device); y.is_cpu
      paddle: y = paddle.empty_like(x, device=device); y.place.is_cpu_place()
      mindspore: null
    cases:
      cpu: {with: {device: cpu}, expect: {equals: true}}
  on-another-device:
    says: The result is on the device asked for, and by default on the CPU.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.empty_like(x, device=device); y.device.type
      paddle: null
      mindspore: null
    cases:
      meta: {with: {device: meta}, expect: {equals: meta}}
      default: {expect: {equals: cpu}}
  no-other-device:
    says: The device must be the CPU.
    cite: {numpy: args.device}
    calls:
      numpy: numpy.empty_like(x, device=device)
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
      paddle: y = paddle.empty_like(x, pin_memory=pinned); y.place.is_cuda_pinned_place()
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
      torch: y = torch.empty_like(x, layout=torch.strided); y.layout == torch.strided
      paddle: null
      mindspore: null
    cases:
      strided: {expect: {equals: true}}
  order:
    says: The result is stored as x is, unless order says by rows or by columns.
    cite: {numpy: args.order}
    calls:
      numpy: y = numpy.empty_like(x, order=order); [y.flags.c_contiguous, y.flags.f_contiguous]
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
      torch: "[torch.empty_like(x).stride(), torch.empty_like(x, memory_format=torch.contiguous_format).stride()]"
      paddle: null
      mindspore: null
    cases:
      default-then-contiguous: {with: {x: *transposed}, expect: {equals: [[1, 3], [2, 1]]}}
  keeps-the-subclass:
    says: The result has the class of x, unless subok is off.
    cite: {numpy: args.subok}
    calls:
      numpy: numpy.ma.isMaskedArray(numpy.empty_like(numpy.ma.array(x), subok=subok))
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
      numpy: numpy.empty_like(x, shape=shape)
      torch: null
      paddle: null
      mindspore: null
    cases:
      vector: {with: {shape: 2}, expect: {dtype: float32, shape: [2]}}
  mindspore-device:
    says: The CPU may be named in either letter case.
    cite: {mindspore: args.device}
    calls:
      numpy: null
      torch: null
      paddle: null
      mindspore: y = mindspore.mint.empty_like(x, device=device); y.device[:3]
    expect: {equals: CPU}
    cases:
      lower: {with: {device: cpu}}
      upper: {with: {device: CPU}}
  pins-only-on-the-cpu:
    says: Pinned memory on another device than the CPU raises RuntimeError.
    cite: {mindspore: [args.pin_memory, raises.RuntimeError]}
    calls:
      numpy: null
      torch: null
      paddle: null
      mindspore: y = mindspore.mint.empty_like(x, device=device, pin_memory=pinned); list(y.shape)
    cases:
      meta: {with: {pinned: true, device: meta}, control: {with: {pinned: false, device: meta}}, expect: {raises: RuntimeError}}
  name:
    says: A name does not change the shape.
    cite: {paddle: args.name}
    calls:
      numpy: null
      torch: null
      paddle: paddle.empty_like(x, name="unset")
      mindspore: null
    cases:
      named: {expect: {shape: [2, 3]}}
  layout-overrides:
    says: The layout asked for replaces that of a sparse x.
    cite: {torch: args.layout}
    calls:
      numpy: null
      torch: y = torch.empty_like(x.to_sparse(), layout=torch.strided); y.layout == torch.strided
      paddle: null
      mindspore: null
    cases:
      coo-to-strided: {expect: {equals: true}}
