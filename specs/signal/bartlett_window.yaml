format: 2
op: bartlett_window
summary: The Bartlett window of n points.
traits: []

calls:
  numpy: numpy.bartlett(n)
  torch: torch.bartlett_window(n, periodic=periodic, dtype=dtype)
  paddle: paddle.bartlett_window(n, periodic=periodic, dtype=dtype)
  mindspore: mindspore.ops.bartlett_window(mindspore.Tensor(n), periodic=periodic, dtype=dtype)

args:
  n: 4

claims:
  periodic-by-default:
    says: The window is a triangle that is 0 at both ends. By default it is periodic, that is one point longer, with the last left out.
    cite: {torch: summary, paddle: [summary, args.periodic], mindspore: [summary, args.periodic]}
    formula: 1 - abs(2 * windows.phase(n, periodic) - 1)
    inputs:
      n: size(2, 1025)
      periodic: [false, true]
      dtype: each_dtype
    defaults: {periodic: true}
    dtypes: [float32, float64]
    cases:
      four: {expect: {close: {any: [0, 0.5, 1, 0.5]}}}
      symmetric: {with: {n: 5, periodic: false}, expect: {close: {any: [0, 0.5, 1, 0.5, 0]}}}
  symmetric-by-default:
    says: The window is a triangle that is 0 at both ends, and by default it includes both ends.
    cite: {numpy: notes, torch: [summary, args.sym]}
    calls:
      torch: torch.signal.windows.bartlett(n, sym=sym, dtype=dtype)
    formula: 1 - abs(2 * windows.phase(n, not sym) - 1)
    inputs: {n: "size(2, 1025)", sym: [false, true]}
    defaults: {sym: true}
    cases:
      five: {with: {n: 5}, expect: {close: {any: [0, 0.5, 1, 0.5, 0]}}}
  one-point:
    says: A window of one point is 1.
    cite: {torch: notes}
    cases:
      periodic: {with: {n: 1}, expect: {equals: {any: [1]}}}
  no-points:
    says: A length of zero or less gives an empty window.
    cite: {numpy: args.M}
    expect: {shape: [0]}
    cases:
      zero: {with: {n: 0}}
      negative: {with: {n: -1}}
  length-is-positive:
    says: The length must be positive.
    cite: {paddle: args.window_length}
    cases:
      zero: {with: {n: 0}, expect: {forbidden: true}}
  defaults-to-float32:
    says: With no dtype the result is float32.
    cite: {torch: [args.dtype, {api: torch.set_default_dtype, part: summary}], paddle: args.dtype}
    cases:
      four: {expect: {dtype: float32}}
  dtype:
    says: dtype sets the dtype of the result.
    cite: {torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      float64: {with: {dtype: {dtype: float64}}, expect: {close: {float64: [0, 0.5, 1, 0.5]}}}
  symmetric-dtype:
    says: dtype sets the dtype of the symmetric window too.
    cite: {torch: args.dtype}
    calls:
      numpy: null
      torch: torch.signal.windows.bartlett(n, dtype=dtype)
      paddle: null
      mindspore: null
    cases:
      float64:
        with: {n: 5, dtype: {dtype: float64}}
        expect: {close: {float64: [0, 0.5, 1, 0.5, 0]}}
  floats-only:
    says: dtype must be a float dtype.
    cite: {torch: args.dtype}
    cases:
      int32:
        with: {dtype: {dtype: int32}}
        control: {with: {dtype: {dtype: float64}}}
        expect: {forbidden: true}
  requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    calls:
      numpy: null
      torch:
        call: y = torch.bartlett_window(n, requires_grad=tracked); y.requires_grad
        api: torch.bartlett_window
      paddle:
        call: y = paddle.bartlett_window(n, requires_grad=tracked); y.requires_grad
        api: paddle.bartlett_window
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  placement:
    says: Asked for a dense tensor in the CPU's ordinary memory, it gives one.
    cite: {torch: [args.device, args.layout], paddle: [args.device, args.layout, args.pin_memory]}
    calls:
      numpy: null
      torch:
        call: |
            y = torch.bartlett_window(n, device="cpu", layout=torch.strided)
            [y.is_cpu, y.is_sparse, y.is_pinned()]
        api: torch.bartlett_window
      paddle:
        call: |
            y = paddle.bartlett_window(n, device="cpu", layout="strided", pin_memory=False)
            [y.place.is_cpu_place(), y.is_sparse(), y.place.is_cuda_pinned_place()]
        api: paddle.bartlett_window
      mindspore: null
    cases:
      cpu: {expect: {equals: [true, false, false]}}
  symmetric-requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad}
    calls:
      numpy: null
      torch:
        call: y = torch.signal.windows.bartlett(n, requires_grad=tracked); y.requires_grad
        api: torch.signal.windows.bartlett
      paddle: null
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  symmetric-placement:
    says: Asked for a dense tensor in the CPU's ordinary memory, it gives one.
    cite: {torch: [args.device, args.layout]}
    calls:
      numpy: null
      torch:
        call: |
            y = torch.signal.windows.bartlett(n, device="cpu", layout=torch.strided)
            [y.is_cpu, y.is_sparse, y.is_pinned()]
        api: torch.signal.windows.bartlett
      paddle: null
      mindspore: null
    cases:
      cpu: {expect: {equals: [true, false, false]}}
  meta-device:
    says: The result is on the device that is asked for.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch:
        call: y = torch.bartlett_window(n, device="meta"); y.is_meta
        api: torch.bartlett_window
      paddle: null
      mindspore: null
    cases:
      meta: {expect: {equals: true}}

recipes:
  torch to paddle:
    periodic-by-default:
      says: The counterpart, bartlett_window, is periodic by default, not symmetric.
      from: torch.signal.windows.bartlett(n, sym=sym, dtype=dtype)
      plain: paddle.bartlett_window(n, dtype=dtype)
      when: sym
      write: paddle.bartlett_window(n, periodic=False, dtype=dtype)
      defaults: {sym: true}
      cases:
        five: {with: {n: 5}}
  torch to mindspore:
    periodic-by-default:
      says: The counterpart, bartlett_window, is periodic by default, not symmetric.
      from: torch.signal.windows.bartlett(n, sym=sym, dtype=dtype)
      plain: mindspore.ops.bartlett_window(mindspore.Tensor(n), dtype=dtype)
      when: sym
      write: mindspore.ops.bartlett_window(mindspore.Tensor(n), periodic=False, dtype=dtype)
      defaults: {sym: true, dtype: {dtype: float32}}
      cases:
        five: {with: {n: 5}}
    length-is-a-tensor:
      says: The length must be a tensor.
      from: torch.bartlett_window
      plain: mindspore.ops.bartlett_window(n, periodic=periodic, dtype=dtype)
      write: mindspore.ops.bartlett_window(mindspore.Tensor(n), periodic=periodic, dtype=dtype)
