format: 2
op: kaiser_window
summary: The Kaiser window of n points.
traits: []

calls:
  numpy: numpy.kaiser(n, beta)
  torch: torch.kaiser_window(n, periodic=periodic, beta=beta, dtype=dtype)
  paddle: paddle.kaiser_window(n, periodic=periodic, beta=beta, dtype=dtype)
  mindspore: mindspore.ops.kaiser_window(n, periodic=periodic, beta=beta, dtype=dtype)

args:
  n: 4
  beta: 4.0

claims:
  periodic-by-default:
    says: The window is I0 of beta times a half circle, over I0(beta). By default it is periodic, that is one point longer, with the last left out.
    cite: {torch: summary, paddle: [summary, args.periodic], mindspore: [summary, args.periodic]}
    formula: windows.kaiser(windows.phase(n, periodic), beta)
    inputs:
      n: size(2, 1025)
      periodic: [false, true]
      beta: [4.0, 0.0, 8.6]
      dtype: each_dtype
    defaults: {periodic: true, beta: 12.0}
    dtypes: [float32, float64]
    cases:
      four:
        expect: {close: {any: [0.08848052607644989, 0.6334317797559348, 1, 0.6334317797559348]}}
      symmetric:
        with: {n: 5, periodic: false}
        expect: {close: {any: [0.08848052607644989, 0.6334317797559348, 1, 0.6334317797559348, 0.08848052607644989]}}
  symmetric-by-default:
    says: The window is I0 of beta times a half circle, over I0(beta), and by default it includes both ends.
    cite: {numpy: notes, torch: [summary, args.sym]}
    calls:
      torch: torch.signal.windows.kaiser(n, sym=sym, beta=beta, dtype=dtype)
    formula: windows.kaiser(windows.phase(n, not sym), beta)
    inputs: {n: "size(2, 1025)", sym: [false, true], beta: [4.0, 0.0, 8.6]}
    defaults: {sym: true}
    cases:
      five:
        with: {n: 5}
        expect: {close: {any: [0.08848052607644989, 0.6334317797559348, 1, 0.6334317797559348, 0.08848052607644989]}}
  one-point:
    says: A window of one point is 1.
    cite: {torch: notes}
    cases:
      periodic: {with: {n: 1, periodic: true}, expect: {equals: {any: [1]}}}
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
      four: {with: {periodic: true}, expect: {dtype: float32}}
  dtype:
    says: dtype sets the dtype of the result.
    cite: {torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      float64:
        with: {periodic: true, dtype: {dtype: float64}}
        expect: {close: {float64: [0.08848052607644989, 0.6334317797559348, 1, 0.6334317797559348]}}
  symmetric-dtype:
    says: dtype sets the dtype of the symmetric window too.
    cite: {torch: args.dtype}
    calls:
      numpy: null
      torch: torch.signal.windows.kaiser(n, beta=beta, dtype=dtype)
      paddle: null
      mindspore: null
    cases:
      float64:
        with: {n: 5, dtype: {dtype: float64}}
        expect: {close: {float64: [0.08848052607644989, 0.6334317797559348, 1, 0.6334317797559348, 0.08848052607644989]}}
  requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    calls:
      numpy: null
      torch:
        call: y = torch.kaiser_window(n, requires_grad=tracked); y.requires_grad
        api: torch.kaiser_window
      paddle:
        call: y = paddle.kaiser_window(n, requires_grad=tracked); y.requires_grad
        api: paddle.kaiser_window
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
            y = torch.kaiser_window(n, device="cpu", layout=torch.strided)
            [y.is_cpu, y.is_sparse, y.is_pinned()]
        api: torch.kaiser_window
      paddle:
        call: |
            y = paddle.kaiser_window(n, device="cpu", layout="strided", pin_memory=False)
            [y.place.is_cpu_place(), y.is_sparse(), y.place.is_cuda_pinned_place()]
        api: paddle.kaiser_window
      mindspore: null
    cases:
      cpu: {expect: {equals: [true, false, false]}}
  symmetric-requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad}
    calls:
      numpy: null
      torch:
        call: y = torch.signal.windows.kaiser(n, requires_grad=tracked); y.requires_grad
        api: torch.signal.windows.kaiser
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
            y = torch.signal.windows.kaiser(n, device="cpu", layout=torch.strided)
            [y.is_cpu, y.is_sparse, y.is_pinned()]
        api: torch.signal.windows.kaiser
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
        call: y = torch.kaiser_window(n, device="meta"); y.is_meta
        api: torch.kaiser_window
      paddle: null
      mindspore: null
    cases:
      meta: {expect: {equals: true}}

recipes:
  torch to paddle:
    periodic-by-default:
      says: The counterpart, kaiser_window, is periodic by default, not symmetric.
      from: torch.signal.windows.kaiser(n, sym=sym, beta=beta, dtype=dtype)
      plain: paddle.kaiser_window(n, beta=beta, dtype=dtype)
      when: sym
      write: paddle.kaiser_window(n, periodic=False, beta=beta, dtype=dtype)
      defaults: {sym: true}
      cases:
        five: {with: {n: 5}}
  torch to mindspore:
    periodic-by-default:
      says: The counterpart, kaiser_window, is periodic by default, not symmetric.
      from: torch.signal.windows.kaiser(n, sym=sym, beta=beta, dtype=dtype)
      plain: mindspore.ops.kaiser_window(n, beta=beta, dtype=dtype)
      when: sym
      write: mindspore.ops.kaiser_window(n, periodic=False, beta=beta).astype(dtype)
      defaults: {sym: true, dtype: {dtype: float32}}
      cases:
        five: {with: {n: 5}}
    float64-by-default:
      says: The window is float64 by default, not float32.
      from: torch.kaiser_window
      when: not passed(dtype)
      write: mindspore.ops.kaiser_window(n, periodic=periodic, beta=beta).astype(mindspore.float32)
