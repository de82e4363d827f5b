format: 2
op: new_ones
summary: A new tensor of a given shape and the dtype of x, all ones.
traits: []

calls:
  torch: x.new_ones(shape, dtype=dtype)
  paddle: x.new_ones(shape, dtype=dtype)
  mindspore: x.new_ones(shape, dtype=dtype)

args:
  x: {float32: [0, 1]}
  shape: {tuple: [2, 3]}

claims:
  fills-the-shape:
    says: The result has the given shape, whatever that of x, and holds only ones.
    cite: {torch: summary, paddle: [summary, args.size], mindspore: [summary, args.size]}
    formula: patterns.filled(shape, 1)
    inputs: {x: "numbers[2]", shape: any_shape}
    dtypes: [numbers, complex, bool]
    cases:
      matrix: {expect: {equals: {any: [[1, 1, 1], [1, 1, 1]]}}}
      0-d: {with: {shape: {tuple: []}}, expect: {equals: {any: 1}}}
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
  int-shape:
    says: A single int is the length of a vector.
    cite: {mindspore: args.size}
    cases:
      three: {with: {shape: 3}, expect: {shape: [3]}}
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
      torch: y = x.new_ones(shape, requires_grad=tracked); y.requires_grad
      paddle: y = x.new_ones(shape, requires_grad=tracked); y.requires_grad
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  on-the-cpu:
    says: Asked for the CPU, it puts the result there.
    cite: {torch: args.device, paddle: args.device}
    calls:
      torch: y = x.new_ones(shape, device=device); y.is_cpu
      paddle: y = x.new_ones(shape, device=device); y.place.is_cpu_place()
      mindspore: null
    cases:
      cpu: {with: {device: cpu}, expect: {equals: true}}
  on-another-device:
    says: The result is on the device asked for, and by default on the CPU.
    cite: {torch: args.device}
    calls:
      torch: y = x.new_ones(shape, device=device); y.device.type
      paddle: null
      mindspore: null
    cases:
      meta: {with: {device: meta}, expect: {equals: meta}}
      default: {expect: {equals: cpu}}
  not-pinned:
    says: The memory is not pinned unless that is asked for.
    cite: {torch: args.pin_memory, paddle: args.pin_memory}
    calls:
      torch: y = x.new_ones(shape, pin_memory=pinned); y.is_pinned()
      paddle: y = x.new_ones(shape, pin_memory=pinned); y.place.is_cuda_pinned_place()
      mindspore: null
    expect: {equals: false}
    cases:
      declined: {with: {pinned: false}}
      default:
  layout:
    says: Asked for the strided layout, it gives that.
    cite: {torch: args.layout}
    calls:
      torch: y = x.new_ones(shape, layout=torch.strided); y.layout == torch.strided
      paddle: null
      mindspore: null
    cases:
      strided: {expect: {equals: true}}
  sparse-layout:
    says: Asked for a sparse layout, it gives that.
    cite: {torch: args.layout}
    calls:
      torch: y = x.new_ones(shape, layout=torch.sparse_csr); y.layout == torch.sparse_csr
      paddle: null
      mindspore: null
    cases:
      csr: {expect: {equals: true}}
  sparse-is-filled:
    says: A result in a sparse layout is filled as a dense one is.
    cite: {torch: [summary, args.layout]}
    calls:
      torch: y = x.new_ones(shape, layout=torch.sparse_csr); y.to_dense()
      paddle: null
      mindspore: null
    cases:
      csr: {expect: {equals: {any: [[1, 1, 1], [1, 1, 1]]}}}

recipes:
  torch to mindspore:
    lengths-as-arguments:
      says: The lengths must be in one tuple.
      from: x.new_ones(first, *rest, dtype=dtype)
      plain: x.new_ones(first, *rest, dtype=dtype)
      when: passed(rest) and rest != ()
      derive: {first: "shape[0]", rest: "shape[1:]"}
      write: x.new_ones((first, *rest), dtype=dtype)
