format: 2
op: empty
summary: A new tensor of a given shape, whose elements are not set.
traits: [random]

calls:
  numpy: numpy.empty(shape, dtype=dtype)
  torch: torch.empty(shape, dtype=dtype)
  paddle: paddle.empty(shape, dtype=dtype)
  mindspore: mindspore.mint.empty(shape, dtype=dtype)

args:
  shape: {tuple: [2, 3]}

claims:
  has-the-shape:
    says: The result has the given shape.
    cite: {numpy: [summary, args.shape], torch: [summary, args.size], paddle: [summary, args.shape], mindspore: [summary, args.size]}
    cases:
      matrix: {expect: {shape: [2, 3]}}
      list: {with: {shape: [4, 1, 3, 1, 2]}, expect: {shape: [4, 1, 3, 1, 2]}}
  may-have-no-elements-or-axes:
    says: A length may be 0, and the shape may have no lengths.
    cite: {numpy: [summary, args.shape], torch: [summary, args.size], paddle: [summary, args.shape]}
    cases:
      zero-size: {with: {shape: {tuple: [0, 3]}}, expect: {shape: [0, 3]}}
      0-d: {with: {shape: {tuple: []}}, expect: {shape: []}}
  int-shape:
    says: A single int is the length of a vector.
    cite: {numpy: args.shape, torch: args.size, mindspore: args.size}
    cases:
      three: {with: {shape: 3}, expect: {shape: [3]}}
  lengths-as-arguments:
    says: The lengths may be passed one by one.
    cite: {torch: args.size, mindspore: args.size}
    calls:
      numpy: numpy.empty(*shape)
      torch: torch.empty(*shape)
      paddle: paddle.empty(*shape)
      mindspore: mindspore.mint.empty(*shape)
    cases:
      two: {expect: {shape: [2, 3]}}
  shape-in-a-tensor:
    says: The shape may be a vector of int32 or int64.
    cite: {paddle: args.shape}
    cases:
      listed: {with: {shape: {int64: [2, 3]}}, cast: {shape: [int32, int64]}, expect: {shape: [2, 3]}}
  dtypes:
    says: dtype sets the dtype of the result.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      listed:
        with: {dtype: {dtype: bool}}
        cast: {dtype: [bool, float16, float32, float64, int32, int64, complex64, complex128]}
        expect: {dtype: dtype, shape: [2, 3]}
  defaults-to-float32:
    says: With no dtype the result is float32.
    cite: {torch: [args.dtype, {api: torch.set_default_dtype, part: summary}], paddle: args.dtype, mindspore: args.dtype}
    cases:
      matrix: {expect: {dtype: float32}}
  defaults-to-float64:
    says: With no dtype the result is float64.
    cite: {numpy: args.dtype}
    cases:
      matrix: {expect: {dtype: float64}}
  lengths-are-ints:
    says: A length that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      fraction: {with: {shape: {tuple: [2.5, 3]}}, expect: {raises: TypeError}}
  requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    calls:
      numpy: null
      torch: y = torch.empty(shape, requires_grad=tracked); y.requires_grad
      paddle: y = paddle.empty(shape, requires_grad=tracked); y.requires_grad
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  on-the-cpu:
    says: Asked for the CPU, it puts the result there.
    cite: {numpy: args.device, torch: args.device, paddle: args.device}
    calls:
      numpy: y = numpy.empty(shape, device=device); y.device == "cpu"
      torch: y = torch.empty(shape, device=device); y.is_cpu
      paddle: y = paddle.empty(shape, device=device); y.place.is_cpu_place()
      mindspore: null
    cases:
      cpu: {with: {device: cpu}, expect: {equals: true}}
  on-another-device:
    says: The result is on the device asked for, and by default on the CPU.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.empty(shape, device=device); y.device.type
      paddle: null
      mindspore: null
    cases:
      meta: {with: {device: meta}, expect: {equals: meta}}
      default: {expect: {equals: cpu}}
  no-other-device:
    says: The device must be the CPU.
    cite: {numpy: args.device}
    calls:
      numpy: numpy.empty(shape, device=device)
      torch: null
      paddle: null
      mindspore: null
    cases:
      gpu: {with: {device: gpu}, control: {with: {device: cpu}}, expect: {forbidden: true}}
  not-pinned:
    says: The memory is not pinned unless that is asked for.
    cite: {torch: args.pin_memory, paddle: args.pin_memory}
    calls:
      numpy: null
      torch: y = torch.empty(shape, pin_memory=pinned); y.is_pinned()
      paddle: y = paddle.empty(shape, pin_memory=pinned); y.place.is_cuda_pinned_place()
      mindspore: null
    expect: {equals: false}
    cases:
      declined: {with: {pinned: false}}
      default:
  layout:
    says: The result has the layout asked for, and here by default a dense one.
    cite: {torch: args.layout}
    calls:
      numpy: null
      torch: "[torch.empty(shape, layout=torch.sparse_coo).is_sparse, torch.empty(shape).is_sparse]"
      paddle: null
      mindspore: null
    cases:
      sparse-then-default: {expect: {equals: [true, false]}}
  order:
    says: The result is stored by rows, or with order F by columns.
    cite: {numpy: args.order}
    calls:
      numpy: y = numpy.empty(shape, order=order); [y.flags.c_contiguous, y.flags.f_contiguous]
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
      numpy: numpy.empty(shape, like=other)
      torch: null
      paddle: null
      mindspore: null
    cases:
      int8: {with: {other: {int8: [7]}}, expect: {dtype: float64, shape: [2, 3]}}
  memory-format:
    says: The result has the memory format asked for, and by default is stored by rows.
    cite: {torch: args.memory_format}
    calls:
      numpy: null
      torch: "[torch.empty(shape, memory_format=torch.channels_last).stride(), torch.empty(shape).stride()]"
      paddle: null
      mindspore: null
    cases:
      channels-last-then-default:
        with: {shape: {tuple: [2, 3, 4, 5]}}
        expect: {equals: [[60, 1, 15, 3], [60, 20, 5, 1]]}
  mindspore-device:
    says: The CPU may be named in either letter case.
    cite: {mindspore: args.device}
    calls:
      numpy: null
      torch: null
      paddle: null
      mindspore: y = mindspore.mint.empty(shape, device=device); y.device[:3]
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
      mindspore: y = mindspore.mint.empty(shape, device=device, pin_memory=pinned); list(y.shape)
    cases:
      meta: {with: {pinned: true, device: meta}, control: {with: {pinned: false, device: meta}}, expect: {raises: RuntimeError}}
  name:
    says: A name does not change the shape.
    cite: {paddle: args.name}
    calls:
      numpy: null
      torch: null
      paddle: paddle.empty(shape, name="unset")
      mindspore: null
    cases:
      named: {expect: {shape: [2, 3]}}
  out:
    says: The result is the tensor given as out.
    cite: {torch: args.out, paddle: args.out}
    calls:
      numpy: null
      torch: torch.empty(shape, out=y)
      paddle: paddle.empty(shape, out=y)
      mindspore: null
    cases:
      matrix: {with: {y: {float32: {shape: [2, 3]}}}, expect: {like: y, view_of: y}}

probes:
  negative-length: {with: {shape: {tuple: [-1, 2]}}}
