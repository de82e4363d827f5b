format: 2
op: new_full
summary: A new tensor of a given shape and the dtype of x, all one value.
traits: []

calls:
  torch: x.new_full(shape, value, dtype=dtype)
  paddle: x.new_full(shape, value, dtype=dtype)
  mindspore: x.new_full(shape, value, dtype=dtype)

args:
  x: {float32: [0, 1]}
  shape: {tuple: [2, 3]}
  value: 1

claims:
  fills-the-shape:
    says: The result has the given shape, whatever that of x, and holds only the value.
    cite: {torch: summary, paddle: [summary, args.size], mindspore: [summary, args.size]}
    formula: patterns.filled(shape, value)
    inputs: {x: "numbers[2]", shape: any_shape, value: number()}
    dtypes: [numbers]
    cases:
      matrix: {expect: {equals: {any: [[1, 1, 1], [1, 1, 1]]}}}
      float64-tenth:
        with: {x: {float64: [0]}, shape: [1], value: 0.1}
        expect: {equals: {any: [0.1]}}
      int64-beyond-float64:
        with: {x: {int64: [0]}, shape: [1], value: 9007199254740993}
        expect: {equals: {any: [9007199254740993]}}
      minus-infinity: {with: {shape: [1], value: -inf}, expect: {equals: {any: [-inf]}}}
      empty-x: {with: {x: {float32: {shape: [0]}}}, expect: {equals: {any: [[1, 1, 1], [1, 1, 1]]}}}
      rank-4-x: {with: {x: {float32: {shape: [1, 2, 1, 2]}}}, expect: {equals: {any: [[1, 1, 1], [1, 1, 1]]}}}
  keeps-dtype:
    says: With no dtype, the result has the dtype of x.
    cite: {torch: args.dtype, paddle: [args.var, args.dtype], mindspore: args.dtype}
    cases:
      listed:
        cast: {x: [bool, uint8, int32, int64, float16, bfloat16, float32, float64, complex64]}
        expect: {dtype: x, equals: {any: [[1, 1, 1], [1, 1, 1]]}}
  dtypes:
    says: dtype sets the dtype of the result.
    cite: {torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      listed:
        with: {dtype: {dtype: bool}}
        cast: {dtype: [bool, float16, float32, float64, int32, int64]}
        expect: {dtype: dtype, equals: {any: [[1, 1, 1], [1, 1, 1]]}}
  lengths-are-ints:
    says: A length that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      fraction: {with: {shape: {tuple: [2.5, 3]}}, expect: {raises: TypeError}}
  dtype-is-a-dtype:
    says: A dtype that is none of MindSpore's raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      text: {with: {dtype: wide}, control: {with: {dtype: {dtype: int32}}}, expect: {raises: TypeError}}
  no-negative-length:
    says: A negative length raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      minus-two: {with: {shape: {tuple: [-2, 3]}}, expect: {raises: ValueError}}
  requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    calls:
      torch: y = x.new_full(shape, value, requires_grad=tracked); y.requires_grad
      paddle: y = x.new_full(shape, value, requires_grad=tracked); y.requires_grad
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  on-the-cpu:
    says: Asked for the CPU, it puts the result there.
    cite: {torch: args.device, paddle: args.device}
    calls:
      torch: y = x.new_full(shape, value, device=device); y.is_cpu
      paddle: y = x.new_full(shape, value, device=device); y.place.is_cpu_place()
      mindspore: null
    cases:
      cpu: {with: {device: cpu}, expect: {equals: true}}
  on-another-device:
    says: The result is on the device asked for, and by default on the CPU.
    cite: {torch: args.device}
    calls:
      torch: y = x.new_full(shape, value, device=device); y.device.type
      paddle: null
      mindspore: null
    cases:
      meta: {with: {device: meta}, expect: {equals: meta}}
      default: {expect: {equals: cpu}}
  not-pinned:
    says: The memory is not pinned unless that is asked for.
    cite: {torch: args.pin_memory, paddle: args.pin_memory}
    calls:
      torch: y = x.new_full(shape, value, pin_memory=pinned); y.is_pinned()
      paddle: y = x.new_full(shape, value, pin_memory=pinned); y.place.is_cuda_pinned_place()
      mindspore: null
    expect: {equals: false}
    cases:
      declined: {with: {pinned: false}}
      default:
  layout:
    says: Asked for the strided layout, it gives that.
    cite: {torch: args.layout}
    calls:
      torch: y = x.new_full(shape, value, layout=torch.strided); y.layout == torch.strided
      paddle: null
      mindspore: null
    cases:
      strided: {expect: {equals: true}}
  sparse-layout:
    says: Asked for a sparse layout, it gives that.
    cite: {torch: args.layout}
    calls:
      torch: y = x.new_full(shape, value, layout=torch.sparse_csr); y.layout == torch.sparse_csr
      paddle: null
      mindspore: null
    cases:
      csr: {expect: {equals: true}}
  sparse-is-filled:
    says: A result in a sparse layout is filled as a dense one is.
    cite: {torch: [summary, args.layout]}
    calls:
      torch: y = x.new_full(shape, value, layout=torch.sparse_csr); y.to_dense()
      paddle: null
      mindspore: null
    cases:
      csr: {expect: {equals: {any: [[1, 1, 1], [1, 1, 1]]}}}

recipes:
  torch to mindspore:
    no-kernel:
      says: The method has no CPU kernel.
      from: torch.Tensor.new_full
      write: mindspore.ops.full_like(x.new_zeros(shape, dtype=dtype), value)
