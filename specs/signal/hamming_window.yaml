format: 2
op: hamming_window
summary: The Hamming window of n points.
traits: []

calls:
  numpy: numpy.hamming(n)
  torch: torch.hamming_window(n, periodic=periodic, alpha=alpha, beta=beta, dtype=dtype)
  paddle: paddle.hamming_window(n, periodic=periodic, alpha=alpha, beta=beta, dtype=dtype)
  mindspore: mindspore.ops.hamming_window(n, periodic=periodic, alpha=alpha, beta=beta, dtype=dtype)

args:
  n: 4

claims:
  periodic-by-default:
    says: The window is alpha less beta times a cosine. By default it is periodic, that is one point longer, with the last left out.
    cite: {torch: summary, paddle: [summary, args.periodic], mindspore: [summary, args.periodic]}
    formula: alpha - beta * cos(2 * pi * windows.phase(n, periodic))
    inputs:
      n: size(2, 1025)
      periodic: [false, true]
      alpha: [0.6]
      beta: [0.25]
      dtype: each_dtype
    defaults: {periodic: true, alpha: 0.54, beta: 0.46}
    dtypes: [float32, float64]
    # torch takes these only in order.
    excludes: {torch: omitted("periodic") and not omitted("alpha") or omitted("alpha") and not omitted("beta")}
    cases:
      four: {expect: {close: {any: [0.08, 0.54, 1, 0.54]}}}
      symmetric:
        with: {n: 5, periodic: false}
        expect: {close: {any: [0.08, 0.54, 1, 0.54, 0.08]}}
  symmetric-by-default:
    says: The window is alpha less beta times a cosine, and by default it includes both ends.
    cite: {numpy: notes, torch: [summary, args.sym]}
    calls:
      torch: torch.signal.windows.hamming(n, sym=sym, alpha=alpha, beta=beta, dtype=dtype)
    formula: alpha - beta * cos(2 * pi * windows.phase(n, not sym))
    inputs: {n: "size(2, 1025)", sym: [false, true], alpha: [0.6], beta: [0.25]}
    defaults: {sym: true, alpha: 0.54, beta: 0.46}
    cases:
      five: {with: {n: 5}, expect: {close: {any: [0.08, 0.54, 1, 0.54, 0.08]}}}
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
      float64: {with: {dtype: {dtype: float64}}, expect: {close: {float64: [0.08, 0.54, 1, 0.54]}}}
  symmetric-dtype:
    says: dtype sets the dtype of the symmetric window too.
    cite: {torch: args.dtype}
    calls:
      numpy: null
      torch: torch.signal.windows.hamming(n, dtype=dtype)
      paddle: null
      mindspore: null
    cases:
      float64:
        with: {n: 5, dtype: {dtype: float64}}
        expect: {close: {float64: [0.08, 0.54, 1, 0.54, 0.08]}}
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
        call: y = torch.hamming_window(n, requires_grad=tracked); y.requires_grad
        api: torch.hamming_window
      paddle:
        call: y = paddle.hamming_window(n, requires_grad=tracked); y.requires_grad
        api: paddle.hamming_window
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  placement:
    says: Asked for a dense tensor in the CPU's ordinary memory, it gives one.
    cite:
      torch: [args.device, args.layout, args.pin_memory]
      paddle: [args.device, args.layout, args.pin_memory]
    calls:
      numpy: null
      torch:
        call: |
            y = torch.hamming_window(n, device="cpu", layout=torch.strided, pin_memory=False)
            [y.is_cpu, y.is_sparse, y.is_pinned()]
        api: torch.hamming_window
      paddle:
        call: |
            y = paddle.hamming_window(n, device="cpu", layout="strided", pin_memory=False)
            [y.place.is_cpu_place(), y.is_sparse(), y.place.is_cuda_pinned_place()]
        api: paddle.hamming_window
      mindspore: null
    cases:
      cpu: {expect: {equals: [true, false, false]}}
  symmetric-requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad}
    calls:
      numpy: null
      torch:
        call: y = torch.signal.windows.hamming(n, requires_grad=tracked); y.requires_grad
        api: torch.signal.windows.hamming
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
            y = torch.signal.windows.hamming(n, device="cpu", layout=torch.strided)
            [y.is_cpu, y.is_sparse, y.is_pinned()]
        api: torch.signal.windows.hamming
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
        call: y = torch.hamming_window(n, device="meta"); y.is_meta
        api: torch.hamming_window
      paddle: null
      mindspore: null
    cases:
      meta: {expect: {equals: true}}
  both-coefficients:
    says: alpha and beta can be set together.
    cite: {torch: summary}
    cases:
      periodic:
        with: {periodic: true, alpha: 0.6, beta: 0.25}
        expect: {close: {any: [0.35, 0.6, 0.85, 0.6]}}

recipes:
  torch to paddle:
    periodic-by-default:
      says: The counterpart, hamming_window, is periodic by default, not symmetric.
      from: torch.signal.windows.hamming(n, sym=sym, alpha=alpha, beta=beta, dtype=dtype)
      plain: paddle.hamming_window(n, alpha=alpha, beta=beta, dtype=dtype)
      when: sym
      write: paddle.hamming_window(n, periodic=False, alpha=alpha, beta=beta, dtype=dtype)
      defaults: {sym: true}
      cases:
        five: {with: {n: 5}}
  torch to mindspore:
    periodic-by-default:
      says: The counterpart, hamming_window, is periodic by default, not symmetric.
      from: torch.signal.windows.hamming(n, sym=sym, alpha=alpha, beta=beta, dtype=dtype)
      plain: mindspore.ops.hamming_window(n, alpha=alpha, beta=beta, dtype=dtype)
      when: sym
      write: mindspore.ops.hamming_window(n, periodic=False, alpha=alpha, beta=beta, dtype=mindspore.float64).astype(dtype)
      defaults: {sym: true, dtype: {dtype: float32}}
      cases:
        five: {with: {n: 5}}
    one-point:
      says: A window of one point is float64, whatever the dtype.
      from: torch.hamming_window
      when: n == 1
      write: mindspore.ops.ones(1, dtype)
      defaults: {dtype: {dtype: float32}}
