format: 2
op: zeros
summary: A new tensor of a given shape, all zeros.
traits: []

calls:
  numpy: numpy.zeros(shape, dtype=dtype)
  torch: torch.zeros(shape, dtype=dtype)
  paddle: paddle.zeros(shape, dtype=dtype)
  mindspore: mindspore.ops.zeros(shape, dtype=dtype)
also:
  mindspore: ["mindspore.mint.zeros(shape, dtype=dtype)"]

args:
  shape: {tuple: [2, 3]}

claims:
  fills-the-shape:
    says: The result has the given shape and holds only zeros.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: [summary, args.size]}
    formula: patterns.filled(shape, 0)
    inputs: {shape: any_shape, dtype: each_dtype}
    dtypes: [numbers, complex, bool]
    cases:
      matrix: {expect: {equals: {any: [[0, 0, 0], [0, 0, 0]]}}}
      0-d: {with: {shape: {tuple: []}}, expect: {equals: {any: 0}}}
      zero-size: {with: {shape: {tuple: [0, 3]}}, expect: {shape: [0, 3]}}
  int-shape:
    says: A single int is the length of a vector.
    cite: {numpy: args.shape, torch: args.size, paddle: notes, mindspore: args.size}
    cases:
      three: {with: {shape: 3}, expect: {equals: {any: [0, 0, 0]}}}
  lengths-as-arguments:
    says: The lengths may be passed one by one.
    cite: {torch: args.size, paddle: [args.shape, notes]}
    calls:
      numpy: numpy.zeros(*shape)
      torch: torch.zeros(*shape)
      paddle: paddle.zeros(*shape)
      mindspore: mindspore.ops.zeros(*shape)
    cases:
      two: {expect: {equals: {any: [[0, 0, 0], [0, 0, 0]]}}}
  dtypes:
    says: dtype sets the dtype of the result.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      listed:
        with: {dtype: {dtype: bool}}
        cast: {dtype: [bool, float16, float64, int32, int64]}
        expect: {dtype: dtype, equals: {any: [[0, 0, 0], [0, 0, 0]]}}
  defaults-to-float32:
    says: With no dtype the result is float32.
    cite: {torch: [args.dtype, {api: torch.set_default_dtype, part: summary}], paddle: args.dtype, mindspore: args.dtype}
    calls:
      mindspore: mindspore.mint.zeros(shape)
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
    calls:
      mindspore: mindspore.mint.zeros(shape)
    cases:
      fraction: {with: {shape: {tuple: [2.5, 1]}}, expect: {raises: TypeError}}
  shape-in-a-tensor:
    says: The shape may be a vector of int32 or int64.
    cite: {paddle: args.shape, mindspore: args.size}
    cases:
      listed: {with: {shape: {int64: [2, 3]}}, cast: {shape: [int32, int64]}, expect: {equals: {any: [[0, 0, 0], [0, 0, 0]]}}}
  mint-dtype:
    says: In the mint form too, dtype sets the dtype and the shape may be a tensor.
    cite: {mindspore: [args.size, args.dtype]}
    calls:
      numpy: null
      torch: null
      paddle: null
      mindspore: mindspore.mint.zeros(shape, dtype=dtype)
    cases:
      int32: {with: {shape: {int64: [2, 3]}, dtype: {dtype: int32}}, expect: {equals: {int32: [[0, 0, 0], [0, 0, 0]]}}}
  no-negative-length:
    says: In the mint form a length must not be negative.
    cite: {mindspore: args.size}
    calls:
      mindspore: mindspore.mint.zeros(shape)
    cases:
      negative: {with: {shape: {tuple: [-2, 3]}}, expect: {forbidden: true}}
  requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    calls:
      numpy: null
      torch: y = torch.zeros(shape, requires_grad=tracked); y.requires_grad
      paddle: y = paddle.zeros(shape, requires_grad=tracked); y.requires_grad
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  on-the-cpu:
    says: Asked for the CPU, it puts the result there.
    cite: {numpy: args.device, torch: args.device, paddle: args.device}
    calls:
      numpy: y = numpy.zeros(shape, device=device); y.device == "cpu"
      torch: y = torch.zeros(shape, device=device); y.is_cpu
      paddle: y = paddle.zeros(shape, device=device); y.place.is_cpu_place()
      mindspore: null
    cases:
      cpu: {with: {device: cpu}, expect: {equals: true}}
  on-another-device:
    says: The result is on the device asked for, and by default on the CPU.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.zeros(shape, device=device); y.device.type
      paddle: null
      mindspore: null
    cases:
      meta: {with: {device: meta}, expect: {equals: meta}}
      default: {expect: {equals: cpu}}
  no-other-device:
    says: The device must be the CPU.
    cite: {numpy: args.device}
    calls:
      numpy: numpy.zeros(shape, device=device)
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
      paddle: y = paddle.zeros(shape, pin_memory=pinned); y.place.is_cuda_pinned_place()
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
      torch: "[torch.zeros(shape, layout=torch.sparse_coo).is_sparse, torch.zeros(shape).is_sparse]"
      paddle: null
      mindspore: null
    cases:
      sparse-then-default: {expect: {equals: [true, false]}}
  order:
    says: The result is stored by rows, or with order F by columns.
    cite: {numpy: args.order}
    calls:
      numpy: y = numpy.zeros(shape, order=order); [y.flags.c_contiguous, y.flags.f_contiguous]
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
      numpy: numpy.zeros(shape, like=other)
      torch: null
      paddle: null
      mindspore: null
    cases:
      int8: {with: {other: {int8: [7]}}, expect: {equals: {float64: [[0, 0, 0], [0, 0, 0]]}}}

probes:
  negative-length: {with: {shape: {tuple: [-1, 2]}}}

recipes:
  torch to mindspore:
    no-axes:
      says: An empty shape is refused.
      from: torch.zeros
      when: kinds(shape) == ()
      defaults: {dtype: {dtype: float32}}
      write: mindspore.ops.full((), 0, dtype=dtype)
    lengths-as-arguments:
      says: The lengths must be in one tuple.
      from: torch.zeros(*shape, dtype=dtype)
      plain: mindspore.ops.zeros(*shape, dtype=dtype)
      when: len(shape) > 1 and spread(shape)
      write: mindspore.ops.zeros(shape, dtype=dtype)
