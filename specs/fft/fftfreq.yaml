format: 2
op: fftfreq
summary: The frequency of each output of fft.
traits: []

calls:
  numpy: numpy.fft.fftfreq(n, d=d)
  torch: torch.fft.fftfreq(n, d=d, dtype=dtype)
  paddle: paddle.fft.fftfreq(n, d=d, dtype=dtype)
  mindspore: mindspore.ops.fftfreq(n, d=d, dtype=dtype)

args:
  n: 4

claims:
  cycles-per-unit:
    says: The frequencies are whole numbers of cycles over d times n, with the negative ones last.
    cite: {numpy: summary, torch: notes, paddle: summary, mindspore: summary}
    formula: transforms.frequencies(n, d)
    inputs: {n: size(1), d: [0.1, 2.0]}
    defaults: {d: 1.0}
    cases:
      even: {expect: {close: {any: [0, 0.25, -0.5, -0.25]}}}
      odd: {with: {n: 5, d: 0.1}, expect: {close: {any: [0, 2, 4, -4, -2]}}}
  dtype:
    says: dtype sets the dtype of the result, and the precision of its values.
    cite: {torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      float64:
        with: {n: 3, d: 0.7, dtype: {dtype: float64}}
        expect: {close: {float64: [0, 0.47619047619047616, -0.47619047619047616]}}
  defaults-to-float32:
    says: With no dtype the result is float32.
    cite:
      torch: [args.dtype, {api: torch.set_default_dtype, part: summary}]
      paddle: args.dtype
      mindspore: args.dtype
    cases:
      four: {expect: {dtype: float32}}
  n-is-positive:
    says: An n below 1 raises ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      zero: {with: {n: 0}, expect: {raises: ValueError}}
  requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    calls:
      numpy: null
      torch:
        call: y = torch.fft.fftfreq(n, requires_grad=tracked); y.requires_grad
        api: torch.fft.fftfreq
      paddle:
        call: y = paddle.fft.fftfreq(n, requires_grad=tracked); y.requires_grad
        api: paddle.fft.fftfreq
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  placement:
    says: Asked for a dense tensor in the CPU's ordinary memory, it gives one.
    cite: {torch: [args.device, args.layout], paddle: [args.device]}
    calls:
      numpy: null
      torch:
        call: |
            y = torch.fft.fftfreq(n, device="cpu", layout=torch.strided)
            [y.is_cpu, y.is_sparse, y.is_pinned()]
        api: torch.fft.fftfreq
      paddle:
        call: |
            y = paddle.fft.fftfreq(n, device="cpu")
            [y.place.is_cpu_place(), y.is_sparse(), y.place.is_cuda_pinned_place()]
        api: paddle.fft.fftfreq
      mindspore: null
    cases:
      cpu: {expect: {equals: [true, false, false]}}
  only-the-cpu:
    says: The device must be the CPU.
    cite: {numpy: args.device}
    calls:
      numpy: numpy.fft.fftfreq(n, device=device)
      torch: null
      paddle: null
      mindspore: null
    cases:
      gpu:
        with: {device: gpu}
        control: {with: {device: cpu}}
        expect: {forbidden: true}
  meta-device:
    says: The result is on the device that is asked for.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch:
        call: y = torch.fft.fftfreq(n, device="meta"); y.is_meta
        api: torch.fft.fftfreq
      paddle: null
      mindspore: null
    cases:
      meta: {expect: {equals: true}}
